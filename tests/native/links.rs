use crate::portable::{caesar_settings, card_settings, finished, mutated, sitting_settings};
use parlour::engine::high_card::{Level, Mode, Person};
use parlour::engine::{Record, Stream};
use parlour::testing::site::links::{self, LinkError};
use parlour::testing::site::{GameUi, Query, Route, Slot, games};

fn records() -> [Record; 3] {
    let cards = card_settings(7, 4, 2, Mode::Tactics(Level::Casual))
        .named("a&b=c %41+#? שלום".parse().ok());
    [
        finished(caesar_settings("123", "3x3")),
        finished(sitting_settings(1)),
        finished(cards),
    ]
}

fn game_ui(record: &Record) -> &'static dyn GameUi {
    games::at(Slot::of(&record.game().setup()))
}

fn play_link(record: &Record) -> String {
    let game_ui = game_ui(record);
    links::play(game_ui.slot(), &game_ui.deal(&record.game().setup()))
}

/// The values of the deal that a play `link` to the table of `record` fills in.
fn read_play(record: &Record, link: &str) -> Result<Query, LinkError> {
    let names = game_ui(record).deal_names();
    links::verify(&Route::parse(link).1, names).map(|query| query.only(names))
}

#[test]
fn a_watch_link_gives_the_game_back_and_a_mutated_one_gives_no_other() {
    let mut stream = Stream::new(1);
    for record in records() {
        let link = links::watch(&record, None);
        assert_eq!(
            links::read_watch(&Route::parse(&link).1).as_ref(),
            Ok(&record)
        );
        for _ in 0..3000 {
            let read = links::read_watch(&Route::parse(&mutated(&link, &mut stream)).1);
            assert!(read.is_err() || read.as_ref() == Ok(&record));
        }
        assert_eq!(
            links::read_watch(&Route::parse(&link[..30]).1),
            Err(LinkError::CutOff)
        );
    }
    let huge = Query::parse(&format!("game={}", "1".repeat(links::LONGEST_RECORD + 1)));
    assert_eq!(links::read_watch(&huge), Err(LinkError::TooLong));
}

#[test]
fn a_play_link_cut_anywhere_in_its_values_is_refused() {
    for record in records() {
        let link = play_link(&record);
        let deal = game_ui(&record).deal(&record.game().setup());
        assert_eq!(read_play(&record, &link), Ok(deal));
        for end in link.find('=').unwrap()..link.len() {
            assert_eq!(read_play(&record, &link[..end]), Err(LinkError::Altered));
        }
    }
}

#[test]
fn links_carry_no_surname_or_country() {
    let person = Person::new("Ana María", "Moreno", "Chile").unwrap();
    let record = finished(card_settings(7, 4, 1, Mode::Classic).named(Some(person.full_name())));
    let watched =
        links::read_watch(&Route::parse(&links::watch(&record, Some(&person))).1).unwrap();
    assert_eq!(
        watched.transcript(),
        record.transcript().replace(" Moreno", "")
    );
    assert!(!play_link(&record).contains("Ana"));
}

#[test]
fn hashes() {
    for (hash, route) in [
        ("", Route::Lobby),
        ("#", Route::Lobby),
        ("#main", Route::Unknown),
        ("#/caesar/?%", Route::Game(Slot("caesar"))),
    ] {
        assert_eq!(Route::parse(hash).0, route);
    }
    let query = Query::parse("seed=+5&dice=2+x+4&name=Zo%C3%AB&bad=%zz%ff%");
    let values = ["seed", "dice", "name", "bad"].map(|name| query.get(name).unwrap());
    assert_eq!(values, ["+5", "2 x 4", "Zoë", "%zz\u{fffd}%"]);
}
