//! The replies that have each message between them, each set against Parlour's.

use std::sync::OnceLock;

use super::alignment::Alignment;
use super::checks::Check;
use super::dialect::Dialect;
use super::digits::joined;
use super::expected::{self, Expected};
use super::history::won_game;
use super::problem::{asks_for, size, version};
use super::reading::has_own_feedback;
use super::reference;
use super::seeds::BAD_SEEDS;
use crate::check::ansi::plain;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::classic::mastermind::Message;
use crate::mastermind::Code;

/// The seed of a game that Parlour wins.
const WON_SEED: u32 = 144;
/// The checks on the history, without which its lines are optional.
const ON_HISTORY: [Check; 2] = [Check::HistoryShown, Check::HistoryFinal];

/// One reply, beside Parlour's.
#[derive(Debug)]
pub(super) struct ComparedReply {
    /// The run, which ends with the reply.
    pub(super) run: Transcript,
    pub(super) expected: Expected,
    /// The messages that may be left out of it.
    pub(super) optional: Vec<Message>,
    pub(super) alignment: Alignment,
    /// The checks on the behaviour that leads to it. Where one fails, the reply may be any other.
    behaviour: &'static [Check],
    /// The reference solution's reply, set against Parlour's too.
    model: OnceLock<Option<(Reply, Alignment)>>,
}

impl ComparedReply {
    /// Sets the last reply of `run` against `expected`.
    fn new(
        checker: &Checker,
        run: Transcript,
        expected: Expected,
        behaviour: &'static [Check],
    ) -> Self {
        let mut optional = optional_messages(checker);
        if behaviour.contains(&Check::GameWin) {
            // No message says whether the right guess gets feedback too, or where.
            optional.push(Message::Feedback);
            optional.extend((!asks_for(checker, Check::HistoryFinal)).then_some(Message::History));
        }
        let printed = plain(&run.last().both());
        let alignment = Alignment::of(version(checker), &expected, &optional, &printed);
        Self { run, expected, optional, alignment, behaviour, model: OnceLock::new() }
    }

    /// Skips the calling check if the behaviour behind this reply is wrong, or leaves it out if the
    /// problem doesn't ask for that behaviour.
    pub(super) fn is_reached(&self, checker: &Checker) -> Verdict {
        self.behaviour.iter().try_for_each(|&check| match asks_for(checker, check) {
            true => checker.needs(check),
            false if check == Check::HistoryShown && !Dialect::of(checker)?.plays_on => {
                Err(Shortfall::unseen("a wrong guess ends the game"))
            }
            false if ON_HISTORY.contains(&check) || checker.holds(check) => Ok(()),
            false => {
                Err(Shortfall::Inapplicable("The assignment skips what leads to it.".to_owned()))
            }
        })
    }

    /// The reference solution's reply to the same lines, and how that stands to Parlour's.
    pub(super) fn model(&self, checker: &Checker) -> Option<&(Reply, Alignment)> {
        let find = || {
            let run = reference::run(checker, &Script::typing(&self.run.script.typed))?;
            let printed = plain(&run.last().both());
            let alignment =
                Alignment::of(version(checker), &self.expected, &self.optional, &printed);
            Some((run.last().clone(), alignment))
        };
        self.model.get_or_init(find).as_ref()
    }

    /// Tells whether the messages that are there come in Parlour's order, or in the reference's.
    pub(super) fn is_in_order(&self, checker: &Checker) -> bool {
        let order = self.alignment.order();
        order.is_sorted()
            || self.model(checker).is_some_and(|(_, model)| {
                model.order().iter().filter(|piece| order.contains(piece)).eq(&order)
            })
    }

    /// Starts a finding on this reply. Its words are judged even if a crash follows them.
    pub(super) fn start_finding(&self, summary: &str) -> Finding {
        self.run.script.shown(summary).section("It then prints", plain(&self.run.last().both()))
    }
}

