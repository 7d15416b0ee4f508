//! What the coach says, in a puzzle and in "Advise me".

use serde::Serialize;

use super::pegs::{mean, secrets};
use crate::app::views::remark::{Remark, Tone};
use crate::mastermind::deduction::numbered;
use crate::mastermind::{ExplainError, Rating, SolveError};
use crate::play::hint_step::HintStep;
use crate::play::mastermind::coach::{Coaching, Warning};
use crate::play::mastermind::insight::Remaining;
use crate::play::mastermind::look::Look;
use crate::support::text::{enumerated, grouped};

/// The coach's answers. Each is there only if it is asked for, and known.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CoachView {
    /// Whether it counts, whether it warns, and whether it shows the grid.
    pub counts: bool,
    pub warns: bool,
    pub shows_grid: bool,
    pub left: Option<SecretsLeft>,
    /// For each place, the digits that it can still hold.
    pub grid: Vec<Vec<u8>>,
    /// All that follows from the rows, which is why the grid is as it is.
    pub facts: Vec<String>,
    /// What a hint has to say of the rows.
    pub lesson: Vec<Remark>,
    /// Its guess, the warning, and any work or trouble.
    pub remarks: Vec<Remark>,
    /// The rows that a hint points to.
    pub hinted_rows: Vec<usize>,
    /// The row that a warning is of, or those that could be the mistake if no secret fits.
    pub faulty_rows: Vec<usize>,
}

/// The secrets that fit.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SecretsLeft {
    /// How many they are, in words.
    pub text: String,
    pub listed: Vec<Vec<u8>>,
    /// A sentence on those that aren't listed, if there are any.
    pub rest: Option<String>,
}

impl CoachView {
    /// Words some `coaching` for pegs of one `look`.
    pub(super) fn of(coaching: Coaching, look: Look) -> Self {
        let (switches, remarks) = (coaching.switches, remarks(&coaching, look));
        let Coaching { count, insight, point, warning, .. } = coaching;
        let (count, insight) =
            (count.flatten(), insight.flatten().and_then(Result::ok).filter(|_| switches.grid));
        let lesson = point.iter().flat_map(|point| match switches.hint {
            HintStep::Where => {
                let rows = numbered("row", point.rows.clone());
                vec![
                    Tone::Plain.say(format!("Look at {rows}.")),
                    Tone::Soft.say("Ask again for the reason."),
                ]
            }
            HintStep::Why => {
                vec![Tone::Plain.say(&point.text), Tone::Soft.say("Ask again for a guess.")]
            }
            _ => vec![Tone::Plain.say(&point.text)],
        });
        Self {
            counts: switches.counts,
            warns: switches.warns,
            shows_grid: switches.grid,
            faulty_rows: match (&count, warning) {
                (Some(Err(SolveError::NoSecretFits { suspects })), _) => suspects.clone(),
                (_, Some(Warning::RuledOut { row, .. })) => vec![row],
                _ => Vec::new(),
            },
            left: count.and_then(Result::ok).map(SecretsLeft::of),
            facts: insight
                .iter()
                .flat_map(|it| &it.points)
                .map(|point| point.text.clone())
                .collect(),
            grid: insight.map(|insight| insight.places).unwrap_or_default(),
            lesson: lesson.collect(),
            remarks,
            hinted_rows: point.map(|point| point.rows).unwrap_or_default(),
        }
    }
}

impl SecretsLeft {
    /// Describes the secrets that remain.
    fn of(Remaining { count, first }: Remaining) -> Self {
        let rest = (count > first.len())
            .then(|| format!("There are {} more.", grouped((count - first.len()) as u64)));
        let listed = first.iter().map(|code| code.digits().to_vec()).collect();
        Self { text: format!("{} left.", secrets(count)), listed, rest }
    }
}

/// Words any work or trouble, the hint's guess and the warning.
fn remarks(Coaching { count, insight, hint, warning, .. }: &Coaching, look: Look) -> Vec<Remark> {
    let is_thinking =
        matches!(count, Some(None)) || matches!(insight, Some(None)) || matches!(hint, Some(None));
    let trouble = match (count, hint, insight) {
        (Some(Some(Err(error))), ..) | (_, Some(Some(Err(error))), _) => {
            Some(worded_failure(error))
        }
        (.., Some(Some(Err(ExplainError::NoSecretFits)))) => {
            Some(Tone::Bad.say("No secret fits every row."))
        }
        (.., Some(Some(Err(error)))) => {
            Some(Tone::Bad.say(format!("The coach is stuck: {error}.")))
        }
        _ => is_thinking.then(|| Tone::Working.say("Thinking")),
    };
    let hint = hint.iter().flatten().flatten().map(|hint| worded_hint(hint, look));
    trouble.into_iter().chain(hint).chain(warning.map(worded_warning)).collect()
}

/// Words why the solver has no answer. If no secret fits, that names the rows to check.
pub(super) fn worded_failure(error: &SolveError) -> Remark {
    match error {
        SolveError::NoSecretFits { suspects } if suspects.is_empty() => {
            Tone::Bad.say("No secret fits, and at least two rows are wrong. Check them all.")
        }
        SolveError::NoSecretFits { suspects } => {
            let rows =
                enumerated(&Vec::from_iter(suspects.iter().map(|row| (row + 1).to_string())), "or");
            Tone::Bad
                .say(format!("No secret fits. The mistake is in row {rows}. Correct its answer."))
        }
        error => Tone::Bad.say(error),
    }
}

/// Words a warning.
fn worded_warning(warning: Warning) -> Remark {
    match warning {
        Warning::Unfinished => Tone::Soft.say("Warnings are on."),
        Warning::Fits => Tone::Good.say("This fits every row."),
        Warning::Hinted => Tone::Plain.say("It can't be the secret, but it should tell you most."),
        Warning::Repeats => Tone::Bad.say("Not the secret, which has no repeats."),
        Warning::LeadingZero => Tone::Bad.say("Not the secret, which can't start with that peg."),
        Warning::RuledOut { row, would_get } => {
            let (row, exact, partial) = (row + 1, would_get.exact(), would_get.partial());
            Tone::Bad.say(format!("Not the secret: row {row} would have got {exact}● {partial}○."))
        }
    }
}

/// Words a hint's guess, with what to expect from it.
fn worded_hint(hint: &Rating, look: Look) -> Remark {
    let (guess, expected) = (look.spell(hint.guess()), mean(hint.expected_left()));
    Tone::Plain.say(match hint.most_left() {
        _ if !hint.is_proven() => {
            format!("Hint, by estimate: {guess} leaves {expected} on average.")
        }
        1 if hint.secrets() == 1 => format!("Hint: it is {guess}."),
        1 => format!("Hint: {guess} tells every secret apart."),
        _ => format!("Hint: {guess} leaves {expected} on average."),
    })
}
