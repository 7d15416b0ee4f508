//! Keeping a program from the user's files without Landlock: in a mount namespace, it gets a root
//! folder that holds only what it may use.

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, io};

use nix::sched::{CloneFlags, unshare};
use rustix::io::Errno;
use rustix::mount::{self, MountFlags, MountPropagationFlags};

use crate::check::run::sandbox::Sandbox;

/// The empty folder, beside the writable one, on which each run mounts its own root.
const MOUNT_POINT: &str = "root";
/// The links by which a program can name its own streams.
const STREAMS: [(&str, &str); 4] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
];
/// The options of a mount that a user namespace may not take off it.
const LOCKED: [(&str, MountFlags); 3] =
    [("nosuid", MountFlags::NOSUID), ("nodev", MountFlags::NODEV), ("noexec", MountFlags::NOEXEC)];
/// The flags that make one mount read-only, and leave its file system as it is for others.
const READ_ONLY: MountFlags = MountFlags::BIND.union(MountFlags::RDONLY);

/// Moves this process into a root folder with the paths of `sandbox` and `devices`, each in its place.
pub(super) fn enter(sandbox: &Sandbox, devices: &[&str]) -> io::Result<()> {
    let (root, current) = (sandbox.writable.with_file_name(MOUNT_POINT), env::current_dir()?);
    unshare(CloneFlags::CLONE_NEWNS)?;
    // No mount that follows may show outside the namespace.
    mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    fs::create_dir_all(&root)?;
    mount::mount("tmpfs", &root, "tmpfs", MountFlags::NOSUID, None)?;
    let named = sandbox.readable.iter().map(PathBuf::as_path).chain(devices.iter().map(Path::new));
    let paths: Vec<(&Path, PathBuf)> =
        named.filter_map(|name| Some((name, fs::canonicalize(name).ok()?))).collect();
    let mut outermost: Vec<&PathBuf> = paths.iter().map(|(_, real)| real).collect();
    outermost.sort_unstable();
    outermost.dedup_by(|inner, outer| inner.starts_with(outer));
    outermost.into_iter().try_for_each(|path| bind(path, &root))?;
    make_read_only(&root)?;
    bind(&sandbox.writable, &root)?;
    rustix::process::chroot(&root)?;
    env::set_current_dir(current)?;
    let streams = STREAMS.map(|(name, real)| (Path::new(name), PathBuf::from(real)));
    for (name, real) in paths.into_iter().chain(streams).filter(|(name, _)| !name.exists()) {
        // A name that can't be linked is only another way to a path that is there.
        let _ = name.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| symlink(real, name));
    }
    Ok(mount::mount_remount("/", READ_ONLY | MountFlags::NOSUID, "")?)
}

/// Makes the absolute `path` appear under `root`.
fn bind(path: &Path, root: &Path) -> io::Result<()> {
    let target = root.join(path.strip_prefix("/").unwrap_or(path));
    if path.is_dir() {
        fs::create_dir_all(&target)?;
    } else {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(&target)?;
    }
    Ok(mount::mount_bind_recursive(path, &target)?)
}

/// Makes every mount inside `root` read-only, those that came along with another included.
fn make_read_only(root: &Path) -> io::Result<()> {
    for line in fs::read("/proc/self/mountinfo")?.split(|&byte| byte == b'\n') {
        let mut fields = line.split(|&byte| byte == b' ').skip(4);
        let (Some(point), Some(options)) = (fields.next().map(unescaped), fields.next()) else {
            continue;
        };
        if point.starts_with(root) && point != root {
            let has =
                |name: &str| options.split(|&byte| byte == b',').any(|it| it == name.as_bytes());
            let kept = LOCKED.into_iter().filter(|(name, _)| has(name)).map(|(_, flag)| flag);
            match mount::mount_remount(&point, kept.fold(READ_ONLY, MountFlags::union), "") {
                // A mount that can't be reached from here can't be reached by the program.
                Ok(()) | Err(Errno::NOENT | Errno::ACCESS) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
    Ok(())
}

/// Reads a path in which the kernel has written each space, and the like, as `\040`.
fn unescaped(field: &[u8]) -> PathBuf {
    let mut parts = field.split(|&byte| byte == b'\\');
    let mut bytes = parts.next().unwrap_or_default().to_vec();
    for (octal, rest) in parts.filter_map(|part| part.split_at_checked("040".len())) {
        bytes.extend(u8::from_str_radix(&String::from_utf8_lossy(octal), 8));
        bytes.extend(rest);
    }
    OsString::from_vec(bytes).into()
}
