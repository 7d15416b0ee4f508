//! The coach as a puzzle and "Advise me" show it: its keys, its panel, and its hint under the board.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::drafting::command_key;
use crate::app::views::{CoachView, Help, PegSet};
use crate::tui::kit::{self, Canvas, Key, Keys, Next, Theme, wrapped};

/// The column of a hint's text under the board.
const LESSON_COLUMN: usize = 2;
/// The rows that the board keeps, however long a hint is.
const BOARD_ROWS: usize = 8;

/// What the player can ask of the coach.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    Ask(Help),
    /// Open the list of the secrets, and of the reasons for the grid.
    List,
}

/// Adds the coach's keys to a screen's own. The panel has the legend of the one that opens the list.
pub(super) fn keys<A: Clone + 'static>(
    keys: Keys<A>,
    coach: &CoachView,
    set: &PegSet,
    wrap: fn(Request) -> A,
) -> Keys<A> {
    let helps = [
        ('c', "count", Help::Count),
        ('e', "grid", Help::Grid),
        ('w', "warn", Help::Warn),
        ('t', "hint", Help::Hint),
    ];
    let add = |keys: Keys<A>, (key, name, help)| {
        keys.letter(command_key(set, key), name, wrap(Request::Ask(help)))
    };
    let keys = helps.into_iter().fold(keys, add);
    keys.when(has_list(coach), |keys| {
        keys.also(Key::Char(command_key(set, 's')), wrap(Request::List))
    })
}

/// Tells whether there are secrets or reasons to list.
fn has_list(coach: &CoachView) -> bool {
    coach.left.is_some() || !coach.facts.is_empty()
}

/// Opens the box that lists them.
pub(super) fn list(coach: &CoachView, set: &PegSet) -> Next {
    let secrets = coach.left.iter().map(|left| {
        let listed = Vec::from_iter(left.listed.iter().map(|code| set.spell(code))).join("  ");
        format!("{}\n{listed}\n{}", left.text, left.rest.as_deref().unwrap_or_default())
            .trim_end()
            .to_owned()
    });
    let facts = (1..).zip(&coach.facts).map(|(number, fact)| format!("{number}. {fact}"));
    Next::open(kit::Help::new(
        "What is known".to_owned(),
        &Vec::from_iter(secrets.chain(facts)).join("\n\n"),
    ))
}

/// Tells whether it has nothing to say.
pub(super) fn is_silent(coach: &CoachView) -> bool {
    coach.left.is_none()
        && coach.grid.is_empty()
        && coach.remarks.is_empty()
        && coach.lesson.is_empty()
}

/// The mark before the number of the row at `place`, if the coach points to it.
pub(super) fn marker(coach: &CoachView, place: usize, theme: Theme) -> Span<'static> {
    match (coach.faulty_rows.contains(&place), coach.hinted_rows.contains(&place)) {
        (true, _) => Span::styled(" !", theme.bad()),
        (_, true) => Span::styled(" »", theme.accent().bold()),
        _ => "  ".into(),
    }
}

/// Draws its heading on row `top` of a `panel`, and then the count, the grid and the remarks.
pub(super) fn draw<A: Clone + 'static>(
    panel: &mut Canvas<A>,
    top: usize,
    coach: &CoachView,
    set: &PegSet,
    wrap: fn(Request) -> A,
) {
    panel.heading(top, "Coach");
    let (mut y, theme) = (top + 1, panel.theme);
    if has_list(coach) {
        let what = [("secrets", coach.left.is_some()), ("why", !coach.facts.is_empty())];
        let what = Vec::from_iter(what.into_iter().filter_map(|(word, has)| has.then_some(word)))
            .join(", ");
        let key = Span::styled(command_key(set, 's').to_string(), theme.accent().bold());
        panel.text("Coach  ".len(), top, vec![key, format!(" {what}").dim()]);
        panel
            .part(0, top, panel.width(), 1 + usize::from(coach.left.is_some()))
            .on_any_click(wrap(Request::List));
    }
    y = coach.left.iter().fold(y, |y, left| panel.paragraph(y, &left.text, Style::new().bold()));
    for (place, digits) in coach.grid.iter().enumerate() {
        panel.text(0, y, format!("{}:", place + 1).dim());
        for (digit, &sign) in (0..).zip(&set.signs) {
            let (sign, style) = if digits.contains(&digit) {
                (sign, theme.peg(digit))
            } else {
                ('·', Style::new().dim())
            };
            panel.put(3 + 2 * usize::from(digit), y, sign, style);
        }
        y += 1;
    }
    let gap = usize::from(coach.grid.is_empty());
    coach.remarks.iter().fold(y + gap * usize::from(coach.left.is_some()), |y, remark| {
        panel.remark(y, remark) + gap
    });
}

/// Draws what a hint says of the rows at the foot of `rows`, and gives how many rows that takes.
pub(super) fn draw_lesson<A: Clone + 'static>(rows: &mut Canvas<A>, coach: &CoachView) -> usize {
    let width = rows.width().saturating_sub(2 * LESSON_COLUMN);
    let lines: usize = coach.lesson.iter().map(|remark| wrapped(&remark.text, width).len()).sum();
    let lines = lines.min(rows.height().saturating_sub(BOARD_ROWS));
    let mut card = rows.part(LESSON_COLUMN, rows.height() - lines, width, lines);
    coach.lesson.iter().fold(0, |y, remark| card.remark(y, remark));
    if lines > 0 { lines + 1 } else { 0 }
}
