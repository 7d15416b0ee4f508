//! The forms that ask what a new raid, duel or game on the table is to be.

use std::path::PathBuf;

use crate::Progress;
use crate::battleships::{Board, Drawn, LayoutError, Rules};
use crate::files::load_board;
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::placing::{Command, Placing};
use crate::play::battleships::raid::Raid;
use crate::play::battleships::table::Table;
use crate::play::battleships::terms::{DuelMissiles, Terms};
use crate::play::presets::{BOARD_SIZES, fleets};
use crate::play::{Mode, Settings};
use crate::support::text::{ungrouped, visible_path};
use crate::tui::kit::{Context, Field, Form, FormError, Next, Switch, chosen, wait_for};

/// What the box says while ships are placed at random.
pub(super) const DRAWING: &str = "Placing the ships";
/// The rule on where ships lie.
const NO_TOUCHING: Switch = Switch {
    label: "Touching",
    off: ("allowed", "Ships may lie side by side."),
    on: (
        "not allowed",
        "No two ships share an edge or a corner. The water round a wreck is marked.",
    ),
};
/// The rule on what a hit tells.
const NAMED_HITS: Switch = Switch {
    label: "Hits",
    off: ("unnamed", "A hit doesn't say which ship it struck."),
    on: ("named", "A hit says which ship it struck, as in the boxed game."),
};

/// Why slow work for a form has come to nothing.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Asks for the board, fleet, rules and seed of a raid, which `begin` then starts.
pub(super) fn new_raid(cx: &Context, begin: fn(Raid, &mut Context) -> Next) -> Form<6> {
    let last = cx.settings().battleships;
    let [size, fleet, touching, hits, ..] = fields(&last);
    let all = [Field::preset(), size, fleet, touching, hits, Field::seed()];
    let form = Form::new("New raid", "play", all, move |[_, waters @ .., seed], cx| {
        let terms = with_waters(waters, &last)?;
        let seed =
            if seed.is_empty() { Ok((cx.fresh_seed)().into()) } else { ungrouped(seed).parse() };
        let seed = seed.map_err(|_| format!("A seed is a whole number up to {}.", u64::MAX))?;
        let draw = move |progress: &Progress| -> Result<_, Failure> {
            Ok((Raid::random(random_board(&terms, seed, progress)?, terms.rules, seed)?, terms))
        };
        Ok(wait_for(DRAWING, draw, move |(raid, terms), cx| {
            cx.remember(|settings| settings.battleships = terms.clone());
            begin(raid, cx)
        }))
    });
    form.with_presets(Terms::presets(), fields)
}

/// Asks for the opponent and the terms of a duel, whose fleet `place` then has placed.
pub(super) fn new_duel(cx: &Context, place: fn(Placing) -> Next) -> Form<9> {
    let last = cx.settings();
    let [size, fleet, touching, hits, firing, missiles] = fields(&last.battleships);
    let opponent = Field::choice("Opponent", last.opponent).options(Opponent::PRESETS);
    let file = Field::text("My fleet", last.fleet_file.as_deref().unwrap_or_default()).hint(
        "Leave it empty to place your ships, or name a board file. A new name brings that file's \
         board and ships.",
    );
    let all = [Field::preset(), opponent, size, fleet, touching, hits, firing, missiles, file];
    let form = Form::new("New duel", "place ships", all, move |answers, cx| {
        let [_, opponent, waters @ .., firing, missiles, file] = answers;
        let path = (!file.is_empty()).then(|| cx.path(file));
        let order = DuelOrder {
            terms: Terms {
                firing: chosen(&Firing::PRESETS, firing)?,
                missiles: chosen(&DuelMissiles::PRESETS, missiles)?,
                ..with_waters(waters, &last.battleships)?
            },
            opponent: chosen(&Opponent::PRESETS, opponent)?,
            follows_file: last.fleet_file.as_deref() != Some(file),
            path,
            seed: (cx.fresh_seed)().into(),
        };
        Ok(wait_for(
            DRAWING,
            |progress| order.prepare(progress),
            move |(placing, order), cx| {
                cx.remember(|settings| order.note_in(settings));
                place(placing)
            },
        ))
    });
    form.with_presets(Terms::presets(), fields)
}

