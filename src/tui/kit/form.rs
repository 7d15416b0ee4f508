//! A box of fields to fill in, which stays open with the reason until its answers are accepted.

use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::Span;
use tui_input::InputRequest;

use super::{Canvas, Context, Field, Gesture, Key, Keys, Next, Screen, round_step};
use crate::support::text::capitalised;

/// The columns inside the box.
const BOX_WIDTH: usize = 60;
/// The column of the arrow before a value.
const VALUE_COLUMN: usize = 14;
/// The columns for a value.
const VALUE_WIDTH: usize = 40;
/// The rows for a field's explanation, or for a refusal.
const NOTE_ROWS: usize = 3;

/// What the preset is called once its values have been changed.
const CUSTOM: &str = "Custom";

/// Why a form's answers aren't accepted.
pub(crate) type FormError = Box<dyn std::error::Error>;

/// Takes a form's answers and says where to go, or refuses them.
type Submit<const N: usize> = Box<dyn FnMut([&str; N], &mut Context) -> Result<Next, FormError>>;

/// A name, and a value for each field that it sets.
type Preset<const N: usize> = (&'static str, [Option<String>; N]);

/// A box of `N` fields.
pub(crate) struct Form<const N: usize> {
    title: &'static str,
    /// What Enter does, in a word.
    verb: &'static str,
    rules: String,
    fields: [Field; N],
    /// The named sets of values that the first field goes through, if it is for that.
    presets: Vec<Preset<N>>,
    focus: usize,
    refusal: Option<String>,
    submit: Submit<N>,
}

/// What the player can do in a form.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Focus(usize),
    /// Go to another option of a field.
    Cycle(usize, isize),
    Edit(InputRequest),
    Submit,
}

impl<const N: usize> Form<N> {
    /// Makes a form whose answers go to `submit`, trimmed.
    pub(crate) fn new(
        title: &'static str,
        verb: &'static str,
        fields: [Field; N],
        submit: impl FnMut([&str; N], &mut Context) -> Result<Next, FormError> + 'static,
    ) -> Self {
        let rules = "Type a value and press Enter, or press Esc to leave things as they are.";
        let (rules, presets, submit) = (rules.to_owned(), Vec::new(), Box::new(submit));
        Self { title, verb, rules, fields, presets, focus: 0, refusal: None, submit }
    }

    /// Has `?` explain the game that the form starts.
    pub(crate) fn explained(self, rules: impl Into<String>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Has the first field go through `presets`, each a name, a meaning and a value. Choosing one sets
    /// the fields that have the labels of its `fields`. Of those that this form can't tell apart, the
    /// first stays.
    pub(crate) fn with_presets<T, const M: usize>(
        mut self,
        presets: impl IntoIterator<Item = (&'static str, &'static str, T)>,
        fields: fn(&T) -> [Field; M],
    ) -> Self {
        let mut options = Vec::new();
        for (name, meaning, preset) in presets {
            let set = fields(&preset);
            let values = self.fields.each_ref().map(|field| {
                set.iter().find(|it| it.label == field.label).map(|it| it.value().to_owned())
            });
            if self.presets.iter().all(|(_, earlier)| *earlier != values) {
                self.presets.push((name, values));
                options.push((name, meaning));
            }
        }
        self.fields[0] = Field::preset().options(options);
        self.name_preset();
        self
    }

    /// Gives the fields the values of the preset that is chosen.
    fn follow_preset(&mut self) {
        let chosen = self.presets.iter().find(|(name, _)| *name == self.fields[0].value());
        for (field, value) in self.fields.iter_mut().zip(chosen.into_iter().flat_map(|it| &it.1)) {
            value.iter().for_each(|value| field.set(value));
        }
    }

    /// Has the first field name the preset whose values the others have, if the form has presets.
    fn name_preset(&mut self) {
        let agrees = |(field, value): (&Field, &Option<String>)| {
            value.as_ref().is_none_or(|value| value == field.value().trim())
        };
        let found = self.presets.iter().find(|(_, all)| self.fields.iter().zip(all).all(agrees));
        if !self.presets.is_empty() {
            self.fields[0].set(found.map_or(CUSTOM, |&(name, _)| name));
        }
    }

    /// Draws one field on row `y`.
    fn draw_field(&self, canvas: &mut Canvas<Action>, place: usize, y: usize) {
        let (field, theme) = (&self.fields[place], canvas.theme);
        let has_focus = place == self.focus;
        canvas.part(0, y, BOX_WIDTH, 1).on_mouse(move |mouse| match mouse.gesture {
            Gesture::Click => Some(Action::Focus(place)),
            other => other.scroll().map(|by| Action::Cycle(place, by)),
        });
        canvas.text(0, y, format!("{} {}", if has_focus { '›' } else { ' ' }, field.label));
        let style = if has_focus { theme.selected() } else { Style::new() };
        canvas.fill(VALUE_COLUMN + 2, y, VALUE_WIDTH, 1, style);
        canvas.text(VALUE_COLUMN + 3, y, field.shown(VALUE_WIDTH - 1, has_focus));
        if field.has_options() {
            let arrows = [(VALUE_COLUMN, "‹ ", -1), (VALUE_COLUMN + 2 + VALUE_WIDTH, " ›", 1)];
            for (x, arrow, by) in arrows {
                canvas.text(x, y, Span::styled(arrow, theme.accent().bold()));
                canvas.on_click(x, y, 2, Action::Cycle(place, by));
            }
        }
    }
}

impl<const N: usize> Screen for Form<N> {
    type Action = Action;
    const IS_DIALOG: bool = true;

    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn rules(&self) -> String {
        self.rules.clone()
    }

