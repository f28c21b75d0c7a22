//! Writes the stored data that `site.js` benchmarks against, as JSON in `target/bench/`.

use parlour::engine::high_card::{self, HighCard, Level, Mode, Par, Players, Rounds};
use parlour::engine::point_match::{self, Bet};
use parlour::engine::{AnyGame, Date, Game, Record, Setup, Turn, caesar};
use parlour::testing::site::{Board, Details, Memory, Player, SavedGame, Seat, Store, Win};
use parlour::testing::site::{export, write_score};
use parlour::testing::{play_out, playouts};
use std::{fs, rc::Rc};

const GAMES: u32 = 5000;
const ROWS: u32 = 2000;
/// The number of hands that `inputs.js` plays in a long game.
const PRESSES: usize = 100;
const GUEST_ID: &str = "bench";
const LONG_AGO: u64 = 1_700_000_000_000;

fn main() {
    fs::create_dir_all("target/bench").unwrap();
    let write = |name: &str, store: &Store| {
        let entries: serde_json::Map<_, _> =
            export(store).into_iter().map(|(key, value)| (key, value.into())).collect();
        let json = serde_json::json!({ "entries": entries });
        fs::write(format!("target/bench/{name}.json"), json.to_string()).unwrap();
    };
    write("full", &full_device());
    for (name, players, mode) in [
        ("classic-4", 4, Mode::Classic),
        ("classic-52", 52, Mode::Classic),
        ("tactics-4", 4, Mode::Tactics(Level::Steady)),
    ] {
        let rounds_measured = PRESSES / Players::new(players).unwrap().hands();
        for (part, round) in [("first", 1), ("last", 1000 - rounds_measured)] {
            write(&format!("{name}-{part}"), &long_game(players, mode, round));
        }
    }
    fs::write("target/bench/playouts.json", par_playouts().to_string()).unwrap();
}

fn saved(number: u32, record: Record) -> SavedGame {
    let started = LONG_AGO + u64::from(number) * 600_000;
    SavedGame {
        id: format!("{:012x}", u64::from(number) * 0x9e37_79b1),
        started,
        played: started,
        counts: false,
        quick_start: false,
        seats: vec![Seat::of(Player::new(GUEST_ID.to_owned(), Details::default()))],
        record: Rc::new(record),
    }
}

fn cards(seed: u32, players: usize, rounds: usize, mode: Mode) -> high_card::Settings {
    let (players, rounds) = (Players::new(players).unwrap(), Rounds::new(rounds).unwrap());
    high_card::Settings::new(seed, players, rounds, mode)
}

/// Returns a store with many games, split evenly between Cube Caesar, Point Match sittings of 20
/// games, and High Card games of 4 rounds.
fn full_device() -> Store {
    let store = Memory::default().tab();
    for number in 0..GAMES {
        let seed = number.wrapping_mul(0x9e37_79b1);
        let setup: Setup = match number % 3 {
            0 => {
                let name = caesar::validate_player_name("Kled").unwrap();
                caesar::Settings::new(caesar::Seed::picked_by(seed), name, Default::default())
                    .into()
            }
            1 => point_match::Settings::new(seed, point_match::Mode::Classic).into(),
            _ => cards(seed, 4, 4, Mode::Classic).into(),
        };
        let mut record = Record::new(setup);
        play_out(&mut record, Bet::of_chips(200).unwrap(), 20, |_| false);
        let game = store.begin(saved(number, record));
        store.clear_current_game(&game.listing());
    }
    let luis = Details::new(["Luis", "Moreno", "Chile"]).unwrap();
    let luis = store.set_details(&[], luis, LONG_AGO).unwrap();
    for number in 0..ROWS {
        let win = Win {
            date: LONG_AGO + u64::from(number),
            score: 10 + number % 17,
            board: Board::from(&cards(
                0,
                2 + number as usize % 5,
                4 + number as usize % 7,
                Mode::Classic,
            )),
        };
        write_score(&store, &format!("{number:012x}"), &luis, win);
    }
    store
}

/// Returns a store with a game of 1000 rounds that is waiting for your move in `round`.
fn long_game(players: usize, mode: Mode, round: usize) -> Store {
    let mut record = Record::new(cards(1, players, 1000, mode));
    play_out(
        &mut record,
        Bet::NONE,
        0,
        |record| matches!(record.game(), AnyGame::HighCard(game) if game.round() >= round && game.turn() == Turn::Yours),
    );
    let store = Memory::default().tab();
    store.begin(saved(0, record));
    store
}

/// Counts the simulations needed to compute the par for 2026-01-01. `site.js` times the same work
/// in wasm.
fn par_playouts() -> usize {
    let mut par = Par::new(Date::new(2026, 1, 1).unwrap());
    let daily = std::iter::repeat_with(|| par.work()).flatten().next().unwrap();
    let (mut game, mut made) = (HighCard::start(high_card::Settings::daily(daily)), 0);
    game.apply(high_card::Move::Next).unwrap();
    while let Some(mut thinker) = game.thinker(Level::Sharp) {
        game.apply(high_card::Move::Play(thinker.decide())).unwrap();
        made += playouts(&thinker);
    }
    made
}
