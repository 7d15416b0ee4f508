//! The home screen: every way to play, and which of them have a game to resume.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::entries::{DAILY, ENTRIES, Saved};
use super::kit::{Canvas, Context, Gesture, Key, Keys, Next, Screen, WIDTH, round_step};
use super::mastermind;
use crate::play::mastermind::daily::Series;

/// The name in large letters.
const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ █▀▀▄ █    ▄▀▀▄ █  █ █▀▀▄",
    "█▄▄▀ █▄▄█ █▄▄▀ █    █  █ █  █ █▄▄▀",
    "█    █  █ █  █ █▄▄▄ ▀▄▄▀ ▀▄▄▀ █  █",
];
/// The columns of a letter of the logo, with the gap after it.
const LETTER_WIDTH: usize = 5;
/// The columns before the list.
const MARGIN: usize = 4;
/// The columns for an entry's number and name.
const NAME_WIDTH: usize = 18;
/// The columns for an entry's summary.
const SUMMARY_WIDTH: usize = 47;
/// The row of the first heading.
const LIST_TOP: usize = 5;

/// What `?` says here.
const RULES: &str = "Parlour is three games, each with a solver that can coach you.\n\n\
    Move with the arrows, with h j k l or with the mouse. The keys that work are always shown along \
    the top and the bottom, where they can be clicked too, and ? explains whichever screen you are \
    on.\n\n\
    A game is saved after every move, so you can leave at any time and resume it from here. Games in \
    which you took help are counted apart in the statistics.";

/// The home screen.
pub(super) struct Home {
    chosen: usize,
    /// The daily puzzle that is on offer.
    series: Series,
    /// Each entry's note. They are read anew whenever the player comes back.
    notes: Option<[Option<&'static str>; ENTRIES.len()]>,
}

/// What the player can do at home.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Move(isize),
    Point(usize),
    Open(usize),
    /// Offer this daily puzzle, and open it too if it is clicked.
    Daily {
        series: Series,
        opens: bool,
    },
    Archive,
}

impl Home {
    /// Starts on the first entry, with the daily puzzle that was last chosen.
    pub(super) fn new(cx: &Context) -> Self {
        Self { chosen: 0, series: cx.settings().series, notes: None }
    }

    /// Draws one entry on row `y`.
    fn draw_entry(&self, canvas: &mut Canvas<Action>, place: usize, y: usize) {
        let (entry, theme) = (&ENTRIES[place], canvas.theme);
        let name = format!("{} {}", place + 1, entry.name);
        canvas.part(MARGIN, y, NAME_WIDTH, 1).list_item(0, NAME_WIDTH, &name, place == self.chosen);
        let note = self.notes.and_then(|notes| notes[place]).unwrap_or_default();
        let summary = format!(" {:<SUMMARY_WIDTH$}", entry.summary).dim();
        canvas.text(MARGIN + NAME_WIDTH, y, vec![summary, Span::styled(note, theme.good())]);
        canvas.part(0, y, WIDTH, 1).on_mouse(move |mouse| match mouse.gesture {
            Gesture::Hover => Some(Action::Point(place)),
            Gesture::Click => Some(Action::Open(place)),
            _ => None,
        });
        if place == DAILY {
            self.draw_series(canvas, MARGIN + NAME_WIDTH + entry.summary.len() + 2, y);
        }
    }

    /// Draws the daily puzzles side by side from column `x`, with brackets round the one on offer.
    fn draw_series(&self, canvas: &mut Canvas<Action>, mut x: usize, y: usize) {
        for series in Series::ALL {
            let label = match series == self.series {
                true => format!("[{series}]").not_dim(),
                false => format!(" {series} ").dim(),
            };
            let width = label.width();
            canvas.text(x, y, label);
            canvas.on_click(x, y, width, Action::Daily { series, opens: true });
            x += width;
        }
    }
}

impl Screen for Home {
    type Action = Action;

    fn title(&self) -> String {
        String::new()
    }

    fn rules(&self) -> String {
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<Action> {
        let numbered = |key: Key| {
            let place = usize::from(key.digit()?).checked_sub(1)?;
            (place < ENTRIES.len()).then_some(Action::Open(place))
        };
        let offered = self.series as usize;
        let other_daily = move |key: Key| {
            let by = key.step().filter(|step| step.y == 0)?.x;
            let series = Series::ALL[round_step(offered, by, Series::ALL.len())];
            Some(Action::Daily { series, opens: false })
        };
        Keys::new()
            .up_down("choose", Action::Move)
            .key(Key::Enter, "open", Action::Open(self.chosen))
            .also(Key::Char(' '), Action::Open(self.chosen))
            .family("1-9", "open by number", numbered)
            .family("←→", "other daily", other_daily)
            .letter('a', "archive of dailies", Action::Archive)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Move(by) => self.chosen = round_step(self.chosen, by.signum(), ENTRIES.len()),
            Action::Point(place) => self.chosen = place,
            Action::Open(place) => {
                (self.chosen, self.notes) = (place, None);
                return (ENTRIES[place].open)(self.series, cx);
            }
            Action::Daily { series, opens } => {
                cx.remember(|settings| settings.series = series);
                (self.chosen, self.series, self.notes) = (DAILY, series, None);
                if opens {
                    return self.act(Action::Open(DAILY), cx);
                }
            }
            Action::Archive => {
                self.notes = None;
                return mastermind::open_archive(self.series, cx.saves.today());
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let theme = canvas.theme;
        canvas.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Move));
        for (y, row) in (1..).zip(LOGO) {
            let letter = |(x, sign): (usize, char)| {
                Span::styled(sign.to_string(), theme.letter(x / LETTER_WIDTH))
            };
            canvas.centred(y, row.chars().enumerate().map(letter).collect::<Vec<_>>());
        }
        let mut y = LIST_TOP - 1;
        for (place, entry) in ENTRIES.iter().enumerate() {
            if let Some(heading) = entry.heading {
                canvas.text(MARGIN, y + 1, Span::styled(heading, theme.accent().bold()));
                y += 2;
            }
            self.draw_entry(canvas, place, y);
            y += 1;
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.notes.get_or_insert_with(|| {
            let saved = Saved::read(self.series, cx);
            ENTRIES.each_ref().map(|entry| (entry.note)(&saved))
        });
        Next::Stay
    }
}
