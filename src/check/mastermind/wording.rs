//! The checks on wording, which the brief compares character by character. Line breaks are judged
//! apart, as its copy has lost them.

use super::alignment::{Alignment, Found, Piece, without_values};
use super::checks::Check;
use super::dialect::Dialect;
use super::digits::joined;
use super::history::won_game;
use super::reference::{self, Message};
use super::seeds::{BAD_SEEDS, starts};
use crate::check::ansi::plain;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::script::{Script, Transcript};
use crate::classic::mastermind::ASK_MORE;
use crate::support::text::{quoted, shortened};

/// The lines of a game that Parlour wins.
const WON_GAME: [&str; 3] = ["144", "123456", "022776"];

/// One reply, beside Parlour's.
#[derive(Debug)]
pub(super) struct ComparedReply {
    /// The run, which ends with the reply.
    run: Transcript,
    expected: String,
    alignment: Alignment,
    /// The checks on the behaviour that leads to it. Where one fails, the reply may be any other.
    behaviour: &'static [Check],
}

impl ComparedReply {
    /// Sets the last reply of `run` against `expected`.
    fn new(run: Transcript, expected: String, behaviour: &'static [Check]) -> Self {
        let alignment = Alignment::of(&expected, &plain(&run.last().both()));
        Self { run, expected, alignment, behaviour }
    }

    /// Skips the calling check if the behaviour behind this reply is wrong.
    fn is_reached(&self, checker: &Checker) -> Verdict {
        self.behaviour.iter().try_for_each(|&check| checker.needs(check))
    }

    /// Starts a finding on this reply. Its words are judged even if a crash follows them.
    fn start_finding(&self, summary: &str) -> Finding {
        self.run.script.shown(summary).section("It then prints", plain(&self.run.last().both()))
    }
}

/// Gets the program to say each of its messages, once.
fn compared_replies<'t>(checker: &'t Checker) -> &'t [ComparedReply] {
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
        let typed: [(Vec<String>, &'static [Check]); 6] = [
            (vec![], &[Check::SeedRead]),
            (vec![seed.clone()], &[Check::SeedRead]),
            (vec![seed.clone(), spell(guess.digits())], &[Check::HistoryShown]),
            (vec![bad_seed], &[Check::SeedRetry]),
            (vec![seed.clone(), spell(&guess.digits()[..2])], &[Check::GuessShort]),
            (vec![seed, "x".to_owned()], &[Check::GuessInvalid, Check::GuessClear]),
        ];
        let mut compared_replies: Vec<ComparedReply> = typed
            .into_iter()
            .map(|(lines, behaviour)| compared(checker, &lines, behaviour))
            .collect();
        if let Ok((run, _)) = won_game(checker) {
            // With another secret Parlour doesn't win this game, so its words come from one that it does.
            let expected = match checker.holds(Check::SeedSecret) {
                true => reference::last_reply(&run.script.typed),
                false => reference::last_reply(&WON_GAME.map(String::from)),
            };
            compared_replies.push(ComparedReply::new(
                run,
                expected,
                &[Check::SeedSecret, Check::GameWin, Check::HistoryFinal],
            ));
        }
        compared_replies
    })
}

/// Types `lines`, and sets the last reply against Parlour's.
fn compared(checker: &Checker, lines: &[String], behaviour: &'static [Check]) -> ComparedReply {
    let mut run = checker.program().run(&Script::typing(lines)).finish();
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
    ComparedReply::new(run, expected.pop().unwrap_or_default(), behaviour)
}

/// Wherever `message` is due, it is there in Parlour's words.
pub(super) fn exact(checker: &Checker, message: Message) -> Verdict {
    starts(checker)?;
    let mut skipped = Err(Shortfall::unseen("no game is won"));
    for compared in compared_replies(checker) {
        for piece in compared.alignment.pieces.iter().filter(|piece| piece.message == message) {
            match (&piece.found, compared.is_reached(checker)) {
                (Found::Exact(_), _) => return exact_throughout(checker, message),
                (_, Ok(())) => return misworded(compared, piece).fail(),
                (Found::Misworded(_), Err(_)) if message == Message::Row => {
                    return misworded(compared, piece).fail();
                }
                (_, blocked) => skipped = blocked,
            }
        }
    }
    skipped
}

/// `message`, which is right once, is right in every reply that is reached.
fn exact_throughout(checker: &Checker, message: Message) -> Verdict {
    for compared in
        compared_replies(checker).iter().filter(|compared| compared.is_reached(checker).is_ok())
    {
        // Which rows there are is for the checks on the history.
        let is_wrong = |piece: &&Piece| match piece.found {
            Found::Exact(_) => false,
            Found::Missing if message == Message::Row => false,
            _ => piece.message == message,
        };
        if let Some(piece) = compared.alignment.pieces.iter().find(is_wrong) {
            return misworded(compared, piece).fail();
        }
    }
    Ok(())
}

/// Explains a message that is misworded or missing.
fn misworded(compared: &ComparedReply, piece: &Piece) -> Finding {
    let Found::Misworded(found) = &piece.found else {
        return compared
            .start_finding(&format!("It doesn't print \"{}\".", piece.expected))
            .section("Parlour prints", &compared.expected);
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
    compared.run.script.shown(summary).difference(&expected, found)
}

/// Nothing stands between the messages, and they come in order.
pub(super) fn only(checker: &Checker) -> Verdict {
    Dialect::of(checker)?;
    for compared in
        compared_replies(checker).iter().filter(|compared| compared.is_reached(checker).is_ok())
    {
        let beside = |summary: &str| {
            compared.start_finding(summary).section("Parlour prints", &compared.expected)
        };
        if let Some(line) = compared.alignment.extra.first() {
            let is_early = line.starts_with(ASK_MORE);
            let cause = is_early.then_some("A newline is left unread, as by scanf(\"%d\"), and is then taken for an empty guess.");
            return beside(&format!("It also prints {}.", quoted(line))).cause_if(cause).fail();
        } else if !compared.alignment.is_in_order() {
            return beside("Its messages come in another order than in the sample games.").fail();
        } else if compared.run.last().out.contains('\x1b') {
            let finding = compared
                .run
                .script
                .shown("It prints escape codes, which a comparison of characters sees.");
            return finding.difference(&compared.expected, &compared.run.last().out).fail();
        }
    }
    Ok(())
}

/// Where the words are right, every byte is Parlour's.
pub(super) fn layout(checker: &Checker) -> Verdict {
    Dialect::of(checker)?;
    for compared in
        compared_replies(checker).iter().filter(|compared| compared.is_reached(checker).is_ok())
    {
        let ComparedReply { run, expected, alignment, .. } = compared;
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
                .section("There it prints", &run.last().err)
                .note();
        }
        let own_values = run
            .last()
            .out
            .chars()
            .zip(expected.chars())
            .take_while(|(a, b)| without_values(&a.to_string()) == b.to_string());
        let same: String = own_values.map(|(own, _)| own).collect();
        let expected = same.clone() + &compared.expected[same.len()..];
        return run
            .script
            .shown("Its line breaks or spaces differ from Parlour's.")
            .difference(&expected, &run.last().out)
            .note();
    }
    Ok(())
}
