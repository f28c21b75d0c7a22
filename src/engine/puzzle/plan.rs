//! What the generator looks for, and how far a deal is from it.

use super::cards::Cards;
use super::deal::MOST_HANDS;
use super::key_move::total_without_the_lead;
use super::solver::{Choices, Idea, NO_TOTAL, Solution, most_answers};
use super::table::Table;
use super::twist::daily_number;
use super::{Deal, Opponent, Twist, twist_plan};
use crate::engine::Date;

/// The kind of puzzle to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The number of cards that each player holds.
    pub hands: usize,
    /// How many moves that look wrong it needs.
    pub surprises: u8,
    /// The idea of one of them.
    pub idea: Idea,
    /// Pip or Otto. Only they react to your card, so a good puzzle needs one of them.
    pub opponent: Opponent,
    /// Its twist.
    pub twist: Option<Twist>,
    /// Whether the surprise must gain by changing who leads, and not just by keeping a card.
    pub needs_the_lead: bool,
}

impl Plan {
    /// The plan for the daily puzzle of `date`. In a week with twists no idea comes twice.
    pub fn of_date(date: Date) -> Self {
        let day = date.days_since_first_monday();
        let (week, weekday) = (day / 7, day % 7);
        match Twist::of_date(date) {
            Some(twist) => Self::of_twist(twist, week + weekday),
            // Monday has a bait, so Thursday takes what was Tuesday's plan.
            None if weekday == 3 && daily_number(date).is_some() => {
                Self { needs_the_lead: true, ..Self::of_day(week, 1) }
            }
            None => Self::of_day(week, weekday),
        }
    }

    /// The plan for a day of a week with no twists, from 0 for Monday. Pip is baited on three days at most, and
    /// most days have another plan in the next `week`.
    pub fn of_day(week: u32, weekday: u32) -> Self {
        use Idea::{Bait, LetItGo, TakeTheTrap};
        use Opponent::{Otto, Pip};
        let [one, other] = [week, week + 1].map(|turn| [TakeTheTrap, LetItGo][turn as usize % 2]);
        let (hands, surprises, idea, opponent) = match weekday {
            0 => (4, 1, Bait, Pip),
            1 => (4, 1, one, Otto),
            2 => (4, 1, other, Pip),
            3 => (4, 1, Bait, Otto),
            4 => (5, 1, one, Otto),
            5 => (4, 2, TakeTheTrap, Pip),
            _ => (5, 2, Bait, Pip),
        };
        Self { hands, surprises, idea, opponent, twist: None, needs_the_lead: false }
    }

    /// Whether the lead should matter in the answer to `deal`, and does not.
    pub(super) fn lacks_the_lead(self, deal: &Deal) -> bool {
        let gains_by_the_lead = || {
            let answer = Solution::of(deal).simplest();
            let (hands, index) =
                (answer.hands(deal), answer.ideas.iter().position(Option::is_some)?);
            let choices = Choices::at(deal, &Table::after(deal, &hands[..index]));
            total_without_the_lead(deal, &hands, index, choices.usual(self.idea)?)
        };
        self.needs_the_lead && gains_by_the_lead().is_none()
    }

    /// How far `deal` is from being a good puzzle of this kind. It is 0 if it is one.
    pub(super) fn distance(self, deal: &Deal) -> i32 {
        if self.twist.is_some() {
            return twist_plan::distance(self, deal);
        }
        let mut best = Best {
            plan: self,
            planned: NO_TOTAL,
            answers: 0,
            unplanned: NO_TOTAL,
            sensible: NO_TOTAL,
        };
        let coins = deal.prizes().iter().map(|&prize| i32::from(prize.max(0))).sum();
        best.search(deal, &Table::new(deal), [0; 3], coins);

        let short_of = |least: i32| (least - best.planned).max(0);
        let by_habit = HABITS.into_iter().map(|habit| play_by(deal, habit).1).max().unwrap_or(0);
        let missing =
            short_of(best.unplanned.max(by_habit).max(0) + 1) + short_of(best.sensible + 2);
        let extra_answers = best.answers.saturating_sub(most_answers(deal)).min(4) as i32;
        let is_dull = missing + extra_answers == 0
            && (is_dull(deal, &Solution::of(deal)) || self.lacks_the_lead(deal));
        2 * missing + extra_answers + i32::from(is_dull)
    }
}

