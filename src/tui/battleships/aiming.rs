//! Aiming at a hidden fleet, as in a raid and a duel alike: the keys, the footprint and the coach.

use super::cursor::{Aim, Cursor};
use super::sea::Sea;
use super::tiles;
use crate::app::views::{AttackInput, Chart, TurnView};
use crate::battleships::{Cell, CellSet};
use crate::tui::kit::{Canvas, Context, Gesture, Key, Keys, Tile, worded};

/// What `?` says of aiming and of the signs.
pub(super) const HOW_TO: &str = "Aim with the arrows, the mouse or a coordinate such as B4, and fire \
    with Enter or a click. Brackets show what a shot covers, ● a tile picked for a volley, and ★ the \
    best target. The odds are in percent, with !! for a certainty.";

/// What the player can do in a raid or a duel.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Aim(Aim),
    /// Fire at the tile that is clicked, or else under the cursor.
    Fire(Option<Cell>),
    Ask(AttackInput),
    GiveUp,
    Reveal,
    Again,
    Review,
    Bell,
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
    pub(super) fn new(chart: &Chart) -> Self {
        Self { cursor: Cursor::centred(tiles::size(chart)), seeks_best: false }
    }

    /// The keys for aiming and firing in a `turn`, or without one, for what comes after the game.
    /// `wrap` makes a screen's own action of each.
    pub(super) fn keys<A: Clone + 'static>(
        &self,
        turn: Option<&TurnView>,
        wrap: fn(Action) -> A,
    ) -> Keys<A> {
        let [heat, best] =
            [AttackInput::HeatMap, AttackInput::BestTarget].map(|it| wrap(Action::Ask(it)));
        let keys = match turn {
            None => Keys::new().letter('r', "review", wrap(Action::Review)),
            Some(TurnView { volley, shows_heat, .. }) => self
                .cursor
                .keys("aim", move |aim| wrap(Action::Aim(aim)))
                .key(
                    Key::Enter,
                    if volley.is_some() { "pick" } else { "fire" },
                    wrap(Action::Fire(None)),
                )
                .also(Key::Char(' '), wrap(Action::Fire(None)))
                .letter('m', if *shows_heat { "hide map" } else { "heat map" }, heat)
                .letter('t', "best target", best)
                .letter('g', "give up", wrap(Action::GiveUp))
                .letter('s', "sound", wrap(Action::Bell)),
        };
        keys.letter('n', "new game", wrap(Action::New))
    }

    /// Does the cursor's part of an action on a `chart`, and gives the input that it makes, if any.
    pub(super) fn act(
        &mut self,
        action: Action,
        chart: &Chart,
        cx: &mut Context,
    ) -> Option<AttackInput> {
        self.seeks_best = matches!(action, Action::Ask(AttackInput::BestTarget));
        match action {
            Action::Aim(aim) => self.cursor.aim(aim, cx),
            Action::Fire(clicked) => {
                let target = cx.granted(self.cursor.settle(clicked))?;
                return Some(AttackInput::Fire(tiles::place(chart, target)));
            }
            Action::Bell => cx.toggle_bell(),
            _ => drop(self.cursor.settle(None)),
        }
        if let Action::Ask(help) = action { Some(help) } else { None }
    }

    /// Goes to the best target that isn't picked yet, if that is sought and has become known.
    pub(super) fn follow(&mut self, chart: &Chart, turn: Option<&TurnView>, cx: &mut Context) {
        let unpicked =
            turn.map(|turn| best_and_picked(chart, turn)).map(|[best, picked]| best - picked);
        if let Some(best) = unpicked.and_then(|best| best.iter().next()).filter(|_| self.seeks_best)
        {
            self.cursor.aim(Aim::Point(best), cx);
            self.seeks_best = false;
        }
    }

    /// Draws the enemy's waters, with the aim and any help if there is a `turn`.
    pub(super) fn draw<A: Clone + 'static>(
        &self,
        canvas: &mut Canvas<A>,
        tile: Tile,
        chart: &Chart,
        turn: Option<&TurnView>,
        wrap: fn(Action) -> A,
    ) {
        let Some(turn) = turn else { return Sea::new(chart).draw(canvas, tile, |_, _| None) };
        let ([best, picked], cursor) = (best_and_picked(chart, turn), self.cursor.cell());
        let footprint = tiles::cells(chart, &turn.footprints[tiles::place(chart, cursor)]);
        let sea = Sea {
            chart,
            odds: turn.heat.as_deref(),
            best,
            picked,
            cursor: Some(cursor),
            footprint,
        };
        sea.draw(canvas, tile, move |gesture, cell| match gesture {
            Gesture::Hover => Some(wrap(Action::Aim(Aim::Point(cell)))),
            Gesture::Click => Some(wrap(Action::Fire(Some(cell)))),
            _ => None,
        });
    }
}

/// The best tiles of a turn if they are known, and those that are picked for its volley.
fn best_and_picked(chart: &Chart, turn: &TurnView) -> [CellSet; 2] {
    let lists = [turn.advice.as_ref().map(|it| &it.best), turn.volley.as_ref().map(|it| &it.1)];
    lists.map(|places| places.map(|places| tiles::cells(chart, places)).unwrap_or_default())
}

/// What the coach says, if it has been asked.
pub(super) fn coaching(turn: &TurnView) -> Option<String> {
    let advice = turn.advice.as_ref()?;
    let basis = advice
        .basis
        .iter()
        .filter(|_| turn.shows_heat)
        .map(|basis| format!(" · Odds in percent · {basis}"));
    let chance = turn.chance.iter().map(|chance| format!("{chance}\n"));
    Some(chance.chain([worded(&advice.remark)]).chain(basis).collect())
}
