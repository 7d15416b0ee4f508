//! Tests of the records: every version's fixtures, and damage to them.

use std::fs;
use std::path::Path;

use pollster::FutureExt;
use serde_json::Value;

use super::{begun, in_memory, play, resumed, win};
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::terms::DuelMissiles;
use crate::play::battleships::{duel::Duel, raid::Raid, table::Table};
use crate::play::mastermind::{codebreak::Codebreak, puzzle::Puzzle};
use crate::play::robots::viewing::Viewing;
use crate::play::statistics::rows;
use crate::play::testing::{january, listed_raid};
use crate::play::{Mode, Resumable, Settings};
use crate::saves::memory::Memory;
use crate::saves::record::{Recorded, Stamp, Unusable, decode, decode_game, encode};
use crate::saves::results::Statistics;
use crate::saves::{Saves, storage::FILE_LIMIT_MIB};
use crate::support::draw::Draw;

/// The format that this release writes.
pub(super) const LATEST: u64 = 3;

/// The names and texts of the files that one format wrote, which every release must load.
pub(super) fn fixtures(format: u64) -> Vec<(String, String)> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/saves-v{format}"));
    let read = |path: &Path| {
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap())
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// The text of one format's fixture of one kind.
fn fixture<T: Recorded>(format: u64) -> String {
    let name = format!("{}-1", T::KIND);
    fixtures(format).into_iter().find(|(other, _)| *other == name).unwrap().1
}

/// Opens a copy of one format's fixtures.
pub(super) fn with_fixtures(format: u64) -> (Saves<Memory>, Memory) {
    let (saves, memory) = in_memory();
    fixtures(format).iter().for_each(|(name, text)| memory.put(name, text));
    (saves, memory)
}

/// Loads a text, and writes it again.
fn rewritten<T: Recorded>(text: &str) -> Result<String, Unusable> {
    decode_game::<T>(text).map(|(value, stamp)| encode(&value, &stamp).unwrap())
}

/// Loads the format 1 fixture of one kind. It checks that each earlier format has every key written
/// back with its value, and that the latest is written back to the byte.
fn loaded<T: Recorded>() -> T {
    for old in (1..LATEST).map(fixture::<T>) {
        let [before, after] =
            [&old, &rewritten::<T>(&old).unwrap()].map(|it| it.parse::<Value>().unwrap());
        for (key, value) in before.as_object().unwrap().iter().filter(|(key, _)| *key != "version")
        {
            assert_eq!(after.get(key), Some(value), "{key} of {}", T::KIND);
        }
    }
    assert_eq!(rewritten::<T>(&fixture::<T>(LATEST)).unwrap(), fixture::<T>(LATEST));
    decode(&fixture::<T>(1)).unwrap()
}

#[test]
fn every_file_of_every_format_loads_whole() {
    assert_eq!(loaded::<Puzzle>().view().history.rows()[1].feedback().to_string(), "2,0");
    assert_eq!(loaded::<Codebreak>().view().history.rows().len(), 1);
    assert_eq!(loaded::<Raid>().view().waters.history.afloat(), [3, 2]);
    assert_eq!(loaded::<Duel>().view().own.history.hits().len(), 1);
    assert_eq!(loaded::<Table>().view().history.afloat(), [5, 4, 3, 3]);
    assert_eq!(loaded::<Viewing>().facts().turn, 1000);
    let settings = loaded::<Settings>();
    assert_eq!(
        (settings.opponent, settings.battleships.missiles),
        (Opponent::Easy, DuelMissiles::Singles)
    );
    assert_eq!(loaded::<Statistics>().results.len(), 8);
    for format in 1..=LATEST {
        let catalogue = with_fixtures(format).0.catalogue().block_on();
        assert_eq!(
            (catalogue.games.len(), catalogue.unusable.len()),
            (fixtures(format).len() - 2, 0)
        );
    }
}

#[test]
fn games_from_before_there_were_house_rules_open_under_the_usual_ones() {
    for (format, has_house_rules) in [(1, false), (2, false), (3, true)] {
        let games = with_fixtures(format).0.unfinished().block_on();
        for game in games.iter().filter(|game| !game.is::<Viewing>()) {
            assert_eq!(!game.summary.house_rules.is_empty(), has_house_rules, "{game:?}");
        }
    }
}

#[test]
fn a_tally_counts_wins_streaks_and_moves() {
    let rows = rows(&with_fixtures(1).0.results().block_on(), january(31));
    let tally = &rows[0].tallies[0];
    assert_eq!((tally.games, tally.wins, tally.streak.current, tally.streak.best), (4, 3, 1, 2));
    assert_eq!(tally.histogram.clone().into_iter().collect::<Vec<_>>(), [(9, 2), (11, 1)]);
}

