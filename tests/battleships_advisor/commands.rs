//! `parlour battleships odds`, `evaluate` and `generate`, through the real binary.

use std::fs;

use parlour::battleships::{Board, Cell, CellSet, Missile};
use serde_json::{Value, json};

use crate::common::{self, Run};
use crate::{BRIEFS_SIX, size};

/// Runs `parlour battleships` with arguments that are separated by spaces.
pub fn battleships(arguments: &str) -> Run {
    common::parlour(&format!("battleships {arguments}"))
}

#[test]
fn odds_gives_json() {
    let answer = battleships("odds A1=miss c4=HIT C5=hit,sunk=2 --json").json();
    assert_eq!((&answer["exact"], &answer["layouts"]), (&json!(true), &json!(149_391_020)));
    assert_eq!((&answer["odds"][0][0], &answer["odds"][3][2]), (&json!(0.0), &json!(1.0)));
    assert_eq!(answer["sunk"], json!(["C4", "C5"]));
    let won = battleships("odds --size 3x1 --ships 2 A1=hit,B1=hit,sunk=2 --json").json();
    assert_eq!((&won["odds"], &won["best"]), (&json!([[1.0, 1.0, 0.0]]), &Value::Null));
}

#[test]
fn misses_given_as_one_shot_get_the_advice_of_as_many_singles() {
    let best = |shots: &str| battleships(&format!("odds {shots} --json")).json()["best"].clone();
    for shots in ["E5=miss F6=miss D4=miss", "C3=hit H8=miss B7=miss", "C3=hit C4=hit C5=miss"] {
        assert_eq!(best(shots), best(&shots.replace(' ', ",")), "{shots}");
    }
}

#[test]
fn where_sinkings_are_silent_a_ship_may_lie_wholly_on_hits() {
    let shots = "odds --size 4x4 --ships 3,2 A1=hit B1=hit C1=miss";
    let silent = battleships(&format!("{shots} --silent-sinkings --json")).json();
    assert_eq!((&silent["layouts"], &silent["odds"][1][0]), (&json!(13), &json!(4.0 / 13.0)));
    assert_eq!(battleships(&format!("{shots} --json")).json()["layouts"], 2);
}

#[test]
fn a_dead_end_suggests_silent_sinkings_only_if_they_would_mend_it() {
    let suggests = |shots: &str| {
        let run = battleships(&format!("odds --size 4x4 --ships 3,2 A1=hit {shots}"));
        assert_eq!(run.status, Some(1), "{run:?}");
        run.stderr.contains("--silent-sinkings")
    };
    assert!(suggests("B1=hit C1=miss A2=miss B2=miss"));
    assert!(!suggests("B1=miss A2=miss") && !suggests("B1=miss A2=miss --silent-sinkings"));
}

#[test]
fn a_count_that_json_cannot_hold_is_null() {
    let answer = battleships("odds --ships 1,1,1,1,1,1,1,1,1 --json").json();
    assert_eq!((&answer["exact"], &answer["layouts"]), (&json!(true), &Value::Null));
}

#[test]
fn an_estimate_is_marked() {
    let run = battleships("odds --ships 4,4,3,3,3,2,2,2");
    assert!(run.stdout.contains("An estimate"), "{run:?}");
}

#[test]
fn colour_adds_nothing_but_shades_to_the_heat_map() {
    let arguments = ["battleships", "odds", "--size", "4x3", "--ships", "3,2", "B2=hit", "A1=miss"];
    let plain = common::run(common::program("parlour").args(arguments)).stdout;
    let coloured =
        common::run(common::program("parlour").args(arguments).env("CLICOLOR_FORCE", "1"));
    let stripped = anstream::adapter::strip_str(&coloured.stdout).to_string();
    assert!(coloured.stdout.contains('\x1b') && !plain.contains('\x1b'));
    assert!(plain.lines().all(|line| stripped.contains(line)), "{stripped}");
}

