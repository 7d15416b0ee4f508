//! The odds against a person: what they share with the counted ones, and what they learn.

use parlour::Progress;
use parlour::battleships::{
    Board, Cell, Fleet, Game, Habit, History, Missile, Odds, OpponentModel, Rules, Size,
};
use serde_json::json;

use crate::commands::{battleships, logged, replay};
use crate::{APART, fleet, odds, size};

/// Every ship on the rim.
const ON_THE_RIM: &str = "10,10\nB1 W 5 A\nJ3 N 4 B\nA5 N 3 C\nC10 W 3 D\nH10 W 2 E";
/// The same fleet, mirrored in the diagonal.
const MIRRORED: &str = "10,10\nA2 N 5 A\nC10 W 4 B\nE1 W 3 C\nJ3 N 3 D\nJ8 N 2 E";

/// The model of a stranger in the usual game.
fn stranger() -> OpponentModel {
    OpponentModel::new(Size::STANDARD, &Fleet::standard(), Rules::USUAL)
}

/// Works out the odds of a history by a model.
fn against(history: &History, model: &OpponentModel) -> Odds {
    Odds::against(history, model, &Progress::new()).unwrap()
}

/// Plays a board to its end with singles, by a model or by the count, and gives the shots.
fn shots(board: &Board, model: Option<&OpponentModel>) -> usize {
    let mut game = Game::endless(board.clone(), Missile::SINGLE.into());
    while let Some(missile) = game.loaded() {
        let history = game.history();
        let odds = model.map_or_else(|| odds(history).unwrap(), |model| against(history, model));
        game.fire(odds.targets(missile).best().unwrap()).unwrap();
    }
    game.shots().len()
}

/// Checks that the model leaves certain and impossible just what the count does, and expects about
/// as many tiles in all.
fn assert_same_support(history: &History, model: &OpponentModel) {
    let (counted, weighed, cells) =
        (odds(history).unwrap(), against(history, model), history.size().cells());
    for cell in cells.iter() {
        let [one, other] = [&counted, &weighed].map(|it| it.chance(cell));
        assert!((0.0..=1.0).contains(&other), "{cell} has {other} in {history:?}");
        assert_eq!((one == 0.0, one == 1.0), (other == 0.0, other == 1.0), "{cell} in {history:?}");
    }
    let [one, other] =
        [&counted, &weighed].map(|it| cells.iter().map(|cell| it.chance(cell)).sum::<f64>());
    assert!((one - other).abs() < 0.15 * one, "{one} and {other} tiles in {history:?}");
}

#[test]
fn under_every_rule_and_missile_the_model_rules_out_only_what_cannot_be() {
    let all_rules = [Rules::USUAL, APART, Rules::USUAL.with_named_hits(true)];
    let setups = [("6x5", "3,2,2"), ("5x5", "3,1,1"), ("9x2", "4,2"), ("1x7", "2,1")];
    for (rules, (board, ships)) in
        all_rules.into_iter().flat_map(|it| setups.map(|setup| (it, setup)))
    {
        let (size, ships) = (size(board), ships.parse().unwrap());
        let mut model = OpponentModel::new(size, &ships, rules);
        for (seed, &missile) in (0..).zip(Missile::all()) {
            let board = Board::random_with_rules(size, &ships, rules, seed / 2).unwrap();
            let mut game = Game::endless(board.clone(), missile.into()).under(rules).unwrap();
            while game.loaded().is_some() {
                assert_same_support(game.history(), &model);
                let target = against(game.history(), &model).targets(missile).best().unwrap();
                game.fire(target).unwrap();
            }
            assert!(model.remember(&board));
        }
    }
}

#[test]
fn a_crowded_board_still_gets_a_target() {
    for (board, ships) in
        [("12x12", fleet(&[12], 12)), ("12x12", fleet(&[1], 100)), ("8x8", fleet(&[4, 3, 2], 5))]
    {
        let model = OpponentModel::new(size(board), &ships, Rules::USUAL);
        let odds = against(&History::new(size(board), ships), &model);
        assert!(odds.chance(odds.targets(Missile::SINGLE).best().unwrap()) > 0.5);
    }
}

