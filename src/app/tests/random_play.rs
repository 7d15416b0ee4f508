//! One seeded test of two devices with two tabs each, which play, reload, open links again, export and
//! import in any order. No move, game, world or result may be lost or counted twice.

use std::collections::BTreeMap;

use pollster::FutureExt;
use serde_json::json;

use super::tab::Tab;
use crate::app::Intent;
use crate::app::testing::request;
use crate::play::{Stage, Summary};
use crate::saves::Listing;
use crate::support::rng::SeededRng;

/// How many times the two devices start from nothing, and the steps that they then take.
const RUNS: u64 = 20;
const STEPS: usize = 250;
/// What is opened. The first of them each name one game.
const LINKS: [&str; 19] = [
    "daily?series=boxed",
    "daily?series=boxed&date=2027-01-30",
    "mastermind?size=2x3&seed=1",
    "mastermind?size=2x3&seed=2&limit=3",
    "mastermind?code=-99FYcmaYSWirQ&size=6x10",
    "raid?size=4x4&ships=2&seed=3",
    "raid?fleet=2zyVMRDod_lr6zts4NJ_XBpRa4w&missiles=single,splash",
    "riddle?size=2x4&level=easy&seed=4",
    "solitaire?size=4x4&ships=2,1&level=easy&seed=5",
    "robots?rule=RL&rows=5&columns=5",
    "robots?rule=LLRR&rows=5&columns=5",
    "mastermind?size=2x3",
    "codebreak?size=3x4",
    "hide?size=2x3",
    "advise-code?size=3x4",
    "solitaire?size=4x4&ships=2,1&level=easy",
    "advise?size=4x4&ships=2",
    "duel?size=4x4&ships=2,2&opponent=easy&turns=salvo",
    "fleet?size=4x4&ships=2",
];

/// How far a game has got.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    is_over: bool,
    is_set_up: bool,
    moves: u64,
    /// How it ended, if it has.
    ending: Option<String>,
}

/// Every game that is begun on a device, by what makes it one game.
type Games = BTreeMap<String, Progress>;

/// Two devices, and all that has been seen on them.
struct Model {
    /// Tabs 0 and 1 are on one device, and 2 and 3 on the other.
    tabs: Vec<Tab>,
    exports: Vec<String>,
    /// What each device had after the last step.
    had: [Games; 2],
    /// For each game, the copy that ended first, or else the longest.
    standing: Games,
}

#[test]
fn nothing_is_lost_or_counted_twice() {
    let mut results = 0;
    for seed in 0..RUNS {
        let (mut model, mut rng) = (Model::new(), SeededRng::new(seed));
        for _ in 0..STEPS {
            let place = rng.within(0..=3);
            model.step(place, &mut rng);
            model.check(place / 2);
        }
        results += model.merge();
    }
    assert!(results > 3 * RUNS as usize, "only {results} games were counted");
}

impl Model {
    /// Opens the tabs.
    fn new() -> Self {
        let tabs =
            [Tab::new(), Tab::new()].into_iter().flat_map(|tab| [tab.beside(), tab]).collect();
        Self { tabs, exports: Vec::new(), had: Default::default(), standing: Games::new() }
    }

    /// Has one tab do something.
    fn step(&mut self, place: usize, rng: &mut SeededRng) {
        let is_playing = self.tabs[place].session.is_some();
        match rng.below(20) {
            0 => self.exports.push(self.tabs[place].export()),
            1 | 2 if !self.exports.is_empty() => {
                let account = self.tabs[place].import(rng.pick(&self.exports).unwrap());
                assert!(
                    !account.contains("file:") && !account.contains("not be stored"),
                    "{account}"
                );
            }
            3 | 4 if is_playing => reload(&mut self.tabs[place]),
            5 if is_playing => self.open_in_the_other_tab(place),
            6..17 if is_playing => play(&mut self.tabs[place], rng),
            _ => {
                let intent = *rng
                    .pick(&[Intent::Resume, Intent::Latest, Intent::New, Intent::Chosen])
                    .unwrap();
                let tab = &mut self.tabs[place];
                if tab.try_ask(request(rng.pick(&LINKS).unwrap(), intent)).unwrap().is_none() {
                    tab.settle();
                }
            }
        }
    }

    /// Checks that the game of one tab can't be played in the other too.
    fn open_in_the_other_tab(&mut self, place: usize) {
        let view = self.tabs[place].game().view();
        let other = &mut self.tabs[place ^ 1];
        let elsewhere = other.try_ask(view.address.clone().unwrap()).unwrap();
        assert!(elsewhere.is_some() || is_over(other));
    }

    /// Checks that a device has each game once, and has lost none and no move.
    fn check(&mut self, device: usize) {
        let has = games_on(&self.tabs[2 * device]);
        for (name, had) in self.had[device].iter() {
            let now = has.get(name).unwrap_or_else(|| panic!("{name} is lost"));
            assert!(
                now >= had || Some(now) == self.standing.get(name),
                "{name}: {had:?}, and now {now:?}"
            );
        }
        for (name, now) in &has {
            let standing = self.standing.entry(name.clone()).or_insert_with(|| now.clone());
            if !standing.is_over && now > standing {
                *standing = now.clone();
            }
        }
        self.had[device] = has;
    }

