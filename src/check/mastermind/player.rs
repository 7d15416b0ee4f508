//! Playing a student's Mastermind: how it takes a guess, and what its secret really is.

use super::reading::{Counts, PEGS, Reading};
use crate::check::finding::Shortfall;
use crate::check::program::Run;
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::classic::mastermind::WON;
use crate::mastermind::{Code, Feedback, Size};
use crate::support::draw::Draw;

/// The size of the brief's game.
pub(super) const SIZE: Size = Size::BRIEF;
/// Seeds of six digits, like the brief's own 333333.
const SEEDS: std::ops::RangeInclusive<usize> = 100_000..=999_999;
/// How many seeds are tried for a secret that can be typed, where the program draws its own.
const TRIES: usize = 16;

/// A secret as far as guesses can find it. A place is empty where no digit matches.
pub(super) type Found = [Option<u8>; PEGS];

/// How a program behaves in an ordinary game.
#[derive(Clone, Debug)]
pub(super) struct Habits {
    /// Whether it takes a guess only with spaces between the digits.
    pub(super) needs_spaces: bool,
    /// Whether the reply to a guess shows that guess. If not, only a win shows what it has read.
    pub(super) shows_guesses: bool,
    /// What it prints after any wrong guess, besides the history.
    usual: Vec<String>,
}

impl Habits {
    /// Finds the habits of the program, once.
    pub(super) fn of<'t>(trial: &'t Trial) -> Result<&'t Self, Shortfall> {
        trial.needs("seed.read")?;
        trial.try_once(|| Self::find(trial))
    }

    /// Tries a wrong guess and the right one, without spaces and then with them.
    fn find(trial: &Trial) -> Result<Self, Shortfall> {
        let mut draw = trial.draw("habits");
        let seed = any_seed(&mut draw);
        let wrong = wrong_guess(&mut draw, seed);
        for needs_spaces in [false, true] {
            let mut habits = Self { needs_spaces, shows_guesses: false, usual: Vec::new() };
            let mut run =
                trial.program.run(&Script::typing([seed.to_string(), habits.spell(wrong)]));
            let reading = Reading::of(run.last());
            habits.shows_guesses = reading.row_of(wrong).is_some();
            let has_feedback = !reading.rows.is_empty() || reading.loose_counts().is_some();
            habits.usual = reading.others;
            let (goes_on, other) = (run.is_waiting(), wrong_guess(&mut draw, seed));
            run.enter(habits.spell(other));
            habits.shows_guesses &=
                Reading::of(run.last()).row_of(other).is_some() || !run.is_waiting();
            run.enter(habits.spell(secret_of(seed)));
            if habits.shows_guesses || has_feedback || goes_on && has_won(run.last()) {
                return Ok(habits);
            }
        }
        Err(Shortfall::Blocked("It can't be tried until guess.plain passes.".to_owned()))
    }

    /// Spells a guess in the plainest way that the program takes.
    pub(super) fn spell(&self, guess: Code) -> String {
        self.spell_part(guess.digits())
    }

    /// Spells some digits likewise.
    pub(super) fn spell_part(&self, digits: &[u8]) -> String {
        joined(digits, if self.needs_spaces { " " } else { "" })
    }

    /// What a reply says that the reply to an ordinary guess doesn't.
    pub(super) fn remarks(&self, reply: &Reply) -> Vec<String> {
        let mut others = Reading::of(reply).others;
        others.retain(|line| !self.usual.contains(line));
        others
    }

    /// Starts a game whose secret is known, from the first of `seeds` that gives one.
    pub(super) fn sit<'a>(
        &self,
        trial: &Trial<'a>,
        mut seeds: impl FnMut() -> u32,
    ) -> Result<(Run<'a>, Code), Shortfall> {
        for _ in 0..TRIES {
            let seed = seeds();
            let mut run = trial.program.run(&Script::typing([seed.to_string()]));
            if trial.holds("seed.secret") {
                return Ok((run, secret_of(seed)));
            }
            let digits: Vec<u8> = self.discover(&mut run).into_iter().flatten().collect();
            if let (Ok(secret), true) = (Code::new(&digits, SIZE), run.is_waiting()) {
                return Ok((run, secret));
            }
        }
        Err(Shortfall::Blocked("It can't be tried until seed.secret passes.".to_owned()))
    }

    /// Finds the secret of a game from its exact matches, without ever guessing it.
    pub(super) fn discover(&self, run: &mut Run) -> Found {
        let mut exact = |guess: Code| {
            run.enter(self.spell(guess));
            counts_for(run, run.replies.len().saturating_sub(1), guess)
                .map_or(0, |(exact, _)| exact)
        };
        let mut times: Vec<i64> =
            (0..SIZE.digits() as u8).map(|digit| exact(Code::from_fn(SIZE, |_| digit))).collect();
        let absent = times.iter().position(|&count| count == 0).unwrap_or(0) as u8;
        std::array::from_fn(|place| {
            let alone =
                |digit: u8| Code::from_fn(SIZE, |peg| if peg == place { digit } else { absent });
            let digit = (0..times.len())
                .find(|&digit| times[digit] > 0 && exact(alone(digit as u8)) == 1)?;
            times[digit] -= 1;
            Some(digit as u8)
        })
    }
}

/// The feedback that a run gives to `guess`, which was typed as its line number `line`, from 0.
pub(super) fn counts_for(run: &Transcript, line: usize, guess: Code) -> Option<Counts> {
    let own = Reading::of(run.replies.get(line)?);
    let later = || Reading::of(run.replies.get(line + 1)?).row_of(guess)?.counts;
    let shown = own.row_of(guess).and_then(|row| row.counts);
    shown.or_else(|| own.loose_counts()).or_else(later).or_else(|| own.rows.last()?.counts)
}

/// Tells whether a reply is the end of a won game.
pub(super) fn has_won(reply: &Reply) -> bool {
    reply.state.has_exited() || says_won(reply)
}

/// Tells whether a reply has the brief's words for a win, more or less.
pub(super) fn says_won(reply: &Reply) -> bool {
    reply.out.to_uppercase().contains(WON.trim_end_matches(['!', '\n']))
}

/// Draws a seed.
pub(super) fn any_seed(draw: &mut Draw) -> u32 {
    draw.within(SEEDS) as u32
}

/// Draws a seed whose secret has `different` different digits.
pub(super) fn seed_with(draw: &mut Draw, different: usize) -> u32 {
    loop {
        let seed = any_seed(draw);
        if (0..SIZE.digits() as u8).filter(|digit| secret_of(seed).digits().contains(digit)).count()
            == different
        {
            return seed;
        }
    }
}

/// The secret that Parlour draws from `seed`.
pub(super) fn secret_of(seed: u32) -> Code {
    Code::from_seed(seed, SIZE)
}

/// A digit that `secret` lacks.
pub(super) fn absent(secret: Code) -> u8 {
    (0..SIZE.digits() as u8).find(|digit| !secret.digits().contains(digit)).unwrap_or(0)
}

/// Draws a guess of six different digits that is far from the secret of `seed`.
pub(super) fn wrong_guess(draw: &mut Draw, seed: u32) -> Code {
    let mut digits: Vec<u8> = (0..SIZE.digits() as u8).collect();
    loop {
        draw.shuffle(&mut digits);
        let guess = Code::from_fn(SIZE, |peg| digits[peg]);
        let feedback = Feedback::score(guess, secret_of(seed));
        if feedback.exact() + feedback.partial() <= PEGS / 2 {
            return guess;
        }
    }
}

/// Writes digits with `gap` between them.
pub(super) fn joined(digits: &[u8], gap: &str) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(gap)
}
