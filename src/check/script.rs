//! What a program is given in one run, and the record of what it did with it.

use super::run::{Reply, State};

/// All that a program is given, from which a run can be repeated.
#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub(super) arguments: Vec<String>,
    /// The files in its folder, by name.
    pub(super) files: Vec<(String, String)>,
    /// The lines that are typed, without their newlines.
    pub(super) typed: Vec<String>,
    /// How many of the first of those are left out, as the program doesn't ask for them.
    pub(super) unasked_lines: usize,
    /// Whether input ends after those lines.
    pub(super) ends_input: bool,
    /// All of standard input, where that is a file and nothing is typed.
    pub(super) redirected: Option<String>,
    /// The allocation that the build with sanitizers refuses, counting from 1.
    pub(super) refused_allocation: Option<usize>,
    /// The most bytes in one reply, where the usual limit is too small.
    pub(super) output_limit: Option<usize>,
}

/// A run as far as it has got.
#[derive(Clone, Debug)]
pub(super) struct Transcript {
    /// What the program has been given so far.
    pub(super) script: Script,
    /// What it printed before it first waited.
    pub(super) opening: Reply,
    /// Its reply to each line, and to the end of input.
    pub(super) replies: Vec<Reply>,
}

impl Script {
    /// A run in which `lines` are typed, and nothing else is given.
    pub(super) fn typing(lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { typed: lines.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

impl Transcript {
    /// The latest reply.
    pub(super) fn last(&self) -> &Reply {
        self.replies.last().unwrap_or(&self.opening)
    }

    /// The same, to be shortened.
    pub(super) fn last_mut(&mut self) -> &mut Reply {
        self.replies.last_mut().unwrap_or(&mut self.opening)
    }

    /// The program's present state.
    pub(super) fn state(&self) -> &State {
        &self.last().state
    }

    /// Tells whether the program waits for input.
    pub(super) fn is_waiting(&self) -> bool {
        *self.state() == State::Waiting
    }

    /// Every reply, the opening first.
    pub(super) fn all(&self) -> impl Iterator<Item = &Reply> {
        [&self.opening].into_iter().chain(&self.replies)
    }

    /// The run as it stood after its first `lines` lines.
    pub(super) fn up_to(&self, lines: usize) -> Self {
        let mut earlier = self.clone();
        earlier.script.ends_input &= lines > earlier.script.typed.len();
        earlier.script.typed.truncate(lines);
        earlier.replies.truncate(lines);
        earlier
    }
}
