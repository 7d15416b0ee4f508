//! Reading the names that course systems give to the files and folders of a class's download.

use std::ops::RangeInclusive;

use chrono::NaiveDateTime;

use crate::support::text::is_digits;

/// The fewest digits in an id that is unlikely to be a number in a student's own file name.
const ID_DIGITS: usize = 3;
/// The numbers that are more likely a year than a file's id.
const YEARS: RangeInclusive<u64> = 1990..=2099;
/// What Canvas calls a typed answer and a link.
const CANVAS_PAGES: [&str; 2] = ["text.html", "link.html"];
/// How Blackboard and CourSys write the time of an attempt.
const TIMESTAMP: &str = "%Y-%m-%d-%H-%M-%S";
/// How Brightspace writes it in English, once the hour has two digits.
const BRIGHTSPACE_TIME: &str = "%b %d, %Y %I%M %p";
/// What comes before that time in Blackboard's names.
const ATTEMPT: &str = "_attempt_";

/// Whose way of naming it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) enum Naming {
    Canvas,
    Brightspace,
    Blackboard,
    Moodle,
}

/// What a course system's name for a file or a folder tells.
#[derive(Clone, Debug)]
pub(in crate::check) struct Label {
    pub(in crate::check) naming: Naming,
    /// The student's id. Blackboard's has the assignment's title before it.
    pub(in crate::check) student: String,
    /// The student's name, or nothing.
    pub(in crate::check) name: String,
    pub(in crate::check) is_late: bool,
    /// The file's id or the attempt's time, either of which is greater for a later upload, or else 0.
    pub(in crate::check) version: u64,
    /// The file's own name, which is empty for a folder of files. `None` if the student didn't upload it.
    pub(in crate::check) file: Option<String>,
    /// Whether a student is unlikely to name a file so.
    pub(in crate::check) is_distinctive: bool,
}

impl Label {
    /// Reads the `name` of a file or a folder, if a course system may have made it.
    pub(in crate::check) fn parse(name: &str) -> Option<Self> {
        [Self::moodle, Self::blackboard, Self::brightspace, Self::anonymous, Self::canvas]
            .into_iter()
            .find_map(|parse| parse(name))
    }

    /// A label that is distinctive, and tells nothing of time.
    fn new(naming: Naming, student: &str, name: &str, file: Option<&str>) -> Self {
        let (student, name, file) = (student.to_owned(), name.to_owned(), file.map(String::from));
        Self { naming, student, name, is_late: false, version: 0, file, is_distinctive: true }
    }

    /// Reads `Full name_ID_assignsubmission_PLUGIN[_file]`.
    fn moodle(text: &str) -> Option<Self> {
        let (student, rest) = text.split_once("_assignsubmission_")?;
        let (plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
        // The default team has no id.
        let (name, id) = student.rsplit_once('_').unwrap_or((student, student));
        Some(Self::new(Naming::Moodle, id, name, (plugin == "file").then_some(file)))
    }

    /// Reads `Title_USERNAME_attempt_TIME_file`, or `…_TIME.txt` for the attempt's receipt.
    fn blackboard(text: &str) -> Option<Self> {
        text.match_indices(ATTEMPT).find_map(|(start, _)| {
            let after = &text[start + ATTEMPT.len()..];
            let (time, rest) = after.split_at(after.find(['_', '.']).unwrap_or(after.len()));
            let file = rest.strip_prefix('_').or(rest.is_empty().then_some(""));
            let label = Self::new(Naming::Blackboard, &text[..start], "", file);
            let is_whole = label.student.contains('_') && (file.is_some() || rest == ".txt");
            is_whole.then_some(Self { version: timestamp(time)?, ..label })
        })
    }

    /// Reads `USERID-FOLDERID - Full name - TIME[ - file]`.
    fn brightspace(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, " - ");
        let (student, folder) = parts.next()?.split_once('-')?;
        let (name, time) = (parts.next()?, parts.next()?);
        let label = Self::new(Naming::Brightspace, student, name, parts.next().or(Some("")));
        let padded = |word: &str| {
            if is_digits(word) && word.len() == "959".len() {
                format!("0{word}")
            } else {
                word.into()
            }
        };
        let time = Vec::from_iter(time.split_whitespace().map(padded)).join(" ");
        let version = seconds(&time, BRIGHTSPACE_TIME).unwrap_or_default();
        (is_id(student) && is_id(folder)).then_some(Self { version, ..label })
    }

