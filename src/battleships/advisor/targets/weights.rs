//! The weights that make one worth of a shot's measures, roughly in missiles saved.
//!
//! `cargo run --release --example fit_weights` fits them by self-play, and prints this table. The
//! measures overlap, so a weight means little alone.

use super::cell_measures::CELL_MEASURES;
use super::ship_measures::SHIP_MEASURES;
use super::stage::Stage;

/// How many measures a shot has: those of its cells, and then those of whole ships.
pub(super) const MEASURES: usize = CELL_MEASURES + SHIP_MEASURES;

/// For each measure, its name and its weight at each [`Stage`], in thousandths.
#[rustfmt::skip]
pub(super) const WEIGHTS: [(&str, [i16; Stage::COUNT]); MEASURES] = [
    ("hit",             [  420,  830,  440,   86,  773,  652,  124,  140,  180,  752,  570,  889,  982]),
    ("wounded",         [    0,    0,  190,  273, -135, -148,  312,  353,  257,  148,  237,  -39, -122]),
    ("wounded squared", [    0,    0, -180,  -25,  -13,  -69,  -82, -111,   43, -149, -155,  -95,  -55]),
    ("fatal",           [    0,    0,  140,  226,  123,  224,  344,  385,  331,  -37,  -10,  155,  368]),
    ("finds",           [  130,  300,  -50, -420, -288, -140, -411, -452, -313, -188,  -30, -248, -320]),
    ("near place",      [   70, -100, -700,  327,  207,  -78,  230,  245,   41,   81, -166,  -72,   99]),
    ("near alone",      [  190,   50,  730,  588,  578,  244,  460,  620,  510,  359,  129,  548,  480]),
    ("far place",       [  350,  160,   80,  228,   91,   66,  271,  269,  270,  -36,   24,  154,  105]),
    ("far alone",       [ -210,  -20, -160, -316,   99,   45, -257, -301, -299,  123,   35,   33,   29]),
    ("clears",          [    0,    0, 1000,  138,  190,    0,  101,   47,  142,  208,    0,  378,  304]),
    ("which axis",      [    0,    0,    0, -245, -174,   14, -168, -258, -524, -143,  -48,   60,  -93]),
    ("which way",       [    0,    0,    0, -287, -237, -237, -236, -275, -440, -178, -222,   46, -249]),
    ("hit squared",     [    0,    0,    0, -185, -133,  -89, -263, -249, -342, -171,   42, -179, -211]),
    ("found",           [    0,    0,    0,    0,    0,    0, -128, -153,  -17,  -63,   68,  -30,  119]),
    ("found stake",     [    0,    0,    0,    0,    0,    0,   89,   48,  187,  340,   51,  191,  142]),
    ("lined up",        [    0,    0,    0,    0,    0,    0,    6,  -22,   60,  -30,   55,   -8,   59]),
    ("two left",        [    0,    0,    0,    0,    0,    0,   22, -125,  -63,   -9,  -59, -170, -180]),
    ("one left",        [    0,    0,    0,    0,    0,    0,  270,   58,  116,  -20, -128,   40,  125]),
    ("sunk",            [    0,    0,    0,    0,    0,    0,   74,  115,   61,  195,  114,   37, -110]),
    ("first area",      [    0,    0,    0,    0,    0,    0,   78,  129,  128,  119,  515,   88,  304]),
    ("second area",     [    0,    0,    0,    0,    0,    0,   31,   47,   94, -105,  128,  -86,  202]),
];

/// What a weight of 1 is in the table.
pub(super) const UNIT: f32 = 1000.0;

/// The weight of each measure at `stage`.
pub(super) fn at(stage: Stage) -> [f32; MEASURES] {
    std::array::from_fn(|measure| f32::from(WEIGHTS[measure].1[stage as usize]) / UNIT)
}
