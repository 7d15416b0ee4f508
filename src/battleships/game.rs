//! A game of Battleships: a hidden board, and the missiles fired at it. The one place where a
//! missile is fired.

use std::collections::LinkedList;

use super::error::Fault;
use super::{Board, Cell, CellSet, Error, History, Missile, Missiles, Report, Rules, Ship};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There are ships afloat and missiles left.
    Playing,
    /// Every ship is sunk, if only by the last missile.
    Won,
    /// The missiles ran out first.
    Lost,
}

/// Why a missile wasn't fired. None is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FireError {
    #[error("the target is off the board")]
    OffBoard,
    #[error("the game is over")]
    GameOver,
    #[error("a salvo needs at least one target")]
    EmptySalvo,
    #[error("a salvo can't have the same target twice")]
    RepeatedTarget,
    /// A salvo has more targets than there are singles next in line.
    #[error("the salvo has more targets than there are singles to fire")]
    TooFewSingles,
}

/// A hidden board and the missiles to fire at it.
///
/// ```
/// use parlour::battleships::{Board, Cell, Game, Missile, Status};
///
/// let board: Board = "3,1\nA1 W 2 Otter".parse()?;
/// let mut game = Game::endless(board, Missile::SINGLE.into());
/// for target in game.board().size().cells().iter().take(2) {
///     game.fire(target)?;
/// }
/// assert_eq!(game.just_sunk().map(|ship| ship.name()).collect::<Vec<_>>(), ["Otter"]);
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    missiles: LinkedList<Missile>,
    is_endless: bool,
    shots: Vec<(Missile, Cell)>,
    history: History,
    shot_before_last: CellSet,
}

impl Game {
    /// Starts the brief's game, in which each missile is fired once.
    pub fn new(board: Board, missiles: Missiles) -> Self {
        Self {
            history: History::new(board.size(), board.fleet()),
            board,
            missiles: missiles.0,
            is_endless: false,
            shots: Vec::new(),
            shot_before_last: CellSet::EMPTY,
        }
    }

    /// Starts a game in which the missiles come round again until the fleet is sunk.
    pub fn endless(board: Board, missiles: Missiles) -> Self {
        Self { is_endless: true, ..Self::new(board, missiles) }
    }

