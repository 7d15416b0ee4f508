//! Reads feedback as people write it: as two numbers, as counts with letters, words or signs, or as
//! pegs.

use super::{Error, Size};
use crate::support::text::whole_number;

/// The letters that name the exact and the partial matches in each way of counting them.
const LETTERS: [[char; 2]; 6] =
    [['A', 'B'], ['B', 'C'], ['B', 'W'], ['R', 'W'], ['S', 'B'], ['H', 'B']];
/// The exact and the partial peg in each way of drawing them. A B is exact in all that have one, so
/// that `BB` has one meaning.
const PEGS: [[char; 2]; 5] = [['B', 'W'], ['B', 'C'], ['R', 'W'], [EXACT, PARTIAL], ['⚫', '⚪']];
/// The pegs into which words and squares are turned.
const EXACT: char = '●';
const PARTIAL: char = '○';
/// What stands alone for no match at all.
const NOTHING: char = '-';
/// What stands for a count that isn't known.
const UNKNOWN: char = '?';
/// The words for each of those, which may also end in an S.
const WORDS: [(char, &[&str]); 3] = [
    (EXACT, &["FERMI", "STRIKE", "BULL", "BLACK", "RED", "HIT", "EXACT"]),
    (PARTIAL, &["PICO", "PICA", "BALL", "COW", "WHITE", "BLOW", "PARTIAL"]),
    (NOTHING, &["BAGEL", "OUT", "NOTHING", "NONE"]),
];
/// The squares of a shared result: for an exact match, a partial one, and a peg that has neither.
pub(crate) const SQUARES: [char; 3] = ['🟩', '🟨', '⬜'];
/// The last of those as a dark theme draws it.
const DARK_SQUARE: char = '⬛';
/// How far above ASCII lie the full-width forms that East Asian keyboards type.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;
/// The invisible character that asks for the one before it to be drawn as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// What some text says about the matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// There are this many exact matches, and this many partial ones.
    Counts(usize, usize),
    /// There are this many exact matches, and any number of partial ones.
    ExactOnly(usize),
}

/// A piece of written feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    /// A run of digits.
    Number(&'a str),
    /// A letter in upper case, a sign or a peg.
    Mark(char),
}

/// Reads `text`, if it is feedback in any spelling and has one meaning. Its counts aren't checked
/// against `size`.
pub(super) fn read(text: &str, size: Size) -> Result<Reading, Error> {
    use Token::{Mark, Number};
    let unreadable = || Error::Unreadable { found: text.to_owned(), size };
    let plain: String = text.trim().chars().filter(|&c| c != EMOJI_SELECTOR).map(plain).collect();
    let tokens = tokens(&plain).ok_or_else(unreadable)?;
    match *tokens {
        [Number(either), Mark('B')] if count(either) != Some(0) => {
            Err(count(either).map_or_else(unreadable, |count| Error::Ambiguous { count }))
        }
        [Mark(UNKNOWN), Number(_) | Mark(UNKNOWN)] => Err(Error::ExactUnknown),
        [Number(exact), Mark(UNKNOWN)] => {
            count(exact).map(Reading::ExactOnly).ok_or_else(unreadable)
        }
        _ => read_squares(&tokens, size)
            .or_else(|| read_counts(&tokens).map(Ok))
            .ok_or_else(unreadable)?,
    }
}

/// Reads `tokens` that give both counts, or leave out one that is zero.
fn read_counts(tokens: &[Token]) -> Option<Reading> {
    use Token::{Mark, Number};
    let counts = |exact, partial| Some(Reading::Counts(count(exact)?, count(partial)?));
    match *tokens {
        [Number("0") | Mark(NOTHING)] | [Number(_), Mark('B')] => counts("0", "0"),
        [Number(both)] if both.len() == 2 => counts(&both[..1], &both[1..]),
        [Number(exact), Number(partial)]
        | [Mark('+'), Number(exact), Mark('-'), Number(partial)]
        | [Mark('-'), Number(partial), Mark('+'), Number(exact)] => counts(exact, partial),
        [Mark('+'), Number(exact)] | [Number(exact), Mark('A' | 'R' | 'S' | 'H' | EXACT)] => {
            counts(exact, "0")
        }
        [Mark('-'), Number(partial)] | [Number(partial), Mark('C' | 'W' | PARTIAL)] => {
            counts("0", partial)
        }
        [Number(exact), Mark(a), Number(partial), Mark(b)]
        | [Number(partial), Mark(b), Number(exact), Mark(a)]
            if LETTERS.contains(&[a, b]) || [a, b] == [EXACT, PARTIAL] =>
        {
            counts(exact, partial)
        }
        _ => PEGS.iter().find_map(|&kinds| {
            let [exact, partial] = count_marks(tokens, kinds)?;
            Some(Reading::Counts(exact, partial))
        }),
    }
}

/// Reads `tokens` that are all squares. White and black ones stand for no match here, but for pegs in
/// other games. So with any of them, the squares have to be a whole shared row, which has one kind.
fn read_squares(tokens: &[Token], size: Size) -> Option<Result<Reading, Error>> {
    let [green, yellow, white] = SQUARES;
    let [exact, partial, light, dark] = count_marks(tokens, [green, yellow, white, DARK_SQUARE])?;
    let is_shared_row = tokens.len() == size.pegs() && light.min(dark) == 0;
    Some(match light + dark == 0 || is_shared_row {
        true => Ok(Reading::Counts(exact, partial)),
        false => Err(Error::Squares { pegs: size.pegs() }),
    })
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
                0 => word(rest).unwrap_or((Token::Mark(first), first.len_utf8())),
                digits => (Token::Number(&rest[..digits]), digits),
            };
            tokens.push(token);
            rest = rest[length..].trim_start();
        }
    }
    Some(tokens)
}

