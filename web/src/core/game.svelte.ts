// A mode in play: its latest view, its commands in single file, and its questions at work.

import type { Errand, Session } from '../../pkg/parlour';
import type { Mode, Modes } from './modes';
import { reusing } from './reuse';
import type { Solvers } from './solvers';
import { messageOf } from './words';

/** How long the computer seems to think, in milliseconds, so that the player sees one shot land. */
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
}

/** A mode in play. */
export class Game<M extends Mode = Mode> {
  readonly mode: M;
  /** What there is to draw. It changes only once a move is stored. */
  view: Modes[M][0];
  /** What finds the game again, if it is of a kind that is saved. */
  id: string | undefined;
  /** The share that is done of the most pressing question, if that is known. */
  done: number | undefined = $state();

  #session: Session;
  #around: Surroundings;
  #queue: Promise<unknown> = Promise.resolve();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #errands = new Map<number, AbortController>();
  #isClosed = false;
  /** The refusal that the player was last told of, which the next command makes stale. */
  #refusal: string | undefined;

  /** Takes over a session, and starts the work that it waits for. */
  constructor(session: Session, around: Surroundings) {
    this.mode = session.name() as M;
    this.view = $state.raw(session.view() as Modes[M][0]);
    this.id = $state(session.id());
    this.#session = session;
    this.#around = around;
    this.#refresh();
  }

  /** Tells whether it is of one mode. */
  is<Other extends Mode>(mode: Other): this is Game<Other> {
    return Object.is(this.mode, mode);
  }

  /** Sends a command. Gives why it is refused, if it is. */
  async attempt(input: Modes[M][1]): Promise<string | undefined> {
    return this.#change((session) => session.send(JSON.stringify(input))).then(
      () => undefined,
      messageOf,
    );
  }

  /** Sends a command, and tells the player if it is refused. Tells whether it is carried out. */
  async send(input: Modes[M][1]): Promise<boolean> {
    const refusal = await this.attempt(input);
    this.#refuse(refusal);
    return refusal === undefined;
  }

  /** Does something with the session, once all before it is done. A closed game does nothing. */
  use<T>(work: (session: Session) => T | Promise<T>): Promise<T | undefined> {
    const outcome = this.#queue.then(() => (this.#isClosed ? undefined : work(this.#session)));
    this.#queue = outcome.catch(() => undefined);
    return outcome;
  }

  /** Saves whatever isn't saved yet. */
  async flush(): Promise<void> {
    await this.use((session) => session.flush());
    this.#around.report();
  }

  /** Drops its questions, saves it, and lets another tab have it. */
  async close(): Promise<void> {
    await this.use(async (session) => {
      this.#isClosed = true;
      this.#refuse(undefined);
      this.#errands.forEach((errand) => errand.abort());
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
      this.view = reusing(this.view, session.view() as Modes[M][0]);
      this.id = session.id();
      this.#refresh();
    });
  }

  /** Starts each new question, and drops each stale one. */
  #refresh(): void {
    const asked = this.#session.errands();
    for (const [key, errand] of this.#errands) {
      if (asked.some((other) => other.key === key)) continue;
      errand.abort();
      this.#errands.delete(key);
      this.done = undefined;
    }
    for (const [place, errand] of asked.entries()) {
      if (!this.#errands.has(errand.key)) void this.#run(errand, place === 0);
    }
    this.#around.report();
  }

  /** Has one question answered, and takes the answer in. */
  async #run({ key, isMove }: Errand, isFirst: boolean): Promise<void> {
    const [question, errand] = [this.#session.question(key), new AbortController()];
    if (!question) return;
    this.#errands.set(key, errand);
    const watch = (done: number): void => {
      if (isFirst) this.done = done;
    };
    const pause = isMove && new Promise((wake) => setTimeout(wake, COMPUTER_PAUSE));
    try {
      const reply = await this.#around.solvers.solve(question, errand.signal, watch);
      await pause;
      await this.#change((session) => session.accept(key, reply));
    } catch (error) {
      if (errand.signal.aborted) return;
      this.#errands.delete(key);
      this.#around.tell(`${messageOf(error)} It tries again at your next move.`);
    }
  }
}
