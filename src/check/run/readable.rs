//! What a confined program may read: the system's own files, and a compiler's or an interpreter's.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// What every program may read on Linux, besides its settings. The sanitizers need `/proc`, where
/// the files and the memory of other processes stay hidden.
const LINUX: [&str; 11] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/proc",
    "/nix/store",
    "/sys/devices/system/cpu",
    "/dev/urandom",
    "/dev/random",
];
/// The same on macOS.
const MACOS: [&str; 13] = [
    "/usr",
    "/bin",
    "/sbin",
    "/dev/fd",
    "/dev/urandom",
    "/dev/random",
    "/System/Library",
    "/System/Volumes/Preboot",
    "/Library/Apple",
    "/Library/Developer",
    "/opt/homebrew",
    "/private/var/db",
    "/private/var/select",
];
/// The folder of the system's settings.
const SETTINGS: &str = "/etc";
/// How the names start of the settings that the loader, compilers and interpreters read.
const NEEDED_SETTINGS: [&str; 12] = [
    "ld",
    "alternatives",
    "terminfo",
    "localtime",
    "passwd",
    "nsswitch.conf",
    "crypto-policies",
    "os-release",
    "clang",
    "java",
    "perl",
    "python",
];
/// One more, whose folder also holds private keys.
const OPENSSL_SETTINGS: &str = "/etc/ssl/openssl.cnf";
/// The folders beside `bin` that an installed program needs.
const INSTALLED: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];

/// The system's files and folders that exist here.
pub(super) fn system() -> Vec<PathBuf> {
    let fixed: &[&str] = if cfg!(target_os = "linux") { &LINUX } else { &MACOS };
    fixed.iter().map(PathBuf::from).chain(settings()).filter(|path| path.exists()).collect()
}

/// All of `/etc`, or for root, who could read the passwords there, only what programs need.
fn settings() -> Vec<PathBuf> {
    if !rustix::process::geteuid().is_root() {
        return vec![SETTINGS.into()];
    }
    let is_needed = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        !name.starts_with("ldap") && NEEDED_SETTINGS.iter().any(|start| name.starts_with(start))
    };
    let entries = fs::read_dir(SETTINGS).into_iter().flatten().flatten();
    entries.filter(is_needed).map(|entry| entry.path()).chain([OPENSSL_SETTINGS.into()]).collect()
}

/// What a compiler or an interpreter at `program` needs to read: itself, and if it lies in a `bin`,
/// the rest of its installation.
pub(in crate::check) fn installation(program: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for file in [program.to_owned()].into_iter().chain(fs::canonicalize(program)) {
        let bin = file.parent().filter(|folder| folder.file_name() == Some(OsStr::new("bin")));
        paths
            .extend(bin.into_iter().flat_map(|bin| INSTALLED.map(|name| bin.with_file_name(name))));
        paths.push(file);
    }
    paths
}
