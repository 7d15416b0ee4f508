//! "Advise me": the player marks what happens in a game on the table, and gets the odds.

use std::sync::Arc;

use super::analysis::Placer;
use super::firing::Firing;
use super::forgotten::backdated;
use super::heat::Heat;
use super::marks::{Finding, Mark, by_report, history_of};
use super::odds_tracker::{Advice, OddsTracker};
use super::options::GameOptions;
use super::wrecks::{cleared, open_water, run_through, wrecks};
use crate::battleships::{Cell, CellSet, Error, Fleet, History, LayoutError, Missile};
use crate::battleships::{Rules, ShipName, Size};
use crate::play::{
    Awaited, Invalid, Mode, Query, Question, Refusal, Reply, Resumable, Stage, Summary,
};
use crate::support::text::counted;

/// A game whose board only the opponent knows.
#[derive(Clone, Debug)]
pub struct AdvisorMode {
    /// The tiles that were shot, in firing order.
    marks: Vec<Mark>,
    /// The marks as reports: one for each, or in a salvo one for each volley.
    history: History,
    /// The marks before each change, for undoing.
    earlier: Vec<Vec<Mark>>,
    missile: Missile,
    /// In a salvo, how many shots the player has in a volley just now.
    salvo: Option<usize>,
    placer: Placer,
    odds: OddsTracker,
}

/// What a player can do in "Advise me".
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Mark a tile, or with nothing, erase its mark. A hit keeps the name that it has.
    Mark(Cell, Option<Finding>),
    /// Mark a hit or a sinking, with the ship that was struck if that was told.
    Name(Cell, Finding, Option<ShipName>),
    /// Turn a tile from unknown to a miss, to a hit, and back.
    Cycle(Cell),
    /// Take back the last change, or in a resumed game the last mark.
    Undo,
    /// Have the best target be for this missile.
    Load(Missile),
    /// Change the number of shots in a volley by so many.
    Rearm(isize),
}

/// "Advise me" as the player sees it.
#[derive(Clone, Debug)]
pub struct View {
    pub history: History,
    /// The hits that are known to be on sunk ships.
    pub sunk: CellSet,
    /// The water that the rules clear round those.
    pub cleared: CellSet,
    /// The odds, for as long as a ship is afloat.
    pub heat: Option<Arc<Heat>>,
    pub missile: Missile,
    /// In a salvo, how many shots a volley has, and the tiles of it that are marked so far.
    pub volley: Option<(usize, CellSet)>,
    pub advice: Awaited<Advice, LayoutError>,
    /// The first report that no layout fits, by its place and its tiles.
    pub misfit: Option<(usize, CellSet)>,
    /// Whether the length of a ship that sinks follows from its hits, and need not be told.
    pub knows_lengths: bool,
}

/// What is saved of "Advise me".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub size: Size,
    pub fleet: Fleet,
    pub rules: Rules,
    pub(crate) salvo: Option<usize>,
    pub marks: Vec<Mark>,
    pub placer: Placer,
    pub missile: Missile,
}

impl AdvisorMode {
    /// Starts with no marks. A first volley has a shot for each ship.
    pub fn new(options: &GameOptions, placer: Placer) -> Self {
        let salvo = (options.firing == Firing::Salvo).then_some(options.fleet.lengths().len());
        Self::unmarked(
            History::with_rules(options.size, options.fleet.clone(), options.rules),
            salvo,
            placer,
        )
    }

    /// Writes the `options` of such a game, with its `placer` unless that is the usual one.
    pub fn query(options: &GameOptions, placer: Placer) -> Query {
        match placer {
            Placer::Person => options.query(),
            other => options.query().with_choice("opponent", other),
        }
    }

    /// Starts from an empty history.
    fn unmarked(history: History, salvo: Option<usize>, placer: Placer) -> Self {
        let (marks, earlier, odds) = Default::default();
        Self { marks, history, earlier, missile: Missile::SINGLE, salvo, placer, odds }
    }

    /// Takes on other marks, unless they plainly can't be. Gives those that it had.
    fn replace(&mut self, marks: Vec<Mark>) -> Result<Vec<Mark>, Error> {
        let (advised, history) = (self.advised(), history_of(&marks, self.history.truncated(0))?);
        self.history = history;
        let before = std::mem::replace(&mut self.marks, marks);
        if self.advised() != advised {
            self.odds.outdate();
        }
        Ok(before)
    }

