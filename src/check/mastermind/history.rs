//! The checks on the history of guesses, and the games that show it.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::DRAWS;
use super::expected;
use super::pattern::Row;
use super::problem::size;
use super::reading::Reading;
use super::secret::start_game;
use super::typing::against_parlour;
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};
use crate::check::program::Run;
use crate::check::script::{Script, Transcript};
use crate::mastermind::{Code, Feedback};
use crate::support::text::counted;

/// The guesses in an ordinary game.
pub(super) const FEW_GUESSES: usize = 4;

/// Draws a seed, and `count` wrong guesses, which differ as far as the size allows.
pub(super) fn wrong_guesses(checker: &Checker, name: &str, count: usize) -> (u32, Vec<Code>) {
    let mut rng = checker.rng(name);
    let digits = Dialect::usable_digits(checker);
    let seed = digits.seed(&mut rng);
    let mut guesses: Vec<Code> = Vec::new();
    let score = |guess: &Code| Feedback::score(*guess, digits.secret_of(seed));
    let mut draws = 0;
    while guesses.len() < count {
        let guess = digits.wrong_guess(&mut rng, seed);
        // Neighbours get different feedback, so that it shows when one's is given for the other.
        let stands_out = guesses.last().is_none_or(|last| {
            score(last).exact() != score(&guess).exact()
                && score(last).partial() != score(&guess).partial()
        });
        let is_enough = stands_out || guesses.len() >= FEW_GUESSES || draws > DRAWS;
        if is_enough && !guesses.contains(&guess) || draws > 2 * DRAWS {
            guesses.push(guess);
        }
        draws += 1;
    }
    (seed, guesses)
}

/// Plays wrong `guesses`, and fails at the first that the program doesn't survive, or after which, if
/// `judges_rows`, the history isn't the one before with this guess added.
pub(super) fn play_wrongly<'a>(
    checker: &Checker<'a>,
    seed: u32,
    guesses: &[Code],
    judges_rows: bool,
) -> Result<Run<'a>, Shortfall> {
    let dialect = Dialect::of(checker)?;
    if !dialect.plays_on {
        return Err(Shortfall::unseen("a wrong guess ends the game"));
    }
    let mut run = checker.program().run(&Script::typing([seed.to_string()]));
    let mut earlier: Vec<Row> = Vec::new();
    for (turn, guess) in guesses.iter().enumerate() {
        run.enter(dialect.spell(*guess));
        run.goes_on(&format!("go on after wrong guess {}", turn + 1))?;
        if judges_rows {
            let reading = dialect.read(run.last());
            if let Some(summary) = fault_in(&reading, &earlier, *guess) {
                return against_parlour(checker, &run, summary).fail();
            }
            earlier = reading.rows;
        }
    }
    Ok(run)
}

/// Says what is wrong with the rows of `reading`, which should be the `earlier` ones and then one for `guess`.
fn fault_in(reading: &Reading, earlier: &[Row], guess: Code) -> Option<String> {
    let (rows, turn) = (&reading.rows, earlier.len() + 1);
    let guesses = |rows: &[Row]| rows.iter().map(|row| row.guess.clone()).collect::<Vec<_>>();
    if rows.len() != turn {
        Some(format!(
            "After guess {turn}, the history has {}.",
            counted(rows.len(), "line", "lines")
        ))
    } else if guesses(rows) != [guesses(earlier), vec![guess.to_string()]].concat() {
        Some(format!(
            "After guess {turn}, the history doesn't have the guesses as they were typed, in order."
        ))
    } else if rows.iter().any(|row| row.counts.is_none()) {
        Some("A line of the history lacks its two counts.".to_owned())
    } else if reading.feedback.as_ref().is_some_and(|own| own.counts != rows[turn - 1].counts) {
        Some(format!("The history and the feedback have different counts for guess {turn}."))
    } else {
        let changed =
            earlier.iter().zip(rows).position(|(before, now)| before.counts != now.counts)?;
        Some(format!(
            "After guess {turn}, the history shows other feedback for guess {} than it did before.",
            changed + 1
        ))
    }
}

