// Which effects the player has turned on, and playing them.

import type { App, Cue, Effects as Chosen } from '../../pkg/parlour';
import { sound, vibrate } from '../browser/sounds';

/** Does something with the app, and shows any failure. */
type Use = <T>(work: (app: App) => Promise<T>) => Promise<T | undefined>;

/** Sound and vibration. */
export class Effects {
  chosen: Chosen = $state.raw({ sound: false, vibration: false });

  #use: Use;
  #audio: AudioContext | undefined;

  /** Starts with both off. */
  constructor(use: Use) {
    this.#use = use;
  }

  /** Reads what the player has chosen, in this tab or another. */
  async load(): Promise<void> {
    this.chosen = (await this.#use((app) => app.effects())) ?? this.chosen;
  }

  /** Turns one effect on or off, and gives a taste of those that are on. */
  async toggle(effect: keyof Chosen): Promise<void> {
    this.chosen = { ...this.chosen, [effect]: !this.chosen[effect] };
    if (this.chosen[effect]) this.play('hit');
    await this.#use((app) => app.setEffects(this.chosen));
  }

  /** Marks a moment. A browser allows neither effect before the player has touched the page. */
  play(cue: Cue): void {
    if (!navigator.userActivation.hasBeenActive) return;
    if (this.chosen.vibration) vibrate(cue);
    if (!this.chosen.sound) return;
    this.#audio ??= new AudioContext();
    // Safari holds a context back until it is resumed in answer to a tap.
    void this.#audio.resume();
    sound(this.#audio, cue);
  }
}
