//! Whom a program runs as, what privileges it keeps, and how many processes the kernel gives it.

use std::{fs, io};

use nix::sched::{CloneFlags, unshare};
use rustix::process::{self, Gid, Resource, Rlimit, Uid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

use crate::check::run::sandbox::User;

/// The start of a range of user ids that no system gives out. A run's id is this plus its process id.
const FIRST_SEPARATE_ID: u32 = 0x7000_0000;
/// What root's programs keep: the way to a compiler or a hand-in in a private folder. Landlock or the
/// private root still decides which files there are to be opened.
const KEPT: CapabilitySet = CapabilitySet::DAC_OVERRIDE;
/// What `parlour` needs in order to end another user's processes, and to tidy up after them.
const TO_SUPERVISE: CapabilitySet = CapabilitySet::KILL.union(CapabilitySet::FOWNER).union(KEPT);
/// How many more processes than the machine has now a user may reach, where a run's can't be counted
/// apart. It only has to hold a fork bomb until that is seen.
const SPARE_PROCESSES: u64 = 4096;

/// Enters a user namespace with the same ids, if `user` has one.
pub(super) fn enter_any_namespace(user: User) -> io::Result<()> {
    if !matches!(user, User::Namespace | User::UncountedNamespace) {
        return Ok(());
    }
    let (uid, gid) = (process::geteuid().as_raw(), process::getegid().as_raw());
    unshare(CloneFlags::CLONE_NEWUSER)?;
    fs::write("/proc/self/uid_map", format!("{uid} {uid} 1"))?;
    // gVisor has no such file, and doesn't need it.
    let _ = fs::write("/proc/self/setgroups", "deny");
    fs::write("/proc/self/gid_map", format!("{gid} {gid} 1"))
}

/// Becomes `user`, and gives up what would let the program lift its limits.
pub(super) fn drop_privileges(user: User) -> io::Result<()> {
    let held = thread::capabilities(None)?.effective;
    if user == User::Separate {
        return switch_user(held);
    }
    let (kept, inheritable) = (held & KEPT, CapabilitySet::empty());
    thread::set_no_new_privs(true)?;
    Ok(thread::set_capabilities(
        None,
        CapabilitySets { effective: kept, permitted: kept, inheritable },
    )?)
}

/// Switches from root, who has the capabilities `held`, to a user that no other process has.
fn switch_user(held: CapabilitySet) -> io::Result<()> {
    if !held.contains(TO_SUPERVISE) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let id = FIRST_SEPARATE_ID + std::process::id();
    // Without this, the kernel would drop the kept capability here and in each call of `access`.
    thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    thread::set_thread_groups(&[])?;
    thread::set_thread_gid(Gid::from_raw(id))?;
    thread::set_thread_uid(Uid::from_raw(id))?;
    thread::set_capabilities(
        None,
        CapabilitySets { effective: KEPT, permitted: KEPT, inheritable: KEPT },
    )?;
    thread::configure_capability_in_ambient_set(KEPT, true)?;
    Ok(thread::set_no_new_privs(true)?)
}

/// Has the kernel refuse processes past `most`. One more is allowed, by which the excess is seen.
pub(super) fn limit_processes(user: User, most: u64) {
    let limit = match user {
        User::Separate | User::Namespace => Some(most + 1),
        User::UncountedNamespace | User::Same => tasks_now().map(|tasks| tasks + SPARE_PROCESSES),
    };
    if limit.is_some() {
        // This fails only where the user's own limit is already lower.
        let _ = process::setrlimit(Resource::Nproc, Rlimit { current: limit, maximum: limit });
    }
}

/// How many processes and threads the machine has.
fn tasks_now() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}