/// The token and the length of any of the [`WORDS`] with which `text` starts.
fn word(text: &str) -> Option<(Token<'static>, usize)> {
    WORDS.iter().find_map(|&(mark, words)| {
        let after = words.iter().find_map(|word| text.strip_prefix(word))?;
        Some((Token::Mark(mark), text.len() - after.strip_prefix('S').unwrap_or(after).len()))
    })
}

/// Reads a count, unless it is too long to be quoted back as a number.
fn count(digits: &str) -> Option<usize> {
    whole_number(digits).filter(|&count| count < usize::MAX)
}

/// Counts the marks of each of these `kinds`, if `tokens` are nothing else.
fn count_marks<const KINDS: usize>(
    tokens: &[Token],
    kinds: [char; KINDS],
) -> Option<[usize; KINDS]> {
    let counts = kinds.map(|kind| tokens.iter().filter(|&&it| it == Token::Mark(kind)).count());
    (counts.iter().sum::<usize>() == tokens.len()).then_some(counts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::rng::SeededRng;

    /// Reads `text` in a game of eight pegs.
    fn read(text: &str) -> Result<Reading, Error> {
        super::read(text, Size::known(8, 10))
    }

    /// Every spelling of these counts, with the parts that are zero left out where they may be.
    fn spellings(exact: usize, partial: usize, rng: &mut SeededRng) -> Vec<String> {
        let mut all = vec![format!("{exact}{partial}"), format!("{exact},{partial}")];
        all.push(format!(" {exact} , {partial} "));
        for gap in ["", " ", ", "] {
            all.push(format!("+{exact}{gap}-{partial}"));
            let letters = [("A", "B"), ("B", "C"), ("B", "W"), ("R", "W"), ("S", "B"), ("H", "B")];
            let words = [(" strike", " balls"), (" bulls", " cow"), (" black", " white")];
            for (a, b) in letters.into_iter().chain(words) {
                all.push(format!("{exact}{a}{gap}{partial}{b}"));
                all.push(format!("{partial}{b}{gap}{exact}{a}"));
            }
            let letters = [("B", "W"), ("B", "C"), ("R", "W"), ("Fermi", "Pico")];
            for (black, white) in
                [("●", "○"), ("⚫\u{fe0f}", "⚪"), ("🟩", "🟨")].into_iter().chain(letters)
            {
                let mut pegs = vec![black; exact];
                for _ in 0..partial {
                    pegs.insert(rng.below(pegs.len() as u64 + 1) as usize, white);
                }
                all.push(if pegs.is_empty() { "-".to_owned() } else { pegs.join(gap) });
            }
        }
        if let Some(blank) = 8_usize.checked_sub(exact + partial) {
            let matched = "🟩".repeat(exact) + &"🟨".repeat(partial);
            all.extend(["⬜", "⬛", "⬜\u{fe0f}"].map(|it| matched.clone() + &it.repeat(blank)));
        }
        if partial == 0 {
            all.extend(["A", "R", "S", " strikes"].map(|kind| format!("{exact}{kind}")));
            all.push(format!("+{exact}"));
        }
        if exact == 0 {
            all.extend(["W", "C", " balls"].map(|kind| format!("{partial}{kind}")));
            all.push(format!("-{partial}"));
        }
        if exact + partial == 0 {
            all.extend(["Bagels", "Bagel", "Out", "0B", "0"].map(String::from));
        }
        all
    }

    #[test]
    fn every_spelling_of_every_feedback_reads_back_in_either_case() {
        let rng = &mut SeededRng::new(1);
        for (exact, partial) in (0..=8).flat_map(|exact| (0..=8).map(move |other| (exact, other))) {
            for text in spellings(exact, partial, rng) {
                assert_eq!(read(&text), Ok(Reading::Counts(exact, partial)), "{text}");
                assert_eq!(read(&text.to_lowercase()), read(&text), "{text}");
            }
        }
    }

    #[test]
    fn other_keyboards_give_the_same_counts() {
        for text in ["１Ａ２Ｂ", "１，２", "+1 −2", "1\u{a0}2", "01,02"] {
            assert_eq!(read(text), Ok(Reading::Counts(1, 2)), "{text}");
        }
        for text in ["2,?", "2 ?", "2?", "２，？"] {
            assert_eq!(read(text), Ok(Reading::ExactOnly(2)), "{text}");
        }
    }

    #[test]
    fn what_could_be_read_two_ways_says_so() {
        assert_eq!(read("2b"), Err(Error::Ambiguous { count: 2 }));
        assert_eq!(read("1B"), Err(Error::Ambiguous { count: 1 }));
        for text in ["⬛⬜⬜", "⬜", "🟩⬜⬜", "⬛⬛⬛⬛⬜⬜⬜⬜"] {
            assert_eq!(read(text), Err(Error::Squares { pegs: 8 }), "{text}");
        }
        assert_eq!(
            [read("?,2"), read("?,?")],
            [Err(Error::ExactUnknown), Err(Error::ExactUnknown)]
        );
    }

    #[test]
    fn what_would_take_a_guess_is_not_read() {
        let unclear = "|1|123|1,|,1|0,|1,,2|1,2,3|-1,0|1-2|+|--|+1+2|1A2A|1A2C|1R2B|BR|1BW|A|B○|1.5|\
                       SBB|BCW|?|Bagels Pico|Fermi W|1 bull 2 bulls|🟩W";
        for text in unclear.split('|').chain(["0,99999999999999999999", "\u{fe0f}"]) {
            assert!(matches!(read(text), Err(Error::Unreadable { .. })), "{text}");
        }
    }
}
