// Aiming at a hidden fleet, as in a raid and a duel alike.

import type { AttackInput, TurnView } from '../../pkg/parlour';

/** How aiming works. */
export const AIMING =
  'Tap a tile to aim and again to fire, or click it. On a keyboard, aim with the arrows and fire with Enter.';

/** Where the player aims, and what their presses mean. */
export class Aiming {
  /** The tile that is aimed at. */
  aim: number | undefined = $state();
  /** Whether the aim is to go to the best target as soon as that is known. */
  #seeksBest = $state(false);
  #turn: () => TurnView | null;
  #send: (input: AttackInput) => Promise<boolean>;

  /** Follows the present `turn`, and passes commands to `send`. It is made while a component is. */
  constructor(turn: () => TurnView | null, send: (input: AttackInput) => Promise<boolean>) {
    this.#turn = turn;
    this.#send = send;
    $effect(() => {
      const best = turn()?.advice?.best.find((place) => !this.picked.includes(place));
      if (this.#seeksBest && best !== undefined) [this.aim, this.#seeksBest] = [best, false];
    });
  }

  /** The tiles that are picked for a volley. */
  get picked(): number[] {
    return this.#turn()?.volley?.[1] ?? [];
  }

  /** The tiles that a shot at the aim would cover. */
  get footprint(): number[] {
    return this.#turn()?.footprints[this.aim ?? -1] ?? [];
  }

  /** Aims at a tile. */
  point(place: number | undefined): void {
    this.aim = place;
  }

  /** Tells whether choosing a tile only picks or drops it, and fires nothing yet. */
  onlyPicks(place: number): boolean {
    const shots = this.#turn()?.volley?.[0] ?? 1;
    return this.picked.includes(place) || this.picked.length + 1 < shots;
  }

  /** Fires at a tile that was aimed at. A pick can be undone, so it needs no second tap. */
  choose = (place: number, wasAimed: boolean): void => {
    this.#seeksBest = false;
    if (wasAimed || this.onlyPicks(place)) void this.#send({ fire: place });
  };

  /** Shows or hides the heat map. */
  toggleHeat = (): void => void this.#send('heatMap');

  /** Asks for the best target, and aims at it. */
  seekBest = async (): Promise<void> => {
    this.#seeksBest = await this.#send('bestTarget');
  };
}
