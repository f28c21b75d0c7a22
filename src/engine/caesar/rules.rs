//! What each move does, and when it is allowed.

use super::{CRand, Caesar, Event, Move, Settings, Side, generate_word, roll_dice, transcript};
use crate::engine::{Game, IllegalMove, Turn, Verdict};

impl Game for Caesar {
    type Settings = Settings;
    type Move = Move;
    type Event = Event;

    fn start(settings: Settings) -> Self {
        let mut generator = CRand::of(settings.library(), settings.seed());
        Self {
            word: generate_word(&mut generator),
            settings,
            generator,
            rounds: Vec::new(),
            unanswered: None,
            totals: [0, 0],
        }
    }

    fn turn(&self) -> Turn<Move> {
        match (self.loser(), self.unanswered) {
            (Some(_), _) => Turn::Over,
            (None, Some(_)) if self.settings.friend().is_some() => Turn::Friend,
            (None, Some(_)) => Turn::Forced(Move::Roll),
            (None, None) => Turn::Yours,
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.loser().is_none().then_some(Move::Roll).into_iter()
    }

    fn apply(&mut self, Move::Roll: Move) -> Result<Vec<Event>, IllegalMove> {
        if self.loser().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let dice = roll_dice(&mut self.generator, self.settings.sides());
        let side = self.unanswered.map_or(Side::You, |_| Side::Bob);
        self.totals[side as usize] += u32::from(dice.sum());
        let mut events = vec![Event::Rolled(side, dice)];
        match self.unanswered.take() {
            Some(yours) => self.finish_round([yours, dice], &mut events),
            None => self.unanswered = Some(dice),
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Verdict> {
        self.loser().map(|loser| match loser {
            Side::You => Verdict::Lost,
            Side::Bob => Verdict::Won,
        })
    }

    fn heading(&self) -> String {
        format!("The randomly generated word is: {}\n", self.word)
    }

    fn transcribe(&self, event: &Event, out: &mut String) {
        transcript::write(self, *event, out);
    }
}
