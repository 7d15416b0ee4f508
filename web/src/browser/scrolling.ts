// Coming back to a page where it was left. A browser can't do that itself, as a page is still empty
// at that moment.

/** What shows that the player has taken over. */
const TAKEOVERS = ['pointerdown', 'wheel', 'keydown'];

/** How far down each page was left. */
export class Scrolling {
  #offsets = new Map<string, number>();
  #page: string;
  #restoring: ResizeObserver | undefined;

  /** Starts on one `page`. */
  constructor(page: string) {
    this.#page = page;
    history.scrollRestoration = 'manual';
    for (const type of TAKEOVERS) addEventListener(type, () => this.#restoring?.disconnect());
  }

  /** Leaves the present page for another, which opens where it was left if the player `isBack`. */
  turnTo(page: string, isBack: boolean): void {
    this.#offsets.set(this.#page, scrollY);
    this.#page = page;
    const offset = isBack ? (this.#offsets.get(page) ?? 0) : 0;
    this.#restoring?.disconnect();
    this.#restoring = new ResizeObserver((_, observer) => {
      scrollTo(0, offset);
      if (scrollY >= Math.floor(offset)) observer.disconnect();
    });
    this.#restoring.observe(document.body);
  }
}
