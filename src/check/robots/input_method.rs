//! How a program gets its input file, and the check that it asks for the name.

use super::boards::Boards;
use super::checks::Check;
use super::drawn::{assured, scenarios};
use super::scenario::{INPUT, Scenario};
use super::sizes::Scale;
use crate::check::checker::Checker;
use crate::check::delivery::{Delivery, can_supply, file_names};
use crate::check::finding::Verdict;
use crate::check::script::Script;
use crate::support::text::quoted;

/// A name for the input file that no program has of its own.
const UNUSUAL_NAME: &str = "scene.txt";

/// A way of getting the input file.
#[derive(Clone, Debug, PartialEq, Eq)]
enum InputMethod {
    /// The brief's: its name is typed.
    Typed,
    Fixed(String),
    Argument,
    /// It is typed, and its newline is kept.
    WithNewline,
}

impl InputMethod {
    /// The first way under which the program is seen to read the file, if there is one. It is found
    /// once.
    fn of<'t>(checker: &'t Checker) -> Option<&'t Self> {
        let find = || {
            let scenario = assured(scenarios(checker, "opening").simple(Scale::Large));
            let names = file_names(&checker.text).into_iter().filter(|name| can_supply(name));
            let usual =
                [Self::Typed, Self::Fixed(INPUT.to_owned()), Self::Argument, Self::WithNewline];
            usual
                .into_iter()
                .chain(names.map(Self::Fixed))
                .find(|way| way.is_read(checker, scenario))
        };
        checker.once(find).as_ref()
    }

    /// How the file is given to a program that has this way.
    fn delivery(&self) -> Delivery {
        let renamed =
            |name: String| Delivery { renames: vec![(INPUT, name)], ..Delivery::default() };
        match self {
            Self::Typed => Delivery::default(),
            Self::Fixed(name) => renamed(name.clone()),
            Self::Argument => Delivery { argument: Some(INPUT), ..Delivery::default() },
            Self::WithNewline => renamed(format!("{INPUT}\n")),
        }
    }

    /// Tells whether `scenario`, given in this way, leads to its output file or to a board.
    fn is_read(&self, checker: &Checker, scenario: Scenario) -> bool {
        let name = if *self == Self::Typed { UNUSUAL_NAME } else { INPUT };
        let script = scenario.script_with(name, scenario.lines().join("\n") + "\n");
        let mut run = checker.plain.delivered(self.delivery()).run(&script);
        let written = run.written();
        written.iter().any(|(name, _)| name.starts_with(&scenario.output()))
            || Boards::appear(&written, &run.last().out, scenario)
    }
}

/// How the program's input file has to be given.
pub(super) fn delivery(checker: &Checker) -> Delivery {
    InputMethod::of(checker).map(InputMethod::delivery).unwrap_or_default()
}

/// Skips the calling check unless there is a way to give the program an input file.
pub(super) fn takes_input(checker: &Checker) -> Verdict {
    if InputMethod::of(checker).is_some() { Ok(()) } else { checker.needs(Check::FileAsked) }
}

/// It waits for a name, and opens the file that has it.
pub(super) fn is_asked(checker: &Checker) -> Verdict {
    let start = checker.plain.run(&Script::default());
    let summary = match InputMethod::of(checker) {
        Some(InputMethod::Fixed(name)) if start.is_waiting() => {
            format!("It opens {}, whatever name is typed.", quoted(name))
        }
        Some(InputMethod::Fixed(name)) => {
            format!("It opens the fixed name {}, and asks for none.", quoted(name))
        }
        Some(InputMethod::Argument) => {
            "It takes the name as an argument, and asks for none.".to_owned()
        }
        Some(InputMethod::WithNewline) => {
            "It keeps the newline at the end of the name, so it finds no file.".to_owned()
        }
        Some(InputMethod::Typed) | None => {
            let elsewhere = file_names(&checker.text).into_iter().find(|name| !can_supply(name));
            let cause = elsewhere.map(|name| {
                format!("It has the fixed name {}, which lies outside its folder.", quoted(&name))
            });
            return start
                .goes_on("ask for the name of the input file")
                .map_err(|it| it.caused_by_any(cause));
        }
    };
    let reply_limits = "The other checks supply the file in that way.";
    start
        .script
        .shown(format!("{summary} {reply_limits}"))
        .section("It prints", start.last().both())
        .fail()
}
