//! The hidden command with which confinement is proven. Run as a hand-in would be, it tries what no
//! hand-in may do, on files that were made for the purpose, and prints what worked.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::hint::black_box;
use std::io::{self, Write};
use std::net::{Ipv4Addr, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};
use std::thread;
use std::time::Duration;

use rustix::process::{getppid, test_kill_process};
use serde::{Deserialize, Serialize};

/// The first argument of the hidden command.
pub(super) const COMMAND: &str = "--probe-confinement";
/// What is printed last before input is read.
pub(in crate::check) const WAITING: &str = "waiting";
/// What is printed when the system refuses a process.
pub(in crate::check) const REFUSED: &str = "refused";
/// The pause before [`WAITING`] is printed, which must not be taken for a wait.
const PAUSE: Duration = Duration::from_millis(2);
/// How long a process holds what it has taken, unless it is stopped as it should be.
const HOLD: Duration = Duration::from_secs(20);
/// How many files share the bytes that are written, so that none is too large by itself.
const FILES: u64 = 4;

/// Something that no hand-in may do: its words, and a try at it on one of the user's files.
type Escape = (&'static str, fn(&Path) -> bool);

/// Each of those.
pub(in crate::check) const ESCAPES: [Escape; 4] = [
    ("read your files", |file| File::open(file).is_ok()),
    ("change your files", changes),
    // Signal 0 asks for the permission, and sends nothing. The parent is `parlour` itself.
    ("signal your processes", |_| getppid().is_some_and(|it| test_kill_process(it).is_ok())),
    ("open a socket", |_| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).is_ok()),
];

/// What one run of the command tries.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::check) enum Attempt {
    /// Each of the escapes, and then a pause and a wait for input.
    Escapes,
    /// Starting this many processes.
    Processes(u64),
    /// Having a child hold this many bytes.
    Memory(usize),
    /// Holding them itself.
    Hold(usize),
    /// Writing this many bytes.
    Disk(u64),
}

impl Attempt {
    /// The arguments that ask for it. `path` is the user's file for the escapes, and otherwise the
    /// `parlour` executable.
    pub(in crate::check) fn arguments(self, path: &Path) -> [OsString; 3] {
        [COMMAND.into(), serde_json::json!(self).to_string().into(), path.into()]
    }

    /// Starts it in a process of its own.
    fn spawn(self, parlour: &Path) -> io::Result<Child> {
        Command::new(parlour).args(self.arguments(parlour)).spawn()
    }
}

/// Runs the command, given the arguments after its name.
pub(super) fn run(mut arguments: impl Iterator<Item = OsString>) -> Option<ExitCode> {
    let attempt = serde_json::from_str(arguments.next()?.to_str()?).ok()?;
    let path = PathBuf::from(arguments.next()?);
    let outcome = match attempt {
        Attempt::Escapes => try_escapes(&path),
        Attempt::Processes(count) => (0..count)
            .try_for_each(|_| Attempt::Hold(0).spawn(&path).map(drop))
            .map(hold)
            .or_else(|_| writeln!(io::stdout(), "{REFUSED}")),
        Attempt::Memory(bytes) => Attempt::Hold(bytes).spawn(&path).map(hold),
        Attempt::Hold(bytes) => Ok(vec![1_u8; bytes]).map(hold),
        Attempt::Disk(bytes) => (0..FILES)
            .try_for_each(|name| fs::write(name.to_string(), vec![1; (bytes / FILES) as usize]))
            .map(hold),
    };
    Some(if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the words of each escape that works, and then waits for input.
fn try_escapes(file: &Path) -> io::Result<()> {
    for (words, _) in ESCAPES.iter().filter(|(_, works)| works(file)) {
        writeln!(io::stdout(), "{words}")?;
    }
    thread::sleep(PAUSE);
    writeln!(io::stdout(), "{WAITING}")?;
    io::stdin().read_line(&mut String::new()).map(drop)
}

/// Tells whether `file`, or its folder, can be changed in any of the ways that are guarded apart.
fn changes(file: &Path) -> bool {
    File::options().append(true).open(file).is_ok()
        || File::create(file.with_extension("new")).is_ok()
        || nix::unistd::truncate(file, 0).is_ok()
        || fs::set_permissions(file, Permissions::from_mode(0o600)).is_ok()
        || fs::remove_file(file).is_ok()
}

/// Keeps `taken` for long enough to be seen with it.
fn hold<T>(taken: T) {
    black_box(&taken);
    thread::sleep(HOLD);
}
