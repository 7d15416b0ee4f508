//! The riddle, the solitaire and the two modes in which a puzzle is entered, played at random.

use super::random_play::{
    HELPS, Subject, code, code_options, edit, is_reviewed, one_of, plays_soundly, reloads,
};
use crate::battleships::Fleet;
use crate::battleships::solitaire::{Clues, Puzzle, Size};
use crate::play::mastermind::advisor_mode::{CodeAdvisor, Command};
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::options::RiddleOptions;
use crate::play::mastermind::riddle::{Riddle, RiddleInput};
use crate::play::solitaire::game::{Solitaire, SolitaireInput};
use crate::play::solitaire::typing::{Typing, TypingInput};
use crate::play::solving::attempt::Control;
use crate::play::solving::worksheet::CellMark;
use crate::support::rng::SeededRng;
use crate::{Level, Progress, mastermind};

/// The size of the solitaires.
const GRID: Size = Size::square(4);
/// Their ships.
const FLEET: &[usize] = &[2, 1];

#[test]
fn every_puzzle_plays_soundly() {
    plays_soundly::<Riddle>(reloads);
    plays_soundly::<Solitaire>(reloads);
    plays_soundly::<Typing>(|it| (reloads(it), it.game().iter().for_each(reloads)).0);
    plays_soundly::<CodeAdvisor>(|it| (reloads(it), is_reviewed(Some(it.review()))).0);
}

/// Any control. Giving up is rare, so that games get somewhere.
fn control(draw: &mut SeededRng) -> Control {
    use Control::{Check, GiveUp, Hint, Tick, Undo};
    if draw.below(40) == 0 { GiveUp } else { one_of(draw, &[Undo, Check, Hint, Hint, Hint, Tick]) }
}

impl Subject for Riddle {
    fn fresh(draw: &mut SeededRng) -> Self {
        let (game, seed, level) = (code_options(draw), draw.bits(), Level::Easy);
        let (size, rules) = (game.variant.size(), game.variant.rules());
        let riddle = mastermind::Riddle::generate(size, rules, level, seed, &Progress::new());
        let options = RiddleOptions { variant: game.variant, look: game.look, level };
        Self::new(&riddle.unwrap(), options, seed, None)
    }

    fn command(draw: &mut SeededRng) -> RiddleInput {
        use RiddleInput::{Answer, Choose, Cross, CrossAll, Erase, Type};
        let (place, digit) = (draw.within(0..=3), draw.below(5) as u8);
        let edits = [
            Choose(place, digit),
            Cross(place, digit),
            CrossAll(digit),
            Type(digit),
            Erase,
            Answer,
        ];
        if draw.below(2) == 0 { one_of(draw, &edits) } else { RiddleInput::Control(control(draw)) }
    }
}

impl Subject for Solitaire {
    fn fresh(draw: &mut SeededRng) -> Self {
        let (fleet, seed) = (Fleet::known(FLEET), draw.bits());
        let (puzzle, grid) =
            Puzzle::generate(GRID, &fleet, Level::Easy, seed, &Progress::new()).unwrap();
        Self::new(puzzle, grid, Level::Easy, seed, None)
    }

    fn command(draw: &mut SeededRng) -> SolitaireInput {
        use SolitaireInput::{Drag, Fill, Paint};
        let mark = one_of(draw, &[CellMark::Yes, CellMark::No, CellMark::Maybe, CellMark::Open]);
        let tile = draw.within(0..=17);
        let edits = [Paint(mark, tile), Drag(tile), Fill(tile / 2)];
        if draw.below(2) == 0 {
            one_of(draw, &edits)
        } else {
            SolitaireInput::Control(control(draw))
        }
    }
}

impl Subject for Typing {
    fn fresh(_: &mut SeededRng) -> Self {
        Self::new(Clues::new(GRID, &Fleet::known(FLEET)))
    }

    fn command(draw: &mut SeededRng) -> TypingInput {
        let whole = "ships 2,1\n<... 2\n.... 0\n.... 1\n.... 0\n1 1 0 1";
        match draw.below(12) {
            0 => TypingInput::Paste(one_of(draw, &[whole, &whole[3..]]).to_owned()),
            1 | 2 => TypingInput::Point(draw.within(0..=5), draw.within(0..=5)),
            3 => TypingInput::Move(one_of(draw, &[-1, 1]), one_of(draw, &[-1, 0, 1])),
            4 => TypingInput::Total(Some(draw.within(0..=5))),
            _ => TypingInput::Key(one_of(draw, b"0019?.+-~o<v#x").into()),
        }
    }
}

impl Subject for CodeAdvisor {
    fn fresh(draw: &mut SeededRng) -> Self {
        let options = code_options(draw);
        Self::new(options.variant, options.look)
    }

    fn command(draw: &mut SeededRng) -> Command {
        use Command::{Ask, Exact, Partial, Remove, Score};
        let (count, copy) = (draw.within(0..=4), Command::Edit(Edit::Copy(code(draw))));
        let (help, edit) = (one_of(draw, &HELPS), Command::Edit(edit(draw)));
        let [exact, partial] = [Exact(count), Partial(count / 2)];
        let others = [edit, Score(count > 1), Remove(count), Ask(help)];
        one_of(draw, &[&[copy, copy, exact, exact, partial, partial][..], &others].concat())
    }
}
