//! The review after a game: each shot beside the best one, on the heat map that the player could
//! have had.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::sea::{STAR, Sea};
use super::spread::Spread;
use crate::battleships::{CellSet, Report};
use crate::play::battleships::firing::Move;
use crate::play::battleships::hulls::sunk_hulls;
use crate::play::battleships::review::Review;
use crate::play::battleships::verdict::{ShotVerdict, Stakes};
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, Keys, Next, Screen, Unsaved, WIDTH, window_start, wrapped};

/// What `?` says here.
const RULES: &str = "The board is as it stood before the chosen shot, with each tile's chance of \
    holding a ship, in percent. Your target is highlighted, and the advisor's has a star.\n\n\
    Skill is what the advisor thinks your target was worth, as a share of its own, given only what \
    you knew then. Whether it happened to hit plays no part. A volley is worth what its tiles are.\n\n\
    Towards the end of a raid the chance of a win can be proven, and skill is then the share of it \
    that your target kept. In a lost raid, ! marks the shot that lowered it the most.";

/// The row of the first shot.
const FIRST_ROW: usize = 2;

/// The screen.
pub(super) struct ReviewScreen {
    review: Unsaved<Review>,
    chosen: usize,
}

impl ReviewScreen {
    /// Opens a review.
    pub(super) fn new(review: Review) -> Self {
        Self { review: Unsaved::new(review), chosen: 0 }
    }

    /// What was fired for each report.
    fn shots(&self) -> &[Move] {
        &self.review.view().moves
    }

    /// The verdict on the shot at `place`, once there is one.
    fn verdict(&self, place: usize) -> Option<&ShotVerdict> {
        self.review.view().verdicts.get(place)?.as_ref()
    }

    /// Draws a line for each shot.
    fn draw_list(&self, list: &mut Canvas<usize>) {
        list.heading(1, "   # Missile Target      Best  Skill");
        let giveaway = self.review.view().giveaway();
        let first = window_start(self.chosen, self.shots().len(), list.height() - FIRST_ROW);
        for (y, place) in (FIRST_ROW..list.height()).zip(first..self.shots().len()) {
            let result = worded(&self.review.view().history.reports()[place]);
            let fired = match self.shots()[place] {
                Move::Missile(missile, target) => format!("{missile:<7} {target}"),
                Move::Volley(tiles) => format!("volley  x{}", tiles.len()),
            };
            let mark = if giveaway == Some(place) { '!' } else { ' ' };
            let text = format!("{:>2}{mark}{fired:<12}{result}", place + 1);
            list.list_item(y, 23, &text, place == self.chosen);
            list.on_click(0, y, WIDTH, place);
            if let Some(&ShotVerdict { best, skill, .. }) = self.verdict(place) {
                let lone = best.iter().next().filter(|_| best.len() == 1);
                let best = lone.map_or(STAR.to_string(), |target| target.to_string());
                let skill =
                    Span::styled(format!("{:>5.0}%", 100.0 * skill), list.theme.rated(skill));
                list.text(25, y, vec![format!("{best:<5}").into(), skill]);
            }
        }
    }

    /// The line that sums the game up.
    fn summary(&self) -> String {
        let (view, count) = (self.review.view(), self.shots().len());
        let shots = match self.shots().first() {
            Some(Move::Volley(_)) => counted(count, "volley", "volleys"),
            _ => counted(count, "shot", "shots"),
        };
        match view.skill() {
            _ if view.verdicts.len() < count => "Thinking…".to_owned(),
            Some(skill) => format!("{shots}: skill {:.0}%", 100.0 * skill),
            None => "There is no shot to review.".to_owned(),
        }
    }
}

impl Screen for ReviewScreen {
    /// The shot to choose.
    type Action = usize;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        "Battleships · review".to_owned()
    }

    fn rules(&self) -> String {
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<usize> {
        let chosen = self.chosen;
        Keys::new().up_down("other shot", move |by| chosen.saturating_add_signed(by))
    }

    fn act(&mut self, place: usize, _: &mut Context) -> Next {
        self.chosen = place.min(self.shots().len().saturating_sub(1));
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<usize>) {
        let (chosen, before) = (self.chosen, self.review.view().history.truncated(self.chosen));
        window.on_mouse(move |mouse| {
            mouse.gesture.scroll().map(|by| chosen.saturating_add_signed(by))
        });
        let (spread, mut canvas) = Spread::over(window, before.size(), 1);
        let Spread { sea_width, below, status_row, .. } = spread;
        let (shot, verdict) = (self.shots().get(chosen), self.verdict(chosen));
        let sea = Sea {
            hulls: &sunk_hulls(&before),
            sunk: verdict.map(|verdict| verdict.heat.sunk()).unwrap_or_default(),
            odds: verdict.map(|verdict| &*verdict.heat),
            best: verdict.map(|verdict| verdict.best).unwrap_or_default(),
            cursor: shot.and_then(|&made| match made {
                Move::Missile(_, target) => Some(target),
                Move::Volley(_) => None,
            }),
            footprint: shot.map(|made| made.footprint(before.size())).unwrap_or_default(),
            picked: match shot {
                Some(&Move::Volley(tiles)) => tiles,
                _ => CellSet::EMPTY,
            },
            ..Sea::new(&before)
        };
        sea.draw(&mut spread.sea(&mut canvas), spread.tile, |_, _| None);
        // Where room is short, the stakes take the row of the legend.
        let stakes = verdict.and_then(|verdict| verdict.stakes).map(Stakes::worded);
        if spread.leading() > 0 || stakes.is_none() {
            let legend = format!("Odds in percent. {STAR} is the best.");
            canvas.text(4, below + spread.leading(), legend.dim());
        }
        canvas.text(1, below + 2 * spread.leading(), stakes.unwrap_or_default());
        let inquest = self.review.view().inquest().unwrap_or_default();
        let row = status_row - wrapped(&inquest, sea_width - 1).len();
        canvas.part(1, 0, sea_width - 1, status_row).paragraph(row, &inquest, Style::new());
        self.draw_list(&mut canvas.part(sea_width + 1, 0, WIDTH, status_row));
        canvas.text(1, status_row, self.summary().bold());
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.review.update(cx);
        Next::Stay
    }
}

/// What a shot did, in a word.
fn worded(report: &Report) -> &'static str {
    match (report.sunk().is_empty(), report.hits().is_empty()) {
        (false, _) => "sank",
        (true, false) => "hit",
        (true, true) => "miss",
    }
}
