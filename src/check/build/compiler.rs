//! The user's C compiler: finding it, learning what it is, and running it confined.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::toolchain_paths;
use crate::check::handin::MAY_RUN;
use crate::check::run::{Host, Launch, Limits, Method, ReplyLimits, Session, State, installation};
use crate::files::console::reason;
use crate::support::text::{quoted, shortened, visible};

/// What one run of the compiler may spend.
const REPLY_LIMITS: ReplyLimits = ReplyLimits { time: Duration::from_secs(30), output: 4 << 20 };
/// The limits on it, with the programs that it starts. Some linkers have a thread for each core.
const LIMITS: Limits = Limits {
    seconds: REPLY_LIMITS.time.as_secs(),
    processes: 512,
    memory: 1 << 30,
    reserved_memory: 2 << 30,
    file_size: 128 << 20,
    disk: 256 << 20,
};
/// What a compiler says when the machine lacks something, which is no fault of the program's.
const SHORTAGES: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "Resource temporarily unavailable"];
/// The variables by which a user tells a compiler where its parts are.
const PASSED_ON: [&str; 3] = ["PATH", "SDKROOT", "DEVELOPER_DIR"];
/// The first gcc that refuses what gcc 11 only warns of, such as an implicit declaration.
const STRICTER_GCC: u32 = 14;
/// The first gcc that can fill variables that have no value.
const FILLING_GCC: u32 = 12;
/// How many columns of the compiler's complaint a message repeats.
const COMPLAINT_WIDTH: usize = 200;
/// What makes clang accept what gcc 11 does.
const LENIENT_CLANG: [&str; 9] = [
    "-Wno-unknown-warning-option",
    "-Wno-unused-command-line-argument",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
    "-Wno-error=return-mismatch",
];
/// How to get a compiler.
const HOW_TO_INSTALL: &str = "Install one with `sudo apt install build-essential` on Debian, Ubuntu \
    or WSL, `sudo dnf install gcc` on Fedora, or `xcode-select --install` on macOS. Name another with --cc.";

/// Why nothing can be built.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoCompiler {
    #[error("the C compiler {} was not found. {HOW_TO_INSTALL}", quoted(.0))]
    Missing(String),
    #[error("the C compiler {} fails on a trivial program: {}\nLook at any --cflags. If its \
        headers are missing, it is only partly installed. {HOW_TO_INSTALL}", quoted(.0), .1)]
    Broken(String, String),
}

/// A compiler that works.
#[derive(Debug)]
pub(in crate::check) struct Compiler<'a> {
    pub(super) host: &'a Host<'a>,
    /// As the user gave it.
    name: String,
    command: Vec<OsString>,
    /// The user's flags, which come last so that they prevail.
    flags: &'a [String],
    /// What it reads besides the system's files.
    readable: Vec<PathBuf>,
    /// The major version, unless it is clang.
    gcc: Option<u32>,
    pub(super) has_glibc: bool,
}

/// What came of running the compiler.
#[derive(Clone, Debug, Default)]
pub(in crate::check) struct Compiled {
    pub(in crate::check) succeeded: bool,
    /// Whether it went past a limit, which it would again.
    pub(super) was_stopped: bool,
    /// Its errors and warnings.
    pub(in crate::check) said: String,
}

impl<'a> Compiler<'a> {
    /// Finds the compiler `name`, which may have arguments, and tries it with `flags`.
    pub(in crate::check) fn find(
        host: &'a Host<'a>,
        name: &str,
        flags: &'a [String],
    ) -> Result<Self, NoCompiler> {
        let words =
            locate(name).map_or_else(|| shlex::split(name), |_| Some(vec![name.to_owned()]));
        let words = words.unwrap_or_default();
        let program = words.first().and_then(|first| locate(first));
        let program = program.ok_or_else(|| NoCompiler::Missing(name.to_owned()))?;
        let mut readable = installation(&program);
        readable.extend(toolchain_paths::in_flags(words.iter().chain(flags)));
        let command =
            [program.into()].into_iter().chain(words[1..].iter().map(OsString::from)).collect();
        let name = name.to_owned();
        let mut compiler =
            Self { host, name, command, flags, readable, gcc: None, has_glibc: true };
        match compiler.identify().map_err(|error| compiler.broken(&reason(&error)))? {
            Compiled { succeeded: true, .. } => Ok(compiler),
            failed => Err(compiler.broken(failed.first_error())),
        }
    }

    /// The error of this compiler when it fails on a trivial program, for the reason `why`.
    pub(in crate::check) fn broken(&self, why: &str) -> NoCompiler {
        NoCompiler::Broken(self.name.clone(), shortened(&visible(why), COMPLAINT_WIDTH))
    }

