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
    /// What a message calls it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::Blackboard => "Blackboard",
            Self::Moodle => "Moodle",
            Self::CourSys => "CourSys",
            Self::Folders => "folders",
        }
    }
}
