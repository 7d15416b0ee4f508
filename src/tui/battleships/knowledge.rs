//! The screen that shows what the computer has learnt of the player's fleets.

use pollster::FutureExt;
use ratatui::style::Style;

use super::layout::Layout;
use super::sea::Sea;
use super::tiles;
use crate::app::Knowledge;
use crate::tui::kit::{
    Canvas, Context, HEIGHT, Keys, Mailbox, Next, Screen, WIDTH, confirm, round_step,
};

/// The screen.
pub(crate) struct KnowledgeScreen {
    view: Knowledge,
    /// The place of the board and fleet that show.
    chosen: usize,
    forgetting: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(isize),
    Forget,
}

impl KnowledgeScreen {
    /// Opens the screen.
    pub(crate) fn open(cx: &mut Context) -> Next {
        let view = cx.app.knowledge().block_on();
        cx.granted(view).map_or(Next::Stay, |view| {
            Next::open(Self { view, chosen: 0, forgetting: Mailbox::default() })
        })
    }
}

impl Screen for KnowledgeScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.view.title.to_owned()
    }

    fn rules(&self) -> String {
        self.view.rules.join("\n\n")
    }

    fn keys(&self) -> Keys<Action> {
        let count = self.view.setups.len();
        Keys::new()
            .when(count > 1, |keys| keys.up_down("other board", Action::Move))
            .when(count > 0, |keys| keys.letter('f', "make it forget", Action::Forget))
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Move(by) => {
                self.chosen = round_step(self.chosen, by.signum(), self.view.setups.len())
            }
            Action::Forget => return confirm(self.view.forgetting, self.forgetting.clone()),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let Some(setup) = self.view.setups.get(self.chosen) else {
            window.middle(WIDTH - 8, HEIGHT).paragraph(HEIGHT / 2, self.view.empty, Style::new());
            return;
        };
        let (layout, mut canvas) = Layout::over(window, tiles::size(&setup.chart), 1);
        let sea = Sea { odds: Some(&setup.heat), ..Sea::new(&setup.chart) };
        sea.draw(&mut layout.sea(&mut canvas), layout.tile, |_, _| None);
        let mut panel = layout.panel(&mut canvas, layout.status_row);
        let mut y = panel.paragraph(1, &setup.name, panel.theme.accent().bold());
        for sentence in &setup.sentences {
            y = panel.paragraph(y + 1, sentence, Style::new());
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.forgetting.take().is_some() {
            let forgotten = cx.app.forget().block_on();
            if cx.granted(forgotten).is_some() {
                self.view.setups.clear();
            }
        }
        Next::Stay
    }
}
