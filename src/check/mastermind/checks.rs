//! What the brief asks of Mastermind, and what each part of that is worth.

use crate::briefs;
use crate::check::requirement::{Brief, CheckId, NOTE, Requirement, checks};

/// The built-in brief.
pub(super) const BRIEF: Brief = Brief {
    name: "mastermind",
    text: include_str!("../../briefs/mastermind.toml"),
    file: Some(briefs::mastermind::FILE),
    standard: briefs::mastermind::STANDARD,
    points: briefs::mastermind::POINTS,
    weights: briefs::mastermind::weights::ALL,
    keys: &["size", "messages"],
    for_a_person: &[
        "The secret, the guess and the pairing are kept in arrays of integers (steps 2, 3.7 and 4).",
        "The history is kept in further arrays.",
        "Comments, names and the class's coding standard.",
    ],
};

checks! {
    BuildCompiles = "build.compiles", 1, "the introduction", "It builds with gcc 11's defaults.";
    BuildWarnings = "build.warnings", NOTE, "the introduction", "It builds without a warning under -Wall.";
    SeedRead = "seed.read", 2, "step 1", "It reads a seed, and then waits for a guess.";
    SeedRetry = "seed.retry", 2, "sample game 2", "A seed that isn't an integer is asked for again.";
    SeedForms = "seed.forms", NOTE, "step 1", "A seed is the integer that starts its line, even a negative or a huge one.";
    SeedSecret = "seed.secret", 4, "step 2", "The secret is six values of rand() % 10 after srand(seed), in order.";
    GuessPlain = "guess.plain", 3, "step 3.1", "Six digits on a line are a guess.";
    GuessSpaces = "guess.spaces", 2, "step 3.3", "Spaces in a guess are ignored.";
    GuessTabs = "guess.tabs", 1, "step 3.3", "Tabs in a guess are ignored.";
    GuessRest = "guess.rest", 2, "step 3.4", "Whatever follows the sixth digit is ignored.";
    GuessInvalid = "guess.invalid", 2, "steps 3.2 and 3.5", "Any other character before the sixth digit gets an error, and a new guess.";
    GuessClear = "guess.clear", 2, "step 3.8", "After an invalid character, the rest of its line is cleared.";
    GuessTooLarge = "guess.too-large", 1, "the assignment file", "A digit past 9 before the sixth digit gets an error, and a new guess.";
    GuessShort = "guess.short", 2, "step 3.6", "A short guess is asked to go on, and the next lines complete it.";
    GuessRemaining = "guess.remaining", 1, "step 3.6", "That request says how many digits remain.";
    GuessEmpty = "guess.empty", 1, "step 3.6", "A line with no digits is a short guess too.";
    GuessLong = "guess.long", 1, "step 3.1", "A line may have 200 characters.";
    GuessRestart = "guess.restart", NOTE, "step 3.8", "An invalid character also drops the digits from earlier lines.";
    ScoreExact = "score.exact", 9, "step 5", "Each right digit in the right place is an exact match.";
    ScorePartial = "score.partial", 7, "step 5", "Each right digit in a wrong place is a partial match.";
    ScorePairing = "score.pairing", 6, "step 4", "A digit is paired at most once, and exact matches come first.";
    ScoreAfresh = "score.afresh", 3, "step 5", "A guess's feedback doesn't depend on the guesses before it.";
    HistoryShown = "history.shown", 6, "step 6", "Each guess is followed by all the guesses so far, in order, with their feedback.";
    HistoryNumbers = "history.numbers", 2, "sample game 1", "Guesses are numbered from 1, and an invalid one isn't counted.";
    HistoryFinal = "history.final", 1, "sample game 1", "The history follows the winning guess too.";
    GameWin = "game.win", 5, "step 7", "The right guess ends the program, and no other does.";
    GameLong = "game.long", 2, "steps 6 and 7", "A game may take 60 guesses.";
    GameEndless = "game.endless", NOTE, "steps 3.1 and 7", "There is no limit on guesses, or on a line's length.";
    GameInputEnds = "game.input-ends", NOTE, "step 7", "It stops when its input ends.";
    TextSeed = "text.seed", 1, "sample game 1", "The prompt for the seed is exact.";
    TextBadSeed = "text.bad-seed", 1, "sample game 2", "The answer to a bad seed is exact.";
    TextInstructions = "text.instructions", 1, "sample game 1", "The instructions are exact.";
    TextPrompt = "text.prompt", 1, "sample game 1", "Each new guess is asked for in the exact words.";
    TextShort = "text.short", 1, "sample game 1", "The request for more digits is exact.";
    TextInvalid = "text.invalid", 1, "sample game 1", "The error for an invalid character is exact.";
    TextTooLarge = "text.too-large", 1, "the assignment file", "The error for a digit that is too large is exact.";
    TextFeedback = "text.feedback", 2, "the assignment file", "The feedback after each guess is exact.";
    TextHistory = "text.history", 2, "sample game 1", "The lines of the history are exact.";
    TextWin = "text.win", 1, "sample game 1", "The message for a win is exact.";
    TextOnly = "text.only", 2, "the introduction", "It prints those messages in the samples' order, and nothing else.";
    TextLayout = "text.layout", NOTE, "sample games 1 and 2", "Line breaks and trailing spaces are Parlour's, all on standard output.";
    MemoryErrors = "memory.errors", 1, "the introduction", "It uses only memory that it owns and has set.";
    MemoryLeaks = "memory.leaks", 1, "the introduction", "It frees all that it allocates, on every way out.";
}
