//! The text form of a High Card record. It starts with `h.seed.players.rounds` (Classic),
//! `t.seed.players.rounds.level.revision` (Tactics), `r.seed.table.revision` (Prizes) or
//! `d.date.par.revision` (the daily deal), and
//! ends with `.moves.name`.
//!
//! With friends, the first letter is a capital, and their count and names come before the moves.

use super::{Card, Daily, HighCard, Level, Mode, Move, Name, Origin, PrizeTable, Settings};
use crate::engine::notation::{Fields, Notation, Standing, Symbol};
use crate::engine::slot::Slot;
use crate::engine::{RecordError, parse_seed};

/// The letter that stands for each card, weakest first.
const CARDS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Notation for HighCard {
    const COUNTED: Move = Move::Next;

    fn slot(settings: &Settings) -> Slot {
        match (settings.origin(), settings.mode()) {
            (Origin::Daily(_), _) => Slot::Daily,
            (_, Mode::Prizes(_)) => Slot::Prizes,
            (_, Mode::Classic | Mode::Tactics(_)) => Slot::HighCard,
        }
    }

    fn write_settings(settings: &Settings) -> String {
        let (players, rounds) = (settings.players(), settings.rounds());
        let revision = settings.revision();
        let mut text = match (settings.origin(), settings.mode()) {
            (Origin::Daily(daily), _) => format!("d.{}.{}.{revision}", daily.date(), daily.par()),
            (Origin::Seed(seed), Mode::Classic) => format!("h.{seed}.{players}.{rounds}"),
            (Origin::Seed(seed), Mode::Prizes(table)) => format!("r.{seed}.{table}.{revision}"),
            (Origin::Seed(seed), Mode::Tactics(level)) => {
                format!("t.{seed}.{players}.{rounds}.{}.{revision}", level.word())
            }
        };
        if let friends @ [_, ..] = settings.friends() {
            text[..1].make_ascii_uppercase();
            text += &format!(".{}", friends.len());
            for friend in friends {
                text.push('.');
                put_name(friend, &mut text);
            }
        }
        text
    }

    fn name(settings: &Settings) -> &str {
        settings.name().map_or("", Name::as_str)
    }

    fn friend_names(settings: &Settings) -> Vec<&str> {
        settings.friends().iter().map(Name::as_str).collect()
    }

    fn with_first_names(settings: &Settings, known: &[Option<Name>]) -> Option<Settings> {
        let friends = settings.friends().iter().map(Name::first_word).collect();
        // A friend may share the game after the host's details have been removed from the device,
        // so the host's first name has to come from the record.
        let host = settings.name().map(Name::first_word).filter(|_| !settings.friends().is_empty());
        let shortened = settings.clone().named(host.or(settings.name().cloned()));
        Self::with_names(&shortened.with_friends(friends).ok()?, known)
    }

    fn with_names(settings: &Settings, names: &[Option<Name>]) -> Option<Settings> {
        let new_name = |index: usize| names.get(index).cloned().flatten();
        let friends = settings.friends().iter().enumerate();
        let friends =
            friends.map(|(index, old)| new_name(index + 1).unwrap_or_else(|| old.clone()));
        let host = new_name(0).or_else(|| settings.name().cloned());
        settings.clone().named(host).with_friends(friends.collect()).ok()
    }

    fn deal(settings: &Settings) -> String {
        match settings.origin() {
            Origin::Daily(daily) => daily.date().to_string(),
            Origin::Seed(seed) => {
                let (players, rounds) = (settings.players(), settings.rounds());
                let level = settings.mode().level().map_or("", Level::word);
                let table = settings.mode().table().map_or(0, PrizeTable::number);
                format!("h.{seed}.{players}.{rounds}.{level}.{table}.{}", settings.friends().len())
            }
        }
    }

    fn read_settings(letter: &str, fields: &mut Fields) -> Result<Option<Settings>, RecordError> {
        let settings = match letter {
            "d" => {
                let daily = Daily::new(fields.next()?.parse()?, fields.number()?);
                Settings::daily(daily.ok_or(RecordError::NotARecord)?)
            }
            "h" | "t" | "H" | "T" => {
                let seed = parse_seed(fields.next()?)?;
                let (players, rounds) = (fields.next()?.parse()?, fields.next()?.parse()?);
                let mode = match letter {
                    "h" | "H" => Mode::Classic,
                    _ => Mode::Tactics(fields.next()?.parse()?),
                };
                Settings::new(seed, players, rounds, mode)
            }
            "r" | "R" => Settings::prizes(parse_seed(fields.next()?)?, fields.next()?.parse()?),
            _ => return Ok(None),
        };
        let settings = match settings.mode() {
            Mode::Classic => settings,
            _ => settings.at_revision(fields.number()?),
        };
        let settings = match letter {
            "H" | "T" | "R" => settings.with_friends(read_friends(fields)?)?,
            _ => settings,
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
        old.on_seed(random)
    }

    fn standing(&self) -> Standing {
        Standing {
            progress: self.rounds_finished() as u64,
            score: self.points()[self.your_seat()].into(),
            hinted: self.hinted(),
        }
    }
}

fn read_friends(fields: &mut Fields) -> Result<Vec<Name>, RecordError> {
    let count @ 1.. = fields.number()? else {
        return Err(RecordError::NotARecord);
    };
    let mut friends = Vec::new();
    for _ in 0..count {
        friends.push(read_name(fields.next()?)?);
    }
    Ok(friends)
}

/// Appends `name` as one field. Dots separate fields, so a dot is escaped as `~1` and a tilde as
/// `~0`.
fn put_name(name: &Name, text: &mut String) {
    for character in name.as_str().chars() {
        match character {
            '~' => text.push_str("~0"),
            '.' => text.push_str("~1"),
            plain => text.push(plain),
        }
    }
}

fn read_name(field: &str) -> Result<Name, RecordError> {
    let (mut characters, mut name) = (field.chars(), String::new());
    while let Some(character) = characters.next() {
        name.push(match character {
            '~' => match characters.next() {
                Some('0') => '~',
                Some('1') => '.',
                _ => return Err(RecordError::NotARecord),
            },
            plain => plain,
        });
    }
    Ok(name.parse()?)
}
