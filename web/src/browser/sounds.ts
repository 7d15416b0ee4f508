// The sounds and the vibrations of a game's moments, all made here from a few numbers.

import type { Cue } from '../../pkg/parlour';

/** One note: when it starts and how long it lasts, in seconds, and the pitch that it slides over, in hertz. */
type Note = [start: number, length: number, from: number, to: number];

/** For each moment, the shape of its wave, its notes, and its vibration in milliseconds on and off. */
const EFFECTS: Record<Cue, [OscillatorType, Note[], number[]]> = {
  hit: ['square', [[0, 0.16, 320, 90]], [35]],
  struck: ['sawtooth', [[0, 0.28, 130, 45]], [90]],
  sunk: [
    'sawtooth',
    [
      [0, 0.16, 320, 90],
      [0.14, 0.6, 180, 35],
    ],
    [60, 50, 160],
  ],
  lost: [
    'triangle',
    [
      [0, 0.3, 330, 311],
      [0.3, 0.6, 262, 220],
    ],
    [300],
  ],
  won: [
    'triangle',
    [
      [0, 0.14, 523, 523],
      [0.12, 0.14, 659, 659],
      [0.24, 0.14, 784, 784],
      [0.36, 0.5, 1047, 1047],
    ],
    [50, 60, 50, 60, 220],
  ],
};
/** How loud a note starts, and how quiet it ends. A fade can't reach 0. */
const VOLUME = { start: 0.14, end: 0.001 };

/** Whether this device may be able to vibrate. */
export const CAN_VIBRATE = 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

/** Plays the sound of a moment. */
export function sound(audio: AudioContext, cue: Cue): void {
  const [type, notes] = EFFECTS[cue];
  for (const [delay, length, from, to] of notes) {
    const [tone, fader] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    fader.gain.setValueAtTime(VOLUME.start, start).exponentialRampToValueAtTime(VOLUME.end, end);
    tone.connect(fader).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Vibrates for a moment. */
export function vibrate(cue: Cue): void {
  if (CAN_VIBRATE) navigator.vibrate(EFFECTS[cue][2]);
}
