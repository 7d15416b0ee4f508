//! The secrets and the guesses of one proof, numbered so that a set of them is small.

use crate::Progress;
use crate::mastermind::SolveError;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::secrets;
use crate::mastermind::solver::strategy::MAX_HARD_OPTIMAL_CODES;

/// A secret, by its place in [`Codes::secrets`].
pub type Row = u16;
/// A guess, by its place in [`Codes::guesses`].
pub type Column = u16;

const _: () = assert!(MAX_HARD_OPTIMAL_CODES <= Row::MAX as usize);

/// Some secrets, and all the guesses that may be made at them.
#[derive(Debug)]
pub struct Codes {
    pub kernel: Kernel,
    /// The guesses, with those of one multiset side by side.
    pub guesses: Vec<BitCode>,
    /// The secrets, ascending.
    pub secrets: Vec<BitCode>,
    /// For each secret, its column as a guess.
    columns: Vec<Column>,
}

impl Codes {
    /// Numbers `secrets`, which are ascending, and the guesses that the rules allow.
    pub fn new(
        kernel: Kernel,
        secrets: &[BitCode],
        progress: &Progress,
    ) -> Result<Self, SolveError> {
        let mut guesses = match kernel.layout.rules.is_hard() {
            true => secrets.to_vec(),
            false => secrets::fitting(kernel, &[], progress)?,
        };
        guesses.sort_by_key(|code| code.copies);
        let key = |code: &BitCode| (code.copies, code.places);
        let column = |secret| guesses.partition_point(|guess| key(guess) < key(secret)) as Column;
        let columns = secrets.iter().map(column).collect();
        Ok(Self { kernel, guesses, secrets: secrets.to_vec(), columns })
    }

    /// The rows of `secrets`, which are some of these.
    pub fn rows(&self, secrets: &[BitCode]) -> Vec<Row> {
        secrets.iter().map(|secret| self.secrets.partition_point(|it| it < secret) as Row).collect()
    }

    /// The secret in `row`.
    #[inline(always)]
    pub fn secret(&self, row: Row) -> BitCode {
        self.secrets[usize::from(row)]
    }

    /// The secrets of `set`.
    pub fn secrets_of(&self, set: &[Row]) -> Vec<BitCode> {
        set.iter().map(|&row| self.secret(row)).collect()
    }

    /// The column of `secret` as a guess.
    pub fn column(&self, secret: Row) -> Column {
        self.columns[usize::from(secret)]
    }

    /// The guess in `column`.
    pub fn guess(&self, column: Column) -> BitCode {
        self.guesses[usize::from(column)]
    }

    /// The part into which `guess` puts each secret of `set`.
    pub fn parts(&self, guess: Column, set: &[Row]) -> Vec<u8> {
        let (guess, mut parts) = (self.guess(guess), vec![0; set.len()]);
        self.kernel.scalar(
            #[inline(always)]
            || {
                let layout = self.kernel.layout;
                for (part, &row) in parts.iter_mut().zip(set) {
                    *part = layout.part_of(guess, self.secret(row)) as u8;
                }
            },
        );
        parts
    }
}
