//! The columns of `manual.csv`, and how their headers are recognised.

use crate::check::Points;
use crate::check::sheets::cell::{GUARD, escaped, points, text_cell};
use crate::check::sheets::layout::Layout;
use crate::support::text::{BYTE_ORDER_MARK, plain_spaces};

/// What a column holds. The numbers are places in the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Id,
    Name,
    Late,
    Problem(usize),
    Item(usize, usize),
    Score,
    Comment,
}

/// A column that Parlour reads or fills.
#[derive(Debug)]
pub(super) struct Column {
    pub(super) field: Field,
    pub(super) name: String,
    /// The most points that it takes, if it takes points.
    pub(super) max: Option<Points>,
    /// Where it is in the file, if it is there.
    pub(super) place: Option<usize>,
}

impl Column {
    /// The columns for `layout`, in the order of a new file.
    pub(super) fn all(layout: &Layout) -> Vec<Self> {
        let column =
            |field, name: &str, max| Self { field, name: name.to_owned(), max, place: None };
        let mut all = vec![
            column(Field::Id, "id", None),
            column(Field::Name, "name", None),
            column(Field::Late, "late", None),
        ];
        for (at, problem) in layout.problems.iter().enumerate() {
            all.push(column(Field::Problem(at), &problem.name, Some(problem.points)));
            for (item, (name, max)) in problem.items.iter().enumerate() {
                all.push(column(
                    Field::Item(at, item),
                    &format!("{}.{name}", problem.name),
                    Some(*max),
                ));
            }
        }
        all.push(column(Field::Score, "score", Some(layout.max_score())));
        all.push(column(Field::Comment, "comment", None));
        all
    }

    /// Its header, which shows its maximum.
    pub(super) fn header(&self) -> String {
        let max = self.max.map(|max| format!(" ({max})")).unwrap_or_default();
        text_cell(&self.name) + &max
    }

    /// Which of `all` has `header`, whatever maximum that shows. Case only settles a tie.
    pub(super) fn find(all: &[Self], header: &str) -> Option<usize> {
        let suffix = header.strip_suffix([')', '）']).and_then(|it| it.rsplit_once(['(', '（']));
        let bare = suffix.filter(|(_, max)| points(max.trim()).is_some()).map(|(name, _)| name);
        bare.into_iter().chain([header]).map(comparable).find_map(|wanted| {
            let names = || all.iter().map(|column| comparable(&column.name));
            names()
                .position(|it| it == wanted)
                .or_else(|| names().position(|it| it.eq_ignore_ascii_case(&wanted)))
        })
    }
}

/// Text in the form that is the same before it is written to a cell and after it is read from one,
/// in any encoding.
pub(super) fn comparable(text: &str) -> String {
    let text = plain_spaces(&text_cell(text)).replace(BYTE_ORDER_MARK, "");
    let text = text.trim_start_matches(|it: char| it == GUARD || it.is_whitespace()).trim_end();
    escaped(text, |it| it.is_ascii())
}
