//! The live view of a Robots world.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pollster::FutureExt;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::camera::Camera;
use super::floor::{Floor, dots};
use super::forms;
use crate::picture::write_png;
use crate::play::presets::preset_of;
use crate::play::robots::journey::searched_turns;
use crate::play::robots::viewing::{Command, Viewing, robots_of};
use crate::play::{Question, Resumable};
use crate::robots::{Setup, World};
use crate::support::text::{counted, grouped};
use crate::tui::kit::{
    Canvas, Context, GameScreen, Gesture, Key, Keys, Mailbox, Next, Screen, Session,
};
use crate::tui::kit::{draw_waiting, save_as};

/// What `?` says here.
const RULES: &str = "In a turn each robot steps forward, turns by the colour of the tile that it \
    reaches, and paints that tile. The floor wraps round at every edge.\n\n\
    Painters turn right on white, back on red, left on green and not at all on blue, and each \
    carries one colour. They paint over their own past, so a small world soon repeats. Its cycle \
    then shows at the top, and any turn can be reached at once.\n\n\
    Langton's ants follow a rule such as RL. On the first colour they turn as its first letter \
    says, and so on, and they always paint the next colour.\n\n\
    Drag the floor to pan, and zoom with the wheel. Patterns show the colours without colour: as \
    dots from afar, and as digits up close.";

/// How many dots an arrow key pans by.
const PAN: isize = 8;
/// How often a running world's turn is saved.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
/// How often the progress of a jump is drawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(160);

/// The screen.
pub(crate) struct Live {
    viewing: Session<Viewing>,
    saved_at: Instant,
    /// When the next tick is due. A new world has none, and first waits for one tick's time.
    due: Option<Instant>,
    /// Where the player looks. Until they move it, a new world shows as the window suits it.
    camera: Option<Camera>,
    /// Whether the world is shown whole until then, even if that takes more than a tile to a dot.
    starts_whole: bool,
    /// The dots across and down in the last frame, which panning and zooming go by.
    dots: Cell<[usize; 2]>,
    as_patterns: bool,
    /// The dot at which the mouse holds the floor.
    held: [isize; 2],
    new_world: Mailbox<Command>,
    new_turn: Mailbox<u64>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Send(Command),
    Pan([isize; 2]),
    Hold([isize; 2]),
    Drag([isize; 2]),
    Zoom(isize),
    Fit,
    Patterns,
    AskTurn,
    AskWorld,
    AskPreset,
    SavePicture,
}

impl Live {
    /// Opens the world of `setup`, or else the one last watched. That one goes on from where it was.
    pub(crate) fn watch(setup: Option<Setup>, cx: &mut Context) -> Next {
        let Some(mut saved) = cx.saves.resume(|_: &Viewing| true).block_on() else {
            return match setup {
                Some(setup) => Self::begin(Viewing::new(setup), cx),
                None => Self::ask_new(cx),
            };
        };
        let facts = saved.game().facts();
        if let Some(other) = setup.filter(|&setup| setup != facts.setup) {
            saved.change(&cx.saves, |viewing| *viewing = Viewing::new(other)).block_on();
        } else if facts.turn > 0 {
            cx.tell("Resumed where you left off. Press 0 to start again.");
        }
        Self::show(saved)
    }

    /// The camera as it suits the last frame. A small floor or a preset starts as large as fits.
    fn camera(&self, world: &World) -> Camera {
        let (board, dots) = (world.board(), self.dots.get());
        let is_preset = preset_of(world.setup()).is_some();
        let whole = Some(Camera::fitted(board, dots))
            .filter(|whole| self.starts_whole || is_preset || whole.scale() >= 1.0);
        self.camera.or(whole).unwrap_or_else(|| Camera::new(board)).kept_on(board, dots)
    }

    /// Moves the camera, once there is a floor to look at.
    fn look(&mut self, moved: impl FnOnce(Camera) -> Camera) {
        self.camera = self.viewing.view().world.as_ref().map(|world| moved(self.camera(world)));
    }

    /// Asks for a name, and saves the floor as it is now.
    fn save_picture(&self) -> Next {
        let Some(world) = self.viewing.view().world.as_ref().map(Arc::clone) else {
            return Next::Stay;
        };
        save_as("Save a picture", format!("robots-{}.png", world.turn()), move |file| {
            write_png(&world, file)
        })
    }

    /// Sends the tick, if one is due.
    fn tick(&mut self, cx: &mut Context) {
        let Some(interval) = self.viewing.view().tick else { return };
        let now = Instant::now();
        let due = *self.due.get_or_insert(now + interval);
        if due <= now {
            self.due = Some((due + interval).max(now));
            self.viewing.apply(Command::Tick, cx);
            self.viewing.update(cx);
        }
    }

    /// The turn and the speed, or how a jump is going.
    fn pace(&self) -> String {
        let view = self.viewing.view();
        let turn = grouped(view.goal);
        match view.speed {
            _ if view.is_jumping => {
                let done = self.viewing.fraction(|asked| matches!(asked, Question::Travel(_)));
                format!("Going to turn {turn}: {:.1}%", 100.0 * done.unwrap_or(0.0))
            }
            _ if !view.is_running => format!("Turn {turn} · paused"),
            Some(speed) => format!("Turn {turn} · {}/s", counted(speed, "turn", "turns")),
            None => format!("Turn {turn} · flat out"),
        }
    }

