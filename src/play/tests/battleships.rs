//! Tests of the Battleships modes.

use crate::Progress;
use crate::battleships::{Board, Cell, CellSet, Fleet, Game, Missile, Rules, Size};
use crate::play::battleships::advisor_mode::{self, AdvisorMode};
use crate::play::battleships::analysis::Placer;
use crate::play::battleships::attack::Command::{self, Fire, GiveUp};
use crate::play::battleships::duel::Command::{Attack, Pass, TakeSeat};
use crate::play::battleships::duel::{Duel, Phase};
use crate::play::battleships::firing::{Firing, Move};
use crate::play::battleships::forecast::WinChance;
use crate::play::battleships::marks::Finding;
use crate::play::battleships::opponent::{ComputerTurn, Opponent};
use crate::play::battleships::options::{DuelMissiles, GameOptions};
use crate::play::battleships::placing::{self, Placing};
use crate::play::battleships::raid::{self, Raid};
use crate::play::battleships::review;
use crate::play::battleships::supply::Supply;
use crate::play::battleships::verdict::ShotVerdict;
use crate::play::testing::{listed_raid, settle};
use crate::play::{Category, Mode, Question, Resumable};

/// The size of every board here.
const SEA: Size = Size::square(6);
/// A board with a ship from A1 to C1, and one on A3 and B3.
const BOARD: &str = "6,6\nA1 W 3 Tern\nA3 W 2 Vole";
/// The rule that ships can't touch.
const APART: Rules = Rules::USUAL.with_no_touching(true);
/// The rule that no sinking is told.
const SILENT: Rules = Rules::USUAL.with_silent_sinkings(true);

/// A random board.
fn board(ships: &str) -> Board {
    Board::random(SEA, &ships.parse().unwrap(), 1).unwrap()
}

/// The options of a game with the ships of [`BOARD`].
fn options(rules: Rules, firing: Firing) -> GameOptions {
    GameOptions {
        size: SEA,
        fleet: "3,2".parse().unwrap(),
        rules,
        firing,
        ..GameOptions::classic()
    }
}

/// The tile with this name.
fn cell(name: &str) -> Cell {
    Cell::parse(name, SEA).unwrap()
}

/// The tiles with these names.
fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

/// A duel against the hard computer.
fn duel(missiles: DuelMissiles, seed: u32) -> Duel {
    let options = GameOptions { missiles, ..options(Rules::USUAL, Firing::InTurn) };
    let mut placing = Placing::new(options, Some(Opponent::Hard), board("3,2")).unwrap();
    assert!(placing.duel(seed).is_err());
    placing.apply(placing::Command::Shuffle(1)).unwrap();
    settle(&mut placing);
    placing.duel(seed).unwrap()
}

/// A duel of two friends who both have [`BOARD`], with the first at the screen.
fn duel_for_two(rules: Rules, firing: Firing) -> Duel {
    let load = || placing::Command::Load(BOARD.parse().unwrap());
    let mut placing =
        Placing::new(options(rules, firing), Some(Opponent::Friend), board("3,2")).unwrap();
    placing.apply(load()).unwrap();
    assert!(placing.duel(0).is_err());
    placing.apply(placing::Command::Pass).unwrap();
    assert!(placing.view().occupied.is_empty() && placing.apply(load()).is_err());
    placing.apply(placing::Command::TakeSeat).unwrap();
    placing.apply(load()).unwrap();
    let mut duel = placing.duel(0).unwrap();
    duel.apply(TakeSeat).unwrap();
    duel
}

/// Fires at each tile, and gives what the duel is then waiting for.
fn fire(duel: &mut Duel, names: &str) -> Phase {
    names.split_whitespace().for_each(|name| duel.apply(Attack(Fire(cell(name)))).unwrap());
    duel.view().phase
}

/// Hands the screen to the other friend.
fn hand_over(duel: &mut Duel) {
    duel.apply(Pass).and_then(|()| duel.apply(TakeSeat)).unwrap();
}

