//! No touching, named hits, sinkings that are silent or of untold length, and salvos, alone and together.

use parlour::battleships::{
    Board, Cell, CellSet, Fleet, Game, History, Missile, Missiles, Odds, Report, Rules, ShipName,
    Size,
};
use parlour::internal::battleships::{odds_at_each_level, sampled_odds};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::exact::{check, small_setup};
use crate::{APART, common, distance, fleet, odds, size};

/// One turn of a game, and how much of its report is passed on.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The missile, or past the last kind, a single or a salvo.
    kind: usize,
    /// The targets, as numbers that wrap round. Only a salvo takes more than the first.
    targets: Vec<usize>,
    /// Two bits for each hit and each sinking in turn, which say how much of it is told.
    told: u64,
}

/// The fleet of Sea Battle.
const SEA_BATTLE: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
/// The first kind of [`Turn`] that is a salvo.
const SALVO: usize = 8;

/// Up to so many turns.
pub fn turns(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    // Some turns tell no name and no length, since a name would often give the length away.
    let told = prop_oneof![any::<u64>(), Just(0)];
    let turn = (0..SALVO + 3, vec(0..Size::STANDARD.cells().len(), 2..7), told);
    vec(turn.prop_map(|(kind, targets, told)| Turn { kind, targets, told }), 0..most)
}

/// Leaves out some of a report's names, letters and lengths, as `told` says.
fn blurred(report: &Report, mut told: u64) -> Report {
    let mut next = || {
        told = told.rotate_right(2);
        told % 4
    };
    let lengths: Vec<usize> = report.sunk().iter().copied().filter(|_| next() >= 2).collect();
    let plain = Report::new(report.hits(), report.misses(), &lengths)
        .with_untold_sinkings(report.sunk().len() - lengths.len());
    report.names().iter().fold(plain, |blurred, &(cell, name)| match next() {
        3 => blurred.with_name(cell, name),
        2 => blurred.with_name(cell, name.length().to_string().parse::<ShipName>().unwrap()),
        _ => blurred,
    })
}

/// Plays turns at a board until they or the ships run out, and gives what is passed on of each.
fn reports(board: Board, rules: Rules, turns: &[Turn]) -> Vec<Report> {
    let cells: Vec<Cell> = board.size().cells().iter().collect();
    let plan = |turn: &Turn| {
        let mut targets: Vec<Cell> = turn.targets.iter().map(|n| cells[n % cells.len()]).collect();
        targets.truncate(if turn.kind < SALVO { 1 } else { targets.len() });
        targets.sort_unstable();
        targets.dedup();
        (Missile::all().get(turn.kind).copied().unwrap_or(Missile::SINGLE), targets, turn.told)
    };
    let plans: Vec<_> = turns.iter().map(plan).collect();
    let missiles = plans.iter().flat_map(|(missile, targets, _)| vec![*missile; targets.len()]);
    let game = Game::new(board, Missiles::new(missiles.chain([Missile::SINGLE])).unwrap());
    let mut game = game.under(rules.with_named_hits(true)).unwrap();
    let fire = |(_, targets, told): &(Missile, Vec<Cell>, u64)| {
        let report =
            if let [one] = targets[..] { game.fire(one) } else { game.fire_salvo(targets) };
        Some(blurred(&report.ok()?, *told))
    };
    plans.iter().map_while(fire).collect()
}

/// Plays turns at a random board. If the fleet doesn't fit, the history is empty.
pub fn played(size: Size, fleet: &Fleet, rules: Rules, seed: u64, turns: &[Turn]) -> History {
    let mut history = History::with_rules(size, fleet.clone(), rules);
    if let Ok(board) = Board::random_with_rules(size, fleet, rules, seed) {
        reports(board, rules, turns).into_iter().for_each(|report| history.push(report).unwrap());
    }
    history
}

/// A board, a fleet and rules whose layouts can be listed. The fleet may not fit.
pub fn small_game() -> impl Strategy<Value = (Size, Fleet, Rules)> {
    let apart =
        (3..=6usize, 3..=5usize, vec(1..=3usize, 2..=4)).prop_map(|(width, height, ships)| {
            (Size::new(width, height).unwrap(), fleet(&ships, 1), APART)
        });
    let either = (small_setup(), prop_oneof![3 => Just(Rules::USUAL), 1 => Just(APART)]);
    let told = prop_oneof![1 => apart, 2 => either.prop_map(|((size, fleet), rules)| (size, fleet, rules))];
    (told, prop::bool::weighted(0.3)).prop_map(|((size, fleet, rules), silent)| {
        (size, fleet, rules.with_silent_sinkings(silent))
    })
}

