//! Several people at one table of High Card.

use crate::portable::{card_settings, finished, friends};
use parlour::engine::high_card::{HighCard, Level, Mode, Move, Name, Settings};
use parlour::engine::{
    AnyGame, EntryError, Field, Game, IllegalMove, Playback, Record, RecordError, Setup, Turn,
    Verdict,
};
use parlour::testing::{Choice, Hinter, Reviewer};

const TACTICS: Mode = Mode::Tactics(Level::Steady);

fn with_ada_and_bo(seed: u32, players: usize, mode: Mode) -> Settings {
    let settings = card_settings(seed, players, 2, mode);
    settings.with_friends(friends(&["Ada", "Bo"])).unwrap()
}

fn cards(game: &AnyGame) -> &HighCard {
    let AnyGame::HighCard(game) = game else { panic!() };
    game
}

/// Calls `watch` with the game and its transcript before each move of `record`.
fn replay(record: &Record, mut watch: impl FnMut(&HighCard, &str)) {
    let mut table = Playback::new(record);
    let mut transcript = table.game().heading();
    for cursor in 1..=record.steps() {
        watch(cards(table.game()), &transcript);
        table.transcribe(record, cursor, &mut transcript);
    }
}

#[test]
fn friends_need_a_seat_each_and_cannot_join_the_daily_deal() {
    let for_two = card_settings(1, 2, 1, TACTICS);
    let full = for_two.clone().with_friends(friends(&["Ada"])).unwrap();
    assert_eq!(full.friends(), friends(&["Ada"]));
    assert_eq!(full.clone().with_friends(Vec::new()), Ok(for_two));
    assert_eq!(full.with_friends(friends(&["Ada", "Bo"])), Err(EntryError::MorePeopleThanSeats));
    let Ok(Setup::HighCard(daily)) = Setup::of_record("1.d.2026-12-25.3.1..") else { panic!() };
    assert_eq!(daily.clone().with_friends(Vec::new()), Ok(daily.clone()));
    assert_eq!(daily.with_friends(friends(&["Ada"])), Err(EntryError::FriendsAtDailyDeal));
}

#[test]
fn friends_take_the_seats_of_computers_and_change_no_deal() {
    for seed in 0..50 {
        let players = 3 + seed as usize;
        let alone = finished(card_settings(seed, players, 2, Mode::Classic));
        let together = finished(with_ada_and_bo(seed, players, Mode::Classic));
        let (alone, together) = (cards(alone.game()), cards(together.game()));
        assert_eq!(alone.humans(), [together.your_seat()]);
        assert_eq!(alone.view(0), together.view(0));
        assert_eq!(alone.outcome(), together.outcome());

        let mut names = together.names().to_vec();
        let humans: Vec<_> = together.humans().iter().map(|&seat| &names[seat]).collect();
        assert_eq!(humans, ["Guest", "Ada", "Bo"]);
        names.retain(|name| name.starts_with("Computer"));
        let numbered = (1..=players - 3).map(|number| format!("Computer{number}"));
        assert_eq!(names, numbered.collect::<Vec<_>>());
    }
}

#[test]
fn every_seating_is_as_likely_and_one_more_friend_moves_nobody() {
    let mut seatings = std::collections::BTreeMap::new();
    for seed in 0..4800 {
        let three = with_ada_and_bo(seed, 4, TACTICS);
        let two = three.clone().with_friends(friends(&["Cy"])).unwrap();
        let [two, three] = [two, three].map(|it| HighCard::start(it).humans().to_vec());
        assert_eq!(two, three[..2]);
        *seatings.entry(three).or_insert(0) += 1;
    }
    assert_eq!(seatings.len(), 24);
    assert!(seatings.values().all(|times| (150..250).contains(times)));
}

#[test]
fn the_turn_says_whose_card_it_is_and_nobody_gets_a_hint() {
    let mut turns = Vec::new();
    replay(&finished(with_ada_and_bo(1, 4, TACTICS)), |game, _| {
        let expected = match game.to_play().map(|seat| game.names()[seat].as_str()) {
            Some("Guest") => Turn::Yours,
            Some("Ada" | "Bo") => Turn::Friend,
            Some(_) => Turn::Computer,
            None => Turn::Forced(Move::Next),
        };
        assert_eq!(game.turn(), expected);
        assert_eq!(game.clone().apply(Move::Hint), Err(IllegalMove::NotNow));
        assert!(Hinter::new(game).is_none());
        turns.push(expected);
    });
    turns.retain(|&turn| turn == Turn::Friend);
    assert_eq!(turns.len(), 2 * 26);
    replay(&finished(with_ada_and_bo(1, 4, Mode::Classic)), |game, _| {
        assert_ne!(game.turn(), Turn::Friend, "Classic has no card to choose");
    });
}

