//! Building a submission: the course's way first, and then leniently, so that it still gets its marks.

mod compiler;
mod diagnosis;
mod globals;
mod repair;
mod toolchain_paths;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub(crate) use self::compiler::NoCompiler;
pub(super) use self::compiler::{Compiled, Compiler};
use super::handin::Sources;
use super::run::Folder;

/// The name of a finished build in its folder.
const PROGRAM: &str = "program";
/// The name of the object file of a program that is one C file.
const OBJECT: &str = "program.o";
/// The mode of a finished build, which the confined linker may not set.
const RUNNABLE: u32 = 0o700;
/// The file that stands in for another C library's `rand`, and its text.
const RAND: (&str, &str) = ("parlour-rand.c", include_str!("rand.c"));
/// The file that watches the build with sanitizers, and its text.
const WATCH: (&str, &str) = ("parlour-watch.c", include_str!("watch.c"));
/// The name of its object file.
const WATCH_OBJECT: &str = "parlour-watch.o";
/// The file that stands in for functions that only Windows has, and its text.
const WINDOWS: (&str, &str) = ("parlour-windows.c", include_str!("windows.c"));
/// Those functions.
const WINDOWS_FUNCTIONS: [&str; 9] = [
    "scanf_s", "fscanf_s", "sscanf_s", "fopen_s", "strcpy_s", "strcat_s", "getch", "_getch",
    "Sleep",
];
/// The header that lets names be defined twice. Not every linker has a flag for that.
const WEAK_NAMES: &str = "parlour-weak.h";
/// The ways of building a program that the course's way refuses, in the order in which they are
/// tried. The second also forgives missing headers.
const LENIENT: [&str; 2] = [
    "-std=gnu17 -w -fcommon -fgnu89-inline",
    "-std=gnu17 -w -fcommon -fgnu89-inline -Derrno_t=int -include stdio.h -include stdlib.h \
     -include string.h -include ctype.h -include stdbool.h",
];

/// The C that a course asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standard {
    /// What gcc 11 accepts by default.
    Gcc11,
    /// `-ansi -pedantic`.
    C89,
}

/// One of the builds of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flavour<'f> {
    /// With the sanitizers that these flags ask for, and the object that watches it where there is one.
    Sanitized(&'f [&'static str], Option<&'f [u8]>),
    Mono,
    Debug,
    Plain,
}

/// Builds one submission.
#[derive(Debug)]
pub(super) struct Builder<'a> {
    compiler: &'a Compiler<'a>,
    pub(super) sources: &'a Sources,
    standard: Standard,
    /// The files and the flags that the plain build was made with, which the others start from.
    units: Vec<PathBuf>,
    flags: Vec<&'static str>,
    /// The files of our own that the program needs, each with its text.
    shims: Vec<(&'static str, &'static str)>,
    /// The names that several of its files define.
    duplicates: BTreeSet<String>,
    /// What the compiler said to the course's way.
    pub(super) course: Compiled,
    /// What had to be changed in the copy of the source, where that way failed.
    repairs: Vec<String>,
}

/// A finished build, which lasts as long as this value.
#[derive(Debug)]
pub(super) struct Build {
    folder: Folder,
    /// The compiler's own files, among which are the libraries that the program loads.
    libraries: Vec<PathBuf>,
}

impl Standard {
    /// The standard that an assignment file calls `name`.
    pub(super) fn named(name: &str) -> Option<Self> {
        [("gnu17", Self::Gcc11), ("c89", Self::C89)]
            .into_iter()
            .find(|it| it.0 == name)
            .map(|it| it.1)
    }

    /// The flags that ask for it.
    const fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Gcc11 => &["-std=gnu17", "-fno-common", "-Wall"],
            Self::C89 => &["-ansi", "-pedantic", "-fno-common", "-Wall"],
        }
    }
}

impl Flavour<'_> {
    /// How many there are.
    pub(super) const COUNT: usize = 4;

    /// Its place among them.
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Sanitized(..) => 0,
            Self::Mono => 1,
            Self::Debug => 2,
            Self::Plain => 3,
        }
    }
}

