//! The form for a new game of any mode, as the catalogue describes it.

use std::path::PathBuf;

use pollster::FutureExt;

use super::kit::{Context, Field, Form, Next, open, wait_for};
use crate::app::{self, FileKind, Intent, Query, Request};
use crate::files::read_text;
use crate::support::text::visible_path;

/// A file that is named in a form.
struct NamedFile {
    kind: FileKind,
    path: PathBuf,
    /// Whether it was there when the form opened. It then has to match the answers, and not set them.
    is_remembered: bool,
}

/// Asks what a new game of a `mode` is to be, starting from `answers` or else from the last ones.
pub(super) fn ask(mode: &str, answers: Option<Query>, cx: &mut Context) -> Next {
    let form = cx.app.form(mode, answers).block_on();
    let Some(form) = cx.granted(form) else { return Next::Stay };
    let answer = |key: Option<&str>| key.and_then(|key| form.answers.text(key)).unwrap_or_default();
    let option = |field: &app::Field| {
        let choices = field.choices.iter().map(|it| (&it.value, &it.label, it.meaning));
        let accepted =
            Field::choice(field.label, answer(Some(field.key))).accepting(field.characters);
        accepted.options(choices).hint(field.hint)
    };
    let files =
        form.files.iter().map(|file| Field::text(file.label, answer(file.key)).hint(file.hint));
    let fields = form.fields.iter().map(option).chain(files).collect();
    let preset = |preset: &app::Preset| {
        let values =
            form.fields.iter().map(|field| preset.options.text(field.key).map(str::to_owned));
        (preset.name, preset.meaning, values.collect())
    };
    let (presets, rules) = (form.presets.iter().map(preset).collect(), form.rules.join("\n\n"));
    let asked =
        Form::new(form.title, form.verb, fields, move |answers, cx| submit(&form, answers, cx));
    Next::open(asked.with_presets(presets).explained(rules))
}

/// Opens the game that the `answers` to a form describe, once any files that they name are read.
fn submit(form: &app::Form, answers: &[&str], cx: &mut Context) -> Result<Next, String> {
    let (values, names) = answers.split_at(form.fields.len());
    let (mut options, mut files) = (Query::default(), Vec::new());
    for (field, value) in form.fields.iter().zip(values) {
        options = options.with(field.key, value);
    }
    for (field, &name) in form.files.iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        let (path, last) = (cx.path(name), field.key.and_then(|key| form.answers.text(key)));
        options = field.key.into_iter().fold(options, |all, key| all.with(key, path.display()));
        files.push(NamedFile { kind: field.kind, path, is_remembered: last == Some(name) });
    }
    let mode = form.mode;
    let start = move |options, cx: &mut Context| {
        open(Request::new(mode, options, Intent::Chosen), Next::Play, cx)
            .map_err(|it| it.to_string())
    };
    if files.is_empty() {
        return start(options, cx);
    }
    let read = move |_: &_| files.iter().try_fold(options, |all, file| file.add_to(all));
    Ok(wait_for("Reading", read, move |options, cx| {
        let started = start(options, cx);
        cx.granted(started).unwrap_or(Next::Back)
    }))
}

impl NamedFile {
    /// Reads it, and adds what it holds to some `options`.
    fn add_to(&self, options: Query) -> Result<Query, String> {
        let name = visible_path(&self.path);
        let text = read_text(&self.path).map_err(|error| format!("{name}: {error}"))?;
        let held = app::read_file(&name, &text, Some(self.kind))?.options;
        Ok(if self.is_remembered { held.with_all(options) } else { options.with_all(held) })
    }
}
