//! Robots for the pages: a world as an order, the form that asks for one, and its viewing.

use std::time::Duration;

use parlour::internal::browser::parse_turns;
use parlour::internal::browser::play::presets::{FLOORS, WORLDS, ant_rules, preset_of};
use parlour::internal::browser::play::robots::journey::searched_turns;
use parlour::internal::browser::play::robots::palette;
use parlour::internal::browser::play::robots::viewing::{Command, Facts, View, Viewing, robots_of};
use parlour::internal::browser::play::{Mode, Resumable};
use parlour::internal::browser::text::grouped;
use parlour::robots::{Colour, Robot, Setup, World};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::form::{Field, Form, Preset};
use crate::host::Fault;
use crate::keeper;
use crate::opening::{Intent, Opening};
use crate::order::Order;
use crate::page::{InPlay, Page, Share};

/// What stands in place of a rule for the brief's robots.
const PAINTERS: &str = "painters";
/// [`WorldInput::Pause`] as a page sends it.
const PAUSE: &str = r#""pause""#;

/// A viewing as the player sees it. Turns are text, as they pass what a JavaScript number holds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldView {
    title: String,
    /// The name of the preset that it is, if any.
    preset: Option<&'static str>,
    order: Order,
    rows: usize,
    columns: usize,
    /// Each colour in use, with whether it is dark and its symbol.
    colours: Vec<([u8; 3], bool, char)>,
    /// The turn that the floor is at, once it is laid.
    turn: Option<String>,
    /// Each robot's column, row, and quarter turns from north.
    robots: Vec<[usize; 3]>,
    /// The turn that it is jumping to.
    goal: Option<String>,
    is_running: bool,
    can_pause: bool,
    /// Whether the passing of time would move it just now.
    is_ready: bool,
    speed: Option<u64>,
    cycle: CycleView,
    failure: Option<String>,
}

/// What the search for a cycle has found.
#[derive(Serialize, Tsify)]
#[serde(tag = "state", rename_all = "camelCase")]
enum CycleView {
    Searching,
    None { turns: String },
    Found { start: String, period: String },
}

/// What a player, or the clock, can do to a world.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum WorldInput {
    Pause,
    Run,
    Speed(isize),
    Step(i32),
    GoTo(String),
    /// So many microseconds have passed.
    Elapse(u32),
}

/// Opens the world that is asked for, or else the one last watched.
pub(crate) async fn open(opening: &Opening<'_>) -> Result<InPlay, Fault> {
    if let Some(mut saved) = opening.resume(|_: &Viewing| true).await? {
        // Running on after a reload would lose the turn that the player had stopped at.
        if opening.request.game.is_some() {
            saved.apply(PAUSE).await?;
        }
        return Ok(saved);
    }
    let order = &opening.request.order;
    let setup = if order.is_empty() { WORLDS[0].0.setup } else { setup_in(order)? };
    let turn = order.text("turn").map(parse_turns).transpose()?;
    // A world that the player chooses takes the place of the last, but a link's is kept beside it.
    let gives_way =
        |it: &Viewing| opening.request.intent == Intent::Chosen || it.facts().setup == setup;
    let mut open = match opening.saves.resume(gives_way).await {
        Some(last) => last,
        None => opening.saves.start(Viewing::new(setup)).await,
    };
    let preset = preset_of(&setup).filter(|_| turn.is_none());
    let mut fresh = preset.map_or_else(|| Viewing::new(setup), Viewing::of_preset);
    turn.into_iter().try_for_each(|turn| fresh.apply(Command::GoTo(turn)))?;
    open.change(opening.saves, |viewing| *viewing = fresh).await;
    Ok(keeper::saved(open, opening.saves))
}

/// Reads a world. What an order leaves out is as `parlour robots` has it.
fn setup_in(order: &Order) -> Result<Setup, Fault> {
    let usual = match order.text("rule").filter(|&rule| rule != PAINTERS) {
        Some(rule) => Setup::ants(rule.parse()?),
        None => Setup::painters(),
    };
    Ok(usual
        .with_rows(order.number("rows", Setup::MAX_SIDE)?.unwrap_or(usual.rows()))?
        .with_columns(order.number("columns", Setup::MAX_SIDE)?.unwrap_or(usual.columns()))?
        .with_robots(order.number("robots", Setup::MAX_ROBOTS)?.unwrap_or(usual.robots()))?
        .with_floor(order.parsed("floor")?.unwrap_or(usual.floor()))
        .with_seed(order.number("seed", u32::MAX)?.unwrap_or(usual.seed()))
        .with_paint_start(order.is_on("paint-start")?))
}

