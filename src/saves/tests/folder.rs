//! Tests of the saves on real folders.

use std::fs;
use std::path::Path;

use super::{begun, games, helped, open, resumed, unfinished, unusable, win};
use crate::play::Mode;
use crate::saves::{Folder, Saves};

/// Opens a folder, as one copy of the app would.
fn at(path: &Path) -> Saves {
    open(Folder::at(path.to_owned()))
}

#[test]
fn copies_that_finish_at_once_lose_no_result_and_no_game() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 1..=4 {
            let path = folder.path();
            scope.spawn(move || {
                let saves = at(path);
                (0..10).for_each(|n| win(&saves, &mut begun(&saves, 10 * copy + n)))
            });
        }
    });
    let saves = at(folder.path());
    assert_eq!((helped(&saves), games(&saves).len()), (vec![false; 40], 40));
}

#[test]
fn a_game_that_one_copy_has_open_is_locked_against_another() {
    let folder = tempfile::tempdir().unwrap();
    let _playing = begun(&at(folder.path()), 1);
    assert!(resumed(&at(folder.path())).is_none());
}

#[test]
fn a_result_that_can_not_be_written_is_counted_later() {
    let folder = tempfile::tempdir().unwrap();
    let saves = at(folder.path());
    win(&saves, &mut begun(&saves, 1));
    let path = folder.path().join("statistics-1.json");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    win(&saves, &mut begun(&saves, 2));
    assert!(saves.take_notices()[0].starts_with("Not saved"));
    assert_eq!(helped(&saves).len(), 1);

    fs::set_permissions(&path, writable).unwrap();
    assert!(resumed(&saves).unwrap().game().outcome().is_some());
    assert_eq!((helped(&saves).len(), unfinished(&saves).len()), (2, 0));
}

#[test]
fn play_goes_on_without_a_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for saves in [open(Folder::none()), at(&file.path().join("below a file"))] {
        assert_eq!(begun(&saves, 1).game().view().history.rows().len(), 1);
        assert!(saves.take_notices()[0].starts_with("Not saved"));
    }
}

#[test]
fn a_file_is_utf_8_with_or_without_a_mark_and_anything_else_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let (saves, path) = (at(folder.path()), |name| folder.path().join(format!("{name}.json")));
    drop(begun(&saves, 1));
    let text = fs::read_to_string(path("mastermind-1")).unwrap();
    fs::write(path("mastermind-1"), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    fs::write(path("mastermind-2"), [text.as_bytes(), b"\xff"].concat()).unwrap();
    fs::create_dir(path("mastermind-3")).unwrap();
    let faults = unusable(&saves);
    let [(_, bytes), (_, folder)] = &faults[..] else { panic!("{faults:?}") };
    assert!(bytes.contains("UTF-8") && folder.contains("regular file") && games(&saves).len() == 1);
}

#[cfg(unix)]
#[test]
fn the_folder_is_private_unless_it_serves_for_other_things() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for (holds, expected) in
        [(None, 0o700), (Some("duel-1.json"), 0o700), (Some("essay.txt"), 0o755)]
    {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("parlour");
        if let Some(name) = holds {
            fs::create_dir(&folder).and_then(|()| fs::write(folder.join(name), "")).unwrap();
            fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        }
        drop(begun(&at(&folder), 1));
        assert_eq!((mode(&folder), mode(&folder.join("mastermind-1.json"))), (expected, 0o600));
    }
}
