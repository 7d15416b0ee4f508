//! Confinement on Linux: Landlock for files and signals, and a filter for what Landlock leaves open.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use libc::c_long;
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// The first Landlock that can keep signals in, which came with Linux 6.12.
const LANDLOCK: ABI = ABI::V6;
/// What every program may read. The sanitizers need `/proc`, where Landlock hides the files and the
/// memory of other processes.
const SYSTEM: [&str; 12] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/proc",
    "/nix/store",
    "/sys/devices/system/cpu",
    "/dev/urandom",
    "/dev/random",
];
/// What every program may write too.
const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/tty"];

/// The calls that read a file.
pub(super) const READS: [c_long; 2] = [libc::SYS_read, libc::SYS_readv];
/// The calls that wait for any of several files.
pub(super) const POLLS: &[c_long] = &[
    libc::SYS_ppoll,
    libc::SYS_pselect6,
    libc::SYS_epoll_pwait,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_poll,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_select,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_epoll_wait,
];
/// `fchmodat2`, `setxattrat` and `removexattrat`, which have these numbers on every processor.
const NEWER_CALLS: [c_long; 3] = [452, 463, 466];
/// The calls that are refused: leaving the process group, by which a program is ended; sockets of
/// any kind; and changing a file's mode, owner, dates or attributes by its name.
const REFUSED: &[c_long] = &[
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_fchmodat,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// Confines this thread, and all that it starts, as far as the kernel can. Says what is lacking.
pub(super) fn restrict(writable: &Path, readable: &[PathBuf]) -> Option<String> {
    let files = fence_files(writable, readable);
    let calls = filter_calls();
    drop_privileges();
    match (files, calls) {
        (Ok(RulesetStatus::FullyEnforced), Ok(())) => None,
        (Ok(RulesetStatus::PartiallyEnforced), Ok(())) => Some(
            "this kernel is older than Linux 6.12, so programs are kept from your files and the \
             network, but can signal your other processes"
                .to_owned(),
        ),
        (Ok(RulesetStatus::NotEnforced), _) => Some("this kernel has no Landlock".to_owned()),
        (Err(error), _) => Some(format!("Landlock failed: {error}")),
        (_, Err(error)) => Some(format!("system calls can't be filtered: {error}")),
    }
}

/// Allows plain files and folders in `writable`, reading `readable` and the system, and no more.
fn fence_files(writable: &Path, readable: &[PathBuf]) -> Result<RulesetStatus, RulesetError> {
    let (all, read) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
    let special = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeFifo | AccessFs::MakeSym;
    let terminal = PathBeneath::new(io::stdin(), AccessFs::from_file(LANDLOCK));
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(DEVICES, all))?
        .add_rules(path_beneath_rules([writable], all & !special))?;
    let is_on_terminal = rustix::termios::isatty(io::stdin());
    let ruleset = if is_on_terminal { ruleset.add_rule(terminal)? } else { ruleset };
    Ok(ruleset.restrict_self()?.ruleset)
}

/// Makes the refused calls fail with "Operation not permitted".
#[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some processors")]
fn filter_calls() -> Result<(), Box<dyn Error>> {
    let rules = REFUSED.iter().chain(&NEWER_CALLS).map(|&call| (call.into(), Vec::new()));
    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules.collect(), SeccompAction::Allow, refusal, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// Gives up what lets root lift its limits. Root keeps the way to a program in another user's home.
fn drop_privileges() {
    if let Ok(mut sets) = capabilities(None) {
        sets.permitted &= CapabilitySet::DAC_OVERRIDE;
        sets.effective &= CapabilitySet::DAC_OVERRIDE;
        sets.inheritable = CapabilitySet::empty();
        let _ = set_capabilities(None, sets);
    }
}
