//! The ways in which computers play Prizes, and the fixed rules among them.

use crate::engine::high_card::players::bits::{self, greedy, lowest};
use crate::engine::puzzle::{Opponent, cards::Cards};

/// How a computer plays Prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// As that opponent does in the puzzles.
    Habit(Opponent),
    /// It keeps one of its lowest cards for each trap to come. Of the rest, it plays the cheapest
    /// winner, or else the lowest.
    KeepsLowCards,
    /// It also matches the card to the prize: it tries to win with the card that ranks among its
    /// own as the prize ranks among those left.
    Matches,
    /// It simulates the rest of the game for each of its cards.
    Searches,
}

/// A hand's prize, and how it stands to those after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stake {
    pub prize: i8,
    traps_to_come: u8,
    /// How many of the later prizes are smaller, with equal ones counted as half.
    rank: u8,
}

impl Stake {
    /// The stake of the first of the prizes that are `left`.
    pub(super) fn of(left: &[i8]) -> Self {
        let (prize, later) = (left[0], &left[1..]);
        let count =
            |wanted: &dyn Fn(i8) -> bool| later.iter().filter(|&&it| wanted(it)).count() as u8;
        Self {
            prize,
            traps_to_come: count(&|it| it < 0),
            rank: count(&|it| it < prize) + count(&|it| it == prize) / 2,
        }
    }
}

/// `hand` without its `count` lowest cards.
#[inline(always)]
fn without_lowest(mut hand: u64, mut count: u8) -> u64 {
    while count > 0 {
        (hand, count) = (hand & (hand - 1), count - 1);
    }
    hand
}

impl Style {
    /// The card of `hand` to play for `stake` against the card `top`, with so many players `waiting`
    /// after this one. For a player who searches, it is the quick rule that simulations use.
    #[inline(always)]
    pub(super) fn choose(self, hand: u64, top: u64, stake: Stake, waiting: usize) -> u64 {
        let spare = without_lowest(hand, stake.traps_to_come);
        match self {
            Self::Habit(opponent) => {
                // A puzzle's cards are numbered from 1.
                let to_beat = (64 - top.leading_zeros()) as u8;
                1 << (opponent.choose(Cards(hand << 1), to_beat, stake.prize) - 1)
            }
            Self::Searches => planned(hand, spare, top, stake, waiting),
            _ if stake.prize < 0 => lowest(hand),
            Self::KeepsLowCards => greedy(spare, top),
            Self::Matches => {
                let matching = lowest(without_lowest(hand, stake.rank));
                match (matching > top, waiting) {
                    (true, 0) => greedy(spare, top),
                    (true, _) => matching,
                    (false, _) => lowest(spare),
                }
            }
        }
    }
}

/// A better rule than [`Style::Matches`], found by tuning it against itself. `spare` are the cards
/// that no later trap needs.
#[inline(always)]
fn planned(hand: u64, spare: u64, top: u64, stake: Stake, waiting: usize) -> u64 {
    /// With players still to come, nothing lower is worth trying.
    const EIGHT: u64 = 1 << 24;
    let junk = lowest(spare);
    if stake.prize < 0 {
        return match hand & !bits::from(top | (top == 0) as u64) {
            _ if junk < top => junk,
            0 if waiting == 0 => junk,
            0 => lowest(hand),
            losers => 1 << (63 - losers.leading_zeros()),
        };
    }
    let matching = lowest(without_lowest(hand, stake.rank));
    match waiting {
        0 => greedy(spare, top),
        1 | 2 if matching > top && matching >= EIGHT => matching,
        _ => junk,
    }
}
