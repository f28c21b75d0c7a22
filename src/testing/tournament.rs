use crate::engine::Game;
use crate::engine::high_card::{HighCard, Level, Mode, Move, Players, Rounds, Settings};
use std::ops::Range;

/// The hands that a player won, divided by the average for one player. 1 is average.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// The mean over the deals.
    pub mean: f64,
    /// Half the width of its 95% confidence interval.
    pub margin: f64,
}

/// Measures one `subject` player against opponents of level `others`. It plays one round for each
/// of `seeds` from every seat.
pub fn tournament(subject: Level, others: Level, players: Players, seeds: Range<u32>) -> Share {
    let share = |seed| {
        let from = |seat| hands_won(seed, players, seat, subject, others);
        f64::from((0..players.get()).map(from).sum::<u32>()) / players.hands() as f64
    };
    let shares: Vec<f64> = seeds.map(share).collect();
    let deals = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / deals;
    let squares: f64 = shares.iter().map(|share| (share - mean).powi(2)).sum();
    Share { mean, margin: 1.96 * (squares / (deals - 1.0) / deals).sqrt() }
}

fn hands_won(seed: u32, players: Players, seat: usize, subject: Level, others: Level) -> u32 {
    let settings = Settings::new(seed, players, Rounds::default(), Mode::Tactics(others));
    let mut game = HighCard::start(settings);
    let mut next = Some(Move::Next);
    while next.is_some_and(|next| game.apply(next).is_ok()) {
        let is_subject = game.to_play() == Some(seat);
        let thinker = game.thinker(if is_subject { subject } else { others });
        next = thinker.map(|mut thinker| Move::Play(thinker.decide()));
    }
    game.totals()[seat]
}
