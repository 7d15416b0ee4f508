//! A term's version of the problem, from the settings of its assignment file.

use std::ops::RangeInclusive;

use toml::Spanned;

use super::checks::{Check, REQUIREMENTS};
use super::digits::MIN_DIGITS;
use super::legibility;
use super::numbers::reworded;
use super::pattern::shows;
use crate::check::problem::Rules;
use crate::check::requirement::{Requirement, SETTLED_PARTS};
use crate::check::settings::{Flaw, GameSettings};
use crate::classic::mastermind::{Field, Message, Version};
use crate::mastermind::Size;
use crate::support::text::{quoted, visible};

/// The pegs that can be checked. With fewer, a guess can't be split or have each kind of match.
const PEGS: RangeInclusive<usize> = 3..=Size::MAX_PEGS;
/// The digits that can be checked.
const DIGITS: RangeInclusive<usize> = MIN_DIGITS..=Size::MAX_DIGITS;

/// Checks `settings`, and gives the rules and the requirements of the version that they describe.
pub(super) fn configure(settings: &GameSettings) -> Result<(Rules, Vec<Requirement>), Flaw> {
    let version = version_of(settings)?;
    let requirements = REQUIREMENTS.iter().map(|one| fitted(one, &version, settings)).collect();
    Ok((Rules { mastermind: version, ..Rules::default() }, requirements))
}

/// The key of `message` in an assignment file, which also names its check in the group `text`.
fn key_of(message: Message) -> &'static str {
    match message {
        Message::Seed => "seed",
        Message::BadSeed => "bad-seed",
        Message::Instructions => "instructions",
        Message::Prompt => "prompt",
        Message::Short => "short",
        Message::Invalid => "invalid",
        Message::TooLarge => "too-large",
        Message::Feedback => "feedback",
        Message::History => "history",
        Message::Win => "win",
    }
}

/// The built-in version, with the size and the messages that `settings` change.
fn version_of(settings: &GameSettings) -> Result<Version, Flaw> {
    let size = settings.size.as_ref().map_or_else(|| Ok(Version::default().size()), size_in)?;
    let keys = Message::ALL.map(key_of);
    if let Some(key) = settings.messages.keys().find(|key| !keys.contains(&key.get_ref().as_str()))
    {
        let (name, keys) = (quoted(key.get_ref()), keys.join(", "));
        return Err(Flaw::at(
            key,
            format!("Mastermind has no message {name}. Its messages are {keys}"),
        ));
    }
    let given = |message| settings.messages.get(key_of(message));
    // A built-in message is at fault only beside one of the file's.
    let flaw = |message, fault: String| {
        let setting = given(message).or(settings.messages.values().next());
        let offset = setting.map_or(0, |setting| setting.span().start);
        Flaw {
            offset,
            message: format!("the message {} {}", quoted(key_of(message)), visible(&fault)),
        }
    };
    let wording = |message| given(message).map_or(message.built_in(), |text| text.get_ref());
    let version =
        Version::new(size, wording).map_err(|(message, error)| flaw(message, error.to_string()))?;
    legibility::check(&version).map_err(|(message, fault)| flaw(message, fault))?;
    Ok(version)
}

/// Reads the `size` setting.
fn size_in(setting: &Spanned<String>) -> Result<Size, Flaw> {
    let size = setting.get_ref().parse::<Size>().ok();
    size.filter(|size| PEGS.contains(&size.pegs()) && DIGITS.contains(&size.digits())).ok_or_else(
        || {
            let [pegs, digits] = [PEGS, DIGITS].map(|it| format!("{} to {}", it.start(), it.end()));
            let size = quoted(setting.get_ref());
            let allowed = format!("It takes {pegs} pegs by {digits} digits, as in \"4x6\"");
            Flaw::at(setting, format!("the size {size} can't be checked. {allowed}"))
        },
    )
}

/// Gives `requirement` as it is in `version`.
fn fitted(requirement: &Requirement, version: &Version, settings: &GameSettings) -> Requirement {
    let check = Check::of(requirement.check);
    let mut own = Requirement {
        text: reworded(version.size(), &requirement.text).into(),
        applies: applies(check, version),
        ..requirement.clone()
    };
    if let Some(text) = as_the_reference_does(check).filter(|_| settings.has_reference) {
        (own.parts, own.place, own.text) =
            (SETTLED_PARTS, "the reference solution".into(), text.into());
    }
    own
}

