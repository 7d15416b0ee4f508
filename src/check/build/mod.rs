//! Building a submission: the course's way first, and then leniently, so that it still gets its marks.

mod compiler;
mod diagnosis;
mod globals;
mod mend;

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
/// The ways of building a program that the course's way refuses, in the order in which they are
/// tried. The second also forgives missing headers, and a variable that a header defines.
const LENIENT: [&str; 2] = [
    "-std=gnu17 -w -fcommon -fgnu89-inline",
    "-std=gnu17 -w -fcommon -fgnu89-inline -Wl,--allow-multiple-definition -include stdio.h \
     -include stdlib.h -include string.h -include ctype.h -include stdbool.h",
];

/// The C that a course asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standard {
    /// What gcc 11 accepts by default.
    Gcc11,
    /// `-ansi -pedantic`.
    C89,
}

/// One of the builds of a program, besides the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flavour {
    Sanitized,
    Mono,
    Debug,
}

/// Builds one submission.
#[derive(Debug)]
pub(super) struct Builder<'a> {
    compiler: &'a Compiler<'a>,
    pub(super) sources: &'a Sources,
    standard: Standard,
    /// Where each build gets its folder.
    scratch: &'a Path,
    /// The files and the flags that the plain build was made with, which the others start from.
    units: Vec<PathBuf>,
    flags: Vec<&'static str>,
    /// What the compiler said to the course's way.
    pub(super) course: Compiled,
    /// What had to be changed in the copy of the source, where that way failed.
    mended: Vec<String>,
}

/// A finished build, which lasts as long as this value.
#[derive(Debug)]
pub(super) struct Build(Folder);

impl Standard {
    /// The flags that ask for it.
    const fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Gcc11 => &["-std=gnu17", "-fno-common", "-Wall"],
            Self::C89 => &["-ansi", "-pedantic", "-fno-common", "-Wall"],
        }
    }
}

impl Build {
    /// The executable.
    pub(super) fn program(&self) -> PathBuf {
        self.0.path().join(PROGRAM)
    }

    /// The writable global variables of a program that is one C file, if its object can be read.
    pub(super) fn globals(&self) -> Option<Vec<String>> {
        globals::writable(&fs::read(self.0.path().join(OBJECT)).ok()?)
    }
}

impl<'a> Builder<'a> {
    /// Makes the plain build, if any way of building works.
    pub(super) fn start(
        compiler: &'a Compiler,
        sources: &'a Sources,
        standard: Standard,
        scratch: &'a Path,
    ) -> io::Result<(Self, Option<Build>)> {
        let flags = [standard.flags(), compiler.like_gcc_11()].concat();
        let (units, course, mended) = (sources.units.clone(), Compiled::default(), Vec::new());
        let mut builder =
            Self { compiler, sources, standard, scratch, units, flags, course, mended };
        let (mut build, course) = builder.plain()?;
        if build.is_none() && !course.was_stopped {
            builder.mended = mend::mend(sources)?;
            for lenient in LENIENT {
                builder.flags =
                    lenient.split(' ').chain(compiler.like_gcc_11().iter().copied()).collect();
                (build, _) = builder.plain()?;
                if build.is_some() {
                    break;
                }
            }
        }
        Ok((Self { course, ..builder }, build))
    }

    /// Tries the plain build with the present flags, and with more files if it lacks a function.
    fn plain(&mut self) -> io::Result<(Option<Build>, Compiled)> {
        let first = self.attempt(&[], None)?;
        if first.0.is_some() || self.sources.reserves.is_empty() || !first.1.lacks_function() {
            return Ok(first);
        }
        self.units.extend_from_slice(&self.sources.reserves);
        let second = self.attempt(&[], None)?;
        if second.0.is_none() {
            self.units.clone_from(&self.sources.units);
        }
        Ok(if second.0.is_some() { second } else { first })
    }

    /// Makes another build, or gives what the compiler said.
    pub(super) fn build(&self, flavour: Flavour) -> io::Result<Result<Build, Compiled>> {
        let (ways, watch) = match flavour {
            Flavour::Mono => (vec![vec!["-w", "-DMONO"]], None),
            Flavour::Debug => (vec![vec!["-w", "-DDEBUG"]], None),
            Flavour::Sanitized => {
                (self.compiler.sanitizers(), cfg!(target_os = "linux").then_some(WATCH))
            }
        };
        let mut said = Compiled::default();
        for flags in ways {
            match self.attempt(&flags, watch)? {
                (Some(build), _) => return Ok(Ok(build)),
                (None, compiled) => said = compiled,
            }
        }
        Ok(Err(said))
    }

    /// Builds in a fresh folder, with `extra` flags and perhaps a file of our own.
    fn attempt(
        &self,
        extra: &[&str],
        own_file: Option<(&str, &str)>,
    ) -> io::Result<(Option<Build>, Compiled)> {
        let folder = Folder::new(self.scratch)?;
        let run = |words: Vec<OsString>| {
            let flags = self.flags.iter().chain(extra).map(OsString::from);
            self.compiler.run(
                flags.chain(self.search_flags()).chain(words).collect(),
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
        for (name, text) in own_file.into_iter().chain((!self.compiler.has_glibc).then_some(RAND)) {
            fs::write(folder.path().join(name), text)?;
            inputs.push(folder.path().join(name).into());
        }
        let program = folder.path().join(PROGRAM);
        inputs.extend(["-lm".into(), "-o".into(), program.clone().into()]);
        let mut linked = run(inputs)?;
        linked.said.insert_str(0, &said);
        linked.succeeded &= fs::set_permissions(program, Permissions::from_mode(RUNNABLE)).is_ok();
        Ok((linked.succeeded.then_some(Build(folder)), linked))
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
