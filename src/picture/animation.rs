//! A world's way to some turn, as a looping GIF.

use std::borrow::Cow;
use std::hint::black_box;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{Canvas, Limit, TooLarge};
use crate::Progress;
use crate::robots::palette;
use crate::robots::{Halt, World};

/// How long a frame shows, in hundredths of a second.
const FRAME_DELAY: u16 = 5;
/// How long the last frame shows before the animation starts again.
const LAST_FRAME_DELAY: u16 = 200;
/// The index of a pixel that lets the frame before show through.
const UNCHANGED: u8 = palette::SPARE_INDEX;
/// More bytes than the encoder's table of 4,096 codes can take.
const CODE_TABLE_BYTES: usize = 4 << 20;

/// The size and length of an animation, which are within the limits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    canvas: Canvas,
    frames: u16,
}

impl Animation {
    /// Plans an animation of `frames` frames, which is at least 1.
    pub(crate) fn new(canvas: Canvas, frames: u16) -> Result<Self, TooLarge> {
        let (width, height) = (canvas.width as u128, canvas.height as u128);
        Limit::AnimationSide.check(width.max(height))?;
        Limit::Animation.check(width * height * u128::from(frames))?;
        Ok(Self { canvas, frames })
    }

    /// Animates `world`, which is at turn 0, in even steps that end on `turn`.
    ///
    /// The frames between the first and the last hold only what has changed, which makes the file
    /// several times smaller. The last is whole, so that it can be taken out as a picture.
    pub(crate) fn write(
        self,
        mut world: World,
        turn: u64,
        out: impl Write,
        progress: &Progress,
    ) -> io::Result<()> {
        let (width, height) = (self.canvas.width as u16, self.canvas.height as u16);
        let mut colours = palette::indexed();
        // `UNCHANGED` needs an entry, though it is never seen.
        colours.extend(palette::Rgb::default());
        let mut encoder = Encoder::new(out, width, height, &colours).map_err(cause)?;
        encoder.set_repeat(Repeat::Infinite).map_err(cause)?;
        let mut shown = world.try_clone().map_err(halted)?;
        progress.start(turn);
        for number in 1..=self.frames {
            let due = u128::from(turn) * u128::from(number) / u128::from(self.frames);
            world.go_on_to(due as u64, progress).map_err(halted)?;
            let is_last = number == self.frames;
            // A frame's pixels are freed before the next steps, which may hold another floor.
            let mut frame = self.draw(&world)?;
            if number > 1 && !is_last {
                self.keep_changes(&shown, &mut frame)?;
            }
            frame.delay = if is_last { LAST_FRAME_DELAY } else { FRAME_DELAY };
            check_room_to_encode(&frame)?;
            encoder.write_frame(&frame).map_err(cause)?;
            shown.copy_state(&world);
        }
        encoder.into_inner().map(drop).map_err(cause)
    }

    /// Draws the whole of `world` as a frame.
    fn draw(self, world: &World) -> io::Result<Frame<'static>> {
        let mut pixels = Vec::new();
        pixels.try_reserve_exact(self.canvas.width * self.canvas.height)?;
        self.canvas.draw(world, |row| pixels.write_all(row))?;
        let (width, height) = (self.canvas.width as u16, self.canvas.height as u16);
        let buffer = Cow::Owned(pixels);
        Ok(Frame { width, height, buffer, dispose: DisposalMethod::Keep, ..Frame::default() })
    }

    /// Cuts a whole `frame` down to the rectangle in which it differs from the picture of `shown`,
    /// and makes what is the same within it transparent.
    fn keep_changes(self, shown: &World, frame: &mut Frame) -> io::Result<()> {
        let pixels = frame.buffer.to_mut();
        let width = self.canvas.width;
        let (mut changed_rows, mut changed_columns) = (Vec::new(), vec![false; width]);
        let mut rows = pixels.chunks_exact_mut(width);
        self.canvas.draw(shown, |before| {
            let row = rows.next().unwrap_or_default();
            changed_rows.push(row != before);
            for ((pixel, &before), changed) in row.iter_mut().zip(before).zip(&mut changed_columns)
            {
                *changed |= *pixel != before;
                *pixel = if *pixel == before { UNCHANGED } else { *pixel };
            }
            Ok(())
        })?;
        let (rows, columns) = (extent(&changed_rows), extent(&changed_columns));
        for (kept, y) in rows.clone().enumerate() {
            let row = y * width;
            pixels.copy_within(row + columns.start..row + columns.end, kept * columns.len());
        }
        pixels.truncate(rows.len() * columns.len());
        (frame.left, frame.width) = (columns.start as u16, columns.len() as u16);
        (frame.top, frame.height) = (rows.start as u16, rows.len() as u16);
        frame.transparent = Some(UNCHANGED);
        Ok(())
    }
}

/// Fails unless there is memory for the encoder's table and output, as it aborts without that.
fn check_room_to_encode(frame: &Frame) -> io::Result<()> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(CODE_TABLE_BYTES + frame.buffer.len())?;
    // The optimiser would remove an allocation that nothing uses.
    black_box(room);
    Ok(())
}

/// The range from the first change to the last. With none it is 0..1, as a frame can't be empty.
fn extent(changed: &[bool]) -> Range<usize> {
    let first = changed.iter().position(|&is_changed| is_changed).unwrap_or(0);
    let last = changed.iter().rposition(|&is_changed| is_changed).unwrap_or(0);
    first..last + 1
}

/// Gives the reason that a world stopped short, as one for which the animation can't be written.
fn halted(halt: Halt) -> io::Error {
    match halt {
        Halt::Cancelled(cancelled) => io::Error::other(cancelled),
        Halt::OutOfMemory => io::ErrorKind::OutOfMemory.into(),
    }
}

/// Unwraps the system's error, so that the user gets its reason.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        EncodingError::OutOfMemory => io::ErrorKind::OutOfMemory.into(),
        other => io::Error::other(other),
    }
}
