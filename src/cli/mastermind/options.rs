//! The flags that `hint` and `evaluate` share, and their checking.

use super::rule_flags::RuleFlags;
use super::spelling::Spelling;
use crate::cli::failure::Failure;
use crate::cli::work::Threads;
use crate::mastermind::{History, Rules, Size, SolveError, Strategy};
use crate::play::variant::Variant;
use crate::support::text::{grouped, whole_number};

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
    /// The fewest guesses in all, proven; up to 8,192 codes
    Optimal,
}

impl Options {
    /// The game before any guess, once its rules are known to go with its size.
    pub fn start(&self) -> Result<History, Failure> {
        self.rules.variant(self.size).map(Variant::history)
    }

    /// The strategy, once it is known to go with the breadth, and passes `check` for the game.
    pub fn strategy(
        &self,
        check: fn(Strategy, Size, Rules) -> Result<(), SolveError>,
    ) -> Result<Strategy, Failure> {
        if self.breadth.is_some() && self.strategy != StrategyName::Lookahead {
            return Err(Failure::usage("--breadth goes only with --strategy lookahead"));
        }
        let breadth = self.breadth.unwrap_or(DEFAULT_BREADTH);
        let strategy = match self.strategy {
            StrategyName::Knuth => Strategy::Knuth,
            StrategyName::MostParts => Strategy::MostParts,
            StrategyName::ExpectedSize => Strategy::ExpectedSize,
            StrategyName::Entropy => Strategy::Entropy,
            StrategyName::Lookahead => Strategy::Lookahead { breadth },
            StrategyName::Optimal => Strategy::Optimal,
        };
        check(strategy, self.size, self.start()?.rules()).map(|()| strategy).map_err(|error| {
            Failure::usage(match strategy {
                Strategy::Optimal => format!("--size: {error} for --strategy optimal"),
                Strategy::Lookahead { .. } => {
                    format!("--size: {error} for --strategy lookahead, as at 7x8")
                }
                _ => format!("--size: {error} for evaluate, as at 7x8"),
            })
        })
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
