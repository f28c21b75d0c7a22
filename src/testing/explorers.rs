//! Five ways of playing the dungeon, to measure its balance.

use crate::engine::Stream;
pub use crate::engine::dungeon::fight::Round;
use crate::engine::dungeon::route::{Route, RouteSearch};
pub use crate::engine::dungeon::run::{HEARTS, Phase, ROOMS, Run};
use crate::engine::dungeon::{Depth, Dungeon, Move, Settings};
pub use crate::engine::dungeon::{letters::Letters, monster::Monster, treasure::Treasure};
use std::ops::Range;

/// A way of choosing a move in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explorer {
    /// Any move.
    AtRandom,
    /// The most hits, and then a safe one.
    AlwaysHits,
    /// A safe move, and then the most hits.
    AlwaysDodges,
    /// The best balance of hits and hearts after this round.
    BestForThisRound,
    /// The same after the next round, whose dice and red it can see.
    OneRoundAhead,
}

/// What a position is worth, in tenths of a hit.
fn worth(run: &Run) -> i32 {
    let hearts = [-300, -60, -25, 0][usize::from(run.hearts)];
    hearts - 10 * run.hits_needed() + 10 * i32::from(run.phase != Phase::Fight)
}

impl Explorer {
    /// Every way, from the weakest.
    pub const ALL: [Self; 5] = [
        Self::AtRandom,
        Self::AlwaysHits,
        Self::AlwaysDodges,
        Self::BestForThisRound,
        Self::OneRoundAhead,
    ];

    fn mark(self, round: &Round) -> i32 {
        let (hits, hurt) = (round.hits().len() as i32, i32::from(round.is_hurt));
        match self {
            Self::AtRandom => 0,
            Self::AlwaysHits => 9 * hits - hurt,
            Self::AlwaysDodges => hits - 99 * hurt,
            Self::BestForThisRound => worth(&round.after),
            Self::OneRoundAhead => {
                let next = round.after.options().iter().map(|next| worth(&next.1.after)).max();
                worth(&round.after) + 20 * next.unwrap_or(worth(&round.after) + 10)
            }
        }
    }

    /// Its move in `run`. Between fights it rests on its last heart, and otherwise takes the first
    /// treasure and the plain door. `stream` breaks ties.
    pub fn choose(self, run: &Run, stream: &mut Stream) -> Move {
        let best =
            run.options().into_iter().max_by_key(|it| (self.mark(&it.1), stream.below(1 << 16)));
        match (best, run.moves()) {
            (Some((places, round)), _) => Move::Go(places, round.way),
            (_, moves) if run.hearts == 1 && moves.contains(&Move::Rest) => Move::Rest,
            (_, moves) => moves[0],
        }
    }
}

/// What one way of playing made of many dungeons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Balance {
    /// The share of runs won.
    pub wins: f64,
    /// The mean number of rounds in each room of a win.
    pub rounds: [f64; ROOMS],
    /// The share of rounds in which every move cost a heart.
    pub hopeless: f64,
}

/// The start of the dungeon that the site offers for each of `seeds` at `depth`.
pub fn dungeons(seeds: Range<u32>, depth: Depth) -> Vec<Run> {
    seeds.map(|seed| Settings::of_seed(seed, depth).start()).collect()
}

/// The shortest win that the search finds from `start`.
pub fn route(start: Run) -> Option<Route> {
    let mut search = RouteSearch::new(start);
    std::iter::repeat_with(|| search.work()).flatten().next().flatten()
}

/// Plays each of the `dungeons`. The `first` treasure, if one is given, takes the place of the choice
/// after the first room.
pub fn explore(explorer: Explorer, dungeons: &[Run], first: Option<Treasure>) -> Balance {
    let (mut wins, mut rounds, mut played, mut hopeless) = (0.0, [0.0; ROOMS], 0.0, 0.0);
    for (index, mut run) in dungeons.iter().copied().enumerate() {
        let mut stream = Stream::new(index as u64);
        while !matches!(run.phase, Phase::Won | Phase::Lost) {
            if let (Some(treasure), Phase::Treasure, 0) = (first, run.phase, run.room) {
                run.gain(treasure);
                run.phase = Phase::Door;
            }
            if run.phase == Phase::Fight {
                played += 1.0;
                hopeless += f64::from(run.options().iter().all(|it| it.1.is_hurt));
            }
            run = run.after(explorer.choose(&run, &mut stream));
        }
        if run.phase == Phase::Won {
            wins += 1.0;
            rounds.iter_mut().zip(run.rounds).for_each(|(sum, room)| *sum += f64::from(room));
        }
    }
    let rounds = rounds.map(|sum| sum / f64::max(wins, 1.0));
    Balance { wins: wins / dungeons.len() as f64, rounds, hopeless: hopeless / played }
}

/// The position of `dungeon`.
pub fn position(dungeon: &Dungeon) -> Run {
    *dungeon.run()
}
