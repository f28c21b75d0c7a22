//! The text form of a record: `version.game.settings….moves.name`. See `docs/formats.md`.

use super::high_card::{Card, Daily, Level, Mode, Origin};
use super::record::Run;
use super::{AnyMove, Field, RecordError, Setup, caesar, entry, high_card, point_match};

const VERSION: u32 = 1;
/// Follows the number of forced steps.
const COUNTED: u8 = b'-';
const HINT: u8 = b'_';
/// The cards, weakest first.
const CARDS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether `step` involves no decision, so that a record only counts it.
pub(super) fn is_counted(step: AnyMove) -> bool {
    symbol(step) == COUNTED
}

/// The one move of a game with this `setup` that is only counted.
pub(super) fn counted_step(setup: &Setup) -> AnyMove {
    match setup {
        Setup::Caesar(_) => caesar::Move::Roll.into(),
        Setup::PointMatch(_) => point_match::Move::Roll.into(),
        Setup::HighCard(_) => high_card::Move::Next.into(),
    }
}

fn symbol(step: AnyMove) -> u8 {
    match step {
        AnyMove::Caesar(caesar::Move::Roll) => COUNTED,
        AnyMove::PointMatch(step) => match step {
            point_match::Move::Roll => COUNTED,
            point_match::Move::Bet(_) => b'b',
            point_match::Move::Quit => b'q',
            point_match::Move::Another => b'a',
            point_match::Move::Finish => b'f',
            point_match::Move::Hint => HINT,
        },
        AnyMove::HighCard(step) => match step {
            high_card::Move::Next => COUNTED,
            high_card::Move::Play(card) => CARDS[card.strength()],
            high_card::Move::Hint => HINT,
        },
    }
}

/// Takes the first run off `moves`: an optional number, then a symbol.
pub(super) fn take_run(setup: &Setup, moves: &mut &str) -> Option<Run> {
    let digits = moves.bytes().take_while(u8::is_ascii_digit).count();
    let symbol = *moves.as_bytes().get(digits)?;
    let number: Option<u32> = match digits {
        0 => None,
        _ => Some(moves.get(..digits)?.parse().ok()?),
    };
    *moves = moves.get(digits + 1..)?;
    let step: AnyMove = match (setup, number, symbol) {
        (_, Some(1..), COUNTED) => counted_step(setup),
        (Setup::PointMatch(_), Some(chips), b'b') => {
            point_match::Move::Bet(point_match::Bet::of_chips(chips)?).into()
        }
        (Setup::PointMatch(_), None, b'q') => point_match::Move::Quit.into(),
        (Setup::PointMatch(_), None, b'a') => point_match::Move::Another.into(),
        (Setup::PointMatch(_), None, b'f') => point_match::Move::Finish.into(),
        (Setup::PointMatch(_), None, HINT) => point_match::Move::Hint.into(),

        (Setup::HighCard(_), None, HINT) => high_card::Move::Hint.into(),
        (Setup::HighCard(_), None, _) => {
            let strength = CARDS.iter().position(|&card| card == symbol)?;
            high_card::Move::Play(Card::of_strength(strength)).into()
        }
        _ => return None,
    };
    let count = number.filter(|_| symbol == COUNTED).unwrap_or(1);
    Some(Run { step, count })
}

/// Appends `run` to the text of the `moves` before it.
pub(super) fn put_run(run: Run, moves: &mut String) {
    let symbol = symbol(run.step);
    if let AnyMove::PointMatch(point_match::Move::Bet(bet)) = run.step {
        *moves += &bet.chips().to_string();
    } else if symbol == COUNTED {
        *moves += &run.count.to_string();
    }
    moves.push(symbol.into());
}

/// A whole record, from the text of its `earlier` runs and its `last` one.
pub(super) fn write(setup: &Setup, earlier: &str, last: Option<Run>) -> String {
    let (settings, name) = match setup {
        Setup::Caesar(game) => (
            format!("c.{}.{}", game.seed(), game.sides()),
            game.name().as_str(),
        ),
        Setup::PointMatch(game) => (format!("p.{}.{}", game.seed(), game.mode().word()), ""),
        Setup::HighCard(game) => (
            high_card_settings(game),
            game.name().map_or("", high_card::Name::as_str),
        ),
    };
    let mut text = format!("{VERSION}.{settings}.{earlier}");
    if let Some(run) = last {
        put_run(run, &mut text);
    }
    text + "." + name
}

fn high_card_settings(game: &high_card::Settings) -> String {
    let (players, rounds, revision) = (game.players(), game.rounds(), game.revision());
    match (game.origin(), game.mode()) {
        (Origin::Daily(daily), _) => format!("d.{}.{}.{revision}", daily.date(), daily.par()),
        (Origin::Seed(seed), Mode::Classic) => format!("h.{seed}.{players}.{rounds}"),
        (Origin::Seed(seed), Mode::Tactics(level)) => {
            format!("t.{seed}.{players}.{rounds}.{}.{revision}", level.word())
        }
    }
}

/// Splits `text` into its settings and its moves, which are left unread.
pub(super) fn read(text: &str) -> Result<(Setup, &str), RecordError> {
    let mut fields = Fields(text);
    match fields.next().map(str::parse) {
        Ok(Ok(VERSION)) => {}
        Ok(Ok(version)) if version > VERSION => return Err(RecordError::NewerVersion),
        _ => return Err(RecordError::NotARecord),
    }
    match fields.next()? {
        "c" => {
            let seed = caesar::valid_seed(fields.next()?)?;
            let sides = caesar::validate_sides(fields.next()?)?;
            let moves = fields.next()?;
            let name = caesar::validate_player_name(fields.0)?;
            Ok((caesar::Settings::new(seed, name, sides).into(), moves))
        }
        "p" => {
            let seed = entry::parse_seed(fields.next()?)?;
            let mode = fields.next()?.parse()?;
            let moves = fields.next()?;
            if !fields.0.is_empty() {
                return Err(RecordError::NotARecord);
            }
            Ok((point_match::Settings::new(seed, mode).into(), moves))
        }
        game @ ("h" | "t" | "d") => {
            let settings = read_high_card(game, &mut fields)?;
            let moves = fields.next()?;
            let name = match fields.0 {
                "" => None,
                name => Some(name.parse()?),
            };
            Ok((settings.named(name).into(), moves))
        }
        _ => Err(RecordError::NotARecord),
    }
}

fn read_high_card(game: &str, fields: &mut Fields) -> Result<high_card::Settings, RecordError> {
    let settings = if game == "d" {
        let daily = Daily::new(fields.next()?.parse()?, fields.number()?);
        high_card::Settings::daily(daily.ok_or(RecordError::NotARecord)?)
    } else {
        let seed = entry::parse_seed(fields.next()?)?;
        let (players, rounds) = (fields.next()?.parse()?, fields.next()?.parse()?);
        if game == "h" {
            return Ok(high_card::Settings::new(
                seed,
                players,
                rounds,
                Mode::Classic,
            ));
        }
        let level: Level = fields.next()?.parse()?;
        high_card::Settings::new(seed, players, rounds, Mode::Tactics(level))
    };
    Ok(settings.at_revision(fields.number()?))
}

/// The text not yet read. The name comes last, so it may have dots of its own.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn next(&mut self) -> Result<&'a str, RecordError> {
        let (field, rest) = self.0.split_once('.').ok_or(RecordError::CutOff)?;
        self.0 = rest;
        Ok(field)
    }

    fn number(&mut self) -> Result<u32, RecordError> {
        entry::whole(self.next()?, Field::Seed, 0, u32::MAX).or(Err(RecordError::NotARecord))
    }
}