/// Asks for the terms of a game on the table, which `begin` then starts.
pub(super) fn new_table(cx: &Context, begin: fn(Table, &mut Context) -> Next) -> Form<6> {
    let last = cx.settings().battleships;
    let [size, fleet, touching, hits, firing, _] = fields(&last);
    let all = [Field::preset(), size, fleet, touching, hits, firing];
    let form = Form::new("Advise me", "start", all, move |[_, waters @ .., firing], _| {
        let mut terms = with_waters(waters, &last)?;
        terms.firing = chosen(&Firing::PRESETS, firing)?;
        if terms.firing.check(&terms.missiles.missiles()).is_err() {
            terms.missiles = DuelMissiles::Singles;
        }
        // Any board shows that the fleet fits.
        let fit = move |progress: &Progress| random_board(&terms, 0, progress).map(|_| terms);
        Ok(wait_for(DRAWING, fit, move |terms, cx| {
            cx.remember(|settings| settings.battleships = terms.clone());
            begin(Table::new(&terms), cx)
        }))
    });
    // Here any missile can be loaded at any time, so the brief's game is the classic one.
    let presets = Terms::presets().into_iter().filter(|it| it.2.missiles == DuelMissiles::Singles);
    form.with_presets(presets, fields)
}

/// The answers for a duel, whose boards have yet to be read and drawn.
struct DuelOrder {
    terms: Terms,
    opponent: Opponent,
    /// The board file with the player's fleet.
    path: Option<PathBuf>,
    /// Whether that file sets the size and the ships. One that is only remembered has to match.
    follows_file: bool,
    /// The seed of the computer's board.
    seed: u64,
}

impl DuelOrder {
    /// Reads the player's fleet and draws the computer's. Gives the order as it is carried out, too.
    fn prepare(mut self, progress: &Progress) -> Result<(Placing, Self), Failure> {
        let own = self.path.as_deref().map(load_board).transpose()?;
        if let Some(own) = own.as_ref().filter(|_| self.follows_file) {
            (self.terms.size, self.terms.fleet) = (own.size(), own.fleet());
        }
        let enemy = random_board(&self.terms, self.seed, progress)?;
        let mut placing = Placing::new(self.terms.clone(), self.opponent, enemy)?;
        if let Some((own, path)) = own.zip(self.path.as_deref()) {
            let blame = |refusal| format!("In {}: {refusal}", visible_path(path));
            placing.apply(Command::Load(own)).map_err(blame)?;
        }
        Ok((placing, self))
    }

    /// Has the next duel start from these answers.
    fn note_in(&self, settings: &mut Settings) {
        (settings.battleships, settings.opponent) = (self.terms.clone(), self.opponent);
        settings.fleet_file = self.path.as_ref().map(|path| path.display().to_string());
    }
}

/// Draws the board that `seed` gives on `terms`.
fn random_board(terms: &Terms, seed: u64, progress: &Progress) -> Result<Board, LayoutError> {
    Ok(Drawn::with_rules(terms.size, &terms.fleet, terms.rules, seed, progress)?.board)
}

/// The `last` terms with the answers on the size, the fleet and the two rules.
fn with_waters([size, fleet, touching, hits]: [&str; 4], last: &Terms) -> Result<Terms, FormError> {
    let rules = Rules::USUAL
        .with_no_touching(NO_TOUCHING.is_on(touching))
        .with_named_hits(NAMED_HITS.is_on(hits));
    Ok(Terms { size: size.parse()?, fleet: fleet.parse()?, rules, ..*last })
}

/// The fields for a game's terms.
fn fields(terms: &Terms) -> [Field; 6] {
    [
        Field::numeric("Board", terms.size)
            .options(BOARD_SIZES)
            .hint("Or type WIDTHxHEIGHT, up to 12x12."),
        Field::numeric("Ships", &terms.fleet)
            .options(fleets())
            .hint("Or type their lengths, with commas."),
        NO_TOUCHING.field(terms.rules.no_touching()),
        NAMED_HITS.field(terms.rules.named_hits()),
        Field::choice("Turns", terms.firing).options(Firing::PRESETS),
        Field::choice("Missiles", terms.missiles).options(DuelMissiles::PRESETS),
    ]
}