/// Marks each tile on the table.
fn mark(advised: &mut AdvisorMode, names: &str, finding: Finding) {
    let marked =
        |name| advised.apply(advisor_mode::Command::Mark(cell(name), Some(finding))).unwrap();
    names.split_whitespace().for_each(marked);
    settle(advised);
}

/// The category that a raid is counted in.
fn category(mut raid: Raid) -> Category {
    raid.apply(raid::Command::Attack(GiveUp)).unwrap();
    raid.outcome().unwrap().category
}

#[test]
fn the_player_can_not_fire_in_the_computers_turn() {
    let mut duel = duel(DuelMissiles::Singles, 1);
    duel.apply(Attack(Fire(Cell::at(0, 0)))).unwrap();
    let refusal = duel.apply(Attack(Fire(Cell::at(1, 0)))).unwrap_err();
    assert_eq!(refusal.to_string(), "It is the computer's turn.");
    settle(&mut duel);
    assert_eq!(duel.view().own.history.reports().len(), 1);
    duel.apply(Attack(Fire(Cell::at(1, 0)))).unwrap();
}

#[test]
fn leaving_a_duel_does_not_change_the_computers_shot() {
    let replies = |seed| {
        let mut duel = duel(DuelMissiles::Singles, seed);
        duel.apply(Attack(Fire(Cell::at(0, 0)))).unwrap();
        [Duel::from_facts(duel.facts()).unwrap(), duel].map(|mut duel| {
            settle(&mut duel);
            duel.facts().shots[1].targets[0]
        })
    };
    let replies: Vec<_> = (0..8).map(replies).collect();
    assert!(replies.iter().all(|[resumed, played_on]| resumed == played_on));
    assert!(replies.iter().any(|reply| *reply != replies[0]));
}

#[test]
fn the_heat_map_and_the_best_target_are_help_and_show_only_when_asked() {
    for command in [Command::HeatMap, Command::BestTarget] {
        let mut raid = Raid::random(board("3,2"), Rules::USUAL, 1).unwrap();
        settle(&mut raid);
        let unasked = raid.view().turn.unwrap();
        assert!(unasked.heat.is_none() && unasked.advice.is_none() && !raid.summary().is_helped);
        raid.apply(raid::Command::Attack(command)).unwrap();
        // The search for a win starts only once help is asked for.
        assert_eq!(raid.view().turn.unwrap().advice, Some(None));
        settle(&mut raid);
        assert!(best_target(&raid).is_some() && raid.summary().is_helped);
    }
}

#[test]
fn another_fleet_or_list_of_missiles_is_another_category() {
    let random = |ships| category(Raid::random(board(ships), Rules::USUAL, 1).unwrap());
    assert_eq!(random("3,2"), random("2,3"));
    assert_ne!(random("3,2"), random("3,3"));
    let listed = |missiles: &str| category(listed_raid(board("3,2"), missiles.parse().unwrap()));
    let lists =
        ["single", "single\nsingle", "single\nsplash", "splash\nsingle", "single\nsplash\nsingle"];
    assert_eq!(std::collections::BTreeSet::from(lists.map(listed)).len(), lists.len());
    let [singles, mixed] = DuelMissiles::PRESETS.map(|(missiles, _)| {
        let mut duel = duel(missiles, 1);
        duel.apply(Attack(GiveUp)).unwrap();
        duel.outcome().unwrap().category
    });
    assert_ne!(singles, mixed);
}

#[test]
fn a_board_from_a_file_is_played_again_with_help_once_its_survivors_are_seen() {
    let mut raid = listed_raid(board("3,2"), "single".parse().unwrap());
    assert!(raid.apply(raid::Command::Reveal).is_err());
    raid.apply(raid::Command::Attack(GiveUp)).unwrap();
    assert!(raid.view().waters.hulls.is_empty() && !raid.again().unwrap().summary().is_helped);
    raid.apply(raid::Command::Reveal).unwrap();
    assert!(raid.view().waters.hulls.len() == 2 && raid.again().unwrap().summary().is_helped);
}

