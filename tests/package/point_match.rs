//! Point Match: bets, single games, sittings and the Challenge's best play.

use parlour::engine::point_match::{Bet, Event, Mode, Move, Outcome, Phase, Roll, Roller};
use parlour::engine::point_match::{CHALLENGE_GAMES, GOAL, MOST_GAMES, OPENING_MONEY};
use parlour::engine::point_match::{Settings, Settled, Sitting, Strategy};
use parlour::engine::point_match::{chance, play_game, roll_dice};
use parlour::engine::{Dice, EntryError, Game, IllegalMove, Money, Stream, Verdict};
use std::str::FromStr;

implement!(Sitting: Eq + Game<Settings = Settings, Move = Move, Event = Event>);
implement!(Event, Move, Outcome, Phase, Roll, Roller, Settled: Copy + Eq);
implement!(Bet: Copy + Ord + Default);
implement!(Mode: Copy + Eq + Default + FromStr<Err = EntryError>);
implement!(Settings: Clone + Eq);
implement!(Strategy: Clone + PartialEq);

const _: (Money, Money, usize, usize) = (OPENING_MONEY, GOAL, CHALLENGE_GAMES, MOST_GAMES);
const _: (u64, Bet, Bet) = (Bet::CHIP, Bet::NONE, Bet::LIMIT);
const _: fn(Option<&Roll>) -> f64 = chance;
const _: fn(&mut Stream) -> Dice = roll_dice;
const _: fn(fn() -> Dice) -> (Outcome, Vec<Roll>) = play_game;
const _: fn(u32) -> Option<Bet> = Bet::of_chips;
const _: fn(Money) -> Bet = Bet::most;
const _: fn(&str, Money) -> Result<Bet, EntryError> = Bet::parse;
const _: fn(Bet) -> u32 = Bet::chips;
const _: fn(Bet) -> Money = Bet::amount;
const _: fn(Bet) -> Money = Bet::winnings;
const _: fn(Bet, Money, Outcome) -> Money = Bet::settle;
const _: fn(&Roll) -> u32 = Roll::number;
const _: fn(&Roll) -> Roller = Roll::roller;
const _: fn(&Roll) -> bool = Roll::is_first;
const _: fn(&Roll) -> Dice = Roll::dice;
const _: fn(&Roll) -> Option<u8> = Roll::point;
const _: fn(&Roll) -> Option<Outcome> = Roll::outcome;
const _: fn(Mode) -> &'static str = Mode::word;
const _: fn(u32, Mode) -> Settings = Settings::new;
const _: fn(&Settings) -> u32 = Settings::seed;
const _: fn(&Settings) -> Mode = Settings::mode;
const _: fn(&Settled) -> Bet = Settled::bet;
const _: fn(&Settled) -> Option<Roll> = Settled::decider;
const _: fn(&Settled) -> Outcome = Settled::outcome;
const _: fn(&Settled) -> Money = Settled::money;
const _: fn(&Sitting) -> &Settings = Sitting::settings;
const _: fn(&Sitting) -> Phase = Sitting::phase;
const _: fn(&Sitting) -> Money = Sitting::money;
const _: fn(&Sitting) -> Bet = Sitting::bet;
const _: fn(&Sitting) -> &[Roll] = Sitting::rolls;
const _: fn(&Sitting) -> &[Settled] = Sitting::games;
const _: fn(&Sitting, Outcome) -> usize = Sitting::count;
const _: fn(&Sitting) -> usize = Sitting::games_left;
const _: fn(&Sitting) -> bool = Sitting::hinted;
const _: fn(&Sitting) -> bool = Sitting::hint_showing;
const _: fn(&Sitting, Move) -> bool = Sitting::allows;
const _: fn(&Sitting) -> bool = Sitting::goal_in_reach;
const _: fn() -> Strategy = Strategy::solve;
const _: fn(&Strategy, Money, usize) -> f64 = Strategy::chance_with;
const _: fn(&Strategy, Money, usize, Bet) -> f64 = Strategy::chance_betting;
const _: fn(&Strategy, Money, usize) -> Bet = Strategy::best_bet;
const _: fn(&Strategy, &Sitting) -> f64 = Strategy::chance;
// This pattern has no wildcard, so it stops compiling if a variant is added.
const _: fn(Outcome) = |(Outcome::Won | Outcome::Lost)| ();
const _: fn(Roller) = |(Roller::You | Roller::Computer)| ();

const GAME_CHANCE: f64 = 7256.0 / 13167.0;

