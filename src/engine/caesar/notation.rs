//! The text form of a Cube Caesar record:
//!
//! - `c.seed.dice.moves.name` against Bob, with the Linux C library
//! - `l.seed.dice.library.moves.name` against Bob, with another library
//! - `f.seed.dice.library.friend.moves.name` against a friend

use super::{Caesar, Library, Move, Name, Seed, Settings, Side};
use super::{valid_seed, validate_player_name, validate_sides};
use crate::engine::notation::{Fields, Notation, Standing, Symbol};
use crate::engine::slot::Slot;
use crate::engine::{RecordError, person};

impl Notation for Caesar {
    const COUNTED: Move = Move::Roll;
    const HAS_NICKNAME: bool = true;

    fn slot(_: &Settings) -> Slot {
        Slot::Caesar
    }

    fn write_settings(settings: &Settings) -> String {
        let (seed, sides) = (settings.seed(), settings.sides());
        let library = settings.library().word();
        match (settings.friend(), settings.library()) {
            (None, Library::Linux) => format!("c.{seed}.{sides}"),
            (None, _) => format!("l.{seed}.{sides}.{library}"),
            (Some(friend), _) => format!("f.{seed}.{sides}.{library}.{}", friend.as_str()),
        }
    }

    fn name(settings: &Settings) -> &str {
        settings.name().as_str()
    }

    fn friend_names(settings: &Settings) -> Vec<&str> {
        settings.friend().iter().map(|name| name.as_str()).collect()
    }

    fn with_names(settings: &Settings, names: &[Option<person::Name>]) -> Option<Settings> {
        let new_name = |index: usize| Name::short_form(names.get(index)?.as_ref()?);
        let renamed = settings.clone().with_name(new_name(0).unwrap_or(settings.name().clone()));
        Some(match settings.friend().and(new_name(1)) {
            Some(friend) => renamed.with_friend(friend),
            None => renamed,
        })
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        if !matches!(letter, "c" | "l" | "f") {
            return Ok(None);
        }
        let seed = valid_seed(fields.next()?)?;
        let sides = validate_sides(fields.next()?)?;
        let library = match letter {
            "c" => Library::Linux,
            _ => fields.next()?.parse()?,
        };
        // Each game must have exactly one text form, so that records can be compared as text.
        if letter == "l" && library == Library::Linux {
            return Err(RecordError::NotARecord);
        }
        let friend = match letter {
            "f" => Some(validate_player_name(fields.next()?)?),
            _ => None,
        };
        let name = validate_player_name(fields.name()?)?;
        let settings = Settings::new(seed, name, sides).with_library(library);
        Ok(Some(match friend {
            Some(friend) => settings.with_friend(friend),
            None => settings,
        }))
    }

    fn write_move(Move::Roll: Move) -> Symbol {
        Symbol::COUNTED
    }

    fn read_move(_: Symbol) -> Option<Move> {
        None
    }

    fn reseeded(old: &Settings, random: u32) -> Settings {
        old.clone().with_seed(Seed::picked_by(random))
    }

    fn standing(&self) -> Standing {
        Standing {
            progress: self.rounds().len() as u64,
            score: self.letters(Side::You).len() as i64,
            hinted: false,
        }
    }
}
