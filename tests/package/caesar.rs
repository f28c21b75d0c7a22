//! Dungeon Cube Caesar, on the game that docs/rules.md describes.

use parlour::engine::caesar::{ALPHABET, WORD_LENGTH, cipher, generate_word, roll_dice};
use parlour::engine::caesar::{
    CRand, Caesar, Event, Move, Name, Odds, Round, Seed, Settings, Side, Sides,
};
use parlour::engine::caesar::{valid_seed, validate_player_name, validate_sides};
use parlour::engine::{Dice, EntryError, Game};
use std::fmt::Display;

implement!(Caesar: Eq + Game<Settings = Settings, Move = Move, Event = Event>);
implement!(CRand, Name, Settings: Clone + Eq);
implement!(Event, Move, Round, Side: Copy + Eq);
implement!(Seed: Copy + Eq + Display);
implement!(Sides: Copy + Eq + Display + Default);
implement!(Odds: Clone + PartialEq);

const _: (u32, usize) = (ALPHABET, WORD_LENGTH);
const _: fn(&str, u32) -> String = cipher;
const _: fn(&mut CRand) -> String = generate_word;
const _: fn(&mut CRand, Sides) -> Dice = roll_dice;
const _: fn(&str) -> Result<Seed, EntryError> = valid_seed;
const _: fn(&str) -> Result<Name, EntryError> = validate_player_name;
const _: fn(&str) -> Result<Sides, EntryError> = validate_sides;
const _: fn(Seed) -> CRand = CRand::new;
const _: fn(&mut CRand) -> u32 = CRand::rand;
const _: fn(u32) -> Seed = Seed::picked_by;
const _: fn(Seed) -> u32 = Seed::get;
const _: fn(&Name) -> &str = Name::as_str;
const _: fn(Sides) -> [u8; 2] = Sides::get;
const _: fn(Sides) -> u8 = Sides::top_sum;
const _: fn(Seed, Name, Sides) -> Settings = Settings::new;
const _: fn(&Settings) -> Seed = Settings::seed;
const _: fn(&Settings) -> &Name = Settings::name;
const _: fn(&Settings) -> Sides = Settings::sides;
const _: fn(&Round, Side) -> Dice = Round::dice;
const _: fn(&Round, Side) -> usize = Round::letters;
const _: fn(&Caesar) -> &Settings = Caesar::settings;
const _: fn(&Caesar) -> &str = Caesar::word;
const _: fn(&Caesar) -> &[Round] = Caesar::rounds;
const _: fn(&Caesar) -> Option<Dice> = Caesar::unanswered;
const _: fn(&Caesar, Side) -> &str = Caesar::letters;
const _: fn(&Caesar, Side) -> u32 = Caesar::total;
const _: fn(&Caesar) -> Option<Side> = Caesar::loser;
const _: fn(&Caesar) -> Option<String> = Caesar::encrypted;
const _: fn(Sides) -> Odds = Odds::new;
const _: fn(&Odds, usize, usize) -> f64 = Odds::chance_holding;
const _: fn(&Odds, &Caesar) -> f64 = Odds::chance;
const _: fn(&Odds) -> f64 = Odds::mean_rounds;
// This pattern has no wildcard, so it stops compiling if a variant is added.
const _: fn(Side) = |(Side::You | Side::Bob)| ();

pub fn settings() -> Settings {
    let (seed, name) = (valid_seed("123"), validate_player_name("Kled"));
    Settings::new(seed.unwrap(), name.unwrap(), Sides::default())
}

#[test]
fn settings_keep_their_entries() {
    let settings = settings();
    assert_eq!((settings.seed().get(), settings.name().as_str()), (123, "Kled"));
    assert_eq!(format!("{} {}", settings.seed(), settings.sides()), "123 3x3");
    let sides = validate_sides("2 × 4").unwrap();
    assert_eq!((sides.get(), sides.top_sum()), ([2, 4], 6));
    assert_eq!([0, 9998, 9999].map(|random| Seed::picked_by(random).get()), [1, 9999, 1]);
}

#[test]
fn the_parts_follow_the_c_library() {
    assert_eq!(CRand::new(valid_seed("1").unwrap()).rand(), 1_804_289_383);
    let mut generator = CRand::new(settings().seed());
    assert_eq!(generate_word(&mut generator), "rlpal");
    let dice = roll_dice(&mut generator, Sides::default());
    assert_eq!((dice.faces(), dice.sum()), ([2, 2], 4));
    assert_eq!((ALPHABET, WORD_LENGTH), (26, 5));
    assert_eq!(cipher("rlpal", 46), "lfjuf");
}

#[test]
fn a_game_emits_an_event_for_every_roll_and_letter() {
    let mut game = Caesar::start(settings());
    assert_eq!((game.settings(), game.word()), (&settings(), "rlpal"));
    let mut events = game.apply(Move::Roll).unwrap();
    let first = game.unanswered().unwrap();
    assert_eq!(events, [Event::Rolled(Side::You, first)]);
    while game.loser().is_none() {
        events.extend(game.apply(Move::Roll).unwrap());
    }
    assert_eq!(events[2..4], [Event::Tied, Event::RoundOver]);
    assert!(events.contains(&Event::Took(Side::You, 'r')));
    assert!(events.contains(&Event::Shed(Side::You, 'a')));
    assert_eq!(events.last(), Some(&Event::Lost(Side::You)));
    assert_eq!(game.rounds().len(), 12);
    assert_eq!(game.rounds()[0].dice(Side::You), first);
    assert_eq!(game.rounds()[11].letters(Side::You), 5);
    assert_eq!((game.letters(Side::You), game.total(Side::You)), ("rlpal", 46));
    assert_eq!(game.encrypted().as_deref(), Some("lfjuf"));
}

#[test]
fn the_odds_are_even_at_the_start() {
    let odds = Odds::new(Sides::default());
    assert!((odds.chance(&Caesar::start(settings())) - 0.5).abs() < 1e-9);
    assert!(odds.chance_holding(0, 4) > 0.9);
    assert_eq!(format!("{:.2}", odds.mean_rounds()), "11.26");
}
