//! Telling a whole class's download, by the names that course systems give, from one student's work.

use std::collections::BTreeSet;

use super::tree::Tree;
use super::unreadable::Unreadable;

/// The fewest digits in an id or a year.
const ID_DIGITS: usize = 3;
/// What to do about several students in one submission.
pub(super) const ONE_BY_ONE: &str = "Unpack it, and give each student's work as a path of its own.";

/// Refuses a submission whose files are named for several students.
pub(super) fn refuse_several(tree: &Tree) -> Result<(), Unreadable> {
    let names = tree.files.iter().flat_map(|file| file.iter());
    let students: BTreeSet<String> =
        names.filter_map(|name| student_in(&name.to_string_lossy())).collect();
    match students.len() {
        0 | 1 => Ok(()),
        count => {
            Err(Unreadable::Because(format!("It holds the work of {count} students. {ONE_BY_ONE}")))
        }
    }
}

/// The part of a file's or a folder's `name` that stands for a student, if a course system made it.
fn student_in(name: &str) -> Option<String> {
    let is_id =
        |word: &str| word.len() >= ID_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    let moodle = name.split_once("_assignsubmission_").map(|(student, _)| student);
    let attempt =
        name.split_once("_attempt_").filter(|(_, date)| date.split('-').next().is_some_and(is_id));
    let blackboard = attempt.map(|(student, _)| student);
    let words: Vec<&str> =
        name.split('_').filter(|word| !word.eq_ignore_ascii_case("late")).collect();
    let canvas = match words[..] {
        [_, student, file, _, ..] if is_id(student) && is_id(file) => Some(student),
        _ => None,
    };
    let ids = name.split_once(" - ").and_then(|(ids, _)| ids.split_once('-'));
    let brightspace =
        ids.filter(|(student, folder)| is_id(student) && is_id(folder)).map(|(student, _)| student);
    moodle.or(blackboard).or(canvas).or(brightspace).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_names_are_known_and_a_students_own_are_not() {
        for (name, student) in [
            ("S One_4101_assignsubmission_file_", Some("S One_4101")),
            ("A1_s4101_attempt_2026-09-30-23-59-01_Mastermind.c", Some("A1_s4101")),
            ("ones_LATE_4101_77001_Mastermind-1.c", Some("4101")),
            ("4101-9900 - S One - Sep 30, 2026 1159 PM", Some("4101")),
            ("mastermind_attempt_2.c", None),
            ("cmpt_125_a1_final.c", None),
        ] {
            assert_eq!(student_in(name).as_deref(), student, "{name}");
        }
    }
}
