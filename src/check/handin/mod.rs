//! A submission as it was handed in: what kind it is, and which of its files are the program.

mod archive;
mod c_text;
mod claims;
mod label;
mod makefile;
mod names;
mod sources;
mod students;
#[cfg(test)]
mod tests;
mod tree;
mod unreadable;
mod wanted;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub(super) use self::archive::{Container, damaged, refused};
pub(super) use self::c_text::{includes, literal_length, strings, without_comments};
use self::claims::Claims;
pub(super) use self::label::{Label, Naming, timestamp};
pub(super) use self::names::{listed, lower_name};
pub(super) use self::sources::Sources;
use self::tree::Reach;
pub(crate) use self::tree::is_archive;
pub(super) use self::tree::{
    ArchiveKind, MARKING_STATE, Quota, Tree, check_interrupt, has_extension, included_beside,
    inside, is_c, without_txt,
};
pub(crate) use self::unreadable::Unreadable;
pub(crate) use self::wanted::Wanted;
use super::run::installation;
use super::vocabulary;

/// What an executable starts with: a script, ELF, and Mach-O for one processor or several.
const EXECUTABLE: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// The bits of a file's mode that let someone run it.
pub(super) const MAY_RUN: u32 = 0o111;

/// How many bytes of an executable are searched for a game's words.
pub(super) const MAX_SEARCHED: u64 = 16 << 20;