/// Checks that each command ends with its status, and names its cause.
pub fn assert_refused(cases: &[(&str, i32, &str)]) {
    for &(arguments, status, cause) in cases {
        let run = battleships(arguments);
        assert!(run.status == Some(status) && run.stderr.contains(cause), "{arguments}: {run:?}");
    }
}

#[test]
fn bad_input_gets_its_cause_and_its_status() {
    let cases = [
        ("odds K1=hit", 2, "off the 10x10 board"),
        ("odds A1=maybe", 2, "CELL=miss, CELL=hit or sunk=LENGTH"),
        ("odds A1", 2, "is not a report"),
        ("odds A1=hit A2=hit sunk=2", 2, "belongs to the shot that caused it"),
        ("odds A1=hit A1=miss", 2, "both a hit and a miss"),
        ("odds A1=hit,sunk=7", 2, "the fleet 5,4,3,3,2 has none"),
        ("odds A1=hit,sunk=99999999999999999999", 2, "no ship is longer than 12"),
        ("odds A1=hit:6", 2, "has no ship 6. None of its ships has length 6."),
        ("odds A1=hit:3c", 2, "Its ships of that length are 3a and 3b."),
        ("odds A1=hit:5b", 2, "Its only ship of that length is 5."),
        ("odds A1=hit:cruiser", 2, "is not a ship's name"),
        ("odds A1=hit:", 2, "is not a ship's name"),
        ("odds A1=miss:3", 2, "is not a report"),
        (
            "odds A1=hit:3a A1=hit:3 A1=hit:3b",
            2,
            "A1 is reported as a hit on both ship 3a and ship 3b",
        ),
        ("odds A1=hit:3,A1=hit:2", 2, "both ship 2 and ship 3"),
        ("odds A1=sunk=3a", 2, "C5=hit:3a,sunk=3"),
        ("odds A1=sunk=", 2, "is not a report"),
        ("odds A1=hit sunk", 2, "belongs to the shot that caused it"),
        ("odds --ships 1 A1=sunk C3=sunk", 2, "more ships are reported sunk than the fleet 1 has"),
        ("odds K-1=hit", 2, "off the 10x10 board"),
        ("odds A1=hit:5 B2=hit:5", 1, "fits shot 2"),
        ("odds A1=sunk", 1, "fits shot 1"),
        ("odds --silent-sinkings A1=hit B1=hit,sunk=2", 2, "sinkings are silent"),
        ("odds --no-touching A1=hit B2=hit", 1, "before it, if no ships touch."),
        ("odds --no-touching --size 5x5", 1, "doesn't fit on the 5x5 board without touching"),
        ("generate --no-touching --size 5x5", 1, "without touching"),
        ("evaluate --no-touching --size 5x5", 1, "without touching"),
        ("odds --salvo 3 --missile splash", 2, "a salvo is made of singles"),
        ("odds --salvo 0", 2, "--salvo"),
        ("odds --missile nuke", 2, "single, splash, v-line, h-line"),
        ("odds --size 13x2", 2, "each 1 to 12"),
        ("odds --ships 11", 1, "length 11 doesn't fit"),
        ("odds --size 6x2 --ships 4,4,4", 1, "can't be arranged"),
        ("generate --size 2x2 --ships 2,2,2", 1, "it has 6 tiles"),
        ("evaluate --size 2x2", 1, "length 5 doesn't fit"),
        ("evaluate --games 0", 2, "--games"),
        ("evaluate --missile-file absent.txt", 1, "absent.txt"),
        ("evaluate --games 1000000000 --log absent/log", 1, "can't be written"),
    ];
    assert_refused(&cases);
}

#[test]
fn so_does_a_bad_list_of_missiles() {
    assert_refused(&[
        ("odds --left single,,splash", 2, "Missile 2 of --left is empty"),
        ("odds --left=", 2, "Missile 1 of --left is empty"),
        ("odds --left single,nuke", 2, "Missile 2 of --left"),
        ("odds --left single --missile single", 2, "cannot be used with"),
        ("odds --left single --salvo 2", 2, "cannot be used with"),
        ("odds --named-hits A1=hit:3", 2, "every hit names its ship, and A1 doesn't"),
        ("odds --left single A1=sunk", 1, "fits shot 1"),
        ("evaluate --once", 2, "--missile-file"),
    ]);
}

