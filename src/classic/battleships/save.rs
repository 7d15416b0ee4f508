//! The `Save as: ` question, which repeats until the work is saved or the user gives it up.

use std::path::Path;

use super::ask::{Leave, ask, ask_once};
use crate::classic::dialogue::Dialogue;
use crate::files::{Output, SignalCleanup};
use crate::support::text::visible_path;

/// Asks for a name until `text` is saved under one.
pub(super) fn save(
    dialogue: &mut Dialogue,
    text: &str,
    cleanup: &SignalCleanup,
) -> Result<(), Leave> {
    loop {
        let path = ask(dialogue, "Save as: ", |line| match line.text().as_str() {
            "" => Err("A file name is needed. Type one, or quit."),
            _ => Ok(line.path()),
        })?;
        if path.is_file() && !may_replace(dialogue, &path)? {
            continue;
        }
        match Output::save(&path, text.as_bytes(), cleanup) {
            Ok(()) => return Ok(dialogue.say_line(format_args!("Saved {}.", visible_path(&path)))?),
            Err(error) => dialogue.say_line(error)?,
        }
    }
}

/// Asks whether a file that exists may be replaced. Only `y` and `yes` mean that it may.
fn may_replace(dialogue: &mut Dialogue, path: &Path) -> Result<bool, Leave> {
    let question = format!("{} already exists. Replace it? (y/n): ", visible_path(path));
    let answer = ask_once(dialogue, &question)?.map(|line| line.text().to_ascii_lowercase());
    Ok(matches!(answer.as_deref(), Some("y" | "yes")))
}
