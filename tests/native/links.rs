use crate::portable::{caesar_settings, card_settings, finished, mutated, sitting_settings};
use parlour::engine::high_card::{Level, Mode, Person};
use parlour::engine::{Record, Stream};
use parlour::testing::site::links::{self, LinkError};
use parlour::testing::site::{GameUi, Query, Route, Slot, games};

fn records() -> [Record; 3] {
    let cards = card_settings(7, 4, 2, Mode::Tactics(Level::Casual))
        .named("a&b=c %41+#? שלום".parse().ok());
    [finished(caesar_settings("123", "3x3")), finished(sitting_settings(1)), finished(cards)]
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
        assert_eq!(links::read_watch(&Route::parse(&link).1).as_ref(), Ok(&record));
        for _ in 0..3000 {
            let read = links::read_watch(&Route::parse(&mutated(&link, &mut stream)).1);
            assert!(read.is_err() || read.as_ref() == Ok(&record));
        }
        assert_eq!(links::read_watch(&Route::parse(&link[..30]).1), Err(LinkError::CutOff));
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
    assert_eq!(watched.transcript(), record.transcript().replace(" Moreno", ""));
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

fn read_beat(link: &str) -> Result<(Record, String), LinkError> {
    links::read_beat(&Route::parse(link).1)
}

#[test]
fn a_beat_link_gives_the_game_and_its_sender_back_and_a_mutated_one_gives_no_other() {
    let mut stream = Stream::new(1);
    let cards = card_settings(7, 4, 1, Mode::Tactics(Level::Casual));
    for record in [finished(cards), finished(sitting_settings(1))] {
        for name in ["", "Zoë & Jr."] {
            let (link, sent) =
                (links::beat(&record, None, name), Ok((record.clone(), name.to_owned())));
            assert_eq!(Route::parse(&link).0, Route::Beat);
            assert_eq!(read_beat(&link), sent);
            for _ in 0..1000 {
                let read = read_beat(&mutated(&link, &mut stream));
                assert!(read.is_err() || read == sent);
            }
        }
    }
}

#[test]
fn a_name_can_not_be_put_on_a_beat_link_or_taken_off() {
    let record = finished(sitting_settings(1));
    let added = links::beat(&record, None, "") + "&name=Ada";
    let removed = links::beat(&record, None, "Ada").replace("&name=Ada", "");
    for link in [added, removed] {
        assert_eq!(read_beat(&link), Err(LinkError::Altered));
    }
}

#[test]
fn a_beat_link_names_its_sender_once_by_first_name() {
    let person = Person::new("Ana", "Moreno", "Chile").unwrap();
    let cards = card_settings(7, 4, 1, Mode::Tactics(Level::Casual));
    for record in [finished(cards.named(Some(person.full_name()))), finished(sitting_settings(1))] {
        let link = links::beat(&record, Some(&person), "Ana");
        assert_eq!(read_beat(&link).unwrap().1, "Ana");
        assert_eq!(["Ana", "Moreno", "Chile"].map(|it| link.matches(it).count()), [1, 0, 0]);
    }
}

#[test]
fn a_beat_link_of_ten_rounds_with_the_longest_name_can_be_sent() {
    let name = (1..).map(|length| "𠮷".repeat(length));
    let name = name.take_while(|name| Person::new(name, "M", "C").is_ok()).last().unwrap();
    let person = Person::new(&name, &name, "Japan").unwrap();
    let cards = card_settings(u32::MAX, 4, 10, Mode::Tactics(Level::Casual));
    let record = finished(cards.named(Some(person.full_name())));
    let link = links::beat(&record, Some(&person), &name);
    assert_eq!(read_beat(&link).unwrap().1, name);
    assert!(
        link.len() < links::LONGEST_LINK - 200,
        "{} leave no room for the site's address",
        link.len()
    );
}

#[test]
fn a_link_opens_with_whatever_a_sentence_or_a_tracker_adds() {
    let tails = [
        "",
        ".",
        ")",
        ">",
        "/",
        ").",
        "%3E",
        "&utm_source=x",
        "?fbclid=y",
        "/?fbclid=y",
        ".&utm_source=x",
    ];
    for record in records() {
        let deal = game_ui(&record).deal(&record.game().setup());
        for (tail, ampersand) in tails.iter().flat_map(|tail| [(tail, "&"), (tail, "&amp;")]) {
            let sent = |link: String| (link + tail).replace('&', ampersand);
            let watch = sent(links::watch(&record, None));
            assert_eq!(links::read_watch(&Route::parse(&watch).1).as_ref(), Ok(&record), "{watch}");
            let beat = sent(links::beat(&record, None, "Ada"));
            assert_eq!(read_beat(&beat), Ok((record.clone(), "Ada".into())), "{beat}");
            let play = sent(play_link(&record));
            assert_eq!(read_play(&record, &play).as_ref(), Ok(&deal), "{play}");
        }
    }
}

#[test]
fn a_game_is_found_in_a_quoted_and_signed_message() {
    let link = links::watch(&finished(sitting_settings(1)), None);
    let (start, rest) = link.split_at(30);
    for rest in [rest.to_owned(), rest.replace('&', "&amp;")] {
        let message =
            format!("Hi, #1 fan!\r\n> https://example.org/{start}\r\n> {rest}\r\n\r\nAda");
        let found = links::find_watch(&message).unwrap();
        assert_eq!(Route::parse(&found), Route::parse(&link));
    }
}
