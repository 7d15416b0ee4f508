//! Tests of which game a request means.

use pollster::FutureExt;
use serde_json::json;

use super::tab::Tab;
use crate::app::testing::request;
use crate::app::{Intent, Request, read_file, request_for};
use crate::play::testing::query;

/// A preset world.
const ANT: &str = "robots?rule=RL&rows=80&columns=156";

#[test]
fn a_second_tab_is_told_of_the_open_game_however_it_asks() {
    for guesses in [0, 1] {
        let mut first = Tab::new();
        first.visit("mastermind?seed=7");
        (0..guesses).for_each(|_| _ = first.guess("000000"));
        let address = first.address();
        let asks = ["mastermind", "mastermind?size=6x10", "mastermind?seed=7"]
            .map(|it| request(it, Intent::Resume));
        for ask in asks.into_iter().chain([address.clone()]) {
            let is_named = ask.game.is_some() || ask.options.text("seed").is_some();
            let elsewhere = first.beside().try_ask(ask).unwrap().unwrap();
            assert_eq!((&elsewhere.request, elsewhere.instead.is_none()), (&address, is_named));
        }
        assert_eq!(first.win(7).helped(), [false]);
    }
}

#[test]
fn a_seed_is_one_game() {
    let mut tab = Tab::new();
    let ended = tab.visit("mastermind?seed=7").guess("000000").win(7).view();
    assert_eq!(tab.visit("mastermind?seed=7").view(), ended);
    assert_eq!(tab.choose("mastermind?seed=7").view(), ended);
    let ended =
        tab.visit("raid?seed=3&size=5x5&ships=2").send(json!([{ "attack": "giveUp" }])).view();
    assert_eq!(tab.visit("raid?seed=3&size=5x5&ships=2").view(), ended);
    assert_eq!(tab.helped(), [false, false]);
}

#[test]
fn a_seed_whose_game_is_deleted_gives_its_result_and_is_not_counted_again() {
    let mut tab = Tab::new();
    let key = tab.visit("mastermind?seed=7").win(7).address().game.unwrap();
    tab.leave().app.delete(&key).block_on().unwrap();
    let refusal = tab.try_ask(request("mastermind?seed=7", Intent::Resume)).unwrap_err();
    assert_eq!(refusal.to_string(), "Won in 1 guess. Only that result is kept.");
}

#[test]
fn a_friends_code_opens_on_the_earlier_result() {
    let share = Tab::new()
        .visit("hide?size=2x4")
        .send(json!([{ "type": 3 }, { "type": 1 }]))
        .game()
        .share()
        .unwrap();
    let link = Request::new(share.mode, share.options, Intent::Resume);
    let mut friend = Tab::new();
    let ended = friend.ask(link.clone()).guess("00").send(json!(["giveUp"])).view();
    assert_eq!(friend.ask(link).view(), ended);
    assert!(friend.game().share().unwrap().text.contains(": X/"));
}

#[test]
fn each_set_of_options_resumes_its_own_game() {
    let mut tab = Tab::new();
    let home = tab.app.home().block_on();
    let play = &home.shelves[0].offers[0];
    let [usual, cows] = [&play.options, &play.featured[0].options]
        .map(|it| Request::new(play.mode, it.clone(), Intent::Resume));
    let first = tab.ask(cows.clone()).guess("0123").address();
    let second = tab.ask(usual.clone()).guess("012345").address();
    assert_ne!(first.game, second.game);
    assert_eq!([tab.ask(cows).address(), tab.ask(usual).address()], [first, second]);
}

