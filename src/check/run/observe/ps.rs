//! Asking the `ps` command.

use std::process::{Command, Stdio};
use std::time::Duration;

use super::snapshot::Snapshot;

/// Where macOS and Linux both have the command.
const PS: &str = "/bin/ps";
/// The flags for each process's state, its memory in KiB and its time, without headings.
const COLUMNS: [&str; 6] = ["-o", "state=", "-o", "rss=", "-o", "time="];
/// The seconds in a minute, and the minutes in an hour.
const SIXTY: f64 = 60.0;

/// Looks at the processes that `pid` leads. To macOS `-g` means a group, and to Linux a session.
pub(super) fn snapshot(pid: u32) -> Snapshot {
    let mut ps = Command::new(PS);
    ps.args(COLUMNS).args(["-g", &pid.to_string()]).env_clear().stdin(Stdio::null());
    let listing = ps.output().map(|output| output.stdout).unwrap_or_default();
    parse(&String::from_utf8_lossy(&listing))
}

/// Adds up the lines of a listing.
fn parse(listing: &str) -> Snapshot {
    let mut snapshot = Snapshot::default();
    for line in listing.lines() {
        let [state, kib, time] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        let parts = time.split(':').map(|part| part.parse().unwrap_or(0.0));
        let seconds = parts.fold(0.0, |sum, part: f64| sum * SIXTY + part);
        snapshot.is_busy |= state.starts_with(['R', 'D', 'U']);
        snapshot.resident += kib.parse::<u64>().unwrap_or(0) << 10;
        snapshot.computed += Duration::try_from_secs_f64(seconds).unwrap_or_default();
        snapshot.tasks += 1;
    }
    snapshot
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_listings_of_macos_and_linux_are_added_up() {
        let facts =
            |it: Snapshot| (it.is_busy, it.resident >> 10, it.computed.as_millis(), it.tasks);
        assert_eq!(
            facts(parse("Ss+   1200   0:00.25\nR+  524288   1:02.50\n")),
            (true, 525_488, 62_750, 2)
        );
        assert_eq!(facts(parse("S   900 00:01:03\n")), (false, 900, 63_000, 1));
    }
}
