//! The colours of a floor. They differ in lightness as well as hue, so that they stay apart for
//! people with any of the three kinds of colour blindness.

use crate::robots::Colour;

/// Red, green and blue, in sRGB.
pub type Rgb = [u8; 3];

/// The tiles' colours: the brief's white, red, green and blue, then those that only ants use.
const TILES: [Rgb; Colour::COUNT] = [
    [0xf8, 0xf5, 0xec],
    [0xd9, 0x48, 0x2b],
    [0x5c, 0xc2, 0xa0],
    [0x23, 0x4e, 0x9c],
    [0xf0, 0xc8, 0x30],
    [0x50, 0x18, 0x20],
    [0x70, 0xe0, 0xf8],
    [0x58, 0x48, 0x18],
    [0xc0, 0x68, 0xb0],
    [0x30, 0x18, 0x58],
    [0xb8, 0xa0, 0xe8],
    [0x58, 0x88, 0xf0],
    [0xd0, 0xa0, 0x20],
    [0x88, 0x20, 0x68],
    [0xc0, 0xe0, 0xa8],
    [0x50, 0x80, 0x70],
];
/// A robot's colours: on a light tile, and on a dark one.
const MARKERS: [Rgb; 2] = [[0x00, 0x00, 0x00], [0xff, 0xff, 0xff]];
/// The weights of red, green and blue in a colour's brightness, in hundredths.
const BRIGHTNESS_WEIGHTS: [u32; 3] = [30, 59, 11];
/// The brightness, of 255, below which a colour counts as dark.
const DARK: u32 = 110;

/// The first index that no tile or robot uses.
pub(crate) const SPARE_INDEX: u8 = (TILES.len() + MARKERS.len()) as u8;

/// The colour of a tile.
pub fn rgb(colour: Colour) -> Rgb {
    TILES[colour.index()]
}

/// The index in [`indexed`] of the colour of a robot that stands on `underfoot`.
pub(crate) fn marker_index(underfoot: Colour) -> u8 {
    TILES.len() as u8 + u8::from(is_dark(rgb(underfoot)))
}

/// The palette of a PNG or a GIF, three bytes a colour. A tile's index there is its colour's.
pub(crate) fn indexed() -> Vec<u8> {
    [TILES.as_flattened(), MARKERS.as_flattened()].concat()
}

/// Tells whether white shows better than black on this colour.
pub fn is_dark(colour: Rgb) -> bool {
    let weighted = colour.into_iter().zip(BRIGHTNESS_WEIGHTS);
    weighted.map(|(level, weight)| u32::from(level) * weight).sum::<u32>() < DARK * 100
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A linear map from one colour space to another.
    type Matrix = [[f64; 3]; 3];

    /// Full vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes
    /// model them, on linear RGB.
    const VISIONS: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    /// From linear RGB to the cones' responses, and from their cube roots to Oklab.
    const OKLAB: [Matrix; 2] = [
        [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]],
        [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]],
    ];

    /// Places a colour as `vision` sees it in Oklab, where about 0.02 apart is just noticeable.
    fn seen(colour: Rgb, vision: Matrix) -> [f64; 3] {
        let map =
            |matrix: Matrix, [x, y, z]: [f64; 3]| matrix.map(|[a, b, c]| a * x + b * y + c * z);
        let linear = colour.map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
        let perceived = map(vision, linear).map(|level| level.clamp(0.0, 1.0));
        map(OKLAB[1], map(OKLAB[0], perceived).map(f64::cbrt))
    }

    /// The least distance between two colours in any kind of vision.
    fn distance(one: Rgb, other: Rgb) -> f64 {
        let apart = |vision| {
            let pairs = seen(one, vision).into_iter().zip(seen(other, vision));
            pairs.map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
        };
        VISIONS.into_iter().map(apart).fold(f64::INFINITY, f64::min)
    }

    #[test]
    fn every_two_colours_stay_apart_in_every_kind_of_vision() {
        for (index, &colour) in TILES.iter().enumerate() {
            let least = if index < 4 { 0.15 } else { 0.09 };
            for &earlier in &TILES[..index] {
                assert!(distance(colour, earlier) > least, "{colour:x?} and {earlier:x?}");
            }
        }
    }

    #[test]
    fn a_robot_stands_out_on_every_tile() {
        for colour in Colour::all() {
            let marker = MARKERS[usize::from(marker_index(colour)) - TILES.len()];
            assert!(distance(rgb(colour), marker) > 0.4, "{colour:?}");
        }
    }
}
