//! Keeping a program from the user's files with Landlock, of whichever version the kernel has.

use std::io;

use landlock::{
    ABI, Access, AccessFs, AccessNet, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};

use crate::check::run::sandbox::Sandbox;

/// The first Landlock that guards truncation and signals too, which came with Linux 6.12.
const WHOLE: ABI = ABI::V6;

/// Restricts this process to `sandbox` and `devices`. Tells whether the kernel's Landlock is whole.
pub(super) fn restrict(sandbox: &Sandbox, devices: &[&str]) -> io::Result<bool> {
    match enforce(sandbox, devices) {
        Ok(RulesetStatus::NotEnforced) => Err(io::Error::other("this kernel has no Landlock")),
        Ok(status) => Ok(status == RulesetStatus::FullyEnforced),
        Err(error) => Err(io::Error::other(format!("Landlock fails ({error})"))),
    }
}

/// Allows plain files and folders in the writable one, reading the readable ones, and no more.
fn enforce(sandbox: &Sandbox, devices: &[&str]) -> Result<RulesetStatus, RulesetError> {
    let (all, read) = (AccessFs::from_all(WHOLE), AccessFs::from_read(WHOLE));
    let special = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeFifo | AccessFs::MakeSym;
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(WHOLE))?
        .scope(Scope::from_all(WHOLE))?
        .create()?
        .add_rules(path_beneath_rules(&sandbox.readable, read))?
        .add_rules(path_beneath_rules(devices, all))?
        .add_rules(path_beneath_rules([&sandbox.writable], all & !special))?
        .add_rule(PathBeneath::new(io::stdin(), AccessFs::ReadFile))?
        .add_rule(PathBeneath::new(io::stdout(), AccessFs::from_file(WHOLE)))?;
    Ok(ruleset.restrict_self()?.ruleset)
}
