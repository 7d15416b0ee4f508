//! The checks of Mastermind, problem 1 of the first brief.

mod alignment;
mod checks;
mod digits;
mod game;
mod guesses;
mod habits;
mod history;
mod reading;
mod reference;
mod sanitizer_scripts;
mod scoring;
mod secret;
mod seeds;
mod typing;
mod wording;
mod wrong_rules;

use self::checks::{BRIEF, Check};
use self::reference::Message;
use super::building;
use super::finding::Verdict;
use super::memory;
use super::requirement::CheckId;
use super::trial::{Game, Trial};

/// The game.
pub(crate) const MASTERMIND: Game = Game {
    brief: &BRIEF,
    judge,
    start: Check::SeedRead.id(),
    delivery: seeds::delivery,
    works: |trial| habits::Habits::known(trial).is_some(),
    sanitizer_scripts: sanitizer_scripts::all,
};

/// Gives the verdict of one check.
fn judge(trial: &Trial, check: CheckId) -> Verdict {
    match Check::of(check) {
        Check::BuildCompiles => building::compiles(trial),
        Check::BuildWarnings => building::warnings(trial),
        Check::SeedRead => seeds::is_read(trial),
        Check::SeedRetry => seeds::retry(trial),
        Check::SeedForms => seeds::forms(trial),
        Check::SeedSecret => secret::is_parlours(trial),
        Check::GuessPlain => guesses::plain(trial),
        Check::GuessSpaces => guesses::spaces(trial),
        Check::GuessTabs => guesses::tabs(trial),
        Check::GuessRest => guesses::rest(trial),
        Check::GuessInvalid => guesses::invalid(trial),
        Check::GuessClear => guesses::clear(trial),
        Check::GuessShort => guesses::short(trial),
        Check::GuessRemaining => guesses::remaining(trial),
        Check::GuessEmpty => guesses::empty(trial),
        Check::GuessLong => guesses::long(trial),
        Check::GuessRestart => guesses::restart(trial),
        Check::ScoreExact => scoring::exact(trial),
        Check::ScorePartial => scoring::partial(trial),
        Check::ScorePairing => scoring::pairing(trial),
        Check::ScoreAfresh => scoring::afresh(trial),
        Check::HistoryShown => history::shown(trial),
        Check::HistoryNumbers => history::numbers(trial),
        Check::HistoryFinal => history::after_the_win(trial),
        Check::GameWin => game::win(trial),
        Check::GameLong => game::long(trial),
        Check::GameEndless => game::endless(trial),
        Check::GameInputEnds => game::input_ends(trial),
        Check::TextSeed => wording::exact(trial, Message::Seed),
        Check::TextBadSeed => wording::exact(trial, Message::BadSeed),
        Check::TextInstructions => wording::exact(trial, Message::Instructions),
        Check::TextPrompt => wording::exact(trial, Message::Prompt),
        Check::TextShort => wording::exact(trial, Message::Short),
        Check::TextInvalid => wording::exact(trial, Message::Invalid),
        Check::TextHistory => wording::exact(trial, Message::Row),
        Check::TextWin => wording::exact(trial, Message::Win),
        Check::TextOnly => wording::only(trial),
        Check::TextLayout => wording::layout(trial),
        Check::MemoryErrors => memory::errors(trial),
        Check::MemoryLeaks => memory::leaks(trial),
    }
}
