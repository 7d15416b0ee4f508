//! Reading a makefile for the files and the macros that it names. It is never run: its recipes may
//! do anything, and one real `make clean` deletes a source file.

use std::collections::{BTreeSet, HashMap};

use crate::support::text::normalise;

/// How deeply variables may refer to each other.
const MAX_DEPTH: usize = 8;
/// The most bytes that a line may grow to, as variables can double it at each step.
const MAX_LINE: usize = 16 * 1024;
/// The most lines that are read.
const MAX_LINES: usize = 2000;
/// The words that open a conditional part.
const CONDITIONALS: [&str; 4] = ["ifdef", "ifndef", "ifeq", "ifneq"];
/// The brief's two macros, which choose a build and are never part of the plain one.
const SWITCHES: [&str; 2] = ["MONO", "DEBUG"];

/// The rules and variables of a makefile.
#[derive(Debug, Default)]
pub(super) struct Makefile {
    variables: HashMap<String, String>,
    /// Each rule's targets, and the text of its prerequisites and recipe.
    rules: Vec<(String, String)>,
}

impl Makefile {
    /// Reads a makefile, passing over whatever it doesn't understand, and its conditional parts.
    pub(super) fn parse(text: &str) -> Self {
        let mut makefile = Self::default();
        let mut depth = 0_usize;
        for line in normalise(text).replace("\\\n", " ").lines().take(MAX_LINES) {
            let line = line.split('#').next().unwrap_or_default();
            match line.split([' ', '\t', '(']).find(|word| !word.is_empty()) {
                Some(word) if CONDITIONALS.contains(&word) => depth += 1,
                Some("endif") => depth = depth.saturating_sub(1),
                Some(_) if depth == 0 => makefile.add(line),
                _ => {}
            }
        }
        makefile
    }

    /// Adds an assignment, a rule, or a line of the last rule's recipe.
    fn add(&mut self, line: &str) {
        let is_recipe = line.starts_with('\t') && !self.rules.is_empty();
        let assignment = line.split_once('=').and_then(|(left, value)| {
            let name = left.trim_end_matches([':', '+', '?']).trim();
            let is_name = name.chars().all(|c| c.is_alphanumeric() || c == '_');
            is_name.then_some((name, left.ends_with('+'), value))
        });
        match (assignment, line.split_once(':')) {
            (Some((name, appends, value)), _) if !is_recipe => {
                let variable = self.variables.entry(name.to_owned()).or_default();
                *variable = if appends { format!("{variable} {value}") } else { value.to_owned() };
            }
            (_, Some((targets, rest))) if !is_recipe => {
                self.rules.push((targets.into(), rest.into()))
            }
            _ => {
                if let Some((_, text)) = self.rules.last_mut() {
                    text.extend([" ", line]);
                }
            }
        }
    }

    /// For each rule in order, the `.c` and `.o` files that it and the rules under it name.
    pub(super) fn goals(&self) -> Vec<BTreeSet<String>> {
        let rules =
            self.rules.iter().map(|(targets, text)| (self.words(targets), self.words(text)));
        // Special targets list everything, and cleaning names whatever was ever built.
        let is_real = |target: &String| !target.starts_with(".PHONY") && !target.contains("clean");
        let rules: Vec<_> = rules.filter(|(targets, _)| targets.iter().all(is_real)).collect();
        let mut under: HashMap<&String, Vec<&String>> = HashMap::new();
        for (targets, words) in &rules {
            targets.iter().for_each(|target| under.entry(target).or_default().extend(words));
        }
        let named_by = |words: &[String]| {
            let (mut seen, mut left) = (BTreeSet::new(), Vec::from_iter(words));
            while let Some(word) = left.pop() {
                if seen.insert(word.clone()) {
                    left.extend(under.get(word).into_iter().flatten());
                }
            }
            seen.retain(|word| word.ends_with(".c") || word.ends_with(".o"));
            seen
        };
        rules.iter().map(|(_, words)| named_by(words)).collect()
    }

