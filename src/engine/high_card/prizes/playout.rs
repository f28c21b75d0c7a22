//! Simulates a sampled deal of Prizes to its end.

use super::coins;
use super::style::{Stake, Style};
use crate::engine::high_card::View;
use crate::engine::high_card::players::{DealSampler, Simulation, bits};

/// What a search plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// As many coins as possible. The coach uses this, because coins are easy to explain.
    Coins,
    /// To finish first.
    Winning,
}

/// When the aim is winning, a win is worth this many coins.
const WIN_COINS: i32 = 12;

/// The starting point of each simulation: the game as the player who is choosing a card sees it.
#[derive(Debug)]
pub(super) struct PrizePlayout {
    aim: Aim,
    viewer: usize,
    hand: u64,
    top: u64,
    winning: usize,
    still_to_play: usize,
    coins: [i32; 4],
    stakes: Vec<Stake>,
    styles: [Style; 4],
}

impl PrizePlayout {
    pub(super) fn new(view: &View, aim: Aim) -> Self {
        let left = view.prizes_left();
        let mut styles = view.styles.unwrap_or([Style::Matches; 4]);
        styles[view.seat()] = Style::Searches;
        Self {
            aim,
            viewer: view.seat(),
            hand: bits::hand(view),
            top: bits::top(view),
            winning: view.best_on_table().map_or(0, |play| play.seat()),
            still_to_play: view.still_to_play(),
            coins: coins(view.plays(), &view.prizes),
            stakes: (0..left.len()).map(|hand| Stake::of(&left[hand..])).collect(),
            styles,
        }
    }
}

impl Simulation for PrizePlayout {
    fn value(&mut self, deal: &DealSampler, opening: u64) -> i32 {
        let (seats, viewer) = (&deal.seats[..4], self.viewer);
        let mut hands = [seats[0].hand, seats[1].hand, seats[2].hand, seats[3].hand];
        hands[viewer] = self.hand ^ opening;
        let (mut top, mut winning) =
            if opening > self.top { (opening, viewer) } else { (self.top, self.winning) };
        let (mut turn, mut waiting, mut coins) = (viewer + 1, self.still_to_play, self.coins);
        for &stake in &self.stakes {
            while waiting > 0 {
                (turn, waiting) = (turn % 4, waiting - 1);
                let card = self.styles[turn].choose(hands[turn], top, stake, waiting);
                hands[turn] ^= card;
                if card > top {
                    (top, winning) = (card, turn);
                }
                turn += 1;
            }
            coins[winning % 4] += stake.prize as i32;
            (turn, waiting, top) = (winning, 4, 0);
        }
        let is_won = coins.iter().all(|&other| other <= coins[viewer]);
        let bonus = if is_won && self.aim == Aim::Winning { WIN_COINS } else { 0 };
        coins[viewer] - self.coins[viewer] + bonus
    }
}
