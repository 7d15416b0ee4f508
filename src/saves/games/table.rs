//! The record of "Advise me".

use serde::{Deserialize, Serialize};

use crate::battleships::{Cell, Error, Fleet};
use crate::play::battleships::table::{Facts, Finding, Table};
use crate::play::{Invalid, Resumable};
use crate::saves::record::Recorded;

/// The contents of a saved game of "Advise me".
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct TableRecord {
    size: String,
    fleet: Vec<usize>,
    marks: Vec<(String, Finding)>,
}

impl Recorded for Table {
    const KIND: &'static str = "table";
    const VERSION: u64 = 1;
    type Record = TableRecord;

    fn record(&self) -> TableRecord {
        let Facts { size, fleet, marks } = self.facts();
        let marks = marks.into_iter().map(|(cell, finding)| (cell.to_string(), finding)).collect();
        TableRecord { size: size.to_string(), fleet: fleet.lengths().to_vec(), marks }
    }

    fn restore(record: TableRecord) -> Result<Self, Invalid> {
        let size = record.size.parse()?;
        let parse = |(cell, finding): (String, _)| Ok((Cell::parse(&cell, size)?, finding));
        let marks = record.marks.into_iter().map(parse).collect::<Result<_, Error>>()?;
        Self::from_facts(Facts { size, fleet: Fleet::new(&record.fleet)?, marks })
    }
}
