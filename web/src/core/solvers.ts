// The workers that answer questions. One that is at work can't see a message, so it is ended instead.

import type { Answered } from './solver.worker';

/** How many idle workers are kept. */
const KEPT = 2;
/** The bytes of memory past which a worker isn't kept. */
const MOST_MEMORY = 192 << 20;
/** How long a stale question may run on, in milliseconds. Most end sooner than a worker starts. */
const GRACE = 150;
/** How many workers a question may crash. */
const TRIES = 3;
/** What is said after that. */
const CRASHED = 'The solver keeps stopping, probably for lack of memory.';

/** Hears the share of the work that is done. */
export type Watcher = (done: number) => void;

/** A pool of workers. */
export class Solvers {
  #engines: WebAssembly.Module;
  #idle: Worker[] = [];

  /** Starts one worker, so that the first question needn't wait. */
  constructor(engines: WebAssembly.Module) {
    this.#engines = engines;
    this.#idle.push(this.#hire());
  }

  /** Answers a question, unless it goes `stale` first. */
  async solve(question: Uint8Array, stale: AbortSignal, watch?: Watcher): Promise<Uint8Array> {
    for (let tries = 0; tries < TRIES; tries++) {
      stale.throwIfAborted();
      const reply = await this.#ask(this.#idle.pop() ?? this.#hire(), question, stale, watch);
      stale.throwIfAborted();
      if (reply) return reply;
    }
    throw new Error(CRASHED);
  }

  /** Starts a worker. One that fails while it is idle leaves the pool. */
  #hire(): Worker {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      this.#idle = this.#idle.filter((other) => other !== worker);
    });
    worker.postMessage(this.#engines);
    return worker;
  }

  /** Puts a question to one worker. Gives nothing if that crashes or is ended. */
  #ask(
    worker: Worker,
    question: Uint8Array,
    stale: AbortSignal,
    watch?: Watcher,
  ): Promise<Uint8Array | undefined> {
    return new Promise((settle) => {
      let deadline: number | undefined;
      const finish = (answered?: Answered): void => {
        clearTimeout(deadline);
        stale.removeEventListener('abort', hurry);
        worker.onmessage = worker.onerror = null;
        const isKept = answered && answered.memory <= MOST_MEMORY && this.#idle.length < KEPT;
        if (isKept) this.#idle.push(worker);
        else worker.terminate();
        settle(answered?.reply);
      };
      const hurry = (): void => {
        deadline = window.setTimeout(() => finish(), GRACE);
      };
      stale.addEventListener('abort', hurry);
      worker.onerror = () => finish();
      worker.onmessage = ({ data }: MessageEvent<number | Answered>) => {
        if (typeof data !== 'number') finish(data);
        else if (!stale.aborted) watch?.(data);
      };
      worker.postMessage(question);
    });
  }
}
