//! The signs that a solitaire's tiles are written with.

use super::marks::Marks;
use super::tile::Tile;
use super::tiles::Tiles;

/// What a tile is known to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Sign {
    /// Not known: `.`
    #[default]
    Unknown,
    /// Water: `~`
    Water,
    /// A ship of one tile: `o`
    Single,
    /// The left end of a longer ship: `<`
    Left,
    /// Its right end: `>`
    Right,
    /// Its top end: `^`
    Top,
    /// Its bottom end: `v`
    Bottom,
    /// A part between its ends: `+`
    Middle,
    /// Some part of a ship: `#`
    Part,
}

impl Sign {
    /// Every sign, with its character and its meaning.
    pub(crate) const ALL: [(Self, char, &str); 9] = [
        (Self::Unknown, '.', "not known"),
        (Self::Water, '~', "water"),
        (Self::Single, 'o', "a ship of one tile"),
        (Self::Left, '<', "the left end of a ship"),
        (Self::Right, '>', "the right end of a ship"),
        (Self::Top, '^', "the top end of a ship"),
        (Self::Bottom, 'v', "the bottom end of a ship"),
        (Self::Middle, '+', "a middle part of a ship"),
        (Self::Part, '#', "some part of a ship"),
    ];

    /// The sign that `character` stands for, in either case.
    pub fn from_char(character: char) -> Option<Self> {
        Self::ALL.iter().find(|(_, own, _)| own.eq_ignore_ascii_case(&character)).map(|it| it.0)
    }

    /// The character that stands for it.
    pub fn to_char(self) -> char {
        Self::ALL[self as usize].1
    }

    /// Tells whether it is any part of a ship.
    pub fn is_ship(self) -> bool {
        !matches!(self, Self::Unknown | Self::Water)
    }

    /// What it means, to follow "is".
    pub(crate) fn meaning(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    /// The shape of a `tile` among these `ships`, as far as the tiles that are still `open` let it
    /// be known.
    pub(crate) fn of_ship(tile: Tile, ships: Tiles, open: Tiles) -> Self {
        let own = Tiles::from(tile);
        let sides = [own.left(), own.right(), own.up(), own.down()];
        let [left, right, up, down] = sides.map(|side| side.meets(open));
        match sides.map(|side| side.meets(ships)) {
            [true, true, false, false] | [false, false, true, true] => Self::Middle,
            [false, true, false, false] if !left => Self::Left,
            [true, false, false, false] if !right => Self::Right,
            [false, false, false, true] if !up => Self::Top,
            [false, false, true, false] if !down => Self::Bottom,
            [false, false, false, false] if !(left || right || up || down) => Self::Single,
            _ => Self::Part,
        }
    }

    /// What follows from it if it stands on `tile`, unless it points past the top or the left edge.
    pub(super) fn implies(self, tile: Tile) -> Option<Marks> {
        let own = Tiles::from(tile);
        let next = match self {
            Self::Unknown => return Some(Marks::default()),
            Self::Water => return Some(Marks::water(own)),
            Self::Middle | Self::Part => return Some(Marks::ship(own)),
            Self::Single => own,
            Self::Left => own.right(),
            Self::Right => own.left(),
            Self::Top => own.down(),
            Self::Bottom => own.up(),
        };
        (!next.is_empty()).then(|| Marks { ship: own | next, water: own.around() - next })
    }
}