    /// What is known of the cycle.
    fn cycle(&self) -> String {
        let view = self.viewing.view();
        match view.cycle {
            Some(None) if view.failure.is_some() => "cycle unknown".to_owned(),
            None => "looking for a cycle…".to_owned(),
            Some(None) => format!("no cycle in {} turns", grouped(searched_turns(&view.setup))),
            Some(Some(cycle)) => {
                format!("period {} from turn {}", grouped(cycle.period()), grouped(cycle.start()))
            }
        }
    }

    /// Draws the floor, and a line above it where no notice covers it.
    fn draw_world(&self, canvas: &mut Canvas<Action>, world: &World) {
        let mut view = canvas.part(0, 1, canvas.width(), canvas.height());
        self.dots.set(dots(&view));
        let (camera, as_patterns) = (self.camera(world), self.as_patterns || view.theme.is_mono());
        Floor { world, camera, as_patterns }.draw(&mut view);
        view.on_mouse(|mouse| {
            let dot = [mouse.x as isize, 2 * mouse.y as isize];
            match mouse.gesture {
                Gesture::Click => Some(Action::Hold(dot)),
                Gesture::Drag => Some(Action::Drag(dot)),
                other => other.scroll().map(|by| Action::Zoom(-by)),
            }
        });
        let rest = format!(" · {} · zoom {}", self.cycle(), camera.worded());
        canvas.text(1, 0, vec![self.pace().bold(), rest.dim()]);
    }
}

impl GameScreen for Live {
    type Game = Viewing;

    fn new(viewing: Session<Viewing>) -> Self {
        Self {
            viewing,
            saved_at: Instant::now(),
            due: None,
            camera: None,
            starts_whole: false,
            dots: Cell::default(),
            as_patterns: false,
            held: [0, 0],
            new_world: Mailbox::default(),
            new_turn: Mailbox::default(),
        }
    }

    /// A world is changed while it is watched, so there is nothing to ask first.
    fn ask_new(cx: &mut Context) -> Next {
        Self::begin(Viewing::default(), cx)
    }
}

impl Screen for Live {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        let setup = &self.viewing.view().setup;
        format!("Robots · {} · {}x{}", robots_of(setup), setup.columns(), setup.rows())
    }

    fn rules(&self) -> String {
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<Action> {
        let (word, toggle) = match self.viewing.view().can_pause {
            true => ("pause", Command::Pause),
            false => ("run", Command::Run),
        };
        Keys::new()
            .letter(' ', word, Action::Send(toggle))
            .letter('.', "step", Action::Send(Command::Step(1)))
            .letter(',', "back", Action::Send(Command::Step(-1)))
            .letter('+', "faster", Action::Send(Command::Speed(1)))
            .also(Key::Char('='), Action::Send(Command::Speed(1)))
            .letter('-', "slower", Action::Send(Command::Speed(-1)))
            .letter('g', "go to", Action::AskTurn)
            .letter('0', "restart", Action::Send(Command::GoTo(0)))
            .arrows("pan", |step| Action::Pan([step.x * PAN, step.y * PAN]))
            .letter('i', "zoom in", Action::Zoom(1))
            .letter('o', "out", Action::Zoom(-1))
            .letter('f', "fit", Action::Fit)
            .letter('c', "patterns", Action::Patterns)
            .letter('e', "edit world", Action::AskWorld)
            .letter('p', "presets", Action::AskPreset)
            .letter('s', "save PNG", Action::SavePicture)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Send(command) => {
                self.viewing.apply(command, cx);
                self.due = Some(Instant::now());
            }
            Action::Pan(by) => self.look(|camera| camera.panned(by)),
            Action::Hold(dot) => self.held = dot,
            Action::Drag(dot) => {
                let from = std::mem::replace(&mut self.held, dot);
                self.look(|camera| camera.panned([from[0] - dot[0], from[1] - dot[1]]));
            }
            Action::Zoom(by) => self.look(|camera| camera.zoomed(by)),
            Action::Fit => (self.camera, self.starts_whole) = (None, true),
            Action::Patterns => self.as_patterns = !self.as_patterns,
            Action::AskTurn => return forms::ask_turn(self.new_turn.clone()),
            Action::AskWorld => {
                return forms::ask_world(self.viewing.view().setup, self.new_world.clone());
            }
            Action::AskPreset => return forms::ask_preset(self.new_world.clone()),
            Action::SavePicture => return self.save_picture(),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let view = self.viewing.view();
        if let Some(world) = &view.world {
            self.draw_world(canvas, world);
        }
        if let Some(failure) = view.failure {
            canvas.centred(canvas.height() - 1, Span::styled(failure, canvas.theme.notice()));
        } else if view.is_laying {
            draw_waiting(canvas, "Laying the floor");
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(change) = self.new_world.take() {
            self.viewing.apply(change, cx);
            (self.camera, self.starts_whole, self.due) = (None, false, None);
        }
        if let Some(turn) = self.new_turn.take() {
            self.viewing.apply(Command::GoTo(turn), cx);
        }
        self.viewing.update(cx);
        self.tick(cx);
        if self.viewing.game().is_in_motion() && self.saved_at.elapsed() >= SAVE_INTERVAL {
            self.viewing.flush(cx);
            self.saved_at = Instant::now();
        }
        Next::Stay
    }

    /// A leg that finishes wakes the app by itself.
    fn wake_after(&self) -> Option<Duration> {
        let view = self.viewing.view();
        let until_due = self.due.map(|due| due.saturating_duration_since(Instant::now()));
        if view.is_jumping { Some(PROGRESS_INTERVAL) } else { view.tick.and(until_due) }
    }

    fn close(&mut self, cx: &mut Context) {
        self.viewing.flush(cx);
    }
}
