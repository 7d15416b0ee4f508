//! Using the techniques: all at once to grade a puzzle, or one at a time to explain it.

use std::cmp::Reverse;

use super::step::Step;
use super::survey::Givens;
use super::what_if::{Reach, Refutation};
use super::wording;
use crate::battleships::solitaire::error::SolveError;
use crate::battleships::solitaire::grid::Grid;
use crate::battleships::solitaire::marks::Marks;
use crate::battleships::solitaire::puzzle::{Clues, Puzzle};
use crate::battleships::solitaire::sign::Sign;
use crate::battleships::solitaire::tiles::Tiles;
use crate::{Level, Progress};

/// The solver that reasons as a person does, for one puzzle.
pub(in crate::battleships::solitaire) struct Reasoner<'a>(Givens<'a>);

impl<'a> Reasoner<'a> {
    /// Starts on `clues`.
    pub(in crate::battleships::solitaire) fn new(clues: &'a Clues) -> Self {
        Self(Givens::new(clues))
    }

    /// Tells whether the techniques of `level` fill the whole grid, and rightly.
    pub(in crate::battleships::solitaire) fn solves(&self, level: Level) -> bool {
        let marks = self.closure(self.0.clues.shown(), level);
        let survey = self.0.survey(marks);
        survey.open.is_empty() && !marks.ship.meets(marks.water) && survey.conflict().is_none()
    }

    /// Adds to `marks` all that the techniques of `level` find.
    pub(in crate::battleships::solitaire) fn closure(&self, marks: Marks, level: Level) -> Marks {
        let (mut marks, mut before) = (self.plain_closure(marks, level), None);
        while level == Level::Hard && before.replace(marks) != Some(marks) {
            for supposed in self.0.suppositions(marks) {
                let is_open = !supposed.tiles().meets(marks.tiles());
                if is_open && self.0.rounds_to_conflict(marks | supposed, Reach::SHORT).is_some() {
                    marks = self.plain_closure(marks | supposed.opposite(), level);
                }
            }
        }
        marks
    }

    /// Adds to `marks` all that the rules up to `level` find without supposing anything.
    fn plain_closure(&self, mut marks: Marks, level: Level) -> Marks {
        loop {
            let survey = self.0.survey(marks);
            let levels = [Level::Easy, Level::Medium].into_iter().filter(|&it| it <= level);
            match levels.map(|it| survey.conclusions(it)).find(|new| !new.tiles().is_empty()) {
                Some(new) => marks = marks | new,
                None => return marks,
            }
        }
    }

    /// How many tiles are marked once all that plainly follows from `marks` is.
    fn gain(&self, marks: Marks) -> usize {
        self.plain_closure(marks, Level::Medium).tiles().len()
    }

    /// The simplest step from `marks`, which are right, unless reasoning finds none.
    fn step(&self, marks: Marks) -> Option<Step> {
        let survey = self.0.survey(marks);
        let mut rules = [Level::Easy, Level::Medium].into_iter().flat_map(|it| survey.rules(it));
        let refuted = |reach, is_long| {
            let rank = |it: &Refutation| {
                (it.chain.len(), Reverse(self.gain(marks | it.supposed.opposite())))
            };
            let best = self.0.refutations(marks, reach).min_by_key(rank)?;
            Some(wording::refutation(&self.0, marks, &best, is_long))
        };
        (rules.find(|&rule| !survey.conclusion(rule).tiles().is_empty()))
            .map(|rule| wording::step(&survey, rule))
            .or_else(|| refuted(Reach::SHORT, false))
            .or_else(|| refuted(Reach::LONG, true))
    }

    /// The step that takes a ship tile from the one `solution`, for want of any argument. It is the
    /// one from which most follows.
    fn revealing(&self, marks: Marks, solution: Grid) -> Option<Step> {
        let open = marks.open(solution.size);
        let gain = |&tile: &_| self.gain(marks | Marks::ship(Tiles::from(tile)));
        (open & solution.ships).iter().max_by_key(gain).map(wording::revelation)
    }
}

impl Puzzle {
    /// The level of the hardest technique that solving it takes. There is none if it is harder than
    /// [`Level::Hard`], or hasn't exactly one solution.
    pub fn level(&self) -> Option<Level> {
        let reasoner = Reasoner::new(self.clues());
        Level::ALL.into_iter().find(|&level| reasoner.solves(level))
    }

    /// The steps that solve it, each the simplest that there is by then. With several solutions, they
    /// stop where reasoning does.
    pub fn explain(&self, progress: &Progress) -> Result<Vec<Step>, SolveError> {
        let solutions = self.settle(progress)?;
        let solution = (solutions.count() == 1).then_some(solutions.grid());
        let (mut marks, mut steps) = (self.clues().shown(), Vec::new());
        while let Some(step) = self.next_step(marks, solution) {
            progress.check()?;
            marks = marks | step.marks();
            steps.push(step);
        }
        Ok(steps)
    }

    /// The simplest step from `marks`, which are right, unless the grid is full or there is no solution.
    pub(crate) fn hint(&self, marks: Marks, progress: &Progress) -> Option<Step> {
        self.next_step(marks, None)
            .or_else(|| self.next_step(marks, Some(self.settle(progress).ok()?.grid())))
    }

    /// The simplest step from `marks`, which are right, unless the grid is full. Where reasoning finds
    /// none, it draws on any `solution`.
    fn next_step(&self, marks: Marks, solution: Option<Grid>) -> Option<Step> {
        let reasoner = Reasoner::new(self.clues());
        reasoner.step(marks).or_else(|| reasoner.revealing(marks, solution?))
    }
}

/// Gives `clues` with a sign on each further tile that the easy and the medium rules settle.
pub(in crate::battleships::solitaire) fn with_plain_marks(clues: &Clues) -> Clues {
    let (shown, mut fuller) = (clues.shown(), clues.clone());
    let marks = Reasoner::new(clues).closure(shown, Level::Medium);
    for tile in (marks.tiles() - shown.tiles()).iter() {
        fuller.set_sign(tile, if marks.ship.contains(tile) { Sign::Part } else { Sign::Water });
    }
    fuller
}

/// Says what the easy and the medium rules run into, if they find that `clues` have no solution.
pub(in crate::battleships::solitaire) fn cause_of_failure(clues: &Clues) -> Option<String> {
    let (givens, shown) = (Givens::new(clues), clues.shown());
    let chain = givens.chain(shown, Reach::LONG);
    let survey = givens.survey(givens.after(shown, &chain));
    Some(wording::failure(&survey, survey.conflict()?, chain.is_empty()))
}
