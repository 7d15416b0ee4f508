//! The checks on the menu.

use super::checks::Check;
use super::dialect::{self, PLAY_WORDS, first_layout};
use super::layout::{Layout, kind};
use super::player::{PLAY, Player};
use super::screen::{has_any, mentions, numbers};
use crate::battleships::Missile;
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict, worst};

/// The answer that lists the missiles.
pub(super) const LIST: &str = "2";
/// Words by which a request to press Enter is a question on a new file all the same.
const ASKS_FOR_FILE: [&str; 5] = ["name", "width", "height", "size", "how many"];

/// Starts the program on `layout`, at its menu.
fn open<'a>(checker: &Checker<'a>, layout: &Layout) -> Result<Player<'a>, Shortfall> {
    let player = Player::open(checker.program(), &dialect::started(checker)?.dialect, layout);
    player.run.goes_on("take these valid files and show the menu")?;
    Ok(player)
}

/// Fails unless the menu has a line for each of `options`. Its wording is free, so only the number
/// is asked for.
fn offers(checker: &Checker, options: &[(usize, &str)]) -> Verdict {
    let player = open(checker, &first_layout(checker))?;
    // A prompt such as `Choice (0-4):` offers nothing by itself.
    let is_range = |line: &str| {
        line.contains("0-")
            || line.contains("0 to 4")
            || line.contains("1-4")
            || line.contains("0..")
    };
    let is_option = |line: &&String| {
        line.contains(char::is_alphabetic)
            && (!is_range(line) || has_any(line, &PLAY_WORDS) || has_any(line, &["exit", "quit"]))
    };
    let shown: Vec<usize> =
        player.screen.text.iter().filter(is_option).flat_map(|line| numbers(line)).collect();
    match options.iter().find(|(number, _)| !shown.contains(number)) {
        Some((number, purpose)) => {
            player.start_finding(format!("The menu has no option {number}, to {purpose}.")).fail()
        }
        None => Ok(()),
    }
}

/// The three first options. A wrong number for leaving is one mistake, which `menu.exit` reports.
pub(super) fn options(checker: &Checker) -> Verdict {
    offers(checker, &[(1, "play"), (2, "list the missiles")])?;
    checker.excused_by(Check::MenuExit, offers(checker, &[(0, "exit")]))
}

/// The two options that create files are offered, and each asks something. Their dialogues are free, so
/// the rest is for a person.
pub(super) fn create(checker: &Checker) -> Verdict {
    let options = [(3, "create a board file"), (4, "create a missile file")];
    offers(checker, &options)?;
    options.into_iter().try_for_each(|(number, purpose)| {
        let mut player = open(checker, &first_layout(checker))?;
        let typed = player.run.replies.len();
        player.send(&number.to_string());
        let paused = player.run.replies.get(typed).filter(|_| player.run.replies.len() > typed + 1);
        let question =
            paused.and_then(|reply| reply.out.lines().rfind(|line| !line.trim().is_empty()));
        if player.is_playing() || question.is_some_and(|line| has_any(line, &ASKS_FOR_FILE)) {
            return Ok(());
        }
        player.start_finding(format!("Option {number} asks nothing, so it can't {purpose}.")).fail()
    })
}

/// The missiles that option 2 names, in order. A line that starts with one may go on to describe it.
pub(super) fn listed(player: &mut Player, menu: &[String]) -> Vec<Missile> {
    player.send(LIST);
    let named = |line: &String| {
        let mut named: Vec<(usize, Missile)> = Missile::all()
            .iter()
            .flat_map(|&missile| {
                mentions(line, missile).into_iter().map(move |place| (place, missile))
            })
            .collect();
        named.sort_by_key(|(place, _)| *place);
        named.into_iter().map(|(_, missile)| missile)
    };
    player.screen.beyond(menu).iter().flat_map(named).collect()
}

/// Fails unless option 2 lists every one of `missiles`, one by one or with a count.
fn lists(checker: &Checker, player: &mut Player, menu: &[String], missiles: &[Missile]) -> Verdict {
    let listed = listed(player, menu);
    let count = |among: &[Missile], missile: Missile| {
        among.iter().filter(|&&other| other == missile).count()
    };
    let is_listed = |&&missile: &&Missile| {
        let times = count(missiles, missile);
        let tallies = |line: &String| {
            !mentions(line, missile).is_empty() && numbers(line).last() == Some(times)
        };
        count(&listed, missile) >= times
            || player.screen.text.iter().any(tallies) && count(&listed, missile) == 1
    };
    let mut rest = listed.iter();
    if let Some(lacking) = missiles.iter().find(|missile| !is_listed(missile)) {
        player.start_finding(format!("The list leaves out one {lacking}.")).fail()
    } else if !player.is_at_menu() {
        player.start_finding("The menu doesn't come back after the list.").fail()
    } else if missiles.iter().all(|missile| rest.any(|other| other == missile))
        || !checker.holds(Check::MissileOrder)
    {
        Ok(())
    } else {
        player
            .start_finding("It lists the missiles, but not one by one in the file's order.")
            .note()
    }
}

/// Two files are each listed, twice running.
pub(super) fn list(checker: &Checker) -> Verdict {
    let files: [&[&str]; 2] = [&["splash", "single", "v-line", "single", "h-line"], &["h-line"; 7]];
    worst(files.into_iter().map(|names| {
        let missiles: Vec<Missile> = names.iter().map(|name| kind(name)).collect();
        let mut player = open(checker, &first_layout(checker).with_missiles(missiles.clone()))?;
        let menu = player.screen.text.clone();
        lists(checker, &mut player, &menu, &missiles)?;
        let again = lists(checker, &mut player, &menu, &missiles);
        again.map_err(|shortfall| {
            shortfall.caused_by("Listing the missiles takes them off the list.")
        })
    }))
}

/// Option 0 ends the program.
pub(super) fn exit(checker: &Checker) -> Verdict {
    let mut player = open(checker, &first_layout(checker))?;
    player.exit();
    if !player.run.state().has_exited() {
        return player.start_finding("Option 0 doesn't end the program.").fail();
    }
    let goes_on = |answer: &str| {
        open(checker, &first_layout(checker)).is_ok_and(|mut player| {
            player.send(answer);
            player.run.is_waiting()
        })
    };
    if [PLAY, LIST].into_iter().any(goes_on) {
        Ok(())
    } else {
        Err(Shortfall::unseen("the other options end the program too"))
    }
}

/// A number that isn't an option, and a word, leave it at the menu.
pub(super) fn other(checker: &Checker) -> Verdict {
    ["7", "abc"].into_iter().try_for_each(|answer| {
        let mut player = open(checker, &first_layout(checker))?;
        player.send(answer);
        player.run.goes_on("ask for another choice")?;
        if checker.holds(Check::BoardShown) { player.play() } else { Ok(()) }
    })
}

/// It ends when its input does, at the menu and in a game.
pub(super) fn input_ends(checker: &Checker) -> Verdict {
    let mut player = open(checker, &first_layout(checker))?;
    player.run.end_input();
    player.run.stops_at_the_end()?;
    let Ok(mut player) = dialect::start(checker, &first_layout(checker)) else { return Ok(()) };
    player.run.end_input();
    player.run.stops_at_the_end()
}
