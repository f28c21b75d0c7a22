//! Puzzles, which were added in the third release.

use parlour::engine::puzzle::{Deal, Event, Move, Opponent, Origin, Puzzle, Settings, Twist};
use parlour::engine::{AnyEvent, AnyGame, AnyMove, Date, EntryError, Field, Game, IllegalMove};
use parlour::engine::{Record, RecordError, Setup, Turn, Verdict};
use std::{fmt::Display, str::FromStr};

implement!(Puzzle: Clone + Eq + Game<Settings = Settings, Move = Move, Event = Event>);
implement!(Deal: Copy + Eq + Display + FromStr<Err = RecordError>);
implement!(Origin: Copy + Eq + Display);
implement!(Event, Move, Opponent: Copy + Eq);
implement!(Settings: Clone + Eq);
implement!(AnyGame: From<Puzzle>);
implement!(Setup: From<Settings>);
implement!(AnyMove: From<Move>);
implement!(AnyEvent: From<Event>);

const _: fn(Puzzle) -> AnyGame = AnyGame::Puzzle;
const _: fn(Settings) -> Setup = Setup::Puzzle;
const _: fn(Move) -> AnyMove = AnyMove::Puzzle;
const _: fn(Event) -> AnyEvent = AnyEvent::Puzzle;
const _: fn(u8) -> Move = Move::Play;
const _: fn(Date) -> Origin = Origin::Date;
const _: fn(u32) -> Origin = Origin::Number;
const _: fn(Origin) -> Option<Date> = Origin::date;
const _: fn(Opponent) -> &'static str = Opponent::name;
const _: fn(&Deal) -> &[i8] = Deal::prizes;
const _: fn(&Deal) -> [Opponent; 2] = Deal::opponents;
const _: fn(Origin, Deal) -> Settings = Settings::new;
const _: fn(&Settings) -> Origin = Settings::origin;
const _: fn(&Settings) -> &Deal = Settings::deal;
const _: fn(&Puzzle) -> &Settings = Puzzle::settings;
const _: fn(&Puzzle) -> i32 = Puzzle::goal;
const _: fn(&Puzzle) -> i32 = Puzzle::total;
const _: fn(&Puzzle) -> usize = Puzzle::try_number;
const _: fn(&Puzzle) -> u8 = Puzzle::stars;

/// You hold 2, 6 and 9 and lead against Pip and Otto, for prizes of 2, -3 and 5.
const DEAL: &str = "202110120-010-508";
const SOLUTION: [Move; 3] = [Move::Play(6), Move::Play(2), Move::Play(9)];

fn settings() -> Settings {
    Settings::new(Origin::Number(1), DEAL.parse().unwrap())
}

fn after(moves: &[Move]) -> Puzzle {
    let mut puzzle = Puzzle::start(settings());
    for &next in moves {
        puzzle.apply(next).unwrap();
    }
    puzzle
}

#[test]
fn a_deal_is_written_as_it_was_read() {
    let deal: Deal = DEAL.parse().unwrap();
    assert_eq!(deal.prizes(), [2, -3, 5]);
    assert_eq!(deal.opponents(), [Opponent::Pip, Opponent::Otto]);
    assert_eq!(deal.to_string(), DEAL);
    assert_eq!("202110120-010".parse::<Deal>(), Err(RecordError::NotARecord));
}

#[test]
fn a_puzzle_has_a_date_or_a_number() {
    let date = Date::new(2026, 12, 25).unwrap();
    let origins = [Origin::Date(date), Origin::Number(7)];
    assert_eq!(origins.map(Origin::date), [Some(date), None]);
    assert_eq!(origins.map(|origin| origin.to_string()), ["2026-12-25", "7"]);
    assert_eq!(
        (settings().origin(), settings().deal()),
        (Origin::Number(1), &DEAL.parse().unwrap())
    );
    // Only the site reads a typed number, so no public function gives this error.
    assert!(EntryError::TooLarge(Field::PuzzleNumber).to_string().contains("999999"));
}

#[test]
fn each_opponent_has_a_digit_a_name_and_a_habit() {
    // The opponent holds 1, 5 and 8, and answers your 3 for 2 coins, for 3 coins and on a trap.
    for (digits, opponent, name, answers) in [
        ("04", Opponent::Pip, "Pip", [5, 5, 1]),
        ("14", Opponent::Otto, "Otto", [8, 8, 1]),
        ("24", Opponent::Mabel, "Mabel", [1, 8, 1]),
        ("34", Opponent::Max, "Max", [8, 8, 8]),
        ("40", Opponent::Dot, "Dot", [1, 1, 1]),
    ] {
        assert_eq!(opponent.name(), name);
        for (prize, answer) in [5, 6, 0].into_iter().zip(answers) {
            let deal: Deal = format!("120210210-{digits}0-{prize}44").parse().unwrap();
            assert_eq!(deal.opponents()[0], opponent);
            let mut record = Record::new(Settings::new(Origin::Number(1), deal));
            record.play(Move::Play(3)).unwrap();
            assert!(record.transcript().contains(&format!("You 3, {name} {answer},")), "{deal}");
        }
    }
}

