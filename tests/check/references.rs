//! Problems that are marked by an instructor's tests, against a reference solution.

use std::fs;

use crate::common::shipped;
use crate::workspace::{Mark, Workspace, printing, source, with_status};

/// A problem whose reference adds two numbers, with its tests.
const SUM: &str = "[[problem]]\nfile = 'sum.c'\nreference = 'solution.c'\n\
    [[problem.test]]\nname = 'drawn'\ninput = '{a} 1000'\nnumbers = { a = [1, 999] }\n\
    [[problem.test]]\nname = 'silent'\ninput = 'x'\n";

/// The first problem of each student in the JSON for `arguments`.
fn problems(workspace: &Workspace, arguments: &str) -> Vec<Mark> {
    let json = workspace.mark(&format!("{arguments} --json --seed 7")).json();
    json["students"].as_array().unwrap().iter().map(|it| Mark(it["problems"][0].clone())).collect()
}

#[test]
fn each_fault_costs_its_own_check() {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", SUM);
    workspace.write("solution.c", printing("a + b"));
    let leak = format!("#include <stdlib.h>\n{}", printing("(malloc(9) != NULL) * (a + b)"));
    let programs = [
        ("right", printing("b + a"), &[][..], &[][..]),
        ("spaced", printing("a + b").replace("%d\\n", "%d \\n"), &["output.layout"], &[]),
        ("leaky", leak, &["memory.leaks"], &[]),
        ("unset", printing("a + b + ((int[1]){0})[b / 1000] * 0"), &["memory.errors"], &[]),
        (
            "idle",
            "int main(void) { return 0; }".to_owned(),
            &["test.drawn"],
            &["test.silent", "output.layout", "memory.errors", "memory.leaks"],
        ),
    ];
    programs.iter().for_each(|(name, text, ..)| workspace.write(&format!("{name}/sum.c"), text));
    let marks = problems(&workspace, "right spaced leaky unset idle");
    for (mark, (_, _, failed, skipped)) in marks.iter().zip(programs) {
        assert!(
            with_status(mark, "fail") == failed && with_status(mark, "skip") == skipped,
            "{mark}"
        );
    }
    assert_eq!(marks[0]["score"], 10.0);
    let drawn = marks[4].check("test.drawn")["input"]["stdin"].as_str().unwrap();
    assert!((1..=999).contains(&drawn.strip_suffix(" 1000").unwrap().parse::<u32>().unwrap()));
}

#[test]
fn a_test_gives_arguments_and_files_and_compares_what_it_names() {
    let workspace = Workspace::new();
    workspace.write("course/data/in.txt", "7\n");
    workspace.write(
        "course/a.toml",
        "[[problem]]\nname = 'copy'\nskip = ['memory']\n\
         [[problem.test]]\nname = 'file'\nargs = ['in.txt']\nfiles = ['data/in.txt']\noutputs = { 'out.txt' = \"7\\n\" }\n\
         [[problem.test]]\nname = 'error'\nexpected_stderr = \"No file.\\n\"\n\
         [[problem.test]]\nname = 'status'\nexpected_status = 3\n",
    );
    let right = "#include <stdio.h>\nint main(int count, char **words) {\n\
        if (count < 2) { fprintf(stderr, \"No file.\\n\"); return 3; }\n\
        fprintf(fopen(\"out.txt\", \"w\"), \"%c\\n\", fgetc(fopen(words[1], \"r\")));\n}\n";
    workspace.write("right/copy.c", right);
    workspace.write(
        "wrong/copy.c",
        right
            .replace("stderr", "stdout")
            .replace("return 3", "return 1")
            .replace("out.txt", "o.txt"),
    );
    let marks = problems(&workspace, "right wrong --assignment course/a.toml");
    assert_eq!(marks[0]["status"], "passed", "{}", marks[0]);
    assert_eq!(marks[1].check("test.file")["cause"], "It writes o.txt instead.");
    assert_eq!(marks[1].check("test.error")["cause"], "That text goes to standard output instead.");
    assert_eq!(
        marks[1].check("test.status")["summary"],
        "It exits with status 1, and should with 3."
    );
}

