//! Measuring a disk: how much of it is free, and how much a program's folder takes.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

/// The unit of a file's count of blocks.
pub(super) const BLOCK: u64 = 512;
/// The least that a file or a folder counts for, so that the limit on bytes bounds their number too.
const LEAST_SIZE: u64 = 32 << 10;
/// How deeply folders may be nested. Much deeper ones can be neither measured nor removed by name.
const MAX_DEPTH: usize = 64;

/// The bytes that can still be written on the disk of `path`. One that won't tell is assumed to
/// have room.
pub(super) fn free(path: &Path) -> u64 {
    match rustix::fs::statvfs(path) {
        Ok(disk) if disk.f_files > 0 && disk.f_ffree == 0 => 0,
        Ok(disk) if disk.f_blocks > 0 => disk.f_bavail.saturating_mul(disk.f_frsize),
        _ => u64::MAX,
    }
}

/// Tells whether what is under `root` takes more than `limit` bytes.
pub(super) fn exceeds(root: &Path, limit: u64) -> bool {
    let (mut folders, mut total) = (vec![(root.to_owned(), 0)], 0);
    while let Some((folder, depth)) = folders.pop() {
        // A program may have made a folder that its owner can't list.
        let entries = fs::read_dir(&folder).or_else(|_| {
            fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
            fs::read_dir(&folder)
        });
        for entry in entries.into_iter().flatten().flatten() {
            let Ok(found) = entry.metadata() else { continue };
            total += LEAST_SIZE.max(found.blocks() * BLOCK);
            if total > limit || depth > MAX_DEPTH {
                return true;
            } else if found.is_dir() {
                folders.push((entry.path(), depth + 1));
            }
        }
    }
    false
}