    /// Reads `[LATE_]anon_ID_FILEID_file`.
    fn anonymous(text: &str) -> Option<Self> {
        let on_time = text.strip_prefix("LATE_").unwrap_or(text);
        let rest = on_time.strip_prefix("anon_").filter(|rest| !rest.starts_with("LATE_"))?;
        let (student, rest) = rest.split_once('_')?;
        let label = Self::canvas_upload(student, "", rest)?;
        Some(Self { is_late: on_time != text, is_distinctive: true, ..label })
    }

    /// Reads `name_[LATE_]USERID_FILEID_file`. The name and the file may have numbers of their own.
    fn canvas(text: &str) -> Option<Self> {
        let readings = text.match_indices('_').filter_map(|(end, _)| {
            let (student, rest) = text[end + 1..].split_once('_').filter(|it| is_digits(it.0))?;
            let name = &text[..end];
            let on_time = name.strip_suffix("_LATE").or(name.strip_suffix("_late"));
            let label = Self::canvas_upload(student, on_time.unwrap_or(name), rest)?;
            let is_late = on_time.is_some();
            let has_ids = is_id(student)
                && (label.file.is_none() || rest.split('_').next().is_some_and(is_id));
            let is_distinctive = is_late || has_ids && !YEARS.contains(&label.version);
            Some((!is_late && !has_ids, Self { is_late, is_distinctive, ..label }))
        });
        readings.min_by_key(|(is_unlikely, _)| *is_unlikely).map(|(_, label)| label)
    }

    /// Reads the `rest` of a Canvas name after the student: `FILEID_file`, or a page.
    fn canvas_upload(student: &str, name: &str, rest: &str) -> Option<Self> {
        if CANVAS_PAGES.contains(&rest) {
            return Some(Self::new(Naming::Canvas, student, name, None));
        }
        let (id, file) =
            rest.split_once('_').filter(|(id, file)| is_digits(id) && !file.is_empty())?;
        Some(Self {
            version: id.parse().ok()?,
            ..Self::new(Naming::Canvas, student, name, Some(file))
        })
    }
}

/// Reads the time of an attempt, `YYYY-MM-DD-HH-MM-SS`, as seconds.
pub(in crate::check) fn timestamp(text: &str) -> Option<u64> {
    seconds(text, TIMESTAMP)
}

/// Reads a time in `format` as seconds since 1970.
fn seconds(text: &str, format: &str) -> Option<u64> {
    NaiveDateTime::parse_from_str(text, format).ok()?.and_utc().timestamp().try_into().ok()
}

/// Tells whether `word` is a number that is long enough to be taken for an id.
fn is_id(word: &str) -> bool {
    word.len() >= ID_DIGITS && is_digits(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_names_are_known_and_a_students_own_are_not() {
        for (name, student) in [
            ("S One_4101_assignsubmission_file_", Some("4101")),
            ("A1_s4101_attempt_2026-09-30-23-59-01_Mastermind.c", Some("A1_s4101")),
            ("ones_LATE_4101_77001_Mastermind-1.c", Some("4101")),
            ("team_1_4101_77001_a_125_300_b.c", Some("4101")),
            ("LATE_anon_Xy3aB_77001_a.c", Some("Xy3aB")),
            ("4101-9900 - S One - Sep 30, 2026 1159 PM", Some("4101")),
            ("mastermind_attempt_2.c", None),
            ("cmpt_125_a1_final.c", None),
            ("cmpt_125_2026_main.c", None),
        ] {
            let label = Label::parse(name).filter(|label| label.is_distinctive);
            assert_eq!(label.map(|label| label.student).as_deref(), student, "{name}");
        }
    }
}