proptest! {
    #![proptest_config(common::seeded(800))]

    #[test]
    fn the_odds_equal_brute_force_under_any_rules(
        (size, fleet, rules) in small_game(), seed: u64, turns in turns(9),
    ) {
        check(&played(size, &fleet, rules, seed, &turns));
    }

    #[test]
    fn false_reports_are_judged_as_brute_force_judges_them(
        (size, fleet, rules) in small_game(), seeds: [u64; 2], turns in turns(7), choices: u16,
    ) {
        let honest = played(size, &fleet, rules, seeds[0], &turns);
        let other = played(size, &fleet, Rules::USUAL, seeds[1], &turns);
        let mut mixed = honest.truncated(0);
        for (number, (a, b)) in honest.reports().iter().zip(other.reports()).enumerate() {
            let report = match choices >> (2 * number) & 3 {
                0 => b.clone(),
                1 => a.clone().with_untold_sinkings(b.untold_sinkings()),
                _ => a.clone(),
            };
            // A report that plainly clashes never gets into a history.
            let _ = mixed.push(report);
        }
        check(&mixed);
    }

    #[test]
    fn no_tile_without_a_chance_is_advised_before_one_with(
        (size, fleet, rules) in small_game(), seed: u64, turns in turns(6), shots in 0..12usize,
    ) {
        let history = played(size, &fleet, rules, seed, &turns);
        let Ok(odds) = odds(&history) else { return Ok(()) };
        let (salvo, unshot) = (odds.salvo(shots), size.cells() - history.shot());
        let best = odds.targets(Missile::SINGLE).best();
        prop_assert_eq!(best.is_none(), history.afloat().is_empty());
        prop_assert!(best.is_none_or(|best| unshot.contains(best) && odds.chance(best) > 0.0));
        let fired = unshot.iter().filter(|cell| salvo.contains(cell)).count();
        prop_assert_eq!([salvo.len(), fired], [best.map_or(0, |_| shots.min(unshot.len())); 2]);
        let possible = unshot.iter().filter(|&cell| odds.chance(cell) > 0.0).count();
        prop_assert!(salvo.iter().take(possible).all(|&cell| odds.chance(cell) > 0.0));
    }
}

proptest! {
    #![proptest_config(common::seeded(16))]

    #[test]
    fn an_estimate_is_within_two_hundredths_of_the_count_under_any_rules(
        lengths in vec(1..=4usize, 3..=6), apart: bool, silent: bool, seed: u64, turns in turns(14),
    ) {
        let (size, rules) = (size("8x7"), Rules::USUAL.with_no_touching(apart).with_silent_sinkings(silent));
        let history = played(size, &fleet(&lengths, 1), rules, seed, &turns);
        let (exact, estimate) = (odds(&history).unwrap(), sampled_odds(&history).unwrap());
        prop_assert!(exact.is_exact() && distance(size, &exact, &estimate) < 0.02);
        prop_assert!(estimate.sunk().is_subset(exact.sunk()));
    }
}

#[test]
fn fleets_that_may_not_touch_have_the_known_numbers_of_layouts() {
    let sea_battle = fleet(&SEA_BATTLE, 1);
    let known = [(Fleet::standard(), 3_851_502_784), (sea_battle, 288 * 1_855_545_978_831_780)];
    for (fleet, layouts) in known {
        let odds = odds(&History::with_rules(Size::STANDARD, fleet, APART)).unwrap();
        assert_eq!(odds.layouts(), Some(layouts));
    }
}

#[test]
fn every_processor_gives_the_same_answer_without_touching() {
    let history = History::with_rules(size("7x12"), fleet(&[2, 1, 1], 4), APART);
    let answers: Vec<_> = odds_at_each_level(&history).into_iter().map(Result::unwrap).collect();
    assert!(
        answers
            .iter()
            .all(|odds| odds.is_exact() && distance(history.size(), odds, &answers[0]) == 0.0)
    );
}

/// Plays a board in salvos that `choose` picks, and gives how many it takes. The advisor is told
/// only of the rules `known`.
fn salvos_to_win(
    board: Board,
    known: Rules,
    choose: impl Fn(&History, &Odds) -> Vec<Cell>,
) -> usize {
    let mut game = Game::endless(board, Missile::SINGLE.into()).under(known).unwrap();
    while game.loaded().is_some() {
        game.fire_salvo(&choose(game.history(), &odds(game.history()).unwrap())).unwrap();
    }
    game.history().reports().len()
}

#[test]
fn knowing_a_rule_saves_shots_on_the_same_boards() {
    let named = Rules::USUAL.with_named_hits(true);
    let cases = [(APART, 1, "7x7", 40), (named, 1, "5x5", 600), (named, 5, "6x6", 300)];
    for (rules, shots, board, games) in cases {
        let (size, fleet) = (size(board), fleet(&[4, 3, 3, 2, 2], 1));
        let board = |seed| Board::random_with_rules(size, &fleet, rules, seed).unwrap();
        let game = |seed, known| salvos_to_win(board(seed), known, |_, odds| odds.salvo(shots));
        let saving = |seed| game(seed, Rules::USUAL) as f64 - game(seed, rules) as f64;
        let savings: Vec<f64> = (0..games).map(saving).collect();
        // If the rule saved nothing, the sum would have this standard deviation.
        let noise = savings.iter().map(|saving| saving * saving).sum::<f64>().sqrt();
        let saved: f64 = savings.iter().sum();
        assert!(saved > 3.0 * noise, "{rules:?} on {size}: {saved} against {noise}");
    }
}

