//! The `robots` line program among pipes, links, devices and limits.

#![cfg(target_os = "linux")]

use std::fs;

use crate::common::{Run, run, shell};

/// How many bytes the boards of [`after`] take: more than a pipe or a buffer holds.
const BOARDS_LEN: usize = 50 * (100 * 101 + 2);

/// Runs `script`, in which `"$0"` is the program, beside an input file `in` that names `output`.
/// Gives also what the file `out`, which read `earlier`, then holds. No temporary file may be left.
fn after(output: &str, script: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), format!("100 100 10 1 10 50 1 {output}")).unwrap();
    fs::write(folder.path().join("out"), "earlier").unwrap();
    let ran = run(shell("robots", script).current_dir(&folder));
    for entry in fs::read_dir(&folder).unwrap() {
        assert!(!entry.unwrap().file_name().to_string_lossy().ends_with(".tmp"), "{script}");
    }
    (ran, fs::read_to_string(folder.path().join("out")).unwrap())
}

#[test]
fn the_file_is_completed_when_standard_output_is_closed_early() {
    for script in [r#""$0" in | head -c 1"#, r#"(sleep 0.1; echo in) | "$0" | true"#] {
        let (ran, out) = after("out", script);
        assert_eq!((ran.status, ran.stderr.as_str(), out.len()), (Some(0), "", BOARDS_LEN));
    }
}

#[test]
fn another_failure_of_standard_output_is_reported_after_the_file_is_complete() {
    for script in [r#""$0" in > /dev/full"#, r#"echo in | "$0" > /dev/full"#] {
        let (ran, out) = after("out", script);
        let message = "ERROR: Standard output could not be written: No space left on device\n";
        assert_eq!((ran.status, ran.stderr.as_str(), out.len()), (Some(1), message, BOARDS_LEN));
    }
}

#[test]
fn a_write_that_fails_halfway_leaves_the_earlier_results() {
    let (ran, out) = after("out", r#"ulimit -f 200; "$0" in > /dev/null"#);
    let message = "ERROR: Output file \"out\" could not be written: File too large\n";
    assert_eq!((ran.status, ran.stderr.as_str(), out.as_str()), (Some(1), message, "earlier"));
}

#[test]
fn a_signal_leaves_the_earlier_results() {
    // Nothing reads the pipe past its first byte, so the program is held halfway.
    let script = r#"mkfifo pipe; "$0" in > pipe & exec 3< pipe; head -c 1 <&3; kill $!; wait $!"#;
    let (ran, out) = after("out", script);
    assert_eq!((ran.status, out.as_str()), (Some(128 + 15), "earlier"));
}

#[test]
fn a_link_or_a_named_pipe_as_the_output_is_written_through() {
    for script in [
        r#"ln -s out via; "$0" in && test -L via"#,
        r#"mkfifo via; cat via > out & "$0" in && wait && test -p via"#,
    ] {
        let (ran, out) = after("via", script);
        assert_eq!((ran.status, out.len()), (Some(0), BOARDS_LEN), "{script}");
        assert_eq!(ran.stdout, out);
    }
}

#[test]
fn standard_output_as_the_output_file_does_not_overwrite_the_screens_boards() {
    let (ran, out) = after("/dev/stdout", r#""$0" in > out"#);
    assert_eq!((ran.status, out.len()), (Some(0), 2 * BOARDS_LEN));
}

#[test]
fn a_link_to_the_input_file_is_refused() {
    let (ran, _) = after("via", r#"ln -s in via; "$0" in; cat in"#);
    assert!(ran.stderr.ends_with("it is the input file\n"), "{ran:?}");
    assert_eq!(ran.stdout, "100 100 10 1 10 50 1 via");
}

#[test]
fn the_input_file_may_be_a_pipe() {
    let (ran, out) = after("out", r#""$0" <(cat in)"#);
    assert_eq!((ran.status, out.len()), (Some(0), BOARDS_LEN));
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    let (ran, _) = after("out", r#"ulimit -v 60000; "$0" /dev/zero"#);
    assert_eq!(ran.stderr, "ERROR: Input file not opened correctly.\n");
    let script = r#"(head -c 100M /dev/zero; printf '\nin\n') | (ulimit -v 60000; "$0")"#;
    let (ran, out) = after("out", script);
    assert_eq!(ran.stderr, "ERROR: Input file not opened correctly.\n");
    assert_eq!((ran.status, out.len()), (Some(0), BOARDS_LEN));
}
