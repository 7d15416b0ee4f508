//! The part of a ledger that a link carries, as text. Links are kept for good, so nothing in a
//! format may change, the order of its fields included.
//!
//! The text is the format's number, a dot, and a [`Packet`] in postcard's encoding, scrambled. The
//! salt is a hash of the packet, and so a second checksum.

use serde::{Deserialize, Serialize};

use super::ledger::{Ledger, Score};
use super::round::{Hidden, Round};
use super::terms::{MODES, Target, Terms};
use crate::battleships::{Board, Cell, Direction, Ship};
use crate::mastermind::Code;
use crate::play::scramble::{scramble, unscramble};
use crate::play::{Invalid, Query, Refusal};
use crate::support::hash::mix;
use crate::support::text::whole_number;

/// The path of such a link.
pub const PATH: &str = "friend";
/// Its one parameter.
pub const KEY: &str = "match";
/// The format that this release writes, and the newest that it reads.
const FORMAT: usize = 1;
/// The most characters of the text. Two attacks of a thousand guesses each take less.
const LONGEST: usize = 32_000;
/// What is said of a link that can't be read.
const DAMAGED: &str = "This match's link is cut short or altered. Ask your friend to send it again, \
    and open all of it.";
/// What is said of one from a later release.
const NEWER: &str =
    "This match's link is from a newer version of Parlour. Update Parlour, and open it again.";

/// A ledger as plain values.
#[derive(Debug, Serialize, Deserialize)]
struct Packet {
    id: u64,
    guest: Option<u32>,
    sender: u8,
    /// The place of its mode among the [`MODES`].
    mode: u8,
    options: Query,
    names: [String; 2],
    settled: Score,
    /// The rounds that follow the settled ones.
    rounds: Vec<[Option<PackedSecret>; 2]>,
}

/// One side's secret. A code is its digits, and the guesses are theirs in a row. A fleet has each
/// ship's first tile and then 1 if it lies down, and a shot is its target. A tile is 12 times its
/// row plus its column.
#[derive(Debug, Serialize, Deserialize)]
struct PackedSecret {
    secret: Vec<u8>,
    moves: Vec<u8>,
    helped: Option<bool>,
}

/// Writes the excerpt of a `ledger` as the query of a link.
pub fn write(ledger: &Ledger) -> Query {
    let pack = |Hidden { target, helped }: &Hidden| {
        let (secret, moves) = packed(target);
        PackedSecret { secret, moves, helped: *helped }
    };
    let packet = Packet {
        id: ledger.id,
        guest: ledger.guest,
        sender: ledger.side as u8,
        mode: u8::from(ledger.terms.mode() == MODES[1]),
        options: ledger.terms.query(),
        names: ledger.names.clone(),
        settled: ledger.settled,
        rounds: ledger
            .rounds
            .iter()
            .map(|it| it.hidden.each_ref().map(|it| it.as_ref().map(pack)))
            .collect(),
    };
    let bytes = postcard::to_allocvec(&packet).expect("a packet is plain data");
    Query::default().with(KEY, format_args!("{FORMAT}.{}", scramble(&bytes, salt_of(&bytes))))
}

/// Reads the ledger in the `query` of a link.
pub fn read(query: &Query) -> Result<Ledger, Refusal> {
    let damaged = || Refusal::new(DAMAGED);
    let text = query.text(KEY).filter(|text| text.len() <= LONGEST).ok_or_else(damaged)?;
    let (format, scrambled) = text.split_once('.').ok_or_else(damaged)?;
    let format = whole_number(format).filter(|&format| format > 0).ok_or_else(damaged)?;
    Refusal::when(format > FORMAT, NEWER)?;
    // A sentence may end straight after a link.
    let unscrambled = unscramble(scrambled.trim_end_matches(['.', ',', ')', '!', '?']));
    let (bytes, _) =
        unscrambled.filter(|(bytes, salt)| salt_of(bytes) == *salt).ok_or_else(damaged)?;
    let packet: Packet = postcard::from_bytes(&bytes).map_err(|_| damaged())?;
    // The checksums hold, so options that this release can't write back are those of a later one.
    let terms = MODES
        .get(usize::from(packet.mode))
        .and_then(|mode| Terms::read(mode, &packet.options).ok());
    let terms =
        terms.filter(|terms| terms.query() == packet.options).ok_or_else(|| Refusal::new(NEWER))?;
    unpacked(packet, terms).map_err(|_| damaged())
}

/// A hash of a packet's `bytes`.
fn salt_of(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum, &byte| mix(sum ^ u64::from(byte))) as u16
}

/// The secret and the moves of a `target`.
fn packed(target: &Target) -> (Vec<u8>, Vec<u8>) {
    match target {
        Target::Fleet(game) => {
            let ship = |ship: &Ship| {
                [ship.head().index() as u8, u8::from(ship.facing() == Direction::North)]
            };
            let targets = game.shots().iter().map(|(_, target)| target.index() as u8);
            (game.board().ships().iter().flat_map(ship).collect(), targets.collect())
        }
        Target::Code(game) => {
            let guesses =
                game.history().rows().iter().flat_map(|row| row.guess().digits().to_vec());
            (game.secret().digits().to_vec(), guesses.collect())
        }
    }
}

/// Checks a `packet` whose options are these `terms`.
fn unpacked(packet: Packet, terms: Terms) -> Result<Ledger, Invalid> {
    let Packet { id, guest, sender, names, settled, .. } = packet;
    let mut rounds = Vec::new();
    for (later, [first, second]) in (0..).zip(packet.rounds) {
        let hidden = |it: PackedSecret| {
            Ok::<_, Invalid>(Hidden { helped: it.helped, target: target(&it, &terms)? })
        };
        let hidden = [first.map(hidden).transpose()?, second.map(hidden).transpose()?];
        rounds.push(Round { number: settled.rounds.saturating_add(later), hidden });
    }
    let ledger =
        Ledger { id, guest, side: sender.into(), terms, names, settled, rounds }.checked()?;
    Ok(ledger.excerpt().ok_or("its sender has hidden nothing")?)
}

/// Replays a packed secret.
fn target(
    PackedSecret { secret, moves, .. }: &PackedSecret,
    terms: &Terms,
) -> Result<Target, Invalid> {
    let cell = |&index: &u8| {
        (usize::from(index) < Cell::COUNT).then(|| Cell::from_index(index.into())).ok_or("no tile")
    };
    match terms {
        Terms::Sea(options) => {
            let hull = |([head, lies_down], &length): (&[u8; 2], &usize)| {
                let facing = if *lies_down == 1 { Direction::North } else { Direction::West };
                cell(head).map(|head| Ship::body(head, facing, length))
            };
            let hulls = secret.as_chunks().0.iter().zip(options.fleet.lengths()).map(hull);
            let board = Board::of_hulls(options.size, hulls.collect::<Result<Vec<_>, _>>()?)?;
            terms.fleet(&board, &moves.iter().map(cell).collect::<Result<Vec<_>, _>>()?)
        }
        Terms::Code(options) => {
            let code = |digits| Code::new(digits, options.variant.size());
            let guesses = moves.chunks(options.variant.size().pegs()).map(code);
            terms.code(code(secret)?, &guesses.collect::<Result<Vec<_>, _>>()?)
        }
    }
}
