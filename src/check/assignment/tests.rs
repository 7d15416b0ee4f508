//! Tests of reading assignment files.

use super::*;

/// Reads `text` as `a.toml`.
fn parsed(text: &str) -> Result<Assignment, String> {
    Assignment::parse(text, Path::new("a.toml")).map_err(|error| error.to_string())
}

/// All that decides the marks of `assignment`.
fn substance(assignment: &Assignment) -> String {
    let problems = assignment.rubrics.iter().map(|Rubric { problem, scheme, .. }| {
        format!("{:?}", (&problem.name, &problem.wanted, problem.standard, &problem.rules, scheme))
    });
    let Assignment { title, seed, late_penalty, timeout, .. } = assignment;
    format!("{:?}", (title, seed, late_penalty, timeout, Vec::from_iter(problems)))
}

#[test]
fn the_template_is_the_built_in_assignment() {
    let text = template(&GAMES.map(|game| game.brief.name.to_owned())).unwrap();
    assert_eq!(
        substance(&parsed(&text).unwrap()),
        substance(&Assignment::built_in(&GAMES).unwrap())
    );
    let other = parsed(&template(&["other".to_owned()]).unwrap()).unwrap();
    assert!(other.ids().any(|id| id == "test.small"));
}

#[test]
fn a_file_as_an_editor_saves_it_reads_the_same() {
    let text =
        "title = 'A'\n[[problem]]\nname = 'a'\n[[problem.test]]\nexpected = '''\n1\n2\n'''\n";
    let clean = substance(&parsed(text).unwrap());
    for saved in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}")] {
        assert_eq!(substance(&parsed(&saved).unwrap()), clean, "{saved:?}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let (game, other) =
        ("[[problem]]\ngame = 'robots'\n", "[[problem]]\nname = 'a'\n[[problem.test]]\n");
    for (start, rest, message) in [
        ("", "", "1:1: an assignment needs"),
        ("titel = 'A'\n", game, "1:1: unknown field `titel`"),
        ("late_penalty = 110\n", game, "1:16: give a percentage from 0 to 100"),
        ("title = “A”\n", game, "Write plain quotes"),
        (game, "points = 'ten'", "3:10: invalid type: string \"ten\", expected a number"),
        ("[problem]\n", "game = 'robots'", "written as [[name]]"),
        (game, "points = -1", "3:10: give a number from 0"),
        (game, "points = 0", "3:10: a problem needs more than 0"),
        (game, "skip = ['move', 'mvoe']", "3:17: \"mvoe\" is neither a check nor a group"),
        (game, "weights = { score = 3 }", "3:13: \"score\" isn't a group"),
        (game, "weights = { move = 70, file = 40 }", "3:13: the weights add up to 110%"),
        (game, "size = '6x6'", "3:8: robots has no `size`"),
        (game, "reference = 'none.c'", "3:13: the reference none.c can't be read"),
        (game, "name = 'Score'", "3:8: \"Score\" is a column"),
        (game, "manual = { '=a' = 1 }", "3:12: \"=a\" can't be a name"),
        (game, "standard = 'c99'", "3:12: the standard is"),
        (game, "[[problem.test]]", "3:1: a problem with a `game` has checks of its own"),
        (game, game, "3:1: two problems are called \"robots\""),
        ("[[problem]]\n", "game = 'chess'", "2:8: \"chess\" isn't a game"),
        ("[[problem]]\n", "name = 'a'", "1:1: a problem without a `game` needs"),
        (other, "input = '1'", "3:1: this test can't compare anything"),
        (other, "outputs = ['b.txt']", "3:1: this test can't compare b.txt"),
        (other, "expected = '{m}'\nnumbers = { n = [1, 2] }", "4:12: {m} is no placeholder"),
        (other, "expected = ''\nnumbers = { n = [2, 1] }", "5:17: give a range"),
        (other, "expected = ''\nfiles = { '../a' = '' }", "5:9: \"../a\" isn't a file in"),
        (
            other,
            "expected = ''\npoints = 11\n[[problem.test]]\nexpected = ''",
            "the tests have 11 points",
        ),
    ] {
        let error = parsed(&format!("{start}{rest}")).unwrap_err();
        assert!(error.starts_with("a.toml:") && error.contains(message), "{error}");
    }
}

#[test]
fn only_names_problems_groups_and_checks() {
    let selected = |games: &[Game], word: &str| {
        let assignment =
            Assignment::built_in(games).unwrap().select(&[word.to_owned()], None, false);
        let rubrics = assignment.unwrap().rubrics;
        Vec::from_iter(
            rubrics.iter().map(|it| (it.game.brief.name, it.scheme.points().to_string())),
        )
    };
    let is = |name, points: &str| (name, points.to_owned());
    assert_eq!(selected(&GAMES[..2], "robots"), [is("robots", "50")]);
    assert_eq!(selected(&GAMES[1..2], "robots"), [is("robots", "3")]);
    assert_eq!(selected(&GAMES[..2], "robots:robots"), [is("robots", "3")]);
    assert_eq!(selected(&GAMES[..2], "memory"), [is("mastermind", "10"), is("robots", "8")]);
}