#[test]
fn a_correction_keeps_its_turn_and_a_new_sinking_comes_last() {
    let (mut advised, [a, b]) = (
        AdvisorMode::new(&options(Rules::USUAL, Firing::InTurn), Placer::Random),
        [0, 1].map(|x| Cell::at(x, 0)),
    );
    let mut mark = |cell, finding| {
        advised.apply(advisor_mode::Command::Mark(cell, Some(finding))).unwrap();
        advised.facts().marks.iter().map(|mark| (mark.cell, mark.finding)).collect::<Vec<_>>()
    };
    mark(a, Finding::Miss);
    mark(b, Finding::Hit);
    assert_eq!(mark(a, Finding::Hit), [(a, Finding::Hit), (b, Finding::Hit)]);
    assert_eq!(mark(a, Finding::Sunk(2)), [(b, Finding::Hit), (a, Finding::Sunk(2))]);
}

#[test]
fn a_hit_shoots_again_and_the_water_round_a_wreck_takes_no_shot() {
    let mut duel = duel_for_two(APART, Firing::Again);
    assert_eq!(fire(&mut duel, "A3 B3"), Phase::Firing);
    assert_eq!(duel.view().enemy.cleared, cells("A2 B2 C2 C3 A4 B4 C4"));
    let refusal = duel.apply(Attack(Fire(cell("C4")))).unwrap_err().to_string();
    assert_eq!(refusal, "No ship can be under C4, so close to a wreck.");
    assert_eq!(fire(&mut duel, "F6"), Phase::Waiting);
    hand_over(&mut duel);
    let turn = duel.view().own.last_turn;
    let covered = Vec::from_iter(turn.iter().map(|shot| shot.report.covered()));
    assert_eq!(covered, ["A3", "B3", "F6"].map(cells));
}

#[test]
fn a_volley_has_a_shot_for_each_ship_afloat_and_is_answered_whole() {
    let mut duel = duel_for_two(Rules::USUAL, Firing::Salvo);
    assert_eq!(fire(&mut duel, "F6 F6 A3"), Phase::Firing);
    assert!(duel.view().enemy.history.shot().is_empty());
    assert_eq!(fire(&mut duel, "B3"), Phase::Waiting);
    let history = duel.view().enemy.history;
    assert!(history.reports().len() == 1 && history.reports()[0].sunk() == [2]);
    hand_over(&mut duel);
    assert_eq!(duel.view().turn.unwrap().volley.unwrap().shots, 1);
    assert_eq!(fire(&mut duel, "F6"), Phase::Waiting);
}

#[test]
fn a_salvo_refuses_area_missiles() {
    let salvo = options(Rules::USUAL, Firing::Salvo);
    assert!(
        AdvisorMode::new(&salvo, Placer::Random)
            .apply(advisor_mode::Command::Load(Missile::SPLASH))
            .is_err()
    );
    let mixed = GameOptions { missiles: DuelMissiles::Mixed, ..salvo };
    let refusal = Placing::new(mixed, Some(Opponent::Easy), board("3,2")).unwrap_err().to_string();
    assert!(refusal.contains("salvo") && refusal.contains("splashes"), "{refusal}");
}

#[test]
fn a_salvo_refuses_silent_sinkings() {
    let clashing = options(SILENT, Firing::Salvo);
    let refusal =
        Placing::new(clashing, Some(Opponent::Easy), board("3,2")).unwrap_err().to_string();
    assert!(refusal.contains("salvo") && refusal.contains("silent sinkings"), "{refusal}");
}

