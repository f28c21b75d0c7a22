use super::variant::{Scoring, Variant};
use super::{Card, Level, Mode, Play, Settings, Thinker, View, distribute, who_wins};
use crate::engine::Stream;
use crate::engine::random::Purpose;

/// A step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Deals the next round when one is due. Otherwise, in Classic, turns up the next card.
    Next,
    /// In Tactics or Prizes, the seat whose turn it is plays this card.
    Play(Card),
    /// Records that you took a hint in Tactics or Prizes. It is allowed once in each of your turns, and not
    /// in games with friends.
    Hint,
}

/// What a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A round was dealt.
    Dealt,
    /// A hint was taken.
    Hinted,
    /// A card was played.
    Played(Play),
    /// This play took the hand.
    HandWon(Play),
    /// The round's scores are final.
    RoundOver,
    /// The last round is over.
    GameOver,
}

/// A game of High Card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighCard {
    pub(super) settings: Settings,
    pub(super) names: Vec<String>,
    /// Your seat, then those of your friends.
    pub(super) humans: Vec<usize>,
    /// The prize of each hand. It is empty except in Prizes.
    pub(super) prizes: Vec<i8>,
    pub(super) round: usize,
    pub(super) deck: Vec<Card>,
    /// Each seat's unplayed cards, in the order dealt.
    pub(crate) held: Vec<Vec<Card>>,
    pub(super) plays: Vec<Play>,
    pub(super) last_round: Vec<Play>,
    /// The seat to play, or `None` between rounds.
    pub(super) to_play: Option<usize>,
    /// The hands won by each seat, stored as one row for each round. The last row changes while its
    /// round is in progress.
    pub(super) scores: Vec<u8>,
    pub(super) totals: Vec<u32>,
    pub(super) hinted: bool,
    pub(super) hint_showing: bool,
}

impl HighCard {
    /// The settings it was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Everyone's name, in seat order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Your seat, from 0.
    pub fn your_seat(&self) -> usize {
        self.humans[0]
    }

    /// The seats of the human players: yours, then your friends' in the order of
    /// [`Settings::friends`].
    pub fn humans(&self) -> &[usize] {
        &self.humans
    }

    /// The latest round dealt, from 1; 0 before the first deal.
    pub fn round(&self) -> usize {
        self.round
    }

    /// How many rounds have been played to their end.
    pub fn rounds_finished(&self) -> usize {
        self.round - usize::from(self.to_play.is_some())
    }

    /// The number of the [latest hand](Self::latest_hand) in its round, counting from 1, or 0
    /// before any card is played.
    pub fn hand_number(&self) -> usize {
        self.plays.len().div_ceil(self.names.len())
    }

    /// The cards of the current hand in the order played. Between hands, those of the hand just
    /// won.
    pub fn latest_hand(&self) -> &[Play] {
        &self.plays[self.hand_number().saturating_sub(1) * self.names.len()..]
    }

    /// The most recent complete hand, which may be the last hand of the previous round.
    pub(crate) fn hand_won(&self) -> &[Play] {
        let players = self.names.len();
        let whole = match self.plays.len() / players {
            0 => &self.last_round,
            hands => &self.plays[..hands * players],
        };
        &whole[whole.len().saturating_sub(players)..]
    }

    /// The seat that plays the next card, or `None` between rounds.
    pub fn to_play(&self) -> Option<usize> {
        self.to_play
    }

    /// The hands that each seat has won in `round`, from 1. Empty if it has not been dealt.
    pub fn scores(&self, round: usize) -> &[u8] {
        let mut rows = self.scores.chunks(self.names.len());
        rows.nth(round.wrapping_sub(1)).unwrap_or_default()
    }

    /// The hands that each seat has won in the whole game so far.
    pub fn totals(&self) -> &[u32] {
        &self.totals
    }

    /// The prize of each hand in Prizes, in coins. It is empty in the other modes.
    pub fn prizes(&self) -> &[i8] {
        &self.prizes
    }

    /// What each seat has scored so far: coins in Prizes, and otherwise hands won.
    pub fn points(&self) -> Vec<i32> {
        (0..self.names.len()).map(|seat| self.points_of(seat)).collect()
    }

    pub(crate) fn points_of(&self, seat: usize) -> i32 {
        self.variant().points(self, seat)
    }

    pub(crate) fn scoring(&self) -> Scoring {
        Scoring::of(self.settings.mode())
    }

