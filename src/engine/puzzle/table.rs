//! The rules of one try: what each card of yours leads to.

use super::Deal;
use super::cards::Cards;
pub use super::deal::SEATS;
use super::twist::Rule;

/// One hand, in which each seat has played a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    /// Each seat's card.
    pub cards: [u8; SEATS],
    /// The seat that played first.
    pub leader: usize,
    /// The seat that takes the prize.
    pub winner: usize,
    /// The coins won, or lost if it is a trap.
    pub prize: i8,
}

/// The position between two hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    /// The cards that each seat still holds.
    pub cards: [Cards; SEATS],
    /// The seat that leads the next hand.
    pub leader: usize,
    /// The number of hands played.
    pub played: usize,
    /// Each seat's coins.
    pub coins: [i32; SEATS],
    rule: Rule,
}

/// The seats in the order in which they play, if `leader` goes first.
pub fn seats_from(leader: usize) -> [usize; SEATS] {
    [leader, (leader + 1) % SEATS, (leader + 2) % SEATS]
}

impl Table {
    /// The position before the first hand of `deal`.
    pub fn new(deal: &Deal) -> Self {
        Self {
            cards: deal.cards,
            leader: deal.leader,
            played: 0,
            coins: [0; SEATS],
            rule: deal.rule,
        }
    }

    /// The position after these `hands` of `deal`.
    pub fn after(deal: &Deal, hands: &[Hand]) -> Self {
        hands.iter().fold(Self::new(deal), Self::then)
    }

    /// The next hand of `deal` if you play `card`, which must be one that you hold.
    pub fn hand_with(&self, deal: &Deal, card: u8) -> Hand {
        let (leader, prize) = (self.leader, deal.row[self.played]);
        let mut hand = Hand { cards: [0; SEATS], leader, winner: leader, prize };
        let (mut seat, mut highest) = (leader, 0);
        while hand.cards[seat] == 0 {
            hand.cards[seat] = match seat {
                0 => card,
                _ => deal.opponents[seat - 1].choose(self.cards[seat], highest, prize),
            };
            if hand.cards[seat] > highest {
                (highest, hand.winner) = (hand.cards[seat], seat);
            }
            seat = if seat + 1 == SEATS { 0 } else { seat + 1 };
        }
        Hand { winner: self.rule.taker(&hand.cards, hand.winner), ..hand }
    }

    /// The position after `hand`.
    #[inline(always)]
    pub fn then(mut self, hand: &Hand) -> Self {
        self.cards[0].toggle(hand.cards[0]);
        self.cards[1].toggle(hand.cards[1]);
        self.cards[2].toggle(hand.cards[2]);
        self.coins[hand.winner] += i32::from(hand.prize);
        let played = self.played + 1;
        Self { cards: self.rule.passed(self.cards, played), leader: hand.winner, played, ..self }
    }

    /// Your coins, or what the twist counts in their place.
    pub fn total(&self) -> i32 {
        self.rule.score(self.coins)
    }

    /// The highest total that you can finish `deal` with from here.
    pub fn best_total(&self, deal: &Deal) -> i32 {
        let totals =
            self.cards[0].map(|card| self.then(&self.hand_with(deal, card)).best_total(deal));
        totals.max().unwrap_or(self.total())
    }
}
