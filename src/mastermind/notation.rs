//! Reads feedback as people write it: as two numbers, as counts with letters or signs, or as pegs.

use crate::support::text::whole_number;

/// The letters that name the exact and the partial matches in each way of counting them.
const LETTERS: [[char; 2]; 4] = [['A', 'B'], ['B', 'C'], ['B', 'W'], ['R', 'W']];
/// The exact and the partial peg in each way of drawing them.
const PEGS: [[char; 2]; 4] = [['B', 'W'], ['R', 'W'], ['●', '○'], ['⚫', '⚪']];
/// How far above ASCII lie the full-width forms that East Asian keyboards type.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;
/// The invisible character that asks for the one before it to be drawn as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// What some text says about the matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// There are this many exact matches, and this many partial ones.
    Counts(usize, usize),
    /// There are this many of one kind, but which kind isn't clear.
    Either(usize),
}

/// A piece of written feedback.
#[derive(Clone, Copy, Debug)]
enum Token<'a> {
    /// A run of digits.
    Number(&'a str),
    /// A letter in upper case, a sign or a peg.
    Mark(char),
}

/// Reads `text`, if it is feedback in any spelling.
pub(super) fn read(text: &str) -> Option<Reading> {
    use Token::{Mark, Number};
    let text: String = text.trim().chars().filter(|&c| c != EMOJI_SELECTOR).map(plain).collect();
    let counts = |exact, partial| Some(Reading::Counts(count(exact)?, count(partial)?));
    match *tokens(&text)? {
        [Number("0") | Mark('-')] => counts("0", "0"),
        [Number(both)] if both.len() == 2 => counts(&both[..1], &both[1..]),
        [Number(exact), Number(partial)]
        | [Mark('+'), Number(exact), Mark('-'), Number(partial)]
        | [Mark('-'), Number(partial), Mark('+'), Number(exact)] => counts(exact, partial),
        [Mark('+'), Number(exact)] | [Number(exact), Mark('A' | 'R')] => counts(exact, "0"),
        [Mark('-'), Number(partial)] | [Number(partial), Mark('C' | 'W')] => counts("0", partial),
        [Number(either), Mark('B')] => match count(either)? {
            0 => counts("0", "0"),
            either => Some(Reading::Either(either)),
        },
        [Number(exact), Mark(a), Number(partial), Mark(b)]
        | [Number(partial), Mark(b), Number(exact), Mark(a)]
            if LETTERS.contains(&[a, b]) =>
        {
            counts(exact, partial)
        }
        ref pegs => PEGS.iter().find_map(|&kinds| count_pegs(pegs, kinds)),
    }
}

/// Gives the upper-case ASCII form of a character that has one.
fn plain(character: char) -> char {
    let ascii = match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '−' | '–' => '-',
        _ => character,
    };
    ascii.to_ascii_uppercase()
}

/// Cuts `text` into tokens, which spaces and commas may part. A comma with nothing on one side
/// shows that something is missing.
fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    for field in text.split(',') {
        let mut rest = Some(field.trim()).filter(|field| !field.is_empty())?;
        while let Some(first) = rest.chars().next() {
            let (token, length) = match rest.bytes().take_while(u8::is_ascii_digit).count() {
                0 => (Token::Mark(first), first.len_utf8()),
                digits => (Token::Number(&rest[..digits]), digits),
            };
            tokens.push(token);
            rest = rest[length..].trim_start();
        }
    }
    Some(tokens)
}

/// Reads a count, unless it is too long to be quoted back as a number.
fn count(digits: &str) -> Option<usize> {
    whole_number(digits).filter(|&count| count < usize::MAX)
}

/// Counts the pegs of these two `kinds`, if `tokens` are nothing else.
fn count_pegs(tokens: &[Token], kinds: [char; 2]) -> Option<Reading> {
    let pegs =
        |kind| tokens.iter().filter(|token| matches!(token, Token::Mark(m) if *m == kind)).count();
    let [exact, partial] = kinds.map(pegs);
    (exact + partial == tokens.len()).then_some(Reading::Counts(exact, partial))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::rng::SeededRng;

    /// Every spelling of these counts, with the parts that are zero left out where they may be.
    fn spellings(exact: usize, partial: usize, rng: &mut SeededRng) -> Vec<String> {
        let mut all = vec![format!("{exact}{partial}"), format!("{exact},{partial}")];
        all.push(format!(" {exact} , {partial} "));
        for gap in ["", " ", ", "] {
            all.push(format!("+{exact}{gap}-{partial}"));
            for (a, b) in [("A", "B"), ("B", "C"), ("B", "W"), ("R", "W")] {
                all.push(format!("{exact}{a}{gap}{partial}{b}"));
                all.push(format!("{partial}{b}{gap}{exact}{a}"));
            }
            for (black, white) in [("B", "W"), ("R", "W"), ("●", "○"), ("⚫\u{fe0f}", "⚪")] {
                let mut pegs = vec![black; exact];
                for _ in 0..partial {
                    pegs.insert(rng.below(pegs.len() as u64 + 1) as usize, white);
                }
                all.push(if pegs.is_empty() { "-".to_owned() } else { pegs.join(gap) });
            }
        }
        if partial == 0 {
            all.extend([format!("{exact}A"), format!("{exact}R"), format!("+{exact}")]);
        }
        if exact == 0 {
            all.extend([format!("{partial}W"), format!("{partial}C"), format!("-{partial}")]);
        }
        all
    }

    #[test]
    fn every_spelling_of_every_feedback_reads_back_in_either_case() {
        let rng = &mut SeededRng::new(1);
        for (exact, partial) in (0..=8).flat_map(|exact| (0..=8).map(move |other| (exact, other))) {
            for text in spellings(exact, partial, rng) {
                assert_eq!(read(&text), Some(Reading::Counts(exact, partial)), "{text}");
                assert_eq!(read(&text.to_lowercase()), read(&text), "{text}");
            }
        }
    }

    #[test]
    fn other_keyboards_give_the_same_counts() {
        for text in ["１Ａ２Ｂ", "１，２", "+1 −2", "1\u{a0}2", "01,02"] {
            assert_eq!(read(text), Some(Reading::Counts(1, 2)), "{text}");
        }
    }

    #[test]
    fn a_lone_count_of_b_is_clear_only_when_it_is_zero() {
        assert_eq!(read("2b"), Some(Reading::Either(2)));
        assert_eq!(read("1B"), Some(Reading::Either(1)));
        assert_eq!([read("0B"), read("0")], [Some(Reading::Counts(0, 0)); 2]);
    }

    #[test]
    fn what_would_take_a_guess_is_not_read() {
        let unclear =
            "|1|123|1,|,1|0,|1,,2|1,2,3|-1,0|1-2|+|--|+1+2|1A2A|1A2C|1R2B|BR|1BW|A|B○|1.5";
        for text in unclear.split('|').chain(["0,99999999999999999999", "\u{fe0f}"]) {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
