//! Connects the shared coach to each game's own. Every match on the kind of game is in this file.

use super::{Judge, MistakeKind, Reviewer, Wording};
use crate::engine::high_card::{self, Card};
use crate::engine::point_match::{self, Bet};
use crate::engine::{AnyGame, Playback, Record};

/// A choice that a player can make, in any game with a coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// To play this card.
    Card(Card),
    /// To make this bet.
    Bet(Bet),
    /// To roll.
    Roll,
    /// To quit a game.
    Quit,
    /// To finish with the goal still in reach.
    GiveUp,
}

/// Why a choice was a mistake, in any game with a coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// A mistake in Tactics.
    Card(high_card::coach::CardMistake),
    /// A mistake in Prizes.
    Prize(high_card::prizes::PrizeMistake),
    /// A mistake in the Challenge.
    Bet(point_match::coach::BetMistake),
}

impl Mistake {
    /// The kind of mistake that it is, in a game that sorts them.
    pub fn kind(self) -> Option<MistakeKind> {
        match self {
            Self::Card(mistake) => Some(mistake.kind()),
            Self::Prize(mistake) => Some(mistake.kind),
            Self::Bet(_) => None,
        }
    }
}

/// Returns the wording of the game that `choice` belongs to.
pub(super) fn wording(choice: Choice) -> &'static dyn Wording {
    match choice {
        Choice::Card(_) => &high_card::coach::CardWording,
        Choice::Bet(_) | Choice::Roll | Choice::Quit | Choice::GiveUp => {
            &point_match::coach::ChallengeWording
        }
    }
}

pub(super) fn start_judging(playback: &Playback, choice: Choice) -> Option<Judge> {
    let cursor = playback.cursor();
    match playback.game() {
        AnyGame::HighCard(game) => high_card::coach::start_judging(game, cursor, choice),
        AnyGame::PointMatch(game) => point_match::coach::start_judging(game, cursor, choice),
        AnyGame::Caesar(_) | AnyGame::Puzzle(_) | AnyGame::Dungeon(_) => None,
    }
}

pub(super) fn start_review(record: &Record, round: usize, seat: Option<usize>) -> Reviewer {
    match record.game() {
        AnyGame::HighCard(_) => high_card::coach::start_review(record, round, seat),
        AnyGame::PointMatch(_) => point_match::coach::start_review(record),
        // These have no coach, so their review is empty.
        AnyGame::Caesar(_) | AnyGame::Puzzle(_) | AnyGame::Dungeon(_) => {
            Reviewer::from_steps(|_, _| true)
        }
    }
}
