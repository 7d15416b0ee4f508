//! Aiming at a hidden fleet, as in a raid and a duel alike: the keys, the footprint and the coach.

use ratatui::style::Style;
use ratatui::text::Line;

use super::advice;
use super::cursor::{Aim, Cursor};
use super::sea::Sea;
use crate::battleships::{Cell, Size};
use crate::play::battleships::attack::{Command, Turn};
use crate::play::battleships::firing::Move;
use crate::play::battleships::waters::{LastShot, Vessel, Waters};
use crate::support::text::{counted, shortened, visible};
use crate::tui::kit::{Canvas, Context, Gesture, Key, Keys, Tile};

/// The most columns of a ship's name in a sentence.
const NAME_WIDTH: usize = 20;

/// What the player can do in a raid or a duel.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Aim(Aim),
    /// Fire at the tile that is clicked, or else under the cursor.
    Fire(Option<Cell>),
    HeatMap,
    BestTarget,
    GiveUp,
    Reveal,
    Again,
    Review,
    New,
}

/// Where the player aims.
pub(super) struct Aiming {
    cursor: Cursor,
    /// Whether the cursor is to go to the best target as soon as that is known.
    seeks_best: bool,
}

impl Aiming {
    /// Aims at the middle of a board.
    pub(super) fn new(size: Size) -> Self {
        Self { cursor: Cursor::centred(size), seeks_best: false }
    }

    /// The keys for aiming and firing in a `turn`, or without one, for what comes after the game.
    /// `wrap` makes a screen's own action of each.
    pub(super) fn keys<A: Copy + 'static>(
        &self,
        turn: Option<&Turn>,
        wrap: fn(Action) -> A,
    ) -> Keys<A> {
        let keys = match turn {
            None => Keys::new().letter('r', "review", wrap(Action::Review)),
            Some(Turn { volley, shows_heat, .. }) => self
                .cursor
                .keys("aim", move |aim| wrap(Action::Aim(aim)))
                .key(
                    Key::Enter,
                    if volley.is_some() { "pick" } else { "fire" },
                    wrap(Action::Fire(None)),
                )
                .also(Key::Char(' '), wrap(Action::Fire(None)))
                .letter(
                    'm',
                    if *shows_heat { "hide map" } else { "heat map" },
                    wrap(Action::HeatMap),
                )
                .letter('t', "best target", wrap(Action::BestTarget))
                .letter('g', "give up", wrap(Action::GiveUp)),
        };
        keys.letter('n', "new game", wrap(Action::New))
    }

    /// Does the cursor's part of an action, and gives the command that it makes, if any.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Option<Command> {
        self.seeks_best = matches!(action, Action::BestTarget);
        match action {
            Action::Aim(aim) => self.cursor.aim(aim, cx),
            Action::Fire(clicked) => {
                return cx.granted(self.cursor.settle(clicked)).map(Command::Fire);
            }
            _ => drop(self.cursor.settle(None)),
        }
        match action {
            Action::HeatMap => Some(Command::HeatMap),
            Action::BestTarget => Some(Command::BestTarget),
            _ => None,
        }
    }

    /// Goes to the best target, if that is sought and has become known.
    pub(super) fn follow(&mut self, turn: Option<&Turn>, cx: &mut Context) {
        if let Some(best) = turn.and_then(Turn::next_best).filter(|_| self.seeks_best) {
            self.cursor.aim(Aim::Point(best), cx);
            self.seeks_best = false;
        }
    }

    /// Draws the enemy's waters, with the aim and any help if there is a `turn`.
    pub(super) fn draw<A: Copy + 'static>(
        &self,
        canvas: &mut Canvas<A>,
        tile: Tile,
        waters: &Waters,
        turn: Option<&Turn>,
        wrap: fn(Action) -> A,
    ) {
        let Some(turn) = turn else { return Sea::of(waters).draw(canvas, tile, |_, _| None) };
        let sea = Sea {
            odds: turn.heat.as_deref(),
            best: turn.best(),
            picked: turn.volley.map(|volley| volley.picked).unwrap_or_default(),
            cursor: Some(self.cursor.cell()),
            footprint: turn.loaded.footprint(self.cursor.cell(), waters.history.size()),
            ..Sea::of(waters)
        };
        sea.draw(canvas, tile, move |gesture, cell| match gesture {
            Gesture::Hover => Some(wrap(Action::Aim(Aim::Point(cell)))),
            Gesture::Click => Some(wrap(Action::Fire(Some(cell)))),
            _ => None,
        });
    }
}

/// What the coach says, if it has been asked.
pub(super) fn coaching(turn: &Turn) -> Option<String> {
    let advice = match turn.best() {
        best if !best.is_empty() && !turn.shows_heat => advice::worded_best(best),
        _ => advice::worded(turn.advice?),
    };
    Some(turn.chance.map_or_else(String::new, |chance| format!("{chance}\n")) + &advice)
}

/// What the latest turn did, if there is one. Anything but a plain miss gets `hit_style`.
pub(super) fn last_shot(waters: &Waters, hit_style: Style) -> Option<Line<'static>> {
    let LastShot { made, report, sank, earlier, .. } = waters.last_shot.as_ref()?;
    let shot = match (made, earlier) {
        (Move::Volley(tiles), _) => counted(tiles.len(), "shot", "shots"),
        (Move::Missile(_, target), 0) => target.to_string(),
        (Move::Missile(_, target), _) => format!("{}, {target}", counted(*earlier, "hit", "hits")),
    };
    let named = |name: &str| shortened(&visible(name), NAME_WIDTH);
    let is_lone_shot = report.misses().is_empty() && matches!(made, Move::Missile(..));
    let what = match (&sank[..], report.hits().len()) {
        (_, 0) if *earlier == 0 => return Some(format!("{shot} missed.").into()),
        (_, 0) => return Some(Line::styled(format!("{shot} missed."), hit_style)),
        ([name], _) => format!("sank {}", named(name)),
        ([_, ..], _) => format!("sank {} ships", sank.len()),
        (_, 1) if is_lone_shot => {
            let is_struck = |ship: &&Vessel| report.names().iter().any(|&(_, it)| it == ship.tag);
            let struck = waters.fleet.iter().find(is_struck);
            struck.map_or("hit".to_owned(), |ship| format!("hit {}", named(&ship.name)))
        }
        (_, hits) => format!("hit {}", counted(hits, "tile", "tiles")),
    };
    Some(Line::styled(format!("{shot} {what}!"), hit_style))
}
