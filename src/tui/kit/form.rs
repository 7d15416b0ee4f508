//! A box of fields to fill in, which stays open with the reason until its answers are accepted.

use ratatui::style::Style;
use ratatui::text::Span;
use tui_input::InputRequest;

use super::{Canvas, Context, Field, Gesture, Key, Keys, Next, Screen, round_step};
use crate::support::text::{capitalised, is_control};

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

/// Takes a form's answers and says where to go, or refuses them.
type Submit = Box<dyn FnMut(&[&str], &mut Context) -> Result<Next, String>>;

/// A name, its meaning, and a value for each field that it sets.
type Preset = (&'static str, &'static str, Vec<Option<String>>);

/// A box of fields.
pub(crate) struct Form {
    title: &'static str,
    /// What Enter does, in a word.
    verb: &'static str,
    rules: String,
    fields: Vec<Field>,
    /// The named sets of values that the first field goes through, if it is for that.
    presets: Vec<Preset>,
    focus: usize,
    /// Whether a paste is the answer as it stands, however many lines it has.
    takes_pastes_whole: bool,
    pasted: Option<String>,
    refusal: Option<String>,
    submit: Submit,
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

impl Form {
    /// Makes a form whose answers go to `submit`, trimmed.
    pub(crate) fn new(
        title: &'static str,
        verb: &'static str,
        fields: Vec<Field>,
        submit: impl FnMut(&[&str], &mut Context) -> Result<Next, String> + 'static,
    ) -> Self {
        let rules = "Type a value and press Enter, or press Esc to leave things as they are.";
        let (rules, presets, submit) = (rules.to_owned(), Vec::new(), Box::new(submit));
        Self {
            title,
            verb,
            rules,
            fields,
            presets,
            focus: 0,
            takes_pastes_whole: false,
            pasted: None,
            refusal: None,
            submit,
        }
    }

    /// Has `?` explain the game that the form starts.
    pub(crate) fn explained(self, rules: impl Into<String>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Has a paste answer a form of one field at once.
    pub(super) fn taking_pastes_whole(self) -> Self {
        Self { takes_pastes_whole: true, ..self }
    }

    /// Puts a field before the others that goes through `presets`. It has no answer of its own.
    pub(crate) fn with_presets(mut self, presets: Vec<Preset>) -> Self {
        let options = presets.iter().map(|&(name, meaning, _)| (name, name, meaning));
        let field = Field::choice("Preset", "").options(options);
        self.fields.insert(0, field.hint("Any setting below can be changed."));
        self.presets = presets;
        self.name_preset();
        self
    }

    /// Gives the fields the values of the preset that is chosen.
    fn follow_preset(&mut self) {
        let chosen = self.presets.iter().find(|(name, ..)| *name == self.fields[0].value());
        for (field, value) in
            self.fields[1..].iter_mut().zip(chosen.into_iter().flat_map(|it| &it.2))
        {
            value.iter().for_each(|value| field.set(value));
        }
    }

    /// Has the first field name the preset whose values the others have, if the form has presets.
    fn name_preset(&mut self) {
        let agrees = |(field, value): (&Field, &Option<String>)| {
            value.as_ref().is_none_or(|value| value == field.value().trim())
        };
        let found = self.presets.iter().find(|it| self.fields[1..].iter().zip(&it.2).all(agrees));
        if !self.presets.is_empty() {
            self.fields[0].set(found.map_or(CUSTOM, |&(name, ..)| name));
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

impl Screen for Form {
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
        let (characters, has_options, count) =
            (field.characters, field.has_options(), self.fields.len());
        let accepts = move |sign| characters.map_or(!is_control(sign), |all| all.contains(sign));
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
            Some(Action::Focus(round_step(focus, by, count)))
        };
        let other_option = move |key: Key| {
            key.step().filter(|step| step.y == 0).map(|step| Action::Cycle(focus, step.x))
        };
        Keys::new()
            .key(Key::Enter, self.verb.to_lowercase(), Action::Submit)
            .when(field.is_typed(), |keys| keys.family("Type", "to change", typed))
            .when(field.has_options(), |keys| keys.family("←→", "choose", other_option))
            .when(count > 1, |keys| keys.family("↑↓", "other field", other_field))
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
                let fields = &self.fields[usize::from(!self.presets.is_empty())..];
                match (self.submit)(&Vec::from_iter(fields.iter().map(|it| it.value().trim())), cx)
                {
                    Ok(next) => return next,
                    Err(refusal) => self.refusal = Some(capitalised(&refusal)),
                }
            }
        }
        self.name_preset();
        Next::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        let Some(text) = self.pasted.take() else { return Next::Stay };
        (self.submit)(&[&text], cx).unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            Next::Stay
        })
    }

    fn paste(&mut self, text: &str) {
        if self.takes_pastes_whole {
            return self.pasted = Some(text.to_owned());
        }
        self.refusal = self.fields[self.focus].paste(text).err();
        self.name_preset();
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let (theme, count) = (canvas.theme, self.fields.len());
        let mut inside = canvas.dialog(self.title, BOX_WIDTH, count + NOTE_ROWS + 3);
        (0..count).for_each(|place| self.draw_field(&mut inside, place, place + 1));
        let mut note = inside.part(2, count + 2, BOX_WIDTH - 2, NOTE_ROWS);
        match &self.refusal {
            Some(refusal) => note.paragraph(0, refusal, theme.bad()),
            None => note.paragraph(0, &self.fields[self.focus].explanation(), Style::new().dim()),
        };
        let x = (BOX_WIDTH - self.verb.len()) / 2 - 2;
        inside.button(x, count + NOTE_ROWS + 2, self.verb, Action::Submit);
    }
}