    /// Puts a game that hasn't begun under `rules`, unless its board breaks them.
    ///
    /// ```
    /// use parlour::battleships::{Board, Cell, Game, Missile, Rules};
    ///
    /// let board: Board = "2,3\nA1 W 2 Otter\nA3 W 2 Heron".parse()?;
    /// let target = Cell::parse("B3", board.size())?;
    /// let rules = Rules::USUAL.with_named_hits(true);
    /// let mut game = Game::endless(board, Missile::SINGLE.into()).under(rules)?;
    /// assert_eq!(game.fire(target)?.names(), [(target, "2b".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn under(self, rules: Rules) -> Result<Self, Error> {
        if !self.shots.is_empty() {
            return Err(Fault::UnderWay.into());
        }
        self.board.check(rules)?;
        let history = History::with_rules(self.board.size(), self.board.fleet(), rules);
        Ok(Self { history, ..self })
    }

    /// Fires the next missile at `target` and reports what the player learns.
    pub fn fire(&mut self, target: Cell) -> Result<Report, FireError> {
        if !self.board.size().contains(target) {
            return Err(FireError::OffBoard);
        }
        let missile = self.loaded().ok_or(FireError::GameOver)?;
        self.spend(missile, target);
        Ok(self.strike(missile.footprint(target, self.board.size())))
    }

    /// Fires a single at each of `targets`, all at once. They make one report, which doesn't say
    /// which of them sank a ship.
    ///
    /// ```
    /// use parlour::battleships::{Board, Cell, Game, Missile};
    ///
    /// let board: Board = "3,1\nA1 W 2 Otter".parse()?;
    /// let targets: Vec<Cell> = board.size().cells().iter().collect();
    /// let mut game = Game::endless(board, Missile::SINGLE.into());
    /// assert_eq!(game.fire_salvo(&targets)?.sunk(), [2]);
    /// assert_eq!((game.shots().len(), game.history().reports().len()), (3, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fire_salvo(&mut self, targets: &[Cell]) -> Result<Report, FireError> {
        let footprint: CellSet = targets.iter().copied().collect();
        if !footprint.is_subset(self.board.size().cells()) {
            return Err(FireError::OffBoard);
        }
        self.loaded().ok_or(FireError::GameOver)?;
        if targets.is_empty() {
            return Err(FireError::EmptySalvo);
        }
        if footprint.len() < targets.len() {
            return Err(FireError::RepeatedTarget);
        }
        let runs_out = !self.is_endless && self.missiles.len() < targets.len();
        if runs_out || self.missiles().take(targets.len()).any(|next| next != Missile::SINGLE) {
            return Err(FireError::TooFewSingles);
        }
        targets.iter().for_each(|&target| self.spend(Missile::SINGLE, target));
        Ok(self.strike(footprint))
    }

    /// Uses up the loaded `missile` on `target`.
    fn spend(&mut self, missile: Missile, target: Cell) {
        self.missiles.pop_front();
        if self.is_endless {
            self.missiles.push_back(missile);
        }
        self.shots.push((missile, target));
    }

    /// Shoots the cells of `footprint`, and records what they show.
    fn strike(&mut self, footprint: CellSet) -> Report {
        let ships = self.board.ships().iter().map(Ship::cells);
        let mut report = self.history.report_on(ships, footprint);
        if self.history.rules().named_hits() {
            for (ship, name) in self.board.ships().iter().zip(self.history.fleet().names()) {
                let struck = (ship.cells() & footprint).iter();
                report = struck.fold(report, |report, cell| report.with_name(cell, name));
            }
        }
        self.shot_before_last = self.history.shot();
        self.history.record(report.clone());
        report
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.history.afloat().is_empty() {
            Status::Won
        } else if self.missiles.is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The missile that fires next, unless the game is over.
    pub fn loaded(&self) -> Option<Missile> {
        self.missiles.front().copied().filter(|_| self.status() == Status::Playing)
    }

    /// The missiles not yet fired, the loaded one first. An endless game lists one round of them.
    pub fn missiles(&self) -> impl ExactSizeIterator<Item = Missile> + Clone {
        self.missiles.iter().copied()
    }

    /// Tells whether the missiles come round again.
    pub(crate) fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// Each missile fired so far, with its target. A salvo is as many singles.
    pub fn shots(&self) -> &[(Missile, Cell)] {
        &self.shots
    }

    /// Tells whether every tile of `ship` has been hit.
    pub fn is_sunk(&self, ship: &Ship) -> bool {
        ship.cells().is_subset(self.history.hits())
    }

    /// The ships that the latest missile or salvo finished, in the board's order.
    pub fn just_sunk(&self) -> impl Iterator<Item = &Ship> {
        let is_new = |ship: &&Ship| !ship.cells().is_subset(self.shot_before_last);
        self.board.ships().iter().filter(|ship| self.is_sunk(ship)).filter(is_new)
    }

    /// The hidden board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player has seen.
    pub fn history(&self) -> &History {
        &self.history
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Starts a game on three touching ships, the first two of them in row 1.
    fn game(missiles: &str) -> Game {
        let board = "4,2\nB1 W 3 Long\nA1 N 1 Short\nA2 W 2 Low".parse().unwrap();
        Game::new(board, missiles.parse().unwrap())
    }

    #[test]
    fn one_shot_sinks_several_ships_and_a_repeat_sinks_none() {
        let mut game = game("h-line\nh-line\nsingle");
        assert_eq!(game.fire(Cell::at(0, 0)).unwrap().sunk(), [1, 3]);
        assert_eq!(game.just_sunk().map(Ship::name).collect::<Vec<_>>(), ["Long", "Short"]);
        let repeat = game.fire(Cell::at(0, 0)).unwrap();
        assert_eq!((repeat.hits().len(), repeat.sunk().len()), (4, 0));
        assert_eq!((game.just_sunk().count(), game.missiles().len()), (0, 1));
    }

    #[test]
    fn the_last_missile_may_win_or_lose() {
        for (row, status) in [(1, Status::Won), (0, Status::Lost)] {
            let mut game = game("h-line\nh-line");
            game.fire(Cell::at(0, 0)).unwrap();
            game.fire(Cell::at(0, row)).unwrap();
            assert_eq!(game.status(), status);
            assert_eq!(game.fire(Cell::at(0, 0)), Err(FireError::GameOver));
        }
    }

    #[test]
    fn a_salvo_is_one_report_with_its_sinkings_together() {
        let mut game = game("single\nsingle\nsingle\nsingle\nsplash");
        let targets = [Cell::at(1, 1), Cell::at(3, 1), Cell::at(0, 0), Cell::at(0, 1)];
        let report = game.fire_salvo(&targets).unwrap();
        assert_eq!(
            (report.hits().len(), report.misses().len(), report.sunk()),
            (3, 1, &[1, 2][..])
        );
        assert_eq!(game.just_sunk().map(Ship::name).collect::<Vec<_>>(), ["Short", "Low"]);
        assert_eq!(game.shots(), targets.map(|target| (Missile::SINGLE, target)));
        assert_eq!((game.history().reports(), game.missiles().len()), (&[report][..], 1));
    }

    #[test]
    fn a_refused_salvo_changes_nothing() {
        let [a, b, off] = [0, 1, 4].map(|column| Cell::at(column, 0));
        let cases: [(&str, &[Cell], FireError); 5] = [
            ("single", &[], FireError::EmptySalvo),
            ("single\nsingle", &[a, a], FireError::RepeatedTarget),
            ("single\nsingle", &[a, off], FireError::OffBoard),
            ("single", &[a, b], FireError::TooFewSingles),
            ("single\nsplash\nsingle", &[a, b], FireError::TooFewSingles),
        ];
        for (missiles, targets, error) in cases {
            let mut refused = game(missiles);
            assert_eq!((refused.fire_salvo(targets), refused), (Err(error), game(missiles)));
        }
    }

    #[test]
    fn rules_are_refused_by_a_board_that_breaks_them_and_by_a_game_under_way() {
        let refusal = |game: Game, rules| game.under(rules).unwrap_err().to_string();
        let touching = refusal(game("single"), Rules::USUAL.with_no_touching(true));
        assert!(touching.starts_with("\"Short\" touches \"Long\" at A1."), "{touching}");
        let mut begun = game("single\nsingle");
        begun.fire(Cell::at(0, 0)).unwrap();
        assert!(refusal(begun, Rules::USUAL).contains("once a missile has been fired"));
    }

    #[test]
    fn a_target_off_the_board_spends_nothing() {
        let mut game = game("single");
        assert_eq!(game.fire(Cell::at(4, 0)), Err(FireError::OffBoard));
        assert_eq!(game.loaded(), Some(Missile::SINGLE));
    }
}
