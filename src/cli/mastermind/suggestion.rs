//! The `--size` and `--symbols` under which the codes of a command could be read, for a command
//! whose own flags can't read them.

use crate::mastermind::{Size, Symbols};
use crate::play::mastermind::look::Look;
use crate::play::presets::CODE_SIZES;
use crate::support::text::enumerated;

/// What a command was given.
pub(super) struct Typed<'a> {
    pub size: Size,
    /// The value of `--symbols`.
    pub symbols: Option<&'a str>,
    /// Every code. All have to fit, so that a slip in one isn't taken for another size of game.
    pub codes: &'a [&'a str],
}

/// Flags that read every code.
struct Fit {
    size: Size,
    /// The symbols, if they have yet to be named.
    symbols: Option<String>,
}

impl Typed<'_> {
    /// Words the flags to try, if any would do.
    pub fn suggestion(&self) -> Option<String> {
        let flags: Vec<String> = self.fits().iter().map(|fit| self.flags(fit)).collect();
        (!flags.is_empty()).then(|| format!("try {}", enumerated(&flags, "or")))
    }

    /// What fits among the command's own size and the usual ones, or else the nearest other size.
    fn fits(&self) -> Vec<Fit> {
        let usual = CODE_SIZES.into_iter().map(|(size, _)| size).filter(|&size| size != self.size);
        let mut fits = [self.size].into_iter().chain(usual).filter_map(|size| self.fit(size));
        let first = fits.next().or_else(|| self.other_sizes().find_map(|size| self.fit(size)));
        // The same symbols fit every larger size, which is not worth saying.
        first.into_iter().chain(fits.filter(|fit| fit.symbols.is_none())).collect()
    }

    /// The sizes with the command's own number of digits and then with all ten, its own pegs first.
    fn other_sizes(&self) -> impl Iterator<Item = Size> {
        let own = self.symbols.map_or(self.size.digits(), |symbols| symbols.chars().count());
        [own, Size::MAX_DIGITS].into_iter().flat_map(|digits| {
            let pegs = [self.size.pegs()].into_iter().chain(1..=Size::MAX_PEGS);
            pegs.filter_map(move |pegs| Size::new(pegs, digits).ok())
        })
    }

    /// How every code can be read at `size`, if it can.
    fn fit(&self, size: Size) -> Option<Fit> {
        let reads = |symbols: &str| {
            Symbols::new(symbols, size).is_ok_and(|symbols| {
                let fits =
                    |code| symbols.parse_with_holes(code).is_ok_and(|it| it.len() == size.pegs());
                self.codes.iter().copied().all(fits)
            })
        };
        if reads(self.symbols.unwrap_or(&Look::Digits.symbols(size))) {
            return Some(Fit { size, symbols: None });
        }
        let looks = Look::PRESETS.map(|(look, _)| look.symbols(size));
        let mut common = [colours(size).to_owned()].into_iter().chain(looks);
        let symbols = common.find(|symbols| self.symbols.is_none() && reads(symbols))?;
        Some(Fit { size, symbols: Some(symbols) })
    }

    /// The flags that have to change for a `fit`.
    fn flags(&self, fit: &Fit) -> String {
        let size = (fit.size != self.size).then(|| format!("--size {}", fit.size));
        let symbols = fit.symbols.as_ref().map(|symbols| format!("--symbols {symbols}"));
        Vec::from_iter(size.into_iter().chain(symbols)).join(" ")
    }
}

/// The initials of the colours that a boxed set of `size` is likely to have.
pub(super) fn colours(size: Size) -> &'static str {
    &Symbols::COLOURS[..size.digits()]
}