#[test]
fn a_bet_is_chips_of_five_and_pays_threefold() {
    let bet = Bet::parse("$15", OPENING_MONEY).unwrap();
    assert_eq!((bet.chips(), Bet::CHIP), (3, 5));
    assert_eq!([bet.amount(), bet.winnings()], [15, 45].map(Money::new));
    let settled = [Outcome::Won, Outcome::Lost].map(|outcome| bet.settle(OPENING_MONEY, outcome));
    assert_eq!(settled, [95, 35].map(Money::new));
    assert_eq!(Some(Bet::most(Money::new(54))), Bet::of_chips(10));
    assert_eq!(Bet::LIMIT.amount(), Money::new(1_000_000_000));
    assert_eq!(Bet::of_chips(Bet::LIMIT.chips() + 1), None);
    assert_eq!(Bet::default(), Bet::NONE);
}

#[test]
fn a_game_can_be_played_with_any_dice() {
    let mut stream = Stream::new(3 << 24 | 1);
    let (outcome, rolls) = play_game(|| roll_dice(&mut stream));
    let sums: Vec<u8> = rolls.iter().map(|roll| roll.dice().sum()).collect();
    assert_eq!((outcome, sums), (Outcome::Lost, vec![8, 10, 6, 7]));
    let (second, last) = (rolls[1], rolls[3]);
    assert_eq!((second.number(), second.roller()), (2, Roller::Computer));
    assert_eq!((second.point(), second.outcome()), (Some(10), None));
    assert!(second.is_first() && !last.is_first());
    assert_eq!((rolls[0].roller(), last.outcome()), (Roller::You, Some(outcome)));
    assert!((chance(None) - GAME_CHANCE).abs() < 1e-12);
    assert_eq!(chance(Some(&last)), 0.0);
    assert_eq!([Outcome::Won as u8, Outcome::Lost as u8], [0, 1]);
}

#[test]
fn a_sitting_goes_through_its_phases() {
    let mut sitting = Sitting::start(Settings::new(3, Mode::default()));
    assert_eq!((sitting.settings().seed(), sitting.settings().mode()), (3, Mode::Classic));
    assert_eq!((sitting.games_left(), MOST_GAMES), (100_000, 100_000));
    assert_eq!(sitting.apply(Move::Bet(Bet::LIMIT)), Err(IllegalMove::CannotAfford));
    let bet = Bet::of_chips(3).unwrap();
    assert_eq!(sitting.apply(Move::Bet(bet)), Ok(vec![Event::Staked(bet)]));
    let mut events = Vec::new();
    while sitting.phase() == Phase::Rolling {
        events = sitting.apply(Move::Roll).unwrap();
    }
    let (roll, game) = (sitting.rolls()[3], sitting.games()[0]);
    assert_eq!(events, [Event::Rolled(roll), Event::Settled(game)]);
    assert_eq!((game.bet(), game.decider()), (bet, Some(roll)));
    assert_eq!((game.outcome(), game.money()), (Outcome::Lost, Money::new(35)));
    assert_eq!((sitting.phase(), sitting.bet()), (Phase::Decided, bet));
    assert_eq!(sitting.apply(Move::Another), Ok(vec![Event::BetsOpened]));
    assert_eq!(sitting.phase(), Phase::Betting);
    sitting.apply(Move::Bet(Bet::NONE)).unwrap();
    sitting.apply(Move::Quit).unwrap();
    assert_eq!(sitting.apply(Move::Finish), Ok(vec![Event::Finished]));
    assert_eq!((sitting.phase(), sitting.money()), (Phase::Finished, Money::new(35)));
    assert_eq!(sitting.count(Outcome::Lost), 2);
}

#[test]
fn the_challenge_has_hints_and_a_best_play() {
    assert_eq!((GOAL, CHALLENGE_GAMES), (Money::new(1000), 8));
    assert_eq!(Mode::Challenge.word(), "challenge");
    let mut sitting = Sitting::start(Settings::new(3, "challenge".parse().unwrap()));
    assert!(sitting.goal_in_reach() && sitting.allows(Move::Hint) && !sitting.hinted());
    assert_eq!(sitting.apply(Move::Hint), Ok(vec![Event::Hinted]));
    assert!(sitting.hinted() && sitting.hint_showing() && !sitting.allows(Move::Hint));

    let strategy = Strategy::solve();
    let bet = strategy.best_bet(OPENING_MONEY, CHALLENGE_GAMES);
    for best in [
        strategy.chance(&sitting),
        strategy.chance_with(OPENING_MONEY, CHALLENGE_GAMES),
        strategy.chance_betting(OPENING_MONEY, CHALLENGE_GAMES, bet),
    ] {
        assert_eq!(format!("{best:.6}"), "0.539398");
    }
}

#[test]
fn leaving_with_the_opening_money_is_even() {
    let mut sitting = Sitting::start(Settings::new(3, Mode::Classic));
    for next in [Move::Bet(Bet::NONE), Move::Quit, Move::Finish] {
        sitting.apply(next).unwrap();
    }
    assert_eq!(sitting.outcome(), Some(Verdict::Even));
}
