//! What the screens of a riddle and a solitaire share: the clock, the help and the ending.

use std::time::Duration;

use super::archive::ArchiveScreen;
use super::kit::{Canvas, Context, DailyEnding, Help, Keys, Mailbox, Next, Session, worded};
use crate::app::Query;
use crate::app::views::{AttemptView, Body, Control, Input};

/// The characters from which a hint may not fit its panel, and so can be opened in a box.
const LONG_HINT: usize = 240;
/// The most seconds that count between two looks at the clock. Any more were spent on another screen.
const MOST_TICKS: u64 = 2;

/// A view that has an attempt.
pub(super) trait Attempted: TryFrom<Body> {
    /// The attempt.
    fn attempt(&self) -> &AttemptView;

    /// The input of its mode for a `control`.
    fn input(control: Control) -> Input;
}

/// A riddle or a solitaire in play.
pub(super) struct Attempt<V> {
    pub(super) game: Session<V>,
    /// How much of the day was left at the last look at the clock.
    rest_of_day: Option<Duration>,
    ending: DailyEnding,
    resignation: Mailbox<()>,
}

/// What the player can do in either.
#[derive(Clone)]
pub(crate) enum Action {
    Send(Control),
    ReadHint,
    GiveUp,
    CopyResult,
    Archive(Query),
    New,
}

impl<V: Attempted> Attempt<V> {
    /// Starts to play a `game`.
    pub(super) fn new(game: Session<V>) -> Self {
        Self {
            game,
            rest_of_day: None,
            ending: DailyEnding::default(),
            resignation: Mailbox::default(),
        }
    }

    /// Tells whether it has ended.
    pub(super) fn is_over(&self) -> bool {
        self.view().verdict.is_some()
    }

    /// Adds its keys to a screen's own. `key` gives the key of a command that is usually a letter.
    pub(super) fn keys<A: Clone + 'static>(
        &self,
        keys: Keys<A>,
        key: impl Fn(char) -> char,
        wrap: fn(Action) -> A,
    ) -> Keys<A> {
        if self.is_over() {
            let keys = Keys::new().letter('s', "copy the result", wrap(Action::CopyResult));
            let archive =
                |keys: Keys<A>, daily| keys.letter('a', "archive", wrap(Action::Archive(daily)));
            return keys.given(self.view().daily.clone(), archive).letter(
                'n',
                "new game",
                wrap(Action::New),
            );
        }
        keys.letter(key('u'), "undo", wrap(Action::Send(Control::Undo)))
            .letter(key('c'), "check", wrap(Action::Send(Control::Check)))
            .letter(key('t'), "hint", wrap(Action::Send(Control::Hint)))
            .when(self.hint().len() > LONG_HINT, |keys| {
                keys.letter(key('e'), "read all", wrap(Action::ReadHint))
            })
            .letter(key('g'), "give up", wrap(Action::GiveUp))
            .letter(key('n'), "new", wrap(Action::New))
    }

    /// Does what the player asked.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Send(control) => _ = self.game.send(V::input(control), cx),
            Action::ReadHint => return Next::open(Help::new("Hint".to_owned(), &self.hint())),
            Action::GiveUp => return self.game.ask_to_give_up(&self.resignation),
            Action::CopyResult => self.game.result().into_iter().for_each(|it| cx.copy(it)),
            Action::Archive(daily) => return ArchiveScreen::open(&daily, cx),
            Action::New => return self.game.ask_new(false),
        }
        Next::Stay
    }

    /// Draws the check, the hint or the ending from row `y` of a `panel` on.
    pub(super) fn draw<A: Clone + 'static>(&self, panel: &mut Canvas<A>, y: usize) {
        let AttemptView { verdict, remarks, .. } = self.view();
        let y = verdict.iter().chain(remarks).fold(y, |y, remark| panel.remark(y, remark) + 1);
        self.ending.draw(panel, y);
    }

    /// The line at the foot of the screen: the time and the rules, or how to share it once it is over.
    pub(super) fn status(&self) -> String {
        self.game.command_line().filter(|_| self.is_over()).unwrap_or_else(|| self.game.notes())
    }

    /// Counts the seconds that have passed, and takes in finished work and any resignation.
    pub(super) fn update(&mut self, cx: &mut Context) {
        let now = cx.app.rest_of_day();
        let before = self.rest_of_day.replace(now).unwrap_or(now);
        for _ in 0..before.as_secs().abs_diff(now.as_secs()).min(MOST_TICKS) {
            self.game.send(V::input(Control::Tick), cx);
        }
        if self.resignation.take().is_some() {
            self.game.send(V::input(Control::GiveUp), cx);
        }
        self.game.update(cx);
        let view = self.game.view().attempt();
        self.ending.update(view.daily.as_ref().filter(|_| view.verdict.is_some()), cx);
    }

    /// How soon the clock or the countdown changes.
    pub(super) fn wake_after(&self) -> Option<Duration> {
        let until_second = self.rest_of_day.map_or(0, |rest| rest.subsec_millis()) + 1;
        if self.is_over() {
            self.ending.wake_after()
        } else {
            Some(Duration::from_millis(until_second.into()))
        }
    }

    /// How it stands.
    fn view(&self) -> &AttemptView {
        self.game.view().attempt()
    }

    /// All that the check or the hint says.
    fn hint(&self) -> String {
        Vec::from_iter(self.view().remarks.iter().map(worded)).join("\n\n")
    }
}
