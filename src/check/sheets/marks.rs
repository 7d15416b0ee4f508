//! `marks.csv`: a row for each student.

use super::cell::text_cell;
use super::layout::Layout;
use crate::check::Points;

/// One student's marks. A score that still needs a person is `None`.
#[derive(Clone, Debug)]
pub(crate) struct MarksRow {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) is_late: bool,
    /// The score for each problem of the layout.
    pub(crate) problems: Vec<Option<Points>>,
    pub(crate) score: Option<Points>,
    pub(crate) status: &'static str,
}

/// The file, in UTF-8 without a byte-order mark.
pub(crate) fn marks_csv(layout: &Layout, rows: impl Iterator<Item = MarksRow>) -> Vec<u8> {
    let shown = |points: Option<Points>| points.map(|it| it.to_string()).unwrap_or_default();
    let names = layout.problems.iter().map(|problem| problem.name.as_str());
    let header =
        ["id", "name", "late"].into_iter().chain(names).chain(["score", "max_score", "status"]);
    let rows = rows.map(|row| {
        let late = if row.is_late { "yes" } else { "no" };
        let mut cells = vec![text_cell(&row.id), text_cell(&row.name), late.to_owned()];
        cells.extend(
            (0..layout.problems.len()).map(|at| shown(row.problems.get(at).copied().flatten())),
        );
        cells.extend([shown(row.score), layout.max_score().to_string(), row.status.to_owned()]);
        cells
    });
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for cells in [header.map(text_cell).collect()].into_iter().chain(rows) {
        // Writing rows of one length to memory can't fail.
        let _ = sheet.write_record(cells);
    }
    sheet.into_inner().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::sheets::ProblemColumns;

    #[test]
    fn a_score_that_needs_a_person_is_empty_and_a_name_is_text() {
        let items = vec![("style".to_owned(), Points(500))];
        let layout = Layout {
            problems: vec![ProblemColumns { name: "robots".into(), points: Points(4500), items }],
        };
        let row = |id: &str, name: &str, score: Option<Points>, status| MarksRow {
            id: id.into(),
            name: name.into(),
            is_late: score.is_some(),
            problems: vec![score],
            score,
            status,
        };
        let rows =
            [row("1", "Élève, 1", Some(Points(1250)), "failed"), row("2", "=A1", None, "manual")];
        assert_eq!(
            String::from_utf8(marks_csv(&layout, rows.into_iter())).unwrap(),
            "id,name,late,robots,score,max_score,status\n\
             1,\"Élève, 1\",yes,12.5,12.5,50,failed\n2,'=A1,no,,,50,manual\n"
        );
    }
}
