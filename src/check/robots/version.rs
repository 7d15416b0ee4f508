//! A term's version of the problem, from the settings of its assignment file.

use super::checks::{Check, REQUIREMENTS};
use super::ranges::set_ranges;
use super::scenario::Field;
use crate::check::problem::Rules;
use crate::check::requirement::{Requirement, SETTLED_PARTS};
use crate::check::settings::{Flaw, GameSettings, placeholders};
use crate::classic::robots::{Message, Version};
use crate::robots::settings_format::filled;
use crate::support::text::{grouped, is_control, quoted};

/// The most characters in a message.
const LONGEST_MESSAGE: usize = 200;

/// The checks that a reference settles, each with what it then requires.
#[rustfmt::skip]
const SETTLED: [(Check, &str); 7] = [
    (Check::OutputLayout, "The file has the reference's layout: its separators, headings and empty lines."),
    (Check::RobotsStart, "A robot paints the tile that it starts on only if the reference's robots do."),
    (Check::RobotsDirections, "Directions 1 to 4 are those of the reference."),
    (Check::MoveWrapRight, "At the right edge, a robot does what the reference's robots do."),
    (Check::MoveMeet, "Robots that meet act in the order of the reference's."),
    (Check::ErrorSides, "The messages for rows and columns name the range that the reference's do."),
    (Check::ErrorInferred, "The messages for the interval and the output file's name are the reference's."),
];

/// The checks whose requirement has a range's `{least}` or `{most}` in it.
const WITH_RANGES: [(Check, Field); 5] = [
    (Check::RangeRows, Field::Rows),
    (Check::RangeColumns, Field::Columns),
    (Check::RangeRobots, Field::Robots),
    (Check::RangeSeed, Field::Seed),
    (Check::RangeTurns, Field::Turns),
];

/// Checks `settings`, and gives the rules and the requirements of the version that they describe.
pub(super) fn configure(settings: &GameSettings) -> Result<(Rules, Vec<Requirement>), Flaw> {
    let mut version = Version::default();
    set_messages(&mut version, settings)?;
    set_ranges(&mut version, settings)?;
    if let Some(errors_in_file) = &settings.errors_in_file {
        version.errors_in_file = *errors_in_file.get_ref();
    }
    let requirements = requirements(&version, settings.has_reference);
    Ok((Rules { robots: version, ..Rules::default() }, requirements))
}

/// Gives `version` the messages of `settings`.
fn set_messages(version: &mut Version, settings: &GameSettings) -> Result<(), Flaw> {
    for (key, text) in &settings.messages {
        let name = key.get_ref();
        let Some(&(message, ..)) = Message::ALL.iter().find(|(_, known, _)| known == name) else {
            let known = Message::ALL.map(|(_, known, _)| known).join(", ");
            let why = format!("{} is not a message of Robots. They are {known}", quoted(name));
            return Err(Flaw::at(key, why));
        };
        match fault_in(message, text.get_ref()) {
            Some(fault) => return Err(Flaw::at(text, format!("the message {name} {fault}"))),
            None => version.reword(message, text.get_ref()),
        }
    }
    Ok(())
}

/// Says why `text` can't be that of `message`, as the rest of a sentence.
fn fault_in(message: Message, text: &str) -> Option<String> {
    let known = message.placeholders();
    let mut placeholders = placeholders(text).map(|name| format!("{{{name}}}"));
    if let Some(unknown) = placeholders.find(|one| !known.contains(&one.as_str())) {
        let allowed = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        Some(format!("has the unknown placeholder {}. It may have {allowed}", quoted(&unknown)))
    } else if text.trim().is_empty() && message != Message::Prefix {
        Some("is empty, so no run could show it".to_owned())
    } else if text.chars().count() > LONGEST_MESSAGE {
        Some(format!("is longer than {LONGEST_MESSAGE} characters"))
    } else if text.contains(|it| is_control(it) && !"\n\t".contains(it)) {
        Some("has a control character. Only \\n and \\t are allowed".to_owned())
    } else {
        None
    }
}

/// The requirements of `version`, with its numbers.
fn requirements(version: &Version, has_reference: bool) -> Vec<Requirement> {
    let mut all = REQUIREMENTS.to_vec();
    let mut fill = |check: Check, values: &[(&str, &str)]| {
        let text = &mut all[check as usize].text;
        *text = filled(text, values).into();
    };
    for (check, field) in WITH_RANGES {
        let (least, most) = field.range(version).into_inner();
        fill(check, &[("{least}", &least.to_string()), ("{most}", &most.to_string())]);
    }
    fill(Check::MoveLong, &[("{most}", &grouped(*Field::Turns.range(version).end() as u64))]);
    if !version.errors_in_file {
        all[Check::ErrorFile as usize].text = "The message doesn't go into the output file.".into();
    }
    let has_two_least_sides = version.format().printed_least != version.true_format().printed_least;
    all[Check::ErrorSides as usize].applies =
        has_two_least_sides && version.text(Message::OutOfRange).contains("{least}");
    let is_named = [Message::Interval, Message::Output].iter().any(|it| version.has_reworded(*it));
    let named = (
        Check::ErrorInferred,
        "The messages for the interval and the output file's name are exact.",
    );
    let settled =
        is_named.then_some(named).into_iter().chain(SETTLED.into_iter().filter(|_| has_reference));
    for (check, text) in settled {
        let requirement = &mut all[check as usize];
        (requirement.parts, requirement.text) = (SETTLED_PARTS, text.into());
    }
    all
}
