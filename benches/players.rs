//! Measures the strength of the computer players, as hands won divided by the average for one
//! player. Each deal is played from every seat, to cancel out luck. For Prizes it measures how
//! often three fixed rules win at each table.

use parlour::engine::Game;
use parlour::engine::high_card::{HighCard, Level, Mode, Move, Players, Rounds, Settings};
use parlour::engine::{high_card::PrizeTable, puzzle::Opponent};
use parlour::testing::{Style, playouts, prize_wins, tournament};
use std::time::Instant;

/// The sharp player was tuned on lower seeds, so they would overstate its strength.
const FIRST_SEED: u32 = 1_000_000;
const DEALS: u32 = 300;
const PRIZE_GAMES: u32 = 1500;
/// Pip's habit is the cheapest winner, with the lowest card on a trap.
const RULES: [(&str, Style); 3] = [
    ("cheapest winner", Style::Habit(Opponent::Pip)),
    ("also keeps low cards for traps", Style::KeepsLowCards),
    ("also matches card to prize", Style::Matches),
];
const PAIRINGS: [(Level, Level); 4] = [
    (Level::Sharp, Level::Steady),
    (Level::Sharp, Level::Casual),
    (Level::Steady, Level::Casual),
    (Level::Steady, Level::Sharp),
];

fn main() {
    println!("{} playouts a second, natively", playouts_a_second());
    println!("\n{DEALS} deals, with 95% confidence intervals\n");
    println!(
        "| One player against the rest | N = 2 | N = 3 | N = 4 | N = 5 |\n|---|---|---|---|---|"
    );
    for (subject, others) in PAIRINGS {
        let cells = std::thread::scope(|scope| {
            let cell = |players| {
                let seeds = FIRST_SEED..FIRST_SEED + DEALS;
                scope.spawn(move || tournament(subject, others, players, seeds))
            };
            let threads: Vec<_> = (2..=5).filter_map(Players::new).map(cell).collect();
            let shares = threads.into_iter().map(|thread| thread.join().unwrap());
            shares
                .map(|share| format!("{:.3} ± {:.3}", share.mean, share.margin))
                .collect::<Vec<_>>()
        });
        println!("| {} against {} | {} |", subject.word(), others.word(), cells.join(" | "));
    }
    prizes();
}

fn prizes() {
    println!(
        "\nPrizes: games won or tied in {PRIZE_GAMES}, in per cent, with 95% confidence intervals\n"
    );
    println!("| Rule | Table 1 | 2 | 3 | 4 |\n|---|---|---|---|---|");
    for (name, style) in RULES {
        let seeds = || FIRST_SEED..FIRST_SEED + PRIZE_GAMES;
        let threads = PrizeTable::ALL
            .map(|table| std::thread::spawn(move || prize_wins(style, table, seeds())));
        let shares = threads.map(|thread| thread.join().unwrap());
        let cells =
            shares.map(|share| format!("{:.1} ± {:.1}", 100.0 * share.mean, 100.0 * share.margin));
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn playouts_a_second() -> usize {
    let mode = Mode::Tactics(Level::Sharp);
    let mut game =
        HighCard::start(Settings::new(1, Players::default(), Rounds::new(10).unwrap(), mode));
    let (start, mut made) = (Instant::now(), 0);
    while game.outcome().is_none() {
        let next = game.thinker(Level::Sharp).map_or(Move::Next, |mut thinker| {
            let card = thinker.decide();
            made += playouts(&thinker);
            Move::Play(card)
        });
        game.apply(next).unwrap();
    }
    (made as f64 / start.elapsed().as_secs_f64()) as usize
}
