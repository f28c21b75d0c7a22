use super::prizes::Style;
use super::variant::Scoring;
use super::{Card, Play, Players, who_wins};

/// The information that one seat is allowed to see. Computer players get only this, so they can't
/// cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) seat: usize,
    pub(super) players: Players,
    pub(super) cards: Vec<Card>,
    pub(super) plays: Vec<Play>,
    pub(super) last_round: Vec<Play>,
    pub(super) prizes: Vec<i8>,
    pub(super) scoring: Scoring,
    /// How each seat plays, if the table shows that to everyone.
    pub(super) styles: Option<[Style; 4]>,
}

impl View {
    /// The seat that this view belongs to, counting from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The number of players.
    pub fn players(&self) -> Players {
        self.players
    }

    /// The seat's own cards, lowest first. In Classic they are face down, so there are none.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Every card played this round, in order.
    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// The cards played in the current hand. It is empty between hands.
    pub fn table(&self) -> &[Play] {
        &self.plays[self.plays.len() - self.plays.len() % self.players.get()..]
    }

    /// In Prizes, the prize of the hand in progress, and then those of the hands to come.
    pub fn prizes_left(&self) -> &[i8] {
        self.prizes.get(self.plays.len() / self.players.get()..).unwrap_or_default()
    }

    /// The card to beat in the hand in progress.
    pub fn best_on_table(&self) -> Option<Play> {
        who_wins(self.table())
    }

    /// The number of players who play after the current player in this hand.
    pub fn still_to_play(&self) -> usize {
        self.players.get() - self.table().len() - 1
    }
}
