//! The questions that "Advise me" asks about a shot: which ship it struck, or how long the one was
//! that it sank.

use crate::battleships::{Cell, History, ShipName};
use crate::play::battleships::marks::Finding;
use crate::play::battleships::table::Command;
use crate::support::text::whole_number;
use crate::tui::kit::{Field, Form, Mailbox, Next};

/// The answer for when the opponent doesn't say.
const UNTOLD: &str = "not told";

/// Asks for the length of the ship that sank at `cell`, and posts the mark.
pub(super) fn ask_length(cell: Cell, history: &History, mark: Mailbox<Command>) -> Next {
    let mut lengths = history.afloat().to_vec();
    lengths.sort_unstable();
    lengths.dedup();
    let field = field("Length", lengths, format!("Of the ship that sank with the shot at {cell}."));
    Next::open(Form::new("A ship sank", "mark", [field], move |[length], _| {
        let finding = match length {
            UNTOLD => Finding::SunkUntold,
            _ => Finding::Sunk(whole_number(length).ok_or("A length is a whole number.")?),
        };
        Ok(mark.post(Command::Mark(cell, Some(finding))))
    }))
}

/// Asks which ship was struck at `cell`, and posts the mark: a sinking if it `sank`, or else a hit.
pub(super) fn ask_name(cell: Cell, sank: bool, history: &History, mark: Mailbox<Command>) -> Next {
    let hits_on =
        |name| history.hits().iter().filter(|&hit| history.name_at(hit) == Some(name)).count();
    let mut names: Vec<ShipName> = history.fleet().names().collect();
    // The ship that is under fire is the likeliest, and one that is whole or all hit comes later.
    names.sort_by_key(|&name| match hits_on(name) {
        _ if history.name_at(cell) == Some(name) => 0,
        0 => 2,
        hits if hits < name.length() => 1,
        _ => 3,
    });
    let hint =
        format!("The ship at {cell}, by its length. Letters tell ships of one length apart.");
    let title = if sank { "A ship sank" } else { "A ship was hit" };
    Next::open(Form::new(title, "mark", [field("Ship", names, hint)], move |[name], _| {
        let name: Option<ShipName> = (name != UNTOLD).then(|| name.parse()).transpose()?;
        let finding = match name {
            _ if !sank => Finding::Hit,
            Some(name) => Finding::Sunk(name.length()),
            None => Finding::SunkUntold,
        };
        Ok(mark.post(Command::Name(cell, finding, name)))
    }))
}

/// A field that starts on the first of its `answers`, after which comes [`UNTOLD`].
fn field(label: &'static str, answers: Vec<impl ToString>, hint: String) -> Field {
    let answers: Vec<String> =
        answers.iter().map(ToString::to_string).chain([UNTOLD.into()]).collect();
    Field::choice(label, &answers[0])
        .accepting(|sign| matches!(sign, '0'..='9' | 'a'..='g'))
        .options(answers.iter().map(|answer| (answer, "")))
        .hint(hint)
}
