// A mode in play: its latest view, its queue of commands, and its background jobs.

import type { Cue, Input, Job, Session, View } from '../../pkg/parlour';
import { askToPersist } from '../browser/persistence';
import type { InputOf, Mode, ViewOf } from './modes';
import { reusing } from './reuse';
import type { Solvers } from './solvers';
import { Repeats } from './taps';
import { messageOf } from './words';

/** How long the other side seems to think, in milliseconds, so that the player sees one shot land. */
const COMPUTER_PAUSE = 750;

/** What a game needs from the app around it. */
export interface Surroundings {
  solvers: Solvers;
  /** Shows a refusal or a fault. */
  tell: (notice: string) => void;
  /** Takes a notice away. */
  retract: (notice: string) => void;
  /** Shows whatever the saves have to say. */
  report: () => void;
  /** Marks a moment with any sound or vibration that is on. */
  mark: (cue: Cue) => void;
}

/** A mode in play. */
export class Game<M extends Mode = Mode> {
  /** All that there is to draw, and where it can lead. It changes only once a move is stored. */
  whole: View;
  /** Whether a question has failed, and waits for another try. */
  hasFailed = $state(false);
  /** The share that is done of the most pressing question, if that is known. */
  done: number | undefined = $state();

  #session: Session;
  #around: Surroundings;
  #queue: Promise<unknown> = Promise.resolve();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #jobs = new Map<number, AbortController>();
  #repeats = new Repeats();
  #isClosed = false;
  /** The refusal that the player was last told of, which the next command makes stale. */
  #refusal: string | undefined;

  /** Takes over a session, and starts the work that it waits for. */
  constructor(session: Session, around: Surroundings) {
    this.whole = $state.raw(session.view());
    this.#session = session;
    this.#around = around;
    this.#refresh();
  }

  /** The view of its mode. */
  get view(): ViewOf<M> {
    return this.whole.body.view as ViewOf<M>;
  }

  /** Tells whether it is of one mode. */
  is<Other extends Mode>(mode: Other): this is Game<Other> {
    return this.whole.body.mode === mode;
  }

  /** Sends a command, to be carried out after all before it. Gives why it is refused, if it is. */
  async attempt(input: InputOf<M>): Promise<string | undefined> {
    this.#repeats.forget();
    return this.sendUnasked(input);
  }

  /** The same for a command that isn't the player's, such as a clock's, and so is no sign of a new tap. */
  async sendUnasked(input: InputOf<M>): Promise<string | undefined> {
    const command = { mode: this.whole.body.mode, input } as Input;
    return this.#change((session) => session.send(command)).then(() => undefined, messageOf);
  }

  /** Sends a command, and tells the player if it is refused. Tells whether it is carried out. */
  async send(input: InputOf<M>): Promise<boolean> {
    const refusal = await this.attempt(input);
    this.#refuse(refusal);
    return refusal === undefined;
  }

  /** The same for a command that a double tap mustn't give twice. Gives nothing for such a repeat. */
  sendOnce(input: InputOf<M>): Promise<boolean> | undefined {
    return this.#repeats.once(JSON.stringify(input), () => this.send(input));
  }

  /** Does something with the session, once all before it is done. A closed game does nothing. */
  use<T>(work: (session: Session) => T | Promise<T>): Promise<T | undefined> {
    const outcome = this.#queue.then(() => (this.#isClosed ? undefined : work(this.#session)));
    this.#queue = outcome.catch(() => undefined);
    return outcome;
  }

  /** Tells the player why a command did something else than it asked, until the next command. */
  explain(reason: string): void {
    this.#refuse(reason);
  }

  /** Saves whatever isn't saved yet. */
  async flush(): Promise<void> {
    await this.use((session) => session.flush());
    this.#around.report();
  }

  /** Asks again the questions that have failed. */
  async retry(): Promise<void> {
    this.#refuse(undefined);
    await this.use(() => this.#refresh());
  }

  /** Drops its questions, saves it, and lets another tab have it. */
  async close(): Promise<void> {
    await this.use(async (session) => {
      this.#isClosed = true;
      this.#refuse(undefined);
      this.#jobs.forEach((job) => job.abort());
      await session.flush();
      session.free();
    });
  }

  /** Shows a refusal, or none, in place of the last. */
  #refuse(refusal: string | undefined): void {
    if (this.#refusal !== undefined) this.#around.retract(this.#refusal);
    if (refusal !== undefined) this.#around.tell(refusal);
    this.#refusal = refusal;
  }

  /** Changes the session, and then shows how it stands. */
  async #change(change: (session: Session) => Promise<void>): Promise<void> {
    await this.use(async (session) => {
      await change(session);
      this.whole = reusing(this.whole, session.view());
      const cue = session.cue();
      if (cue) this.#around.mark(cue);
      if (this.whole.isBegun) askToPersist();
      this.#refresh();
    });
  }

  /** Starts each new question, and drops each stale one. */
  #refresh(): void {
    const asked = this.#session.jobs();
    this.hasFailed = false;
    for (const [key, job] of this.#jobs) {
      if (asked.some((other) => other.key === key)) continue;
      job.abort();
      this.#jobs.delete(key);
      this.done = undefined;
    }
    for (const [place, job] of asked.entries()) {
      if (!this.#jobs.has(job.key)) void this.#run(job, place === 0);
    }
    this.#around.report();
  }

  /** Has one question answered, and takes the answer in. */
  async #run({ key, isMove }: Job, isFirst: boolean): Promise<void> {
    const [question, job] = [this.#session.question(key), new AbortController()];
    if (!question) return;
    this.#jobs.set(key, job);
    const watch = (done: number): void => {
      if (isFirst) this.done = done;
    };
    const pause = isMove && new Promise((wake) => setTimeout(wake, COMPUTER_PAUSE));
    try {
      const reply = await this.#around.solvers.solve(question, job.signal, watch);
      await pause;
      await this.#change((session) => session.accept(key, reply));
    } catch (error) {
      if (job.signal.aborted) return;
      this.#jobs.delete(key);
      this.hasFailed = true;
      this.#refuse(messageOf(error));
    }
  }
}