#[test]
fn a_fleet_on_the_rim_is_found_soon_and_sooner_when_it_comes_back_mirrored() {
    let ([board, mirrored], mut model) =
        ([ON_THE_RIM, MIRRORED].map(|it| it.parse().unwrap()), stranger());
    assert!(shots(&board, Some(&model)) + 10 <= shots(&board, None));
    assert!(model.remember(&board) && model.remember(&board));
    assert_eq!(shots(&board, Some(&model)), 17);
    assert!(shots(&mirrored, Some(&model)) <= 24);
}

#[test]
fn a_person_who_changes_is_followed_and_another_game_teaches_nothing() {
    let (board, mut model) = (ON_THE_RIM.parse().unwrap(), stranger());
    (0..3).for_each(|_| assert!(model.remember(&board)));
    let habits = Vec::from_iter(model.suspicions().iter().map(|it| it.habit()));
    assert!(habits.contains(&Habit::SameFleet), "{habits:?}");
    for seed in 0..8 {
        model.remember(&Board::random(Size::STANDARD, &Fleet::standard(), seed).unwrap());
    }
    assert!(!model.remember(&"3,3\nA1 W 2 Tern".parse().unwrap()));
    assert_eq!((model.fleets_seen(), model.suspicions()), (11, vec![]));
}

#[test]
fn a_favourite_place_is_learnt() {
    let (mut model, place) = (stranger(), Cell::parse("G7", Size::STANDARD).unwrap());
    let others =
        (0..).map(|seed| Board::random(Size::STANDARD, &fleet(&[5, 4, 3, 3], 1), seed).unwrap());
    let boards = others.filter_map(|it| format!("{it}G7 N 2 Pet").parse::<Board>().ok());
    boards.take(8).for_each(|board| assert!(model.remember(&board)));
    assert!(against(&History::new(Size::STANDARD, Fleet::standard()), &model).chance(place) > 0.6);
}

#[test]
fn odds_says_that_it_rests_on_a_model_and_names_the_habit() {
    let shots = "A1=hit B1=hit,sunk=2 J4=hit J5=hit J6=hit,sunk=3 C10=hit D10=hit E10=hit,sunk=3";
    let text = battleships(&format!("odds {shots} --opponent person")).stdout;
    assert!(
        text.contains("rest on a model") && text.contains("It suspects ships near the rim ("),
        "{text}"
    );
    let answer = battleships(&format!("odds {shots} --opponent person --json")).json();
    assert_eq!((&answer["exact"], &answer["habits"][0]["habit"]), (&json!(false), &json!("rim")));
    let [default, random] =
        ["", "--opponent random"].map(|it| battleships(&format!("odds {shots} {it} --json")));
    assert!(default.stdout == random.stdout && default.json().get("habits").is_none());
}

#[test]
fn a_salvo_and_a_fixed_list_are_aimed_by_the_model() {
    let answer =
        |flags: &str| battleships(&format!("odds {flags} --opponent person --json")).json();
    let rim = "A1=hit B1=hit,sunk=2 J4=hit J5=hit J6=hit,sunk=3 C10=hit D10=hit E10=hit,sunk=3";
    let is_on_rim = |name: &str| name.starts_with(['A', 'J']) || ["1", "10"].contains(&&name[1..]);
    let salvo = answer(&format!("{rim} --salvo 3"))["salvo"].take();
    assert!(salvo.as_array().unwrap().iter().all(|it| is_on_rim(it.as_str().unwrap())), "{salvo}");
    let listed = answer(&format!("{rim} --left v-line,h-line"));
    let counted = battleships(&format!("odds {rim} --left v-line,h-line --json")).json();
    assert!(listed["win_chance"].as_f64() > counted["win_chance"].as_f64(), "{listed}");
    assert_eq!(listed["proven"], false);
    assert_eq!(answer("--size 3x1 --ships 2 --left h-line")["proven"], true);
}

#[test]
fn evaluate_fires_where_odds_says() {
    let setup = "--size 6x5 --ships 3,2 --opponent person";
    let (summary, games) = logged(&format!("{setup} --games 2 --seed 3"));
    assert_eq!((&summary["opponent"], &summary["remember"]), (&json!("person"), &json!(false)));
    assert!(games.iter().all(|game| replay(game, setup, None)));
}
