//! Games of High Card, their computer players and the daily deal.

use parlour::engine::high_card::{Card, Daily, Event, HighCard, Level, Mode, Move, Name, Origin};
use parlour::engine::high_card::{
    Par, Play, Players, REVISION, Rounds, Settings, Thinker, View, who_wins,
};
use parlour::engine::{Date, EntryError, Game, IllegalMove, Turn, Verdict};
use std::{fmt::Display, str::FromStr};

implement!(HighCard: Eq + Game<Settings = Settings, Move = Move, Event = Event>);
implement!(Players, Rounds: Copy + Ord + Default + Display + FromStr<Err = EntryError>);
implement!(Level: Copy + Ord + Default + FromStr<Err = EntryError>);
implement!(Mode: Copy + Ord);
implement!(Daily, Event, Move, Origin: Copy + Eq);
implement!(Settings, View: Clone + Eq);
implement!(Par, Thinker: Sized);

const _: u32 = REVISION;
const _: fn(usize) -> Option<Players> = Players::new;
const _: fn(Players) -> usize = Players::get;
const _: fn(Players) -> usize = Players::hands;
const _: fn(usize) -> Option<Rounds> = Rounds::new;
const _: fn(Rounds) -> usize = Rounds::get;
const _: fn(Level) -> &'static str = Level::word;
const _: fn(&str, Level) -> Result<Mode, EntryError> = Mode::parse;
const _: fn(Mode) -> &'static str = Mode::word;
const _: fn(Mode) -> Option<Level> = Mode::level;
const _: fn(u32) -> Origin = Origin::Seed;
const _: fn(u32, Players, Rounds, Mode) -> Settings = Settings::new;
const _: fn(Daily) -> Settings = Settings::daily;
const _: fn(Settings, Option<Name>) -> Settings = Settings::named;
const _: fn(&Settings) -> Origin = Settings::origin;
const _: fn(&Settings) -> Players = Settings::players;
const _: fn(&Settings) -> Rounds = Settings::rounds;
const _: fn(&Settings) -> Mode = Settings::mode;
const _: fn(&Settings) -> u32 = Settings::revision;
const _: fn(&Settings) -> Option<&Name> = Settings::name;
const _: fn(&HighCard) -> &Settings = HighCard::settings;
const _: fn(&HighCard) -> &[String] = HighCard::names;
const _: fn(&HighCard) -> usize = HighCard::your_seat;
const _: fn(&HighCard) -> usize = HighCard::round;
const _: fn(&HighCard) -> usize = HighCard::rounds_finished;
const _: fn(&HighCard) -> usize = HighCard::hand_number;
const _: fn(&HighCard) -> &[Play] = HighCard::latest_hand;
const _: fn(&HighCard) -> Option<usize> = HighCard::to_play;
const _: fn(&HighCard, usize) -> &[u8] = HighCard::scores;
const _: fn(&HighCard) -> &[u32] = HighCard::totals;
const _: fn(&HighCard) -> bool = HighCard::hinted;
const _: fn(&HighCard) -> bool = HighCard::hint_showing;
const _: fn(&HighCard, usize) -> View = HighCard::view;
const _: fn(&HighCard, Level) -> Option<Thinker> = HighCard::thinker;
const _: fn(&View) -> usize = View::seat;
const _: fn(&View) -> Players = View::players;
const _: fn(&View) -> &[Card] = View::cards;
const _: fn(&View) -> &[Play] = View::plays;
const _: fn(&View) -> &[Play] = View::table;
const _: fn(&View) -> Option<Play> = View::best_on_table;
const _: fn(&View) -> usize = View::still_to_play;
const _: fn(&mut Thinker) -> Option<Card> = Thinker::think;
const _: fn(&mut Thinker) -> Card = Thinker::decide;
const _: fn(Date) -> Par = Par::new;
const _: fn(&mut Par) -> Option<Daily> = Par::work;
const _: fn(Daily) -> Date = Daily::date;
const _: fn(Daily) -> u32 = Daily::par;

pub fn settings(mode: Mode) -> Settings {
    Settings::new(2, Players::new(2).unwrap(), Rounds::new(1).unwrap(), mode)
}