    /// Takes on other marks, as a change that can be undone.
    fn change(&mut self, marks: Vec<Mark>) -> Result<(), Refusal> {
        if marks != self.marks {
            let before = self.replace(marks).map_err(Refusal::new)?;
            self.earlier.push(before);
        }
        Ok(())
    }

    /// What a turn is. Shooting again changes nothing here, so it isn't told from one shot.
    fn firing(&self) -> Firing {
        if self.salvo.is_some() { Firing::Salvo } else { Firing::InTurn }
    }

    /// Tells whether as many ships have sunk as the fleet has.
    fn is_all_sunk(&self) -> bool {
        self.history.afloat().is_empty()
    }

    /// Tells whether the length of a ship that sinks is that of its run of hits.
    fn knows_lengths(&self) -> bool {
        self.history.rules().no_touching() && self.salvo.is_none()
    }

    /// The marks of a volley that still lacks some.
    fn open_volley(&self) -> &[Mark] {
        let is_open = |marks: &&[Mark]| {
            self.salvo.is_some_and(|shots| marks.len() < shots)
                && !self.is_all_sunk()
                && !open_water(&self.history).is_empty()
        };
        by_report(&self.marks).next_back().filter(is_open).unwrap_or_default()
    }

    /// The history that the advice is for. A volley is chosen before any of it is answered, and its
    /// sinkings come last, so half a volley plays no part.
    fn advised(&self) -> History {
        let open = usize::from(!self.open_volley().is_empty());
        self.history.truncated(self.history.reports().len() - open)
    }

    /// The place among the marks of the one on `cell`, and that mark.
    fn marked(&self, cell: Cell) -> Option<(usize, Mark)> {
        self.marks.iter().copied().enumerate().find(|(_, mark)| mark.cell == cell)
    }

    /// In a salvo, the number of the volley that a new mark belongs to.
    fn next_volley(&self) -> Option<usize> {
        let last = self.marks.last().and_then(|mark| mark.volley).unwrap_or(0);
        self.salvo.map(|_| last.saturating_add(self.open_volley().is_empty().into()))
    }

    /// Marks a tile. A correction keeps its turn. Outside a salvo a new sinking comes last, as the
    /// hits on its ship must have come before it. For that reason a forgotten hit goes back before one.
    fn mark(
        &mut self,
        cell: Cell,
        finding: Finding,
        name: Option<ShipName>,
    ) -> Result<(), Refusal> {
        let (mut marks, finding) = (self.marks.clone(), self.told(cell, finding, name));
        let is_kept = |(_, old): &(usize, Mark)| {
            self.salvo.is_some() || old.finding.is_sinking() || !finding.is_sinking()
        };
        let old = self.marked(cell).inspect(|&(place, _)| _ = marks.remove(place)).filter(is_kept);
        let (place, volley) =
            old.map_or((marks.len(), self.next_volley()), |(place, old)| (place, old.volley));
        let name = name.filter(|_| finding != Finding::Miss);
        marks.insert(place, Mark { cell, finding, name, volley });
        let misfit = self.misfit().map_or(CellSet::EMPTY, |(_, tiles)| tiles);
        let mended =
            (finding == Finding::Hit).then(|| backdated(&marks, place, &self.history, misfit));
        match mended.flatten().map(|mended| self.change(mended)) {
            Some(Ok(())) => Ok(()),
            _ => self.change(marks),
        }
    }

    /// The first report that no layout is known to fit, by its place and its tiles.
    fn misfit(&self) -> Option<(usize, CellSet)> {
        let Err(LayoutError::Contradiction { report }) = self.odds.advice(self.missile)? else {
            return None;
        };
        by_report(&self.marks).nth(report).map(|marks| (report, tiles_of(marks)))
    }

    /// Gives a sinking its length where that is plain: from the ship's name, or where ships can't
    /// touch, from its run of hits. In a salvo the tile may be another ship's.
    fn told(&self, cell: Cell, finding: Finding, name: Option<ShipName>) -> Finding {
        if finding != Finding::SunkUntold || self.salvo.is_some() {
            return finding;
        }
        let run = || self.knows_lengths().then(|| run_through(cell, &self.history).len());
        name.map(ShipName::length).or_else(run).map_or(finding, Finding::Sunk)
    }

