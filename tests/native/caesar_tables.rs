//! Cube Caesar's optional settings: the C library, and a friend in place of Bob.

use crate::portable::{caesar_settings, finished};
use parlour::engine::caesar::{self, Caesar, Library, Side};
use parlour::engine::{AnyGame, Game, Record, RecordError, Setup, Turn};

fn played(settings: caesar::Settings) -> Caesar {
    match finished(settings).game() {
        AnyGame::Caesar(game) => game.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn windows_and_macos_play_the_games_of_their_formulas() {
    for case in include_str!("../cases/caesar-libraries.tsv").lines().skip(1) {
        let cells: Vec<_> = case.split('\t').collect();
        let library = cells[0].parse().unwrap();
        let game = played(caesar_settings(cells[1], cells[2]).with_library(library));
        let loser = if game.loser() == Some(Side::You) { "player" } else { "bob" };
        let (rounds, encrypted) = (game.rounds().len().to_string(), game.encrypted().unwrap());
        assert_eq!([game.word(), &rounds, loser, &encrypted], cells[3..]);
    }
}

#[test]
fn a_library_is_read_from_its_word() {
    assert_eq!(" macOS ".parse(), Ok(Library::MacOs));
    assert_eq!(
        "bsd".parse::<Library>().unwrap_err().to_string(),
        "That is not one of the choices. Choose linux, windows or macos."
    );
}

#[test]
fn only_another_library_changes_the_record() {
    for (library, text) in [
        (Library::Linux, "1.c.123.3x3.24-.Kled"),
        (Library::Windows, "1.l.123.3x3.windows.24-.Kled"),
        (Library::MacOs, "1.l.123.3x3.macos.28-.Kled"),
    ] {
        let record = finished(caesar_settings("123", "3x3").with_library(library));
        assert_eq!(record.to_string(), text);
        assert_eq!(text.parse(), Ok(record));
    }
    let refusal = |text: &str| text.parse::<Record>().unwrap_err();
    assert_eq!(refusal("2.l.123.3x3.macos..Kled"), RecordError::NewerVersion);
    assert_eq!(refusal("1.l.123.3x3.linux..Kled"), RecordError::NotARecord);
    assert!(matches!(refusal("1.l.123.3x3.bsd..Kled"), RecordError::Setting(_)));
}

#[test]
fn a_new_seed_keeps_the_library() {
    let on = |seed| Setup::from(caesar_settings(seed, "2x4").with_library(Library::Windows));
    assert_eq!(on("123").reseeded(6), on("7"));
}

fn with_zoe(settings: caesar::Settings) -> caesar::Settings {
    settings.with_friend(caesar::validate_player_name("Zoë").unwrap())
}

#[test]
fn a_friend_gets_bobs_dice_and_his_place_in_the_transcript_and_record() {
    for &library in Library::ALL {
        let settings = caesar_settings("1", "5x5").with_library(library);
        let (bobs, zoes) = (finished(settings.clone()), finished(with_zoe(settings)));
        assert_eq!(zoes.transcript(), bobs.transcript().replace("Bob", "Zoë"));
        let text = format!("1.f.1.5x5.{}.Zoë.{}-.Kled", library.word(), bobs.steps());
        assert_eq!(zoes.to_string(), text);
        assert_eq!(text.parse(), Ok(zoes));
    }
}

#[test]
fn the_game_waits_for_a_friends_roll() {
    let mut record = Record::new(with_zoe(caesar_settings("123", "3x3")));
    for turn in [Turn::Friend, Turn::Yours, Turn::Friend] {
        record.play(caesar::Move::Roll).unwrap();
        record.play_forced();
        assert_eq!(record.game().turn(), turn);
    }
}

#[test]
fn a_new_seed_keeps_the_friend() {
    let on = |seed| Setup::from(with_zoe(caesar_settings(seed, "2x4")));
    assert_eq!(on("123").reseeded(6), on("7"));
}
