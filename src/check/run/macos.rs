//! Confinement on macOS, by `sandbox-exec` and a profile that denies whatever it doesn't allow.

use std::ffi::OsString;
use std::process::Command;
use std::{fs, io};

use super::sandbox::{Files, Sandbox};

/// The system's own launcher.
const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// What every program may do. The loader reads the root folder, and Apple's `cc` is a stub that asks
/// for the user's cache folder, where it has noted the real compiler.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.bsd.dirhelper") (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (regex #"/xcrun_db$") (regex #"^/Applications/Xcode[^/]*\.app/") (literal "/Library/Preferences/com.apple.dt.Xcode.plist"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (literal "/dev/tty") (subpath "/dev/fd"))
(allow file-ioctl (literal "/dev/tty") (regex #"^/dev/ttys[0-9]+$"))
(allow file-read* file-write* (subpath (param "WRITABLE")))
"#;

/// Gives the command that runs `program` in `sandbox`. Paths are parameters, so none needs quoting.
pub(super) fn confine(sandbox: &Sandbox, program: OsString) -> io::Result<Command> {
    if sandbox.method.files != Files::Seatbelt {
        return Ok(Command::new(program));
    }
    // The sandbox knows a file only by its real path.
    let readable = sandbox.readable.iter().flat_map(fs::canonicalize);
    let mut parameters = vec![("WRITABLE".to_owned(), fs::canonicalize(&sandbox.writable)?)];
    let mut profile = PROFILE.to_owned();
    for (number, path) in readable.enumerate() {
        profile += &format!("(allow file-read* (subpath (param \"READABLE{number}\")))\n");
        parameters.push((format!("READABLE{number}"), path));
    }
    let mut command = Command::new(SANDBOX_EXEC);
    for (name, path) in parameters {
        command.arg("-D").arg(OsString::from_iter([format!("{name}=").as_ref(), path.as_os_str()]));
    }
    command.args(["-p", &profile]).arg(program);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::run::sandbox::User;
    use crate::check::run::{Limits, Method};

    #[test]
    fn only_the_runs_own_paths_are_allowed_and_none_is_part_of_the_profile() {
        let folder = tempfile::tempdir().unwrap();
        let root = fs::canonicalize(folder.path()).unwrap();
        let [writable, odd, link] =
            ["run", "a\") (allow default) (\"", "link"].map(|it| root.join(it));
        [&writable, &odd].into_iter().for_each(|path| fs::create_dir(path).unwrap());
        std::os::unix::fs::symlink(&odd, &link).unwrap();
        let limits = Limits {
            seconds: 1,
            processes: 1,
            memory: 1,
            reserved_memory: 1,
            file_size: 1,
            disk: 1,
        };
        let method = Method { files: Files::Seatbelt, user: User::Same };
        let readable = vec![root.join("absent"), link];
        let sandbox = Sandbox { method, limits, writable: writable.clone(), readable };
        let command = confine(&sandbox, "/program".into()).unwrap();
        let words: Vec<&str> = command.get_args().map(|word| word.to_str().unwrap()).collect();
        let paths =
            [format!("WRITABLE={}", writable.display()), format!("READABLE0={}", odd.display())];
        assert_eq!(command.get_program(), SANDBOX_EXEC);
        assert_eq!(
            [&words[..5], &words[6..]].concat(),
            ["-D", &paths[0], "-D", &paths[1], "-p", "/program"]
        );
        let profile = words[5];
        assert!(
            profile.starts_with("(version 1)\n(deny default)\n")
                && profile.contains("\"READABLE0\"")
        );
        assert!(!profile.contains("allow default") && !profile.contains("network"));
        assert_eq!(profile.matches('(').count(), profile.matches(')').count());
    }
}
