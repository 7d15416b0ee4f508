//! Tests of exports and imports, and of the account that the player gets of them.

use pollster::FutureExt;
use serde_json::{Value, json};

use super::tab::Tab;
use crate::app::testing::{HOST, request};
use crate::app::{Host, Intent};
use crate::play::testing::january;
use crate::saves::FINISHED_KEPT;
use crate::saves::memory::Memory;

/// An export of so many games that ended on the first of January, each a millisecond after the last.
fn old_games(count: usize) -> String {
    let mut tab = Tab::on(&Memory::default(), Host { today: || january(1), now: || 0, ..HOST });
    let game = tab.visit("mastermind?seed=0").win(0).device.get("finished-mastermind-1").unwrap();
    let copy = |number: usize| {
        let mut game: Value = game.parse().unwrap();
        (game["id"], game["seed"], game["time"]) =
            (json!(format!("old {number}")), json!(100 + number), json!(number));
        (format!("finished-mastermind-{number}"), game.to_string())
    };
    json!({ "version": 1, "parlour_files": Vec::from_iter((1..=count).map(copy)) }).to_string()
}

#[test]
fn old_games_make_way_for_todays_and_keep_their_results() {
    let mut tab = Tab::new();
    (1..=4).for_each(|seed| {
        _ = tab.visit(&format!("mastermind?seed={seed}")).guess("999999").win(seed)
    });
    let account = tab.import(&old_games(FINISHED_KEPT + 100));
    assert_eq!(
        account,
        "Imported 996 games and 1,100 results. Of 104 games that ended before the latest 1,000, only the results are kept."
    );
    let listed = tab.listed();
    assert!(listed.len() == FINISHED_KEPT && listed[..4].iter().all(|it| it.contains("2 guesses")));
    assert_eq!(tab.helped().len(), FINISHED_KEPT + 104);
}

#[test]
fn the_games_that_ended_longest_ago_go_once_there_are_too_many() {
    let mut tab = Tab::new();
    let export: Value = old_games(FINISHED_KEPT + 50).parse().unwrap();
    // They are stored in the other order, as the order of writing says nothing.
    for file in export["parlour_files"].as_array().unwrap().iter().rev() {
        tab.device.put(file[0].as_str().unwrap(), file[1].as_str().unwrap());
    }
    assert_eq!(tab.visit("mastermind?seed=1").win(1).listed().len(), FINISHED_KEPT);
    let is_kept =
        |number: usize| tab.device.get(&format!("finished-mastermind-{number}")).is_some();
    assert!(!is_kept(51) && is_kept(52));
}

#[test]
fn a_backup_of_one_world_keeps_the_next() {
    let mut tab = Tab::new();
    let backup = tab.choose("robots?rule=RL&rows=9").send(json!([{ "goTo": "500" }])).export();
    tab.choose("robots?rule=LLRR&rows=9").send(json!([{ "goTo": "7" }])).leave();
    assert_eq!(
        (tab.import(&backup).as_str(), tab.listed().len()),
        ("Nothing new was imported.", 2)
    );
}

#[test]
fn an_import_leaves_the_players_options_as_they_are() {
    let mut tab = Tab::new();
    let old = tab.choose("mastermind?size=4x6").choose("raid?size=6x6").export();
    tab.choose("mastermind?size=5x8");
    assert_eq!(tab.import(&old), "Nothing new was imported.");
    assert_eq!(tab.app.last_options("mastermind").block_on().text("size"), Some("5x8"));
    let fresh = Tab::new();
    assert!(fresh.import(&old).contains("it now has those of the import"));
    assert_eq!(fresh.app.last_options("raid").block_on().text("size"), Some("6x6"));
}

#[test]
fn an_import_into_full_storage_names_the_cause_and_can_be_made_again() {
    let (tab, export) = (Tab::new(), Tab::new().visit("mastermind?seed=1").win(1).export());
    tab.device.refuse(Some("finished"));
    assert_eq!(
        tab.import(&export),
        "Imported 0 games and 1 result. The rest could not be stored. The disk is full."
    );
    tab.device.refuse(None);
    assert_eq!(tab.import(&export), "Imported 1 game and 0 results.");
}

#[test]
fn a_later_move_of_an_open_game_comes_in_once_that_is_left() {
    let (mut phone, mut desk) = (Tab::new(), Tab::new());
    let address = phone.visit("mastermind").guess("000000").address();
    desk.import(&phone.export());
    let later = desk.visit("mastermind").guess("111111").body();
    assert!(
        phone.import(&desk.export()).contains("has got further in the import, but is open here")
    );
    assert_eq!(phone.leave().import(&desk.export()), "Imported 1 game and 0 results.");
    assert_eq!(phone.ask(address).body(), later);
}

#[test]
fn a_list_that_fails_is_reported_and_nothing_is_exported_or_overwritten() {
    let mut tab = Tab::new();
    let saved = tab.visit("mastermind").guess("000000").leave().device.get("mastermind-1");
    tab.device.fail_to_list(true);
    let failure = "Your saved games can't be listed. The disk failed.";
    assert_eq!(tab.app.games().block_on().unwrap_err().to_string(), failure);
    assert_eq!(
        tab.app.export().block_on().unwrap_err().to_string(),
        format!("Nothing was exported. {failure}")
    );
    assert!(tab.app.home().block_on().unfinished.is_empty() && tab.app.take_notices() == [failure]);
    tab.ask(request("mastermind", Intent::New)).guess("111111");
    assert_eq!(tab.device.get("mastermind-1"), saved);
    tab.device.fail_to_list(false);
    assert_eq!(tab.guess("222222").listed().len(), 2);
}