#[test]
fn the_first_shot_that_no_layout_fits_is_named() {
    let run = battleships("odds A1=hit B1=miss A2=miss J10=miss --json");
    assert_eq!((run.status, &run.json()["shot"]), (Some(1), &json!(3)));
    assert!(run.stderr.contains("shot 3 (\"A2=miss\")"), "{run:?}");
}

#[test]
fn generate_reports_a_seed_that_gives_the_same_board_again() {
    let run = battleships("generate --size 5x4 --ships 3,1");
    let board: Board = run.stdout.parse().unwrap();
    assert_eq!(board.fleet().lengths(), [3, 1]);
    let seed = run.stderr.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(
        battleships(&format!("generate --size 5x4 --ships 3,1 --seed {seed}")).stdout,
        run.stdout
    );
}

/// Reads a list of cells' names from the log.
fn names(cells: &Value) -> Vec<&str> {
    cells.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect()
}

/// Checks that each target of a logged game is what `odds` answers for the shots before it. With a
/// list of missiles `left`, it is told them. Tells whether the game was won.
pub fn replay(game: &Value, setup: &str, left: Option<&[&str]>) -> bool {
    let board = size(setup.split(' ').nth(1).unwrap());
    let cells = |cells| names(cells).into_iter().map(|name| Cell::parse(name, board).unwrap());
    let ships: Vec<CellSet> =
        game["ships"].as_array().unwrap().iter().map(|ship| cells(ship).collect()).collect();
    let (mut shots, mut shot) = (String::new(), CellSet::EMPTY);
    for (turn, target) in cells(&game["targets"]).enumerate() {
        let flag = left.map_or_else(String::new, |all| format!("--left {}", all[turn..].join(",")));
        let answer = battleships(&format!("odds {setup} {flag} --json {shots}")).json();
        assert_eq!(answer["best"], target.to_string());
        let missile = left.map_or(Missile::SINGLE, |all| all[turn].parse().unwrap());
        let footprint = missile.footprint(target, board);
        shots += &format!(" {}", spelt(&ships, shot, footprint));
        shot |= footprint;
    }
    battleships(&format!("odds {setup} --json {shots}")).json()["best"].is_null()
}

/// Spells the report of a missile over `footprint`, when some cells were `shot` before.
fn spelt(ships: &[CellSet], shot: CellSet, footprint: CellSet) -> String {
    let is_hit = |cell| ships.iter().any(|ship| ship.contains(cell));
    let tile = |cell| format!("{cell}={}", if is_hit(cell) { "hit" } else { "miss" });
    let sunk = ships.iter().filter(|it| it.is_subset(shot | footprint) && !it.is_subset(shot));
    let parts = footprint.iter().map(tile).chain(sunk.map(|ship| format!("sunk={}", ship.len())));
    parts.collect::<Vec<_>>().join(",")
}

