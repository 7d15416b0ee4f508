//! The contents of one file of a download, which stay where they are until they are read.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::sync::Arc;

use flate2::CrcReader;
use zip::ZipArchive;

use crate::check::handin::{Unreadable, damaged, refused};
use crate::support::encoding::decode_file;

/// How much of a course system's own text file is read.
const MAX_TEXT: u64 = 1 << 20;

/// A regular file.
#[derive(Clone, Debug)]
pub(super) struct Blob {
    pub(super) size: u64,
    pub(super) location: Location,
}

/// Where a file's contents are.
#[derive(Clone, Debug)]
pub(super) enum Location {
    Disk(PathBuf),
    Zip {
        archive: Arc<ZipArchive<SharedFile>>,
        index: usize,
    },
    /// In the temporary file that a tar file's entries are copied to, at the reader's position.
    Spool(SharedFile),
}

impl Blob {
    /// Lets `consume` read the contents, and checks their checksum if it reads them all.
    pub(super) fn read<T>(
        &self,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Unreadable> {
        match &self.location {
            Location::Disk(path) => Ok(consume(&mut File::open(path)?.take(self.size))?),
            Location::Spool(file) => Ok(consume(&mut file.clone().take(self.size))?),
            Location::Zip { archive, index } => {
                let mut archive = ZipArchive::clone(archive);
                let mut entry = archive.by_index(*index).map_err(refused)?;
                let result = consume(&mut (&mut entry).take(self.size)).map_err(damaged)?;
                // The checksum is checked by the read that finds the end.
                entry.read(&mut [0]).map_err(damaged)?;
                Ok(result)
            }
        }
    }

    /// The start of the contents as text, or nothing if they can't be read.
    pub(super) fn text(&self) -> String {
        let mut bytes = Vec::new();
        let read = self.read(|contents| contents.take(MAX_TEXT).read_to_end(&mut bytes));
        read.ok().and_then(|_| decode_file(&bytes).ok()).unwrap_or_default().into_owned()
    }

    /// The CRC-32 of the contents, which a zip file has in its index.
    pub(super) fn checksum(&self) -> Result<u32, Unreadable> {
        if let Location::Zip { archive, index } = &self.location {
            return Ok(archive.by_index_data(*index).map_err(refused)?.crc32());
        }
        self.read(|contents| {
            let mut reader = CrcReader::new(contents);
            io::copy(&mut reader, &mut io::sink()).map(|_| reader.crc().sum())
        })
    }
}

/// A reader of an open file with a position of its own, so that threads can read the file at once.
#[derive(Clone, Debug)]
pub(super) struct SharedFile {
    pub(super) file: Arc<File>,
    pub(super) position: u64,
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read_at(buffer, self.position)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.file.metadata()?.len().checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
