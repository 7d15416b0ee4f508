//! What confines one run, as data: the method, the limits, and the files that stay within reach.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Limits;

/// The argument between a sandbox and the program.
const END: &str = "--";

/// What keeps a program from the user's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Files {
    Landlock,
    /// A root folder of its own, in a mount namespace.
    PrivateRoot,
    /// macOS's `sandbox-exec`.
    Seatbelt,
    /// Nothing does.
    Open,
}

/// Whom a program runs as. Linux limits processes by the user, so this decides whether the kernel
/// refuses one too many, or the program is only stopped once it has been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum User {
    /// An unprivileged user for this run alone, which only root can switch to.
    Separate,
    /// The same user in a user namespace, whose processes Linux counts apart from 5.14 on.
    Namespace,
    /// The same on an older kernel.
    UncountedNamespace,
    Same,
}

/// A way of confining programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::check) struct Method {
    pub(super) files: Files,
    pub(super) user: User,
}

/// The confinement of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sandbox {
    pub(super) method: Method,
    pub(super) limits: Limits,
    /// The one folder that it may write, which lies in the marking's scratch folder.
    pub(super) writable: PathBuf,
    /// What it may read besides.
    pub(super) readable: Vec<PathBuf>,
}

impl Method {
    /// The method that leaves the user's files open, and works everywhere.
    pub(in crate::check) const WEAKEST: Self = Self { files: Files::Open, user: User::Same };

    /// The methods that may work on this system, strongest first.
    pub(in crate::check) fn candidates() -> Vec<Self> {
        let linux = [
            (Files::Landlock, User::Separate),
            (Files::Landlock, User::Namespace),
            (Files::Landlock, User::Same),
            (Files::PrivateRoot, User::Separate),
            (Files::PrivateRoot, User::Namespace),
            (Files::PrivateRoot, User::UncountedNamespace),
            (Files::Open, User::Separate),
        ];
        let macos = [(Files::Seatbelt, User::Same)];
        let own: &[_] = if cfg!(target_os = "linux") { &linux } else { &macos };
        let is_root = rustix::process::geteuid().is_root();
        let methods = own.iter().map(|&(files, user)| Self { files, user });
        let possible = methods.filter(|method| is_root || method.user != User::Separate);
        possible.chain([Self::WEAKEST]).collect()
    }
}

impl Sandbox {
    /// This sandbox as arguments, which a program and its own may follow.
    pub(super) fn arguments(&self) -> Vec<OsString> {
        let settings = serde_json::json!([self.method, self.limits]).to_string();
        let paths = [&self.writable].into_iter().chain(&self.readable).map(OsString::from);
        [settings.into()].into_iter().chain(paths).chain([END.into()]).collect()
    }

    /// Reads those arguments back, and leaves the program's.
    pub(super) fn parse(arguments: &mut impl Iterator<Item = OsString>) -> Option<Self> {
        let (method, limits) = serde_json::from_str(arguments.next()?.to_str()?).ok()?;
        let writable = arguments.next()?.into();
        let readable = arguments.take_while(|word| word != END).map(PathBuf::from).collect();
        Some(Self { method, limits, writable, readable })
    }
}