/// Writes a world.
pub(crate) fn order_of(setup: &Setup) -> Order {
    Order::default()
        .with("rule", setup.rule().map_or(PAINTERS.to_owned(), |rule| rule.to_string()))
        .with("rows", setup.rows())
        .with("columns", setup.columns())
        .with("robots", setup.robots())
        .with("floor", setup.floor())
        .with("seed", setup.seed())
        .with_rule("paint-start", setup.paint_start())
}

/// The form for a world.
pub(crate) fn form() -> Form {
    let ants = ant_rules().map(|(rule, meaning)| (rule.to_string(), meaning));
    let rules =
        [(PAINTERS.to_owned(), "Each robot paints its own colour.")].into_iter().chain(ants);
    let side = |names| Field::typed(names, "1 to 4,096.", [40, 100, 300, 1000].map(|it| (it, "")));
    let hint = "For ants, 2 to 16 of L, R, U (turn back) and N (straight on).";
    let fields = vec![
        Field::typed(("rule", "Rule"), hint, rules),
        side(("rows", "Rows")),
        side(("columns", "Columns")),
        Field::typed(("robots", "Robots"), "1 to 1,000.", [1, 2, 10, 100].map(|it| (it, ""))),
        Field::choice(("floor", "Floor"), FLOORS.map(|floor| (floor.to_string(), ""))),
        Field::seed("It fixes a random floor, and where the robots start."),
    ];
    let presets =
        WORLDS.map(|(it, meaning)| Preset { name: it.name, meaning, order: order_of(&it.setup) });
    Form { presets: presets.into(), fields, order: order_of(&WORLDS[0].0.setup) }
}

impl Page for Viewing {
    const NAME: &'static str = "world";
    type Input = WorldInput;

    fn page(&self) -> impl Serialize {
        let view = self.view();
        let (setup, world) = (view.setup, view.world.as_deref());
        let colour =
            |it| (palette::rgb(it), palette::is_dark(palette::rgb(it)), Colour::symbol(it));
        let robot = |it: &Robot| [it.x(), it.y(), it.direction() as usize - 1];
        WorldView {
            title: format!("{} on {}x{}", robots_of(&setup), setup.columns(), setup.rows()),
            preset: preset_of(&setup).map(|it| it.name),
            order: order_of(&setup),
            rows: setup.rows(),
            columns: setup.columns(),
            colours: (0..setup.colours()).filter_map(Colour::from_index).map(colour).collect(),
            turn: world.map(|world| grouped(world.turn())),
            robots: world.map_or(&[][..], World::robots).iter().map(robot).collect(),
            goal: view.is_jumping.then(|| grouped(view.goal)),
            is_running: view.is_running,
            can_pause: view.can_pause,
            is_ready: view.tick.is_some(),
            speed: view.speed,
            cycle: CycleView::of(&view),
            failure: view.failure.as_ref().map(ToString::to_string),
        }
    }

    fn command(&self, input: WorldInput) -> Result<Command, Fault> {
        Ok(match input {
            WorldInput::Pause => Command::Pause,
            WorldInput::Run => Command::Run,
            WorldInput::Speed(by) => Command::Speed(by),
            WorldInput::Step(by) => Command::Step(by.into()),
            WorldInput::GoTo(turn) => Command::GoTo(parse_turns(turn.trim())?),
            WorldInput::Elapse(micros) => Command::Elapse(Duration::from_micros(micros.into())),
        })
    }

    fn share(&self) -> Result<Share, Fault> {
        let Facts { setup, turn } = self.facts();
        let text = format!("Parlour · {} at turn {}\n", robots_of(&setup), grouped(turn));
        Ok(Share { text, path: "robots", order: order_of(&setup).with("turn", turn) })
    }

    fn tiles(&self) -> Vec<u8> {
        let Some(world) = self.view().world else { return Vec::new() };
        world.board().tiles().iter().map(|tile| tile.index() as u8).collect()
    }
}

impl CycleView {
    /// Describes the search.
    fn of(view: &View) -> Self {
        match view.cycle {
            None => Self::Searching,
            Some(None) => Self::None { turns: grouped(searched_turns(&view.setup)) },
            Some(Some(it)) => {
                Self::Found { start: grouped(it.start()), period: grouped(it.period()) }
            }
        }
    }
}
