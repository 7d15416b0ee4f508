//! How a student's Mastermind takes a guess, and how it shows what it has made of one.

use super::checks::Check;
use super::digits::{Digits, joined};
use super::pattern::{Counts, without_values};
use super::problem::{size, version};
use super::reading::{Reading, is_like_feedback, says_won};
use crate::check::checker::Checker;
use crate::check::finding::Shortfall;
use crate::check::program::Run;
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::classic::mastermind::Version;
use crate::mastermind::Code;

/// How a program behaves in an ordinary game.
#[derive(Clone, Debug)]
pub(super) struct Dialect {
    pub(super) version: Version,
    pub(super) digits: Digits,
    /// Whether it takes a guess only with spaces between the digits.
    pub(super) needs_spaces: bool,
    /// Whether the reply to a guess shows that guess. If not, only a win shows what it has read.
    pub(super) shows_guesses: bool,
    /// Whether it plays on after a wrong guess. If not, its end is no sign of a win.
    pub(super) plays_on: bool,
    gives_feedback: bool,
    /// What it prints after any wrong guess, besides the history.
    usual: Vec<String>,
}

impl Dialect {
    /// The program's dialect, if it is seen to take a guess. It is found once.
    pub(super) fn known<'t>(checker: &'t Checker) -> Option<&'t Self> {
        let find = || {
            let ways = Digits::likely(size(checker))
                .flat_map(|digits| [(digits.clone(), false), (digits, true)]);
            let mut silent = Vec::new();
            for (digits, needs_spaces) in ways {
                match Self::try_way(checker, digits, needs_spaces) {
                    Some(dialect) if dialect.gives_feedback => {
                        return Some(dialect.with_other_digits(checker));
                    }
                    dialect => silent.extend(dialect),
                }
            }
            // Without feedback, a guess that is refused shows only by the complaint.
            Some(
                silent
                    .into_iter()
                    .min_by_key(|dialect| dialect.usual.len())?
                    .with_other_digits(checker),
            )
        };
        checker.once(find).as_ref()
    }

    /// The same, where the calling check is skipped if it is unknown.
    pub(super) fn of<'t>(checker: &'t Checker) -> Result<&'t Self, Shortfall> {
        Self::known(checker).map_or_else(|| checker.skip_for(Check::GuessPlain), Ok)
    }

    /// The digits that the program takes, or all of them if it isn't seen to take a guess.
    pub(super) fn usable_digits(checker: &Checker) -> Digits {
        Self::known(checker)
            .map_or_else(|| Digits::all(size(checker)), |dialect| dialect.digits.clone())
    }

    /// Tries two wrong guesses and the right one, all made of `digits`.
    fn try_way(checker: &Checker, digits: Digits, needs_spaces: bool) -> Option<Self> {
        let mut rng = checker.rng("habits");
        let seed = digits.seed(&mut rng);
        let [wrong, other] = [(); 2].map(|()| digits.wrong_guess(&mut rng, seed));
        let mut dialect = Self {
            version: version(checker).clone(),
            digits,
            needs_spaces,
            shows_guesses: false,
            plays_on: false,
            gives_feedback: false,
            usual: Vec::new(),
        };
        let mut run = dialect.first_guess(checker, seed, wrong);
        let reading = dialect.read(run.replies.get(1)?);
        dialect.shows_guesses = reading.row_of(wrong).is_some();
        dialect.plays_on = !dialect.has_won(run.last());
        dialect.gives_feedback = reading.has_feedback();
        dialect.usual = reading.others;
        run.enter(dialect.spell(other));
        dialect.shows_guesses &=
            dialect.read(run.last()).row_of(other).is_some() || !run.is_waiting();
        let is_still_on = dialect.plays_on && run.is_waiting() && !dialect.has_won(run.last());
        run.enter(dialect.spell(dialect.digits.secret_of(seed)));
        (dialect.gives_feedback || is_still_on && dialect.has_won(run.last())).then_some(dialect)
    }

    /// Adds the other digits that the program takes.
    fn with_other_digits(mut self, checker: &Checker) -> Self {
        let seed = self.digits.seed(&mut checker.rng("digits"));
        let size = self.digits.size;
        let takes = |others: &[u8]| {
            let digits = [&self.digits.some(size.pegs() - others.len()), others].concat();
            let guess = Code::from_fn(size, |peg| digits[peg]);
            self.has_taken(&self.first_guess(checker, seed, guess), guess)
        };
        let mut others = self.digits.others();
        if !others.chunks(size.pegs()).all(takes) {
            others.retain(|&digit| takes(&[digit]));
        }
        self.digits.usable.extend(others);
        self.digits.usable.sort_unstable();
        self
    }

    /// Starts a game with `seed`, and makes `guess`.
    pub(super) fn first_guess<'a>(&self, checker: &Checker<'a>, seed: u32, guess: Code) -> Run<'a> {
        checker.program().run(&Script::typing([seed.to_string(), self.spell(guess)]))
    }

    /// Tells whether `guess`, the last line of `run`, is taken as any other guess is.
    pub(super) fn has_taken(&self, run: &Transcript, guess: Code) -> bool {
        let reading = self.read(run.last());
        match self.shows_guesses {
            true => reading.row_of(guess).is_some(),
            false => reading.has_feedback() || run.is_waiting() && reading.others == self.usual,
        }
    }

    /// Spells a guess in the plainest way that the program takes.
    pub(super) fn spell(&self, guess: Code) -> String {
        self.spell_part(guess.digits())
    }

    /// Spells some digits likewise.
    pub(super) fn spell_part(&self, digits: &[u8]) -> String {
        joined(digits, if self.needs_spaces { " " } else { "" })
    }

    /// Sorts `reply` into its history, its feedback and the rest.
    pub(super) fn read(&self, reply: &Reply) -> Reading {
        Reading::of(&self.version, reply)
    }

    /// What a reply says that the reply to an ordinary guess doesn't.
    pub(super) fn remarks(&self, reply: &Reply) -> Vec<String> {
        let is_usual = |line: &String| {
            let has_other_counts = |usual: &String| {
                is_like_feedback(&self.version, line)
                    && without_values(usual) == without_values(line)
            };
            self.usual.contains(line) || self.usual.iter().any(has_other_counts)
        };
        self.read(reply).others.into_iter().filter(|line| !is_usual(line)).collect()
    }

    /// Tells whether the last line of `run`, which is `guess`, is taken for the secret.
    pub(super) fn is_all_right(&self, run: &Transcript, guess: Code) -> bool {
        let counts = self.last_counts(run, guess);
        self.plays_on && self.has_won(run.last())
            || counts.is_some_and(|(exact, _)| exact == guess.digits().len() as i64)
    }

    /// The feedback that a run gives to `guess`, which was typed as its line number `line`, from 0.
    pub(super) fn counts_for(&self, run: &Transcript, line: usize, guess: Code) -> Option<Counts> {
        let own = self.read(run.replies.get(line)?);
        let later = || self.read(run.replies.get(line + 1)?).row_of(guess)?.counts;
        let shown = own.row_of(guess).and_then(|row| row.counts);
        shown.or(own.loose_counts).or_else(later).or_else(|| own.rows.last()?.counts)
    }

    /// The same for a `guess` that is the last line of `run`.
    pub(super) fn last_counts(&self, run: &Transcript, guess: Code) -> Option<Counts> {
        self.counts_for(run, run.replies.len().saturating_sub(1), guess)
    }

    /// Tells whether a reply is the end of a won game.
    pub(super) fn has_won(&self, reply: &Reply) -> bool {
        reply.state.has_exited() || says_won(&self.version, &reply.out)
    }
}
