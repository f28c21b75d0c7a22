//! The text form of a Point Match record: `p.seed.mode.moves.`, with an empty name at the end.

use super::{Bet, Move, Settings, Sitting};
use crate::engine::notation::{Fields, Notation, Standing, Symbol};
use crate::engine::slot::Slot;
use crate::engine::{RecordError, parse_seed};

impl Notation for Sitting {
    const COUNTED: Move = Move::Roll;

    fn slot(_: &Settings) -> Slot {
        Slot::PointMatch
    }

    fn write_settings(settings: &Settings) -> String {
        format!("p.{}.{}", settings.seed(), settings.mode().word())
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        if letter != "p" {
            return Ok(None);
        }
        let settings = Settings::new(parse_seed(fields.next()?)?, fields.next()?.parse()?);
        match fields.name()? {
            "" => Ok(Some(settings)),
            _ => Err(RecordError::NotARecord),
        }
    }

    fn write_move(step: Move) -> Symbol {
        match step {
            Move::Roll => Symbol::COUNTED,
            Move::Bet(bet) => Symbol(Some(bet.chips()), 'b'),
            Move::Quit => Symbol(None, 'q'),
            Move::Another => Symbol(None, 'a'),
            Move::Finish => Symbol(None, 'f'),
            Move::Hint => Symbol::HINT,
        }
    }

    fn read_move(symbol: Symbol) -> Option<Move> {
        match symbol {
            Symbol(Some(chips), 'b') => Bet::of_chips(chips).map(Move::Bet),
            Symbol(None, 'q') => Some(Move::Quit),
            Symbol(None, 'a') => Some(Move::Another),
            Symbol(None, 'f') => Some(Move::Finish),
            Symbol::HINT => Some(Move::Hint),
            _ => None,
        }
    }

    fn reseeded(old: &Settings, random: u32) -> Settings {
        Settings::new(random, old.mode())
    }

    fn standing(&self) -> Standing {
        Standing {
            progress: self.games().len() as u64,
            score: self.money().dollars() as i64,
            hinted: self.hinted(),
        }
    }
}
