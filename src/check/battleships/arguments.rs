//! How a program gets its two files, and the checks on its arguments.

use super::checks::Check;
use super::dialect::{self, first_layout};
use super::grid::UNSHOT;
use super::layout::{FILES, Layout, SENTINEL, SIDE, ShipSpec, script};
use super::player::PLAY;
use crate::battleships::Direction;
use crate::check::checker::Checker;
use crate::check::delivery::{Delivery, can_supply, file_names};
use crate::check::finding::{Finding, Verdict, worst};
use crate::check::script::Script;
use crate::support::text::quoted;

/// Names for the two files that no program has of its own.
const UNUSUAL_NAMES: [&str; 2] = ["fleet.txt", "arsenal.txt"];
/// How many of the names in a program's source are tried, each with each.
const MAX_NAMES: usize = 4;

/// The names under which a program looks for the board and the missiles, whatever its arguments.
#[derive(Debug)]
struct OwnNames([String; 2]);

impl OwnNames {
    /// Those names, if the program has any. They are found once.
    fn of<'t>(checker: &'t Checker) -> Option<&'t Self> {
        let find = || {
            let layout = Layout::plain(ShipSpec::new(
                SENTINEL,
                Direction::North,
                2,
                &mut checker.rng("arguments"),
            ));
            let usual = script(&layout.lines(), "\n");
            let unusual =
                Script { arguments: UNUSUAL_NAMES.map(String::from).into(), ..usual.clone() };
            if Self(UNUSUAL_NAMES.map(String::from)).lead_to_a_game(checker, &unusual) {
                return None;
            }
            let own: Vec<String> = file_names(&checker.text)
                .into_iter()
                .filter(|it| can_supply(it))
                .take(MAX_NAMES)
                .collect();
            let pairs = own.iter().flat_map(|board| {
                own.iter().filter(move |it| *it != board).map(move |it| [board.clone(), it.clone()])
            });
            let likely = [FILES, [FILES[1], FILES[0]]].map(|names| names.map(String::from));
            likely
                .into_iter()
                .chain(pairs)
                .map(Self)
                .find(|names| names.lead_to_a_game(checker, &usual))
        };
        checker.once(find).as_ref()
    }

    /// Gives the files these names.
    fn delivery(&self) -> Delivery {
        Delivery { renames: FILES.into_iter().zip(self.0.clone()).collect(), ..Delivery::default() }
    }

    /// Tells whether option 1 shows a board when the files of `script` have these names. A title may
    /// take the first answer.
    fn lead_to_a_game(&self, checker: &Checker, script: &Script) -> bool {
        let mut run = checker.plain.delivered(self.delivery()).run(script);
        [PLAY, "", PLAY].into_iter().any(|line| {
            run.enter(line);
            !run.replies.is_empty() && run.last().out.matches(UNSHOT).count() >= SIDE * SIDE
        })
    }
}

/// How the program's files have to be given.
pub(super) fn delivery(checker: &Checker) -> Delivery {
    OwnNames::of(checker).map(OwnNames::delivery).unwrap_or_default()
}

/// It starts on the valid files that its arguments name.
pub(super) fn are_read(checker: &Checker) -> Verdict {
    dialect::opening(checker)?;
    let summary = match OwnNames::of(checker) {
        None => return Ok(()),
        Some(OwnNames([board, _])) if board == FILES[1] => {
            "It takes the missile file first, and the board file second.".to_owned()
        }
        Some(OwnNames([board, missiles])) => format!(
            "It opens {} and {}, whatever its arguments are.",
            quoted(board),
            quoted(missiles)
        ),
    };
    Finding::new(format!("{summary} The other checks supply the files in that way.")).fail()
}

/// No argument, and only one. The brief doesn't say what they get, but a crash is never right.
pub(super) fn are_needed(checker: &Checker) -> Verdict {
    checker.needs(Check::FilesValid)?;
    let valid = script(&first_layout(checker).lines(), "\n");
    worst((0..FILES.len()).map(|count| {
        let run = checker.program().run(&Script {
            arguments: valid.arguments[..count].to_vec(),
            files: valid.files[..count].to_vec(),
            ..Script::default()
        });
        let finding = run.start_finding(format!(
            "With {count} of its two arguments, it doesn't exit with a message."
        ));
        match run.state() {
            state if state.is_abnormal() => Finding {
                summary: format!("With {count} of its two arguments, it {state}."),
                ..finding
            }
            .cause("argc isn't tested before argv is used.")
            .fail(),
            state if state.has_exited() && !run.last().both().trim().is_empty() => Ok(()),
            _ => finding.note(),
        }
    }))
}
