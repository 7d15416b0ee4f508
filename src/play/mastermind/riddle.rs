//! A code riddle: the rows are given, and the player works out the one secret that fits them.

use super::coach::Warning;
use super::insight::Insight;
use super::look::Look;
use super::options::RiddleOptions;
use crate::Level;
use crate::mastermind::deduction::Point;
use crate::mastermind::{self, Claim, Code, History};
use crate::play::daily::Daily;
use crate::play::hint_step::HintStep;
use crate::play::solving::attempt::{Attempt, Control};
use crate::play::solving::worksheet::{CellMark, Changes};
use crate::play::variant::Variant;
use crate::play::{Category, Invalid, Mode, Outcome, Question, Refusal, Reply, Resumable, Summary};
use crate::support::text::counted;

/// A riddle that the player is solving.
#[derive(Clone, Debug)]
pub struct Riddle {
    facts: Facts,
    /// The points that lead to the secret, once a hint has needed them.
    insight: Option<Insight>,
}

/// What is saved of a riddle. Its worksheet has a cell for each digit of each place, place by place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub history: History,
    pub secret: Code,
    pub level: Level,
    pub look: Look,
    pub attempt: Attempt,
}

/// What a player can do in a riddle.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RiddleInput {
    /// Choose this digit for this place, or let it go.
    Choose(usize, u8),
    /// Cross this digit out of this place, or in again.
    Cross(usize, u8),
    /// Cross a digit out of every place, or in again.
    CrossAll(u8),
    /// Choose a digit for the first place that has none.
    Type(u8),
    /// Let the last chosen digit go.
    Erase,
    /// Offer the chosen digits as the answer.
    Answer,
    Control(Control),
    /// The look that the command line asks for.
    #[serde(skip)]
    Show(Look),
}

/// A riddle as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub history: History,
    pub look: Look,
    pub attempt: Attempt,
    /// The cells that are marked wrongly, while a check shows them.
    pub mistakes: Vec<usize>,
    /// The points that a hint makes, once they are known. Only the last changes any mark.
    pub points: Vec<Point>,
    /// The secret, once it is over.
    pub secret: Option<Code>,
}

impl Riddle {
    /// Starts the `riddle` that a `seed` has given with these `options`.
    pub fn new(
        riddle: &mastermind::Riddle,
        options: RiddleOptions,
        seed: u64,
        daily: Option<Daily>,
    ) -> Self {
        let (history, secret, size) =
            (riddle.history().clone(), riddle.secret(), options.variant.size());
        let attempt = Attempt::new(size.pegs() * size.digits(), Some(seed), daily);
        Self {
            facts: Facts { history, secret, level: options.level, look: options.look, attempt },
            insight: None,
        }
    }

    /// Each cell, with its place, its digit and its mark.
    fn cells(&self) -> impl DoubleEndedIterator<Item = (usize, usize, u8, CellMark)> + Clone {
        let digits = self.facts.history.size().digits();
        let marks = self.facts.attempt.sheet.marks().iter().enumerate();
        marks.map(move |(cell, &mark)| (cell, cell / digits, (cell % digits) as u8, mark))
    }

    /// The digit that is chosen for a `place`, if one is.
    fn chosen(&self, place: usize) -> Option<u8> {
        self.cells().find(|&(_, own, _, mark)| own == place && mark == CellMark::Yes).map(|it| it.2)
    }

    /// The cells that are marked wrongly.
    fn mistakes(&self) -> Vec<usize> {
        let (digits, secret) = (self.facts.history.size().digits(), self.facts.secret);
        self.facts
            .attempt
            .sheet
            .mistakes(&|cell| usize::from(secret.digits()[cell / digits]) == cell % digits)
    }

    /// The changes that `new_mark` makes of each cell's place, digit and mark.
    fn changes(&self, new_mark: &dyn Fn(usize, u8, CellMark) -> Option<CellMark>) -> Changes {
        self.cells()
            .filter_map(|(cell, place, digit, mark)| Some((cell, new_mark(place, digit, mark)?)))
            .collect()
    }

    /// The changes that give one cell a `mark`, or take that off. A place has one chosen digit at most.
    fn toggled(&self, place: usize, digit: u8, mark: CellMark) -> Changes {
        self.changes(&|at, of, had| match (at == place, of == digit) {
            (true, true) => Some(if had == mark { CellMark::Open } else { mark }),
            (true, false) => {
                (had == CellMark::Yes && mark == CellMark::Yes).then_some(CellMark::Open)
            }
            (false, _) => None,
        })
    }

    /// The changes that a `point` makes to the places that have no digit chosen yet.
    fn marked_by(&self, point: &Point) -> Changes {
        self.changes(&|place, digit, had| match self.chosen(place) {
            None if point.claims.contains(&Claim::Is { place, digit }) => Some(CellMark::Yes),
            None if point
                .claims
                .iter()
                .any(|it| !matches!(it, Claim::Is { .. }) && it.rules_out(place, digit)) =>
            {
                (had != CellMark::No).then_some(CellMark::No)
            }
            _ => None,
        })
    }

    /// The first point that has a mark to add, after those behind it that no mark can record.
    fn hinted(&self) -> Vec<Point> {
        let points = self.insight.as_ref().map_or(&[][..], |insight| &insight.points);
        let Some(last) = points.iter().position(|point| !self.marked_by(point).is_empty()) else {
            return Vec::new();
        };
        let mut needed = vec![last];
        for index in (0..last).rev().filter(|&index| !points[index].rules_any_out()) {
            if needed.iter().any(|&later| points[later].sources.contains(&index)) {
                needed.insert(0, index);
            }
        }
        needed.into_iter().map(|index| points[index].clone()).collect()
    }

