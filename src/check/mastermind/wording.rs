//! The checks on wording, which the brief compares character by character. Line breaks are judged
//! apart, as its copy has lost them.

use super::alignment::{Alignment, Found, Piece, without_values};
use super::checks::Check;
use super::digits::joined;
use super::habits::Habits;
use super::history::won_game;
use super::reference::{self, Message};
use super::seeds::{BAD_SEEDS, starts};
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::paint::plain;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::classic::mastermind::ASK_MORE;
use crate::support::text::{quoted, shortened};

/// The lines of a game that Parlour wins.
const WON_GAME: [&str; 3] = ["144", "123456", "022776"];

/// One reply, beside Parlour's.
#[derive(Debug)]
pub(super) struct Passage {
    /// The run, which ends with the reply.
    run: Transcript,
    expected: String,
    alignment: Alignment,
    /// The checks on the behaviour that leads to it. Where one fails, the reply may be any other.
    behaviour: &'static [Check],
}

impl Passage {
    /// Sets the last reply of `run` against `expected`.
    fn new(run: Transcript, expected: String, behaviour: &'static [Check]) -> Self {
        let alignment = Alignment::of(&expected, &plain(&run.last().both()));
        Self { run, expected, alignment, behaviour }
    }

    /// Skips the calling check if the behaviour behind this passage is wrong.
    fn is_reached(&self, trial: &Trial) -> Verdict {
        self.behaviour.iter().try_for_each(|&check| trial.needs(check))
    }

    /// Starts a finding on this reply. Its words are judged even if a crash follows them.
    fn blame(&self, summary: &str) -> Finding {
        self.run.script.shown(summary).exhibit("It then prints", plain(&self.run.last().both()))
    }
}

/// Gets the program to say each of its messages, once.
fn passages<'t>(trial: &'t Trial) -> &'t [Passage] {
    trial.once::<Vec<_>>(|| {
        let mut draw = trial.draw("text");
        let habits = Habits::known(trial);
        let digits = Habits::usable_digits(trial);
        let seed = digits.seed(&mut draw);
        let guess = digits.wrong_guess(&mut draw, seed);
        let spell = |digits: &[u8]| {
            habits.map_or_else(|| joined(digits, ""), |habits| habits.spell_part(digits))
        };
        let (seed, bad_seed) = (seed.to_string(), BAD_SEEDS[0].to_owned());
        let typed: [(Vec<String>, &'static [Check]); 6] = [
            (vec![], &[Check::SeedRead]),
            (vec![seed.clone()], &[Check::SeedRead]),
            (vec![seed.clone(), spell(guess.digits())], &[Check::HistoryShown]),
            (vec![bad_seed], &[Check::SeedRetry]),
            (vec![seed.clone(), spell(&guess.digits()[..2])], &[Check::GuessShort]),
            (vec![seed, "x".to_owned()], &[Check::GuessInvalid, Check::GuessClear]),
        ];
        let mut passages: Vec<Passage> =
            typed.into_iter().map(|(lines, behaviour)| passage(trial, &lines, behaviour)).collect();
        if let Ok((run, _)) = won_game(trial) {
            // With another secret Parlour doesn't win this game, so its words come from one that it does.
            let expected = match trial.holds(Check::SeedSecret) {
                true => reference::last_reply(&run.script.typed),
                false => reference::last_reply(&WON_GAME.map(String::from)),
            };
            passages.push(Passage::new(
                run,
                expected,
                &[Check::SeedSecret, Check::GameWin, Check::HistoryFinal],
            ));
        }
        passages
    })
}

/// Types `lines`, and sets the last reply against Parlour's.
fn passage(trial: &Trial, lines: &[String], behaviour: &'static [Check]) -> Passage {
    let mut run = trial.program().run(&Script::typing(lines)).finish();
    let mut expected = reference::replies(lines);
    // A scanf whose format ends in white space holds the reply to the seed back until the next line.
    let is_held_back = run.replies.first().is_some_and(|reply| reply.both().is_empty())
        && lines[0] != BAD_SEEDS[0];
    if is_held_back && run.is_waiting() && lines.len() == 1 {
        expected.truncate(1);
        run = run.up_to(0);
    } else if is_held_back && lines.len() == 2 {
        expected = vec![expected[1..].concat()];
    }
    Passage::new(run, expected.pop().unwrap_or_default(), behaviour)
}

