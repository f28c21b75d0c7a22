use super::Threat;
use crate::engine::high_card::{Card, HighCard, Level, Thinker, View};

/// The card that the strongest computer player would choose in your position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardHint {
    /// The card.
    pub card: Card,
    /// The reason to show with the hint.
    pub reason: Reason,
}

/// A fact that supports playing a card, based only on what its player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is the player's only card.
    OnlyCard,
    /// Nothing can beat it now.
    SureWinner {
        /// Whether it is the player's lowest card that is sure to win.
        cheapest: bool,
    },
    /// None of the player's cards beats this card, which has already been played.
    CannotBeat(Card),
    /// It deliberately loses to this card, although the player holds one that would beat it.
    Ducks(Card),
    /// It opens the hand with the player's lowest card, to keep the better ones.
    LeadsLow,
    /// The hand is a trap, and it loses to this card.
    StaysUnder(Card),
    /// The hand is a trap that it may take.
    RisksTrap {
        /// Whether it is the player's lowest card.
        lowest: bool,
    },
    /// It is the highest card so far, but could still be beaten.
    Contends {
        /// The unseen cards that beat it.
        higher: u32,
        /// The players still to play.
        players: usize,
    },
}

/// Computes a [`CardHint`] in short steps, so that the page stays responsive.
#[derive(Debug)]
pub struct Hinter {
    view: View,
    thinker: Thinker,
}

impl Hinter {
    /// Starts computing a hint for `game`. Returns `None` if it is not your turn to choose a card,
    /// or if friends are playing.
    pub fn new(game: &HighCard) -> Option<Self> {
        let seat = game.to_play().filter(|&seat| game.humans() == [seat])?;
        Some(Self { view: game.view(seat), thinker: game.thinker(Level::Sharp)? })
    }

    /// Does one step of the work. Returns the hint when it is ready, and `None` until then.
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
    if let Some(reason) = view.scoring.variant().reason(view, card).filter(|_| cards.len() > 1) {
        return reason;
    }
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
