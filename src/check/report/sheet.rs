//! The spreadsheet that `--csv` asks for: a row for each hand-in, and a column for each check.

use std::io::{self, Write};

use crate::check::mark::Status;
use crate::check::record::Identity;
use crate::check::sheets::text_cell;
use crate::check::{Grade, Options, Points};

/// What the spreadsheet keeps of a student.
#[derive(Debug)]
pub(crate) struct SheetRow {
    student: Identity,
    status: &'static str,
    score: Option<Points>,
    full: Points,
    unchecked: Points,
    checks: Vec<Status>,
}

impl From<&Grade<'_>> for SheetRow {
    fn from(grade: &Grade) -> Self {
        let marks = grade.parts.iter().map(|part| &part.mark);
        Self {
            student: grade.student.clone(),
            status: grade.checks_status().name(),
            score: grade.checks_score().map(|(score, _)| score),
            full: marks.clone().map(|mark| mark.full()).sum(),
            unchecked: marks.clone().map(|mark| mark.unchecked()).sum(),
            checks: marks.flat_map(|mark| &mark.outcomes).map(|outcome| outcome.status).collect(),
        }
    }
}

/// Writes the spreadsheet. A download's starts with each student's id and name, and if any points
/// are withheld, a last column has them.
pub(crate) fn sheet(options: &Options, rows: &[SheetRow], out: impl Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    let withholds = rows.iter().any(|row| row.unchecked > Points::ZERO);
    let skipped = if rows.iter().any(|row| row.student.is_from_download) { 0 } else { 2 };
    let ids =
        options.assignment.rubrics.iter().flat_map(|rubric| {
            rubric.scheme.requirements().map(|one| options.full_id(rubric, one))
        });
    let fixed = ["id", "name", "path", "status", "score", "max_score"].map(String::from);
    sheet.write_record(
        fixed.into_iter().skip(skipped).chain(ids).chain(withholds.then(|| "unchecked".into())),
    )?;
    for SheetRow { student, status, score, full, unchecked, checks } in rows {
        let texts = [&student.id, &student.name, &student.path].map(|text| text_cell(text));
        let marks = [
            (*status).to_owned(),
            score.map(|it| it.to_string()).unwrap_or_default(),
            full.to_string(),
        ];
        let checks = checks.iter().map(|status| status.name().to_owned());
        let cells = texts.into_iter().skip(skipped).chain(marks).chain(checks);
        sheet.write_record(cells.chain(withholds.then(|| unchecked.to_string())))?;
    }
    sheet.flush()
}
