//! A submission as it was handed in: what kind it is, and which of its files are the program.

mod archive;
mod c_text;
mod makefile;
mod sources;
mod students;
mod tree;
mod unreadable;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub(super) use self::c_text::includes;
pub(super) use self::sources::{Shape, Sources};
pub(super) use self::tree::{ArchiveKind, inside};
use self::tree::{Tree, has_extension, without_txt};
pub(super) use self::unreadable::Unreadable;
use super::run::installation;

/// What an executable starts with: a script, ELF, and Mach-O for one processor or several.
const EXECUTABLE: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// The bits of a file's mode that let someone run it.
const MAY_RUN: u32 = 0o111;

/// A submission that can be built or run.
#[derive(Debug)]
pub(super) enum Handin {
    Sources(Sources),
    /// A ready program, with what it needs to read.
    Executable {
        path: PathBuf,
        readable: Vec<PathBuf>,
    },
}

impl Handin {
    /// Reads the submission at `path` for `game`, and copies what a build needs into the empty folder `root`.
    pub(super) fn open(
        path: &Path,
        game: &str,
        shape: Shape,
        root: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<Self, Unreadable> {
        let found = fs::metadata(path)?;
        let mut tree = Tree::new(root, is_interrupted);
        if found.is_dir() {
            tree.copy_folder(path)?;
        } else if !found.is_file() {
            return Err(Unreadable::Because("It is neither a file nor a folder.".to_owned()));
        } else if is_named_as_c(path) {
            let name = tree.copy_source(path)?;
            return Ok(Self::Sources(Sources::single(&tree, name)));
        } else {
            let head = archive::head_of(File::open(path)?)?;
            if is_executable(&head) {
                return Self::executable(path, &head, found.permissions().mode());
            }
            archive::unpack(File::open(path)?, path, Path::new(""), &mut tree)?;
        }
        students::refuse_several(&tree)?;
        let archive_fault = archive::unpack_nested(&mut tree)?;
        students::refuse_several(&tree)?;
        tree.strip_txt()?;
        let chosen = Sources::choose(&tree, game, shape);
        match archive_fault {
            // Unless the program is plainly outside that archive, it may well be inside.
            Some(fault) if !chosen.as_ref().is_ok_and(|it| it.is_for(game, shape)) => Err(fault),
            _ => chosen.map(Self::Sources),
        }
    }

    /// Tells whether the submission at `path` may have to be compiled.
    pub(super) fn needs_compiler(path: &Path) -> bool {
        let is_source = |head: Vec<u8>| is_named_as_c(path) || !is_executable(&head);
        path.is_dir()
            || path.is_file() && File::open(path).and_then(archive::head_of).is_ok_and(is_source)
    }

    /// Takes a ready program, which starts with `head`.
    fn executable(path: &Path, head: &[u8], mode: u32) -> Result<Self, Unreadable> {
        if mode & MAY_RUN == 0 {
            return Err(Unreadable::Because(
                "It is a program that may not be run: try chmod +x.".to_owned(),
            ));
        }
        let path = fs::canonicalize(path)?;
        let first_line = head.strip_prefix(b"#!").map(<[u8]>::trim_ascii_start);
        let interpreter = first_line.and_then(|line| line.split(u8::is_ascii_whitespace).next());
        let interpreter = interpreter.map(|name| Path::new(OsStr::from_bytes(name)));
        let mut readable = interpreter
            .filter(|name| name.is_absolute() && name.is_file())
            .map(installation)
            .unwrap_or_default();
        readable.push(path.clone());
        Ok(Self::Executable { path, readable })
    }
}

/// Tells whether a file's name makes it C source, whatever it starts with.
fn is_named_as_c(path: &Path) -> bool {
    has_extension(&without_txt(path), "c")
}

/// Tells whether a file that starts with `head` is a ready program.
fn is_executable(head: &[u8]) -> bool {
    EXECUTABLE.iter().any(|start| head.starts_with(start))
}
