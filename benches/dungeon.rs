//! Measures the dungeon's balance: how five ways of playing do, and what each depth and treasure changes.

use parlour::engine::dungeon::Depth;
use parlour::testing::explorers::{Balance, Explorer, Treasure, dungeons, explore, route};
use std::ops::Range;

/// The dungeon was tuned on lower seeds.
const SEEDS: Range<u32> = 3_000_000..3_002_000;

fn row(name: &str, Balance { wins, rounds, hopeless }: Balance) {
    let (total, shortest) =
        (rounds.iter().sum::<f64>(), rounds.into_iter().fold(f64::MAX, f64::min));
    let (wins, hopeless) = (100.0 * wins, 100.0 * hopeless);
    println!("| {name} | {wins:.1} | {total:.1} | {shortest:.1} | {hopeless:.1} |");
}

fn main() {
    println!("The dungeon, over {} seeds\n", SEEDS.len());
    println!(
        "| | Wins, % | Rounds in a win | Shortest room | No safe move, % |\n|---|---|---|---|---|"
    );
    let cellar = dungeons(SEEDS, Depth::Cellar);
    for explorer in Explorer::ALL {
        row(&format!("{explorer:?}"), explore(explorer, &cellar, None));
    }
    for &depth in &Depth::ALL[1..] {
        row(&format!("{depth:?}"), explore(Explorer::OneRoundAhead, &dungeons(SEEDS, depth), None));
    }
    for treasure in Treasure::ALL {
        row(treasure.name(), explore(Explorer::OneRoundAhead, &cellar, Some(treasure)));
    }
    let rounds = cellar.iter().filter_map(|&start| route(start)).map(|it| it.end.total_rounds());
    println!(
        "\nThe shortest route found: {:.1} rounds",
        f64::from(rounds.sum::<u32>()) / cellar.len() as f64
    );
}