#[test]
fn with_silent_sinkings_a_game_tells_of_none_and_ends_with_the_last_tile() {
    let (size, fleet) = (size("6x6"), fleet(&[4, 3, 2, 1], 1));
    for seed in 0..20 {
        let board = Board::random(size, &fleet, seed).unwrap();
        let (ships, game) = (board.occupied(), Game::endless(board, Missile::SINGLE.into()));
        let mut game = game.under(Rules::USUAL.with_silent_sinkings(true)).unwrap();
        while let Some(target) = odds(game.history()).unwrap().targets(Missile::SINGLE).best() {
            let report = game.fire(target).unwrap();
            assert_eq!((report.sunk(), report.untold_sinkings()), (&[][..], 0));
        }
        assert_eq!((game.history().hits(), game.loaded()), (ships, None));
    }
}

#[test]
fn a_salvo_beats_the_likeliest_tiles() {
    const GAMES: usize = 100;
    const SHOTS: usize = 5;
    let total = |choose: fn(&History, &Odds) -> Vec<Cell>| {
        let board = |seed| Board::random(Size::STANDARD, &Fleet::standard(), seed as u64).unwrap();
        (0..GAMES).map(|seed| salvos_to_win(board(seed), Rules::USUAL, choose)).sum::<usize>()
    };
    let likeliest = total(|history, odds| {
        let mut cells: Vec<Cell> = (history.size().cells() - history.shot()).iter().collect();
        cells.sort_by(|&a, &b| odds.chance(b).total_cmp(&odds.chance(a)));
        cells.into_iter().take(SHOTS).collect()
    });
    let joint = total(|_, odds| odds.salvo(SHOTS));
    assert!(joint + GAMES / 2 < likeliest, "{joint} against {likeliest}");
}

/// The layouts of a history, summed over what a shot at `tile` may show.
fn layouts_by_outcome(history: &History, tile: &str) -> u64 {
    let (tile, none) = (CellSet::from(Cell::parse(tile, history.size()).unwrap()), CellSet::EMPTY);
    let layouts = |report| {
        let mut history = history.clone();
        history.push(report).map_or(0, |()| odds(&history).unwrap().layouts().unwrap())
    };
    let reports =
        [Report::new(none, tile, &[]), Report::new(tile, none, &[]), Report::new(tile, none, &[1])];
    reports.map(layouts).iter().sum()
}

#[test]
fn a_count_past_the_precision_of_a_float_is_still_whole() {
    let history = History::with_rules(size("11x10"), fleet(&SEA_BATTLE, 1), APART);
    let layouts = odds(&history).unwrap().layouts().unwrap();
    // The 288 ways to swap equal ships are multiplied in afterwards.
    assert!(layouts / 288 > 1 << f64::MANTISSA_DIGITS);
    assert_eq!(layouts, layouts_by_outcome(&history, "C2"));
}

#[test]
fn a_count_past_any_whole_number_keeps_its_certainties() {
    let lengths = [vec![2], vec![1; 20]].concat();
    let mut history = History::with_rules(size("12x12"), fleet(&lengths, 1), APART);
    let [a1, b1, a2, a3] = [(0, 0), (1, 0), (0, 1), (0, 2)].map(|(x, y)| Cell::new(x, y).unwrap());
    history.push(Report::new(a1.into(), b1.into(), &[])).unwrap();
    let odds = odds(&history).unwrap();
    assert_eq!((odds.is_exact(), odds.layouts()), (true, None));
    assert_eq!((odds.chance(a2), odds.chance(a3)), (1.0, 0.0));
    let tiles: f64 = history.size().cells().iter().map(|cell| odds.chance(cell)).sum();
    assert!((tiles - 22.0).abs() < 1e-9, "{tiles}");
}

#[test]
fn a_fleet_too_big_to_count_gets_an_answer_under_each_rule() {
    let turn = |n: usize| Turn {
        kind: n % (SALVO + 2),
        targets: vec![n * 37, n * 59, n * 71],
        told: n as u64 % 2 * 7,
    };
    let turns: Vec<Turn> = (4..16).map(turn).collect();
    for (copies, rules) in
        [(4, Rules::USUAL), (3, APART), (3, Rules::USUAL.with_silent_sinkings(true))]
    {
        let (size, fleet) = (size("12x12"), fleet(&[5, 4, 3, 2, 1], copies));
        let odds = odds(&played(size, &fleet, rules, 1, &turns)).unwrap();
        let ships = Board::random_with_rules(size, &fleet, rules, 1).unwrap().occupied();
        assert!(ships.iter().all(|cell| odds.chance(cell) > 0.0), "{rules:?}");
    }
}

#[test]
fn eight_ships_on_eight_by_eight_are_counted() {
    let history = History::new(size("8x8"), fleet(&[4, 4, 3, 3, 3, 2, 2, 2], 1));
    let (exact, estimate) = (odds(&history).unwrap(), sampled_odds(&history).unwrap());
    assert!(exact.is_exact() && distance(history.size(), &exact, &estimate) < 0.02);
    // A shot spoils the symmetry, so its outcomes are counted in another way.
    assert_eq!(exact.layouts(), Some(layouts_by_outcome(&history, "C1")));
}
