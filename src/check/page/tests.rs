//! The page for classes of different sizes and with awkward names.

use super::*;
use crate::check::Points;

/// A student with `score` out of 10, who fails the second check unless it is full marks.
fn student(number: usize, score: Option<u64>) -> StudentSummary {
    let score = score.map(|it| Points::rounded(it as f64));
    let failed = if score == Some(Points(1000)) { vec![] } else { vec![1] };
    let status = if score.is_some() { "failed" } else { "manual" };
    StudentSummary {
        id: number.to_string(),
        name: format!("Student {number}"),
        score,
        status,
        needs_person: score.is_none().then(|| format!("Reason {number}")),
        report: format!("{number}.txt"),
        problems: vec![ProblemResult { score, status, failed, fingerprint: None }],
        ..StudentSummary::default()
    }
}

/// A class with one problem of two checks.
fn class(students: Vec<StudentSummary>) -> ClassSummary {
    let check = |id: &str| CheckSummary { id: id.into(), requirement: format!("Meets {id}.") };
    let max_score = Points(1000);
    let problem = ProblemSummary {
        name: "robots".into(),
        max_score,
        checks: vec![check("first"), check("second")],
    };
    ClassSummary { max_score, problems: vec![problem], students, ..ClassSummary::default() }
}

#[test]
fn the_figures_leave_out_those_without_a_score() {
    let scores = [Some(1), Some(2), Some(5), Some(10), None];
    let page = page(&class((1..).zip(scores).map(|(at, score)| student(at, score)).collect()));
    let figures = [
        ("Marked", "5"),
        ("Median", "3.5"),
        ("Mean", "4.5"),
        ("Full marks", "1"),
        ("Need a person", "1"),
    ];
    for (label, value) in figures {
        assert!(page.contains(&format!("<dt>{label}</dt><dd>{value}</dd>")), "{label}");
    }
    assert!(page.contains("9 to 10: 1 student."));
    assert!(
        page.contains("Meets second.") && page.contains(">80%<") && !page.contains("Meets first.")
    );
}

#[test]
fn scores_that_await_manual_points_are_shown_as_provisional() {
    let waiting = StudentSummary { score_so_far: Some(Points(400)), ..student(1, None) };
    let page = page(&class(vec![waiting, student(2, Some(6))]));
    assert!(page.contains("<dt>Median so far</dt><dd>5</dd>") && page.contains(">4 so far<"));
    assert!(page.contains("still to be added to 1 score."));
}

#[test]
fn an_empty_class_that_stopped_says_so() {
    let page = page(&ClassSummary { unmarked: 3, ..class(Vec::new()) });
    assert!(page.contains("3 students aren't marked yet") && !page.contains("<section"));
}

#[test]
fn those_who_only_await_points_are_one_folded_group() {
    let page = page(&class((0..500).map(|at| student(at, None)).collect()));
    assert_eq!(page.matches("class=\"group\"").count(), 1);
    assert!(page.contains("<summary>Show 500 students</summary>") && !page.contains("<svg"));
}

#[test]
fn only_a_shared_fingerprint_makes_a_group() {
    let with = |prints: [Option<&str>; 4]| {
        let mut class = class((0..4).map(|at| student(at, Some(5))).collect());
        for (student, print) in class.students.iter_mut().zip(prints) {
            student.problems[0].fingerprint = print.map(str::to_owned);
        }
        page(&class).matches("class=\"group\"").count()
    };
    assert_eq!(with([Some("a"), Some("b"), None, None]), 0);
    assert_eq!(with([Some("a"), Some("b"), Some("a"), None]), 1);
}

#[test]
fn a_users_text_stays_text() {
    let hostile = format!("<script>\u{202e}\"{}", "w".repeat(500));
    let one = StudentSummary {
        name: hostile.clone(),
        report: "a b#?/é\".txt".into(),
        ..student(1, Some(5))
    };
    let page = page(&ClassSummary {
        title: hostile.clone(),
        only_in_gradebook: vec![hostile],
        ..class(vec![one])
    });
    assert!(!page.contains("<script") && !page.contains('\u{202e}'));
    assert!(page.contains("href=\"feedback/a%20b%23%3F%2F%C3%A9%22.txt\""));
    assert!(page.contains("w…</bdi></a>"));
}
