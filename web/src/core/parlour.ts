// All that the pages share: the engines, the saves, the workers, the history and the one open game.

import { getContext } from 'svelte';
import {
  Session,
  type App,
  type Cue,
  type Elsewhere,
  type Home,
  type Query,
  type Request,
} from '../../pkg/parlour';
import { openStore } from '../browser/database';
import { Locks } from '../browser/locks';

import { offer } from '../browser/transfer';
import { Effects } from './effects.svelte';
import { Engines } from './engines';
import { Game } from './game.svelte';
import { Notices } from './notices.svelte';
import { address, Router } from './router.svelte';
import { Solvers } from './solvers';
import { Repeats } from './taps';
import { messageOf } from './words';

/** The key of the app in a component's context. */
export const PARLOUR = Symbol('Parlour');

/** The app, for a component that is being set up. */
export function useParlour(): Parlour {
  return getContext(PARLOUR);
}

/** The running app. */
export class Parlour {
  readonly router = new Router();
  /** Keeps a double tap from doing twice what takes a while, such as sharing. */
  readonly repeats = new Repeats();
  readonly effects = new Effects((work) => this.tryTo(work));
  /** Takes a dropped board file, while a page has a use of its own for one. */
  onBoard: ((file: Query) => void) | undefined;
  /** The game that is open, and the one that the next page is to show. */
  #open: Game | undefined;
  #handed: Game | undefined;
  /** Settles once every game that was left is stored, and free for others. */
  #closed: Promise<unknown> = Promise.resolve();

  /** Joins the parts. */
  private constructor(
    readonly engines: Engines,
    readonly solvers: Solvers,
    readonly locks: Locks,
    readonly notices: Notices,
  ) {
    locks.onLost = () => {
      notices.tell('That game has moved to another tab.');
      this.router.replace(address(''));
    };
    document.addEventListener('visibilitychange', () => void this.#open?.flush());
  }

  /** Opens the saves, and loads the module that the first page needs. */
  static async start(): Promise<Parlour> {
    const [locks, notices] = [new Locks(), new Notices()];
    const parlour = new Parlour(
      new Engines(openStore(locks, notices.tell)),
      new Solvers(),
      locks,
      notices,
    );
    await (parlour.router.route.path === '' ? parlour.engines.reader() : parlour.engines.app());
    return parlour;
  }

  /** Shows a refusal or a fault. */
  tell = (notice: string): void => this.notices.tell(notice);

  /** Takes a notice away. */
  retract = (notice: string): void => this.notices.dismiss(notice);

  /** Shows whatever the saves have to say. */
  report = (): void => this.engines.notices().forEach(this.tell);

  /** Marks a moment with any sound or vibration that is on. */
  mark = (cue: Cue): void => this.effects.play(cue);

  /** Reads from the saves, once the game that was left is among them. */
  async read<T>(reader: (app: App) => Promise<T>): Promise<T> {
    await this.#closed;
    return reader(await this.engines.app()).finally(this.report);
  }

  /** Reads what the first screen shows, likewise. That needs only the small module. */
  async home(): Promise<Home> {
    await this.#closed;
    return (await this.engines.reader()).home().finally(this.report);
  }

  /** Tells whether help may be given, once any `warning` is agreed to. A slip mustn't end a streak. */
  async mayHelp(warning: string | null): Promise<boolean> {
    return !warning || this.notices.confirm(warning, 'Take help');
  }

  /** The same, but a failure is shown. */
  tryTo<T>(reader: (app: App) => Promise<T>): Promise<T | undefined> {
    return this.read(reader).catch(this.#complain);
  }

  /** Opens a game, unless another tab has it. Its slow work ends if the request goes `stale`. */
  async open(request: Request, stale: AbortSignal): Promise<Game | Elsewhere> {
    const solve = (question: Uint8Array): Promise<Uint8Array> =>
      this.solvers.solve(question, stale);
    const opened = await this.read((app) => app.open(request, solve));
    const game = opened instanceof Session ? this.play(opened) : opened;
    if (stale.aborted && game instanceof Game) this.#close(game);
    stale.throwIfAborted();
    return game;
  }

  /** Starts to play a session. */
  play(session: Session): Game {
    return new Game(session, this);
  }

  /** Goes to the page of a game that is open already, in place of this page. */
  hand(game: Game): void {
    this.#handed = game;
    if (game.whole.address) this.router.open(game.whole.address, 'replace');
  }

  /** The game for a page: one that was handed to it, or the open one if it has this `key`. */
  claim(key: string | undefined): Game | undefined {
    const isOpen = key !== undefined && this.#open?.whole.address?.game === key;
    const game = this.#handed ?? (isOpen ? this.#open : undefined);
    this.#handed = undefined;
    return game;
  }

  /** Notes the game that is on screen, if any, and closes the one before. */
  show(game: Game | undefined): void {
    if (this.#open && this.#open !== game) this.#close(this.#open);
    this.#open = game;
  }

  /** Goes on to the game that takes another's place. */
  async goOn(game: Game): Promise<void> {
    const start = (): Promise<Session | undefined> => game.use((session) => session.sequel());
    // Each step of a match goes on to the next, and a quick second step is no double tap.
    const action = `go on from ${game.whole.body.mode}`;
    const next = await this.repeats.once(action, start)?.catch(this.#complain);
    if (next) this.hand(this.play(next));
  }

  /** Opens what a game leads to, in its place: another like it, or another attempt at it. */
  follow(game: Game, lead: 'another' | 'retry' = 'another'): void {
    const request = game.whole[lead];
    if (request) this.router.open(request, 'replace');
  }

  /** Shares what a game has for a friend, with its link. */
  async share(game: Game): Promise<void> {
    await this.repeats.once('share', () => this.#share(game));
  }

  /** Does the sharing. */
  async #share(game: Game): Promise<void> {
    const share = await game.use((session) => session.share()).catch(this.#complain);
    if (!share) return;
    const text =
      share.text + location.origin + location.pathname + address(share.mode, share.options);
    const how = await offer(text);
    if (how === 'copied') this.tell('Copied, with its link.');
    if (how === 'refused') this.notices.letter = { title: 'Copy this to share it', lines: [text] };
  }

  /** Shows an error. */
  #complain = (error: unknown): undefined => {
    this.tell(messageOf(error));
  };

  /** Closes a game in the background. */
  #close(game: Game): void {
    this.#closed = Promise.all([this.#closed, game.close()]);
  }
}