#[test]
fn the_transcript_of_tactics_names_no_card_that_is_still_held() {
    replay(&finished(with_ada_and_bo(2, 5, TACTICS)), |game, text| {
        let this_round = text.rsplit_once("At round").map_or("", |(_, rest)| rest);
        let named: Vec<_> = this_round.split(|it: char| !it.is_alphanumeric()).collect();
        for card in (0..5).flat_map(|seat| game.view(seat).cards().to_vec()) {
            assert!(!named.contains(&card.to_string().as_str()), "{text}");
        }
    });
}

#[test]
fn the_outcome_is_yours_when_a_friend_wins() {
    let mut verdicts = Vec::new();
    for seed in 0..10 {
        let record = finished(with_ada_and_bo(seed, 3, TACTICS));
        let game = cards(record.game());
        let leads = game.totals().iter().max() == game.totals().get(game.your_seat());
        assert_eq!(game.outcome() == Some(Verdict::Won), leads);
        verdicts.extend(game.outcome());
    }
    assert!(verdicts.contains(&Verdict::Won) && verdicts.contains(&Verdict::Lost));
}

#[test]
fn any_printable_name_survives_a_record_and_a_rematch() {
    let names = [
        "St. Lucia, Jr.",
        ".",
        "...",
        "~",
        "~0",
        "~1.~01",
        "1-",
        "李.明",
        "a.\u{301}",
        "%2E",
        "😀",
        "Guest",
    ];
    for mode in [Mode::Classic, TACTICS] {
        let settings = card_settings(1, 13, 1, mode).named("A.~1".parse::<Name>().ok());
        let record = finished(settings.with_friends(friends(&names)).unwrap());
        assert_eq!(record.to_string().parse(), Ok(record.clone()));
        let rematch = card_settings(9, 13, 1, mode).named("A.~1".parse().ok());
        let rematch = rematch.with_friends(friends(&names)).unwrap();
        assert_eq!(record.game().setup().reseeded(9), rematch.into());
    }
}

#[test]
fn an_invalid_record_with_friends_gives_the_right_error() {
    use RecordError::{CutOff, NewerVersion, NotARecord, Setting};
    for (text, why) in [
        ("2.H.1.2.1.1.Ada..", NewerVersion),
        ("1.H.1.2.1.0..", NotARecord),
        ("1.H.1.2.1.1.A~2..", NotARecord),
        ("1.H.1.2.1.1.Ada~..", NotARecord),
        ("1.H.1.2.1.1.Ada.", CutOff),
        ("1.H.1.2.1.2.Ada.Bo..", Setting(EntryError::MorePeopleThanSeats)),
        ("1.H.1.2.1.4294967295.Ada", CutOff),
        ("1.H.1.2.1.1...", Setting(EntryError::Empty(Field::PersonalDetail))),
        ("1.T.1.2.1.sharp.2.1.A\tb..", Setting(EntryError::ControlCharacter)),
    ] {
        assert_eq!(text.parse::<Record>(), Err(why), "{text}");
    }
}

#[test]
fn each_human_has_a_review_of_their_own_cards() {
    let record = finished(with_ada_and_bo(3, 5, TACTICS));
    let game = cards(record.game());
    let review_of = |seat| {
        let mut reviewer = Reviewer::of_seat(&record, 2, seat);
        std::iter::repeat_with(|| reviewer.work(&record).cloned()).flatten().next().unwrap()
    };
    for &seat in game.humans() {
        let review = review_of(seat);
        let view = game.view(seat);
        let played = view.plays().iter().filter(|play| play.seat() == seat);
        let played: Vec<_> = played.map(|play| Choice::Card(play.card())).collect();
        let chosen: Vec<_> = review.decisions.iter().map(|made| made.chosen).collect();
        assert_eq!(chosen, played[..9], "the last card is no choice");
        assert_eq!(review.result, f64::from(game.scores(2)[seat]));
    }
    assert_eq!(review_of(game.your_seat()), crate::coach::review(&record, 2));
    assert_eq!(review_of(5).decisions, []);
}
