// Aiming at a hidden fleet, as in a raid and a duel alike.

import type { AttackInput, TurnView } from '../../pkg/parlour';
import type { Game } from '../core/game.svelte';
import { Optimistic } from '../core/optimistic.svelte';

/** How aiming works. */
export const AIMING =
  'Tap a tile to aim and again to fire, or click it. On a keyboard, aim with the arrows and fire with Enter.';

/** A game in which the player fires. */
type Attack = Pick<Game<'raid' | 'duel'>, 'view'> &
  Record<'send' | 'sendOnce', (input: { attack: AttackInput }) => Promise<boolean> | undefined>;

/** Where the player aims, and what their presses mean. */
export class Aiming {
  /** The tile that is aimed at. */
  aim: number | undefined = $state();
  /** Whether the aim is to go to the best target as soon as that is known. */
  #seeksBest = $state(false);
  #game: () => Attack;
  #picked = new Optimistic(() => this.#turn?.volley?.[1] ?? []);
  #canFire = new Optimistic(() => {
    const { view } = this.#game();
    return 'phase' in view ? view.phase === 'firing' : view.turn !== null;
  });

  /** Follows a `game`. It is made while a component is. */
  constructor(game: () => Attack) {
    this.#game = game;
    $effect(() => {
      const best = this.#turn?.advice?.best.find((place) => !this.picked.includes(place));
      if (this.#seeksBest && best !== undefined) [this.aim, this.#seeksBest] = [best, false];
    });
  }

  /** The tiles that are picked for a volley. */
  get picked(): number[] {
    return this.#picked.value;
  }

  /** Whether a shot would be taken. In a duel that isn't known until the last one is stored. */
  get canFire(): boolean {
    return this.#canFire.value;
  }

  /** The tiles that a shot at the aim would cover. */
  get footprint(): number[] {
    return this.#turn?.footprints[this.aim ?? -1] ?? [];
  }

  /** The turn to come. */
  get #turn(): TurnView | null {
    return this.#game().view.turn;
  }

  /** Aims at a tile. */
  point(place: number | undefined): void {
    this.aim = place;
  }

  /** Tells whether choosing a tile only picks or drops it, and fires nothing yet. */
  onlyPicks(place: number): boolean {
    const shots = this.#turn?.volley?.[0] ?? 1;
    return this.picked.includes(place) || this.picked.length + 1 < shots;
  }

  /** Fires at a tile that was aimed at. A pick can be undone, so it needs no second tap. */
  choose = (place: number, wasAimed: boolean): void => {
    const [game, picked, isPick] = [this.#game(), this.picked, this.onlyPicks(place)];
    this.#seeksBest = false;
    if (!this.canFire || !(wasAimed || isPick)) return;
    const sent = game.sendOnce({ attack: { fire: place } });
    if (isPick) {
      const others = picked.filter((other) => other !== place);
      this.#picked.expect(picked.includes(place) ? others : [...others, place], sent);
    } else {
      // The next missile may cover more from the same tile, and has to be aimed anew.
      this.aim = undefined;
      this.#canFire.expect(!('phase' in game.view), sent);
    }
  };

  /** Shows or hides the heat map. A double tap would hide the help that it has asked for. */
  toggleHeat = (isTap: boolean): void =>
    void this.#game()[isTap ? 'sendOnce' : 'send']({ attack: 'heatMap' });

  /** Asks for the best target, and aims at it. */
  seekBest = async (): Promise<void> => {
    this.#seeksBest = (await this.#game().send({ attack: 'bestTarget' })) ?? false;
  };
}
