//! The flags that `hint` and `evaluate` share, and their checking.

use super::rule_flags::RuleFlags;
use super::spelling::Spelling;
use crate::cli::failure::Failure;
use crate::cli::work::Threads;
use crate::mastermind::{History, Rules, Size, SolveError, Strategy};
use crate::play::variant::Variant;
use crate::support::text::{counted, grouped, whole_number};

/// The breadth of `lookahead` when none is given.
const DEFAULT_BREADTH: usize = 3;

/// The flags as they were typed.
#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// The game: 1 to 8 pegs and 2 to 10 digits. evaluate and lookahead take up to 2,097,152 codes
    /// that the rules allow
    #[arg(long, value_name = "PEGSxDIGITS", default_value_t = Size::BRIEF)]
    size: Size,
    #[command(flatten)]
    rules: RuleFlags,
    /// A letter or digit to stand for each digit from 0 up, as in RGBYOP or 123456
    #[arg(long)]
    symbols: Option<String>,
    /// How to choose a guess
    #[arg(long, value_enum, default_value_t = StrategyName::Entropy)]
    strategy: StrategyName,
    /// How many guesses lookahead searches at each step, up to 4,096 [default: 3]
    #[arg(long, value_name = "K", value_parser = read_breadth, allow_negative_numbers = true)]
    breadth: Option<usize>,
    /// With --strategy optimal, the most guesses that a game may take, counting any rows so far
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    max_guesses: Option<u8>,
    #[command(flatten)]
    pub threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// The values of `--strategy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum StrategyName {
    /// The smallest largest part
    Knuth,
    /// The most parts
    MostParts,
    /// The fewest secrets left on average
    ExpectedSize,
    /// The most information
    Entropy,
    /// The fewest guesses in all, searching the most promising few at each step
    Lookahead,
    /// The fewest guesses in all, proven; up to 16,807 codes, or 32,768 with --hard
    Optimal,
}

impl Options {
    /// The game before any guess, once its rules are known to go with its size.
    pub fn start(&self) -> Result<History, Failure> {
        self.rules.variant(self.size, self.symbols.as_deref()).map(Variant::history)
    }

    /// The strategy after so many `rows`, once it is known to go with the other flags, and passes `check`
    /// for the game.
    pub fn strategy(
        &self,
        rows: usize,
        check: fn(Strategy, Size, Rules) -> Result<(), SolveError>,
    ) -> Result<Strategy, Failure> {
        if self.breadth.is_some() && self.strategy != StrategyName::Lookahead {
            return Err(Failure::usage("--breadth goes only with --strategy lookahead"));
        }
        if self.max_guesses.is_some() && self.strategy != StrategyName::Optimal {
            return Err(Failure::usage("--max-guesses goes only with --strategy optimal"));
        }
        let breadth = self.breadth.unwrap_or(DEFAULT_BREADTH);
        let strategy = match self.strategy {
            StrategyName::Knuth => Strategy::Knuth,
            StrategyName::MostParts => Strategy::MostParts,
            StrategyName::ExpectedSize => Strategy::ExpectedSize,
            StrategyName::Entropy => Strategy::Entropy,
            StrategyName::Lookahead => Strategy::Lookahead { breadth },
            StrategyName::Optimal => self.max_guesses.map_or(Strategy::Optimal, |most| {
                Strategy::OptimalWithin { guesses: usize::from(most).saturating_sub(rows) }
            }),
        };
        check(strategy, self.size, self.start()?.rules()).map(|()| strategy).map_err(|error| {
            Failure::usage(match strategy {
                Strategy::Optimal | Strategy::OptimalWithin { .. } => {
                    format!("--size: {error} for --strategy optimal")
                }
                Strategy::Lookahead { .. } => {
                    format!("--size: {error} for --strategy lookahead, as at 7x8")
                }
                _ => format!("--size: {error} for evaluate, as at 7x8"),
            })
        })
    }

    /// Words why the solver has no answer, for a game that has got as far as `so_far` says.
    pub fn failure(&self, error: SolveError, so_far: Option<String>) -> Failure {
        let (SolveError::OutOfGuesses { .. }, Some(most)) = (&error, self.max_guesses) else {
            return Failure::no_answer(error);
        };
        let limit = counted(most, "guess", "guesses");
        let so_far = so_far.map(|so_far| format!("{so_far}, ")).unwrap_or_default();
        Failure::no_answer(format!(
            "--max-guesses: {so_far}no play finds every secret within {limit}"
        ))
    }

    /// The spelling of the digits, for a command that has these `codes`.
    pub fn spelling<'a>(
        &self,
        codes: impl IntoIterator<Item = &'a str>,
    ) -> Result<Spelling, Failure> {
        Spelling::new(self.symbols.as_deref(), self.size, &Vec::from_iter(codes))
    }
}

/// Reads the value of `--breadth`.
fn read_breadth(text: &str) -> Result<usize, String> {
    let breadth =
        whole_number(text).filter(|breadth| (1..=Strategy::MAX_BREADTH).contains(breadth));
    breadth
        .ok_or_else(|| format!("give a number from 1 to {}", grouped(Strategy::MAX_BREADTH as u64)))
}
