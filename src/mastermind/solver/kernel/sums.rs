//! Adds up to eight sets of bits, bit by bit: how many marks each of many secrets shares.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::mastermind::solver::bit_code::MAX_PEGS;

/// A word or a vector, taken as so many separate bits.
pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<B> Bits for B where
    B: Copy + BitAnd<Output = B> + BitOr<Output = B> + BitXor<Output = B> + Not<Output = B>
{
}

/// A number from 0 to 8 for every bit, as its four binary digits.
pub struct Sums<B>([B; 4]);

impl<B: Bits> Sums<B> {
    /// Adds up the pegs. The adders of pegs that are known to be zero compile to nothing.
    #[inline(always)]
    pub fn of([a, b, c, d, e, f, g, h]: [B; MAX_PEGS]) -> Self {
        let (ones, first_two) = add(a, b, c);
        let (ones, second_two) = add(ones, d, e);
        let (ones, third_two) = add(ones, f, g);
        let (ones, fourth_two) = (ones ^ h, ones & h);
        let (twos, first_four) = add(first_two, second_two, third_two);
        let (twos, second_four) = (twos ^ fourth_two, twos & fourth_two);
        Self([ones, twos, first_four ^ second_four, first_four & second_four])
    }

    /// The bits whose number is `sum`, given that none is over `most`.
    #[inline(always)]
    pub fn equal_to(&self, sum: usize, most: usize) -> B {
        let mut equal = if sum & 1 == 1 { self.0[0] } else { !self.0[0] };
        for place in 1..self.0.len() {
            if sum & 1 << place != 0 {
                equal = equal & self.0[place];
            } else if sum | 1 << place <= most {
                equal = equal & !self.0[place];
            }
        }
        equal
    }
}

/// The sum and the carry of three bits.
#[inline(always)]
fn add<B: Bits>(a: B, b: B, c: B) -> (B, B) {
    let odd = a ^ b;
    (odd ^ c, a & b | odd & c)
}
