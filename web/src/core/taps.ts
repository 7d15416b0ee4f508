// The rule for taps, on every page: a control that is new, or has just changed its meaning, ignores
// a tap for a moment. The second half of a double tap then does nothing. Keys are never ignored.
//
// A control is new when it joins the page, or when a box that lay over it goes. To say that its
// meaning has changed, a page gives it or an ancestor another `data-meaning`.

/** How long that is, in milliseconds. The taps of a double tap are at most 300 apart. */
export const MOMENT = 400;
/** How long after a press another may be on its way, in milliseconds. */
const ACTIVE = 5000;
/** What takes taps. */
const CONTROLS = 'button, a, input';
/** The attribute that says what the controls in an element would act on. */
const MEANING = 'data-meaning';
/** The attribute of an element that ignores taps just now. */
const SETTLING = 'data-settling';

/** Applies the rule to the whole document. */
export class TapGuard {
  #lastPress = -Infinity;
  #timers = new WeakMap<Element, number>();

  /** Starts to watch the page and its taps. */
  constructor() {
    addEventListener('pointerdown', () => (this.#lastPress = performance.now()), true);
    addEventListener('click', ignoreIfSettling, true);
    const observer = new MutationObserver((changes) => changes.forEach((it) => this.#note(it)));
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: [MEANING] });
  }

  /** Holds whatever a change has put under the finger. */
  #note({ type, target, addedNodes, removedNodes }: MutationRecord): void {
    if (type === 'attributes' && target instanceof Element) {
      if (target.hasAttribute(MEANING)) this.#hold(target);
      else this.#release(target);
    }
    const isUncovered = [...removedNodes].some((node) => node instanceof HTMLDialogElement);
    for (const node of isUncovered ? document.body.children : addedNodes) {
      const hasControls =
        node instanceof Element && (node.matches(CONTROLS) || node.querySelector(CONTROLS));
      if (hasControls) this.#hold(node);
    }
  }

  /** Has an element ignore taps for a moment, and tells assistive technology so. */
  #hold(element: Element): void {
    if (performance.now() - this.#lastPress > ACTIVE) return;
    clearTimeout(this.#timers.get(element));
    element.setAttribute(SETTLING, '');
    element.setAttribute('aria-disabled', 'true');
    const timer = window.setTimeout(() => this.#release(element), MOMENT);
    this.#timers.set(element, timer);
  }

  /** Has it take taps again. */
  #release(element: Element): void {
    element.removeAttribute(SETTLING);
    element.removeAttribute('aria-disabled');
  }
}

/** Drops a tap on an element that is held. A click that a key makes has no count of presses. */
function ignoreIfSettling(event: MouseEvent): void {
  const isHeld = event.target instanceof Element && event.target.closest(`[${SETTLING}]`);
  if (event.detail === 0 || !isHeld) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Drops an action that repeats the one before it, while that is under way or for a moment after. */
export class Repeats {
  #last: { name: string; doneAt: number } | undefined;

  /** Carries out the action that has this `name`, unless it is such a repeat. */
  once<T>(name: string, action: () => Promise<T>): Promise<T> | undefined {
    if (this.#last?.name === name && performance.now() < this.#last.doneAt + MOMENT) return;
    const [outcome, last] = [action(), { name, doneAt: Infinity }];
    this.#last = last;
    return outcome.finally(() => (last.doneAt = performance.now()));
  }

  /** Notes that the player has done something else, so that the next action is meant. */
  forget(): void {
    this.#last = undefined;
  }
}
