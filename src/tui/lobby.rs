//! The screen of a match between its steps: the score, whose move it is, the link, and the rounds.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::kit::{Canvas, Context, Field, Form, Key, Keys, Mailbox, Next, Screen, Session};
use super::kit::{WIDTH, ask_for_link, visit_link, window_start, wrapped};
use crate::app::views::{LobbyInput, LobbyView};

/// What `?` says here, after the rules.
const HOW_TO: &str = "Press s to copy your link. Not every terminal allows that, so it is also shown, \
    and printed when you quit. Paste your friend's link here or on the home screen, or give it to \
    parlour open.";
/// The row on which the rounds start.
const ROUNDS_ROW: usize = 10;

/// The screen.
pub(super) struct LobbyScreen {
    game: Session<LobbyView>,
    /// The place of the attack to review, among all that are listed.
    chosen: usize,
    /// A name that has been given, and whether to go on with it.
    named: Mailbox<(String, bool)>,
    pasted: Option<String>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(super) enum Action {
    GoOn,
    Send,
    Rename,
    Open,
    Move(isize),
    /// Review the attack at this place.
    Review(usize),
    New,
}

impl LobbyScreen {
    /// Makes the screen of a match.
    pub(super) fn new(game: Session<LobbyView>) -> Self {
        Self { game, chosen: 0, named: Mailbox::default(), pasted: None }
    }

    /// The round and the side of each attack that is listed, and whether it can be reviewed.
    fn attacks(&self) -> Vec<(u32, usize, bool)> {
        let rounds = self.game.view().rounds.iter();
        rounds
            .flat_map(|round| round.attacks.iter().map(|it| (round.number, it.side, it.can_review)))
            .collect()
    }

    /// Asks for the player's name, and then `goes_on` or stays.
    fn ask_name(&self, goes_on: bool) -> Next {
        let (view, named) = (self.game.view(), self.named.clone());
        let hint =
            format!("What your friend is to see you as, in up to {} characters.", view.name_length);
        let field = Field::text("Name", &view.name).hint(hint);
        Next::open(Form::new("Your name", "Keep", vec![field], move |name, _| {
            Ok(named.post((name[0].to_owned(), goes_on)))
        }))
    }

    /// Draws the rounds, with as many as fit around the chosen attack.
    fn draw_rounds(&self, canvas: &mut Canvas<Action>) {
        let (mut lines, mut places) = (Vec::new(), 0..);
        for round in &self.game.view().rounds {
            lines.push((None, &round.title));
            lines.extend(round.attacks.iter().map(|attack| (places.next(), &attack.sentence)));
        }
        let chosen = lines.iter().position(|&(place, _)| place == Some(self.chosen)).unwrap_or(0);
        let first = window_start(chosen, lines.len(), canvas.height());
        for (y, &(place, text)) in lines[first..].iter().enumerate() {
            let Some(place) = place else {
                canvas.heading(y, text);
                continue;
            };
            canvas.list_item(y, canvas.width(), text, place == self.chosen);
            canvas.on_click(0, y, canvas.width(), Action::Review(place));
        }
    }
}

impl Screen for LobbyScreen {
    type Action = Action;

    fn title(&self) -> String {
        self.game.title()
    }

    fn rules(&self) -> String {
        self.game.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let (view, attacks) = (self.game.view(), self.attacks());
        Keys::new()
            .given(view.onward.as_ref(), |keys, words| {
                keys.key(Key::Enter, words.to_lowercase(), Action::GoOn)
            })
            .given(view.sending, |keys, words| keys.letter('s', words.to_lowercase(), Action::Send))
            .letter('o', "open a link", Action::Open)
            .when(attacks.len() > 1, |keys| keys.up_down("choose", Action::Move))
            .when(attacks.get(self.chosen).is_some_and(|it| it.2), |keys| {
                keys.letter('r', "review", Action::Review(self.chosen))
            })
            .letter('e', "edit your name", Action::Rename)
            .letter('n', "new match", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let (view, attacks) = (self.game.view(), self.attacks());
        match action {
            Action::GoOn if view.asks_name && view.name.is_empty() => return self.ask_name(true),
            Action::GoOn => return self.game.go_on(cx),
            Action::Send => {
                let Some(message) = self.game.result() else { return Next::Stay };
                cx.copy(message.clone());
                return Next::open(Letter(message));
            }
            Action::Rename => return self.ask_name(false),
            Action::Open => return ask_for_link(),
            Action::Move(by) => {
                self.chosen =
                    self.chosen.saturating_add_signed(by).min(attacks.len().saturating_sub(1))
            }
            Action::Review(place) => {
                self.chosen = place;
                if let Some(&(round, side, true)) = attacks.get(place)
                    && self.game.send(LobbyInput::Choose(round, side), cx)
                {
                    return self.game.review(cx);
                }
            }
            Action::New => return self.game.ask_new(false),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) {
        self.pasted = Some(text.to_owned());
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let (view, theme, status_row) = (self.game.view(), canvas.theme, canvas.status_row());
        let [(you, won), (friend, lost)] = &view.score;
        let score = Span::styled(format!("  {won} – {lost}  "), theme.selected());
        canvas.centred(1, vec![format!("{you}  ").bold(), score, format!("  {friend}").bold()]);
        canvas.centred(3, theme.line(Some(&view.status)));
        let mut text = canvas.part(4, 0, WIDTH - 8, status_row);
        text.paragraph(5, &view.advice, Style::new());
        let (mut x, onward) = (0, view.onward.as_deref().map(|words| (words, Action::GoOn)));
        for (words, action) in
            onward.into_iter().chain(view.sending.map(|words| (words, Action::Send)))
        {
            text.button(x, ROUNDS_ROW - 2, words, action);
            x += words.len() + "[  ]  ".len();
        }
        self.draw_rounds(&mut text.part(0, ROUNDS_ROW, WIDTH, status_row));
        canvas.text(1, status_row, self.game.notes().dim());
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some((name, goes_on)) = self.named.take()
            && self.game.send(LobbyInput::Name(name), cx)
            && goes_on
        {
            return self.game.go_on(cx);
        }
        self.pasted.take().map_or(Next::Stay, |text| visit_link(&text, cx))
    }
}

/// The message for the friend, with nothing beside its lines, so that it can be selected by hand.
struct Letter(String);

impl Screen for Letter {
    type Action = ();
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        "Send this to your friend".to_owned()
    }

    fn rules(&self) -> String {
        format!("{HOW_TO}\n\nTo select it by hand, most terminals need Shift held down.")
    }

    fn keys(&self) -> Keys<()> {
        Keys::new().key(Key::Enter, "close", ())
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Back
    }

    fn draw(&self, canvas: &mut Canvas<()>) {
        let (words, link) = self.0.split_once('\n').unwrap_or_default();
        let pieces = link
            .as_bytes()
            .chunks(canvas.width())
            .map(|it| String::from_utf8_lossy(it).into_owned());
        let lines = wrapped(words, canvas.width()).into_iter().chain(pieces);
        (1..).zip(lines).for_each(|(y, line)| canvas.text(0, y, line));
    }
}
