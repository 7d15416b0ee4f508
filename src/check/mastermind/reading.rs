//! Reading guesses and feedback out of a reply, in the version's words or in any others.

use super::pattern::{
    Counts, Row, by_numbers, by_words, digit_runs, filled, shows, texts, without_values,
};
use crate::check::ansi::plain;
use crate::check::run::Reply;
use crate::classic::mastermind::{Field, Message, Part, Values, Version};
use crate::mastermind::Code;

/// Words that mark a line as feedback.
const FEEDBACK_WORDS: [&str; 4] = ["correct", "partial", "exact", "match"];
/// The most lines that misworded feedback is looked for in.
const MAX_FEEDBACK_LINES: usize = 4;

/// A reply, sorted into the history, the feedback and the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    pub(super) rows: Vec<Row>,
    /// The version's own feedback, if it has that beside the history or in its place.
    pub(super) feedback: Option<Row>,
    /// Feedback that is given outside a history, in that form or in any other.
    pub(super) loose_counts: Option<Counts>,
    /// The other lines that aren't blank, trimmed.
    pub(super) others: Vec<String>,
}

impl Reading {
    /// Reads what a program printed.
    pub(super) fn of(version: &Version, reply: &Reply) -> Self {
        Self::of_text(version, &plain(&reply.both()))
    }

    /// Reads plain text.
    pub(super) fn of_text(version: &Version, text: &str) -> Self {
        let (mut reading, mut rest) = (Self::default(), text);
        while let Some((before, message, row, after)) = next_in_own_words(version, rest) {
            reading.add_lines(version, before);
            match message {
                Message::History => reading.rows.push(row),
                _ => reading.feedback = Some(row),
            }
            rest = after.trim_start_matches('.');
        }
        reading.add_lines(version, rest);
        if reading.feedback.is_none() && has_own_feedback(version) {
            reading.feedback = reading.take_misworded_feedback(version);
        }
        let own = reading.feedback.as_ref().and_then(|row| row.counts);
        reading.loose_counts = own.or_else(|| {
            let lines = reading.others.iter().filter(|line| is_like_feedback(version, line));
            pair(&Vec::from_iter(lines.flat_map(|line| digit_runs(line))))
        });
        reading
    }

    /// Sorts the lines of `text`, in which nothing is in the words of the history or the feedback.
    fn add_lines(&mut self, version: &Version, text: &str) {
        for line in filled(&with_rows_apart(version, text)) {
            match row_in(version, line) {
                Some(row) => self.rows.push(row),
                None => self.others.push(line.to_owned()),
            }
        }
    }

    /// Takes out the first of the other lines that have the numbers of the feedback between them.
    fn take_misworded_feedback(&mut self, version: &Version) -> Option<Row> {
        let (template, others) = (version.template(Message::Feedback), &self.others);
        let may_be = |line: &str| match shows(template, Field::Guess) {
            true => message_of(version, line).is_none(),
            false => is_like_feedback(version, line),
        };
        let has_numbers = |&place: &usize| !digit_runs(&others[place]).is_empty();
        let places = (0..others.len()).filter(has_numbers).filter(|&place| may_be(&others[place]));
        let places = Vec::from_iter(places);
        let mut windows = (1..=MAX_FEEDBACK_LINES).flat_map(|count| places.windows(count));
        let (row, window) = windows.find_map(|window| {
            let lines = Vec::from_iter(window.iter().map(|&place| others[place].as_str()));
            Some((by_numbers(template, version.size().pegs(), &lines.join(" "))?, window))
        })?;
        window.iter().rev().for_each(|&place| drop(self.others.remove(place)));
        Some(row)
    }

    /// The latest line of the history for `guess`, or else the feedback if that shows it.
    pub(super) fn row_of(&self, guess: Code) -> Option<&Row> {
        let guess = guess.to_string();
        self.feedback.iter().chain(&self.rows).rfind(|row| row.guess == guess)
    }

    /// Tells whether it shows that some guess has been taken.
    pub(super) fn has_feedback(&self) -> bool {
        !self.rows.is_empty() || self.loose_counts.is_some()
    }
}

/// Tells whether the version's `feedback` message gives the counts, and isn't only a heading.
pub(super) fn has_own_feedback(version: &Version) -> bool {
    shows(version.template(Message::Feedback), Field::Exact)
}

