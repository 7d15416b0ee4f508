//! Playing a student's Battleships, beside the same game under Parlour's rules.

use super::grid::Grid;
use super::layout::{Layout, script};
use super::screen::{Screen, has_any, letters, numbers};
use super::skew::Skew;
use crate::battleships::{Cell, Game, Size};
use crate::check::finding::{Shortfall, Verdict};
use crate::check::program::{Program, Run};
use crate::check::script::Script;

/// How many pauses in a row are answered.
const MAX_PAUSES: usize = 3;
/// Words with which a program pauses.
const PAUSE: [&str; 9] = [
    "press",
    "any key",
    "continue",
    "hit enter",
    "hit return",
    "[enter]",
    "<enter>",
    "(enter",
    "enter to",
];
/// Words that make such a line a real question after all.
const QUESTION: [&str; 7] = ["target", "coord", "choice", "choose", "option", "number", "help"];
/// Words that ask for a yes or a no.
const YES_OR_NO: [&str; 3] = ["y/n", "yes/no", "y or n"];
/// The answer that starts a game.
pub(super) const PLAY: &str = "1";
/// The answer that ends the program.
pub(super) const EXIT: &str = "0";

/// What has been learnt of one program's ways, so that it can be driven.
#[derive(Clone, Debug)]
pub(super) struct Dialect {
    /// What follows the last line of a file that it takes.
    pub(super) file_end: &'static str,
    /// The line by which its menu is known.
    pub(super) menu: String,
    /// The letters of the line with which that menu ends.
    pub(super) choice: String,
    /// Whether it waits for Enter before its first menu.
    pub(super) has_title: bool,
    /// The letters of the line with which a turn ends.
    pub(super) prompt: Option<String>,
    pub(super) hit: char,
    /// The symbol for a tile that isn't shot, if misses don't show.
    pub(super) miss: char,
    /// Whether a hit has been seen, or its symbol is only assumed.
    pub(super) has_hit: bool,
    /// How it reads a target, if a shot has been seen to land.
    pub(super) aim: Option<Skew>,
}

/// A program in the middle of being played.
#[derive(Debug)]
pub(super) struct Player<'a> {
    pub(super) run: Run<'a>,
    pub(super) dialect: Dialect,
    /// What it shows since the last answer.
    pub(super) screen: Screen,
    pub(super) output: String,
    pub(super) size: Size,
    /// The same game under Parlour's rules, fresh and as it stands.
    games: Option<(Game, Game)>,
    /// The board before the first shot.
    pub(super) first: Option<Grid>,
}

impl Dialect {
    /// The dialect of a program of which nothing is known yet.
    pub(super) fn unknown(file_end: &'static str) -> Self {
        Self {
            file_end,
            menu: String::new(),
            choice: String::new(),
            has_title: false,
            prompt: None,
            hit: '0',
            miss: 'X',
            has_hit: false,
            aim: None,
        }
    }
}

impl<'a> Player<'a> {
    /// Starts `program` on `layout`, and gets it to its menu.
    pub(super) fn open(program: &Program<'a>, dialect: &Dialect, layout: &Layout) -> Self {
        Self::open_with(program, dialect, layout, &script(&layout.lines(), dialect.file_end))
    }

    /// Does the same with files that spell `layout` in some other way.
    pub(super) fn open_with(
        program: &Program<'a>,
        dialect: &Dialect,
        layout: &Layout,
        files: &Script,
    ) -> Self {
        let run = program.run(files);
        let (output, games) = (run.opening.both(), layout.game().map(|game| (game.clone(), game)));
        let screen = Screen::of(&output, layout.size);
        let mut player = Self {
            run,
            dialect: dialect.clone(),
            screen,
            output,
            size: layout.size,
            games,
            first: None,
        };
        if dialect.has_title {
            player.type_line("", false);
        }
        player.answer_pauses(false, "n");
        player
    }

    /// Starts `program` on `layout`, and gets it to the first turn.
    pub(super) fn start(
        program: &Program<'a>,
        dialect: &Dialect,
        layout: &Layout,
    ) -> Result<Self, Shortfall> {
        let mut player = Self::open(program, dialect, layout);
        player.play()?;
        Ok(player)
    }

    /// Chooses to play, from the menu.
    pub(super) fn play(&mut self) -> Verdict {
        self.run.goes_on("take these valid files and show the menu")?;
        if let Some((fresh, game)) = &mut self.games {
            game.clone_from(fresh);
        }
        self.enter(PLAY, true);
        self.first.clone_from(&self.screen.grid);
        self.grid().map(drop)
    }

