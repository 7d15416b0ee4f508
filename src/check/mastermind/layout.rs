//! The check on line breaks, spaces and streams, which is made only where the words are right.

use super::dialect::Dialect;
use super::pattern::without_values;
use super::reference;
use super::replies::{ComparedReply, reached_replies};
use crate::check::checker::Checker;
use crate::check::finding::Verdict;
use crate::check::run::Reply;
use crate::classic::mastermind::Message;

/// Every byte is the reference solution's, or without one Parlour's.
pub(super) fn judge(checker: &Checker) -> Verdict {
    Dialect::of(checker)?;
    let is_worded =
        |compared: &&ComparedReply| compared.alignment.is_worded() && compared.is_in_order(checker);
    reached_replies(checker).filter(is_worded).try_for_each(|compared| {
        let is_left_open = |message| compared.optional.contains(&message);
        match compared.model(checker) {
            // What is printed round a history that the problem skips is skipped with it.
            _ if is_left_open(Message::History) && compared.alignment.has(Message::History) => {
                Ok(())
            }
            Some((_, model)) if is_left_open(Message::History) && model.has(Message::History) => {
                Ok(())
            }
            Some((reply, model)) if model.is_worded() => {
                is_laid_out_as(compared, reply, "the reference's")
            }
            Some(_) => Ok(()),
            None if is_left_open(Message::Feedback)
                && compared.alignment.has(Message::Feedback) =>
            {
                Ok(())
            }
            None => {
                let due = compared.expected.0.iter().filter(|(message, _)| !is_left_open(*message));
                let out = due.map(|(_, text)| text.as_str()).collect();
                let reply = Reply { out, ..Reply::silent(compared.run.state().clone()) };
                is_laid_out_as(compared, &reply, "Parlour's")
            }
        }
    })
}

/// Fails unless the reply of `compared` is `model` but for its numbers. That reply is `whose`.
fn is_laid_out_as(compared: &ComparedReply, model: &Reply, whose: &str) -> Verdict {
    let (script, reply) = (&compared.run.script, compared.run.last());
    let streams = [(&model.out, &reply.out), (&model.err, &reply.err)];
    let differs =
        |(expected, found): &(&String, &String)| without_values(expected) != without_values(found);
    let Some((expected, found)) = streams.into_iter().find(differs) else { return Ok(()) };
    if model.err.is_empty() && !reply.err.is_empty() {
        let finding = script.shown("It prints a message on standard error.");
        return finding.section("There it prints", &reply.err).fail();
    } else if reply.err.is_empty() && !model.err.is_empty() {
        let finding = script.shown("It prints nothing on standard error, and the reference does.");
        return finding.section(format!("{} there", reference::TITLE), &model.err).fail();
    }
    // The numbers are another check's, so the difference is shown with the program's own.
    let is_same = |(a, b): &(char, char)| a == b || a.is_ascii_digit() && b.is_ascii_digit();
    let same: String =
        found.chars().zip(expected.chars()).take_while(is_same).map(|(own, _)| own).collect();
    let expected = same.clone() + &expected[same.len()..];
    let words = |text: &str| without_values(text).split_whitespace().collect::<String>();
    let summary = match words(&expected) == words(found) {
        true => format!("Its line breaks or spaces differ from {whose}."),
        false => format!("Its messages aren't laid out as {whose} are."),
    };
    script.shown(summary).difference(&expected, found).fail()
}
