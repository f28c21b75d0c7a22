//! The text form of a run's record: `g.content.origin.depth.layout.try.moves.`.

use super::score::Score;
use super::settings::LAYOUTS;
use super::{Dungeon, Move, Origin, Settings, Way};
use crate::engine::RecordError;
use crate::engine::notation::{Fields, Notation, Standing, Symbol};
use crate::engine::slot::Slot;

/// The version of the rules, monsters and treasures. Any change to what a move does takes the next
/// number, and keeps the old behaviour for records with this one.
const CONTENT: u32 = 1;
const TRIES: [&str; 2] = ["first", "retry"];

impl Notation for Dungeon {
    const COUNTED: Move = Move::Next;

    fn slot(_: &Settings) -> Slot {
        Slot::Dungeon
    }

    fn write_settings(settings: &Settings) -> String {
        format!("{}.{}", Self::deal(settings), TRIES[usize::from(settings.is_retry)])
    }

    fn deal(settings: &Settings) -> String {
        format!("g.{CONTENT}.{}.{}.{}", settings.origin, settings.depth, settings.layout)
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        if letter != "g" {
            return Ok(None);
        }
        match fields.number()? {
            CONTENT => {}
            0 => return Err(RecordError::NotARecord),
            _ => return Err(RecordError::NewerVersion),
        }
        let origin = Origin::parse(fields.next()?);
        let (depth, layout, tried) = (fields.next()?.parse()?, fields.number()?, fields.next()?);
        match (origin, fields.name()?) {
            (Some(origin), "") if layout < LAYOUTS && TRIES.contains(&tried) => {
                Ok(Some(Settings { origin, depth, layout, is_retry: tried == TRIES[1] }))
            }
            _ => Err(RecordError::NotARecord),
        }
    }

    fn write_move(step: Move) -> Symbol {
        let counted_from_1 = |index: u8| u32::from(index) + 1;
        match step {
            Move::Next => Symbol::COUNTED,
            Move::Go(places, way) => {
                let [one, other] = places.map(counted_from_1);
                Symbol(Some(10 * one + other), if way == Way::Back { 'b' } else { 'f' })
            }
            Move::Take(index) => Symbol(Some(counted_from_1(index)), 't'),
            Move::Rest => Symbol(None, 'r'),
            Move::Fight(index) => Symbol(Some(counted_from_1(index)), 'd'),
        }
    }

    fn read_move(Symbol(number, character): Symbol) -> Option<Move> {
        let index = |number: u32| u8::try_from(number).ok()?.checked_sub(1);
        let go = |number: u32, way| Some(Move::Go([index(number / 10)?, index(number % 10)?], way));
        match (number, character) {
            (Some(number), 'b') => go(number, Way::Back),
            (Some(number), 'f') => go(number, Way::Forward),
            (Some(number), 't') => index(number).map(Move::Take),
            (Some(number), 'd') => index(number).map(Move::Fight),
            (None, 'r') => Some(Move::Rest),
            _ => None,
        }
    }

    fn reseeded(settings: &Settings, random: u32) -> Settings {
        Settings::of_seed(random, settings.depth)
    }

    fn standing(&self) -> Standing {
        Standing {
            progress: self.rounds().into(),
            score: Score::number_of(self.run()),
            hinted: false,
        }
    }
}
