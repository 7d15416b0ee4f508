//! The checks on `help`.

use super::checks::Check;
use super::dialect::{first_layout, start};
use super::layout::kind;
use super::player::Player;
use super::screen::has_any;
use super::targets::changes_nothing;
use super::turn::{mixed, mixed_shots};
use crate::battleships::Missile;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};

/// What is typed for help.
pub(super) const HELP: &str = "help";
/// A word that starts as that does, and means nothing.
const NONSENSE: &str = "hxyz";
/// Words that belong to the description of one kind of missile.
const KEYWORDS: [(&str, &[&str]); 3] = [
    ("splash", &["3x3", "3 x 3", "3×3", "3 by 3", "3*3"]),
    ("v-line", &["column", "vertical"]),
    ("h-line", &["row", "horizontal"]),
];

/// Phrases for the lines that a missile crosses, and not the one that it runs along.
const CROSSINGS: [&str; 6] =
    ["rows", "columns", "every row", "each row", "every column", "each column"];

/// What help says of one kind of missile, and a finding that shows it.
type MissileHelp = (Missile, String, Finding);

/// The verdict on whether a program has help at all, which both checks need.
#[derive(Debug)]
struct HasHelp(Verdict);

/// Types `word` for help, and gives what it adds to the turn. Naming the missile doesn't describe it, so its
/// name is left out, unless it picks one from the descriptions of all.
fn description(player: &mut Player, word: &str) -> Result<String, Shortfall> {
    let turn = player.screen.text.clone();
    player.send(word);
    if player.run.state().is_abnormal()
        || !player.is_playing() && player.screen.beyond(&turn).is_empty()
    {
        return player.start_finding("Typing help ends the game.").fail();
    }
    let text = player.screen.beyond(&turn).join("\n").to_lowercase().replace(word, HELP);
    if KEYWORDS.iter().filter(|(_, words)| has_any(&text, words)).count() > 1 {
        return Ok(text);
    }
    Ok(Missile::all().iter().fold(text, |text, missile| text.replace(missile.name(), "")))
}

/// Fails if two descriptions each lack the words for their own missile, and have another's. One alone
/// may be a turn of phrase.
fn are_their_own(told: &[MissileHelp]) -> Verdict {
    let is_another = |(missile, text, _): &&MissileHelp| {
        let (own, others): (Vec<_>, Vec<_>) =
            KEYWORDS.into_iter().partition(|(name, _)| kind(name) == *missile);
        let text = CROSSINGS.iter().fold(text.clone(), |text, phrase| text.replace(phrase, ""));
        let fits = |(_, words): &(&str, &[&str])| has_any(&text, words);
        !own.is_empty() && !own.iter().any(fits) && others.iter().any(fits)
    };
    told.iter().filter(is_another).nth(1).map_or(Ok(()), |(.., finding)| finding.clone().fail())
}

/// Fails unless the program has help, which is found once.
fn has_help(checker: &Checker) -> Verdict {
    checker.once(|| HasHelp(knows_the_word(checker))).0.clone()
}

/// Fails if the program answers help as it does a word that means nothing, whatever its missile.
fn knows_the_word(checker: &Checker) -> Verdict {
    let answer = |missile: Missile, word: &str| {
        let mut player = start(checker, &first_layout(checker).with_missiles([missile; 3]))?;
        Ok::<_, Shortfall>((description(&mut player, word).ok(), player))
    };
    let (text, player) = answer(Missile::SINGLE, HELP)?;
    if answer(Missile::SINGLE, NONSENSE)?.0 != text || answer(kind("splash"), HELP)?.0 != text {
        return Ok(());
    }
    player
        .start_finding("It has no help: typing help gets the answer that any other word gets.")
        .fail()
}

/// Each kind gets a description of its own, which doesn't belong to another, also among the others.
pub(super) fn describes(checker: &Checker) -> Verdict {
    has_help(checker)?;
    let mut told: Vec<MissileHelp> = Vec::new();
    for &missile in Missile::all() {
        let mut player = start(checker, &first_layout(checker).with_missiles([missile; 3]))?;
        let text = description(&mut player, HELP)?;
        if !text.contains(char::is_alphabetic) {
            return player
                .start_finding(format!("Typing help doesn't describe the {missile}."))
                .fail();
        } else if let Some((other, ..)) = told.iter().find(|(_, other, _)| *other == text) {
            let summary = format!("Typing help says the same of the {missile} as of the {other}.");
            return player.start_finding(summary).fail();
        }
        let finding =
            player.start_finding(format!("The help for the {missile} describes another missile."));
        told.push((missile, text, finding));
    }
    are_their_own(&told)?;
    if !checker.holds(Check::MissileOrder) || !checker.holds(Check::HelpFree) {
        return Ok(());
    }
    let mut player = start(checker, &mixed(checker))?;
    for (missile, target) in mixed_shots() {
        let text = description(&mut player, HELP)?;
        if let Some((other, ..)) =
            told.iter().find(|(other, own, _)| *own == text && *other != missile)
        {
            return player
                .start_finding(format!("With the {missile} loaded, help describes the {other}."))
                .fail();
        }
        player.fire(target);
    }
    Ok(())
}

/// Help costs no missile, and changes no tile.
pub(super) fn free(checker: &Checker) -> Verdict {
    has_help(checker).or_else(|_| checker.skip_for(Check::HelpDescribes))?;
    changes_nothing(checker, &first_layout(checker), HELP, "Typing help")
}