    /// Ends the riddle if the chosen digits are its secret, or says why they aren't.
    fn answer(&mut self) -> Result<(), Refusal> {
        let (history, look) = (&self.facts.history, self.facts.look);
        let digits =
            Vec::from_iter((0..history.size().pegs()).filter_map(|place| self.chosen(place)));
        let missing = counted(history.size().pegs() - digits.len(), "more place", "more places");
        let code = Code::new(&digits, history.size());
        let code =
            code.map_err(|_| Refusal::new(format!("Choose a {} for {missing}.", look.noun())))?;
        let why = match Warning::of(code, history) {
            Warning::RuledOut { row, would_get } => {
                format!(
                    "row {} would have got {}● {}○",
                    row + 1,
                    would_get.exact(),
                    would_get.partial()
                )
            }
            Warning::LeadingZero => format!("no code starts with {}", look.name(0)),
            _ => format!("no {} may repeat", look.noun()),
        };
        Refusal::when(
            code != self.facts.secret,
            format_args!("It isn't {}: {why}.", look.spell(code)),
        )?;
        self.facts.attempt.solve();
        Ok(())
    }

    /// The changes that an `edit` makes.
    fn edited(&self, edit: RiddleInput) -> Result<Changes, Refusal> {
        let size = self.facts.history.size();
        let in_play = |digit: u8| {
            Refusal::when(usize::from(digit) >= size.digits(), "That peg isn't in play.")
        };
        Ok(match edit {
            RiddleInput::Choose(place, digit) => {
                in_play(digit).map(|()| self.toggled(place, digit, CellMark::Yes))?
            }
            RiddleInput::Cross(place, digit) => self.toggled(place, digit, CellMark::No),
            RiddleInput::CrossAll(digit) => {
                let is_out =
                    self.cells().all(|(_, _, own, mark)| own != digit || mark == CellMark::No);
                self.changes(&|_, own, _| {
                    (own == digit).then_some(if is_out { CellMark::Open } else { CellMark::No })
                })
            }
            RiddleInput::Type(digit) => {
                let place = (0..size.pegs()).find(|&place| self.chosen(place).is_none());
                let place = place
                    .ok_or_else(|| Refusal::new("Every place has its peg. Erase one first."))?;
                self.edited(RiddleInput::Choose(place, digit))?
            }
            _ => Vec::from_iter(
                self.cells().rfind(|it| it.3 == CellMark::Yes).map(|it| (it.0, CellMark::Open)),
            ),
        })
    }

    /// The options that it was made with.
    fn options(&self) -> RiddleOptions {
        RiddleOptions {
            variant: Variant::of(&self.facts.history),
            look: self.facts.look,
            level: self.facts.level,
        }
    }

    /// The size and the level.
    fn variant(&self) -> String {
        format!("{} {}", self.facts.history.size(), self.facts.level)
    }
}

impl Mode for Riddle {
    type Command = RiddleInput;
    type View = View;

    fn apply(&mut self, command: RiddleInput) -> Result<(), Refusal> {
        if let RiddleInput::Control(control) = command {
            let hinted = self.hinted().last().map(|point| self.marked_by(point));
            let has_mistakes = !self.mistakes().is_empty();
            return self.facts.attempt.control(control, has_mistakes, hinted);
        }
        Refusal::when_over(self.is_over())?;
        match command {
            RiddleInput::Answer => self.answer()?,
            RiddleInput::Show(look) => (self.facts.look, self.insight) = (look, None),
            edit => _ = self.facts.attempt.make(self.edited(edit)?),
        }
        Ok(())
    }

    fn view(&self) -> View {
        let Facts { history, look, attempt, secret, .. } = self.facts.clone();
        View {
            mistakes: if attempt.is_checked { self.mistakes() } else { Vec::new() },
            points: if attempt.hint == HintStep::None { Vec::new() } else { self.hinted() },
            secret: attempt.is_over().then_some(secret),
            history,
            look,
            attempt,
        }
    }

    fn questions(&self) -> Vec<Question> {
        let Facts { history, look, attempt, .. } = &self.facts;
        let awaits = attempt.hint != HintStep::None && self.insight.is_none() && !attempt.is_over();
        Vec::from_iter(awaits.then(|| Question::Explain(history.clone(), *look)))
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Explain(Ok(insight)) => self.insight = Some(insight),
            _ => self.facts.attempt.hint = HintStep::None,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let category = Category::new("riddle", self.variant(), []);
        self.facts.attempt.outcome(category.under(&self.options().variant.house_rules()))
    }
}

impl Resumable for Riddle {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts { attempt: self.facts.attempt.saved(), ..self.facts.clone() }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let is_sound = facts.history.allows(facts.secret);
        if is_sound {
            Ok(Self { facts, insight: None })
        } else {
            Err("the answer doesn't fit the rows".into())
        }
    }

    fn summary(&self) -> Summary {
        let (options, attempt) = (self.options(), &self.facts.attempt);
        let name = format!(
            "riddle {} {} {}",
            options.variant.flags(),
            options.level,
            attempt.seed.unwrap_or_default()
        );
        Summary {
            title: attempt.daily.map_or_else(|| format!("Riddle, {}", options.level), Daily::title),
            house_rules: options.variant.house_rules(),
            outcome: self.outcome(),
            ..attempt.summary("riddle", options.query(), name)
        }
    }

    fn mark_seen(&mut self) {
        self.facts.attempt.is_helped = true;
    }
}
