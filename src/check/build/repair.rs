//! Undoing, in the private copy of a program that doesn't build, the accidents of how and
//! where it was saved.

use std::path::Path;
use std::{fs, io};

use crate::check::handin::{Sources, includes};
use crate::files::read_text;
use crate::support::text::{normalise, quoted, visible_path};

/// The headers that only Windows has.
const WINDOWS_HEADERS: [&str; 6] = ["conio.h", "windows.h", "dos.h", "direct.h", "io.h", "tchar.h"];

/// Repairs every C file and header, and says what was wrong.
pub(super) fn repair(sources: &Sources) -> io::Result<Vec<String>> {
    let mut causes = Vec::new();
    for name in &sources.code {
        let (path, shown) = (sources.root.join(name), visible_path(name));
        let Ok(saved) = read_text(&path) else { continue };
        let mut text = normalise(&saved);
        if fs::read(&path)?.contains(&0) && !text.contains('\0') {
            causes.push(format!(
                "{shown} is saved as UTF-16, which a compiler can't read: save it as UTF-8."
            ));
        } else if saved.contains(['\u{a0}', '\u{1a}']) {
            causes.push(format!(
                "{shown} has no-break spaces or a Ctrl-Z, which may not show in an editor."
            ));
        }
        if let Some(title) = title_of(&text) {
            causes.push(format!(
                "{shown} starts with {}, which isn't C: make it a comment.",
                quoted(title.trim())
            ));
            text = "\n".repeat(title.matches('\n').count()) + &text[title.len()..];
        }
        for wanted in includes(&text) {
            if let Some(real) = same_but_for_case(sources, &wanted) {
                causes.push(format!(
                    "{shown} includes {}, but the file is {}, and on Linux the case matters.",
                    quoted(&wanted),
                    quoted(&real)
                ));
                text = text.replace(&format!("\"{wanted}\""), &format!("\"{real}\""));
            }
        }
        while let Some((line, header)) = windows_include(&text) {
            causes
                .push(format!("{shown} includes <{header}>, which is Windows only: take it out."));
            text = text.replace(line, "");
        }
        fs::write(path, text)?;
    }
    Ok(causes)
}

/// The first directive in `text` that includes one of Windows's own headers, and that header.
fn windows_include(text: &str) -> Option<(&str, &'static str)> {
    text.lines().find_map(|line| {
        let directive = line.split_inclusive('>').next()?;
        let written: String = directive.to_lowercase().split_whitespace().collect();
        let is_included = |header: &&str| written == format!("#include<{header}>");
        Some((directive, WINDOWS_HEADERS.into_iter().find(is_included)?))
    })
}

/// The words before the first `#include`, if they are neither a comment nor code.
fn title_of(text: &str) -> Option<&str> {
    let title = &text[..text.find("\n#include")?];
    (!title.trim().is_empty() && !title.contains(['#', ';', '{', '/', '('])).then_some(title)
}

/// The real name of the file that is included as `wanted`, if only the case of their letters differs.
fn same_but_for_case(sources: &Sources, wanted: &str) -> Option<String> {
    let own = Path::new(wanted).file_name()?.to_str()?;
    let names = sources.code.iter().filter_map(|file| file.file_name()?.to_str());
    let real =
        names.filter(|name| name.eq_ignore_ascii_case(own)).max_by_key(|name| *name == own)?;
    (real != own).then(|| wanted.replace(own, real))
}