    /// Takes the mark off a tile.
    fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.change(self.marks.iter().copied().filter(|mark| mark.cell != cell).collect())
    }

    /// Goes back to the marks before the last change.
    fn undo(&mut self) -> Result<(), Refusal> {
        let all_but_last = || self.marks.split_last().map(|(_, rest)| rest.to_vec());
        let marks = self.earlier.pop().or_else(all_but_last);
        let marks = marks.ok_or_else(|| Refusal::new("There is nothing to undo."))?;
        self.replace(marks).map(drop).map_err(Refusal::new)
    }

    /// Changes the number of shots in a volley.
    fn rearm(&mut self, by: isize) -> Result<(), Refusal> {
        let shots = self.salvo.ok_or_else(|| Refusal::new("Only a salvo has volleys."))?;
        self.salvo = Some(checked_volley(shots.saturating_add_signed(by), self.history.fleet())?);
        self.odds.outdate();
        Ok(())
    }
}

/// The tiles of some marks.
fn tiles_of(marks: &[Mark]) -> CellSet {
    marks.iter().map(|mark| mark.cell).collect()
}

/// Passes on the number of shots in a volley, if a side with that fleet can have so many.
fn checked_volley(shots: usize, fleet: &Fleet) -> Result<usize, Refusal> {
    let most = fleet.lengths().len();
    let allowed = format_args!("A volley has a shot for each of your ships afloat: 1 to {most}.");
    Refusal::when(!(1..=most).contains(&shots), allowed).map(|()| shots)
}

impl Mode for AdvisorMode {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Mark(cell, None) => self.erase(cell),
            Command::Mark(cell, Some(finding)) => {
                self.mark(cell, finding, self.history.name_at(cell))
            }
            Command::Name(cell, finding, name) => self.mark(cell, finding, name),
            Command::Cycle(cell) => match self.marked(cell).map(|(_, mark)| mark.finding) {
                None => self.mark(cell, Finding::Miss, None),
                Some(Finding::Miss) => self.mark(cell, Finding::Hit, None),
                Some(_) => self.erase(cell),
            },
            Command::Undo => self.undo(),
            Command::Load(missile) => self
                .firing()
                .check(&missile.into(), self.history.rules())
                .map(|()| self.missile = missile),
            Command::Rearm(by) => self.rearm(by),
        }
    }

    fn view(&self) -> View {
        let (history, advice) = (self.history.clone(), self.odds.advice(self.missile));
        let whole = (self.odds.sunk() & history.hits()) | wrecks(&self.advised());
        let is_last_tile = |mark: &&Mark| mark.finding.is_sinking() && mark.volley.is_none();
        View {
            sunk: whole | self.marks.iter().filter(is_last_tile).map(|mark| mark.cell).collect(),
            cleared: cleared(&history, whole),
            heat: self.odds.heat().filter(|_| !self.is_all_sunk()),
            missile: self.missile,
            volley: self.salvo.map(|shots| (shots, tiles_of(self.open_volley()))),
            advice,
            misfit: self.misfit(),
            knows_lengths: self.knows_lengths(),
            history,
        }
    }

    fn questions(&self) -> Vec<Question> {
        self.odds.question(&self.advised(), self.salvo, None, self.placer).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        self.odds.receive(reply);
    }
}

impl Resumable for AdvisorMode {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        let (size, fleet) = (self.history.size(), self.history.fleet().clone());
        let (rules, marks) = (self.history.rules(), self.marks.clone());
        Facts {
            size,
            fleet,
            rules,
            salvo: self.salvo,
            marks,
            placer: self.placer,
            missile: self.missile,
        }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let Facts { size, fleet, rules, salvo, marks, placer, missile } = facts;
        let salvo = salvo.map(|shots| checked_volley(shots, &fleet)).transpose()?;
        if marks.iter().any(|mark| mark.volley.is_some() != salvo.is_some()) {
            return Err("the marks don't match the volleys".into());
        }
        let mut game = Self::unmarked(History::with_rules(size, fleet, rules), salvo, placer);
        game.replace(marks)?;
        game.apply(Command::Load(missile))?;
        Ok(game)
    }

    fn summary(&self) -> Summary {
        let options = GameOptions { firing: self.firing(), ..GameOptions::of(&self.history) };
        let marks = counted(self.marks.len(), "mark", "marks");
        let summary = Summary {
            title: format!("Advise me {}", options.size),
            state: if self.is_all_sunk() { format!("all sunk in {marks}") } else { marks },
            house_rules: options.house_rules(),
            ..Summary::new("advise", Self::query(&options, self.placer), self.marks.len())
        };
        summary.reaching(Stage::Solved, self.is_all_sunk())
    }
}
