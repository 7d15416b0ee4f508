//! The runs of Mastermind that the sanitizers repeat.

use super::checks::Check;
use super::dialect::Dialect;
use super::game::{MANY_GUESSES, cut_short};
use super::guesses::LONG_LINE;
use super::history::{FEW_GUESSES, won_game, wrong_guesses};
use super::numbers::in_range;
use super::problem::asks_for;
use super::seeds::BAD_SEEDS;
use crate::check::checker::Checker;
use crate::check::script::Script;

/// Lines of every kind.
const ODD_LINES: [&str; 8] = ["9 8\t7", "", "654", "0123456789", "12x", "é", "001122abc", "999999"];

/// An ordinary game, every kind of line, the longest game, and the end of input where that is a way out.
pub(super) fn all(checker: &Checker) -> Vec<Script> {
    let (seed, guesses) = wrong_guesses(checker, "sanitizers", MANY_GUESSES - 1);
    let Some(dialect) = Dialect::known(checker) else {
        return vec![Script::typing([seed.to_string(), guesses[0].to_string()])];
    };
    let (wrong, secret) = (
        guesses.iter().map(|guess| dialect.spell(*guess)),
        dialect.spell(dialect.digits.secret_of(seed)),
    );
    let game = |lines: Vec<String>| {
        Script::typing([vec![seed.to_string()], lines, vec![secret.clone()]].concat())
    };
    // With another secret, only this game comes to its end.
    let won = (!checker.holds(Check::SeedSecret)).then(|| won_game(checker).ok()).flatten();
    let mut scripts = Vec::from_iter(won.map(|(run, _)| run.script));
    let long =
        ["7".repeat(LONG_LINE), format!("{:>LONG_LINE$}", guesses[0]), "x".repeat(LONG_LINE)];
    let few = wrong.clone().take(FEW_GUESSES).collect();
    let fitted = |line: &str| in_range(dialect.digits.size, line);
    let (odd, long) = (ODD_LINES.map(fitted), long.map(|line| fitted(&line)));
    scripts.extend([few, Vec::new(), odd.into(), long.into(), wrong.collect()].map(game));
    if asks_for(checker, Check::GuessTooLarge) {
        scripts.push(game(ODD_LINES.map(String::from).into()));
    }
    if checker.holds(Check::SeedRetry) {
        let bad = BAD_SEEDS.map(String::from).into_iter().chain(["x".repeat(LONG_LINE)]);
        scripts.push(Script::typing(bad.chain([seed.to_string(), secret.clone()])));
    }
    let ends = |script: &Script| checker.program().run(script).state().has_exited();
    scripts.extend(cut_short(checker).into_iter().filter(ends));
    scripts
}
