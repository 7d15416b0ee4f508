//! The questions of the Robots screen: another world, a preset, or a turn to go to.

use crate::play::presets::{WORLDS, ant_rules};
use crate::play::robots::viewing::Command;
use crate::robots::{InitType, Setup, parse_count, parse_turns};
use crate::support::text::ungrouped;
use crate::tui::kit::{Field, Form, FormError, Mailbox, Next, chosen};

/// The answer, in place of a rule, for the brief's robots.
const PAINTERS: &str = "painters";

/// Asks for a world, starting from `setup`, and posts it.
pub(super) fn ask_world(setup: Setup, answer: Mailbox<Command>) -> Next {
    let ants = ant_rules().map(|(rule, meaning)| (rule.to_string(), meaning));
    let rules =
        [(PAINTERS.to_owned(), "Each robot paints its own colour.")].into_iter().chain(ants);
    let sides = [20, 40, 80, 100, 160, 300, 1000, Setup::MAX_SIDE].map(|side| (side, ""));
    let side_field = |label, side| Field::numeric(label, side).options(sides).hint("1 to 4,096.");
    let fields = [
        Field::choice("Rule", setup.rule().map_or(PAINTERS.to_owned(), |rule| rule.to_string()))
            .accepting(|letter| "LRUNlrun".contains(letter))
            .options(rules)
            .hint("Or type 2 to 16 of L, R, U (turn back) and N (straight on) for ants."),
        side_field("Rows", setup.rows()),
        side_field("Columns", setup.columns()),
        Field::numeric("Robots", setup.robots())
            .options([1, 2, 5, 10, 100, 1000].map(|count| (count, "")))
            .hint("1 to 1,000."),
        Field::choice("Floor", setup.floor())
            .options(InitType::ALL.map(|floor| (floor, "")))
            .hint("The tiles at turn 0."),
        Field::numeric("Seed", setup.seed())
            .hint("It fixes a random floor and where the robots start."),
    ];
    Next::open(Form::new("Change the world", "start", fields, move |answers, _| {
        Ok(answer.post(Command::Change(described(answers)?.with_paint_start(setup.paint_start()))))
    }))
}

/// Offers the presets, and posts the chosen one.
pub(super) fn ask_preset(answer: Mailbox<Command>) -> Next {
    let field = Field::choice("World", WORLDS[0].0).options(WORLDS);
    Next::open(Form::new("Worlds worth watching", "start", [field], move |[name], _| {
        Ok(answer.post(Command::Show(chosen(&WORLDS, name)?)))
    }))
}

/// Asks for a turn to go to, and posts it.
pub(super) fn ask_turn(answer: Mailbox<u64>) -> Next {
    let field = Field::numeric("Turn", "")
        .hint("Such as 11000 or 1e18. A world that repeats gets anywhere at once.");
    Next::open(Form::new("Go to a turn", "go", [field], move |[turn], _| {
        Ok(answer.post(parse_turns(turn)?))
    }))
}

/// Reads the answers that describe a world.
fn described([rule, rows, columns, robots, floor, seed]: [&str; 6]) -> Result<Setup, FormError> {
    let [rows, columns, robots] = [rows, columns, robots].map(parse_count);
    let seed = ungrouped(seed)
        .parse()
        .map_err(|_| format!("A seed is a whole number up to {}.", u32::MAX))?;
    let rule = (rule != PAINTERS).then(|| rule.parse()).transpose()?;
    let setup = Setup::painters().with_rule(rule).with_floor(floor.parse()?).with_seed(seed);
    Ok(setup.with_rows(rows)?.with_columns(columns)?.with_robots(robots)?)
}
