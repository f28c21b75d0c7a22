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
    games::ui_for(Slot::of(&record.game().setup()))
}

fn play_link(record: &Record) -> String {
    let game_ui = game_ui(record);
    links::play(Slot::of(&record.game().setup()), &game_ui.deal(&record.game().setup()))
}

/// Returns the form values that a play `link` fills in on the game page of `record`.
fn read_play(record: &Record, link: &str) -> Result<Query, LinkError> {
    let slot = Slot::of(&record.game().setup());
    let names = Slot::all().map(games::info).find(|info| info.slot == slot).unwrap().deal_params;
    links::verify(&Route::parse(link).1, names).map(|query| query.only(names))
}

#[test]
fn a_watch_link_gives_the_game_back_and_a_mutated_one_gives_no_other() {
    let mut stream = Stream::new(1);
    for record in records() {
        let link = links::watch(&record, &[]);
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
        links::read_watch(&Route::parse(&links::watch(&record, &[Some(person.first_name())])).1)
            .unwrap();
    assert_eq!(watched.transcript(), record.transcript().replace(" Moreno", ""));
    assert!(!play_link(&record).contains("Ana"));
}

#[test]
fn url_hashes_are_parsed() {
    for (hash, route) in [
        ("", Route::Lobby),
        ("#", Route::Lobby),
        ("#main", Route::Unknown),
        ("#/caesar/?%", Route::Game(Slot::Caesar)),
    ] {
        assert_eq!(Route::parse(hash).0, route);
    }
    let query = Query::parse("seed=+5&dice=2+x+4&name=Zo%C3%AB&bad=%zz%ff%");
    let values = ["seed", "dice", "name", "bad"].map(|name| query.get(name).unwrap());
    assert_eq!(values, ["+5", "2 x 4", "Zoë", "%zz\u{fffd}%"]);
}

/// `record` as it comes out of a link that is signed with `name`. Only High Card's has the name.
fn signed(record: &Record, name: &str) -> Record {
    let text = record.to_string();
    match record.game() {
        parlour::engine::AnyGame::HighCard(game) => {
            let own = game.settings().name().map_or("", |own| own.as_str());
            [text.strip_suffix(own).unwrap(), name].concat().parse().unwrap()
        }
        _ => record.clone(),
    }
}

fn read_beat(link: &str) -> Result<(Record, String), LinkError> {
    links::read_beat(&Route::parse(link).1)
}

#[test]
fn a_beat_link_gives_the_game_and_its_sender_back_and_a_mutated_one_gives_no_other() {
    let mut stream = Stream::new(1);
    let cards = card_settings(7, 4, 1, Mode::Tactics(Level::Casual));
    for name in ["", "Zoë & Jr."] {
        let cards = cards.clone().named(name.parse().ok());
        for record in [finished(cards), finished(sitting_settings(1))] {
            let (link, sent) = (
                links::beat(&record, name.parse().ok(), "5e9de7"),
                Ok((record.clone(), name.to_owned())),
            );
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
    let added = links::beat(&record, "".parse().ok(), "5e9de7") + "&name=Ada";
    let removed = links::beat(&record, "Ada".parse().ok(), "5e9de7").replace("&name=Ada", "");
    for link in [added, removed] {
        assert_eq!(read_beat(&link), Err(LinkError::Altered));
    }
}

#[test]
fn a_beat_link_names_its_sender_once_by_first_name() {
    let person = Person::new("Ana", "Moreno", "Chile").unwrap();
    let cards = card_settings(7, 4, 1, Mode::Tactics(Level::Casual));
    for record in [finished(cards.named(Some(person.full_name()))), finished(sitting_settings(1))] {
        let link = links::beat(&record, Some(person.first_name()), "5e9de7");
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
    let link = links::beat(&record, Some(person.first_name()), "5e9de7");
    assert_eq!(read_beat(&link).unwrap().1, name);
    assert!(
        link.len() < links::LONGEST_LINK - 200,
        "{} leave no room for the site's address",
        link.len()
    );
}

/// Text that may directly follow a link, both as typed and as a browser escapes it.
fn tails() -> Vec<String> {
    let punctuation = ["", ".", ")", ">", "/", ").", "_", "**", "~~", "%60", "%3E", "！"];
    let trackers = ["&utm_source=x", "?fbclid=y", "/?fbclid=y", ".&utm_source=x", "🎉?fbclid=y"];
    let text = ["🎉", "❤️", "\u{200b}", "\u{200d}", " see you", "。你好", "—Ada", "'s good?"];
    let escaped = text.map(|it| it.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>());
    [&punctuation[..], &trackers, &text]
        .concat()
        .into_iter()
        .map(String::from)
        .chain(escaped)
        .collect()
}

/// [`tails`], and text that could be mistaken for part of the link's last value.
fn tails_and_words() -> Vec<String> {
    tails().into_iter().chain(["thanks", "ada", "5", "-Ada"].map(String::from)).collect()
}

#[test]
fn a_link_opens_with_whatever_a_message_or_a_tracker_adds() {
    let tails = tails_and_words();
    for record in records() {
        let deal = game_ui(&record).deal(&record.game().setup());
        for (tail, ampersand) in tails.iter().flat_map(|tail| [(tail, "&"), (tail, "&amp;")]) {
            let sent = |link: String| (link + tail).replace('&', ampersand);
            let watch = sent(links::watch(&record, &[]));
            assert_eq!(links::read_watch(&Route::parse(&watch).1).as_ref(), Ok(&record), "{watch}");
            let beat = sent(links::beat(&record, "Ada".parse().ok(), "5e9de7"));
            assert_eq!(read_beat(&beat), Ok((signed(&record, "Ada"), "Ada".into())), "{beat}");
            let play = sent(play_link(&record));
            assert_eq!(read_play(&record, &play).as_ref(), Ok(&deal), "{play}");
        }
    }
}

#[test]
fn a_link_without_a_checksum_opens_with_whatever_follows_it() {
    for tail in tails() {
        assert_eq!(Route::parse(&format!("#/{tail}")).0, Route::Lobby, "{tail}");
    }
    for tail in tails_and_words() {
        for hash in ["#/rules", "#/caesar", "#/daily?date=2026-12-25", "#/caesar?seed=5&start=1"] {
            let (route, query) = Route::parse(&format!("{hash}{tail}"));
            let query = query.only(&["date", "seed", "start"]);
            assert_eq!((route, query), Route::parse(hash), "{hash}{tail}");
        }
    }
}

#[test]
fn a_set_up_address_loses_an_emoji_but_keeps_a_bad_value() {
    let seed = |tail| Route::parse(&format!("#/caesar?seed=12{tail}")).1.value("seed").to_owned();
    for tail in ["🎉", "%F0%9F%8E%89yay", "!%E2%80%8B", "__", "。好"] {
        assert_eq!(seed(tail), "12", "{tail}");
    }
    assert_eq!(["x", ".5", "²"].map(seed), ["12x", "12.5", "12²"]);
    assert_eq!(Route::parse("#/caesar?friend=O’Neil").1.value("friend"), "O’Neil");
}

#[test]
fn links_hold_nothing_that_a_chat_app_would_change() {
    let name = "_a_*b*~`[c](d)|--...";
    let hinted: Record = "1.p.4.challenge._3b1-a_7b1-a12b4-f.".parse().unwrap();
    let named = finished(card_settings(7, 4, 1, Mode::Classic).named(name.parse().ok()));
    for record in records().into_iter().chain([hinted, named]) {
        let (watch, beat) =
            (links::watch(&record, &[]), links::beat(&record, name.parse().ok(), "5e9de7"));
        assert_eq!(links::read_watch(&Route::parse(&watch).1).as_ref(), Ok(&record));
        assert_eq!(read_beat(&beat), Ok((signed(&record, name), name.to_owned())));
        for link in [watch, beat, play_link(&record)] {
            let is_safe = |it: char| it.is_ascii_alphanumeric() || "#/?&=%.-".contains(it);
            assert!(link.chars().all(is_safe), "{link}");
            assert!(!link.contains("--") && !link.contains(".."), "{link}");
            assert!(link.ends_with(|it: char| it.is_ascii_alphanumeric()), "{link}");
        }
    }
}

#[test]
fn a_link_with_a_checksum_is_found_wherever_a_mail_wraps_it() {
    for record in records() {
        let sent = [
            links::watch(&record, &[]),
            links::beat(&record, "Ada".parse().ok(), "5e9de7"),
            play_link(&record),
        ];
        for link in sent {
            let whole = format!("https://example.org/games/{link}");
            // A text field turns each line break of a pasted mail into a space.
            for (at, gap) in (0..whole.len()).flat_map(|at| [(at, "\r\n> "), (at, " >> ")]) {
                let (start, rest) = whole.split_at(at);
                let message = format!(
                    "Hi, #1 fan of #/rules!\n> {start}{gap}{rest}\n\nada https://a.example/?seed=1&name=x#top"
                );
                assert_eq!(links::find(&message).as_ref(), Some(&link), "{message}");
            }
        }
    }
}

#[test]
fn a_link_is_found_in_markup_and_in_a_redirect() {
    let record = finished(sitting_settings(1));
    for link in [links::watch(&record, &[]), play_link(&record), "#/caesar?seed=5".to_owned()] {
        let redirect = Query::default().with("url", &format!("https://example.org/{link}"));
        for message in [
            link.clone(),
            format!("Try {link} and tell me"),
            format!("[Play](https://example.org/{link})now"),
            format!("<a href=\"https://example.org/{}\">Play</a>", link.replace('&', "&amp;")),
            format!("https://filter.example/?{redirect}"),
        ] {
            let found = links::find(&message).map(|hash| Route::parse(&hash));
            assert_eq!(found, Some(Route::parse(&link)), "{message}");
        }
    }
}

#[test]
fn text_without_a_link_has_none() {
    for text in
        ["", "#", "We are #1", "#rules", "https://example.org/", "https://a.example/#/inbox"]
    {
        assert_eq!(links::find(text), None, "{text}");
    }
}

#[test]
fn a_damaged_play_link_is_found_and_then_refused() {
    for record in records() {
        let link = play_link(&record);
        let found = links::find(&format!("{} Ada", &link[..link.len() - 1])).unwrap();
        assert_eq!(read_play(&record, &found), Err(LinkError::Altered));
    }
}