#[test]
fn a_faulty_reference_is_named_with_its_line_before_any_marking() {
    let workspace = Workspace::new();
    workspace.write("a/sum.c", printing("a + b"));
    let disagreeing = format!("{SUM}expected = 'none'\n");
    for (assignment, reference, words) in [
        (
            SUM,
            "int main(void) { oops }".to_owned(),
            "doesn't build. It doesn't build the course's way: solution.c:1:",
        ),
        (SUM, printing("*(int *)0"), "fails its own assignment at test.drawn"),
        (&disagreeing, printing("a + b"), "fails its own assignment at test.silent"),
    ] {
        workspace.write("parlour.toml", assignment);
        workspace.write("solution.c", reference);
        let run = workspace.mark("a --json --only test");
        let is_named = run.stderr.contains("parlour.toml:3:13: the reference solution.c")
            && run.stderr.contains(words);
        assert!(run.status == Some(2) && run.stdout.is_empty() && is_named, "{run:?}");
    }
}

#[test]
fn a_hand_in_can_read_neither_the_reference_nor_the_assignment() {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", SUM);
    workspace.write("solution.c", printing("a + b"));
    let [solution, assignment] = ["solution.c", "parlour.toml"].map(|name| workspace.path(name));
    workspace.write("includes/sum.c", format!("#include {solution:?}\n"));
    workspace.write("reads/sum.c", printing(&format!("a + b + !!fopen({assignment:?}, \"r\")")));
    let marks = problems(&workspace, "includes reads --only test");
    assert_eq!([&marks[0]["status"], &marks[1]["status"]], ["unbuilt", "passed"]);
}

#[test]
fn robots_with_other_rules_is_a_reference_and_tests() {
    let workspace = Workspace::new();
    let file = shipped("samples/assignments/robots-2025.toml");
    workspace
        .write("right/robots.c", fs::read(file.with_file_name("solutions/robots-2025.c")).unwrap());
    workspace.write("ours/robots.c", source("robots.c", "none"));
    std::os::unix::fs::symlink(file.parent().unwrap(), workspace.path("samples")).unwrap();
    let marks = problems(&workspace, "right ours --assignment samples/robots-2025.toml");
    assert!(
        marks[0]["score"] == 50.0 && with_status(&marks[1], "fail").len() == 4,
        "{}{}",
        marks[0],
        marks[1]
    );
}

#[test]
fn the_reference_is_no_students_work_where_it_lies_beside_it() {
    let workspace = Workspace::new();
    workspace.write("parlour.toml", SUM.replace("solution.c", "model/sum.c"));
    workspace.write("model/sum.c", printing("a + b"));
    workspace.write("sum.c", printing("a - b"));
    let statuses = |path: &str| {
        let marks = problems(&workspace, &format!("{path} --only test.drawn"));
        Vec::from_iter(marks.iter().map(|mark| mark["status"].clone()))
    };
    assert_eq!([statuses(""), statuses("model")], [["failed"], ["passed"]]);
    workspace.shell("mkdir 4101 4102 && cp sum.c 4101 && mv sum.c 4102");
    assert_eq!(statuses(""), ["failed", "failed"]);
}

#[test]
fn a_hang_in_one_test_leaves_a_slow_one_its_time() {
    let workspace = Workspace::new();
    let test = |input: &str| format!("[[problem.test]]\ninput = '{input}'\nexpected = '0'\n");
    workspace.write(
        "parlour.toml",
        format!("timeout = 1.5\n[[problem]]\nfile = 'a.c'\n{}{}", test("9 0"), test("0 7")),
    );
    let pausing = printing("sleep(a) + usleep(b * 100000)");
    workspace.write("a.c", format!("#include <unistd.h>\n{pausing}"));
    let mark = &problems(&workspace, "--only test --threads 1")[0];
    assert!(
        with_status(mark, "fail") == ["test.1"] && with_status(mark, "pass") == ["test.2"],
        "{mark}"
    );
}
