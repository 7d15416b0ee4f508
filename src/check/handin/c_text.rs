//! What is read from C source without a compiler: its `main`, its includes and its strings.

/// What a piece of source is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    Comment,
    /// A string or a character, with its quotes.
    Literal,
    Other,
}

/// Tells whether `text` defines a function called `main`.
pub(super) fn defines_main(text: &str) -> bool {
    let code = without_comments(text, true);
    code.match_indices("main").any(|(start, name)| {
        let is_own_word = !code[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let parameters = code[start + name.len()..].trim_start().strip_prefix('(');
        let after = parameters.and_then(|rest| rest.split_once(')')).map(|(_, after)| after);
        // An old-style definition declares its parameters between the bracket and the body.
        let opens = |c: char| c == '{' || c.is_alphabetic();
        is_own_word && after.is_some_and(|after| after.trim_start().starts_with(opens))
    })
}

/// Lists the names in `#include "…"` lines.
pub(in crate::check) fn includes(text: &str) -> Vec<String> {
    let name = |line: &str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(rest.trim_start().strip_prefix('"')?.split_once('"')?.0.to_owned())
    };
    without_comments(text, false).lines().filter_map(name).collect()
}

/// Lists the string literals, each without its quotes and with the byte at which it starts.
pub(in crate::check) fn strings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let literals = pieces(text).filter(|(kind, _)| *kind == Piece::Literal);
    literals.filter_map(|(_, literal)| {
        let start = literal.as_ptr().addr() - text.as_ptr().addr();
        Some((start, literal.strip_prefix('"')?.strip_suffix('"')?))
    })
}

/// Gives `text` with a space for each comment, and for each literal too if `drops_literals`.
pub(in crate::check) fn without_comments(text: &str, drops_literals: bool) -> String {
    let is_dropped = |kind| kind == Piece::Comment || kind == Piece::Literal && drops_literals;
    pieces(text).map(|(kind, piece)| if is_dropped(kind) { " " } else { piece }).collect()
}

/// Splits `text` into comments, literals and single other characters.
fn pieces(mut text: &str) -> impl Iterator<Item = (Piece, &str)> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let (kind, length) = if let Some(comment) = text.strip_prefix("/*") {
            (Piece::Comment, comment.find("*/").map_or(text.len(), |end| end + "/**/".len()))
        } else if text.starts_with("//") {
            (Piece::Comment, text.find('\n').unwrap_or(text.len()))
        } else if first == '"' || first == '\'' {
            (Piece::Literal, literal_length(text, first))
        } else {
            (Piece::Other, first.len_utf8())
        };
        let piece;
        (piece, text) = text.split_at(length);
        Some((kind, piece))
    })
}

/// The length of the literal that starts `text`. One that isn't closed ends with its line.
pub(in crate::check) fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text.char_indices().skip(1).find(|&(_, character)| {
        let ends = !is_escaped && (character == quote || character == '\n');
        is_escaped = !is_escaped && character == '\\';
        ends
    });
    end.map_or(text.len(), |(place, _)| place + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_definition_of_main_counts() {
        for text in ["int main(void){}", "int\nmain (int c, char **v)\r\n{", "main(c) int c; {"] {
            assert!(defines_main(text), "{text}");
        }
        let others = ["/* int main() { */", "// main() {", "int main(void);", "domain() {"];
        for text in others.into_iter().chain([r#"puts("\" main() {");"#, "/* main() {"]) {
            assert!(!defines_main(text), "{text}");
        }
    }

    #[test]
    fn includes_in_quotes_are_listed() {
        let text = "#include <a.h>\r\n # include\"b c.h\" /* x */\n// #include \"d.h\"\n";
        assert_eq!(includes(text), ["b c.h"]);
    }
}
