// A part of a view that a page needs to know ahead of the storage, in order to aim the next tap.

/** A value that is as the commands under way will leave it, or else as it is stored. */
export class Optimistic<T> {
  #ahead: { value: T } | undefined = $state.raw();
  #stored: () => T;

  /** Follows the value that is `stored`. */
  constructor(stored: () => T) {
    this.#stored = stored;
  }

  /** The value. */
  get value(): T {
    return this.#ahead ? this.#ahead.value : this.#stored();
  }

  /** Takes on a `value` until a `command` is done, if one was sent. */
  expect(value: T, command: Promise<unknown> | undefined): void {
    if (!command) return;
    const ahead = (this.#ahead = { value });
    void command.finally(() => {
      if (this.#ahead === ahead) this.#ahead = undefined;
    });
  }
}
