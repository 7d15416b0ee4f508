//! The record of a match by link.

use serde::{Deserialize, Serialize};

use super::hiding::HidingRecord;
use super::placing::PlacingRecord;
use super::puzzle::PuzzleRecord;
use super::shots::{ShotsRecord, board_in, lines_of};
use crate::battleships::Cell;
use crate::mastermind::Code;
use crate::play::matches::game::{Extras, Facts, Match, Step};
use crate::play::matches::ledger::{Ledger, Score};
use crate::play::matches::race;
use crate::play::matches::round::{Hidden, Round};
use crate::play::matches::terms::{Target, Terms};
use crate::play::{Invalid, Query, Resumable};
use crate::saves::record::{Recorded, texts};

/// The contents of a saved match. Each pair has the host's part first.
#[derive(Debug, Serialize, Deserialize)]
pub struct MatchRecord {
    /// The host's random number, as text, because not every reader of JSON holds 64 bits.
    host: String,
    guest: Option<u32>,
    side: usize,
    mode: String,
    terms: Query,
    names: [String; 2],
    settled: Score,
    rounds: Vec<RoundRecord>,
    step: StepRecord,
    sample: Option<Vec<String>>,
    site: Option<String>,
    reviewed: Option<(u32, usize)>,
}

/// One round.
#[derive(Debug, Serialize, Deserialize)]
struct RoundRecord {
    number: u32,
    hidden: [Option<HiddenRecord>; 2],
}

/// One side's secret, as its code or the lines of its board file, and the attack on it.
#[derive(Debug, Serialize, Deserialize)]
struct HiddenRecord {
    secret: Vec<String>,
    moves: Vec<String>,
    helped: Option<bool>,
}

/// The step under way, as the record of its own mode.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StepRecord {
    Lobby,
    Placing(PlacingRecord),
    Hiding(HidingRecord),
    Firing { enemy: ShotsRecord, helped: bool, resigned: bool },
    Guessing(PuzzleRecord),
}

impl Recorded for Match {
    const KIND: &'static str = "match";
    const VERSION: u64 = 1;
    type Record = MatchRecord;

    fn record(&self) -> MatchRecord {
        let Facts { ledger, step, extras: Extras { sample, site, reviewed } } = self.facts();
        let Ledger { id, guest, side, terms, names, settled, rounds } = ledger;
        let round = |Round { number, hidden }| RoundRecord {
            number,
            hidden: hidden.map(|it| it.map(HiddenRecord::of)),
        };
        MatchRecord {
            host: id.to_string(),
            guest,
            side,
            mode: terms.mode().to_owned(),
            terms: terms.query(),
            names,
            settled,
            rounds: rounds.into_iter().map(round).collect(),
            step: StepRecord::of(step),
            sample: sample.as_ref().map(lines_of),
            site,
            reviewed,
        }
    }

    fn restore(record: MatchRecord) -> Result<Self, Invalid> {
        let MatchRecord { guest, side, names, settled, site, reviewed, .. } = record;
        let (terms, mut rounds) = (Terms::read(&record.mode, &record.terms)?, Vec::new());
        for RoundRecord { number, hidden } in record.rounds {
            let [first, second] = hidden.map(|it| it.map(|it| it.hidden(&terms)).transpose());
            rounds.push(Round { number, hidden: [first?, second?] });
        }
        Self::from_facts(Facts {
            ledger: Ledger { id: record.host.parse()?, guest, side, terms, names, settled, rounds },
            step: record.step.step()?,
            extras: Extras {
                sample: record.sample.as_deref().map(board_in).transpose()?,
                site,
                reviewed,
            },
        })
    }
}

impl HiddenRecord {
    /// Records a secret.
    fn of(Hidden { target, helped }: Hidden) -> Self {
        let (secret, moves) = match target {
            Target::Fleet(game) => {
                (lines_of(game.board()), texts(game.shots().iter().map(|it| it.1)))
            }
            Target::Code(game) => {
                (texts([game.secret()]), texts(game.history().rows().iter().map(|it| it.guess())))
            }
        };
        Self { secret, moves, helped }
    }

    /// Replays it under the `terms` of its match.
    fn hidden(self, terms: &Terms) -> Result<Hidden, Invalid> {
        let target = match terms {
            Terms::Sea(options) => {
                let targets = self.moves.iter().map(|name| Cell::parse(name, options.size));
                terms.fleet(&board_in(&self.secret)?, &targets.collect::<Result<Vec<_>, _>>()?)?
            }
            Terms::Code(options) => {
                let code = |text: &String| Code::parse(text, options.variant.size());
                let guesses = self.moves.iter().map(code).collect::<Result<Vec<_>, _>>()?;
                terms.code(code(&self.secret.concat())?, &guesses)?
            }
        };
        Ok(Hidden { target, helped: self.helped })
    }
}

impl StepRecord {
    /// Records a step.
    fn of(step: Step<race::Facts>) -> Self {
        match step {
            Step::Lobby => Self::Lobby,
            Step::Placing(placing) => Self::Placing(placing.record()),
            Step::Hiding(hiding) => Self::Hiding(hiding.record()),
            Step::Firing(race::Facts { shots, helped, resigned }) => {
                Self::Firing { enemy: ShotsRecord::of(&shots), helped, resigned }
            }
            Step::Guessing(puzzle) => Self::Guessing(puzzle.record()),
        }
    }

    /// Reads the step.
    fn step(self) -> Result<Step<race::Facts>, Invalid> {
        Ok(match self {
            Self::Lobby => Step::Lobby,
            Self::Placing(record) => Step::Placing(Recorded::restore(record)?),
            Self::Hiding(record) => Step::Hiding(Recorded::restore(record)?),
            Self::Firing { enemy, helped, resigned } => {
                Step::Firing(race::Facts { shots: enemy.shots()?, helped, resigned })
            }
            Self::Guessing(record) => Step::Guessing(Recorded::restore(record)?),
        })
    }
}
