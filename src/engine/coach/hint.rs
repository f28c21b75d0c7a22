use super::bet_fault;
use super::threat::Threat;
use crate::engine::Money;
use crate::engine::high_card::{Card, HighCard, Level, Thinker, View};
use crate::engine::point_match::{Bet, Outcome, Sitting, Strategy};

/// The card that sharp would play from your seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardHint {
    /// The card.
    pub card: Card,
    /// Something true of it in this position.
    pub reason: Reason,
}

/// What can be said for a card, from what its player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There is no other.
    OnlyCard,
    /// Nothing can beat it now.
    SureWinner {
        /// No lower card of yours is as sure.
        cheapest: bool,
    },
    /// None of your cards beats this one on the table.
    CannotBeat(Card),
    /// It loses to this card on the table, although you hold one that would not.
    Ducks(Card),
    /// It is your lowest, led to keep the rest.
    LeadsLow,
    /// It leads the table for now.
    Contends {
        /// The unseen cards that beat it.
        higher: u32,
        /// The players still to play.
        players: usize,
    },
}

/// Works out a [`CardHint`] a slice at a time.
#[derive(Debug)]
pub struct Hinter {
    view: View,
    thinker: Thinker,
}

impl Hinter {
    /// Starts on `game`, or gives `None` unless it is your turn to choose a card, and no friend plays.
    pub fn new(game: &HighCard) -> Option<Self> {
        let seat = game.to_play().filter(|&seat| game.humans() == [seat])?;
        Some(Self { view: game.view(seat), thinker: game.thinker(Level::Sharp)? })
    }

    /// Does one slice of work, and returns the hint once it is known.
    pub fn work(&mut self) -> Option<CardHint> {
        let card = self.thinker.think()?;
        let reason = reason(&self.view, card);
        Some(CardHint { card, reason })
    }
}

fn reason(view: &View, card: Card) -> Reason {
    let top = view.best_on_table().map(|play| play.card());
    let is_sure = |own: Card| Some(own) > top && Threat::to(own, view).is_empty();
    let cards = view.cards();
    match top {
        _ if cards.len() == 1 => Reason::OnlyCard,
        _ if is_sure(card) => {
            Reason::SureWinner { cheapest: !cards.iter().any(|&own| own < card && is_sure(own)) }
        }
        Some(top) if cards.iter().all(|&own| own < top) => Reason::CannotBeat(top),
        Some(top) if card < top => Reason::Ducks(top),
        None if cards.first() == Some(&card) => Reason::LeadsLow,
        _ => {
            let Threat { higher, players } = Threat::to(card, view);
            Reason::Contends { higher, players }
        }
    }
}

/// The best bet in the Challenge, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetHint {
    /// The smallest of the best bets.
    pub bet: Bet,
    /// The chance of the goal with it.
    pub chance: f64,
    /// The money and the chance of the goal after a win.
    pub if_won: (Money, f64),
    /// The money and the chance of the goal after a loss.
    pub if_lost: (Money, f64),
}

impl BetHint {
    /// What `strategy` advises for the next game of `sitting`.
    pub fn new(strategy: &Strategy, sitting: &Sitting) -> Self {
        let (money, games_left) = (sitting.money(), sitting.games_left());
        let bet = strategy.best_bet(money, games_left);
        let after = |outcome| {
            let purse = bet_fault::after(strategy, sitting, bet, outcome);
            (purse.money, purse.chance)
        };
        Self {
            bet,
            chance: strategy.chance_with(money, games_left),
            if_won: after(Outcome::Won),
            if_lost: after(Outcome::Lost),
        }
    }
}