/// The messages that any reply may leave out: a history that is skipped, if the counts are elsewhere.
pub(super) fn optional_messages(checker: &Checker) -> Vec<Message> {
    let is_skipped = !asks_for(checker, Check::HistoryShown) && has_own_feedback(version(checker));
    Vec::from_iter(is_skipped.then_some(Message::History))
}

/// Gets the program to say each of its messages, once.
pub(super) fn compared_replies<'t>(checker: &'t Checker) -> &'t [ComparedReply] {
    checker.once::<Vec<_>>(|| {
        let mut rng = checker.rng("text");
        let dialect = Dialect::known(checker);
        let digits = Dialect::usable_digits(checker);
        let seed = digits.seed(&mut rng);
        let guess = digits.wrong_guess(&mut rng, seed);
        let spell = |digits: &[u8]| {
            dialect.map_or_else(|| joined(digits, ""), |dialect| dialect.spell_part(digits))
        };
        let (seed, bad_seed) = (seed.to_string(), BAD_SEEDS[0].to_owned());
        let mut typed: Vec<(Vec<String>, &'static [Check])> = vec![
            (vec![], &[Check::SeedRead]),
            (vec![seed.clone()], &[Check::SeedRead]),
            (vec![seed.clone(), spell(guess.digits())], &[Check::HistoryShown]),
            (vec![bad_seed], &[Check::SeedRetry]),
            (vec![seed.clone(), spell(&guess.digits()[..2])], &[Check::GuessShort]),
            (vec![seed.clone(), "x".to_owned()], &[Check::GuessInvalid, Check::GuessClear]),
        ];
        if asks_for(checker, Check::TextTooLarge) {
            let lines = vec![seed, digits.size.digits().to_string()];
            typed.push((lines, &[Check::GuessTooLarge, Check::GuessClear]));
        }
        let replies =
            typed.into_iter().map(|(lines, behaviour)| compared(checker, &lines, behaviour));
        replies.chain(winning_reply(checker)).collect()
    })
}

/// Those of them that the program gets to by the right behaviour.
pub(super) fn reached_replies<'t>(checker: &'t Checker) -> impl Iterator<Item = &'t ComparedReply> {
    compared_replies(checker).iter().filter(|compared| compared.is_reached(checker).is_ok())
}

/// Wins a game, and sets the last reply against Parlour's.
fn winning_reply(checker: &Checker) -> Option<ComparedReply> {
    let (run, _) = won_game(checker).ok()?;
    // With another secret Parlour doesn't win this game, so its words come from one that it does.
    let lines = if checker.holds(Check::SeedSecret) {
        run.script.typed.clone()
    } else {
        let (size, secret) = (size(checker), Code::from_seed(WON_SEED, size(checker)));
        let wrong = Code::from_fn(size, |peg| (secret.digits()[peg] + 1) % size.digits() as u8);
        vec![WON_SEED.to_string(), wrong.to_string(), secret.to_string()]
    };
    let expected = expected::last_reply(version(checker), &lines);
    let behaviour = &[Check::SeedSecret, Check::GameWin, Check::HistoryFinal];
    Some(ComparedReply::new(checker, run, expected, behaviour))
}

/// Types `lines`, and sets the last reply against Parlour's.
fn compared(checker: &Checker, lines: &[String], behaviour: &'static [Check]) -> ComparedReply {
    let mut run = checker.program().run(&Script::typing(lines)).finish();
    let mut expected = expected::replies(version(checker), lines);
    // A scanf whose format ends in white space holds the reply to the seed back until the next line.
    let is_held_back = run.replies.first().is_some_and(|reply| reply.both().is_empty())
        && lines[0] != BAD_SEEDS[0];
    if is_held_back && run.is_waiting() && lines.len() == 1 {
        expected.truncate(1);
        run = run.up_to(0);
    } else if is_held_back && lines.len() == 2 {
        expected = vec![Expected(expected.drain(1..).flat_map(|reply| reply.0).collect())];
    }
    ComparedReply::new(checker, run, expected.pop().unwrap_or_default(), behaviour)
}
