//! The kinds of download.

/// What made a class's download.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum System {
    Canvas,
    Blackboard,
    Moodle,
    CourSys,
    /// A folder, an archive or a lone C file for each student. Brightspace's download is one such.
    Folders,
}

impl System {
    /// What a message calls such a download.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas download",
            Self::Blackboard => "Blackboard download",
            Self::Moodle => "Moodle download",
            Self::CourSys => "CourSys download",
            Self::Folders => "a folder or file for each student",
        }
    }
}
