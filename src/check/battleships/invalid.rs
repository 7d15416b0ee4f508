//! The invalid files that a program is given, each with one flaw.

use super::checks::Check;
use super::dialect::{self, first_layout};
use super::layout::{FILES, Layout, SIDE, ShipSpec, script, sized};
use super::placing;
use crate::battleships::{Cell, Direction};
use crate::check::checker::Checker;
use crate::check::finding::Shortfall;
use crate::check::script::Script;

/// What is wrong with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Missing,
    Size,
    Location,
    Direction,
    Length,
    Fit,
    Name,
    Missile,
    /// Something that the brief doesn't forbid, and Parlour does.
    Inferred,
}

/// An invalid pair of files.
#[derive(Debug)]
pub(super) struct Case {
    pub(super) flaw: Flaw,
    /// The fault, as the start of a sentence.
    pub(super) subject: String,
    pub(super) files: Script,
    /// The same without the fault. Unless the program takes these, its refusal shows nothing.
    pub(super) control: Script,
}

/// Makes the invalid files. Each bad line stands between two good ones.
struct CaseBuilder<'t, 'a> {
    checker: &'t Checker<'a>,
    end: &'static str,
}

impl CaseBuilder<'_, '_> {
    /// Valid files for a board of this size, with a short ship near each of two corners.
    fn valid(&self, width: usize, height: usize) -> [Vec<String>; 2] {
        let ships = [1, 4].map(|place| dialect::any_ship(self.checker, Cell::at(place, place), 2));
        Layout { size: sized(width, height), ships: ships.into(), ..first_layout(self.checker) }
            .lines()
    }

    /// A board of this size with a bad ship.
    fn ship(&self, flaw: Flaw, (width, height): (usize, usize), line: &str) -> Case {
        let with = |line: String| {
            let mut lines = self.valid(width, height);
            lines[0].insert(2, line);
            script(&lines, self.end)
        };
        let control = with(dialect::any_ship(self.checker, Cell::at(2, 3), 2).line());
        let subject = format!("The ship \"{line}\" on a board of {width}x{height}");
        Case { flaw, subject, files: with(line.to_owned()), control }
    }

    /// Valid files but for one `change`.
    fn changed(
        &self,
        flaw: Flaw,
        subject: String,
        change: impl FnOnce(&mut [Vec<String>; 2]),
    ) -> Case {
        let mut lines = self.valid(SIDE, SIDE);
        let control = script(&lines, self.end);
        change(&mut lines);
        Case { flaw, subject, files: script(&lines, self.end), control }
    }

    /// The cases of bad ships.
    fn ships(&self) -> Vec<Case> {
        let (square, wide, tall) = ((SIDE - 1, SIDE - 1), (SIDE, 6), (6, SIDE));
        let mut ships = vec![
            (Flaw::Direction, square, "C4 Q 2 Otter"),
            (Flaw::Direction, square, "C4 NE 2 Otter"),
            (Flaw::Name, square, "C4 N 2"),
        ];
        ships.extend(
            [
                "I3 E 1 Otter",
                "C9 S 1 Otter",
                "C0 N 1 Otter",
                "I3 E 2 Otter",
                "C9 S 2 Otter",
                "I3 N 2 Otter",
            ]
            .map(|line| (Flaw::Location, square, line)),
        );
        ships.extend(["C4 N 0 Otter", "C4 N -2 Otter"].map(|line| (Flaw::Length, square, line)));
        let mut sizes = vec![square];
        if self.checker.holds(Check::BoardSize) && self.checker.holds(Check::ShipLocation) {
            ships.extend([
                (Flaw::Location, wide, "C7 S 1 Otter"),
                (Flaw::Location, tall, "G3 E 1 Otter"),
            ]);
            sizes.extend([wide, tall]);
        }
        let mut cases: Vec<Case> =
            ships.into_iter().map(|(flaw, size, line)| self.ship(flaw, size, line)).collect();
        for (size, bodies) in sizes
            .into_iter()
            .flat_map(|size| placing::bodies(self.checker).map(|bodies| (size, bodies)))
        {
            let heads = [(0, size.1 - 2), (1, 3), (3, 1), (size.0 - 2, 0)]
                .map(|(column, row)| Cell::at(column, row));
            let hulls = Direction::ALL
                .into_iter()
                .zip(heads)
                .filter_map(|(facing, head)| bodies.ship_spec(head, facing, 3, "Otter".to_owned()));
            cases.extend(
                hulls
                    .filter(ShipSpec::has_true_length)
                    .map(|ship_spec| self.ship(Flaw::Fit, size, &ship_spec.line())),
            );
        }
        cases
    }

    /// Every case.
    fn cases(&self) -> Vec<Case> {
        let absent = |place: usize| {
            let mut case =
                self.changed(Flaw::Missing, format!("A missing {}", FILES[place]), |_| ());
            case.files.files.remove(place);
            case
        };
        let size = |line: &str| {
            self.changed(Flaw::Size, format!("The size \"{line}\""), |lines| {
                line.clone_into(&mut lines[0][0])
            })
        };
        let missile = |line: &str| {
            self.changed(Flaw::Missile, format!("The missile \"{line}\""), |lines| {
                lines[1].insert(2, line.to_owned())
            })
        };
        let mut cases = vec![absent(0), absent(1)];
        cases.extend(["13,9", "9,13", "0,9", "9,0", "-9,9", "nine,9"].map(size));
        cases.extend(self.ships());
        cases.push(self.changed(Flaw::Name, "A last ship without a name".to_owned(), |lines| {
            lines[0].push("C4 N 2".to_owned())
        }));
        cases.extend(["torpedo", "singles", "sing", "x-line", "single splash"].map(missile));
        cases.push(self.changed(
            Flaw::Missile,
            "A last missile that is unknown".to_owned(),
            |lines| lines[1].push("rocket".to_owned()),
        ));
        cases.extend([
            self.changed(Flaw::Inferred, "A ship on top of another".to_owned(), |lines| {
                lines[0].push(lines[0][2].clone() + "b")
            }),
            self.changed(Flaw::Inferred, "A board without ships".to_owned(), |lines| {
                lines[0].truncate(1)
            }),
            self.changed(Flaw::Inferred, "An empty missile file".to_owned(), |lines| {
                lines[1].clear()
            }),
        ]);
        cases
    }
}

/// Every invalid pair of files.
pub(super) fn cases(checker: &Checker) -> Result<Vec<Case>, Shortfall> {
    Ok(CaseBuilder { checker, end: dialect::started(checker)?.dialect.file_end }.cases())
}
