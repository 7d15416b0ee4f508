//! Signals that come while a file is being written.

use std::fs;

use crate::common::{run, shell};

/// Starts endless work on a file under `env` with `settings`, sends it `signals` once the temporary
/// file is there, and gives the name of the one that ended it. No file may be left.
fn ended_by(settings: &str, signals: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"ulimit -c 0
        env --default-signal {settings} "$0" robots render --rule RL --turn 1e18 --output ant.png &
        until compgen -G '.parlour-*.tmp' > /dev/null; do sleep 0.01; done
        for signal in {signals}; do kill -s $signal $!; sleep 0.05; done
        wait $!; kill -l $?"#
    );
    let ran = run(shell("parlour", &script).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{signals}");
    ran.stdout.trim().to_owned()
}

#[test]
fn no_signal_that_can_be_caught_leaves_a_temporary_file() {
    for signal in ["HUP", "INT", "QUIT", "TERM", "ALRM", "USR1", "USR2", "VTALRM", "XCPU"] {
        assert_eq!(ended_by("", signal), signal);
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    assert_eq!(ended_by("--ignore-signal=HUP,INT,QUIT,TERM", "HUP INT QUIT TERM USR1"), "USR1");
}