#[test]
fn a_silent_sinking_shows_only_to_the_ships_owner_until_the_whole_fleet_is_sunk() {
    let mut duel = duel_for_two(SILENT, Firing::Again);
    fire(&mut duel, "A3 B3 C3");
    let enemy = duel.view().enemy;
    assert!(enemy.fleet.iter().all(|ship| ship.is_in_doubt && !ship.is_sunk));
    assert!(enemy.hulls.is_empty() && enemy.last_turn.iter().all(|shot| shot.sank.is_empty()));
    hand_over(&mut duel);
    assert_eq!(
        Vec::from_iter(duel.view().own.fleet.iter().map(|ship| ship.is_sunk)),
        [false, true]
    );
    assert!(matches!(fire(&mut duel, "A1 B1 C1 A3 B3"), Phase::Over(ending) if ending.winner == 1));
    assert!(duel.view().enemy.fleet.iter().all(|ship| ship.is_sunk));
}

#[test]
fn a_volley_is_rated_as_a_whole() {
    let game = Game::endless(
        Board::random(Size::STANDARD, &Fleet::standard(), 1).unwrap(),
        Missile::SINGLE.into(),
    );
    let supply = Supply { missiles: vec![Missile::SINGLE], runs_out: false };
    let judge = |tiles| {
        ShotVerdict::new(game.history(), Move::Volley(tiles), &supply, &Progress::new()).unwrap()
    };
    // Each of these tiles is among the likeliest, but together they would mostly find one ship.
    let huddle = judge(cells("E5 F5 E6 F6 E4"));
    assert!((0.5..0.9).contains(&huddle.skill), "{}", huddle.skill);
    assert_eq!(judge(huddle.best).skill, 1.0);
}

#[test]
fn no_fleet_shows_behind_the_curtain_and_two_players_are_not_counted() {
    let mut duel = duel_for_two(Rules::USUAL, Firing::InTurn);
    assert!(duel.apply(Pass).is_err() && duel.apply(TakeSeat).is_err());
    fire(&mut duel, "A1");
    assert!(duel.apply(Attack(Fire(cell("B1")))).is_err() && duel.apply(TakeSeat).is_err());
    duel.apply(Pass).unwrap();
    for view in [duel.view(), Duel::from_facts(duel.facts()).unwrap().view()] {
        assert_eq!((view.phase, view.side), (Phase::Curtain, 1));
        assert!(view.own.hulls.is_empty() && view.enemy.hulls.is_empty() && view.turn.is_none());
    }
    duel.apply(TakeSeat).and_then(|()| duel.apply(Attack(GiveUp))).unwrap();
    assert!(matches!(duel.view().phase, Phase::Over(ending) if ending.winner == 0));
    assert!(duel.outcome().is_none() && duel.review().is_ok());
}

#[test]
fn a_fleet_from_a_file_must_be_the_duels_and_keep_its_rules() {
    let loaded = |text: &str| {
        let mut placing =
            Placing::new(options(APART, Firing::InTurn), Some(Opponent::Easy), board("3,2"))?;
        placing.apply(placing::Command::Load(text.parse().unwrap()))?;
        placing.apply(placing::Command::Undo).map(|()| placing.view().occupied)
    };
    assert_eq!(loaded("6,6\nA3 W 2 Vole\nA1 W 3 Tern"), Ok(cells("A1 B1 C1")));
    let refusal = |text| loaded(text).unwrap_err().to_string();
    assert!(
        refusal("5,4\nA1 W 3 Tern").contains("5x4 with the ships 3, but this duel is 6x6 with 3,2")
    );
    let touching = refusal("6,6\nA1 W 3 Tern\nD2 W 2 Vole");
    assert!(touching.contains("Tern") && touching.contains("Vole"), "{touching}");
}

