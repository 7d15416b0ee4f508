//! The seccomp filter, which refuses the system calls that no view of the files guards against.

use std::collections::BTreeMap;
use std::error::Error;

use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// `fchmodat2`, `setxattrat` and `removexattrat`, which have these numbers on every processor.
const NEWER_CALLS: [c_long; 3] = [452, 463, 466];
/// The calls that are refused whatever their arguments.
const REFUSED: &[c_long] = &[
    // Leaving the process group, by which a program is ended.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // Sockets of any kind, and the user's keys.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    // Memory that no process is seen to hold, some of which would outlast the run.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    // Links and special files, which only Landlock would refuse otherwise.
    libc::SYS_symlinkat,
    libc::SYS_mknodat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_symlink,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_mknod,
    // Changing a file's mode, owner, dates or attributes.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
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
/// The calls that signal the process that their first argument names.
const SIGNALS: [c_long; 4] =
    [libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];
/// The calls that open a file, each with the place of its flags.
const OPENS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];
/// The requests that have a file signal a process: `F_SETOWN` and `F_SETOWN_EX` of `fcntl`, and
/// `FIOSETOWN` and `SIOCSPGRP` of `ioctl`.
const OWNERS: [(c_long, i32); 4] = [
    (libc::SYS_fcntl, 8),
    (libc::SYS_fcntl, 15),
    (libc::SYS_ioctl, 0x8901),
    (libc::SYS_ioctl, 0x8902),
];

/// A call that is refused where all these hold of its arguments, each given by its place.
type Refusal = (c_long, Vec<(u8, SeccompCmpOp, i32)>);

/// Makes the refused calls fail with "Operation not permitted".
#[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some processors")]
pub(super) fn apply(has_whole_landlock: bool) -> Result<(), Box<dyn Error>> {
    let own = std::process::id().cast_signed();
    let mut refusals: Vec<Refusal> =
        REFUSED.iter().chain(&NEWER_CALLS).map(|&call| (call, Vec::new())).collect();
    refusals.push((libc::SYS_prlimit64, vec![(0, Ne, 0), (0, Ne, own)]));
    // With a mode, this call takes blocks past the limit on a file's size.
    refusals.push((libc::SYS_fallocate, vec![(1, Ne, 0)]));
    if !has_whole_landlock {
        refusals.extend(signals(own).chain(truncations()));
    }
    let mut rules = BTreeMap::<i64, Vec<SeccompRule>>::new();
    for (call, tests) in refusals {
        let conditions = tests.into_iter().map(|(place, test, value)| {
            SeccompCondition::new(
                place,
                SeccompCmpArgLen::Dword,
                test,
                value.cast_unsigned().into(),
            )
        });
        let conditions = conditions.collect::<Result<Vec<_>, _>>()?;
        let rule = (!conditions.is_empty()).then(|| SeccompRule::new(conditions)).transpose()?;
        rules.entry(call.into()).or_default().extend(rule);
    }
    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// Every way of signalling anything but the process `own` or its group.
fn signals(own: i32) -> impl Iterator<Item = Refusal> {
    let by_id = SIGNALS.map(|call| (call, vec![(0, Ne, own)]));
    let by_file = OWNERS.map(|(call, request)| (call, vec![(1, Eq, request)]));
    let kill = (libc::SYS_kill, vec![(0, Ne, own), (0, Ne, -own), (0, Ne, 0)]);
    by_id.into_iter().chain(by_file).chain([kill, (libc::SYS_pidfd_send_signal, Vec::new())])
}

/// Every way of emptying a file without opening it for writing.
fn truncations() -> impl Iterator<Item = Refusal> {
    let mask = u64::from((libc::O_TRUNC | libc::O_WRONLY | libc::O_RDWR).cast_unsigned());
    let opens = OPENS.iter().flat_map(move |&(call, place)| {
        [libc::O_RDONLY, libc::O_WRONLY | libc::O_RDWR]
            .map(|mode| (call, vec![(place, MaskedEq(mask), libc::O_TRUNC | mode)]))
    });
    // A filter can't read the flags of `openat2`, which are behind a pointer.
    opens.chain([libc::SYS_truncate, libc::SYS_openat2].map(|call| (call, Vec::new())))
}