#[test]
fn settings_keep_their_entries() {
    let (players, rounds) = (Players::default(), Rounds::default());
    assert_eq!((players.get(), players.hands(), rounds.get()), (4, 13, 3));
    assert_eq!(format!("{players} {rounds}"), "4 3");
    assert_eq!((Players::new(53), Rounds::new(0)), (None, None));
    let levels = [Level::Casual, Level::Steady, Level::Sharp];
    assert_eq!(levels.map(Level::word), ["casual", "steady", "sharp"]);
    let mode = Mode::parse("tactics", Level::default()).unwrap();
    assert_eq!((mode.word(), mode.level()), ("tactics", Some(Level::Steady)));

    let named = Settings::new(7, players, rounds, mode).named("Ada".parse().ok());
    assert_eq!((named.origin(), named.mode()), (Origin::Seed(7), mode));
    assert_eq!((named.players(), named.rounds()), (players, rounds));
    assert_eq!(named.name().map(Name::as_str), Some("Ada"));
    assert_eq!(named.revision(), REVISION);
    assert_eq!(settings(Mode::Classic).revision(), 0);
}

#[test]
fn classic_turns_up_its_cards_to_the_end() {
    let mut game = HighCard::start(settings(Mode::Classic));
    assert_eq!((game.settings(), game.round()), (&settings(Mode::Classic), 0));
    assert_eq!(game.names()[game.your_seat()], "Guest");
    assert_eq!(game.apply(Move::Next), Ok(vec![Event::Dealt]));
    let mut events = Vec::new();
    while game.to_play().is_some() {
        events = game.apply(Move::Next).unwrap();
    }
    let (last, winner) = (game.latest_hand()[1], who_wins(game.latest_hand()).unwrap());
    assert_eq!(
        events,
        [Event::Played(last), Event::HandWon(winner), Event::RoundOver, Event::GameOver]
    );
    assert_eq!((game.rounds_finished(), game.hand_number()), (1, 26));
    assert_eq!((game.scores(1)[game.your_seat()], game.totals()[game.your_seat()]), (14, 14));
    assert_eq!(game.outcome(), Some(Verdict::Won));
}

#[test]
fn in_tactics_each_seat_chooses_from_its_own_view() {
    let dealt = |seed| {
        let mode = Mode::Tactics(Level::Steady);
        let mut game =
            HighCard::start(Settings::new(seed, Players::default(), Rounds::default(), mode));
        game.apply(Move::Next).unwrap();
        game
    };
    let mut game = (1..20).map(dealt).find(|game| game.turn() == Turn::Computer).unwrap();
    let mut played = Vec::new();
    while game.turn() == Turn::Computer {
        let card = game.thinker(Level::Steady).unwrap().decide();
        played.push((game.to_play().unwrap(), card));
        game.apply(Move::Play(card)).unwrap();
    }
    assert_eq!(game.turn(), Turn::Yours);
    let view = game.view(game.your_seat());
    assert_eq!((view.seat(), view.players().get(), view.cards().len()), (game.your_seat(), 4, 13));
    let table: Vec<_> = view.table().iter().map(|play| (play.seat(), play.card())).collect();
    assert_eq!((&table, view.plays()), (&played, view.table()));
    assert_eq!(view.best_on_table().map(Play::card), played.iter().map(|play| play.1).max());
    assert_eq!(view.still_to_play(), 3 - played.len());
    assert_eq!(game.apply(Move::Play(played[0].1)), Err(IllegalMove::CardNotHeld));

    let mut thinker = game.thinker(Level::Sharp).unwrap();
    let sliced = std::iter::repeat_with(|| thinker.think()).flatten().next();
    assert_eq!(sliced, game.thinker(Level::Sharp).as_mut().map(Thinker::decide));
    assert_eq!(game.apply(Move::Hint), Ok(vec![Event::Hinted]));
    assert!(game.hinted() && game.hint_showing());
}

#[test]
fn par_is_what_sharp_takes_from_your_seat() {
    let date = Date::new(2026, 12, 25).unwrap();
    let mut par = Par::new(date);
    let daily = std::iter::repeat_with(|| par.work()).flatten().next().unwrap();
    assert_eq!(daily.date(), date);
    let mut game = HighCard::start(Settings::daily(daily));
    assert_eq!(game.settings().origin(), Origin::Daily(daily));
    game.apply(Move::Next).unwrap();
    while let Some(mut thinker) = game.thinker(Level::Sharp) {
        game.apply(Move::Play(thinker.decide())).unwrap();
    }
    assert_eq!(game.totals()[game.your_seat()], daily.par());
}
