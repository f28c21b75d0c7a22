//! Finding good puzzles.
//!
//! Only about one random deal in 10,000 is a good puzzle of one of the rarer kinds. So the generator
//! makes small random changes to a deal, and keeps those that bring it no further from its plan.

use super::deal::SEATS;
pub use super::plan::Plan;
use super::twist::Rule;
use super::{Deal, Opponent, Origin};
use crate::engine::prize::PRIZES;
use crate::engine::random::{Purpose, Stream};

/// The number of deals that one call of [`Generator::work`] tries.
pub const DEALS_A_SLICE: usize = 200;
/// After this many changes that bring no progress, it starts again from a new deal.
const MOST_STALLS: usize = 80;

/// A search for a good puzzle. It counts deals rather than time, so every device finds the same one.
pub struct Generator {
    plan: Plan,
    stream: Stream,
    deal: Deal,
    distance: i32,
    stalls: usize,
}

impl Generator {
    /// The search for the puzzle of `origin`. Numbers with no twist go through the plans of a plain week.
    pub fn new(origin: Origin) -> Self {
        let (seed, kind, plan) = match origin {
            Origin::Date(date) => (date.number(), 0, Plan::of_date(date)),
            Origin::Number(number) => (number, 1, Plan::of_day(number / 7, number % 7)),
            Origin::Twist(twist, number) => {
                (number, 2 + twist as usize, Plan::of_chapter(twist, number))
            }
        };
        Self::of_plan(plan, Stream::of(seed.into(), Purpose::Puzzle, kind))
    }

    /// The search for a puzzle that follows `plan`, with random numbers from `stream`.
    pub fn of_plan(plan: Plan, mut stream: Stream) -> Self {
        let deal = random_deal(plan, &mut stream);
        Self { plan, stream, deal, distance: i32::MAX, stalls: 0 }
    }

    /// Tries some more deals, and returns the puzzle once it has been found.
    pub fn work(&mut self) -> Option<Deal> {
        for _ in 0..DEALS_A_SLICE {
            if self.distance == 0 {
                break;
            }
            if self.stalls == MOST_STALLS {
                (self.deal, self.distance) = (random_deal(self.plan, &mut self.stream), i32::MAX);
            }
            let deal = changed(self.deal, &mut self.stream);
            let distance = self.plan.distance(&deal);
            self.stalls = if distance < self.distance { 0 } else { self.stalls + 1 };
            if distance <= self.distance {
                (self.deal, self.distance) = (deal, distance);
            }
        }
        (self.distance == 0).then_some(self.deal)
    }
}

fn random_deal(plan: Plan, stream: &mut Stream) -> Deal {
    let mut opponents = [plan.opponent, Opponent::ALL[2 + stream.index(3)]];
    opponents.rotate_left(stream.index(2));
    let (cards, row) = Default::default();
    // Two hands remain after a pass.
    let rule =
        plan.twist.map_or(Rule::Plain, |it| Rule::of(it, 1 + stream.index(2), plan.hands - 2));
    let mut deal =
        Deal { cards, opponents, leader: stream.index(SEATS), row, hands: plan.hands, rule };
    for card in 1..=SEATS * plan.hands {
        deal.cards[card % SEATS].toggle(card as u8);
    }
    for card in 1..=SEATS * plan.hands {
        swap_cards(&mut deal, card, 1 + stream.index(card));
    }
    for hand in 0..plan.hands {
        draw_prize(&mut deal, hand, stream);
    }
    deal
}

fn changed(mut deal: Deal, stream: &mut Stream) -> Deal {
    let (hand, cards) = (stream.index(deal.hands), SEATS * deal.hands);
    match stream.below(10) {
        0 => deal.leader = stream.index(SEATS),
        1 => deal.row.swap(hand, stream.index(deal.hands)),
        2..=4 => draw_prize(&mut deal, hand, stream),
        _ => swap_cards(&mut deal, 1 + stream.index(cards), 1 + stream.index(cards)),
    }
    deal
}

fn swap_cards(deal: &mut Deal, one: usize, other: usize) {
    *deal = deal.swapped([one as u8, other as u8]);
}

/// Gives `hand` one of the prizes that the other hands have not taken.
fn draw_prize(deal: &mut Deal, hand: usize, stream: &mut Stream) {
    let count = |prizes: &[i8], prize| prizes.iter().filter(|&&it| it == prize).count();
    loop {
        deal.row[hand] = PRIZES[stream.index(PRIZES.len())];
        if count(&deal.row, deal.row[hand]) <= count(&PRIZES, deal.row[hand]) {
            return;
        }
    }
}