/// Finds the first line of the history, or feedback, that is in the version's words. Gives what comes
/// before it, which it is, what it shows, and what follows.
fn next_in_own_words<'t>(
    version: &Version,
    text: &'t str,
) -> Option<(&'t str, Message, Row, &'t str)> {
    let (has_history, has_feedback) = (version.has(Message::History), has_own_feedback(version));
    let (mut follows_digit, mut line_has_digit) = (false, false);
    for (place, c) in text.char_indices() {
        // Feedback that follows a number may be the end of a misworded line of the history.
        let may_be_feedback = has_feedback && !(has_history && line_has_digit);
        let kinds = [(Message::History, has_history), (Message::Feedback, may_be_feedback)];
        let may_start = !(c.is_whitespace() || follows_digit && c.is_ascii_digit());
        let found =
            kinds.into_iter().filter(|kind| kind.1 && may_start).filter_map(|(message, _)| {
                let (template, pegs) = (version.template(message), version.size().pegs());
                by_words(template, pegs, &text[place..]).map(|(row, after)| (message, row, after))
            });
        if let Some((message, row, after)) = found.min_by_key(|(.., after)| after.len()) {
            return Some((&text[..place], message, row, after));
        }
        follows_digit = c.is_ascii_digit();
        line_has_digit = c != '\n' && (line_has_digit || follows_digit);
    }
    None
}

/// Reads a line that has a number, a guess and two counts in any words. Some may be missing.
pub(super) fn row_in(version: &Version, line: &str) -> Option<Row> {
    let (history, pegs) = (version.template(Message::History), version.size().pegs());
    let in_order = version.has(Message::History).then(|| by_numbers(history, pegs, line)).flatten();
    let mut row = in_order.or_else(|| row_in_usual_order(version, line))?;
    if line.contains(", -") {
        row.counts = row.counts.map(|(exact, partial)| (exact, -partial));
    }
    message_of(version, line).is_none().then_some(row)
}

/// Does the same for a line whose numbers aren't the template's, and so are taken in the usual order.
fn row_in_usual_order(version: &Version, line: &str) -> Option<Row> {
    let (runs, pegs, ends) = (digit_runs(line), version.size().pegs(), row_ends(version));
    let rest = ends.and_then(|(start, _)| line.strip_prefix(start));
    let (number, runs) = match rest.and_then(|rest| rest.split_once(':')) {
        Some((start, _)) if digit_runs(start).len() == 1 => (Some(runs[0].to_owned()), &runs[1..]),
        _ => (None, &runs[..]),
    };
    // In the version's own words, the counts are plain even where digits are missing.
    let is_worded = number.is_some() && ends.is_some_and(|(_, end)| line.contains(end));
    let least = if is_worded { 0 } else { pegs };
    let has_counts =
        runs.len().checked_sub(2).is_some_and(|end| runs[..end].concat().len() >= least);
    let (digits, counts) = runs.split_at(if has_counts { runs.len() - 2 } else { runs.len() });
    let digits = digits.concat();
    let (number, guess) = match &number {
        Some(number) => (number.as_str(), &digits[..digits.len().min(pegs)]),
        None if has_counts => digits.split_at(digits.len() - pegs),
        None => return None,
    };
    Some(Row { number: number.parse().ok(), guess: guess.to_owned(), counts: pair(counts) })
}

/// The words before the number of a line of the history, and those that end it, if it has both.
fn row_ends(version: &Version) -> Option<(&str, &str)> {
    let [Part::Text(start), Part::Field(Field::Number), .., Part::Text(end)] =
        version.template(Message::History).parts()
    else {
        return None;
    };
    let ends = (start.trim_start(), end.trim());
    [ends.0, ends.1].iter().all(|words| words.contains(char::is_alphabetic)).then_some(ends)
}

/// Gives each row that has those words a line of its own, as the brief's line breaks are lost.
fn with_rows_apart(version: &Version, text: &str) -> String {
    let Some((start, end)) = row_ends(version) else { return text.to_owned() };
    let mut parts = text.split(start);
    let mut apart = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(end) {
            Some((row, rest)) if part.starts_with(|c: char| c.is_ascii_digit()) => {
                let (row, rest) = (row.replace('\n', " "), rest.trim_start_matches('.'));
                apart += &format!("\n{start}{row}{end}\n{rest}");
            }
            _ => apart += &format!("{start}{part}"),
        }
    }
    apart
}

/// The message that has `line` as one of its own, among those that say nothing of a guess.
pub(super) fn message_of(version: &Version, line: &str) -> Option<Message> {
    Message::ALL.into_iter().find(|&message| {
        let template = version.template(message);
        let text = || template.filled(Values::default()).to_string();
        match message {
            Message::Short => {
                filled(&without_values(&text())).any(|own| own == without_values(line))
            }
            _ => !shows(template, Field::Exact) && filled(&text()).any(|own| own == line),
        }
    })
}

/// Tells whether `line` has a word for feedback, and is none of the version's other messages.
pub(super) fn is_like_feedback(version: &Version, line: &str) -> bool {
    let lower = line.to_lowercase();
    FEEDBACK_WORDS.iter().any(|word| lower.contains(word)) && message_of(version, line).is_none()
}