#[test]
fn the_best_total_solves_a_puzzle() {
    let mut puzzle = after(&[]);
    assert_eq!((puzzle.settings(), puzzle.turn()), (&settings(), Turn::Yours));
    assert_eq!((puzzle.goal(), puzzle.total(), puzzle.try_number(), puzzle.stars()), (5, 0, 1, 0));
    let moves: Vec<_> = puzzle.legal_moves().collect();
    assert_eq!(moves, [Move::Play(2), Move::Play(6), Move::Play(9), Move::Hint]);
    assert_eq!(puzzle.apply(Move::Play(4)), Err(IllegalMove::CardNotHeld));
    assert_eq!(puzzle.apply(Move::Undo), Err(IllegalMove::NotNow));
    assert_eq!(
        SOLUTION.map(|next| puzzle.apply(next).unwrap()),
        [vec![Event::TryBegan], vec![Event::HandPlayed], vec![Event::HandPlayed, Event::Finished]]
    );
    assert_eq!((puzzle.total(), puzzle.try_number(), puzzle.stars()), (5, 1, 3));
    assert_eq!((puzzle.turn(), puzzle.outcome()), (Turn::Over, Some(Verdict::Won)));
    assert_eq!(puzzle.apply(Move::Undo), Err(IllegalMove::GameOver));
}

#[test]
fn taking_cards_back_ends_a_try() {
    let mut puzzle = after(&[Move::Play(9), Move::Play(6)]);
    assert_eq!((puzzle.total(), puzzle.try_number()), (-1, 1));
    assert_eq!(puzzle.apply(Move::Retry), Err(IllegalMove::NotNow));
    for (next, total) in [(Move::Undo, 2), (Move::Restart, 0)] {
        let mut puzzle = puzzle.clone();
        assert_eq!(puzzle.apply(next), Ok(vec![Event::TookBack]));
        assert_eq!((puzzle.total(), puzzle.try_number()), (total, 2));
    }

    puzzle.apply(Move::Play(2)).unwrap();
    assert_eq!((puzzle.turn(), puzzle.outcome()), (Turn::Yours, None));
    assert_eq!(puzzle.apply(Move::Restart), Err(IllegalMove::NotNow));
    assert_eq!(puzzle.apply(Move::Retry), Ok(vec![Event::TookBack]));
    assert_eq!((puzzle.total(), puzzle.try_number()), (0, 2));
}

#[test]
fn more_tries_or_a_hint_cost_stars() {
    let stars = |first: &[Move]| after(&[first, &SOLUTION].concat()).stars();
    let false_start = [Move::Play(9), Move::Undo];
    assert_eq!([0, 1, 2, 3].map(|count| stars(&false_start.repeat(count))), [3, 2, 1, 1]);
    assert_eq!(after(&[]).apply(Move::Hint), Ok(vec![Event::Hinted]));
    assert_eq!(stars(&[Move::Hint]), 1);
}

#[test]
fn a_record_holds_the_whole_puzzle() {
    let mut record = Record::new(settings());
    for next in SOLUTION {
        record.play(next).unwrap();
    }
    assert_eq!(record.game(), &AnyGame::Puzzle(after(&SOLUTION)));
    assert_eq!(record.to_string(), "1.z.1.202110120-010-508.6c2c9c.");
    assert!(record.transcript().contains("Solved with 5"));
    assert_eq!(record.game().setup().reseeded(7), Setup::Puzzle(settings()));

    let every_move = "1.z.2026-12-25.202110120-010-508.2c6c9c1-9cu6cr_6c2c9c.";
    let record: Record = every_move.parse().unwrap();
    assert_eq!(record.to_string(), every_move);
    assert_eq!((record.game().outcome(), record.game().hinted()), (Some(Verdict::Won), true));
}

// Twists were added in the fourth release.
implement!(Twist: Copy + Eq + Display + FromStr<Err = EntryError>);
const _: fn(Twist, u32) -> Origin = Origin::Twist;
const _: fn(u8, u8) -> Move = Move::Swap;
const _: Event = Event::Swapped;

#[test]
fn a_deal_and_a_date_have_their_twist() {
    let deal: Deal = format!("{DEAL}-p2").parse().unwrap();
    assert_eq!(
        (deal.twist(), Twist::of_date(Date::new(2027, 1, 5).unwrap())),
        (Some(Twist::Pass), Some(Twist::Swap))
    );
    assert_eq!(Twist::ALL, [Twist::Swap, Twist::Help, Twist::Middle, Twist::Level, Twist::Pass]);
    assert_eq!("up".parse::<Twist>(), Err(EntryError::NotOneOf(Field::Twist)));
}
