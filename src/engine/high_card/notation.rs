//! `h.seed.players.rounds`, `t.seed.players.rounds.level.revision` or `d.date.par.revision`, then
//! `.moves.name`.

use super::{Card, Daily, HighCard, Mode, Move, Name, Origin, Settings};
use crate::engine::notation::{Fields, Notation, Standing, Symbol};
use crate::engine::{RecordError, parse_seed};

/// The cards, weakest first.
const CARDS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Notation for HighCard {
    const TABLES: &[&str] = &["high-card", "daily"];
    const COUNTED: Move = Move::Next;

    fn table(settings: &Settings) -> &'static str {
        Self::TABLES[usize::from(matches!(settings.origin(), Origin::Daily(_)))]
    }

    fn write_settings(settings: &Settings) -> String {
        let (players, rounds) = (settings.players(), settings.rounds());
        let revision = settings.revision();
        match (settings.origin(), settings.mode()) {
            (Origin::Daily(daily), _) => format!("d.{}.{}.{revision}", daily.date(), daily.par()),
            (Origin::Seed(seed), Mode::Classic) => format!("h.{seed}.{players}.{rounds}"),
            (Origin::Seed(seed), Mode::Tactics(level)) => {
                format!("t.{seed}.{players}.{rounds}.{}.{revision}", level.word())
            }
        }
    }

    fn name(settings: &Settings) -> &str {
        settings.name().map_or("", Name::as_str)
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        let settings = match letter {
            "d" => {
                let daily = Daily::new(fields.next()?.parse()?, fields.number()?);
                Settings::daily(daily.ok_or(RecordError::NotARecord)?)
            }
            "h" | "t" => {
                let seed = parse_seed(fields.next()?)?;
                let (players, rounds) = (fields.next()?.parse()?, fields.next()?.parse()?);
                let mode = match letter {
                    "h" => Mode::Classic,
                    _ => Mode::Tactics(fields.next()?.parse()?),
                };
                Settings::new(seed, players, rounds, mode)
            }
            _ => return Ok(None),
        };
        let settings = match settings.mode() {
            Mode::Classic => settings,
            Mode::Tactics(_) => settings.at_revision(fields.number()?),
        };
        let name = match fields.name()? {
            "" => None,
            name => Some(name.parse()?),
        };
        Ok(Some(settings.named(name)))
    }

    fn write_move(step: Move) -> Symbol {
        match step {
            Move::Next => Symbol::COUNTED,
            Move::Play(card) => Symbol(None, CARDS[card.strength()].into()),
            Move::Hint => Symbol::HINT,
        }
    }

    fn read_move(symbol: Symbol) -> Option<Move> {
        if symbol == Symbol::HINT {
            return Some(Move::Hint);
        }
        let is_written_so = |&card: &u8| symbol == Symbol(None, card.into());
        let strength = CARDS.iter().position(is_written_so)?;
        Some(Move::Play(Card::of_strength(strength)))
    }

    fn reseeded(old: &Settings, random: u32) -> Settings {
        Settings::new(random, old.players(), old.rounds(), old.mode()).named(old.name().cloned())
    }

    fn standing(&self) -> Standing {
        Standing {
            progress: self.rounds_finished() as u64,
            score: self.totals()[self.your_seat()].into(),
            hinted: self.hinted(),
        }
    }
}
