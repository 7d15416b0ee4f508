//! Explaining what the compiler said.

use super::{Builder, Compiled};
use crate::check::finding::Finding;
use crate::support::text::{counted, shortened};

/// How many lines of the compiler's are shown.
const MAX_LINES: usize = 16;
/// How many columns of its first error are in the summary.
const SUMMARY_WIDTH: usize = 160;
/// What marks a line as an error, of the compiler's or the linker's.
const ERRORS: [&str; 4] =
    ["error:", "multiple definition", "undefined reference", "duplicate symbol"];
/// Words in an error, and what usually lies behind them.
const CAUSES: [(&str, &str); 8] = [
    (
        "multiple definition",
        "A header defines a variable, so each file that includes it has its own. Declare it extern there, and define it in one C file.",
    ),
    ("C++ style comments", "C89 has no // comments: write /* … */."),
    (
        "initial declarations",
        "In C89 a for loop can't declare its variable: declare it at the top of the block.",
    ),
    (
        "at end of input",
        "The file ends too soon: a closing brace is missing, or the file is cut short.",
    ),
    ("undefined reference to `main'", "The program has no main."),
    (
        "undefined reference",
        "A function is called that no file defines. Look at its spelling, and at whether its file was handed in.",
    ),
    ("No such file", "A file that the program includes wasn't handed in."),
    ("Permission denied", "The program includes a file from outside the submission."),
];

impl Compiled {
    /// Starts a finding on the first errors, whose summary opens with `lead`.
    pub(in crate::check) fn errors(&self, lead: &str) -> Finding {
        let lines = self.lines();
        let first = lines.iter().position(|line| ERRORS.iter().any(|word| line.contains(word)));
        let shown = &lines[first.unwrap_or(0)..];
        let error = shown.first().map_or("the compiler gives no reason", |line| line.trim());
        let cause = CAUSES.iter().find(|(words, _)| error.contains(words)).map(|(_, cause)| cause);
        Finding::new(format!("{lead}: {}", shortened(error, SUMMARY_WIDTH)))
            .exhibit("The compiler says", shown[..shown.len().min(MAX_LINES)].join("\n"))
            .cause_if(cause)
    }

    /// Tells whether the linker misses a function.
    pub(super) fn lacks_function(&self) -> bool {
        self.said.contains("undefined reference") || self.said.contains("Undefined symbols")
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
        if !self.mended.is_empty() {
            finding.cause = None;
            finding = finding.cause(self.mended[..self.mended.len().min(3)].join(" "));
        }
        let units: Vec<_> = self.units.iter().map(|unit| unit.to_string_lossy()).collect();
        finding.exhibit(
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
        (!warnings.is_empty()).then(|| Finding::new(summary).exhibit("With -Wall it says", shown))
    }
}
