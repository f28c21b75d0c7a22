//! Records, cursors into them, and the enums that hold any game.

use parlour::engine::{AnyEvent, AnyGame, AnyMove, EntryError, Field, Game, IllegalMove};
use parlour::engine::{Playback, Record, RecordError, Setup, Turn, Verdict};
use parlour::engine::{caesar, high_card, point_match};
use std::{error::Error, fmt::Display, str::FromStr};

implement!(Record: Clone + Eq + Display + FromStr<Err = RecordError>);
implement!(RecordError: Copy + Eq + Error + From<EntryError>);
implement!(Playback, AnyGame, Setup: Clone + Eq);
implement!(AnyMove, AnyEvent: Copy + Eq);
implement!(AnyGame: From<caesar::Caesar> + From<point_match::Sitting> + From<high_card::HighCard>);
implement!(Setup: From<caesar::Settings> + From<point_match::Settings> + From<high_card::Settings>);
implement!(AnyMove: From<caesar::Move> + From<point_match::Move> + From<high_card::Move>);
implement!(AnyEvent: From<caesar::Event> + From<point_match::Event> + From<high_card::Event>);

const _: fn(caesar::Caesar) -> AnyGame = AnyGame::Caesar;
const _: fn(point_match::Sitting) -> AnyGame = AnyGame::PointMatch;
const _: fn(high_card::HighCard) -> AnyGame = AnyGame::HighCard;
const _: fn(caesar::Settings) -> Setup = Setup::Caesar;
const _: fn(point_match::Settings) -> Setup = Setup::PointMatch;
const _: fn(high_card::Settings) -> Setup = Setup::HighCard;
const _: fn(caesar::Move) -> AnyMove = AnyMove::Caesar;
const _: fn(point_match::Move) -> AnyMove = AnyMove::PointMatch;
const _: fn(high_card::Move) -> AnyMove = AnyMove::HighCard;
const _: fn(caesar::Event) -> AnyEvent = AnyEvent::Caesar;
const _: fn(point_match::Event) -> AnyEvent = AnyEvent::PointMatch;
const _: fn(high_card::Event) -> AnyEvent = AnyEvent::HighCard;

const _: fn(&AnyGame) -> Setup = AnyGame::setup;
const _: fn(&AnyGame) -> bool = AnyGame::hinted;
const _: fn(&Setup, u32) -> Setup = Setup::reseeded;
const _: fn(&str) -> Result<Setup, RecordError> = Setup::of_record;
const _: fn(Setup) -> Record = Record::new;
const _: fn(&Record) -> &AnyGame = Record::game;
const _: fn(&Record) -> usize = Record::steps;
const _: fn(&mut Record, AnyMove) -> Result<Vec<AnyEvent>, IllegalMove> = Record::play;
const _: fn(&mut Record) = Record::play_forced;
const _: fn(&mut Record, Option<AnyEvent>) = Record::skip;
const _: fn(&Record, &Record) -> bool = Record::is_prefix_of;
const _: fn(&Record) -> String = Record::transcript;
const _: fn(&Record) -> Playback = Playback::new;
const _: fn(&Playback) -> &AnyGame = Playback::game;
const _: fn(&Playback) -> &[AnyEvent] = Playback::events;
const _: fn(&Playback) -> usize = Playback::cursor;
const _: fn(&mut Playback, &Record) -> Option<AnyMove> = Playback::step;
const _: fn(&mut Playback, &Record, usize) = Playback::seek;
const _: fn(&mut Playback, &Record, usize, &mut String) = Playback::transcribe;

const LOST: &str = "1.c.123.3x3.24-.Kled";
const ROLL: AnyMove = AnyMove::Caesar(caesar::Move::Roll);

#[test]
fn a_record_grows_by_legal_moves_only() {
    let mut record = Record::new(crate::caesar::settings());
    assert_eq!(record.play(high_card::Move::Next), Err(IllegalMove::NotNow));
    record.play(caesar::Move::Roll).unwrap();
    assert_eq!(record.game().turn(), Turn::Forced(ROLL));
    record.play_forced();
    assert_eq!(record.moves().collect::<Vec<AnyMove>>(), [ROLL, ROLL]);
    record.skip(Some(caesar::Event::RoundOver.into()));
    assert_eq!(record.steps(), 4);
    let earlier = record.clone();
    record.skip(None);
    assert!(earlier.is_prefix_of(&record) && !record.is_prefix_of(&earlier));
    assert_eq!(record.game().outcome(), Some(Verdict::Lost));
    assert_eq!(record.to_string(), LOST);
}

#[test]
fn each_kind_of_record_is_written_as_it_was_read() {
    for (text, hinted) in [
        (LOST, false),
        ("1.p.3.classic.3b4-a0bqf.", false),
        ("1.p.3.challenge._.", true),
        ("1.h.2.2.1.53-.Zoë", false),
        ("1.t.4.4.3.steady.1.1-fklr.", false),
        ("1.d.2026-12-25.3.1.1-LbST.", false),
    ] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.to_string(), text);
        assert_eq!(record.game().hinted(), hinted);
        assert_eq!(Setup::of_record(text), Ok(record.game().setup()));
    }
}

#[test]
fn a_setup_takes_another_seed() {
    let challenge =
        |seed| Setup::from(point_match::Settings::new(seed, point_match::Mode::Challenge));
    assert_eq!(challenge(3).reseeded(7), challenge(7));
}

#[test]
fn a_bad_record_says_why() {
    for (text, why) in [
        ("99.c.123.3x3.24-.Kled", RecordError::NewerVersion),
        ("hello", RecordError::NotARecord),
        ("1.c.123", RecordError::CutOff),
        ("1.c.0.3x3..Kled", RecordError::Setting(EntryError::TooSmall(Field::CaesarSeed))),
        ("1.c.123.3x3.!.Kled", RecordError::UnknownMove(1)),
        ("1.c.123.3x3.25-.Kled", RecordError::IllegalMove(25, IllegalMove::GameOver)),
    ] {
        assert_eq!(text.parse::<Record>(), Err(why));
    }
}

#[test]
fn a_playback_goes_both_ways() {
    let record: Record = LOST.parse().unwrap();
    let mut playback = Playback::new(&record);
    let mut transcript = playback.game().heading();
    playback.transcribe(&record, 24, &mut transcript);
    assert_eq!(transcript, record.transcript());
    assert_eq!(playback.game(), record.game());
    assert_eq!(playback.step(&record), None);
    playback.seek(&record, 1);
    assert_eq!(playback.step(&record), Some(ROLL));
    assert_eq!(playback.cursor(), 2);
    assert!(playback.events().contains(&caesar::Event::Tied.into()));
}
