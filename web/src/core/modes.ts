// Each mode's view and input, by the name that the bridge gives it.

import type * as bridge from '../../pkg/parlour';

/** The view and the input of every mode. */
export interface Modes {
  puzzle: [bridge.PuzzleView, bridge.PuzzleInput];
  hiding: [bridge.HidingView, bridge.EditInput];
  codebreak: [bridge.CodebreakView, bridge.CodebreakInput];
  codeReview: [bridge.CodeReviewView, never];
  raid: [bridge.RaidView, bridge.RaidInput];
  placing: [bridge.PlacingView, bridge.PlacingInput];
  duel: [bridge.DuelView, bridge.DuelInput];
  table: [bridge.TableView, bridge.TableInput];
  seaReview: [bridge.SeaReviewView, number];
  world: [bridge.WorldView, bridge.WorldInput];
}

/** A mode's name. */
export type Mode = keyof Modes;