/// Tells whether `version` has what `check` is about.
fn applies(check: Check, version: &Version) -> bool {
    match check {
        Check::GuessRemaining => shows(version.template(Message::Short), Field::Remaining),
        Check::GuessTooLarge | Check::TextTooLarge => {
            version.has(Message::TooLarge) && version.size().digits() < Size::MAX_DIGITS
        }
        Check::HistoryShown | Check::HistoryFinal | Check::TextHistory => {
            version.has(Message::History)
        }
        Check::HistoryNumbers => shows(version.template(Message::History), Field::Number),
        Check::TextInstructions => version.has(Message::Instructions),
        Check::TextFeedback => version.has(Message::Feedback),
        _ => true,
    }
}

/// What `check` requires, if it is a note that a reference solution settles. A limit past the fair
/// sizes stays a note, as the reference's own limit is no part of the problem.
fn as_the_reference_does(check: Check) -> Option<&'static str> {
    Some(match check {
        Check::SeedForms => {
            "A negative or huge seed, or one with text round it, is read as the reference reads it."
        }
        Check::GuessRestart => {
            "An invalid character drops or keeps the digits from earlier lines, as in the reference."
        }
        Check::GameInputEnds => "It stops when its input ends, wherever the reference does.",
        Check::TextLayout => {
            "Line breaks, trailing spaces and the use of standard error are the reference's."
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::briefs::mastermind::messages;

    /// Settings with a `size` and `messages`.
    fn settings(size: &str, messages: &[(&str, &str)]) -> GameSettings {
        let spanned = |text: &str| Spanned::new(0..0, text.to_owned());
        let messages = messages.iter().map(|(key, text)| (spanned(key), spanned(text))).collect();
        GameSettings { size: Some(spanned(size)), messages, ..GameSettings::default() }
    }

    #[test]
    fn each_message_has_its_key_in_the_brief_and_its_check() {
        assert_eq!(messages::ALL.len(), Message::ALL.len());
        for message in Message::ALL {
            assert!(messages::ALL.contains(&(key_of(message), message.built_in())));
            assert!(REQUIREMENTS.iter().any(|one| one.id == format!("text.{}", key_of(message))));
        }
    }

    #[test]
    fn the_built_in_messages_suit_every_size() {
        for (pegs, digits) in PEGS.flat_map(|pegs| DIGITS.map(move |digits| (pegs, digits))) {
            let (_, requirements) = configure(&settings(&format!("{pegs}x{digits}"), &[])).unwrap();
            let secret = &requirements[Check::SeedSecret.id().0].text;
            assert!(secret.contains(&format!("rand() % {digits} ")), "{secret}");
            assert_eq!(secret.contains("six"), pegs == 6);
        }
    }

    #[test]
    fn a_version_that_cannot_be_checked_is_refused_with_the_reason() {
        let long = "a".repeat(501);
        let row = "{guess}: {exact} and {partial}";
        for (size, messages, words) in [
            ("2x6", &[][..], "3 to 8 pegs by 3 to 10 digits"),
            ("6x2", &[], "can't be checked"),
            ("six", &[], "can't be checked"),
            ("6x6", &[("won", "Yes")], "no message \"won\". Its messages are seed, bad-seed"),
            (
                "6x6",
                &[("win", "{exact}")],
                "\"win\" has no placeholder {exact}. It may have {pegs}",
            ),
            ("6x6", &[("win", "\n")], "can't be empty"),
            ("6x6", &[("win", &long)], "longer than 500"),
            ("6x6", &[("win", "\x1b[1mYes")], "control character"),
            ("6x6", &[("win", "Enter your guess, 6 digits")], "another message"),
            ("6x6", &[("invalid", "Enter your guess, {pegs} digits")], "another message"),
            ("6x6", &[("history", "")], "\"feedback\" needs {exact} and {partial}"),
            ("6x6", &[("history", "{guess}")], "needs {guess}, {exact} and {partial}"),
            ("6x6", &[("history", "{guess}\n{exact} {partial}")], "one line"),
            ("6x6", &[("history", "{guess} {exact}{partial}")], "can't be read back"),
            ("6x6", &[("history", row), ("feedback", row)], "can't be read back"),
        ] {
            let message = configure(&settings(size, messages)).unwrap_err().message;
            assert!(message.contains(words), "{message}");
        }
    }
}
