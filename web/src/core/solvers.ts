// The workers that answer questions. One that is at work can't see a message, so it is ended instead.

import battleshipsUrl from '../../pkg/battleships_bg.wasm?url';
import mastermindUrl from '../../pkg/mastermind_bg.wasm?url';
import robotsUrl from '../../pkg/robots_bg.wasm?url';
import { LazyModule, NOT_LOADED } from '../browser/modules';
import type { Answered, Job, Report, Subject } from './solver.worker';

/** The solvers, by the first byte of their questions. */
const SUBJECTS: Subject[] = ['mastermind', 'battleships', 'robots'];
/** How long warming up waits for other work before it looks again, in milliseconds. */
const PAUSE = 50;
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
/** What is said of a solver that gets its known answer wrong. */
const UNSOUND =
  "This browser gets the solver's sums wrong. Update the browser, or on an iPhone or iPad, the system.";

/** Hears the share of the work that is done. */
export type Watcher = (done: number) => void;

/** Waits until the page has nothing else to do. */
export function idle(): Promise<unknown> {
  return new Promise((wake) => {
    if (typeof requestIdleCallback === 'function') requestIdleCallback(wake);
    else setTimeout(wake, PAUSE);
  });
}

/** Waits for `work`, but no longer than until it goes `stale`. */
function unlessStale<T>(work: Promise<T>, stale: AbortSignal): Promise<T> {
  return new Promise((settle, fail) => {
    const giveUp = (): void => fail(stale.reason as Error);
    stale.addEventListener('abort', giveUp);
    void work.then(settle, fail).finally(() => stale.removeEventListener('abort', giveUp));
  });
}

/** A pool of workers. */
export class Solvers {
  /** The page holds the modules, so the code that a worker has had optimised outlives that worker. */
  #modules: Record<Subject, LazyModule> = {
    mastermind: new LazyModule(mastermindUrl),
    battleships: new LazyModule(battleshipsUrl),
    robots: new LazyModule(robotsUrl),
  };
  #idle: Worker[] = [];
  /** How many questions wait for an answer. */
  #pending = 0;
  /** The solvers that got their known answer wrong. Another worker would run the same code. */
  #unsound = new Set<Subject>();

  /** Answers a question, unless it goes `stale` first. */
  async solve(question: Uint8Array, stale: AbortSignal, watch?: Watcher): Promise<Uint8Array> {
    const subject = SUBJECTS[question[0] ?? SUBJECTS.length];
    if (!subject) throw new Error('No solver takes that question.');
    this.#pending++;
    return this.#run(subject, question, stale, watch).finally(() => this.#pending--);
  }

  /**
   * Loads every solver, and has each answer its samples. A browser optimises a
   * function only once it has run for a while, and a call that has begun stays slow to its end.
   */
  async warmUp(): Promise<void> {
    const loads = await Promise.allSettled(SUBJECTS.map((it) => this.#modules[it].load()));
    // A failure is told of only when a question needs that solver, which tries it again.
    const loaded = SUBJECTS.filter((_, at) => loads[at]?.status === 'fulfilled');
    for (const subject of loaded) {
      for (let number = 0; await this.#answerSample(subject, number); number++);
    }
    // A mode may ask two questions at once, so every worker that is kept gets its instances.
    for (const subject of loaded) {
      await Promise.all(Array.from({ length: KEPT }, () => this.#answerSample(subject, 0)));
    }
  }

  /** Has a sample answered, once no question waits. Tells whether there is one of that `number`. */
  async #answerSample(subject: Subject, number: number): Promise<boolean> {
    while (this.#pending > 0) await new Promise((wake) => setTimeout(wake, PAUSE));
    const reply = await this.#run(subject, number, new AbortController().signal).catch(() => null);
    return Boolean(reply?.length);
  }

  /** Has a job done, by another worker if one crashes. */
  async #run(
    subject: Subject,
    question: Job['question'],
    stale: AbortSignal,
    watch?: Watcher,
  ): Promise<Uint8Array> {
    this.#throwIfPointless(subject, stale);
    // A worker starts while the module loads.
    if (this.#idle.length === 0) this.#idle.push(this.#hire());
    const job = {
      subject,
      question,
      module: await unlessStale(this.#modules[subject].load(), stale),
    };
    let outcome: Uint8Array | string = CRASHED;
    for (let tries = 0; tries < TRIES && typeof outcome === 'string'; tries++) {
      this.#throwIfPointless(subject, stale);
      outcome = await this.#ask(this.#idle.pop() ?? this.#hire(), job, stale, watch);
    }
    this.#throwIfPointless(subject, stale);
    if (typeof outcome === 'string') throw new Error(outcome);
    return outcome;
  }

  /** Fails if an answer is no longer wanted, or couldn't be trusted. */
  #throwIfPointless(subject: Subject, stale: AbortSignal): void {
    stale.throwIfAborted();
    if (this.#unsound.has(subject)) throw new Error(UNSOUND);
  }

  /** Starts a worker. One that fails while it is idle leaves the pool. */
  #hire(): Worker {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      this.#idle = this.#idle.filter((other) => other !== worker);
    });
    return worker;
  }

  /** Gives a job to one worker. Gives the reply, or what to say if there is none. */
  #ask(
    worker: Worker,
    job: Job,
    stale: AbortSignal,
    watch?: Watcher,
  ): Promise<Uint8Array | string> {
    return new Promise((settle) => {
      let deadline: number | undefined;
      const finish = (answered?: Answered, failure = CRASHED): void => {
        clearTimeout(deadline);
        stale.removeEventListener('abort', hurry);
        worker.onmessage = worker.onerror = null;
        const isKept = answered && answered.memory <= MOST_MEMORY && this.#idle.length < KEPT;
        if (isKept) this.#idle.push(worker);
        else worker.terminate();
        settle(answered?.reply ?? failure);
      };
      const hurry = (): void => {
        deadline = window.setTimeout(() => finish(), GRACE);
      };
      stale.addEventListener('abort', hurry);
      // A script that fails to load gives a plain event.
      worker.onerror = (event: Event) =>
        finish(undefined, event instanceof ErrorEvent ? CRASHED : NOT_LOADED);
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data === 'unsound') {
          this.#unsound.add(job.subject);
          finish(undefined, UNSOUND);
        } else if (typeof data !== 'number') finish(data);
        else if (!stale.aborted) watch?.(data);
      };
      worker.postMessage(job);
    });
  }
}
