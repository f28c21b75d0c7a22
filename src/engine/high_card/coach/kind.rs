//! The few kinds into which mistakes with cards are sorted, so that a player can work on one.

use super::CardMistake;
use crate::engine::puzzle::solver::Idea;

/// A kind of mistake. Stored reviews refer to a kind by its place in this list, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// A lower card would have done as well.
    CardTooHigh,
    /// It was better to lose the hand and keep the card.
    FoughtTooSoon,
    /// A hand was given up that was worth trying for.
    GaveUp,
    /// The card was too easy to beat.
    CardTooLow,
    /// A high card went on a prize while a larger one was to come.
    SmallPrize,
    /// A card that a later trap needed was used.
    NoLowCard,
    /// The card tried for a hand whose winner leads on a trap.
    WonBeforeTrap,
    /// A lower card was more likely to avoid the trap.
    RiskedTrap,
}

impl MistakeKind {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::CardTooHigh,
        Self::FoughtTooSoon,
        Self::GaveUp,
        Self::CardTooLow,
        Self::SmallPrize,
        Self::NoLowCard,
        Self::WonBeforeTrap,
        Self::RiskedTrap,
    ];

    /// The kind with the highest of these `costs`, unless they are all 0.
    pub fn costliest(costs: [f64; Self::ALL.len()]) -> Option<Self> {
        let costly = Self::ALL.into_iter().filter(|&kind| costs[kind as usize] > 0.0);
        // Positive floats have the same order as their bits.
        costly.max_by_key(|&kind| costs[kind as usize].to_bits())
    }

    /// What to do instead, in one sentence.
    pub fn advice(self) -> &'static str {
        match self {
            Self::CardTooHigh => "Keep your high cards when a lower one will do.",
            Self::FoughtTooSoon => {
                "Lose some hands on purpose, and keep your good cards for later."
            }
            Self::GaveUp => "When you can win a hand, don’t play too low.",
            Self::CardTooLow => "When you try for a hand, play a card that is hard to beat.",
            Self::SmallPrize => "Save your high cards for the big prizes.",
            Self::NoLowCard => "Keep a low card for each trap that is still to come.",
            Self::WonBeforeTrap => "Think twice before you win the hand just before a trap.",
            Self::RiskedTrap => "On a trap, play a card that is unlikely to be the highest.",
        }
    }

    /// The idea in the puzzle course that trains it, if one does.
    pub fn idea(self) -> Option<Idea> {
        match self {
            Self::FoughtTooSoon | Self::SmallPrize | Self::WonBeforeTrap => Some(Idea::LetItGo),
            Self::NoLowCard => Some(Idea::TakeTheTrap),
            Self::CardTooLow => Some(Idea::Bait),
            Self::CardTooHigh | Self::GaveUp | Self::RiskedTrap => None,
        }
    }
}

impl CardMistake {
    pub(crate) fn kind(self) -> MistakeKind {
        use CardMistake::*;
        match self {
            WastedCard { .. } | Overpaid | LedHigh(_) | RiskedTooMuch(_) => {
                MistakeKind::CardTooHigh
            }
            SpentSureWinner | SpentTooSoon { .. } | FoughtLongOdds(_) => MistakeKind::FoughtTooSoon,
            LetSureHandGo { .. } | PassedUpChance { .. } => MistakeKind::GaveUp,
            AimedTooLow { .. } | LedTooCheaply { .. } => MistakeKind::CardTooLow,
        }
    }
}
