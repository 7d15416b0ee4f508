//! Tests of splitting real folders and archives into students.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use tempfile::{TempDir, tempdir};

use super::entry::Entry;
use super::roster::DownloadError;
use super::system::System;
use super::{Grouping, Roster, Student};
use crate::check::handin::{Handin, Unreadable, Wanted};

/// A program with the words of Robots.
const PAINT: &str = "int main() { /* robots paint */ }";

/// Files, each a name and its text.
type Texts<'a> = &'a [(&'a str, &'a str)];

/// Packs `files` as a zip file.
fn zipped<T: AsRef<[u8]>>(files: &[(impl AsRef<str>, T)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), stored).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes a file under `top`, and gives its path.
fn write(top: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = top.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

/// A folder of `files`.
fn folder(files: Texts) -> TempDir {
    let top = tempdir().unwrap();
    files.iter().for_each(|(name, text)| _ = write(top.path(), name, text));
    top
}

/// Reads `paths` for the assignment of Mastermind and Robots.
fn read(paths: &[PathBuf], grouping: Grouping) -> Result<Roster, DownloadError> {
    let wanted = ["mastermind", "robots"].map(Wanted::built_in);
    Roster::read(paths, grouping, &wanted, &AtomicBool::new(false))
}

/// The files under `top`, each as `name=text`.
fn contents(top: &Path) -> String {
    let names = Entry::on_disk(top, &fs::metadata(top).unwrap()).renamed("").file_names();
    let text =
        |name| String::from_utf8_lossy(&fs::read(top.join(name)).unwrap()).replace(PAINT, "paint");
    Vec::from_iter(names.iter().map(|name| format!("{}={}", name.display(), text(name)))).join(" ")
}

/// Each student as `id|name|late|files`.
fn described(roster: &Roster) -> Vec<String> {
    let describe = |student: &Student| {
        let top = tempdir().unwrap();
        let staged = student.stage(top.path(), &AtomicBool::new(false));
        let files = staged.map_or_else(|_| "unreadable".to_owned(), |_| contents(top.path()));
        format!(
            "{}|{}|{}|{files}",
            student.id,
            student.name,
            if student.is_late { "late" } else { "" }
        )
    };
    roster.students.iter().map(describe).collect()
}

/// The students' ids.
fn ids(roster: &Roster) -> Vec<&str> {
    roster.students.iter().map(|student| student.id.as_str()).collect()
}

/// Asserts that `files` give the `expected` students and the same digests, however they are packed.
fn assert_class(files: Texts, system: System, expected: &[&str]) {
    let (plain, top) = (folder(files), tempdir().unwrap());
    let mut wrapped =
        Vec::from_iter(files.iter().map(|(name, text)| (format!("A 1/in/{name}"), *text)));
    wrapped.extend(["__MACOSX/A 1/._in", "A 1/.DS_Store"].map(|name| (name.to_owned(), "")));
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    tar.append_dir_all("class", plain.path()).unwrap();
    let mut forms = vec![
        vec![plain.path().to_owned()],
        vec![write(top.path(), "plain.zip", zipped(files))],
        vec![write(top.path(), "wrapped.zip", zipped(&wrapped))],
        vec![write(top.path(), "class.tgz", tar.into_inner().unwrap().finish().unwrap())],
    ];
    if system != System::Folders {
        forms.push(fs::read_dir(plain.path()).unwrap().map(|it| it.unwrap().path()).collect());
    }
    let mut digests = Vec::new();
    for paths in forms {
        for grouping in [Grouping::Detect, Grouping::Class] {
            let roster = read(&paths, grouping).unwrap();
            assert_eq!(described(&roster), expected, "{paths:?}");
            assert_eq!((&roster.systems[..], &roster.ignored[..]), (&[system][..], &[][..]));
            digests.push(Vec::from_iter(roster.students.iter().map(Student::digest)));
        }
    }
    assert!(digests.iter().all(|it| *it == digests[0]));
}

#[test]
fn canvas_files_are_grouped_and_get_their_names_back() {
    let files = [
        ("ones_4101_77001_robots-1.c", "#include \"a_b.h\""),
        ("ones_4101_77002_a_b-2.h", "h"),
        ("twö_s_LATE_4102_77004_robots.c", "new"),
        ("twö_s_LATE_4102_77003_robots-1.c", "old"),
        ("threes_4103_text.html", "typed"),
        ("fours_4104_77005_part-1.c", "#include \"lab-1.h\""),
        ("fours_4104_77006_part-2.c", "2"),
        ("fours_4104_77007_lab-1.h", "h"),
        ("LATE_anon_Xy3aB_77008_x.tar-1.gz", "x"),
    ];
    let expected = [
        "4101|ones||a_b.h=h robots.c=#include \"a_b.h\"",
        "4102|twö_s|late|robots.c=new",
        "4103|threes||unreadable",
        "4104|fours||lab-1.h=h part-1.c=#include \"lab-1.h\" part-2.c=2",
        "Xy3aB||late|x.tar.gz=x",
    ];
    assert_class(&files, System::Canvas, &expected);
    assert_class(&files[..2], System::Canvas, &expected[..1]);
    let short = [("a_5_12_robots.c", "a"), ("b_6_13_robots.c", "b")];
    assert_class(&short, System::Canvas, &["5|a||robots.c=a", "6|b||robots.c=b"]);
}

#[test]
fn blackboard_gives_the_latest_attempt_and_its_receipt_the_names() {
    let receipt = "Name: Student (Ö) 4101 (s_4101)\r\nFiles:\r\n\tOriginal filename: ../é.c\r\n\
                   \tFilename: A_1_s_4101_attempt_2026-10-01-09-00-00_e9.c\r\n";
    let files = [
        ("A_1_s_4101_attempt_2026-10-01-09-00-00.txt", receipt),
        ("A_1_s_4101_attempt_2026-10-01-09-00-00_e9.c", "new"),
        ("A_1_s_4101_attempt_2026-09-30-23-00-00_robots.c", "old"),
        ("A_1_s_4102_attempt_2026-09-30-23-00-00_my notes.txt", "n"),
    ];
    let expected = ["s_4101|Student (Ö) 4101||é.c=new", "s_4102|||my notes.txt=n"];
    assert_class(&files, System::Blackboard, &expected);
    assert_class(&files[..3], System::Blackboard, &expected[..1]);
}

#[test]
fn moodle_is_read_with_folders_or_without() {
    let files = [
        ("Student Ö_4101_assignsubmission_file/src/robots.c", "1"),
        ("Student Ö_4101_assignsubmission_onlinetext/onlinetext.html", "typed"),
        ("=cmd\u{1b}_4102_assignsubmission_file_/robots.c", "2"),
        ("Participant_4103_assignsubmission_file_my_robots.c", "3"),
        ("Participant_4104_assignsubmission_onlinetext_onlinetext.html", "typed"),
    ];
    let expected = [
        "4101|Student Ö||src/robots.c=1",
        "4102|=cmd ||robots.c=2",
        "4103|Participant||my_robots.c=3",
        "4104|Participant||unreadable",
    ];
    assert_class(&files, System::Moodle, &expected);
    assert_class(&files[..1], System::Moodle, &expected[..1]);
}

#[test]
fn coursys_gives_the_latest_of_each_file_and_tells_who_is_late() {
    let files = [
        ("summary.csv", "Userid,Last Submission\r\n"),
        ("s1/LATE.txt", "late"),
        ("s1/2026-09-29-10-00-00/Mastermind.c", "only"),
        ("s1/2026-09-29-10-00-00/robots.c", "old"),
        ("s1/2026-10-01-10-00-00/robots.c", "new"),
        ("s2/2026-09-29-10-00-00/robots.c", "old"),
        ("s2/2026-09-30-10-00-00/a1.c", "new"),
        ("s3/robots.c", "3"),
    ];
    let expected = ["s1||late|Mastermind.c=only robots.c=new", "s2|||a1.c=new", "s3|||robots.c=3"];
    assert_class(&files, System::CourSys, &expected);
    assert_class(&files[..5], System::CourSys, &expected[..1]);
}

#[test]
fn folders_are_a_class_by_their_programs_or_by_brightspaces_names() {
    let files = [("s 1/a.c", PAINT), ("s2/src/robots.c", "2"), ("s3.c", "3"), ("s4/a.pdf", "")];
    let expected = ["s 1|||a.c=paint", "s2|||src/robots.c=2", "s3|||s3.c=3", "s4|||a.pdf="];
    assert_class(&files, System::Folders, &expected);
    let files = [
        ("index.html", ""),
        ("4101-9900 - Student 4101 - Oct 1, 2026 905 AM/robots.c", "new"),
        ("4101-9900 - Student 4101 - Sep 30, 2026 1159 PM/robots.c", "old"),
    ];
    assert_class(&files, System::Folders, &["4101|Student 4101||robots.c=new"]);
}

#[test]
fn an_archive_for_each_student_is_opened_and_its_sources_are_copied() {
    let (top, work) = (tempdir().unwrap(), zipped(&[("a/game.c", PAINT), ("a/notes.txt", "")]));
    let files = [("s1.zip", &work[..]), ("s2.zip", &work), ("README", b""), ("../up.c", b"")];
    let path = write(top.path(), "class.zip", zipped(&files));
    let roster = read(std::slice::from_ref(&path), Grouping::Detect).unwrap();
    assert_eq!((ids(&roster), &roster.students[1].path), (vec!["s1", "s2"], &path.join("s2")));
    assert_eq!(roster.ignored, ["README", "../up.c"].map(|it| path.join(it).display().to_string()));
    let ([staged, root, sources], never) =
        ([(); 3].map(|()| tempdir().unwrap()), AtomicBool::new(false));
    let staged = roster.students[0].stage(staged.path(), &never).unwrap();
    assert!(Handin::open(&staged, &Wanted::built_in("robots"), &[], root.path(), &never).is_ok());
    roster.students[0].copy_sources(sources.path(), &never).unwrap();
    assert_eq!(contents(sources.path()), "s1.zip/a/game.c=paint");
}

#[test]
fn one_students_own_names_never_make_a_class() {
    for names in [
        &["cmpt_125_2026_main.c"][..],
        &["cmpt_125_2026_main.c", "cmpt_127_2025_lab.c"],
        &["s_4101_125_main.c", "s_4101_125_game.h"],
        &["robots.c", "in_100_200_a.txt", "out_300_400_b.txt"],
        &["problem1/Mastermind.c", "problem2/robots.c"],
        &["Mastermind.c", "old/Mastermind.c", "monday/Mastermind.c", "friday/Mastermind.c"],
        &["a1/robots.c", "a1 copy/robots.c", "v2/robots.c"],
        &["a1/robots.c", "a1.zip", "summary.csv"],
    ] {
        let top = folder(&Vec::from_iter(names.iter().map(|name| (*name, ""))));
        let roster = read(&[top.path().to_owned()], Grouping::Detect).unwrap();
        assert!(roster.systems.is_empty() && !roster.students[0].is_from_download(), "{names:?}");
    }
}

#[test]
fn a_download_that_is_itself_named_like_a_canvas_file_is_still_split() {
    let files = ["s1", "s2"].map(|id| (format!("cmpt_125_101_a1/{id}/robots.c"), ""));
    let top = tempdir().unwrap();
    let path = write(top.path(), "cmpt_125_101_submissions.zip", zipped(&files));
    assert_eq!(ids(&read(&[path], Grouping::Detect).unwrap()), ["s1", "s2"]);
}

#[test]
fn the_flags_override_what_is_detected() {
    let class_of = |names: &[&str], grouping| {
        let top = tempdir().unwrap();
        names.iter().for_each(|name| _ = write(&top.path().join("in"), name, ""));
        let roster = read(&[top.path().join("in")], grouping);
        roster.map_or_else(|error| error.to_string(), |roster| ids(&roster).join(" "))
    };
    assert_eq!(class_of(&["s1/robots.c", "s2/robots.c"], Grouping::One), "in");
    assert_eq!(class_of(&["all/s1/a.c", "all/s2/b.c"], Grouping::Class), "s1 s2");
    assert_eq!(class_of(&["s1.c", "s2.c"], Grouping::Class), "s1 s2");
    assert_eq!(class_of(&["s1/src/robots.c"], Grouping::Class), "s1");
    assert!(class_of(&["robots.c"], Grouping::Class).contains("in: It isn't a class"));
    assert!(
        class_of(&["a_robots.c", "a_mastermind.c"], Grouping::Class).contains("same student's")
    );
}

#[test]
fn plain_paths_get_unique_ids_and_a_broken_one_is_still_a_student() {
    let names =
        ["s1/robots.c", "s2/robots.c", "s3/a1.c", "x/s4/a", "y/s4/a", "s5.tar.gz", "s5.zip"];
    let top = folder(&names.map(|name| (name, "PK damaged")));
    assert!(Command::new("mkfifo").arg(top.path().join("pipe.c")).status().unwrap().success());
    let given =
        [&names[..3], &["x/s4", "y/s4/."], &names[5..], &["absent", "pipe.c", "x/s4/.."]].concat();
    let paths = Vec::from_iter(given.iter().map(|name| top.path().join(name)));
    let roster = read(&paths, Grouping::Detect).unwrap();
    assert_eq!(
        ids(&roster),
        ["s1", "s2", "s3", "x_s4", "y_s4", "s5", "s5-2", "absent", "pipe", "x"]
    );
    assert!(
        roster
            .students
            .iter()
            .zip(&paths)
            .all(|(it, path)| it.path == *path && it.digest().len() == 64)
    );
    let error = read(&paths[6..7], Grouping::Class).unwrap_err().to_string();
    assert!(error.contains("s5.zip: The archive is cut short or damaged"), "{error}");
}

#[test]
fn hostile_names_give_safe_ids_and_write_nothing_outside() {
    let files = [
        ("A_.._assignsubmission_file/robots.c", "1"),
        ("B_\u{1b}[2J_assignsubmission_file_../up.c", "2"),
        ("C_4103_assignsubmission_file/../../up.c", "3"),
    ];
    let top = tempdir().unwrap();
    let roster = read(&[write(top.path(), "a.zip", zipped(&files))], Grouping::Detect).unwrap();
    assert_eq!(described(&roster), ["_[2J|B||", "submission|A||robots.c=1"]);
    assert_eq!(roster.ignored.len(), 1);
}

#[test]
fn a_student_in_two_downloads_is_merged_and_the_later_file_wins() {
    let first = folder(&[("a_LATE_4101_77005_robots-1.c", "new"), ("b_4102_77002_robots.c", "b")]);
    let second = folder(&[("a_4101_77001_robots.c", "old"), ("a_4101_77003_Mastermind.c", "m")]);
    let roster = read(&[first.path().into(), second.path().into()], Grouping::Detect).unwrap();
    assert_eq!(
        described(&roster),
        ["4101|a|late|Mastermind.c=m robots.c=new", "4102|b||robots.c=b"]
    );
}

#[test]
fn a_digest_follows_only_the_students_own_names_and_contents() {
    let top = tempdir().unwrap();
    let digest = |path: PathBuf| read(&[path], Grouping::Detect).unwrap().students[0].digest();
    let of = |files: Texts| digest(write(top.path(), "a.zip", zipped(files)));
    let first = of(&[("a_4101_77001_robots.c", "1")]);
    assert_eq!(first, of(&[("b_4102_77002_robots.c", "2"), ("a_4101_77009_robots-1.c", "1")]));
    assert_ne!(first, of(&[("a_4101_77001_robots.c", "2")]));
    assert_ne!(first, of(&[("a_4101_77001_other.c", "1")]));
    let lone = write(top.path(), "robots.c", "#include \"a.h\"");
    let [one, other, again] = [("a.h", "1"), ("a.h", "2"), ("b.h", "3")].map(|(name, text)| {
        write(top.path(), name, text);
        digest(lone.clone())
    });
    assert!(one != other && other == again);
}

#[test]
fn the_limits_apply_to_each_student_of_a_large_class() {
    let students = (0..2000).map(|number| (format!("s{number:04}/robots.c"), ""));
    let flood = (0..10_000).map(|number| (format!("s0000/{number}"), ""));
    let (top, never) = (tempdir().unwrap(), AtomicBool::new(false));
    let path = write(top.path(), "a.zip", zipped(&Vec::from_iter(students.chain(flood))));
    let roster = read(&[path], Grouping::Detect).unwrap();
    let digests = std::thread::scope(|scope| {
        scope.spawn(|| Vec::from_iter(roster.students.iter().map(Student::digest))).join().unwrap()
    });
    assert!(digests.len() == 2000 && digests[0] != digests[1] && digests[1] == digests[1999]);
    let refused = roster.students[0].stage(top.path(), &never);
    assert!(matches!(refused, Err(Unreadable::Because(why)) if why.contains("10,000 entries")));
    assert!(roster.students[1].stage(top.path(), &never).is_ok());
}
