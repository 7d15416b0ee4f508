//! Whether a version's messages let the checks read a right program.

use super::pattern::{Row, filled, shows};
use super::reading::{Reading, has_own_feedback, message_of};
use crate::classic::mastermind::{Field, Message, Values, Version};
use crate::mastermind::Code;

/// The most characters in a message, so that a whole reply is within what is compared.
const MAX_LENGTH: usize = 500;
/// The messages that a version may lack.
const OPTIONAL: [Message; 4] =
    [Message::Instructions, Message::TooLarge, Message::Feedback, Message::History];
/// Each message by which a check tells what a program has done, and those it must differ from.
const DISTINCT: [(Message, &[Message]); 5] = [
    (Message::BadSeed, &[Message::Instructions, Message::Prompt]),
    (Message::Short, &[Message::Prompt, Message::Feedback]),
    (Message::Invalid, &[Message::Prompt, Message::Feedback, Message::Short]),
    (Message::TooLarge, &[Message::Prompt, Message::Feedback, Message::Short]),
    (Message::Win, &[Message::Prompt, Message::Feedback, Message::Short, Message::Invalid]),
];

/// A message, and the rest of a sentence that says what is wrong with it.
type Fault = (Message, String);

/// Finds the first fault in the messages of `version`.
pub(super) fn check(version: &Version) -> Result<(), Fault> {
    for message in Message::ALL {
        fault_in(version, message).map_or(Ok(()), |fault| Err((message, fault)))?;
    }
    for (message, others) in DISTINCT {
        let own = sample(version, message);
        let others = String::from_iter(others.iter().map(|&other| sample(version, other)));
        if let Some(line) = filled(&own).find(|line| filled(&others).any(|other| other == *line)) {
            return Err((message, format!("shares the line \"{line}\" with another message")));
        }
    }
    match [Message::History, Message::Feedback].into_iter().find(|&it| !is_read_back(version, it)) {
        Some(message) => Err((
            message,
            "can't be read back. Put text between its numbers, and word it unlike the others"
                .into(),
        )),
        None => Ok(()),
    }
}

/// The text of `message`, with nothing in particular in its fields.
fn sample(version: &Version, message: Message) -> String {
    version.template(message).filled(Values { guess: &[0], ..Values::default() }).to_string()
}

/// Says what is wrong with `message` in itself.
fn fault_in(version: &Version, message: Message) -> Option<String> {
    let text = sample(version, message);
    let has = |field| shows(version.template(message), field);
    let has_counts = has(Field::Exact) && has(Field::Partial);
    let fault = match message {
        _ if text.is_empty() && !OPTIONAL.contains(&message) => "can't be empty",
        _ if text.trim_end().chars().count() > MAX_LENGTH => {
            return Some(format!("is longer than {MAX_LENGTH} characters"));
        }
        _ if text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) => {
            "has a control character other than a newline or a tab"
        }
        Message::Feedback if !has_counts && !version.has(Message::History) => {
            "needs {exact} and {partial}, as there is no history"
        }
        Message::Feedback if !has_counts && message.fields().iter().any(|&field| has(field)) => {
            "needs both {exact} and {partial}, as it is more than a heading"
        }
        Message::History if version.has(message) && !(has_counts && has(Field::Guess)) => {
            "needs {guess}, {exact} and {partial}, unless it is empty"
        }
        Message::History if filled(&text).count() > 1 => {
            "must be one line. A heading for the history goes in \"feedback\""
        }
        _ => return None,
    };
    Some(fault.to_owned())
}

/// Tells whether what `message` prints for a guess is read as that message, with the same values.
fn is_read_back(version: &Version, message: Message) -> bool {
    let (size, template) = (version.size(), version.template(message));
    let guess = Code::from_fn(size, |peg| (peg % size.digits()) as u8);
    let values = Values { number: 12, guess: guess.digits(), exact: 1, partial: 2, remaining: 0 };
    let row = Row {
        number: shows(template, Field::Number).then_some(values.number as i64),
        guess: if shows(template, Field::Guess) { guess.to_string() } else { String::new() },
        counts: Some((values.exact as i64, values.partial as i64)),
    };
    let text = template.filled(values).to_string();
    let reading = Reading::of_text(version, &(text + &sample(version, Message::Prompt)));
    let is_rest_known = reading.others.iter().all(|line| message_of(version, line).is_some());
    match message {
        Message::History if version.has(message) => is_rest_known && reading.rows == [row],
        Message::Feedback if has_own_feedback(version) => {
            is_rest_known && reading.feedback == Some(row)
        }
        _ => true,
    }
}
