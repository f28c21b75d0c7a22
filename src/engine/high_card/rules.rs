//! What each move does, and when it is allowed.

use super::variant::Scoring;
use super::{Event, HighCard, Move, Settings, seating, transcript};
use super::{create_deck, shuffle};
use crate::engine::random::Purpose;
use crate::engine::{Game, IllegalMove, Turn, Verdict};

impl Game for HighCard {
    type Settings = Settings;
    type Move = Move;
    type Event = Event;

    fn start(settings: Settings) -> Self {
        let players = settings.players();
        let humans = seating::draw_humans(&settings);
        let variant = Scoring::of(settings.mode()).variant();
        let computer = |index| variant.computer_name(&settings, index);
        Self {
            names: seating::names(players, &humans, settings.name(), settings.friends(), &computer),
            prizes: variant.prizes(&settings),
            settings,
            humans,
            round: 0,
            deck: Vec::new(),
            held: Vec::new(),
            plays: Vec::new(),
            last_round: Vec::new(),
            to_play: None,
            scores: Vec::new(),
            totals: vec![0; players.get()],
            hinted: false,
            hint_showing: false,
        }
    }

    fn turn(&self) -> Turn<Move> {
        // In Classic you start each hand yourself. After round 1, starting a round's first hand
        // also deals the round, so the game does not wait again after the deal.
        let between_hands = match self.plays.len() {
            0 => self.round == 1,
            played => played.is_multiple_of(self.names.len()),
        };
        match self.to_play {
            None if self.is_over() => Turn::Over,
            Some(seat) if self.has_choices() && seat == self.your_seat() => Turn::Yours,
            Some(seat) if self.has_choices() && self.humans.contains(&seat) => Turn::Friend,
            Some(_) if self.has_choices() => Turn::Computer,
            _ if between_hands && !self.has_choices() => Turn::Yours,
            _ => Turn::Forced(Move::Next),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let chooser = self.to_play.filter(|_| self.has_choices());
        let cards = chooser.into_iter().flat_map(|seat| &self.held[seat]);
        let next = chooser.is_none() && !self.is_over();
        cards
            .map(|&card| Move::Play(card))
            .chain(next.then_some(Move::Next))
            .chain(self.may_hint().then_some(Move::Hint))
    }

    fn apply(&mut self, next: Move) -> Result<Vec<Event>, IllegalMove> {
        match (next, self.to_play) {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            (Move::Next, None) => {
                let mut stream = self.settings.stream(Purpose::Deal, self.round + 1);
                let mut deck = create_deck();
                shuffle(&mut deck, &mut stream);
                let leader = stream.index(self.names.len());
                Ok(vec![self.deal(deck, leader)])
            }
            (Move::Next, Some(seat)) if !self.has_choices() => Ok(self.play(seat, 0)),
            (Move::Play(card), Some(seat)) if self.has_choices() => {
                let place = self.held[seat].iter().position(|&held| held == card);
                Ok(self.play(seat, place.ok_or(IllegalMove::CardNotHeld)?))
            }
            (Move::Hint, _) if self.may_hint() => {
                (self.hinted, self.hint_showing) = (true, true);
                Ok(vec![Event::Hinted])
            }
            _ => Err(IllegalMove::NotNow),
        }
    }

    fn outcome(&self) -> Option<Verdict> {
        self.is_over().then(|| {
            if self.winners().contains(&self.your_seat()) { Verdict::Won } else { Verdict::Lost }
        })
    }

    fn heading(&self) -> String {
        transcript::heading(self)
    }

    fn transcribe(&self, event: &Event, out: &mut String) {
        transcript::write(self, *event, out);
    }
}
