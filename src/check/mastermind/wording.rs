//! The checks on wording, which the brief compares character by character. Line breaks are judged
//! apart, as its copy has lost them.

use super::alignment::{Found, Piece};
use super::checks::Check;
use super::dialect::Dialect;
use super::expected;
use super::pattern::filled;
use super::problem::version;
use super::reading::{Reading, asks_for_more};
use super::replies::{ComparedReply, compared_replies, optional_messages, reached_replies};
use super::seeds::starts;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::classic::mastermind::{Message, Values};
use crate::support::text::{quoted, shortened};

/// Wherever `message` is due, it is there in the version's words.
pub(super) fn exact(checker: &Checker, message: Message) -> Verdict {
    if optional_messages(checker).contains(&message) {
        return Err(Shortfall::Inapplicable("The assignment skips the history.".to_owned()));
    }
    starts(checker)?;
    let mut skipped = Err(Shortfall::unseen("no game is won"));
    for compared in compared_replies(checker) {
        for piece in due(checker, compared, message) {
            match (&piece.found, compared.is_reached(checker)) {
                (Found::Exact(_), _) => return exact_throughout(checker, message),
                (_, Ok(())) => return misworded(compared, piece).fail(),
                (Found::Misworded(_), Err(_)) if message == Message::History => {
                    return misworded(compared, piece).fail();
                }
                (_, blocked) => skipped = blocked,
            }
        }
    }
    skipped
}

/// The lines of `message` that `compared` must have. One that repeats a misworded first prompt is
/// that prompt's fault.
fn due<'t>(checker: &Checker, compared: &'t ComparedReply, message: Message) -> Vec<&'t Piece> {
    let repeats_a_fault = |piece: &Piece| {
        let first = version(checker).template(Message::Seed).filled(Values::default()).to_string();
        message == Message::BadSeed
            && filled(&first).any(|line| line == piece.expected)
            && matches!(piece.found, Found::Misworded(_))
            && checker.fails(Check::TextSeed)
    };
    let pieces = compared.alignment.pieces.iter();
    pieces
        .filter(|piece| piece.message == message && !piece.is_optional && !repeats_a_fault(piece))
        .collect()
}

/// `message`, which is right once, is right in every reply that is reached.
fn exact_throughout(checker: &Checker, message: Message) -> Verdict {
    for compared in reached_replies(checker) {
        // Which rows there are is for the checks on the history.
        let is_wrong = |piece: &&Piece| match piece.found {
            Found::Exact(_) => false,
            Found::Missing => message != Message::History,
            Found::Misworded(_) => true,
        };
        if let Some(piece) = due(checker, compared, message).into_iter().find(is_wrong) {
            return misworded(compared, piece).fail();
        }
    }
    Ok(())
}

/// The feedback is in the version's words, and has the guess and its number where the version does.
pub(super) fn feedback(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    exact(checker, Message::Feedback)?;
    for compared in reached_replies(checker) {
        let expected = Reading::of_text(&dialect.version, &compared.expected.to_string()).feedback;
        let Some((expected, found)) = expected.zip(dialect.read(compared.run.last()).feedback)
        else {
            continue;
        };
        let summary = match found.guess == expected.guess {
            true if found.number == expected.number => continue,
            true => "The feedback has the wrong number for the guess.",
            false => "The feedback doesn't show the guess as it was typed.",
        };
        let finding = compared.start_finding(summary);
        return finding.section(expected::TITLE, compared.expected.to_string()).fail();
    }
    Ok(())
}

/// Explains a message that is misworded or missing.
fn misworded(compared: &ComparedReply, piece: &Piece) -> Finding {
    let Found::Misworded(found) = &piece.found else {
        return compared
            .start_finding(&format!("It doesn't print \"{}\".", piece.expected))
            .section(expected::TITLE, compared.expected.to_string());
    };
    // The numbers are another check's, so the difference is shown with the program's own.
    let count = |text: &str| text.chars().filter(char::is_ascii_digit).count();
    let lends_values = piece.has_values() && count(found) == count(&piece.expected);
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
    for compared in reached_replies(checker) {
        let beside = |summary: &str| {
            compared.start_finding(summary).section(expected::TITLE, compared.expected.to_string())
        };
        if let Some(line) = compared.alignment.extra.first() {
            let is_early = asks_for_more(version(checker), line);
            let cause = is_early.then_some("A newline is left unread, as by scanf(\"%d\"), and is then taken for an empty guess.");
            return beside(&format!("It also prints {}.", quoted(line))).cause_if(cause).fail();
        } else if !compared.is_in_order(checker) {
            return beside("Its messages come in another order than in the sample games.").fail();
        } else if compared.run.last().out.contains('\x1b') {
            let finding = compared
                .run
                .script
                .shown("It prints escape codes, which a comparison of characters sees.");
            return finding
                .difference(&compared.expected.to_string(), &compared.run.last().out)
                .fail();
        }
    }
    Ok(())
}
