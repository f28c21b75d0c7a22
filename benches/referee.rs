//! Times the referee on 1 MB and 10 MB of real transcripts and of worst-case inputs.

use parlour::engine::caesar::{self, Library};
use parlour::engine::high_card::{self, Mode};
use parlour::engine::referee::{Report, check_caesar, check_high_card, trials};
use parlour::engine::{Record, Setup};
use std::hint::black_box;
use std::time::Instant;

const MEGABYTE: usize = 1024 * 1024;
const RUNS: usize = 3;

type Check = fn(&str) -> Report;
const CAESAR: Check = |output| check_caesar(output, None).unwrap();
const CARDS: Check = |output| check_high_card(output).unwrap();

fn main() {
    let dice = transcript(caesar::Settings::new(
        caesar::valid_seed("123").unwrap(),
        caesar::validate_player_name("Kled").unwrap(),
        caesar::Sides::default(),
    ));
    let cards = |players: &str, rounds: &str| {
        let (players, rounds) = (players.parse().unwrap(), rounds.parse().unwrap());
        transcript(high_card::Settings::new(1, players, rounds, Mode::Classic))
    };
    let (four, full) = (cards("4", "100"), cards("52", "100"));
    let before = |text: &str, phrase| text[..text.rfind(phrase).unwrap()].to_owned();
    let (unwon, word) = (before(&full, "The winner"), "The randomly generated word is: zzzzz\n");
    let tie = "Ada rolled a 2\nBob rolled a 2\nAda's word is:\nBob's word is:\n";
    let winner = &full[unwon.len()..];
    let shapes = [
        ("Cube Caesar, game after game", CAESAR, "", &*dice),
        ("the same on one line", CAESAR, "", &dice.replace('\n', " ")),
        ("one endless game, with unknown dice", CAESAR, word, tie),
        (
            "games of one round",
            CAESAR,
            "",
            &format!("{word}Round 1 starting now\n{tie}").replace("zzzzz", "rlpal"),
        ),
        ("a phrase begun and never finished", CAESAR, "", "the randomly generated word "),
        ("blank lines", CAESAR, "", "\n"),
        ("High Card, 4 players", CARDS, "", &four),
        ("High Card, 52 players", CARDS, "", &full),
        ("one endless list", CARDS, "The shuffled deck of card is as follows: [", "'2s', "),
        ("lists on one line", CARDS, "", "The total score of each player is: [1] "),
        ("a deal of blank players", CARDS, "The card at each player is as follows:\n", ":\n"),
        ("unopened lists on one line", CARDS, "", "The total score of each player is: 1] "),
        ("deals on one line", CARDS, "", "The card at each player is as follows "),
        ("prompts on one line", CARDS, "", "Players: "),
        ("one endless seating", CARDS, &format!("{unwon}Players: "), "Computer1, "),
        ("one endless hand", CARDS, &format!("{}Hand 1: ", before(&full, "Hand 1")), "Guest 2c, "),
        ("one endless word", CAESAR, &format!("{word}{tie}Ada's word is: "), "z "),
        ("words and names on one line", CARDS, &unwon, "Guest wins 1 Computer1 round "),
        ("names and numbers on one line", CAESAR, word, "Ada rolled 2 and Bob lost round 1 zz "),
        ("numbers on one line", CAESAR, &format!("{word}{tie}"), "1 "),
        ("the winner, again and again", CARDS, &unwon, winner),
    ];
    println!("| Output | 1 MB | 10 MB |\n|---|---|---|");
    for (shape, check, head, repeated) in shapes {
        let [small, large] = [1, 10].map(|megabytes| {
            let output = head.to_owned()
                + &repeated.repeat((megabytes * MEGABYTE - head.len()) / repeated.len());
            milliseconds(|| drop(black_box(check(&output))))
        });
        println!("| {shape} | {small:.0} ms | {large:.0} ms |");
    }
    println!(
        "\nOne game, with its seed: {:.1} ms",
        milliseconds(|| drop(black_box(CAESAR(&dice))))
    );
    println!(
        "A library's trial seeds: {:.1} ms",
        milliseconds(|| drop(black_box(trials(Library::Linux))))
    );
}

fn transcript(setup: impl Into<Setup>) -> String {
    let mut record = Record::new(setup);
    record.skip(None);
    record.transcript()
}

/// Runs `work` several times and returns the fastest time.
fn milliseconds(work: impl Fn()) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..RUNS).map(timed).fold(f64::INFINITY, f64::min)
}
