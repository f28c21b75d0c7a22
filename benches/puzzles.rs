//! Writes `src/engine/puzzle/found.txt`, and times the searches that it spares the site.

use parlour::testing::{Generator, found_origins};
use std::{collections::BTreeMap, time::Instant};

fn main() -> std::io::Result<()> {
    let (mut text, mut times) = (String::new(), BTreeMap::<_, Vec<_>>::new());
    for origin in found_origins() {
        let (start, mut generator) = (Instant::now(), Generator::new(origin));
        for deal in std::iter::repeat_with(|| generator.work()).flatten().take(1) {
            let twist = deal.twist().map_or("none".to_owned(), |twist| twist.to_string());
            times.entry(twist).or_default().push(start.elapsed().as_millis());
            text += &format!("{deal}\n");
        }
    }
    println!("| Twist | Median, ms | Longest |\n|---|---|---|");
    for (twist, mut times) in times {
        times.sort_unstable();
        println!("| {twist} | {} | {} |", times[times.len() / 2], times[times.len() - 1]);
    }
    std::fs::write("src/engine/puzzle/found.txt", text)
}
