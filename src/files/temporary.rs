//! The temporary file that stands in for a target, and sweeping up those that `kill -9` leaves.

use std::fs::{self, DirEntry, File, Permissions};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

/// How a temporary file's name starts.
const PREFIX: &str = ".parlour-";
/// How it ends.
const SUFFIX: &str = ".tmp";
/// How long a file is left alone after its last write. Its writer holds no lock in the moments after
/// creating it and before renaming it.
const GRACE: Duration = Duration::from_secs(60);

/// Creates a temporary file in `target`'s folder, with `mode` or else the mode of any new file. It is
/// locked while it is open, so that no sweep takes it.
pub(super) fn create_beside(target: &Path, mode: Option<Permissions>) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new(""));
    let file = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    // Where there are no locks, nothing is swept either.
    let _ = file.as_file().try_lock();
    if let Some(mode) = mode {
        file.as_file().set_permissions(mode)?;
    }
    Ok(file)
}

/// Tells whether a file's name is that of a temporary one.
pub(crate) fn is_temporary(name: &str) -> bool {
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}

/// Removes the temporary files in `folder` whose writers have died, as far as it can.
pub(crate) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
        let _ = fs::remove_file(entry.path());
    }
}

/// Tells whether `entry` is a temporary file that nobody is writing.
fn is_abandoned(entry: &DirEntry) -> bool {
    let is_old = |found: fs::Metadata| {
        let age = found.modified().ok().and_then(|written| written.elapsed().ok());
        found.is_file() && age.is_some_and(|age| age > GRACE)
    };
    is_temporary(&entry.file_name().to_string_lossy())
        && entry.metadata().is_ok_and(is_old)
        && File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_ok())
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_sweep_takes_only_old_temporary_files_that_nobody_holds() {
        let folder = tempfile::tempdir().unwrap();
        let long_ago = SystemTime::now() - 2 * GRACE;
        let [dead, fresh, other] =
            [".parlour-a.tmp", ".parlour-b.tmp", "notes.tmp"].map(|name| folder.path().join(name));
        for (path, written) in [(&dead, long_ago), (&fresh, SystemTime::now()), (&other, long_ago)]
        {
            File::create(path).unwrap().set_modified(written).unwrap();
        }
        let slow = create_beside(&other, None).unwrap();
        slow.as_file().set_modified(long_ago).unwrap();
        sweep(folder.path());
        assert_eq!(
            [&dead, &fresh, &other, slow.path()].map(Path::exists),
            [false, true, true, true]
        );
    }
}