#[test]
fn on_the_table_a_sinking_gets_its_length_from_its_name_or_its_run() {
    let mut advised = AdvisorMode::new(&options(APART, Firing::InTurn), Placer::Random);
    mark(&mut advised, "A3", Finding::Hit);
    mark(&mut advised, "B3", Finding::SunkUntold);
    assert_eq!((advised.view().history.afloat(), advised.view().cleared.len()), (&[3][..], 7));
    let mut advised = AdvisorMode::new(
        &options(Rules::USUAL.with_named_hits(true), Firing::InTurn),
        Placer::Random,
    );
    advised.apply(advisor_mode::Command::Name(cell("A1"), Finding::Hit, "3".parse().ok())).unwrap();
    advised.apply(advisor_mode::Command::Name(cell("B1"), Finding::Hit, "3".parse().ok())).unwrap();
    settle(&mut advised);
    assert_eq!(advised.view().heat.unwrap().chance(cell("C1")), 1.0);
    advised
        .apply(advisor_mode::Command::Name(cell("C1"), Finding::SunkUntold, "3".parse().ok()))
        .unwrap();
    assert_eq!(advised.view().history.afloat(), [2]);
    assert!(
        advised
            .apply(advisor_mode::Command::Name(cell("F6"), Finding::Hit, "4".parse().ok()))
            .is_err()
    );
}

#[test]
fn on_the_table_advice_waits_for_a_whole_volley_whose_sinking_is_on_any_hit() {
    let mut advised = AdvisorMode::new(&options(Rules::USUAL, Firing::Salvo), Placer::Random);
    settle(&mut advised);
    let first = advised.view().advice;
    mark(&mut advised, "A3", Finding::Hit);
    assert_eq!((advised.view().advice, advised.view().volley), (first, Some((2, cells("A3")))));
    mark(&mut advised, "A1", Finding::Hit);
    mark(&mut advised, "B3 B1", Finding::Hit);
    mark(&mut advised, "B1", Finding::Sunk(2));
    let view = advised.view();
    assert!(view.history.reports().len() == 2 && view.misfit.is_none());
    assert!(view.heat.unwrap().chance(cell("C1")) > 0.0, "the sunk ship may be the other one");
    advised.apply(advisor_mode::Command::Rearm(-1)).unwrap();
    assert!(advised.apply(advisor_mode::Command::Rearm(-1)).is_err());
    settle(&mut advised);
    assert_eq!(advised.view().advice.unwrap().unwrap().best.len(), 1);
}

/// The placing of [`BOARD`] under some rules.
fn placed(rules: Rules) -> Placing {
    let mut placing =
        Placing::new(options(rules, Firing::InTurn), Some(Opponent::Easy), board("3,2")).unwrap();
    placing.apply(placing::Command::Load(BOARD.parse().unwrap())).unwrap();
    placing
}

#[test]
fn a_ship_slides_to_its_berths_and_nowhere_else() {
    for (rules, count) in [(Rules::USUAL, 27), (APART, 22)] {
        let placing = placed(rules);
        let slides = |&to: &Cell| placing.clone().apply(placing::Command::Slide(1, to)).is_ok();
        assert_eq!(SEA.cells().iter().filter(slides).collect::<CellSet>(), placing.positions(1));
        assert_eq!(placing.positions(1).len(), count);
    }
}

#[test]
fn a_ship_swings_as_near_to_its_place_as_it_fits() {
    let mut placing = placed(Rules::USUAL);
    placing.apply(placing::Command::Turn(1)).unwrap();
    assert_eq!(placing.view().hulls, [cells("A1 B1 C1"), cells("A3 A4")]);
    placing.apply(placing::Command::Turn(0)).unwrap();
    assert_eq!(placing.view().hulls, [cells("B1 B2 B3"), cells("A3 A4")]);
}

#[test]
fn luck_is_the_hits_beyond_what_the_odds_gave() {
    let board: Board = "3,1\nA1 W 2 Vole".parse().unwrap();
    let mut raid = listed_raid(board, "single\nsingle\nsingle".parse().unwrap());
    for column in [2, 1, 0] {
        raid.apply(raid::Command::Attack(Fire(Cell::at(column, 0)))).unwrap();
    }
    let mut review = raid.review().unwrap();
    settle(&mut review);
    assert_eq!([0, 1, 2].map(|place| review.view().luck(place)), [-0.5, 0.0, 0.0].map(Some));
}