    /// Brings the two devices together, and checks that each then has every game, as the copy that
    /// stands, and one result for each that counts. Gives how many those are.
    fn merge(mut self) -> usize {
        self.tabs.iter_mut().for_each(|tab| _ = tab.leave());
        let [one, other] = [&self.tabs[0], &self.tabs[2]];
        one.import(&other.export());
        other.import(&one.export());
        for tab in [one, other] {
            self.exports.iter().for_each(|export| _ = tab.import(export));
            assert_eq!(games_on(tab), self.standing);
            let counted = listings(tab).into_iter().filter_map(|it| it.summary.outcome);
            let results =
                tab.app.saves.results().block_on().unwrap().into_iter().map(|it| it.outcome);
            assert_eq!(sorted(results), sorted(counted));
        }
        one.helped().len()
    }
}

/// Checks that a reload shows the same. An import may have brought a copy that ended earlier.
fn reload(tab: &mut Tab) {
    let before = tab.settle().body();
    let after = tab.reload().body();
    assert!(after == before || is_over(tab), "{before}\n{after}");
}

/// Tries one move in the game that a tab has open. No move takes back another.
fn play(tab: &mut Tab, rng: &mut SeededRng) {
    if let Ok(sequel) = tab.game().sequel().block_on() {
        tab.session = Some(sequel);
        return;
    }
    let (body, tile, count) = (tab.body(), rng.below(16), rng.below(3));
    let attack = json!({ "attack": if rng.below(12) == 0 { json!("giveUp") } else { json!({ "fire": tile }) } });
    let pegs =
        Vec::from_iter((0..body["set"]["length"].as_u64().unwrap_or(0)).map(|_| rng.below(3)));
    let inputs = match tab.view()["body"]["mode"].as_str().unwrap() {
        "puzzle" if tile == 0 => json!(["giveUp"]),
        "puzzle" if tile < 4 => json!([{ "edit": { "type": count } }]),
        "puzzle" => json!([{ "edit": { "copy": pegs } }, "guess"]),
        "hiding" => json!([{ "type": count }]),
        "riddle" | "solitaire" if tile == 0 => json!([{ "control": "giveUp" }]),
        "riddle" => json!([{ "choose": [tile % 2, count] }, "answer"]),
        "solitaire" => json!([{ "paint": [(["yes", "no", "maybe"][count as usize]), tile] }]),
        "codeAdvisor" => {
            json!([{ "edit": { "copy": pegs } }, { "exact": count }, { "partial": 0 }])
        }
        "codebreak" => {
            json!([{ "give": [body["rows"].as_array().unwrap().len(), count, tile % 2] }])
        }
        "placing" => json!([{ "place": tile }]),
        "raid" | "duel" => json!([attack]),
        "advisor" => json!([{ "miss": tile }]),
        _ => json!([{ "step": 1 + count }]),
    };
    for input in inputs.as_array().unwrap() {
        let _refusal = tab.try_send(input.clone());
        tab.settle();
    }
}

/// Every saved game of a tab's device.
fn listings(tab: &Tab) -> Vec<Listing> {
    tab.app.saves.games().block_on().unwrap()
}

/// Tells whether the game of a tab is over. One that isn't has to be saved.
fn is_over(tab: &mut Tab) -> bool {
    let (address, body) = (tab.address(), tab.body());
    let listing = listings(tab).into_iter().find(|it| address.game.as_deref() == Some(it.key()));
    // A finished daily puzzle opens from its result.
    body["ending"].is_object()
        || body["attempt"]["verdict"].is_object()
        || listing.expect("an open game is saved").summary.stage == Stage::Over
}

/// The games that are begun on a tab's device, of which none may be there twice.
fn games_on(tab: &Tab) -> Games {
    // A code that is being hidden has no identity until it is a puzzle.
    let is_begun = |it: &Listing| it.summary.stage > Stage::Untouched && it.kind() != "hiding";
    let mut games = Games::new();
    for listing in listings(tab).into_iter().filter(is_begun) {
        let Summary { identity, stage, moves, state, is_setup, .. } = &listing.summary;
        let name =
            identity.as_ref().and_then(|it| it.key()).unwrap_or_else(|| listing.key().to_owned());
        let is_over = *stage == Stage::Over;
        let progress = Progress {
            is_over,
            is_set_up: !is_setup,
            moves: *moves,
            ending: is_over.then(|| state.clone()),
        };
        assert_eq!(games.insert(name.clone(), progress), None, "{name} is there twice");
    }
    games
}

/// Some things as text, in order.
fn sorted(things: impl Iterator<Item: std::fmt::Debug>) -> Vec<String> {
    let mut texts = Vec::from_iter(things.map(|it| format!("{it:?}")));
    texts.sort();
    texts
}
