//! Asking for a file's name and writing it, with a second look before anything is replaced.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Context, Field, Form, Next, wait_for};
use crate::files::{Output, WriteError};
use crate::support::text::visible_path;

/// What is said the first time that a name is taken.
const EXISTS: &str = "That file exists. Press Enter again to replace it, or change the name.";

/// Asks for a name, offering `suggestion`, and has `write` fill that file in the background.
pub(crate) fn save_as(
    title: &'static str,
    suggestion: String,
    write: impl Fn(&mut dyn Write) -> io::Result<()> + Clone + Send + 'static,
) -> Next {
    let field =
        Field::text("File", suggestion).hint("A name in the current folder, or a whole path.");
    let mut warned_of = None;
    Next::open(Form::new(title, "Save", vec![field], move |answers, cx| {
        let name = answers[0];
        // Elsewhere `-` is standard output, which here is the screen.
        if ["", "-"].contains(&name) {
            return Err("A file name is needed.".into());
        }
        let path = cx.path(name);
        if path.is_file() && warned_of.replace(path.clone()).as_ref() != Some(&path) {
            return Err(EXISTS.into());
        }
        Ok(save(path, write.clone(), cx))
    }))
}

/// Writes the file, then closes the question. After a failure the question stays, to try again.
fn save(
    path: PathBuf,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'static,
    cx: &Context,
) -> Next {
    let cleanup = cx.cleanup.clone();
    let work = move |progress: &crate::Progress| {
        let written = Output::create(&path, &cleanup).and_then(|mut output| {
            write(&mut output)?;
            progress.check().map_err(io::Error::other)?;
            output.commit()
        });
        written.map(|()| visible_path(&path)).map_err(|source| WriteError::new(&path, source))
    };
    wait_for("Saving", work, |name, cx| {
        cx.tell(format_args!("Saved {name}"));
        Next::CloseDialogs
    })
}
