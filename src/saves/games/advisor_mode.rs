//! The record of "Advise me".

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::SeaRules;
use crate::battleships::{Cell, Error, Fleet, Missile};
use crate::play::battleships::advisor_mode::{AdvisorMode, Facts};
use crate::play::battleships::analysis::Placer;
use crate::play::battleships::marks::{Finding, Mark};
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved game of "Advise me". Version 1 has none of the keys after `marks`,
/// version 2 no `missile`, and version 3 no `opponent`.
#[derive(Debug, Serialize, Deserialize)]
pub struct AdvisorRecord {
    size: String,
    fleet: Vec<usize>,
    marks: Vec<(String, Finding)>,
    #[serde(default)]
    rules: SeaRules,
    /// The ship that was named for a tile.
    #[serde(default)]
    names: BTreeMap<String, String>,
    salvo: Option<usize>,
    /// In a salvo, the number of each mark's volley.
    #[serde(default)]
    volleys: Vec<usize>,
    missile: Option<String>,
    #[serde(default)]
    opponent: Placer,
}

impl Recorded for AdvisorMode {
    const KIND: &'static str = "table";
    const VERSION: u64 = 4;
    type Record = AdvisorRecord;

    fn record(&self) -> AdvisorRecord {
        let Facts { size, fleet, rules, salvo, marks, placer, missile } = self.facts();
        let mut names = BTreeMap::new();
        names.extend(
            marks.iter().filter_map(|it| Some((it.cell.to_string(), it.name?.to_string()))),
        );
        AdvisorRecord {
            size: size.to_string(),
            fleet: fleet.lengths().to_vec(),
            marks: marks.iter().map(|mark| (mark.cell.to_string(), mark.finding)).collect(),
            rules: SeaRules::of(rules),
            names,
            salvo,
            volleys: marks.iter().filter_map(|mark| mark.volley).collect(),
            missile: Some(missile.to_string()),
            opponent: placer,
        }
    }

    fn restore(record: AdvisorRecord) -> Result<Self, Invalid> {
        let (size, fleet) = (record.size.parse()?, Fleet::new(&record.fleet)?);
        let mark = |(place, (cell, finding)): (usize, &(String, Finding))| {
            let name = record.names.get(cell).map(|name| name.parse()).transpose()?;
            let volley = record.volleys.get(place).copied();
            Ok(Mark { cell: Cell::parse(cell, size)?, finding: *finding, name, volley })
        };
        let marks = record.marks.iter().enumerate().map(mark).collect::<Result<_, Error>>()?;
        let (rules, salvo) = (record.rules.rules(), record.salvo);
        let missile = record.missile.map_or(Ok(Missile::SINGLE), |name| name.parse())?;
        Self::from_facts(Facts {
            size,
            fleet,
            rules,
            salvo,
            marks,
            placer: record.opponent,
            missile,
        })
    }
}
