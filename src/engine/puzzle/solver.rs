//! The exact solver. It tries every order of your cards, of which there are at most 720.

use super::Deal;
use super::deal::MOST_HANDS;
use super::table::{Hand, Table};
use super::twist::Rule;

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
    /// The swap takes the opponent's lowest card, and the card given then takes a hand.
    Gift,
    /// The swap takes their lowest card with a trap to come, for a higher one that takes nothing.
    Escape,
    /// The swap takes neither the opponent's highest card nor their lowest.
    InBetween,
    /// It keeps a prize from your friend that another of your cards would let them win.
    BeatYourFriend,
    /// It makes your friend play a higher card than your lowest would have.
    Push,
    /// It lets your friend take a trap that another of your cards would spare them.
    LetThemFall,
    /// In a hand that you can't take, it gives the lead to another player than your lowest would have.
    PickTheLeader,
    /// The prizes have to be shared out before a card is chosen.
    ShareOut,
    /// It changes the card of the player who will pass to you.
    PickYourCards,
    /// It changes the card of the player who will pass to the other opponent.
    PickTheirCards,
}

impl Idea {
    /// The opponent whose card this idea changes, in a `deal` with the twist help or pass.
    pub(super) fn seat_steered(self, deal: &Deal) -> usize {
        match self {
            Self::PickYourCards => 2,
            Self::PickTheirCards => 1,
            _ => deal.rule.scorer(),
        }
    }
}

/// One order of your cards, played to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Your card in each hand. Those after the last hand are 0.
    pub order: [u8; MOST_HANDS],
    /// The idea of each of those cards, if it has one.
    pub ideas: [Option<Idea>; MOST_HANDS],
    /// The total at the end.
    pub total: i32,
}

impl Line {
    /// How many of these `hands`, from the first, have its cards.
    fn agrees_with(&self, hands: &[Hand]) -> usize {
        hands.iter().zip(self.order).take_while(|(hand, card)| hand.cards[0] == *card).count()
    }

    /// Its hands in `deal`.
    pub fn hands(&self, deal: &Deal) -> Vec<Hand> {
        let mut hands = Vec::new();
        for &card in &self.order[..deal.hands] {
            hands.push(Table::after(deal, &hands).hand_with(deal, card));
        }
        hands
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
    rule: Rule,
    played: usize,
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
        Self { hands, count, wins, is_largest_prize, rule: deal.rule, played: table.played }
    }

    pub fn all(&self) -> &[Hand] {
        &self.hands[..self.count]
    }

    /// The choice that looks right, beside which one with this `idea` looks wrong.
    pub fn usual(&self, idea: Idea) -> Option<&Hand> {
        let (scorer, mut all) = (self.rule.scorer(), self.all().iter());
        let cheapest_win = all.clone().find(|it| it.winner == scorer && it.prize > 0);
        match idea {
            Idea::LetItGo | Idea::BeatYourFriend => cheapest_win,
            Idea::LetThemFall => all.find(|it| it.winner != scorer),
            // Cards that will be passed on are no use later, so it is usual to spend the highest.
            Idea::PickYourCards | Idea::PickTheirCards => {
                all.clone().rfind(|it| (it.winner == 0) == (it.prize > 0)).or(all.next_back())
            }
            _ => all.next(),
        }
    }

    #[inline(always)]
    pub fn idea(&self, hand: &Hand) -> Option<Idea> {
        match self.rule {
            Rule::Plain | Rule::Swap(_) => self.plain_idea(hand),
            _ => self.twisted_idea(hand),
        }
    }

    fn twisted_idea(&self, hand: &Hand) -> Option<Idea> {
        let differs = |idea, seat: usize| {
            self.usual(idea).is_some_and(|it| it.cards[seat] != hand.cards[seat])
        };
        let lowest = &self.hands[0];
        let fits = |idea, is_so: bool| (is_so && self.usual(idea).is_some()).then_some(idea);
        match self.rule {
            Rule::Help(friend) => fits(Idea::BeatYourFriend, hand.winner != friend)
                .or(fits(Idea::LetThemFall, hand.winner == friend && hand.prize < 0))
                .or(fits(Idea::Push, hand.cards[friend] > lowest.cards[friend])),
            Rule::Middle if self.wins == 0 => {
                fits(Idea::PickTheLeader, hand.winner != lowest.winner)
            }
            Rule::Pass(hands) if self.played < hands => {
                let picks = [(Idea::PickYourCards, 2), (Idea::PickTheirCards, 1)];
                let pick = picks.into_iter().find(|&(idea, seat)| differs(idea, seat));
                pick.map(|it| it.0).or(self.plain_idea(hand).filter(|&it| it != Idea::Bait))
            }
            Rule::Level => None,
            _ => self.plain_idea(hand),
        }
    }

    #[inline(always)]
    fn plain_idea(&self, hand: &Hand) -> Option<Idea> {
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
pub(super) fn lines(deal: &Deal) -> Vec<Line> {
    fn extend(deal: &Deal, table: Table, line: &mut Line, found: &mut Vec<Line>) {
        if table.cards[0].is_empty() {
            return found.push(Line { total: table.total(), ..*line });
        }
        let choices = Choices::at(deal, &table);
        for hand in choices.all() {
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
    /// Solves `deal`, in which any swap must already have been made.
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
