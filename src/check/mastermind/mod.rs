//! The checks of Mastermind, problem 1 of the first brief.

mod alignment;
mod checks;
mod dialect;
mod digits;
mod expected;
mod game;
mod guesses;
mod history;
mod layout;
mod legibility;
mod numbers;
mod pattern;
mod problem;
mod reading;
mod reference;
mod replies;
mod sanitizer_scripts;
mod scoring;
mod secret;
mod seeds;
mod typing;
mod version;
mod wording;
mod wrong_rules;

use self::checks::{BRIEF, Check};
use super::building;
use super::checker::{Checker, Game};
use super::finding::Verdict;
use super::memory;
use super::requirement::CheckId;
use crate::classic::mastermind::Message;

/// The game.
pub(crate) const MASTERMIND: Game = Game {
    brief: &BRIEF,
    configure: version::configure,
    judge,
    start: Some(Check::SeedRead.id()),
    delivery: seeds::delivery,
    works: |checker| dialect::Dialect::known(checker).is_some(),
    sanitizer_scripts: sanitizer_scripts::all,
};

/// Gives the verdict of one check.
fn judge(checker: &Checker, check: CheckId) -> Verdict {
    match Check::of(check) {
        Check::BuildCompiles => building::compiles(checker),
        Check::BuildWarnings => building::warnings(checker),
        Check::SeedRead => seeds::is_read(checker),
        Check::SeedRetry => seeds::retry(checker),
        Check::SeedForms => seeds::forms(checker),
        Check::SeedSecret => secret::is_parlours(checker),
        Check::GuessPlain => guesses::plain(checker),
        Check::GuessSpaces => guesses::spaces(checker),
        Check::GuessTabs => guesses::tabs(checker),
        Check::GuessRest => guesses::rest(checker),
        Check::GuessInvalid => guesses::invalid(checker),
        Check::GuessClear => guesses::clear(checker),
        Check::GuessTooLarge => guesses::too_large(checker),
        Check::GuessShort => guesses::short(checker),
        Check::GuessRemaining => guesses::remaining(checker),
        Check::GuessEmpty => guesses::empty(checker),
        Check::GuessLong => guesses::long(checker),
        Check::GuessRestart => guesses::restart(checker),
        Check::ScoreExact => scoring::exact(checker),
        Check::ScorePartial => scoring::partial(checker),
        Check::ScorePairing => scoring::pairing(checker),
        Check::ScoreAfresh => scoring::afresh(checker),
        Check::HistoryShown => history::shown(checker),
        Check::HistoryNumbers => history::numbers(checker),
        Check::HistoryFinal => history::after_the_win(checker),
        Check::GameWin => game::win(checker),
        Check::GameLong => game::long(checker),
        Check::GameEndless => game::endless(checker),
        Check::GameInputEnds => game::input_ends(checker),
        Check::TextSeed => wording::exact(checker, Message::Seed),
        Check::TextBadSeed => wording::exact(checker, Message::BadSeed),
        Check::TextInstructions => wording::exact(checker, Message::Instructions),
        Check::TextPrompt => wording::exact(checker, Message::Prompt),
        Check::TextShort => wording::exact(checker, Message::Short),
        Check::TextInvalid => wording::exact(checker, Message::Invalid),
        Check::TextTooLarge => wording::exact(checker, Message::TooLarge),
        Check::TextFeedback => wording::feedback(checker),
        Check::TextHistory => wording::exact(checker, Message::History),
        Check::TextWin => wording::exact(checker, Message::Win),
        Check::TextOnly => wording::only(checker),
        Check::TextLayout => layout::judge(checker),
        Check::MemoryErrors => memory::errors(checker),
        Check::MemoryLeaks => memory::leaks(checker),
    }
}
