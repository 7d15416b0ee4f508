//! What a marking folder holds, by name, and the name that each student's files get.

use crate::check::digest::digest;
pub(super) use crate::check::handin::MARKING_STATE as STATE;

/// The spreadsheet of marks.
pub(super) const MARKS: &str = "marks.csv";
/// The marker's own spreadsheet.
pub(super) const MANUAL: &str = "manual.csv";
/// The filled export.
pub(super) const GRADEBOOK: &str = "gradebook.csv";
/// The class's page.
pub(super) const PAGE: &str = "index.html";
/// The folder of reports.
pub(super) const FEEDBACK: &str = "feedback";
/// The folder of the students' source files.
pub(super) const SOURCES: &str = "sources";

/// The most characters of an id that go into a file's name.
const MAX_STEM: usize = 48;
/// How many digits of a digest tell two names apart.
const SUFFIX: usize = 8;

/// The name of the files of the student `id`. It is that id, if no file system takes that for another
/// name. Otherwise it is made plain, and part of its digest keeps it apart.
pub(super) fn stem(id: &str) -> String {
    let is_plain =
        |(place, it): (usize, char)| it.is_alphanumeric() || place > 0 && "-_.@+ ".contains(it);
    let plain =
        id.chars().enumerate().take(MAX_STEM).map(|it| if is_plain(it) { it.1 } else { '_' });
    let plain: String = plain.collect();
    if plain == id && !id.is_empty() && !id.ends_with(['.', ' ']) {
        plain
    } else {
        distinct(&plain, id)
    }
}

/// The name `plain`, with part of the digest of `id` after it.
pub(super) fn distinct(plain: &str, id: &str) -> String {
    format!("{plain}-{}", &digest(id.as_bytes())[..SUFFIX])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_stays_a_plain_name_of_its_own() {
        assert_eq!([stem("4101"), stem("s.one@x")], ["4101", "s.one@x"]);
        let stems = ["../a", ".._a", "-rf", "", "a\n", &"é".repeat(300)].map(stem);
        for (place, name) in stems.iter().enumerate() {
            assert!(
                !name.contains(['/', '\n']) && !name.starts_with('.') && name.len() < 200,
                "{name}"
            );
            assert!(!stems[..place].contains(name), "{name}");
        }
    }
}
