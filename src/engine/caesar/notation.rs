//! `c.seed.dice.moves.name`

use super::{Caesar, Move, Seed, Settings, Side, valid_seed, validate_player_name, validate_sides};
use crate::engine::RecordError;
use crate::engine::notation::{Fields, Notation, Standing, Symbol};

impl Notation for Caesar {
    const TABLES: &[&str] = &["caesar"];
    const COUNTED: Move = Move::Roll;

    fn write_settings(settings: &Settings) -> String {
        format!("c.{}.{}", settings.seed(), settings.sides())
    }

    fn name(settings: &Settings) -> &str {
        settings.name().as_str()
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        if letter != "c" {
            return Ok(None);
        }
        let seed = valid_seed(fields.next()?)?;
        let sides = validate_sides(fields.next()?)?;
        let name = validate_player_name(fields.name()?)?;
        Ok(Some(Settings::new(seed, name, sides)))
    }

    fn write_move(Move::Roll: Move) -> Symbol {
        Symbol::COUNTED
    }

    fn read_move(_: Symbol) -> Option<Move> {
        None
    }

    fn reseeded(old: &Settings, random: u32) -> Settings {
        Settings::new(Seed::picked_by(random), old.name().clone(), old.sides())
    }

    fn standing(&self) -> Standing {
        Standing {
            progress: self.rounds().len() as u64,
            score: self.letters(Side::You).len() as u64,
            hinted: false,
        }
    }
}
