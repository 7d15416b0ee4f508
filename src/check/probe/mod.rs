//! Trying the marker's machine on programs of Parlour's own, before any hand-in runs. What fails here
//! is the machine's fault, and no student's.

mod confinement;
mod fault;
mod toolchain;

use std::sync::atomic::AtomicBool;
use std::{env, fs};

pub(crate) use self::fault::MachineFault;
pub(super) use self::toolchain::Toolchain;
use super::run::Host;

/// The free bytes without which nothing is marked: room for a program's builds, and for its files.
const LEAST_ROOM: usize = 8 << 20;

/// Prepares the machine with the strongest confinement that it has. If that leaves a gap, which only
/// `allows_unconfined` accepts, the warning comes with it.
pub(super) fn host(
    is_interrupted: &AtomicBool,
    allows_unconfined: bool,
) -> Result<(Host<'_>, Option<String>), MachineFault> {
    let mut host =
        Host::new(&env::temp_dir(), is_interrupted).map_err(MachineFault::of_temporary)?;
    if host.room() < LEAST_ROOM as u64 {
        return Err(MachineFault::Full);
    }
    let gap = confinement::choose(&mut host).map_err(|fault| or_full(&host, fault))?;
    match gap {
        Some(gap) if !allows_unconfined => Err(or_full(&host, MachineFault::Unconfined(gap))),
        gap => Ok((host, gap.map(|gap| format!("the programs are not confined: {gap}.")))),
    }
}

/// Fails if the temporary folder is full. Only a write can tell, as the user may have a quota.
pub(super) fn room(host: &Host) -> Result<(), MachineFault> {
    let written =
        host.folder().and_then(|it| fs::write(it.path().join("room"), vec![1; LEAST_ROOM]));
    written.map_err(MachineFault::of_temporary)
}

/// Gives `fault`, unless a full temporary folder lies behind it.
fn or_full(host: &Host, fault: MachineFault) -> MachineFault {
    room(host).err().unwrap_or(fault)
}