#[test]
fn files_migrate_in_place_and_old_results_keep_a_row_of_their_own() {
    let (saves, memory) = with_fixtures(1);
    let mut puzzle = resumed(&saves).unwrap();
    assert_eq!(memory.get("mastermind-1"), Some(fixture::<Puzzle>(1)));
    play(&saves, &mut puzzle, "000000");
    let game: Value = memory.get("mastermind-1").unwrap().parse().unwrap();
    win(&saves, &mut puzzle);
    let [old, new] = [fixture::<Statistics>(1), memory.get("statistics-1").unwrap()]
        .map(|it| it.parse::<Value>().unwrap());
    assert_eq!((&game["version"], &new["version"]), (&3.into(), &2.into()));
    assert_eq!(new["results"].as_array().unwrap()[..8], old["results"].as_array().unwrap()[..]);
    assert!(game["id"].is_string() && new["results"][8]["id"] == game["id"]);
    assert_eq!(new["results"][8]["day"], "2027-01-31");
    let rows = rows(&saves.results().block_on(), january(31));
    assert_eq!([rows[0].settings(), rows[1].settings()], [["limit 16"], ["settings unknown"]]);
}

#[test]
fn a_result_of_an_unknown_mode_is_counted_and_kept_whole() {
    let (saves, memory) = in_memory();
    let result =
        r#"{"mode":"go","variant":"9x9","won":true,"moves":3,"helped":false,"komi":[6.5]}"#;
    memory.put("statistics-1", &format!(r#"{{"version": 2, "results": [{result}]}}"#));
    win(&saves, &mut begun(&saves, 1));
    assert_eq!(rows(&saves.results().block_on(), january(31))[1].name(), "Go 9x9");
    let written: Value = memory.get("statistics-1").unwrap().parse().unwrap();
    assert_eq!(written["results"][0].to_string(), result);
}

#[test]
fn results_keep_their_order_whatever_the_files_dates_and_count_once() {
    let (saves, memory) = in_memory();
    let file = |moves: u32| {
        let result =
            format!(r#""mode":"raid","variant":"","won":true,"helped":false,"moves":{moves}"#);
        format!(r#"{{"version": 2, "results": [{{{result}, "id": "{moves}"}}]}}"#)
    };
    for (number, moves) in [(10, 30), (11, 10), (2, 20), (1, 10)] {
        memory.put(&format!("statistics-{number}"), &file(moves));
    }
    win(&saves, &mut begun(&saves, 1));
    let results = saves.results().block_on();
    assert_eq!(results.iter().map(|it| it.outcome.moves).collect::<Vec<_>>(), [10, 20, 30, 2]);
}

#[test]
fn statistics_that_would_pass_the_limit_go_on_in_the_next_file() {
    let (saves, memory) = in_memory();
    let padding = "x".repeat((FILE_LIMIT_MIB << 20) as usize - 100);
    let full = format!(r#"{{"version": 2, "results": [], "dropped_secrets": ["{padding}"]}}"#);
    memory.put("statistics-1", &full);
    win(&saves, &mut begun(&saves, 1));
    assert!(memory.get("statistics-1") == Some(full) && memory.get("statistics-2").is_some());
    assert_eq!((saves.results().block_on().len(), saves.take_notices()), (1, vec![]));
}

#[test]
fn any_board_that_a_file_can_hold_is_saved_whole() {
    let signs = [
        "", "a", " ", "#", ",", ";", "\"", "\t", "\0", "\u{1a}", "\u{85}", "\u{a0}", "\u{feff}",
        "\n",
    ];
    let (mut draw, mut boards) = (Draw::new(1), 0);
    for _ in 0..5000 {
        let name: String = (0..4).map(|_| *draw.pick(&signs).unwrap()).collect();
        let Ok(board) = format!("1,1\nA1 N 1 {name}").parse() else { continue };
        let raid = listed_raid(board, "single".parse().unwrap());
        let loaded = decode::<Raid>(&encode(&raid, &Stamp::default()).unwrap());
        assert_eq!(loaded.map(|raid| raid.facts()), Ok(raid.facts()), "{name:?}");
        boards += 1;
    }
    assert!(boards > 1000);
}

/// Swaps words of a fixture for others at random, and checks that the result is refused, or else
/// is a record that is written and read back the same.
fn survives_damage<T: Recorded>() {
    let others =
        ["0", "1", "13", "-1", "1e99", "18446744073709551615", "null", "L12", "8x10", "", "["];
    let mut draw = Draw::new(1);
    for text in (1..=LATEST).map(fixture::<T>) {
        let words: Vec<&str> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        for _ in 0..500 {
            let damaged = text.replacen(draw.pick(&words).unwrap(), draw.pick(&others).unwrap(), 1);
            match rewritten::<T>(&damaged) {
                Ok(written) => assert_eq!(rewritten::<T>(&written).unwrap(), written),
                Err(Unusable::Newer(version)) => assert!(version > T::VERSION),
                Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
            }
        }
    }
}

#[test]
fn no_damage_to_a_file_panics() {
    survives_damage::<Puzzle>();
    survives_damage::<Codebreak>();
    survives_damage::<Raid>();
    survives_damage::<Duel>();
    survives_damage::<Table>();
    survives_damage::<Viewing>();
    survives_damage::<Settings>();
    survives_damage::<Statistics>();
}
