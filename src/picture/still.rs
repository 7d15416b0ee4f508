//! A world as a PNG. Rows are compressed as they are drawn, so the picture is never held whole.

use std::io::{self, ErrorKind, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::Canvas;
use crate::Progress;
use crate::robots::World;
use crate::robots::palette;

/// How many bytes of compressed pixels go in each chunk of the file.
const CHUNK_SIZE: usize = 64 * 1024;
/// The number of tiles past which thorough compression of a random floor takes over a second.
const MANY_TILES: usize = 1 << 20;
/// The compression of such a floor, which is several times quicker.
const QUICK_COMPRESSION: DeflateCompression = DeflateCompression::Level(3);

/// A writer that remembers a closed pipe, of which the encoder passes on only the words.
struct PipeAwareWriter<W> {
    out: W,
    has_lost_reader: bool,
}

impl<W: Write> Write for PipeAwareWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes);
        written.inspect_err(|error| self.has_lost_reader |= error.kind() == ErrorKind::BrokenPipe)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes `world` as a PNG at the default scale.
pub(crate) fn write_png(world: &World, out: impl Write) -> io::Result<()> {
    write_scaled_png(world, Canvas::fitted(world.setup()), out, &Progress::new())
}

/// Writes `world` as a PNG on a canvas made for its setup.
pub(crate) fn write_scaled_png(
    world: &World,
    canvas: Canvas,
    out: impl Write,
    progress: &Progress,
) -> io::Result<()> {
    let mut out = PipeAwareWriter { out, has_lost_reader: false };
    let written = encode(world, canvas, &mut out, progress);
    written.map_err(|error| if out.has_lost_reader { ErrorKind::BrokenPipe.into() } else { error })
}

/// Draws the rows into the encoder.
fn encode(world: &World, canvas: Canvas, out: impl Write, progress: &Progress) -> io::Result<()> {
    let mut encoder = Encoder::new(out, canvas.width as u32, canvas.height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette::indexed());
    // Filters predict a pixel from its neighbours' values, which for indices mean nothing.
    encoder.set_filter(Filter::NoFilter);
    if world.board().tiles().len() > MANY_TILES {
        encoder.set_deflate_compression(QUICK_COMPRESSION);
    }
    let mut file = encoder.write_header().map_err(cause)?;
    let mut rows = file.stream_writer_with_size(CHUNK_SIZE).map_err(cause)?;
    progress.start(canvas.height as u64);
    canvas.draw(world, |pixels| {
        progress.advance(1);
        rows.write_all(pixels)
    })?;
    rows.finish().map_err(cause)?;
    file.finish().map_err(cause)
}

/// Unwraps the system's error, so that the user gets its reason.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
