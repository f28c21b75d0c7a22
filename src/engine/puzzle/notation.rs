//! The text form of a puzzle's record: `z.origin.deal.moves.`, where the origin is a date, a number, or a twist and a number.

use super::{Move, Origin, Puzzle, Settings};
use crate::engine::RecordError;
use crate::engine::notation::{Fields, Notation, Standing, Symbol};
use crate::engine::slot::Slot;

impl Notation for Puzzle {
    const COUNTED: Move = Move::Retry;

    fn slot(_: &Settings) -> Slot {
        Slot::Puzzle
    }

    fn write_settings(settings: &Settings) -> String {
        format!("z.{}.{}", settings.origin(), settings.deal())
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        if letter != "z" {
            return Ok(None);
        }
        let origin = Origin::parse(fields.next()?).ok_or(RecordError::NotARecord)?;
        let deal = fields.next()?.parse()?;
        match fields.name()? {
            "" => Ok(Some(Settings::new(origin, deal))),
            _ => Err(RecordError::NotARecord),
        }
    }

    fn write_move(step: Move) -> Symbol {
        match step {
            Move::Play(card) => Symbol(Some(card.into()), 'c'),
            Move::Swap(given, taken) => {
                Symbol(Some(100 * u32::from(given) + u32::from(taken)), 's')
            }
            Move::Undo => Symbol(None, 'u'),
            Move::Restart => Symbol(None, 'r'),
            Move::Retry => Symbol::COUNTED,
            Move::Hint => Symbol::HINT,
        }
    }

    fn read_move(symbol: Symbol) -> Option<Move> {
        match symbol {
            Symbol(Some(card), 'c') => card.try_into().ok().map(Move::Play),
            Symbol(Some(cards), 's') => {
                Some(Move::Swap((cards / 100).try_into().ok()?, (cards % 100) as u8))
            }
            Symbol(None, 'u') => Some(Move::Undo),
            Symbol(None, 'r') => Some(Move::Restart),
            Symbol::HINT => Some(Move::Hint),
            _ => None,
        }
    }

    /// A puzzle has no seed, so it stays as it is.
    fn reseeded(settings: &Settings, _: u32) -> Settings {
        settings.clone()
    }

    fn standing(&self) -> Standing {
        let progress = self.totals().len() as u64;
        Standing { progress, score: self.stars().into(), hinted: self.hints() > 0 }
    }
}