impl Build {
    /// The executable.
    pub(super) fn program(&self) -> PathBuf {
        self.folder.path().join(PROGRAM)
    }

    /// What it has to read in order to run.
    pub(super) fn readable(&self) -> Vec<PathBuf> {
        [self.program()].into_iter().chain(self.libraries.iter().cloned()).collect()
    }

    /// The writable global variables of a program that is one C file, if its object can be read.
    pub(super) fn globals(&self) -> Option<Vec<String>> {
        globals::writable(&fs::read(self.folder.path().join(OBJECT)).ok()?)
    }
}

impl<'a> Builder<'a> {
    /// Prepares to build `sources` the course's way.
    pub(super) fn new(compiler: &'a Compiler, sources: &'a Sources, standard: Standard) -> Self {
        let flags = [standard.flags(), compiler.like_gcc_11()].concat();
        let (units, shims) =
            (sources.units.clone(), Vec::from_iter((!compiler.has_glibc).then_some(RAND)));
        let (duplicates, course, repairs) = Default::default();
        Self { compiler, sources, standard, units, flags, shims, duplicates, course, repairs }
    }

    /// Makes the plain build, if any way of building works.
    pub(super) fn start(
        compiler: &'a Compiler,
        sources: &'a Sources,
        standard: Standard,
    ) -> io::Result<(Self, Option<Build>)> {
        let mut builder = Self::new(compiler, sources, standard);
        let (mut build, course) = builder.plain()?;
        if build.is_none() && !course.was_stopped {
            build = builder.leniently()?;
        }
        let course = if standard == Standard::C89 { course.held_to_c89() } else { course };
        Ok((Self { course, ..builder }, build))
    }

    /// Repairs the source, and tries each lenient way for as long as the linker names something that
    /// can be made up for.
    fn leniently(&mut self) -> io::Result<Option<Build>> {
        self.repairs = repair::repair(self.sources)?;
        for lenient in LENIENT {
            self.flags =
                lenient.split(' ').chain(self.compiler.like_gcc_11().iter().copied()).collect();
            loop {
                match self.plain()? {
                    (Some(build), _) => return Ok(Some(build)),
                    (None, compiled) if self.fix_link_errors(&compiled) => {}
                    (None, _) => break,
                }
            }
        }
        Ok(None)
    }

    /// Supplies Windows's functions, or allows names twice, as the linker asks. Tells whether that is new.
    fn fix_link_errors(&mut self, compiled: &Compiled) -> bool {
        let lacked: Vec<&str> =
            WINDOWS_FUNCTIONS.into_iter().filter(|name| compiled.lacks(name)).collect();
        if !lacked.is_empty() && !self.shims.contains(&WINDOWS) {
            self.shims.push(WINDOWS);
            self.repairs.push(format!("It calls what is Windows only: {}.", lacked.join(", ")));
            return true;
        }
        let had_none = self.duplicates.is_empty();
        self.duplicates.extend(compiled.duplicates().into_iter().map(String::from));
        had_none && !self.duplicates.is_empty()
    }

    /// Tries the plain build with the present flags, and with more files if it lacks a function.
    fn plain(&mut self) -> io::Result<(Option<Build>, Compiled)> {
        let first = self.attempt(&[], None)?;
        if first.0.is_some() || self.sources.fallback_units.is_empty() || !first.1.lacks_function()
        {
            return Ok(first);
        }
        self.units.extend_from_slice(&self.sources.fallback_units);
        let second = self.attempt(&[], None)?;
        if second.0.is_none() {
            self.units.clone_from(&self.sources.units);
        }
        Ok(if second.0.is_some() { second } else { first })
    }

    /// Makes another build, or gives what the compiler said.
    pub(super) fn build(&self, flavour: Flavour) -> io::Result<Result<Build, Compiled>> {
        let (build, compiled) = match flavour {
            Flavour::Sanitized(flags, watcher) => self.attempt(flags, watcher)?,
            Flavour::Mono => self.attempt(&["-w", "-DMONO"], None)?,
            Flavour::Debug => self.attempt(&["-w", "-DDEBUG"], None)?,
            Flavour::Plain => self.attempt(&["-w"], None)?,
        };
        Ok(build.ok_or(compiled))
    }