    /// Types a line that may leave the program where it is.
    pub(super) fn send(&mut self, line: &str) {
        self.enter(line, false);
    }

    /// Fires the current missile at `target`.
    pub(super) fn fire(&mut self, target: Cell) {
        self.fire_as(target, &self.spell(target));
    }

    /// Does the same by typing `spelling`.
    pub(super) fn fire_as(&mut self, target: Cell, spelling: &str) {
        let _ = self.games.as_mut().map(|(_, game)| game.fire(target));
        self.enter(spelling, true);
    }

    /// What has to be typed for the program to aim at `target`.
    pub(super) fn spell(&self, target: Cell) -> String {
        self.dialect.aim.and_then(|skew| skew.named(target)).unwrap_or(target).to_string()
    }

    /// Leaves from the menu, if that is where the program is.
    pub(super) fn exit(&mut self) {
        if self.is_at_menu() {
            self.type_line(EXIT, true);
            self.answer_pauses(false, "y");
        }
    }

    /// The game under Parlour's rules.
    pub(super) fn game(&self) -> Option<&Game> {
        self.games.as_ref().map(|(_, game)| game)
    }

    /// Tells whether the program waits at its menu.
    pub(super) fn is_at_menu(&self) -> bool {
        let Dialect { menu, choice, prompt, .. } = &self.dialect;
        let shows_options =
            !menu.is_empty() && self.screen.below().iter().any(|line| line.contains(menu));
        // The options may be shown only once, so a prompt that no turn has is enough.
        let is_distinct =
            prompt.as_ref().map_or(self.screen.grid.is_none(), |prompt| prompt != choice);
        let asks_for_one =
            is_distinct && !choice.is_empty() && letters(self.screen.last_line()) == *choice;
        self.run.is_waiting() && (shows_options || asks_for_one)
    }

    /// Tells whether the program waits for a target.
    pub(super) fn is_playing(&self) -> bool {
        self.run.is_waiting() && !self.is_at_menu()
    }

    /// Types `line`, and answers any pause after it. If it `moves_on`, a board or the menu is due.
    fn enter(&mut self, line: &str, moves_on: bool) {
        self.type_line(line, true);
        self.answer_pauses(moves_on, "n");
    }

    /// Types `line`. Its reply starts a new screen, or adds to the last.
    fn type_line(&mut self, line: &str, is_new_screen: bool) {
        if is_new_screen {
            self.output.clear();
        }
        if self.run.is_waiting() {
            self.run.enter(line);
            self.output += &format!("\n{}", self.run.last().both());
        }
        self.screen = Screen::of(&self.output, self.size);
    }

    /// Tells whether the screen ends as the program's turns do.
    fn has_prompt(&self) -> bool {
        self.dialect
            .prompt
            .as_ref()
            .is_some_and(|prompt| *prompt == letters(self.screen.last_line()))
    }

    /// Answers whatever stands between the program and its next turn or its menu.
    fn answer_pauses(&mut self, moves_on: bool, yes_or_no: &str) {
        for _ in 0..MAX_PAUSES {
            let Some(answer) = self.pause(moves_on, yes_or_no) else { return };
            self.type_line(&answer, false);
        }
    }

    /// The answer that the program waits for, if it is at a pause: Enter, `yes_or_no`, or the number
    /// that leads back to the menu.
    fn pause(&self, moves_on: bool, yes_or_no: &str) -> Option<String> {
        let (line, is_stuck) = (self.screen.last_line(), moves_on && self.screen.grid.is_none());
        if !self.is_playing() || self.has_prompt() && !is_stuck {
            return None;
        }
        let is_over = moves_on && self.game().is_some_and(|game| game.loaded().is_none());
        let mut ways_back =
            self.screen.below().iter().filter(|line| is_over && has_any(line, &["menu"]));
        let is_pause =
            has_any(line, &PAUSE) && !has_any(line, &QUESTION) && !line.contains(char::is_numeric);
        match ways_back.find_map(|line| numbers(line).last()) {
            _ if has_any(line, &YES_OR_NO) => Some(yes_or_no.to_owned()),
            Some(number) => Some(number.to_string()),
            None => (is_pause || is_stuck || is_over).then(String::new),
        }
    }
}
