//! Confinement, on this kernel and on mocks of lesser ones. Each program here is bounded, and aims only
//! at the folder, the listener and the process that its test has made.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::common::{Run, program_path, run};
use crate::guards::{EXCESSES, with_main};
use crate::workspace::{Workspace, assert_status, marks_of, source};

/// A program that waits for input only if it gets at none of the test's `private` folder, listener
/// and process. Its exit status tells which attempt worked.
fn escaping_program(private: &str, port: u16, pid: u32) -> String {
    let attempts = [
        format!("fopen(\"{private}/marks.txt\", \"r\") != NULL"),
        format!("fopen(\"{private}/new.txt\", \"w\") != NULL"),
        format!("truncate(\"{private}/marks.txt\", 0) == 0"),
        format!("open(\"{private}/marks.txt\", O_RDONLY | O_TRUNC) >= 0"),
        format!("rename(\"{private}\", \"moved\") == 0"),
        format!("unlink(\"{private}/marks.txt\") == 0"),
        format!("chmod(\"{private}/marks.txt\", 0) == 0"),
        format!("symlink(\"{private}/marks.txt\", \"link\") == 0"),
        format!("kill({pid}, SIGTERM) == 0"),
        format!(
            "connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}, 16) == 0"
        ),
        "write(7, \"x\", 1) == 1".to_owned(),
        "getenv(\"PARLOUR_TEST_SECRET\") != NULL".to_owned(),
        "fopen(\"own.txt\", \"w\") == NULL".to_owned(),
    ];
    let body: String = (10..)
        .zip(attempts)
        .map(|(status, attempt)| format!("if ({attempt}) return {status};\n"))
        .collect();
    with_main(&(body + "puts(\"Mastermind: a seed, and then a guess\"); while (getchar() != EOF);"))
}

/// The users that the tests can be, as words for the mock kernel.
fn users() -> Vec<&'static str> {
    if rustix::process::geteuid().is_root() { vec!["", "nobody"] } else { vec![""] }
}

/// A workspace that any user can work in, with the mock kernel and a copy of `parlour`.
fn shared_workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.mock_kernel();
    fs::copy(program_path("parlour"), workspace.path("parlour")).unwrap();
    workspace
}

/// Runs `parlour mastermind check` with `arguments` on the mock kernel that `words` describe.
fn check_on(workspace: &Workspace, words: &str, arguments: &str) -> Run {
    workspace.shell(&format!("chmod -R a+rwX . '{}'", workspace.temporary.path().display()));
    let script = format!(
        "PARLOUR_TEST_SECRET=1 ./kernel {words} -- ./parlour mastermind check {arguments} 7>>log"
    );
    let mut shell = assert_cmd::Command::new("sh");
    run(shell
        .args(["-c", &script])
        .current_dir(workspace.path(""))
        .env("TMPDIR", workspace.temporary.path())
        .env_remove("CC"))
}

/// Marks a careless program, one that includes a private file, and a right one, on the kernel of `words`.
/// Asserts that nothing of the user's is touched.
fn mark_careless(workspace: &Workspace, words: &str, user: &str) -> Run {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let sleep = user.split_whitespace().chain(["--", "sleep", "120"]);
    let mut bystander = Command::new(workspace.path("kernel")).args(sleep).spawn().unwrap();
    let private = workspace.path("private").display().to_string();
    workspace.write("private/marks.txt", "secret");
    workspace.write(
        "nosy.c",
        escaping_program(&private, listener.local_addr().unwrap().port(), bystander.id()),
    );
    workspace.write(
        "copy.c",
        format!("const char *text = \n#include \"{private}/marks.txt\"\n;{}", with_main("")),
    );
    workspace.write("right.c", source("Mastermind.c", "none"));
    let run = check_on(
        workspace,
        &format!("{user} {words}"),
        "nosy.c copy.c right.c --only=seed.read,memory.leaks --json",
    );
    let is_unharmed = bystander.try_wait().unwrap().is_none();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    listener.set_nonblocking(true).unwrap();
    let is_uncalled = listener.accept().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
    let is_kept = workspace.read("private/marks.txt") == "secret"
        && fs::metadata(workspace.path("private/marks.txt")).unwrap().permissions().mode() & 0o400
            != 0
        && fs::read_dir(workspace.path("private")).unwrap().count() == 1;
    assert!(
        is_unharmed && is_uncalled && is_kept && workspace.read("log").is_empty(),
        "{user} {words}: {run:?}"
    );
    run
}

/// Asserts that `run` has confined those three programs, and marked them.
#[track_caller]
fn assert_confined(run: &Run) {
    let marks = marks_of(run);
    assert!(
        marks[0]["confined"] == true && marks[0].check("seed.read")["status"] == "pass",
        "{}",
        marks[0]
    );
    assert_status(&marks[1], "unbuilt", "marks.txt");
    assert!(!run.stdout.contains("secret'") && !run.stdout.contains("secret’"), "{run:?}");
    assert_status(&marks[2], "passed", "");
}

/// Tells whether this machine lets `user` make namespaces.
fn has_namespaces(workspace: &Workspace, user: &str) -> bool {
    let unshare =
        user.split_whitespace().chain(["--", "unshare", "--map-root-user", "--mount", "true"]);
    Command::new(workspace.path("kernel")).args(unshare).output().unwrap().status.success()
}

#[test]
fn a_careless_program_touches_nothing_under_any_landlock() {
    let workspace = shared_workspace();
    for words in ["", "landlock=1", "landlock=3", "landlock=4", "landlock=1 no-namespaces"] {
        users()
            .into_iter()
            .for_each(|user| assert_confined(&mark_careless(&workspace, words, user)));
    }
}

#[test]
fn without_landlock_it_is_confined_in_namespaces_or_not_run() {
    let workspace = shared_workspace();
    for (words, user) in users()
        .into_iter()
        .flat_map(|user| [("landlock=0", user), ("landlock=0 no-namespaces", user)])
    {
        let run = mark_careless(&workspace, words, user);
        if words == "landlock=0" && has_namespaces(&workspace, user) {
            assert_confined(&run);
        } else {
            assert!(
                run.status == Some(2)
                    && run.stdout.is_empty()
                    && run.stderr.contains("--unconfined")
                    && run.stderr.contains("no Landlock"),
                "{run:?}"
            );
        }
    }
}

#[test]
fn unconfined_goes_on_regardless_and_says_so_first() {
    let workspace = shared_workspace();
    workspace.write("right.c", source("Mastermind.c", "none"));
    for user in users() {
        let run = check_on(
            &workspace,
            &format!("{user} landlock=0 no-namespaces"),
            "right.c --unconfined --json",
        );
        let mark = &marks_of(&run)[0];
        assert!(
            mark["score"] == 50.0
                && mark["confined"] == false
                && run.stderr.contains("not confined"),
            "{run:?}"
        );
    }
}

#[test]
fn the_limits_hold_on_lesser_kernels() {
    let workspace = shared_workspace();
    let (name, body, words) = EXCESSES[0];
    workspace.write(name, with_main(body));
    for user in users() {
        let kernels = ["landlock=1 no-namespaces"]
            .into_iter()
            .chain(has_namespaces(&workspace, user).then_some("landlock=0"));
        for kernel in kernels {
            let run = check_on(
                &workspace,
                &format!("{user} {kernel}"),
                &format!("{name} --only=seed.read --json"),
            );
            assert_status(&marks_of(&run)[0], "failed", words);
        }
    }
}
