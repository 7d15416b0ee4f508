//! The review after a game: each shot beside the best one, on the heat map that the player could
//! have had.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::layout::Layout;
use super::sea::{STAR, Sea};
use super::tiles;
use crate::app::views::SeaReviewView;
use crate::tui::kit::{Canvas, Context, Keys, Next, Screen, Session, WIDTH, window_start, wrapped};

/// What `?` says here, after the rules.
const HOW_TO: &str = "Your target is highlighted. In a lost raid, ! marks the shot that lowered the \
    chance of a win the most.";
/// The row of the first shot.
const FIRST_ROW: usize = 2;

/// The screen.
pub(crate) struct SeaReviewScreen(pub(crate) Session<SeaReviewView>);

/// Draws a line for each shot.
fn draw_list(list: &mut Canvas<usize>, view: &SeaReviewView) {
    list.heading(1, "   # Missile Target      Best  Skill");
    let name = |place: usize| view.chart.tiles[place].name.clone();
    let first = window_start(view.chosen, view.moves.len(), list.height() - FIRST_ROW);
    for (y, (place, made)) in
        (FIRST_ROW..list.height()).zip(view.moves.iter().enumerate().skip(first))
    {
        let fired = match made.shot {
            Some((missile, target)) => format!("{missile:<7} {}", name(target)),
            None => format!("volley  x{}", made.tiles.len()),
        };
        let mark = if view.giveaway == Some(place) { '!' } else { ' ' };
        let text = format!("{:>2}{mark}{fired:<12}{}", place + 1, made.outcome);
        list.list_item(y, 23, &text, place == view.chosen);
        list.on_click(0, y, WIDTH, place);
        if let Some(skill) = made.skill {
            let best = if let [target] = made.best[..] { name(target) } else { STAR.to_string() };
            let skill = Span::styled(format!("{:>5.0}%", 100.0 * skill), list.theme.rated(skill));
            list.text(25, y, vec![format!("{best:<5}").into(), skill]);
        }
    }
}

impl Screen for SeaReviewScreen {
    /// The shot to choose.
    type Action = usize;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.0.title()
    }

    fn rules(&self) -> String {
        self.0.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<usize> {
        let chosen = self.0.view().chosen;
        Keys::new().up_down("other shot", move |by| chosen.saturating_add_signed(by))
    }

    fn act(&mut self, place: usize, cx: &mut Context) -> Next {
        self.0.send(place, cx);
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<usize>) {
        let view @ &SeaReviewView { ref chart, chosen, .. } = self.0.view();
        window.on_mouse(move |mouse| {
            mouse.gesture.scroll().map(|by| chosen.saturating_add_signed(by))
        });
        let (layout, mut canvas) = Layout::over(window, tiles::size(chart), 1);
        let (Layout { sea_width, below, status_row, .. }, made) = (layout, view.moves.get(chosen));
        let mut sea = Sea { odds: view.heat.as_deref(), ..Sea::new(chart) };
        if let Some(made) = made {
            (sea.best, sea.footprint) =
                (tiles::cells(chart, &made.best), tiles::cells(chart, &made.tiles));
            sea.cursor = made.shot.map(|(_, target)| tiles::cell(chart, target));
            sea.picked = if made.shot.is_none() { sea.footprint } else { sea.picked };
        }
        sea.draw(&mut layout.sea(&mut canvas), layout.tile, |_, _| None);
        // Where room is short, the stakes take the row of the legend.
        let stakes = made.and_then(|made| made.stakes.as_deref());
        if layout.leading() > 0 || stakes.is_none() {
            canvas.text(
                4,
                below + layout.leading(),
                format!("Odds in percent. {STAR} is the best.").dim(),
            );
        }
        canvas.text(1, below + 2 * layout.leading(), stakes.unwrap_or_default());
        let loss = view.loss.as_deref().unwrap_or_default();
        let row = status_row - wrapped(loss, sea_width - 1).len();
        canvas.part(1, 0, sea_width - 1, status_row).paragraph(row, loss, Style::new());
        draw_list(&mut canvas.part(sea_width + 1, 0, WIDTH, status_row), view);
        let skill = match &view.skill {
            _ if view.judged < view.moves.len() => " · thinking…".to_owned(),
            skill => {
                let figures = skill.iter().zip(&view.luck);
                figures
                    .map(|(skill, luck)| format!(" · mean skill {skill} · luck {luck}"))
                    .collect()
            }
        };
        canvas.text(1, status_row, (self.0.notes() + &skill).bold());
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.0.update(cx);
        Next::Stay
    }
}