    /// The `-D` flags among the usual variables, but for the brief's two switches.
    pub(super) fn defines(&self) -> Vec<String> {
        let words = self.words("$(CFLAGS) $(CPPFLAGS) $(FLAGS)").join(" ").replace("-D ", "-D");
        let is_plain = |word: &&str| word.len() > "-D".len() && !word.contains(['"', '\'', '\\']);
        let is_switch = |word: &&str| SWITCHES.iter().any(|name| word.contains(name));
        let defines = words.split(' ').filter(|word| word.starts_with("-D"));
        defines.filter(is_plain).filter(|word| !is_switch(word)).map(String::from).collect()
    }

    /// The value of the reference that `text` starts with, after its `$(`, and the rest of `text`.
    fn reference<'t>(&self, text: &'t str) -> (String, &'t str) {
        let (name, rest) = text.split_at(text.find([')', ':', ' ']).unwrap_or(text.len()));
        let value = self.variables.get(name).map_or("", String::as_str).trim();
        let value = value.replace('{', "(").replace('}', ")");
        // `$(NAMES:=.o)` makes files of bare names. Any other substitution leaves the stems alone.
        match rest.strip_prefix(":=").and_then(|rest| rest.split_once(')')) {
            Some((suffix, rest)) => {
                (value.split_whitespace().map(|word| format!("{word}{suffix} ")).collect(), rest)
            }
            None => (value, rest.strip_prefix(')').unwrap_or(rest)),
        }
    }

    /// Splits `text` into words, with its variables filled in. A function gives its arguments, which
    /// is enough to see the files in `$(patsubst %.c,%.o,$(SOURCES))`.
    fn words(&self, text: &str) -> Vec<String> {
        let mut text = text.replace('{', "(").replace('}', ")");
        for _ in 0..MAX_DEPTH {
            let mut parts = text.split("$(");
            let mut filled = parts.next().unwrap_or_default().to_owned();
            for part in parts.take_while(|_| text.len() < MAX_LINE) {
                let (value, rest) = self.reference(part);
                filled.extend([if filled.len() < MAX_LINE { &value } else { "" }, rest]);
            }
            text = filled;
        }
        let words = text.split(|c: char| c.is_whitespace() || "(),;:".contains(c));
        words.filter(|word| !word.is_empty()).map(String::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The files of each goal, as one line.
    fn goals(text: &str) -> Vec<String> {
        Makefile::parse(text)
            .goals()
            .into_iter()
            .map(|files| Vec::from_iter(files).join(" "))
            .collect()
    }

    #[test]
    fn a_goal_has_the_files_of_the_rules_under_it() {
        let text = "OBJ = a.o \\\r\n\tb.o # c.o\r\nall: game\r\ngame : ${OBJ}\r\n\tcc $(OBJ)\r\n\
                    a.o: src/x.c a.h\r\nclean:\r\n\trm old.c\r\n";
        assert_eq!(goals(text), ["a.o b.o src/x.c", "a.o b.o src/x.c", "src/x.c"]);
    }

    #[test]
    fn substitutions_and_wildcards_show_their_files() {
        assert_eq!(goals("P = a b\nO = ${P:=.o}\ng: $(O)"), ["a.o b.o"]);
        assert!(goals("D = src\nS = $(wildcard $(D)/*.c)\ng: $(S:.c=.o)")[0].contains("src/*.c"));
        assert!(goals("S = a.c\nS += b.c\ng: $(patsubst %.c,%.o,$(S))")[0].ends_with("a.c b.c"));
    }

    #[test]
    fn the_briefs_switches_and_conditional_macros_are_left_out() {
        let text = "CFLAGS = -D _GNU_SOURCE -DDEBUG -DN=3\nifdef T\nCFLAGS += -DTEST\nendif\n";
        assert_eq!(Makefile::parse(text).defines(), ["-D_GNU_SOURCE", "-DN=3"]);
    }

    #[test]
    fn a_variable_that_multiplies_itself_stays_small() {
        let text = format!("A = x.c {}\ng: $(A)\n", "$(A) ".repeat(500));
        assert_eq!(goals(&text), ["x.c"]);
    }
}