#[test]
fn each_mode_keeps_its_own_options() {
    let mut tab = Tab::new();
    let modes = ["mastermind", "codebreak", "hide", "raid", "advise", "duel"];
    let last = |tab: &Tab| modes.map(|mode| tab.app.last_options(mode).block_on());
    for (place, link) in
        [(2, "hide?size=3x4&limit=5"), (1, "codebreak?size=2x5"), (4, "advise?size=6x6")]
    {
        let before = last(&tab);
        let after = last(tab.choose(link));
        assert_eq!(Vec::from_iter((0..modes.len()).filter(|&it| before[it] != after[it])), [place]);
    }
    assert_eq!(tab.visit("mastermind").view()["heading"]["title"], "Mastermind: Expert");
}

#[test]
fn playing_again_keeps_the_opponent_and_the_rules_of_a_link() {
    let mut tab = Tab::new();
    let link = "duel?size=5x5&ships=3,2&opponent=hard&turns=again&named-hits=yes&arms=mixed";
    let heading = tab.visit(link).send(json!(["shuffle"])).go_on().view()["heading"].take();
    let another = tab.send(json!([{ "attack": "giveUp" }])).game().view().another.unwrap();
    assert_eq!(another.options, request(link, Intent::New).options);
    assert_eq!(tab.ask(another).send(json!(["shuffle"])).go_on().view()["heading"], heading);
}

#[test]
fn a_seed_gets_the_limit_that_is_asked_for_or_the_player_is_told() {
    let mut tab = Tab::new();
    tab.visit("mastermind?seed=7&limit=5");
    assert_eq!(tab.visit("mastermind?seed=7&limit=9").guess("000000").body()["limit"], 9);
    assert!(tab.app.take_notices().is_empty());
    assert_eq!(tab.visit("mastermind?seed=7&limit=unlimited").body()["limit"], 9);
    assert!(tab.app.take_notices()[0].contains("begun this game with a limit of 9 guesses"));
}

#[test]
fn a_game_that_another_tab_has_deleted_is_no_longer_there() {
    let mut tab = Tab::new();
    let address = tab.visit("mastermind").guess("000000").address();
    let delete = |tab: &Tab| tab.beside().app.delete(address.game.as_ref().unwrap()).block_on();
    assert!(delete(&tab).unwrap_err().to_string().contains("open in another"));
    delete(tab.leave()).unwrap();
    assert_eq!(tab.try_ask(address).unwrap_err().to_string(), "That game is no longer there.");
}

#[test]
fn another_attempt_at_a_board_from_files_outlasts_a_reload() {
    let files = ["4,4\nC4 W 2 Tern\n", "single\n"].map(|it| read_file("file", it, None).unwrap());
    let mut tab = Tab::new();
    let fresh = tab.ask(request_for(files.into()).unwrap()).body();
    let retry = tab.send(json!([{ "attack": { "fire": 0 } }])).game().view().retry.unwrap();
    assert_eq!(tab.ask(retry).reload().body(), fresh);
    assert_eq!(tab.send(json!([{ "attack": { "fire": 1 } }])).helped().len(), 2);
}

#[test]
fn every_world_that_was_changed_or_run_is_kept_at_its_turn() {
    let mut tab = Tab::new();
    tab.choose("robots?rule=LLR&rows=9&columns=9").send(json!([{ "goTo": "70" }]));
    tab.visit(ANT).send(json!([{ "goTo": "12000" }]));
    assert_eq!(tab.visit("robots?rule=LLR&rows=9&columns=9").body()["turn"], "70");
    assert_eq!(tab.visit(ANT).body()["turn"], "12,000");
    assert_eq!(tab.listed().len(), 2);
}

#[test]
fn links_and_forms_read_numbers_alike() {
    let mut tab = Tab::new();
    assert_eq!(tab.visit("robots?rows=1,000&columns=4").body()["rows"], 1000);
    assert!(tab.try_ask(request("robots?rows=1,5", Intent::Resume)).is_err());
    let negative = tab.visit("mastermind?seed=-1").guess("000000").address();
    assert_eq!(
        tab.ask(Request::new("mastermind", query("seed=4294967295"), Intent::Chosen)).address(),
        negative
    );
}