/// The history grows by a line with each guess, even a repeated one, and keeps the others.
pub(super) fn shown(checker: &Checker) -> Verdict {
    let (seed, mut guesses) = wrong_guesses(checker, "history", FEW_GUESSES);
    guesses.extend_from_within(FEW_GUESSES - 1..);
    play_wrongly(checker, seed, &guesses, true).map(drop)
}

/// The rows are numbered as Parlour's are, also after an invalid and a short line.
pub(super) fn numbers(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let (seed, guesses) = wrong_guesses(checker, "numbers", 3);
    let mut lines = vec![seed.to_string(), dialect.spell(guesses[0])];
    lines.extend(checker.holds(Check::GuessInvalid).then(|| "x".to_owned()));
    lines.push(dialect.spell(guesses[1]));
    let line_count = if checker.holds(Check::GuessShort) { 2 } else { 1 };
    let parts = guesses[2].digits().chunks(size(checker).pegs().div_ceil(line_count));
    lines.extend(parts.map(|part| dialect.spell_part(part)));
    let run = checker.program().run(&Script::typing(lines.clone()));
    let mut has_later_rows = false;
    for (count, (reply, expected)) in
        (0..).zip(run.all().zip(expected::replies(&dialect.version, &lines)))
    {
        let expected = Reading::of_text(&dialect.version, &expected.to_string()).rows;
        for row in dialect.read(reply).rows {
            // In a small game, a guess may have to be repeated.
            let alike = expected.iter().filter(|right| right.guess == row.guess);
            let Some(right) = alike.min_by_key(|right| right.number != row.number) else {
                continue;
            };
            has_later_rows |= right.number > Some(1);
            if row.number != right.number {
                let summary = format!(
                    "The guess {} isn't shown as number {}.",
                    row.guess,
                    right.number.unwrap_or(0)
                );
                let cause = match row.number.zip(right.number) {
                    Some((0, 1)) => Some("The index into the array is printed, without adding 1."),
                    Some((found, right)) if found > right && right > 1 => Some(
                        "The count of guesses goes up for a line that isn't a whole, valid guess.",
                    ),
                    _ => None,
                };
                return against_parlour(checker, &run.up_to(count), summary).cause_if(cause).fail();
            }
        }
    }
    if has_later_rows { Ok(()) } else { checker.skip_for(Check::HistoryShown) }
}

/// Plays a wrong guess and then the right one. Gives the run and the secret.
pub(super) fn won_game(checker: &Checker) -> Result<(Transcript, Code), Shortfall> {
    let dialect = Dialect::of(checker)?;
    let mut rng = checker.rng("won game");
    let seed = dialect.digits.seed(&mut rng.clone());
    let (mut run, secret) = start_game(checker, || dialect.digits.seed(&mut rng))?;
    // Scoring that changes the secret leaves it alone when nothing matches.
    let wrong =
        checker.holds(Check::ScoreAfresh).then(|| dialect.digits.wrong_guess(&mut rng, seed));
    let unmatched = Code::from_fn(size(checker), |_| dialect.digits.absent(secret));
    let wrong = wrong.filter(|wrong| *wrong != secret).unwrap_or(unmatched);
    [wrong, secret].iter().for_each(|guess| run.enter(dialect.spell(*guess)));
    Ok((run.finish(), secret))
}

/// The reply to the right guess has a row for it, and as many others as a wrong guess would get.
pub(super) fn after_the_win(checker: &Checker) -> Verdict {
    let (run, secret) = won_game(checker)?;
    let dialect = Dialect::of(checker)?;
    if !dialect.plays_on || !dialect.has_won(run.last()) && !run.state().is_abnormal() {
        return Err(Shortfall::unseen("no game is won"));
    }
    let reading = dialect.read(run.last());
    let is_whole =
        reading.rows.len() >= 2 && reading.rows.iter().any(|row| row.guess == secret.to_string());
    if is_whole || !checker.holds(Check::HistoryShown) && !reading.rows.is_empty() {
        return Ok(());
    }
    checker.needs(Check::HistoryShown)?;
    against_parlour(checker, &run, "The whole history isn't printed after the right guess.")
        .cause(
            "The game ends before the winning guess is stored, or before the history is printed.",
        )
        .fail()
}