/// The best totals found so far: with the ideas of the plan, with any others, and with none.
struct Best {
    plan: Plan,
    planned: i32,
    /// How many lines reach `planned`.
    answers: usize,
    unplanned: i32,
    sensible: i32,
}

impl Best {
    /// Tries every line from `table`, where `coins` can still be won and each idea has had these `uses`. The generator spends nearly
    /// all its time here.
    fn search(&mut self, deal: &Deal, table: &Table, uses: [u8; 3], coins: i32) {
        // A line that ends 2 below the planned one can't change the distance.
        if table.coins[0] + coins + 2 <= self.planned {
            return;
        }
        if table.played + 1 == deal.hands {
            let total = table.then(&table.hand_with(deal, table.cards[0].lowest())).coins[0];
            return self.add(uses, total);
        }
        let (choices, prize) = (Choices::at(deal, table), deal.row[table.played] as i32);
        let coins = if prize > 0 { coins - prize } else { coins };
        for hand in &choices.hands[..choices.count] {
            let mut uses = uses;
            if let Some(idea) = choices.idea(hand) {
                uses[idea as usize] += 1;
            }
            self.search(deal, &table.then(hand), uses, coins);
        }
    }

    #[inline(always)]
    fn add(&mut self, uses: [u8; 3], total: i32) {
        let surprises = uses[0] + uses[1] + uses[2];
        if surprises != self.plan.surprises || uses[self.plan.idea as usize] == 0 {
            self.unplanned = self.unplanned.max(total);
        } else if total > self.planned {
            (self.planned, self.answers) = (total, 1);
        } else if total == self.planned {
            self.answers += 1;
        }
        if surprises == 0 {
            self.sensible = self.sensible.max(total);
        }
    }
}

/// A way of choosing your card that needs no idea.
pub(super) type Habit = fn(&Deal, &Table) -> u8;

/// None of these may solve a puzzle.
const HABITS: [Habit; 3] =
    [routine_card, |_, table| table.cards[0].lowest(), |_, table| table.cards[0].highest()];

/// The lowest of `cards` that wins a prize, or else the lowest.
fn cheapest_of(cards: Cards, deal: &Deal, table: &Table) -> u8 {
    let wins = |&card: &u8| deal.row[table.played] > 0 && table.hand_with(deal, card).winner == 0;
    cards.into_iter().find(wins).unwrap_or(cards.lowest())
}

fn cheapest_winner(deal: &Deal, table: &Table) -> u8 {
    cheapest_of(table.cards[0], deal, table)
}

/// What a practised player tries first: the cheapest winner, after keeping a low card for each
/// worse trap to come, and the highest card if a larger prize is to come.
fn routine_card(deal: &Deal, table: &Table) -> u8 {
    let (prize, later) = (deal.row[table.played], &deal.prizes()[table.played + 1..]);
    let mut spare = table.cards[0];
    for _ in later.iter().filter(|&&it| it < prize.min(0)) {
        spare.toggle(spare.lowest());
    }
    if later.iter().any(|&it| it > prize.max(0)) {
        spare.toggle(spare.highest());
    }
    cheapest_of(spare, deal, table)
}

/// Your cards, in order, if you play `deal` by `habit`, and your total.
pub(super) fn play_by(deal: &Deal, habit: Habit) -> ([u8; MOST_HANDS], i32) {
    let (mut table, mut order) = (Table::new(deal), [0; MOST_HANDS]);
    for card in &mut order[..deal.hands] {
        *card = habit(deal, &table);
        table = table.then(&table.hand_with(deal, *card));
    }
    (order, table.total())
}

/// Whether the first card does not matter or, with five cards or more, an answer is one swap from
/// always playing the cheapest winner.
fn is_dull(deal: &Deal, solution: &Solution) -> bool {
    let (obvious, _) = play_by(deal, cheapest_winner);
    solution.answers.iter().any(|answer| {
        let differences = answer.order.iter().zip(obvious).filter(|(one, other)| **one != *other);
        answer.order[0] != solution.answers[0].order[0]
            || deal.hands >= 5 && differences.count() <= 2
    })
}