    pub(super) fn variant(&self) -> &'static dyn Variant {
        self.scoring().variant()
    }

    /// The seats with the most [points](Self::points), in seat order.
    pub fn winners(&self) -> Vec<usize> {
        let points = self.points();
        (0..points.len()).filter(|&seat| points.get(seat) == points.iter().max()).collect()
    }

    /// The number of hands of this round that have been won.
    pub(crate) fn hands_finished(&self) -> usize {
        self.plays.len() / self.names.len()
    }

    /// Which computer is in `seat`, from 0, or `None` if a person is.
    pub(crate) fn computer_in(&self, seat: usize) -> Option<usize> {
        let humans_before = self.humans.iter().filter(|&&human| human < seat).count();
        (!self.humans.contains(&seat)).then_some(seat - humans_before)
    }

    /// Whether a hint has been taken.
    pub fn hinted(&self) -> bool {
        self.hinted
    }

    /// Whether a hint has been taken for the card now to be played.
    pub fn hint_showing(&self) -> bool {
        self.hint_showing
    }

    /// Returns the information that the player in `seat` is allowed to see.
    pub fn view(&self, seat: usize) -> View {
        let held = self.held.get(seat).filter(|_| self.has_choices());
        let is_held = |card: &Card| held.is_some_and(|held| held.contains(card));
        let rising = (0..self.deck.len()).map(Card::of_strength);
        View {
            seat,
            players: self.settings.players(),
            cards: rising.filter(is_held).collect(),
            plays: self.plays.clone(),
            last_round: self.last_round.clone(),
            prizes: self.prizes.clone(),
            scoring: self.scoring(),
            styles: self.variant().known_styles(self),
        }
    }

    /// Returns a computer player of this `level` to choose the next card, or `None` if no card can
    /// be chosen now.
    ///
    /// Its random numbers depend only on the seed, the round and the move, so calling this again
    /// gives the same choice.
    pub fn thinker(&self, level: Level) -> Option<Thinker> {
        let view = self.view(self.to_play.filter(|_| self.has_choices())?);
        Some(Thinker::new(level, &view, self.search_stream()))
    }

    /// Returns the computer player whose turn it is, or `None` if it is not a computer's turn to
    /// choose a card.
    pub fn computer(&self) -> Option<Thinker> {
        let seat = self.to_play.filter(|&seat| self.computer_in(seat).is_some())?;
        self.variant().computer(self, seat)
    }

    pub(super) fn search_stream(&self) -> Stream {
        let moment = self.round << 6 | self.plays.len();
        self.settings.stream(Purpose::Search, moment)
    }

    /// Whether players choose their cards, as they do in every mode but Classic.
    pub(super) fn has_choices(&self) -> bool {
        self.settings.mode() != Mode::Classic
    }

    pub(super) fn is_over(&self) -> bool {
        self.rounds_finished() == self.settings.rounds().get()
    }

    pub(super) fn may_hint(&self) -> bool {
        let is_your_choice = self.has_choices() && self.to_play == Some(self.your_seat());
        is_your_choice && self.settings.friends().is_empty() && !self.hint_showing
    }

    /// Starts the next round from a shuffled `deck`.
    pub(crate) fn deal(&mut self, deck: Vec<Card>, leader: usize) -> Event {
        self.round += 1;
        self.held = distribute(&deck, self.settings.players());
        self.deck = deck;
        self.last_round = std::mem::take(&mut self.plays);
        self.to_play = Some(leader);
        self.scores.resize(self.round * self.names.len(), 0);
        Event::Dealt
    }

    pub(super) fn play(&mut self, seat: usize, place: usize) -> Vec<Event> {
        let players = self.names.len();
        let play = Play::new(seat, self.held[seat].remove(place));
        self.plays.push(play);
        self.hint_showing = false;
        self.to_play = Some((seat + 1) % players);
        let mut events = vec![Event::Played(play)];
        if self.latest_hand().len() == players
            && let Some(winner) = who_wins(self.latest_hand())
        {
            self.scores[(self.round - 1) * players + winner.seat()] += 1;
            self.totals[winner.seat()] += 1;
            self.to_play = (!self.held[seat].is_empty()).then_some(winner.seat());
            events.push(Event::HandWon(winner));
            events.extend(self.to_play.is_none().then_some(Event::RoundOver));
            events.extend(self.is_over().then_some(Event::GameOver));
        }
        events
    }
}