    /// Learns where the compiler's parts are, and from its macros which one it is.
    fn identify(&mut self) -> io::Result<Compiled> {
        let folder = self.host.folder()?;
        let here = folder.path();
        fs::write(here.join("probe.c"), "#include <stdlib.h>\n")?;
        // It can't be confined until its parts are known. No hand-in is involved yet.
        let plan =
            self.run_by(Method::WEAKEST, vec!["-###".into(), "probe.c".into()], here, here)?;
        self.readable.extend(toolchain_paths::in_plan(&plan.said, self.host));
        self.readable.retain(|path| path.exists() && !self.host.is_system(path));
        self.readable.sort_unstable();
        self.readable.dedup();
        let words = ["-dM", "-E", "probe.c", "-o", "macros"];
        let compiled = self.run(words.map(OsString::from).into(), here, here)?;
        let macros = fs::read_to_string(here.join("macros")).unwrap_or_default();
        let value = |name: &str| {
            macros.lines().find_map(|line| {
                line.strip_prefix("#define ")?.strip_prefix(name)?.strip_prefix(' ')
            })
        };
        self.gcc =
            value("__GNUC__").filter(|_| value("__clang__").is_none()).and_then(|n| n.parse().ok());
        self.has_glibc = value("__GLIBC__").is_some();
        Ok(Compiled { succeeded: compiled.succeeded && !macros.is_empty(), ..compiled })
    }

    /// Those of its folders that a program which it has built may need, for libraries or a symbolizer.
    pub(super) fn libraries(&self) -> Vec<PathBuf> {
        let has_libraries = |path: &&PathBuf| {
            path.iter().any(|part| part == "lib" || part == "lib64" || part == "bin")
        };
        self.readable.iter().filter(has_libraries).cloned().collect()
    }

    /// The flags with which this compiler accepts what gcc 11 does.
    pub(super) fn like_gcc_11(&self) -> &'static [&'static str] {
        match self.gcc {
            None => &LENIENT_CLANG,
            Some(STRICTER_GCC..) => &["-fpermissive"],
            Some(_) => &[],
        }
    }

    /// The sets of flags that may give a build with sanitizers, best first.
    pub(in crate::check) fn sanitizer_flags(&self) -> Vec<Vec<&'static str>> {
        // A program goes on after an error, so that its leaks are still found.
        let mut flags =
            vec!["-w", "-g", "-fsanitize=address,undefined", "-fsanitize-recover=address"];
        if self.gcc.is_none_or(|version| version >= FILLING_GCC) {
            flags.push("-ftrivial-auto-var-init=pattern");
        }
        if self.gcc.is_none() {
            // A generic list casts its function pointers, which only clang objects to.
            flags.push("-fno-sanitize=function");
        }
        if !cfg!(target_os = "linux") {
            return vec![flags];
        }
        // At a random address, older sanitizers crash now and then on newer kernels.
        flags.extend(["-no-pie", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc"]);
        // Linked in, they start three times as fast, but not every system has them in that form.
        let linked_in = [&flags[..], &["-static-libasan", "-static-libubsan"]].concat();
        match (self.has_glibc, self.gcc) {
            (false, _) => Vec::new(),
            (true, None) => vec![flags],
            (true, Some(_)) => vec![linked_in, flags],
        }
    }

    /// Runs the compiler in `source`, which it may read. It may write only `folder`.
    pub(super) fn run(
        &self,
        words: Vec<OsString>,
        source: &Path,
        folder: &Path,
    ) -> io::Result<Compiled> {
        self.run_by(self.host.method, words, source, folder)
    }

    /// Does the same under another `method` of confinement.
    fn run_by(
        &self,
        method: Method,
        words: Vec<OsString>,
        source: &Path,
        folder: &Path,
    ) -> io::Result<Compiled> {
        let flags = self.flags.iter().map(OsString::from);
        let passed_on = PASSED_ON.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        let sources = (source != folder).then(|| source.to_owned());
        let launch = Launch {
            command: self.command.iter().cloned().chain(words).chain(flags).collect(),
            current_folder: source,
            environment: passed_on.collect(),
            method,
            limits: LIMITS,
            writable: folder,
            readable: self.readable.iter().cloned().chain(sources).collect(),
            input: None,
            prompts: None,
        };
        let reply = Session::start(self.host, launch)?.exchange(&[], REPLY_LIMITS);
        // The folders' names differ from run to run, and a report shouldn't.
        let said = reply.both().replace(&format!("{}/", folder.display()), "");
        match (reply.state, SHORTAGES.into_iter().find(|words| said.contains(words))) {
            (State::Lost(why), _) => Err(io::Error::other(why)),
            (State::Exited(0), _) => Ok(Compiled { succeeded: true, was_stopped: false, said }),
            (_, Some(shortage)) => {
                Err(io::Error::other(format!("the compiler says {}", quoted(shortage))))
            }
            (State::Exited(_), None) => Ok(Compiled { succeeded: false, was_stopped: false, said }),
            (state, None) => {
                let said = format!("error: the compiler {state}\n{said}");
                Ok(Compiled { succeeded: false, was_stopped: true, said })
            }
        }
    }
}

/// Finds the program `name` as a shell would.
fn locate(name: &str) -> Option<PathBuf> {
    let search = env::var_os("PATH").unwrap_or_default();
    let folders =
        if name.contains('/') { vec![PathBuf::new()] } else { env::split_paths(&search).collect() };
    let may_run = |path: &PathBuf| {
        fs::metadata(path)
            .is_ok_and(|found| found.is_file() && found.permissions().mode() & MAY_RUN != 0)
    };
    std::path::absolute(folders.iter().map(|folder| folder.join(name)).find(may_run)?).ok()
}
