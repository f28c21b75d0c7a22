//! The exact solver. It tries every order of your cards, of which there are at most 720.

use super::Deal;
use super::deal::MOST_HANDS;
use super::table::{Hand, Table};

/// Less than any total that can be reached.
pub(super) const NO_TOTAL: i32 = -20;

/// A kind of move that looks wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// It loses a prize, and makes an opponent play another card than your lowest would have.
    Bait,
    /// It takes a trap that another of your cards would not.
    TakeTheTrap,
    /// It loses a prize that another of your cards would win, when no larger prize is left.
    LetItGo,
}

/// One order of your cards, played to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Your card in each hand. Those after the last hand are 0.
    pub order: [u8; MOST_HANDS],
    /// The idea of each of those cards, if it has one.
    pub ideas: [Option<Idea>; MOST_HANDS],
    /// Your coins at the end.
    pub total: i32,
}

impl Line {
    /// How many of these `hands`, from the first, have its cards.
    fn agrees_with(&self, hands: &[Hand]) -> usize {
        hands.iter().zip(self.order).take_while(|(hand, card)| hand.cards[0] == *card).count()
    }

    /// Its ideas, in the order in which they are played.
    pub fn surprises(&self) -> impl Iterator<Item = Idea> {
        self.ideas.into_iter().flatten()
    }
}

/// The hands that each of your cards would make, with their ideas.
pub(super) struct Choices {
    /// From your lowest card up.
    pub hands: [Hand; MOST_HANDS],
    pub count: usize,
    wins: usize,
    is_largest_prize: bool,
}

impl Choices {
    pub fn at(deal: &Deal, table: &Table) -> Self {
        let (mut hands, mut count, mut wins) = ([Hand::default(); MOST_HANDS], 0, 0);
        let mut is_largest_prize = true;
        for card in table.cards[0] {
            hands[count] = table.hand_with(deal, card);
            wins += (hands[count].winner == 0) as usize;
            // There are as many prizes left as cards.
            is_largest_prize &= deal.row[table.played + count] <= deal.row[table.played];
            count += 1;
        }
        Self { hands, count, wins, is_largest_prize }
    }

    #[inline(always)]
    pub fn idea(&self, hand: &Hand) -> Option<Idea> {
        let ([_, second, third], lowest) = (hand.cards, &self.hands[0].cards);
        match (hand.prize < 0, hand.winner == 0) {
            (true, true) if self.wins < self.count => Some(Idea::TakeTheTrap),
            (false, false) if self.wins > 0 && self.is_largest_prize => Some(Idea::LetItGo),
            (false, false) if second != lowest[1] || third != lowest[2] => Some(Idea::Bait),
            _ => None,
        }
    }
}

/// Every way to play `deal`.
fn lines(deal: &Deal) -> Vec<Line> {
    fn extend(deal: &Deal, table: Table, line: &mut Line, found: &mut Vec<Line>) {
        if table.cards[0].is_empty() {
            return found.push(Line { total: table.total, ..*line });
        }
        let choices = Choices::at(deal, &table);
        for hand in &choices.hands[..choices.count] {
            line.order[table.played] = hand.cards[0];
            line.ideas[table.played] = choices.idea(hand);
            extend(deal, table.then(hand), line, found);
        }
    }
    let mut found = Vec::new();
    extend(deal, Table::new(deal), &mut Line::default(), &mut found);
    found
}

/// What the solver finds out about a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The highest total possible.
    pub best: i32,
    /// The highest total possible with no move that has an [`Idea`].
    pub sensible: i32,
    /// Every line that reaches the best total.
    pub answers: Vec<Line>,
}

impl Solution {
    /// Solves `deal`.
    pub fn of(deal: &Deal) -> Self {
        let lines = lines(deal);
        let best = Table::new(deal).best_total(deal);
        let plain = lines.iter().filter(|line| line.surprises().next().is_none());
        let sensible = plain.map(|line| line.total).max().unwrap_or(NO_TOTAL);
        let answers = lines.iter().filter(|line| line.total == best).copied().collect();
        Self { best, sensible, answers }
    }

    /// An answer with the fewest surprises.
    pub fn simplest(&self) -> Line {
        self.answers.iter().min_by_key(|line| line.surprises().count()).copied().unwrap_or_default()
    }

    /// Whether `deal`, of which this is the solution, needs an idea and is hard to solve by chance.
    pub fn is_good(&self, deal: &Deal) -> bool {
        self.best > 0 && self.best >= self.sensible + 2 && self.answers.len() <= most_answers(deal)
    }

    /// The index of the first of these `hands` after which the best total can't be reached.
    pub fn first_wrong(&self, hands: &[Hand]) -> Option<usize> {
        Some(self.nearest(hands).agrees_with(hands)).filter(|&right| right < hands.len())
    }

    /// The answer that begins most like these `hands`, and of those the simplest.
    pub fn nearest(&self, hands: &[Hand]) -> Line {
        let rank = |line: &&Line| (MOST_HANDS - line.agrees_with(hands), line.surprises().count());
        self.answers.iter().min_by_key(rank).copied().unwrap_or_default()
    }
}

/// How many orders of your cards may solve a good puzzle of this size.
pub(super) fn most_answers(deal: &Deal) -> usize {
    1 << deal.hands.saturating_sub(4)
}