/// Tells whether `line` asks for more digits, in words that start as the version's do.
pub(super) fn asks_for_more(version: &Version, line: &str) -> bool {
    let start = || texts(version.template(Message::Short)).flat_map(filled).next();
    match message_of(version, line) {
        Some(message) => message == Message::Short,
        None => start().is_some_and(|start| line.contains(start)),
    }
}

/// Tells whether `text` has the version's words for a win, more or less.
pub(super) fn says_won(version: &Version, text: &str) -> bool {
    let upper =
        |message| version.template(message).filled(Values::default()).to_string().to_uppercase();
    let (text, win) = (text.to_uppercase(), upper(Message::Win));
    let line = filled(&win).max_by_key(|line| line.len()).unwrap_or_default();
    let words = line.trim_end_matches(['!', '.']);
    // Words such as "Correct!" are also part of other messages, so only a whole line counts.
    let mut others = Message::ALL.into_iter().filter(|&message| message != Message::Win);
    match text.contains(words) && others.any(|message| upper(message).contains(words)) {
        true => filled(&text).any(|own| own.trim_end_matches(['!', '.']) == words),
        false => text.contains(words),
    }
}

/// Reads exactly two numbers.
fn pair(runs: &[&str]) -> Option<Counts> {
    let [exact, partial] = runs else { return None };
    Some((exact.parse().ok()?, partial.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Size;

    /// The built-in version, with other wordings for some messages.
    fn version(changed: &[(Message, &str)]) -> Version {
        let own = |message| changed.iter().find(|(own, _)| *own == message).map(|(_, text)| *text);
        Version::new(Size::BRIEF, |message| own(message).unwrap_or(message.built_in())).unwrap()
    }

    /// Guess 12 of a game, with or without its number.
    fn row(number: Option<i64>) -> Row {
        Row { number, guess: "057694".to_owned(), counts: Some((0, 2)) }
    }

    #[test]
    fn the_counts_are_read_where_digits_are_missing() {
        let line = "Guess 1: 4 7 5 3 9 - 2 correct, 1 partially correct";
        let row = row_in(&Version::default(), line).unwrap();
        assert_eq!((row.guess.as_str(), row.counts), ("47539", Some((2, 1))));
    }

    #[test]
    fn a_row_is_read_in_any_wording() {
        let rows = |text| Reading::of_text(&Version::default(), text).rows;
        for text in [
            "Guess 12: 0 5 7 6 9 4 - 0 correct, 2 partially correctEnter your guess, 6 digits",
            "Guess 12: 057694\n - 0 correct, 2 partially correct.",
            "#12 [0,5,7,6,9,4] exact=0 partial=2",
        ] {
            assert_eq!(rows(text), [row(Some(12))], "{text}");
        }
        assert_eq!(rows("Enter 6 digits 0 <= digit <= 9\nThe secret: 022776"), []);
    }

    #[test]
    fn a_row_is_read_in_the_order_of_its_template() {
        let history = "{partial} white, {exact} of {pegs} black: {guess} (turn {number})";
        let version = version(&[(Message::History, history)]);
        for text in ["2 white, 0 of 6 black:\n0 5 7 6 9 4 (turn 12)", "W2 B0/6 057694 #12"] {
            assert_eq!(Reading::of_text(&version, text).rows, [row(Some(12))], "{text}");
        }
    }

    #[test]
    fn feedback_is_read_over_several_lines_in_any_wording() {
        let feedback =
            "Your guess was\n{guess}\nMy response was\n{exact} matches {partial} partial";
        let version = version(&[(Message::Feedback, feedback), (Message::History, "")]);
        for text in [
            "Your guess was 0 5 7 6 9 4 \nMy response was 0 matches 2 partialEnter your guess, 6 digits",
            "You typed 057694\n0 black\n2 white\nEnter your guess, 6 digits",
        ] {
            let reading = Reading::of_text(&version, text);
            assert_eq!(reading.feedback, Some(row(None)), "{text}");
            assert_eq!(reading.others, ["Enter your guess, 6 digits"]);
        }
    }

    #[test]
    fn the_versions_other_messages_are_neither_feedback_nor_a_win() {
        let version = version(&[
            (Message::Instructions, "For example, 1 2 3 4 5 6 may get 2 and 1"),
            (Message::Invalid, "Incorrect: type 0 to {highest}"),
            (Message::Win, "Correct!"),
        ]);
        let text = "For example, 1 2 3 4 5 6 may get 2 and 1\nIncorrect: type 0 to 9\n";
        assert!(!Reading::of_text(&version, text).has_feedback());
        assert!(!says_won(&version, text) && says_won(&version, "correct\n"));
    }
}
