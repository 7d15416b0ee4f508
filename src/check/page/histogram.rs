//! The histogram of scores. It is laid out in percentages, so its text keeps its size on a phone.

use maud::{Markup, html};

use super::parts::{PERCENT, share};
use super::summary::ClassSummary;
use crate::check::Points;
use crate::support::text::counted;

/// How many bars there are.
const BINS: usize = 10;
/// The space on each side of a bar, in percent of the width.
const GAP: f64 = 0.5;
/// The most steps on the axis of counts.
const MAX_STEPS: usize = 6;
/// The first digits of a round step.
const ROUND_STEPS: [usize; 3] = [1, 2, 5];
/// What one round step is multiplied by to give a larger one.
const DECADE: usize = 10;

/// The chart with its caption, if anyone has a score.
pub(super) fn figure(class: &ClassSummary) -> Option<Markup> {
    let scores = class.scores();
    let (lowest, highest) = (scores.first()?, scores.last()?);
    let waiting = class.students.len() - scores.len();
    Some(html! {
        figure {
            div.chart { (chart(&counts(&scores, class.max_score), class.max_score)) }
            figcaption.muted {
                (counted(scores.len(), "score", "scores"))
                @if lowest < highest { ", from " (lowest) " to " (highest) }
                ". A score on a boundary counts in the higher bar."
                @if class.provisional_count() > 0 {
                    " Manual points are still to be added to "
                    (counted(class.provisional_count(), "score", "scores")) "."
                }
                @if waiting > 0 {
                    " The chart, the median and the mean leave out "
                    (counted(waiting, "student who has", "students who have")) " no score yet."
                }
            }
        }
    })
}

/// How many of `scores` are in each bar. Full marks are in the last.
fn counts(scores: &[Points], max: Points) -> [usize; BINS] {
    let mut counts = [0; BINS];
    for &score in scores {
        counts[(1..BINS).filter(|&at| score >= edge(at, max)).count()] += 1;
    }
    counts
}

/// The score at which the bar at `place` starts.
fn edge(place: usize, max: Points) -> Points {
    Points::rounded(f64::from(max) * place as f64 / BINS as f64)
}

/// The smallest round step that reaches `most` in a few steps.
fn step(most: usize) -> usize {
    let mut steps = (0..).flat_map(|power| ROUND_STEPS.map(|it| it * DECADE.pow(power)));
    steps.find(|step| step * MAX_STEPS >= most).unwrap_or(most)
}

/// The bars and their axes.
fn chart(counts: &[usize; BINS], max: Points) -> Markup {
    let most = counts.iter().copied().fold(1, usize::max);
    let top = most.next_multiple_of(step(most));
    let percent = |value: f64| format!("{value:.2}%");
    let y = |count| percent(PERCENT - share(count, top));
    let width = share(1, BINS);
    html! {
        svg role="img" aria-label=(description(counts, max)) {
            text.axis x="0" y="0" dx="-2.6em" dy="-1.7em" { "Students" }
            @for count in (0..=top).step_by(step(most)) {
                line x1="0" x2="100%" y1=(y(count)) y2=(y(count)) {}
                text x="0" y=(y(count)) dx="-0.6em" dy="0.35em" text-anchor="end" { (count) }
            }
            @for (at, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
                @let left = share(at, BINS);
                rect x=(percent(left + GAP)) y=(y(count))
                    width=(percent(width - 2.0 * GAP)) height=(percent(share(count, top))) rx="2" {}
                text.count x=(percent(left + width / 2.0)) y=(y(count))
                    dy="-0.45em" text-anchor="middle" { (count) }
            }
            @for at in 0..=BINS {
                text.minor[at % 2 == 1] x=(percent(share(at, BINS))) y="100%"
                    dy="1.5em" text-anchor="middle" { (edge(at, max)) }
            }
            text.axis x="50%" y="100%" dy="3.2em" text-anchor="middle" { "Score out of " (max) }
        }
    }
}

/// The chart in words, for a screen reader.
fn description(counts: &[usize; BINS], max: Points) -> String {
    let bars = counts.iter().enumerate().filter(|(_, count)| **count > 0).map(|(at, &count)| {
        format!(
            " {} to {}: {}.",
            edge(at, max),
            edge(at + 1, max),
            counted(count, "student", "students")
        )
    });
    format!("Histogram of scores.{}", bars.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boundary_is_in_the_higher_bar_and_full_marks_in_the_last() {
        let scores = [0, 499, 500, 5000].map(Points);
        assert_eq!(counts(&scores, Points(5000)), [2, 1, 0, 0, 0, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn the_axis_has_round_steps() {
        assert_eq!([1, 6, 7, 13, 170, 2000].map(step), [1, 1, 2, 5, 50, 500]);
    }
}
