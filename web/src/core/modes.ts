// Each mode's view and input, by the mode's name.

import type { Body, Input } from '../../pkg/parlour';

/** A mode's name. */
export type Mode = Body['mode'];

/** What one mode shows. */
export type ViewOf<M extends Mode> = { [It in Body as It['mode']]: It['view'] }[M];

/** What a player can do in one mode. */
export type InputOf<M extends Mode> = { [It in Input as It['mode']]: It['input'] }[M];
