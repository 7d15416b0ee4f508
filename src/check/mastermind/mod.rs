//! The checks of Mastermind, problem 1 of the first brief.

mod alignment;
mod guesses;
mod history;
mod player;
mod reading;
mod reference;
mod scoring;
mod seeds;
mod typing;
mod wording;
mod wrong_rules;

use self::reference::Message;
use super::build::Standard;
use super::building;
use super::handin::Shape;
use super::memory;
use super::requirement::{Brief, COMPILES};
use super::trial::{Check, Game};

/// The game.
pub(crate) const MASTERMIND: Game =
    Game { brief: &BRIEF, checks: CHECKS, start: "seed.read", tours: history::tours };

/// The terms of the assignment.
const BRIEF: Brief = Brief {
    name: "mastermind",
    points: 50.0,
    fifth: &["memory"],
    shape: Shape::OneFile { name: "Mastermind.c", other: "robots.c" },
    standard: Standard::Gcc11,
    for_a_person: &[
        "The secret, the guess and the pairing are kept in arrays of six integers (steps 2, 3.7 and 4).",
        "The history is kept in further arrays.",
        "Comments, names and the class's coding standard.",
    ],
};

/// Each check: its id, its place in the brief, its requirement and its judge.
#[rustfmt::skip]
const CHECKS: &[Check] = &[
    Check::stated(COMPILES, "the introduction", "It builds with gcc 11's defaults.", building::compiles),
    Check::open("build.warnings", "the introduction", "It builds without a warning under -Wall.", building::warnings),
    Check::stated("seed.read", "step 1", "It reads a seed, and then waits for a guess.", seeds::is_read),
    Check::stated("seed.retry", "sample game 2", "A seed that isn't an integer is asked for again.", seeds::retry),
    Check::open("seed.forms", "step 1", "A seed is the integer that starts its line, even a negative or a huge one.", seeds::forms),
    Check::stated("seed.secret", "step 2", "The secret is six values of rand() % 10 after srand(seed), in order.", seeds::secret),
    Check::stated("guess.plain", "step 3.1", "Six digits on a line are a guess.", guesses::plain),
    Check::stated("guess.spaces", "step 3.3", "Spaces in a guess are ignored.", guesses::spaces),
    Check::stated("guess.tabs", "step 3.3", "Tabs in a guess are ignored.", guesses::tabs),
    Check::stated("guess.rest", "step 3.4", "Whatever follows the sixth digit is ignored.", guesses::rest),
    Check::stated("guess.invalid", "steps 3.2 and 3.5", "Any other character before the sixth digit gets an error, and a new guess.", guesses::invalid),
    Check::stated("guess.clear", "step 3.8", "After an invalid character, the rest of its line is cleared.", guesses::clear),
    Check::stated("guess.short", "step 3.6", "A short guess is asked to go on, and the next lines complete it.", guesses::short),
    Check::stated("guess.remaining", "step 3.6", "That request says how many digits remain.", guesses::remaining),
    Check::stated("guess.empty", "step 3.6", "A line with no digits is a short guess too.", guesses::empty),
    Check::stated("guess.long", "step 3.1", "A line may have 200 characters.", guesses::long),
    Check::open("guess.restart", "step 3.8", "An invalid character also drops the digits from earlier lines.", guesses::restart),
    Check::stated("score.exact", "step 5", "Each right digit in the right place is an exact match.", scoring::exact),
    Check::stated("score.partial", "step 5", "Each right digit in a wrong place is a partial match.", scoring::partial),
    Check::stated("score.pairing", "step 4", "A digit is paired at most once, and exact matches come first.", scoring::pairing),
    Check::stated("score.afresh", "step 5", "A guess's feedback doesn't depend on the guesses before it.", scoring::afresh),
    Check::stated("history.shown", "step 6", "Each guess is followed by all the guesses so far, in order, with their feedback.", history::shown),
    Check::stated("history.numbers", "sample game 1", "Guesses are numbered from 1, and an invalid one isn't counted.", history::numbers),
    Check::stated("history.final", "sample game 1", "The history follows the winning guess too.", history::after_the_win),
    Check::stated("game.win", "step 7", "The right guess ends the program, and no other does.", history::win),
    Check::stated("game.long", "steps 6 and 7", "A game may take 60 guesses.", history::long),
    Check::open("game.endless", "steps 3.1 and 7", "There is no limit on guesses, or on a line's length.", history::endless),
    Check::open("game.input-ends", "step 7", "It stops when its input ends.", history::input_ends),
    Check::stated("text.seed", "sample game 1", "The prompt for the seed is exact.", |trial| wording::exact(trial, Message::Seed)),
    Check::stated("text.bad-seed", "sample game 2", "The answer to a bad seed is exact.", |trial| wording::exact(trial, Message::BadSeed)),
    Check::stated("text.instructions", "sample game 1", "The instructions are exact.", |trial| wording::exact(trial, Message::Instructions)),
    Check::stated("text.prompt", "sample game 1", "Each new guess is asked for in the exact words.", |trial| wording::exact(trial, Message::Prompt)),
    Check::stated("text.short", "sample game 1", "The request for more digits is exact.", |trial| wording::exact(trial, Message::Short)),
    Check::stated("text.invalid", "sample game 1", "The error for an invalid character is exact.", |trial| wording::exact(trial, Message::Invalid)),
    Check::stated("text.history", "sample game 1", "The lines of the history are exact.", |trial| wording::exact(trial, Message::Row)),
    Check::stated("text.win", "sample game 1", "The message for a win is exact.", |trial| wording::exact(trial, Message::Win)),
    Check::stated("text.only", "the introduction", "It prints those messages in the samples' order, and nothing else.", wording::only),
    Check::open("text.layout", "sample games 1 and 2", "Line breaks and trailing spaces are Parlour's, all on standard output.", wording::layout),
    Check::stated("memory.errors", "the introduction", "It uses only memory that it owns and has set.", memory::errors),
    Check::stated("memory.leaks", "the introduction", "It frees all that it allocates, on every way out.", memory::leaks),
];