/// A raid on the board of the brief's example, with these missiles.
fn briefs_raid(missiles: &str) -> Raid {
    let board = include_str!("../../../samples/battleships/board.txt").parse().unwrap();
    listed_raid(board, missiles.replace(' ', "\n").parse().unwrap())
}

/// Asks the coach, and gives its target and its chance of a win.
fn coached(raid: &mut Raid) -> (Cell, WinChance) {
    raid.apply(raid::Command::Attack(Command::BestTarget)).unwrap();
    settle(raid);
    (best_target(raid).unwrap(), raid.view().turn.unwrap().chance.unwrap())
}

/// The best target, once that is known.
fn best_target(raid: &Raid) -> Option<Cell> {
    raid.view().turn?.advice??.ok()?.best.iter().next()
}

/// Fires at each tile of a raid, and gives the whole review.
fn reviewed(mut raid: Raid, names: &str) -> review::View {
    let fire = |name| raid.apply(raid::Command::Attack(Fire(cell(name)))).unwrap();
    names.split_whitespace().for_each(fire);
    let mut review = raid.review().unwrap();
    assert_eq!(review.view().explain_loss(), None);
    settle(&mut review);
    review.view()
}

#[test]
fn the_coach_wins_the_briefs_example_and_knows_it_from_the_first_shot() {
    let mut raid = briefs_raid("single splash single v-line h-line single");
    settle(&mut raid);
    assert_eq!(raid.view().turn.unwrap().chance, None);
    while raid.view().turn.is_some() {
        let (target, chance) = coached(&mut raid);
        assert_eq!(chance, WinChance::Proven(1.0));
        raid.apply(raid::Command::Attack(Fire(target))).unwrap();
    }
    let review = reviewed(raid, "");
    assert!(review.history.afloat().is_empty());
    assert_eq!((review.skill(), review.explain_loss()), (Some(1.0), None));
}

#[test]
fn the_coach_says_when_a_win_is_out_of_reach_and_estimates_what_it_can_not_prove() {
    assert_eq!(coached(&mut briefs_raid("single v-line")).1, WinChance::Proven(0.0));
    let board = Board::random(Size::square(8), &"4,3,2".parse().unwrap(), 1).unwrap();
    let missiles = "single\nsplash\nv-line\nh-line\n".repeat(2).parse().unwrap();
    let chance = coached(&mut listed_raid(board, missiles)).1;
    assert!(matches!(chance, WinChance::About(chance) if 0.0 < chance && chance < 1.0));
}

#[test]
fn the_review_names_the_shot_that_gave_a_raid_away() {
    let raid = |missiles: &str| {
        listed_raid("4,1\nA1 W 2 Vole".parse().unwrap(), missiles.parse().unwrap())
    };
    let three = "single\nsingle\nsingle";
    let blunder = reviewed(raid(three), "C1 D1 B1");
    assert_eq!(blunder.giveaway(), Some(1));
    assert_eq!(
        blunder.explain_loss().unwrap(),
        "Shot 2 gave the game away: the chance of a win fell from 100% to 0%."
    );
    let unlucky = reviewed(raid("single\nsingle"), "C1 B1");
    assert!(unlucky.giveaway().is_none() && unlucky.explain_loss().unwrap().contains("each kept"));
    assert!(reviewed(raid("single"), "A1").explain_loss().unwrap().starts_with("No play could"));
}

#[test]
fn in_a_duel_the_computer_and_the_coach_are_told_the_order_of_the_missiles() {
    let mut duel = duel(DuelMissiles::Mixed, 1);
    duel.apply(Attack(Fire(cell("A1")))).unwrap();
    let told = |question| match question {
        Question::ComputerShot(ComputerTurn { supply, .. })
        | Question::Odds(_, _, Some(supply), _) => {
            Vec::from_iter(supply.missiles.iter().map(Missile::to_string)).join(" ")
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(
        Vec::from_iter(duel.questions().into_iter().map(told)),
        ["single splash single v-line h-line single", "splash single v-line h-line single single"]
    );
}
