//! Where a match stands: its score, whose move it is, and how each round went.

use serde::{Deserialize, Serialize};

use crate::app::views::remark::{Remark, Tone};
use crate::play::matches::game::{Match, Task};
use crate::play::matches::ledger::NAME_LENGTH;
use crate::play::matches::round::{Round, Verdict};
use crate::play::matches::terms::Target;
use crate::support::text::{capitalised, counted, visible};

/// A match between its steps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LobbyView {
    /// The player's name, and the most characters that it may have.
    pub name: String,
    pub name_length: usize,
    /// Whether the friend has yet to be told a name, so that this is the time to ask for one.
    pub asks_name: bool,
    /// What the player and the friend are called, each with the rounds won.
    pub score: [(String, u32); 2],
    pub status: Remark,
    /// What to do next, in a sentence or two.
    pub advice: String,
    /// The words that go on to the next step, if it is the player's to take.
    pub onward: Option<String>,
    /// The words that send the link, if the friend may lack it.
    pub sending: Option<&'static str>,
    /// The rounds in which the player has attacked, the latest first.
    pub rounds: Vec<RoundView>,
}

/// One round.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoundView {
    /// How many come before it.
    pub number: u32,
    pub title: String,
    /// The player's attack, and then the friend's once that has come.
    pub attacks: Vec<AttackView>,
}

/// One side's attack.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AttackView {
    pub side: usize,
    pub sentence: String,
    pub can_review: bool,
}

/// What a player can do in the lobby.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LobbyInput {
    Name(String),
    /// Choose the attack to review, by the number of its round and its side.
    Choose(u32, usize),
}

impl LobbyView {
    /// Describes a match.
    pub(super) fn of(game: &Match) -> Self {
        let (ledger, friend, task) = (game.ledger(), game.friend(), game.task());
        let (side, wins, secret) = (ledger.side, ledger.score().wins, ledger.terms.secret());
        let own = visible(&ledger.names[side]);
        let (status, advice) = standing(game);
        Self {
            name: ledger.names[side].clone(),
            name_length: NAME_LENGTH,
            asks_name: ledger.rounds.iter().all(|round| round.hidden[side].is_none()),
            score: [
                (if own.is_empty() { "You".to_owned() } else { own }, wins[side]),
                (capitalised(&friend), wins[1 - side]),
            ],
            status,
            advice,
            onward: match task {
                Task::Hide => Some(format!("Hide your {secret}")),
                Task::Attack => Some(format!("Attack their {secret}")),
                Task::Rest => Some("Play another round".to_owned()),
                Task::Wait => None,
            },
            sending: match task {
                Task::Wait => Some("Send the link"),
                Task::Rest => Some("Send the result"),
                Task::Hide | Task::Attack => None,
            },
            rounds: ledger
                .rounds
                .iter()
                .rev()
                .filter_map(|round| RoundView::of(game, round))
                .collect(),
        }
    }
}

/// Says how a match stands, and what to do next.
fn standing(game: &Match) -> (Remark, String) {
    let (ledger, friend) = (game.ledger(), game.friend());
    let (secret, subject) = (ledger.terms.secret(), capitalised(&friend));
    let ended = ledger.rounds.iter().rev().find(|round| round.verdict(&ledger.terms).is_some());
    let result = ended.map(|round| result(game, round));
    let has_attacked =
        ledger.open_round().is_some_and(|round| round.attack_by(1 - ledger.side).is_some());
    match game.task() {
        Task::Hide if ledger.rounds.is_empty() => (
            Tone::Strong.say("A match by link"),
            format!(
                "Hide a {secret}, and send the link to a friend. They hide one too, attack yours, and send a link back."
            ),
        ),
        Task::Hide => (
            result.unwrap_or_else(|| Tone::Strong.say(format!("{subject} challenges you!"))),
            format!(
                "{subject} has hidden a {secret} for round {}. Hide yours, and then attack theirs.",
                ledger.score().rounds + 1
            ),
        ),
        Task::Attack if has_attacked => (
            Tone::Strong.say("Your move"),
            format!(
                "{subject} has attacked your {secret}. Those moves are played in turn with yours."
            ),
        ),
        Task::Attack => (
            Tone::Strong.say("Your move"),
            format!("{subject} has hidden a {secret} for you to attack."),
        ),
        Task::Wait => (
            Tone::Strong.say(format!("{subject}'s move")),
            format!("Send {friend} the link, unless you have. Then open the one that comes back."),
        ),
        Task::Rest => (
            result.unwrap_or_else(|| Tone::Plain.say("")),
            format!(
                "Play another round, and one link brings {friend} both this result and your next {secret}. Or send just the result."
            ),
        ),
    }
}

/// Says who has won a `round`, or that it is still open.
fn result(game: &Match, round: &Round) -> Remark {
    let (ledger, number) = (game.ledger(), round.number + 1);
    match round.verdict(&ledger.terms) {
        Some(Verdict::WonBy(side)) if side == ledger.side => {
            Tone::Good.say(format!("You won round {number}"))
        }
        Some(Verdict::WonBy(_)) => {
            Tone::Plain.say(format!("{} won round {number}", capitalised(&game.friend())))
        }
        Some(Verdict::Drawn) => Tone::Plain.say(format!("Round {number} was a draw")),
        None => Tone::Soft.say(format!("Round {number} is under way")),
    }
}

impl RoundView {
    /// Describes a `round` of a `game`, if the player has attacked in it.
    fn of(game: &Match, round: &Round) -> Option<Self> {
        let own = game.ledger().side;
        let attack = |(side, who): (usize, String)| {
            let hidden = game.attack(round.number, side)?;
            let help = if hidden.helped == Some(true) { ", with help" } else { "" };
            let sentence = format!("{who} {}{help}.", worded_attack(&hidden.target));
            Some(AttackView { side, sentence, can_review: hidden.target.moves() > 0 })
        };
        let attacks = [(own, "You".to_owned()), (1 - own, capitalised(&game.friend()))];
        let attacks = Vec::from_iter(attacks.into_iter().filter_map(attack));
        (!attacks.is_empty()).then(|| Self {
            number: round.number,
            title: result(game, round).text,
            attacks,
        })
    }
}

/// Says what an attack on a `target` did.
fn worded_attack(target: &Target) -> String {
    let [shots, guesses] = [["shot", "shots"], ["guess", "guesses"]]
        .map(|[one, many]| counted(target.moves(), one, many));
    match (target, target.is_beaten()) {
        (Target::Fleet(_), true) => format!("sank the fleet in {shots}"),
        (Target::Fleet(game), false) => {
            format!(
                "hit {} of {} tiles in {shots}",
                game.history().hits().len(),
                game.board().occupied().len()
            )
        }
        (Target::Code(_), true) => format!("cracked the code in {guesses}"),
        (Target::Code(_), false) => format!("hadn't cracked the code after {guesses}"),
    }
}
