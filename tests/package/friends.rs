//! Playing with friends on one device, which was added in the second release.

use parlour::engine::high_card::{self, HighCard, Level, Mode, Name, Settings};
use parlour::engine::{EntryError, Game, Record, Setup, Turn, caesar};

const _: fn(caesar::Settings, caesar::Name) -> caesar::Settings = caesar::Settings::with_friend;
const _: fn(&caesar::Settings) -> Option<&caesar::Name> = caesar::Settings::friend;
const _: fn(Settings, Vec<Name>) -> Result<Settings, EntryError> = Settings::with_friends;
const _: fn(&Settings) -> &[Name] = Settings::friends;
const _: fn(&HighCard) -> &[usize] = HighCard::humans;

fn names(names: &[&str]) -> Vec<Name> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

fn three_players() -> Settings {
    Settings::new(7, "3".parse().unwrap(), "1".parse().unwrap(), Mode::Tactics(Level::Steady))
}

#[test]
fn a_friend_in_bobs_seat_rolls_for_themselves() {
    let ann = caesar::validate_player_name("Ann").unwrap();
    assert_eq!(crate::caesar::settings().friend(), None);
    let settings = crate::caesar::settings().with_friend(ann.clone());
    assert_eq!(settings.friend(), Some(&ann));
    let mut record = Record::new(settings);
    record.play(caesar::Move::Roll).unwrap();
    assert_eq!(record.game().turn(), Turn::Friend);
    record.play(caesar::Move::Roll).unwrap();
    assert_eq!(record.game().turn(), Turn::Yours);
    assert!(record.transcript().contains("Ann rolled a 4"));
    assert_eq!("1.f.123.3x3.linux.Ann.2-.Kled".parse(), Ok(record));
}

#[test]
fn a_friend_takes_a_computers_seat_and_chooses_its_cards() {
    let alone = HighCard::start(three_players());
    assert!(alone.settings().friends().is_empty());
    assert_eq!(alone.humans(), [alone.your_seat()]);

    let settings = three_players().with_friends(names(&["Ann"])).unwrap();
    assert_eq!(settings.friends(), names(&["Ann"]));
    let mut game = HighCard::start(settings);
    let &[yours, anns] = game.humans() else { panic!("{:?}", game.humans()) };
    assert_eq!((yours, game.names()[anns].as_str()), (alone.your_seat(), "Ann"));
    let mut anns_turns = 0;
    while game.turn() != Turn::Over {
        assert_eq!(game.turn() == Turn::Friend, game.to_play() == Some(anns));
        assert!(game.legal_moves().all(|next| next != high_card::Move::Hint));
        anns_turns += usize::from(game.turn() == Turn::Friend);
        let next = game.legal_moves().next().unwrap();
        game.apply(next).unwrap();
    }
    assert_eq!(anns_turns, 17);
}

#[test]
fn a_record_keeps_the_friends_in_order() {
    let settings = three_players().with_friends(names(&["Dr. Eve", "Ann"])).unwrap();
    assert_eq!(Setup::of_record(&Record::new(settings.clone()).to_string()), Ok(settings.into()));
    for text in ["1.H.2.4.1.2.Ann.Ben.5-.Zoë", "1.T.7.3.1.steady.2.1.Dr~1 Eve.1-."] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), text);
    }
}

#[test]
fn invalid_friends_give_the_right_error() {
    let crowd = three_players().with_friends(names(&["Ann", "Ben", "Cy"]));
    assert_eq!(crowd, Err(EntryError::MorePeopleThanSeats));
    let Ok(Setup::HighCard(daily)) = Setup::of_record("1.d.2026-12-25.3.1..") else { panic!() };
    assert_eq!(daily.clone().with_friends(Vec::new()).as_ref(), Ok(&daily));
    assert_eq!(daily.with_friends(names(&["Ann"])), Err(EntryError::FriendsAtDailyDeal));
    // The engine leaves it to its caller to compare names.
    assert!(EntryError::NameTaken.to_string().contains("has that name"));
}
