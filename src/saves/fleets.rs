//! The record of the fleets that the computer has been shown, which is all that it has learnt.

use serde::{Deserialize, Serialize};

use super::games::shots::{board_in, lines_of};
use super::record::{Recorded, Stamp};
use super::store::{NotWritten, Saves, Unlisted};
use crate::play::Invalid;
use crate::play::battleships::shown_fleet::ShownFleet;

/// How many of the latest fleets a file keeps.
const FLEETS_KEPT: usize = 500;

/// The fleets, each with the stamp of its duel, the oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Fleets(pub(super) Vec<(ShownFleet, Stamp)>);

/// The contents of a file of fleets.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct FleetsRecord {
    fleets: Vec<FleetRecord>,
}

/// One fleet.
#[derive(Debug, Serialize, Deserialize)]
struct FleetRecord {
    /// The lines of its board file.
    board: Vec<String>,
    no_touching: bool,
    #[serde(flatten)]
    stamp: Stamp,
}

impl Recorded for Fleets {
    const KIND: &'static str = "fleets";
    const VERSION: u64 = 1;
    type Record = FleetsRecord;

    fn record(&self) -> FleetsRecord {
        let record = |(ShownFleet { board, no_touching }, stamp): &(ShownFleet, Stamp)| {
            FleetRecord { board: lines_of(board), no_touching: *no_touching, stamp: stamp.clone() }
        };
        FleetsRecord { fleets: self.0.iter().map(record).collect() }
    }

    fn restore(record: FleetsRecord) -> Result<Self, Invalid> {
        let fleet = |FleetRecord { board, no_touching, stamp }| {
            Ok((ShownFleet { board: board_in(&board)?, no_touching }, stamp))
        };
        Ok(Self(record.fleets.into_iter().map(fleet).collect::<Result<_, Invalid>>()?))
    }
}

impl Fleets {
    /// Adds each of `others` whose duel isn't here yet, in the order of their times, and keeps the
    /// latest. Gives how many of those are new.
    fn add(&mut self, others: &Self) -> usize {
        let is_in = |fleets: &Self, stamp: &Stamp| fleets.0.iter().any(|(_, it)| it.id == stamp.id);
        let before = self.clone();
        for other in &others.0 {
            if !is_in(self, &other.1) {
                let place = self.0.partition_point(|(_, stamp)| stamp.moment() <= other.1.moment());
                self.0.insert(place, other.clone());
                self.0.drain(..self.0.len().saturating_sub(FLEETS_KEPT));
            }
        }
        self.0.iter().filter(|(_, stamp)| !is_in(&before, stamp)).count()
    }
}

impl Saves {
    /// Loads the fleets that the computer knows, the oldest first, but for that of the duel with the
    /// id `except`.
    pub async fn shown_fleets(&self, except: Option<&str>) -> Result<Vec<ShownFleet>, Unlisted> {
        let mut all = Fleets::default();
        self.load_shared().await?.iter().for_each(|(_, file)| _ = all.add(file));
        let others = all
            .0
            .into_iter()
            .filter(|(_, stamp)| except.is_none() || stamp.id.as_deref() != except);
        Ok(others.map(|(fleet, _)| fleet).collect())
    }

    /// Has the computer forget every fleet, or says why it can't.
    pub async fn forget_fleets(&self) -> Result<(), String> {
        let shared = self.lock_shared::<Fleets>().await.map_err(|reason| reason.to_string())?;
        for (name, _) in &shared.files {
            self.storage.remove(&name.text).await?;
        }
        Ok(())
    }

    /// Shows the computer some `fleets`, and gives how many are new to it.
    pub(super) async fn show_fleets(&self, fleets: &Fleets) -> Result<usize, NotWritten> {
        let (mut shared, mut known) = (self.lock_shared::<Fleets>().await?, Fleets::default());
        shared.files.iter().for_each(|(_, file)| _ = known.add(file));
        let news = known.add(fleets);
        if news > 0 {
            self.update(&mut shared, &|file| _ = file.add(fleets)).await?;
        }
        Ok(news)
    }
}