/// What kind of thing a submission's path is.
enum Form {
    /// A folder or an archive.
    Files,
    /// One C file, which has this name in the copy.
    Lone(PathBuf),
    /// A ready program, which starts with these bytes and isn't copied.
    Executable(Vec<u8>),
}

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
    /// Reads the `wanted` program of the submission at `path`, and copies what a build needs into the empty
    /// folder `root`. The programs of the assignment's `others` are never taken for it.
    pub(super) fn open(
        path: &Path,
        wanted: &Wanted,
        others: &[Wanted],
        root: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<Self, Unreadable> {
        let mut tree = Tree::new(root, is_interrupted);
        let problems = Vec::from_iter([wanted].into_iter().chain(others));
        match copy(path, &mut tree)? {
            Form::Executable(head) if others.is_empty() => {
                Self::executable(path, &head, fs::metadata(path)?.permissions().mode())
            }
            Form::Executable(_) => Err(Unreadable::Because(
                "It is a ready program, which could be for any of the assignment's problems."
                    .to_owned(),
            )),
            Form::Lone(name) => {
                if !others.is_empty() {
                    Claims::new(&tree, &[&name], &[&name], &problems).excluded_from_first()?;
                }
                Ok(Self::Sources(Sources::single(&tree, name)))
            }
            Form::Files => {
                drop_references(&mut tree, path, &problems);
                students::refuse_several(&tree)?;
                let mut archive_fault = unwrap(&mut tree, Reach::WithoutC)?;
                let is_absent = |tree: &Tree| Sources::programs(tree, &problems)[0].is_empty();
                if !others.is_empty() && is_absent(&tree) {
                    archive_fault = archive_fault.or(unwrap(&mut tree, Reach::All)?);
                }
                students::refuse_several(&tree)?;
                let chosen = Sources::choose(&tree, wanted, others);
                match archive_fault {
                    // Unless the program is plainly outside that archive, it may well be inside.
                    Some(fault) if !chosen.as_ref().is_ok_and(|it| it.is_for(wanted)) => Err(fault),
                    _ => chosen.map(Self::Sources),
                }
            }
        }
    }

    /// Tells which of `candidates` the submission at `path` plainly answers, by its files' names or their
    /// words. It is copied into the empty folder `root`. One that can't be read answers none.
    pub(super) fn answers(
        path: &Path,
        candidates: &[Wanted],
        root: &Path,
        is_interrupted: &AtomicBool,
    ) -> Vec<bool> {
        let mut tree = Tree::new(root, is_interrupted);
        let problems = Vec::from_iter(candidates);
        let programs = match copy(path, &mut tree) {
            Ok(Form::Executable(_)) => {
                let game = game_of_executable(path).ok().flatten();
                let is_answered =
                    |it: &Wanted| game.map_or(it.resembles(path), |_| it.game == game);
                return candidates.iter().map(is_answered).collect();
            }
            Ok(Form::Lone(name)) => Claims::new(&tree, &[&name], &[&name], &problems).programs(),
            Ok(Form::Files) => {
                // What is found before a fault still counts, and `open` reports the fault.
                _ = unwrap(&mut tree, Reach::All);
                Sources::programs(&tree, &problems)
            }
            Err(_) => return vec![false; candidates.len()],
        };
        programs.iter().map(|found| !found.is_empty()).collect()
    }

    /// Copies the C files and headers of the submission at `path`, from inner archives too, into `target`.
    /// It is unpacked in the empty folder `root`.
    pub(super) fn copy_sources(
        path: &Path,
        root: &Path,
        target: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<(), Unreadable> {
        let (mut tree, mut sources) =
            (Tree::new(root, is_interrupted), Tree::new(target, is_interrupted));
        copy(path, &mut tree)?;
        let archive_fault = unwrap(&mut tree, Reach::All)?;
        for name in tree.files.iter().filter(|name| is_c(name) && root.join(name).is_file()) {
            let file = File::open(root.join(name))?;
            sources.add(name, file.metadata()?.len(), file)?;
        }
        archive_fault.filter(|_| sources.files.is_empty()).map_or(Ok(()), Err)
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

/// Copies the submission at `path` into `tree`.
fn copy(path: &Path, tree: &mut Tree) -> Result<Form, Unreadable> {
    let found = fs::metadata(path)?;
    if found.is_dir() {
        tree.copy_folder(path)?;
    } else if !found.is_file() {
        return Err(Unreadable::Because("It is neither a file nor a folder.".to_owned()));
    } else if is_named_as_c(path) {
        return tree.copy_source(path).map(Form::Lone);
    } else {
        let head = archive::head_of(File::open(path)?)?;
        if is_executable(&head) {
            return Ok(Form::Executable(head));
        }
        archive::unpack(File::open(path)?, path, Path::new(""), tree)?;
    }
    Ok(Form::Files)
}

/// Takes the references of `problems` out of the copy of `folder`, unless they are all of its C, as
/// when an instructor marks the solutions.
fn drop_references(tree: &mut Tree, folder: &Path, problems: &[&Wanted]) {
    let references = Vec::from_iter(problems.iter().filter_map(|it| it.reference_in(folder)));
    let is_own = |name: &PathBuf| !references.iter().any(|reference| name.starts_with(reference));
    if tree.files.iter().any(|name| is_own(name) && is_named_as_c(name)) {
        tree.files.retain(is_own);
    }
}

/// Unpacks the inner archives and renames the C files saved as text. Gives the first archive's fault.
fn unwrap(tree: &mut Tree, reach: Reach) -> Result<Option<Unreadable>, Unreadable> {
    let archive_fault = archive::unpack_nested(tree, reach)?;
    tree.strip_txt(reach)?;
    Ok(archive_fault)
}

/// The game whose words the executable at `path` has.
fn game_of_executable(path: &Path) -> io::Result<Option<&'static str>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SEARCHED).read_to_end(&mut bytes)?;
    Ok(vocabulary::game_of(&String::from_utf8_lossy(&bytes), ""))
}

/// Tells whether a file's name makes it C source, whatever it starts with.
pub(in crate::check) fn is_named_as_c(path: &Path) -> bool {
    has_extension(&without_txt(path), "c")
}

/// Tells whether a file that starts with `head` is a ready program.
fn is_executable(head: &[u8]) -> bool {
    EXECUTABLE.iter().any(|start| head.starts_with(start))
}
