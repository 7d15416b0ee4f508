// Which key presses are a page's to handle.

import { MOMENT } from './taps';

/** The step that each arrow takes, in columns and rows. */
export const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes a listener that has `act` see the keys that nothing else has a use for. */
export function shortcuts(act: (key: string) => boolean): (event: KeyboardEvent) => void {
  return (event) => {
    const isPress = event.key === 'Enter' || event.key === ' ';
    const owners = isPress ? 'input, button, a, summary' : 'input';
    const isOwned = event.target instanceof Element && event.target.closest(owners) !== null;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isOwned || isChord || event.defaultPrevented) return;
    if (!document.querySelector('dialog[open]') && act(event.key)) event.preventDefault();
  };
}

/** Keeps a click on a game's button from taking the focus, so that Enter and Space mean what they did. */
export function keepFocus(event: MouseEvent): void {
  const button = event.target instanceof Element && event.target.closest('button');
  if (button && !button.closest('[data-takes-focus]')) event.preventDefault();
}

/** Gives an element the focus if nothing has it, as when the control that had it has gone. */
export function rescueFocus(element: HTMLElement): void {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

/** The same after a moment, so that the Enter which brought a button up doesn't press it too. */
export function rescueFocusSoon(element: HTMLElement): () => void {
  const timer = setTimeout(() => rescueFocus(element), MOMENT);
  return () => clearTimeout(timer);
}
