//! How a program comes by its input file, and the check that it asks for the name.

use super::boards::Boards;
use super::checks::Check;
use super::scene::{INPUT, Scene};
use super::scenes;
use crate::check::delivery::{Delivery, can_supply, file_names};
use crate::check::finding::Verdict;
use crate::check::script::Script;
use crate::check::trial::Trial;
use crate::support::text::quoted;

/// A name for the input file that no program has of its own.
const UNUSUAL_NAME: &str = "scene.txt";

/// A way of coming by the input file.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Opening {
    /// The brief's: its name is typed.
    Typed,
    Fixed(String),
    Argument,
    /// It is typed, and its newline is kept.
    WithNewline,
}

impl Opening {
    /// The first way under which the program is seen to read the file, if there is one. It is found once.
    fn of<'t>(trial: &'t Trial) -> Option<&'t Self> {
        let find = || {
            let scene = scenes::simple(&mut trial.draw("opening"), false);
            let names = file_names(&trial.text).into_iter().filter(|name| can_supply(name));
            let usual =
                [Self::Typed, Self::Fixed(INPUT.to_owned()), Self::Argument, Self::WithNewline];
            usual.into_iter().chain(names.map(Self::Fixed)).find(|way| way.is_read(trial, scene))
        };
        trial.once(find).as_ref()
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

    /// Tells whether `scene`, given in this way, leads to its output file or to a board.
    fn is_read(&self, trial: &Trial, scene: Scene) -> bool {
        let name = if *self == Self::Typed { UNUSUAL_NAME } else { INPUT };
        let script = scene.script_with(name, scene.lines().join("\n") + "\n");
        let mut run = trial.plain.delivered(self.delivery()).run(&script);
        let written = run.written();
        written.iter().any(|(name, _)| name.starts_with(&scene.output()))
            || Boards::appear(&written, &run.last().out, scene)
    }
}

/// How the program's input file has to be given.
pub(super) fn delivery(trial: &Trial) -> Delivery {
    Opening::of(trial).map(Opening::delivery).unwrap_or_default()
}

/// Skips the calling check unless there is a way to give the program an input file.
pub(super) fn takes_input(trial: &Trial) -> Verdict {
    if Opening::of(trial).is_some() { Ok(()) } else { trial.needs(Check::FileAsked) }
}

/// It waits for a name, and opens the file that has it.
pub(super) fn is_asked(trial: &Trial) -> Verdict {
    let start = trial.plain.run(&Script::default());
    let summary = match Opening::of(trial) {
        Some(Opening::Fixed(name)) if start.is_waiting() => {
            format!("It opens {}, whatever name is typed.", quoted(name))
        }
        Some(Opening::Fixed(name)) => {
            format!("It opens the fixed name {}, and asks for none.", quoted(name))
        }
        Some(Opening::Argument) => {
            "It takes the name as an argument, and asks for none.".to_owned()
        }
        Some(Opening::WithNewline) => {
            "It keeps the newline at the end of the name, so it finds no file.".to_owned()
        }
        Some(Opening::Typed) | None => {
            let elsewhere = file_names(&trial.text).into_iter().find(|name| !can_supply(name));
            let cause = elsewhere.map(|name| {
                format!("It has the fixed name {}, which lies outside its folder.", quoted(&name))
            });
            return start
                .goes_on("ask for the name of the input file")
                .map_err(|it| it.caused_by_any(cause));
        }
    };
    let allowance = "The other checks supply the file in that way.";
    start
        .script
        .shown(format!("{summary} {allowance}"))
        .exhibit("It prints", start.last().both())
        .fail()
}