/// Wherever `message` is due, it is there in Parlour's words.
pub(super) fn exact(trial: &Trial, message: Message) -> Verdict {
    starts(trial)?;
    let mut skipped = Err(Shortfall::unseen("no game is won"));
    for passage in passages(trial) {
        for piece in passage.alignment.pieces.iter().filter(|piece| piece.message == message) {
            match (&piece.found, passage.is_reached(trial)) {
                (Found::Exact(_), _) => return exact_throughout(trial, message),
                (_, Ok(())) => return misworded(passage, piece).fail(),
                (Found::Misworded(_), Err(_)) if message == Message::Row => {
                    return misworded(passage, piece).fail();
                }
                (_, blocked) => skipped = blocked,
            }
        }
    }
    skipped
}

/// `message`, which is right once, is right in every passage that is reached.
fn exact_throughout(trial: &Trial, message: Message) -> Verdict {
    for passage in passages(trial).iter().filter(|passage| passage.is_reached(trial).is_ok()) {
        // Which rows there are is for the checks on the history.
        let is_wrong = |piece: &&Piece| match piece.found {
            Found::Exact(_) => false,
            Found::Missing if message == Message::Row => false,
            _ => piece.message == message,
        };
        if let Some(piece) = passage.alignment.pieces.iter().find(is_wrong) {
            return misworded(passage, piece).fail();
        }
    }
    Ok(())
}

/// Explains a message that is misworded or missing.
fn misworded(passage: &Passage, piece: &Piece) -> Finding {
    let Found::Misworded(found) = &piece.found else {
        return passage
            .blame(&format!("It doesn't print \"{}\".", piece.expected))
            .exhibit("Parlour prints", &passage.expected);
    };
    // The numbers are another check's, so the difference is shown with the program's own.
    let count = |text: &str| text.chars().filter(char::is_ascii_digit).count();
    let lends_values = piece.message.has_values() && count(found) == count(&piece.expected);
    let mut values = found.chars().filter(char::is_ascii_digit);
    let with_values = |c: char| {
        if c.is_ascii_digit() && lends_values { values.next().unwrap_or(c) } else { c }
    };
    let expected: String = piece.expected.chars().map(with_values).collect();
    let summary = format!("It prints \"{}\" for \"{expected}\".", shortened(found, 80));
    passage.run.script.shown(summary).difference(&expected, found)
}

/// Nothing stands between the messages, and they come in order.
pub(super) fn only(trial: &Trial) -> Verdict {
    Habits::of(trial)?;
    for passage in passages(trial).iter().filter(|passage| passage.is_reached(trial).is_ok()) {
        let beside =
            |summary: &str| passage.blame(summary).exhibit("Parlour prints", &passage.expected);
        if let Some(line) = passage.alignment.extra.first() {
            let is_early = line.starts_with(ASK_MORE);
            let cause = is_early.then_some("A newline is left unread, as by scanf(\"%d\"), and is then taken for an empty guess.");
            return beside(&format!("It also prints {}.", quoted(line))).cause_if(cause).fail();
        } else if !passage.alignment.is_in_order() {
            return beside("Its messages come in another order than in the sample games.").fail();
        } else if passage.run.last().out.contains('\x1b') {
            let finding = passage
                .run
                .script
                .shown("It prints escape codes, which a comparison of characters sees.");
            return finding.difference(&passage.expected, &passage.run.last().out).fail();
        }
    }
    Ok(())
}

/// Where the words are right, every byte is Parlour's.
pub(super) fn layout(trial: &Trial) -> Verdict {
    Habits::of(trial)?;
    for passage in passages(trial).iter().filter(|passage| passage.is_reached(trial).is_ok()) {
        let Passage { run, expected, alignment, .. } = passage;
        let is_worded = alignment.pieces.iter().all(|piece| matches!(piece.found, Found::Exact(_)));
        let (expected, found) = (without_values(expected), without_values(&run.last().out));
        if !is_worded
            || !alignment.extra.is_empty()
            || !alignment.is_in_order()
            || expected == found
        {
            continue;
        } else if !run.last().err.is_empty() {
            return run
                .script
                .shown("It prints a message on standard error.")
                .exhibit("There it prints", &run.last().err)
                .note();
        }
        let own_values = run
            .last()
            .out
            .chars()
            .zip(expected.chars())
            .take_while(|(a, b)| without_values(&a.to_string()) == b.to_string());
        let same: String = own_values.map(|(own, _)| own).collect();
        let expected = same.clone() + &passage.expected[same.len()..];
        return run
            .script
            .shown("Its line breaks or spaces differ from Parlour's.")
            .difference(&expected, &run.last().out)
            .note();
    }
    Ok(())
}