    /// Builds in a fresh folder, with `extra` flags and perhaps the object that watches the build.
    fn attempt(
        &self,
        extra: &[&str],
        watcher: Option<&[u8]>,
    ) -> io::Result<(Option<Build>, Compiled)> {
        let folder = self.compiler.host.folder()?;
        let weak_names = self.weak_names(folder.path())?;
        let run = |words: Vec<OsString>| {
            let flags = self.flags.iter().chain(extra).map(OsString::from);
            self.compiler.run(
                flags.chain(weak_names.clone()).chain(self.search_flags()).chain(words).collect(),
                &self.sources.root,
                folder.path(),
            )
        };
        // The dot keeps a name that starts with a dash or an at sign from being read as a flag.
        let units = self.units.iter().map(|unit| Path::new(".").join(unit).into());
        let mut inputs: Vec<OsString> =
            ["-x".into(), "c".into()].into_iter().chain(units).collect();
        let mut said = String::new();
        if self.units.len() == 1 && extra.is_empty() {
            let object = OsString::from(folder.path().join(OBJECT));
            let compiled = run([inputs, vec!["-c".into(), "-o".into(), object.clone()]].concat())?;
            if !compiled.succeeded {
                return Ok((None, compiled));
            }
            (inputs, said) = (vec![object], compiled.said);
        }
        inputs.extend(["-x".into(), "none".into()]);
        let shims = self.shims.iter().map(|(name, text)| (*name, text.as_bytes()));
        for (name, bytes) in watcher.map(|it| (WATCH_OBJECT, it)).into_iter().chain(shims) {
            fs::write(folder.path().join(name), bytes)?;
            inputs.push(folder.path().join(name).into());
        }
        let program = folder.path().join(PROGRAM);
        inputs.extend(["-lm".into(), "-o".into(), program.clone().into()]);
        let mut linked = run(inputs)?;
        linked.said.insert_str(0, &said);
        linked.succeeded &= fs::set_permissions(program, Permissions::from_mode(RUNNABLE)).is_ok();
        let build = Build { folder, libraries: self.compiler.libraries() };
        Ok((linked.succeeded.then_some(build), linked))
    }

    /// Writes into `folder` the header that makes each duplicate weak, and gives the flags that include it.
    fn weak_names(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        if self.duplicates.is_empty() {
            return Ok(Vec::new());
        }
        let pragmas = self.duplicates.iter().map(|name| format!("#pragma weak {name}\n"));
        fs::write(folder.join(WEAK_NAMES), pragmas.collect::<String>())?;
        Ok(vec!["-include".into(), folder.join(WEAK_NAMES).into()])
    }

    /// The makefile's macros, and flags that let a header be found in whichever folder it is.
    fn search_flags(&self) -> Vec<OsString> {
        let mut folders: Vec<&Path> =
            self.sources.code.iter().filter_map(|file| file.parent()).collect();
        folders.sort_unstable();
        folders.dedup();
        let searches = folders
            .into_iter()
            .flat_map(|folder| ["-idirafter".into(), Path::new(".").join(folder).into()]);
        self.sources.defines.iter().map(OsString::from).chain(searches).collect()
    }
}

/// Compiles the file that watches a build with the sanitizers' `flags`, once for all the submissions.
/// Gives its object file, or what the compiler said.
pub(super) fn watcher(
    compiler: &Compiler,
    flags: &[&str],
) -> io::Result<Result<Vec<u8>, Compiled>> {
    let folder = compiler.host.folder()?;
    let here = folder.path();
    fs::write(here.join(WATCH.0), WATCH.1)?;
    let words =
        compiler.like_gcc_11().iter().chain(flags).chain(&["-c", WATCH.0, "-o", WATCH_OBJECT]);
    let compiled = compiler.run(words.map(OsString::from).collect(), here, here)?;
    Ok(if compiled.succeeded { Ok(fs::read(here.join(WATCH_OBJECT))?) } else { Err(compiled) })
}