    /// Typing comes first, so a letter that the field takes is not a command.
    fn keys(&self) -> Keys<Action> {
        let (field, focus) = (&self.fields[self.focus], self.focus);
        let (accepts, has_options) = (field.accepts, field.has_options());
        let typed = move |key| {
            Some(Action::Edit(match key {
                Key::Char(character) if accepts(character) => InputRequest::InsertChar(character),
                Key::Backspace => InputRequest::DeletePrevChar,
                Key::Delete => InputRequest::DeleteLine,
                Key::Left if !has_options => InputRequest::GoToPrevChar,
                Key::Right if !has_options => InputRequest::GoToNextChar,
                _ => return None,
            }))
        };
        let other_field = move |key: Key| {
            let by = match key {
                Key::Tab => 1,
                Key::BackTab => -1,
                other => other.step().filter(|step| step.x == 0)?.y,
            };
            Some(Action::Focus(round_step(focus, by, N)))
        };
        let other_option = move |key: Key| {
            key.step().filter(|step| step.y == 0).map(|step| Action::Cycle(focus, step.x))
        };
        Keys::new()
            .key(Key::Enter, self.verb, Action::Submit)
            .when(field.is_typed(), |keys| keys.family("Type", "to change", typed))
            .when(field.has_options(), |keys| keys.family("←→", "choose", other_option))
            .when(N > 1, |keys| keys.family("↑↓", "other field", other_field))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.refusal = None;
        match action {
            Action::Focus(place) => self.focus = place,
            Action::Cycle(place, by) => {
                self.focus = place;
                self.fields[place].cycle(by);
                if place == 0 {
                    self.follow_preset();
                }
            }
            Action::Edit(request) => self.fields[self.focus].edit(request),
            Action::Submit => {
                match (self.submit)(self.fields.each_ref().map(|field| field.value().trim()), cx) {
                    Ok(next) => return next,
                    Err(refusal) => self.refusal = Some(capitalised(&refusal.to_string())),
                }
            }
        }
        self.name_preset();
        Next::Stay
    }

    fn paste(&mut self, text: &str) {
        self.refusal = self.fields[self.focus].paste(text).err();
        self.name_preset();
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let theme = canvas.theme;
        let mut inside = canvas.dialog(self.title, BOX_WIDTH, N + NOTE_ROWS + 3);
        (0..N).for_each(|place| self.draw_field(&mut inside, place, place + 1));
        let mut note = inside.part(2, N + 2, BOX_WIDTH - 2, NOTE_ROWS);
        match &self.refusal {
            Some(refusal) => note.paragraph(0, refusal, theme.bad()),
            None => note.paragraph(0, &self.fields[self.focus].explanation(), Style::new().dim()),
        };
        let x = (BOX_WIDTH - self.verb.len()) / 2 - 2;
        inside.button(x, N + NOTE_ROWS + 2, &capitalised(self.verb), Action::Submit);
    }
}

/// The one of a field's `options` that an answer names.
pub(crate) fn chosen<T: Display + Copy>(
    options: &[(T, &str)],
    answer: &str,
) -> Result<T, FormError> {
    let mut values = options.iter().map(|&(value, _)| value);
    Ok(values.find(|value| value.to_string() == answer).ok_or("Choose one of the options.")?)
}
