//! A run as a [`Game`].

use super::fight::Round;
use super::monster::Monster;
use super::run::{Move, Phase, Run};
use super::treasure::Treasures;
use super::{Settings, transcript};
use crate::engine::{Game, IllegalMove, Turn, Verdict};

/// What a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A room was entered, or Bob rose again with his second word.
    Entered,
    /// A round was played.
    Moved,
    /// A monster other than Bob fell.
    Beaten,
    /// The treasure at this place among those offered was taken.
    Took(u8),
    /// A heart was taken instead.
    Rested,
    /// The run was won or lost.
    Ended,
}

/// A run in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    settings: Settings,
    run: Run,
    last_round: Option<Box<Round>>,
    monsters: Vec<Monster>,
    treasures_seen: Treasures,
}

impl Dungeon {
    /// The settings it was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rounds played so far. In a win, fewer is better.
    pub fn rounds(&self) -> u32 {
        self.run.total_rounds()
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    /// The latest move, if it was a round of a fight.
    pub(crate) fn last_round(&self) -> Option<&Round> {
        self.last_round.as_deref()
    }

    /// The monster of each room entered.
    pub(crate) fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    /// Every treasure that has been offered or won.
    pub(crate) fn treasures_seen(&self) -> Treasures {
        self.treasures_seen
    }
}

impl Game for Dungeon {
    type Settings = Settings;
    type Move = Move;
    type Event = Event;

    fn start(settings: Settings) -> Self {
        let (last_round, monsters, treasures_seen) = Default::default();
        Self { settings, run: settings.start(), last_round, monsters, treasures_seen }
    }

    fn turn(&self) -> Turn<Move> {
        match self.run.phase {
            Phase::Outside | Phase::FightOver => Turn::Forced(Move::Next),
            Phase::Fight | Phase::Treasure | Phase::Door => Turn::Yours,
            Phase::Won | Phase::Lost => Turn::Over,
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.run.moves().into_iter()
    }

    fn apply(&mut self, next: Move) -> Result<Vec<Event>, IllegalMove> {
        if !self.run.moves().contains(&next) {
            return Err(self.outcome().map_or(IllegalMove::NotNow, |_| IllegalMove::GameOver));
        }
        self.last_round = match next {
            Move::Go(dice, way) => Some(Box::new(self.run.round(dice, way))),
            _ => None,
        };
        self.run = self.last_round().map_or_else(|| self.run.after(next), |round| round.after);
        Ok(vec![match (next, self.run.phase) {
            (Move::Go(..), _) => Event::Moved,
            (Move::Take(index), _) => Event::Took(index),
            (Move::Rest, _) => Event::Rested,
            (_, Phase::Fight) => {
                self.monsters.resize(self.run.room + 1, self.run.door.monster);
                Event::Entered
            }
            (_, Phase::Treasure) => {
                let seen = self.run.offers().into_iter().chain(self.run.door.guards);
                seen.for_each(|treasure| self.treasures_seen.add(treasure));
                Event::Beaten
            }
            _ => Event::Ended,
        }])
    }

    fn outcome(&self) -> Option<Verdict> {
        match self.run.phase {
            Phase::Won => Some(Verdict::Won),
            Phase::Lost => Some(Verdict::Lost),
            _ => None,
        }
    }

    fn heading(&self) -> String {
        transcript::heading(&self.settings)
    }

    fn transcribe(&self, event: &Event, out: &mut String) {
        transcript::write(self, *event, out);
    }
}
