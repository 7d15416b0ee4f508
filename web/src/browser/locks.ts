// The sole right to a saved file, among all the tabs of one browser.

/** How long a shared file is waited for, in milliseconds. */
const PATIENCE = 5000;
/** How long any other is. A page that has just closed a game lets its lock go a moment later. */
const MOMENT = 250;

/** Lets a lock go. */
type Release = () => void;

/** This tab's locks. */
export class Locks {
  /** Called when another tab takes a game over. */
  onLost: () => void = () => undefined;
  /** Whether there are other tabs to reckon with. Locks need HTTPS or localhost. */
  #isShared = 'locks' in navigator;
  #held = new Set<string>();
  #lost = new Set<string>();

  /** Notes that no other tab has these files. */
  keepToThisTab(): void {
    this.#isShared = false;
  }

  /** Tells whether another tab has taken over a name that this one still holds. */
  isLost(name: string): boolean {
    return this.#lost.has(name);
  }

  /** Locks a name, unless it stays taken. One that `waits` gives it longer. */
  async take(name: string, waits: boolean): Promise<Release | undefined> {
    if (this.#held.has(name) && !waits) return undefined;
    const release = this.#isShared ? await this.#share(name, waits) : () => undefined;
    if (!release) return undefined;
    this.#held.add(name);
    return () => {
      this.#held.delete(name);
      this.#lost.delete(name);
      release();
    };
  }

  /** Takes a name away from the tab that has it, which then writes it no more. */
  async steal(name: string): Promise<void> {
    (await this.#request(name, { steal: true }))?.();
  }

  /** Asks the other tabs for a name. */
  async #share(name: string, waits: boolean): Promise<Release | undefined> {
    const atOnce = await this.#request(name, { ifAvailable: true });
    return (
      atOnce ?? this.#request(name, { signal: AbortSignal.timeout(waits ? PATIENCE : MOMENT) })
    );
  }

  /** Makes one request for a lock. */
  #request(name: string, options: LockOptions): Promise<Release | undefined> {
    return new Promise((settle) => {
      let isGranted = false;
      const hold = (lock: Lock | null): Promise<void> =>
        new Promise((release) => {
          isGranted = lock !== null;
          if (!isGranted) release();
          settle(isGranted ? release : undefined);
        });
      navigator.locks.request(`parlour/${name}`, options, hold).catch((error: unknown) => {
        // Where locks themselves are refused, waiting for one would never end.
        const isRefused = error instanceof DOMException && error.name === 'SecurityError';
        settle(isRefused ? () => undefined : undefined);
        if (!isGranted || !this.#held.has(name)) return;
        this.#lost.add(name);
        this.onLost();
      });
    });
  }
}
