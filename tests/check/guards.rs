//! The limits on a run. Each program here is bounded, and touches only what its test made.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::program_path;
use crate::workspace::{Workspace, assert_status, source, with_status};

/// The headers that the programs here need.
const HEADERS: [&str; 9] = [
    "stdio.h",
    "stdlib.h",
    "string.h",
    "unistd.h",
    "signal.h",
    "fcntl.h",
    "sys/stat.h",
    "sys/socket.h",
    "netinet/in.h",
];

/// A program whose `main` is `body`.
pub fn with_main(body: &str) -> String {
    HEADERS.map(|name| format!("#include <{name}>\n")).concat()
        + &format!("int main(void) {{\n{body}\n}}\n")
}

/// How many processes run an executable from the workspace's temporary folder.
fn survivors(workspace: &Workspace) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    processes
        .filter(|process| {
            fs::read_link(process.path().join("exe"))
                .is_ok_and(|exe| exe.starts_with(workspace.temporary.path()))
        })
        .count()
}

/// Parlour, set to heed the signals that a background job or `nohup` has the tests themselves ignore.
pub fn interruptible_parlour() -> Command {
    let mut parlour = Command::new("env");
    parlour.arg("--default-signal=HUP,INT").arg(program_path("parlour"));
    parlour
}

/// Waits for something that is bound to happen soon.
pub fn eventually(has_happened: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        has_happened()
    })
}

#[test]
fn a_crash_a_hang_and_each_kind_of_flood_are_named() {
    let programs = [
        ("crash.c", "volatile int *nowhere = 0; return *nowhere;", "segmentation fault"),
        ("spin.c", "for (;;);", "loops without end"),
        ("hang.c", "sleep(60);", "hangs"),
        ("flood.c", "for (;;) puts(\"\\033[2Jagain\");", "floods its output"),
        ("shout.c", "for (;;) fputs(\"again and again\\n\", stderr);", "floods its output"),
        (
            "disk.c",
            "FILE *f = fopen(\"f\", \"w\"); fseek(f, 1L << 30, SEEK_SET); fputc(1, f); fclose(f);",
            "floods a file",
        ),
    ];
    let workspace = Workspace::new();
    programs.iter().for_each(|(name, body, _)| workspace.write(name, with_main(body)));
    let flags = ["--timeout=0.5", "--reports=reports", "--only=seed,guess,text"];
    let marks =
        workspace.marks("mastermind", &[&programs.map(|(name, ..)| name)[..], &flags].concat());
    for ((_, _, words), mark) in programs.iter().zip(&marks) {
        assert_status(mark, "failed", words);
        assert!(with_status(mark, "fail") == ["seed.read"] && mark["score"] == 0.0, "{mark}");
    }
    assert!(workspace.read("reports/crash.c.txt").contains("crash.c:11"));
    assert!(
        workspace.read("reports/flood.c.txt").len() < 5000
            && !workspace.read("reports/flood.c.txt").contains('\x1b')
    );
}

#[test]
fn a_program_that_hoards_memory_is_stopped() {
    let workspace = Workspace::new();
    workspace.write(
        "hoard.c",
        with_main("for (int n = 0; n < 700; n++) memset(malloc(1 << 20), 1, 1 << 20);\nsleep(60);"),
    );
    assert_status(
        &workspace.marks("mastermind", &["hoard.c", "--only=seed.read", "--timeout=60"])[0],
        "failed",
        "takes memory",
    );
}

/// Programs that go past a limit only with their children or with many files, and the words for that.
pub const EXCESSES: [(&str, &str, &str); 4] = [
    (
        "children.c",
        "for (int n = 0; n < 100 && fork() != 0; n++);\nsleep(60);",
        "too many processes",
    ),
    (
        "family.c",
        "for (int n = 0; n < 3; n++) if (fork() == 0) { memset(malloc(200 << 20), 1, 200 << 20); sleep(60); }\nfor (volatile long n = 0; n < 1L << 36; n++);",
        "takes memory",
    ),
    (
        "files.c",
        "static char name[9], block[8 << 20]; memset(block, 1, sizeof block);\nfor (int n = 0; n < 40; n++) { sprintf(name, \"%d\", n); write(creat(name, 0600), block, sizeof block); }\nsleep(60);",
        "fills its folder",
    ),
    (
        "empty.c",
        "char name[9]; for (int n = 0; n < 20000; n++) { sprintf(name, \"%d\", n); close(creat(name, 0600)); }\nsleep(60);",
        "fills its folder",
    ),
];

