//! The one table of missiles. Each gets its name, its description and the function that says what
//! it hits from here, and no other code asks which kind a missile is.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::error::Fault;
use super::{Cell, CellSet, Error, Size};

/// Every kind of missile.
const MISSILES: [Missile; 4] = [Missile::SINGLE, Missile::SPLASH, Missile::V_LINE, Missile::H_LINE];

/// A kind of missile: `single`, `splash`, `v-line` or `h-line`. Missiles are compared by name.
///
/// ```
/// use parlour::battleships::{Cell, Missile, Size};
///
/// let splash: Missile = "Splash".parse()?;
/// let corner = Cell::parse("A1", Size::STANDARD)?;
/// assert_eq!(splash.footprint(corner, Size::STANDARD).len(), 4);
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Missile {
    name: &'static str,
    description: &'static str,
    footprint: fn(Cell, Size) -> CellSet,
}

impl Missile {
    /// The missile of the ordinary game, which hits one tile.
    pub const SINGLE: Self =
        Self { name: "single", description: "Hits the target tile alone.", footprint: single };
    /// The missile that hits a square.
    pub(crate) const SPLASH: Self = Self {
        name: "splash",
        description: "Hits the 3x3 square around the target.",
        footprint: splash,
    };
    /// The missile that hits a column.
    pub(crate) const V_LINE: Self =
        Self { name: "v-line", description: "Hits the target's whole column.", footprint: v_line };
    /// The missile that hits a row.
    pub(crate) const H_LINE: Self =
        Self { name: "h-line", description: "Hits the target's whole row.", footprint: h_line };

    /// Every kind of missile.
    pub fn all() -> &'static [Self] {
        &MISSILES
    }

    /// The name in a missile file, in lower case.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// A sentence on what the missile hits.
    pub fn description(self) -> &'static str {
        self.description
    }

    /// The cells hit on a board of `size`. There are none if `target` is off the board.
    pub fn footprint(self, target: Cell, size: Size) -> CellSet {
        if size.contains(target) { (self.footprint)(target, size) } else { CellSet::EMPTY }
    }

    /// Each different footprint on a board of `size`, with the first target that has it.
    pub(crate) fn footprints(self, size: Size) -> impl Iterator<Item = (Cell, CellSet)> {
        let all = size.cells().iter().map(move |target| (target, self.footprint(target, size)));
        // A target lies under its own missile, so one with the same footprint does too.
        all.filter(move |&(target, covered)| {
            let mut earlier = covered.iter().take_while(|&other| other != target);
            earlier.all(|other| self.footprint(other, size) != covered)
        })
    }

    /// Every name, for a message.
    pub(crate) fn names() -> String {
        MISSILES.map(Self::name).join(", ")
    }
}

/// The footprint of `single`: the target.
fn single(target: Cell, _: Size) -> CellSet {
    target.into()
}

/// The footprint of `splash`: the target and its neighbours, clipped at the edges.
fn splash(target: Cell, size: Size) -> CellSet {
    target.square(size).collect()
}

/// The footprint of `v-line`: the target's column.
fn v_line(target: Cell, size: Size) -> CellSet {
    (0..size.height()).map(|row| Cell::at(target.column(), row)).collect()
}

/// The footprint of `h-line`: the target's row.
fn h_line(target: Cell, size: Size) -> CellSet {
    (0..size.width()).map(|column| Cell::at(column, target.row())).collect()
}

impl FromStr for Missile {
    type Err = Error;

    /// Looks a name up in the table, in any case.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let found = MISSILES.into_iter().find(|missile| missile.name.eq_ignore_ascii_case(text));
        found.ok_or_else(|| Fault::Missile(text.to_owned()).into())
    }
}

#[cfg(any(test, target_family = "wasm"))]
impl serde::Serialize for Missile {
    /// Writes the name, as a function has no form that can be sent.
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name)
    }
}

#[cfg(any(test, target_family = "wasm"))]
impl<'a> serde::Deserialize<'a> for Missile {
    fn deserialize<D: serde::Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

impl PartialEq for Missile {
    /// Compares names, because the addresses of functions are not reliably unique.
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Missile {}

impl Hash for Missile {
    /// Hashes the name, to agree with equality.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Display for Missile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Missile {
    /// Writes the name, without the function's address.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Missile({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_footprint_folds_into_one_word_with_no_two_tiles_on_one_bit() {
        let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap();
        for (_, covered) in Missile::all().iter().flat_map(|missile| missile.footprints(size)) {
            assert_eq!(covered.folded().count_ones() as usize, covered.len(), "{covered:?}");
        }
    }

    #[test]
    fn each_missile_hits_its_tiles_at_a_corner_an_edge_and_the_middle() {
        let size = Size::new(5, 4).unwrap();
        let cases = [
            ("single", "A1", "{A1}"),
            ("single", "E2", "{E2}"),
            ("single", "C3", "{C3}"),
            ("splash", "A1", "{A1, B1, A2, B2}"),
            ("splash", "E4", "{D3, E3, D4, E4}"),
            ("splash", "E2", "{D1, E1, D2, E2, D3, E3}"),
            ("splash", "C3", "{B2, C2, D2, B3, C3, D3, B4, C4, D4}"),
            ("v-line", "A1", "{A1, A2, A3, A4}"),
            ("v-line", "E2", "{E1, E2, E3, E4}"),
            ("v-line", "C3", "{C1, C2, C3, C4}"),
            ("h-line", "A1", "{A1, B1, C1, D1, E1}"),
            ("h-line", "E2", "{A2, B2, C2, D2, E2}"),
            ("h-line", "C3", "{A3, B3, C3, D3, E3}"),
        ];
        for (name, target, expected) in cases {
            let missile: Missile = name.parse().unwrap();
            let footprint = missile.footprint(Cell::parse(target, size).unwrap(), size);
            assert_eq!(format!("{footprint:?}"), expected, "{name} at {target}");
        }
    }
}
