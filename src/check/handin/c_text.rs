//! The two things that are read from C source without a compiler: its `main`, and its includes.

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

/// Gives `text` with a space for each comment, and for each literal too if `drops_literals`.
fn without_comments(text: &str, drops_literals: bool) -> String {
    let mut code = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (length, is_kept) = if let Some(comment) = rest.strip_prefix("/*") {
            (comment.find("*/").map_or(rest.len(), |end| end + "/**/".len()), false)
        } else if rest.starts_with("//") {
            (rest.find('\n').unwrap_or(rest.len()), false)
        } else if first == '"' || first == '\'' {
            (literal_length(rest, first), !drops_literals)
        } else {
            (first.len_utf8(), true)
        };
        code.push_str(if is_kept { &rest[..length] } else { " " });
        rest = &rest[length..];
    }
    code
}

/// The length of the literal that starts `text`. One that isn't closed ends with its line.
fn literal_length(text: &str, quote: char) -> usize {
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
