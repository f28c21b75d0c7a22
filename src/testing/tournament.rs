use crate::engine::high_card::prizes::{self, PrizeTable, Style};
use crate::engine::high_card::{HighCard, Level, Mode, Move, Players, Rounds, Settings};
use crate::engine::{Game, Stream, Verdict};
use std::ops::Range;

/// A measure of a player's strength.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// The mean over the deals.
    pub mean: f64,
    /// Half the width of its 95% confidence interval.
    pub margin: f64,
}

impl Share {
    fn of(samples: &[f64]) -> Self {
        let deals = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / deals;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        Self { mean, margin: 1.96 * (squares / (deals - 1.0) / deals).sqrt() }
    }
}

/// Measures one `subject` player against opponents of level `others`. It plays one round for each
/// of `seeds` from every seat. The result is the hands won, divided by the average for one player.
pub fn tournament(subject: Level, others: Level, players: Players, seeds: Range<u32>) -> Share {
    let share = |seed| {
        let from = |seat| hands_won(seed, players, seat, subject, others);
        f64::from((0..players.get()).map(from).sum::<u32>()) / players.hands() as f64
    };
    Share::of(&seeds.map(share).collect::<Vec<_>>())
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

/// The share of games of Prizes that a player of this `style` wins or ties at `table`, over one game
/// for each of `seeds`.
pub fn prize_wins(style: Style, table: PrizeTable, seeds: Range<u32>) -> Share {
    let wins = |seed| {
        let mut game = HighCard::start(Settings::prizes(seed, table));
        let mut next = Some(Move::Next);
        while next.is_some_and(|next| game.apply(next).is_ok()) {
            let own = |seat| prizes::thinker(style, &game.view(seat), Stream::new(seed.into()));
            let thinker = game.computer().or_else(|| game.to_play().map(own));
            next = thinker.map(|mut thinker| Move::Play(thinker.decide()));
        }
        f64::from(u8::from(game.outcome() == Some(Verdict::Won)))
    };
    Share::of(&seeds.map(wins).collect::<Vec<_>>())
}
