//! Explaining what the compiler said.

use super::{Builder, Compiled};
use crate::check::finding::Finding;
use crate::support::text::{counted, shortened};

/// How many lines of the compiler's are shown.
const MAX_LINES: usize = 16;
/// How many columns of its first error are in the summary.
const SUMMARY_WIDTH: usize = 160;
/// What marks a line as an error, of the compiler's or the linker's.
const ERRORS: [&str; 5] = [
    "error:",
    "multiple definition",
    "undefined reference",
    "duplicate symbol",
    "Undefined symbols",
];
/// What the linkers of GNU, LLVM and Apple say of a function that no file defines.
const UNDEFINED: [&str; 3] = ["undefined reference", "undefined symbol", "Undefined symbols"];
/// What they say before the name of something that two files define. Apple's adds the underscore.
const DUPLICATE: [&str; 4] =
    ["multiple definition of `", "duplicate symbol: ", "duplicate symbol '_", "duplicate symbol _"];
/// What clang only warns of in C89, where gcc refuses the program.
const C99_FEATURES: [&str; 3] = [
    "// comments are not allowed",
    "variable declarations in for loop initializers",
    "variable declaration in for loop",
];
/// Words in an error, and what usually lies behind them.
const CAUSES: [(&[&str], &str); 8] = [
    (
        &["multiple definition", "duplicate symbol"],
        "A header defines a variable, so each file that includes it has its own. Declare it extern there, and define it in one C file.",
    ),
    (&["C++ style comments", C99_FEATURES[0]], "C89 has no // comments: write /* … */."),
    (
        &["initial declarations", C99_FEATURES[1], C99_FEATURES[2]],
        "In C89 a for loop can't declare its variable: declare it at the top of the block.",
    ),
    (
        &["at end of input", "expected '}'"],
        "The file ends too soon: a closing brace is missing, or the file is cut short.",
    ),
    (&["undefined reference to `main'"], "The program has no main."),
    (
        &UNDEFINED,
        "A function is called that no file defines. Look at its spelling, and at whether its file was handed in.",
    ),
    (&["No such file", "file not found"], "A file that the program includes wasn't handed in."),
    (&["Permission denied"], "The program includes a file from outside the submission."),
];

impl Compiled {
    /// The line of the first error.
    pub(in crate::check) fn first_error(&self) -> &str {
        self.lines_from_error().first().map_or("the compiler gives no reason", |line| line.trim())
    }

    /// Starts a finding on the first errors, whose summary opens with `lead`.
    pub(in crate::check) fn errors(&self, lead: &str) -> Finding {
        let (shown, error) = (self.lines_from_error(), self.first_error());
        let known = CAUSES.iter().find(|(signs, _)| signs.iter().any(|sign| error.contains(sign)));
        Finding::new(format!("{lead}: {}", shortened(error, SUMMARY_WIDTH)))
            .section("The compiler says", shown[..shown.len().min(MAX_LINES)].join("\n"))
            .at(Some(error))
            .cause_if(known.map(|(_, cause)| cause))
    }

    /// Makes an error of each warning on something that C89 lacks, as it is with gcc.
    pub(super) fn held_to_c89(self) -> Self {
        let is_c99 = |text: &str| C99_FEATURES.iter().any(|feature| text.contains(feature));
        let judged = |line: &str| {
            if is_c99(line) { line.replace("warning:", "error:") } else { line.to_owned() }
        };
        let said = self.said.lines().map(judged).collect::<Vec<_>>().join("\n");
        Self { succeeded: self.succeeded && !is_c99(&said), said, ..self }
    }

    /// Tells whether the linker misses a function.
    pub(super) fn lacks_function(&self) -> bool {
        UNDEFINED.iter().any(|words| self.said.contains(words))
    }

    /// Tells whether it misses the function `name`.
    pub(super) fn lacks(&self, name: &str) -> bool {
        let forms = [
            format!("reference to `{name}'"),
            format!("symbol: {name}\n"),
            format!("\"_{name}\", referenced"),
        ];
        forms.iter().any(|form| self.said.contains(form))
    }

    /// The names that the linker finds defined twice.
    pub(super) fn duplicates(&self) -> Vec<&str> {
        let after = DUPLICATE.iter().flat_map(|words| self.said.split(words).skip(1));
        after
            .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next())
            .collect()
    }

    /// What it said from the first error on.
    fn lines_from_error(&self) -> Vec<&str> {
        let mut lines = self.lines();
        let first = lines.iter().position(|line| ERRORS.iter().any(|word| line.contains(word)));
        lines.split_off(first.unwrap_or(0))
    }

    /// What it said, with files named as the student names them.
    fn lines(&self) -> Vec<&str> {
        self.said.lines().map(|line| line.trim_start_matches("./")).collect()
    }
}

impl Builder<'_> {
    /// Explains why the course's way fails.
    pub(in crate::check) fn errors(&self) -> Finding {
        let mut finding = self.course.errors("It doesn't build the course's way");
        if !self.repairs.is_empty() {
            finding.cause = None;
            finding = finding.cause(self.repairs[..self.repairs.len().min(3)].join(" "));
        }
        let units: Vec<_> = self.units.iter().map(|unit| unit.to_string_lossy()).collect();
        finding.section(
            "Built as",
            format!("cc {} {} -lm", self.standard.flags().join(" "), units.join(" ")),
        )
    }

    /// Lists the warnings that the course's way gives, if there are any.
    pub(in crate::check) fn warnings(&self) -> Option<Finding> {
        let lines = self.course.lines();
        let warnings: Vec<&str> =
            lines.into_iter().filter(|line| line.contains("warning:")).collect();
        let summary =
            format!("The compiler gives {}.", counted(warnings.len(), "warning", "warnings"));
        let shown = warnings[..warnings.len().min(MAX_LINES)].join("\n");
        let first = *warnings.first()?;
        Some(Finding::new(summary).section("With -Wall it says", shown).at(Some(first)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_linkers_words_are_understood() {
        for said in [
            "b.o: multiple definition of `count'; a.o: first defined here\nundefined reference to `getch'\n",
            "ld.lld: error: duplicate symbol: count\nld.lld: error: undefined symbol: getch\n",
            "duplicate symbol '_count' in:\nUndefined symbols for architecture arm64:\n  \"_getch\", referenced from:\n",
        ] {
            let compiled = Compiled { said: said.to_owned(), ..Compiled::default() };
            assert_eq!(compiled.duplicates(), ["count"]);
            assert!(
                compiled.lacks_function() && compiled.lacks("getch") && !compiled.lacks("get"),
                "{said}"
            );
        }
    }
}