/// Runs `evaluate` with a log, and gives its summary and its games.
pub fn logged(arguments: &str) -> (Value, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let (path, arguments) =
        (folder.path().join("log"), format!("battleships evaluate {arguments} --json --log"));
    let run = common::run(common::program("parlour").args(arguments.split(' ')).arg(&path));
    let log = fs::read_to_string(&path).unwrap();
    (run.json(), log.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn once_counts_wins_and_missiles_and_fires_where_odds_says() {
    let (setup, left) = ("--size 5x4 --ships 3,3,2", ["splash", "v-line", "single", "h-line"]);
    let missiles = tempfile::NamedTempFile::new().unwrap();
    fs::write(&missiles, left.join("\n")).unwrap();
    let file = format!("--missile-file {}", missiles.path().display());
    let (summary, games) = logged(&format!("{setup} --games 8 --seed 1 {file} --once"));
    let wins = games.iter().filter(|game| replay(game, setup, Some(&left))).count();
    let fired: usize = games.iter().map(|game| names(&game["targets"]).len()).sum();
    assert!(0 < wins && wins < games.len(), "{wins}");
    assert_eq!((&summary["wins"], &summary["mean"]), (&json!(wins), &json!(fired as f64 / 8.0)));
    assert!(logged(&format!("{setup} --games 4 {file}")).0.get("wins").is_none());
}

#[test]
fn left_adds_the_chance_of_a_win_and_says_what_it_rests_on() {
    let twelve = [BRIEFS_SIX; 2].join(" ").replace(' ', ",");
    let lines = ["v-line"; 8].join(",");
    let cases = [
        ("--size 5x5 --ships 4", "single,single,V-LINE,single", true, "wins 35.0% of games"),
        ("--size 3x1 --ships 2", "h-line", true, "certain to win with 1 missile."),
        ("--size 3x1 --ships 2", "single", true, "no play can win"),
        ("--ships 3,2", &lines, false, "An estimate: the advisor wins"),
        ("--ships 4,4,3,3,3,2,2,2", &twelve, false, "There is no estimate"),
    ];
    for (setup, left, is_proven, words) in cases {
        let [text, answer] =
            ["", "--json"].map(|flag| battleships(&format!("odds {setup} --left {left} {flag}")));
        assert!(text.stdout.contains(words), "{text:?}");
        assert_eq!(answer.json()["proven"], is_proven);
        assert_eq!(answer.json()["win_chance"].is_null(), words.contains("no estimate"));
        let (error, is_from_trials) =
            (answer.json()["win_error"].as_f64(), words.contains("advisor"));
        assert_eq!(error.map(|it| 0.0 < it && it <= 0.015), is_from_trials.then_some(true));
        assert_eq!(text.stdout.contains("Its standard error"), is_from_trials);
    }
    assert!(battleships("odds --json").json().get("win_chance").is_none());
}

#[test]
fn left_takes_ten_thousand_missiles_and_no_more() {
    let run = |count| battleships(&format!("odds --left {}", vec!["single"; count].join(",")));
    assert!(run(10_000).stdout.contains("certain to win with 10,000 missiles"));
    let refused = run(10_001);
    assert!(refused.status == Some(2) && refused.stderr.contains("at most 10,000"));
}

#[test]
fn the_log_of_evaluate_agrees_with_its_summary_and_with_odds() {
    let setup = "--size 6x5 --ships 3,2,2";
    let (summary, games) = logged(&format!("{setup} --games 50 --seed 3"));
    let shots: Vec<f64> = games.iter().map(|game| names(&game["targets"]).len() as f64).collect();
    let mean = shots.iter().sum::<f64>() / 50.0;
    let error = (shots.iter().map(|n| (n - mean).powi(2)).sum::<f64>() / 49.0 / 50.0).sqrt();
    assert_eq!((&summary["games"], &summary["seed"]), (&json!(games.len()), &json!(3)));
    assert_eq!(summary["worst"].as_f64(), shots.iter().copied().reduce(f64::max));
    assert!((summary["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
    assert!((summary["standard_error"].as_f64().unwrap() - error).abs() < 1e-9);
    assert!(games[..2].iter().all(|game| replay(game, setup, None)));
}

#[test]
fn evaluate_gives_the_same_on_any_number_of_threads() {
    let with_threads = |threads| {
        let missiles = "--missile-file samples/battleships/missiles.txt";
        battleships(&format!(
            "evaluate --size 7x7 --games 40 --seed 5 {missiles} --threads {threads}"
        ))
    };
    let (one, three) = (with_threads(1), with_threads(3));
    assert!(one.stdout.starts_with("Played 40 games from seed 5."), "{one:?}");
    assert_eq!(one.stdout, three.stdout);
}