#[test]
fn processes_memory_and_files_are_limited_over_a_whole_run() {
    let workspace = Workspace::new();
    EXCESSES.iter().for_each(|(name, body, _)| workspace.write(name, with_main(body)));
    let marks = workspace.marks(
        "mastermind",
        &[&EXCESSES.map(|(name, ..)| name)[..], &["--only=seed.read", "--timeout=30"]].concat(),
    );
    EXCESSES
        .iter()
        .zip(&marks)
        .for_each(|((.., words), mark)| assert_status(mark, "failed", words));
    assert!(eventually(|| survivors(&workspace) == 0));
}

#[test]
fn pauses_that_add_up_past_the_time_limit_are_no_hang() {
    let workspace = Workspace::new();
    let source = source("Mastermind.c", "none")
        .replace("struct Row *grown;", "struct Row *grown; usleep(200000);");
    workspace.write("slow.c", format!("#include <unistd.h>\n{source}"));
    assert_status(
        &workspace.marks("mastermind", &["slow.c", "--only=history.shown", "--timeout=0.7"])[0],
        "passed",
        "",
    );
}

#[test]
fn whatever_a_program_starts_or_makes_goes_with_it() {
    let workspace = Workspace::new();
    let children = "if (fork() == 0) { setsid(); setpgid(0, 0); signal(SIGHUP, SIG_IGN); sleep(100); return 0; }";
    workspace.write(
        "parent.c",
        with_main(&format!("{children}\nmkdir(\"shut\", 0300); creat(\"shut/file\", 0);")),
    );
    assert_status(
        &workspace.marks("mastermind", &["parent.c", "--only=seed.read"])[0],
        "failed",
        "exits with status 0",
    );
    assert!(eventually(|| survivors(&workspace) == 0));
}

#[test]
fn a_signal_ends_every_program_and_leaves_nothing() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let workspace = Workspace::new();
        workspace.write("hang.c", with_main("fork(); sleep(100);"));
        workspace.write("marks.csv", "earlier");
        let mut parlour = interruptible_parlour();
        parlour
            .args(["robots", "check", "hang.c", "--timeout=100", "--csv=marks.csv"])
            .current_dir(workspace.path(""));
        let mut parlour = parlour
            .env("TMPDIR", workspace.temporary.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let has_started = eventually(|| survivors(&workspace) >= 2);
        kill_process(Pid::from_child(&parlour), signal).unwrap();
        assert!(parlour.wait().unwrap().signal() == Some(signal.as_raw()) && has_started);
        assert!(eventually(|| survivors(&workspace) == 0));
        assert_eq!(fs::read_dir(workspace.temporary.path()).unwrap().count(), 0);
        assert_eq!(
            (
                workspace.read("marks.csv").as_str(),
                fs::read_dir(workspace.path("")).unwrap().count()
            ),
            ("earlier", 2)
        );
    }
}

#[test]
fn a_script_is_an_executable_too() {
    let workspace = Workspace::new();
    workspace.write("game", "#!/bin/sh\nprintf 'Enter the integer value of the seed for the game: '\ncat | while read -r line; do echo \"$line\"; done\n");
    assert_status(&workspace.marks("mastermind", &["game"])[0], "unreadable", "chmod +x");
    workspace.shell("chmod +x game");
    let mark = &workspace
        .marks("mastermind", &["game", "--only=seed.read,text.seed", "--cc=no-such-compiler"])[0];
    assert_eq!(with_status(mark, "pass").len(), 2, "{mark}");
}
