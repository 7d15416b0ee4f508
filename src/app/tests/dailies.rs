//! Tests of the daily puzzles, and of secrets that have been seen. Today is the last day of January 2027.

use pollster::FutureExt;
use serde_json::json;

use super::tab::Tab;
use crate::app::testing::{HOST, request};
use crate::app::{DailyRecord, Host, Intent};
use crate::play::testing::january;
use crate::saves::memory::Memory;

/// The seed of today's puzzle.
const TODAY: u32 = 20_270_131;

/// The streak of the daily puzzles at 6x10.
fn streak(tab: &Tab) -> Option<String> {
    tab.app.home().block_on().dailies.into_iter().find(|it| it.name == "Expert").unwrap().streak
}

#[test]
fn a_finished_daily_reopens_whole_even_once_it_has_left_the_list() {
    let mut tab = Tab::new();
    let ended = tab.visit("daily").guess("000000").visit("daily").win(TODAY).body();
    let key = tab.address().game.unwrap();
    tab.app.delete(&key).block_on().unwrap();
    assert_eq!(tab.reload().body(), ended);
    assert_eq!((tab.helped(), tab.listed().len()), (vec![false], 0));
}

#[test]
fn a_daily_in_two_tabs_is_one_game_even_before_its_first_guess() {
    let mut first = Tab::new();
    let mut second = first.visit("daily").beside();
    assert!(second.try_ask(request("daily", Intent::Resume)).unwrap().unwrap().instead.is_none());
    let ended = first.win(TODAY).body();
    assert_eq!(second.visit("daily").body(), ended);
    assert_eq!((first.helped(), streak(&first)), (vec![false], Some("1 day".to_owned())));
}

#[test]
fn a_daily_that_is_won_on_two_devices_is_the_game_that_ended_first() {
    let (mut phone, mut desk) = (Tab::new(), Tab::new());
    let first = phone.visit("daily").guess("000000").win(TODAY).body();
    desk.visit("daily").win(TODAY);
    phone.import(&desk.export());
    desk.import(&phone.export());
    for tab in [&mut phone, &mut desk] {
        assert_eq!(tab.visit("daily").body(), first);
        assert_eq!((tab.helped(), tab.listed().len()), (vec![false], 1));
        assert_eq!(streak(tab).unwrap(), "1 day");
    }
}

#[test]
fn a_secret_seen_through_its_seed_is_help_whatever_became_of_that_game() {
    let fates: [fn(&mut Tab); 3] = [
        |_left| (),
        |tab| _ = tab.win(TODAY),
        |tab| {
            let key = tab.address().game.unwrap();
            tab.leave().app.delete(&key).block_on().unwrap();
        },
    ];
    for fate in fates {
        let mut tab = Tab::new();
        fate(tab.visit("mastermind?seed=20270131").guess("000000"));
        assert!(tab.visit("daily").app.take_notices()[0].contains("counts as helped"));
        assert_eq!((tab.win(TODAY).helped().pop(), streak(&tab)), (Some(true), None));
    }
}

#[test]
fn the_three_dailies_of_a_day_are_played_apart_and_spoil_nothing() {
    let mut tab = Tab::new();
    for series in ["brief", "boxed", "bulls-and-cows"] {
        tab.visit(&format!("daily?series={series}")).send(json!(["giveUp"]));
    }
    assert_eq!(tab.helped(), [false; 3]);
    let grid = tab.game().share().unwrap();
    assert_eq!(grid.text, "Parlour daily Bulls and Cows 2027-01-31: X/14\n");
    assert_eq!(
        grid.command.unwrap(),
        "parlour mastermind --size 4x10 --no-repeats --daily 2027-01-31"
    );
}

#[test]
fn the_shared_grid_has_the_marks_and_no_guess() {
    let secret =
        crate::mastermind::Code::from_seed(TODAY, crate::mastermind::Size::BRIEF).to_string();
    let turned = format!("{}{}", &secret[1..], &secret[..1]);
    let share = Tab::new().visit("daily").guess(&turned).guess(&secret).game().share().unwrap();
    let lines: Vec<&str> = share.text.lines().collect();
    assert_eq!([lines[0], lines[2]], ["Parlour daily 2027-01-31: 2/16", "🟩🟩🟩🟩🟩🟩"]);
    assert!(lines[1].contains("🟨") && lines[1].chars().count() == 6, "{lines:?}");
    assert_eq!(share.command.unwrap(), "parlour mastermind --daily 2027-01-31");
}

#[test]
fn a_daily_counts_for_its_day_if_it_was_begun_on_it() {
    let yesterday = Host { today: || january(30), ..HOST };
    for (entered, expected) in
        [(json!([{ "edit": { "type": 0 } }]), Some("1 day")), (json!([]), None)]
    {
        let mut before = Tab::on(&Memory::default(), yesterday);
        let mut after = before.visit("daily").send(entered).leave().beside();
        after.visit("daily?date=2027-01-30").win(TODAY - 1);
        let elsewhere = Tab::new();
        elsewhere.import(&after.export());
        assert_eq!([streak(&after).as_deref(), streak(&elsewhere).as_deref()], [expected; 2]);
    }
}

#[test]
fn a_daily_ends_with_the_record_of_its_series_and_the_wait_for_the_next() {
    let record = |tab: &mut Tab| {
        let options = tab.address().options;
        tab.app.daily_record(&options).block_on().unwrap()
    };
    let mut tab = Tab::new();
    tab.visit("daily?series=boxed").send(json!(["giveUp"]));
    let late = record(tab.visit("daily?date=2027-01-30").win(TODAY - 1));
    assert_eq!(late.next, "Today's puzzle is ready.");
    let DailyRecord { tally, score, next } = record(tab.visit("daily").guess("000000").win(TODAY));
    let figures = Vec::from_iter(tally.figures.iter().map(|(_, value)| value.as_str()));
    assert_eq!(figures, ["2", "100%", "1", "1", "1.5"]);
    assert_eq!(Vec::from_iter(tally.bars[..3].iter().map(|bar| bar.wins)), [1, 1, 0]);
    assert_eq!((score, &next[..]), (Some(2), "Next puzzle in 9 h 30 min."));
}
