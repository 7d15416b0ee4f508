//! Telling which C programs are the same but for names, comments and spacing.

use std::collections::HashMap;

use super::digest::digest;
use super::handin::{literal_length, without_comments};
use crate::support::text::normalise;

/// The fewest tokens in a program that two people are unlikely to write alike.
const MIN_TOKENS: usize = 60;
/// How many bytes of the digest a fingerprint shows.
const DIGEST_BYTES: usize = 8;
/// The words of the language and its preprocessor, which a programmer can't rename.
const KEYWORDS: &str = "\
    auto bool break case char const continue default define defined do double elif \
    else endif enum extern false float for goto if ifdef ifndef include inline int long pragma \
    register restrict return short signed sizeof static struct switch true typedef undef union \
    unsigned void volatile while _Bool";
/// The operators of several characters, the longest first.
const OPERATORS: [&str; 23] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##",
];

/// A digest of a program's tokens, in which each name is its number in order of first use. A
/// trivial program has none.
pub(crate) fn fingerprint(c_source: &str) -> Option<String> {
    let source = without_comments(&normalise(c_source).replace("\\\n", ""), false);
    let tokens = tokens(&source);
    let mut names: HashMap<&str, String> =
        KEYWORDS.split(' ').map(|it| (it, it.to_owned())).collect();
    let mut renamed = String::new();
    for &token in &tokens {
        let next = names.len();
        let is_name = token.starts_with(|it: char| is_word(it) && !it.is_ascii_digit());
        renamed.push_str(if is_name {
            names.entry(token).or_insert_with(|| format!("${next}"))
        } else {
            token
        });
        // No token holds a line end, so this keeps neighbours apart.
        renamed.push('\n');
    }
    (tokens.len() >= MIN_TOKENS).then(|| digest(renamed.as_bytes())[..2 * DIGEST_BYTES].to_owned())
}

/// The tokens of a `source` that has no comments.
fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        // A student's own header is named as freely as a variable is.
        let is_header = first == '"' && tokens.ends_with(&["#", "include"]);
        tokens.push(if is_header { "\"\"" } else { token });
        rest = after.trim_start();
    }
    tokens
}

/// The length of the token at the start of `text`, whose first character is `first`.
fn token_length(text: &str, first: char) -> usize {
    let until = |ends: &dyn Fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    match first {
        '"' | '\'' => literal_length(text, first),
        '0'..='9' => until(&|it| !is_word(it) && it != '.'),
        _ if is_word(first) => until(&|it| !is_word(it)),
        _ => OPERATORS
            .iter()
            .find(|it| text.starts_with(**it))
            .map_or(first.len_utf8(), |it| it.len()),
    }
}

/// Tells whether `character` can be part of a name or a number.
fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A program that is just long enough.
    const PROGRAM: &str = r#"#include "sum.h"
        int main(void) {
            int total = 0, count = 10;
            for (int step = 0; step < count; step++) { total += step * 2; }
            if (total > 5) { printf("a \" // b %d\n", total); }
            putchar('"');
            return count - total;
        }"#;

    #[test]
    fn names_comments_and_spacing_make_no_difference() {
        let renamed = PROGRAM.replace("total", "größe").replace("sum.h", "mine.h");
        let spaced = renamed.replace(" = ", "/* it's */=").replace("{\n", "{ // \"x\\\ny\r\n");
        assert_eq!(fingerprint(PROGRAM).unwrap().len(), 2 * DIGEST_BYTES);
        assert_eq!(fingerprint(&format!("\u{feff}{spaced}")), fingerprint(PROGRAM));
    }

    #[test]
    fn literals_keywords_operators_and_the_use_of_names_do() {
        let changes = [
            ("10", "11"),
            ("// b", "// c"),
            ("if", "while"),
            ("++", "+ +"),
            ("< count", "< total"),
        ];
        for (old, new) in changes {
            assert_ne!(fingerprint(&PROGRAM.replace(old, new)), fingerprint(PROGRAM), "{new}");
        }
    }

    #[test]
    fn a_trivial_or_unfinished_program_has_none() {
        for source in ["", "int main(void) { return 0; }", "/* open", "\"open\\", "'"] {
            assert_eq!(fingerprint(source), None, "{source}");
        }
    }
}
