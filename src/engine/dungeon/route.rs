//! The search for a short winning route. It knows every die, as no player does.

use super::run::{HEARTS, Move, Phase, Run};
use super::settings::LAYOUTS;
use super::{Depth, Origin, Settings};
use crate::sort::sort_by_key;
use std::cmp::Reverse;

/// After each round, this many positions are kept for each number of hearts. Otherwise the hasty
/// ones would crowd out those that can survive.
const WIDTH: usize = 24;
/// A dungeon with no win in this many rounds is not offered.
const MOST_ROUNDS: u32 = 60;

/// A winning route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Its moves, from the start of the run.
    pub moves: Vec<Move>,
    /// The position at its end.
    pub end: Run,
}

/// A beam search. It counts rounds rather than time, so every device finds the same route.
pub struct RouteSearch {
    /// Each move tried, with the index of the one before it.
    steps: Vec<(Option<usize>, Move)>,
    /// Positions in a fight that have all taken as many rounds, each with the index of its last move.
    beam: Vec<(Run, Option<usize>)>,
}

/// How promising `run` is. Treasures save rounds later on.
fn promise(run: &Run) -> i32 {
    let treasures = run.treasures.0.count_ones() as i32;
    30 * (run.room as i32 + i32::from(run.is_last_word)) - 4 * run.hits_needed() + 5 * treasures
}

impl RouteSearch {
    /// The search from the `start` of a run.
    pub fn new(start: Run) -> Self {
        Self { steps: Vec::new(), beam: vec![(start, None)] }
    }

    /// Searches one round further. It returns `None` until it is done, and then the route, if it found one.
    pub fn work(&mut self) -> Option<Option<Route>> {
        let (mut waiting, mut next) = (std::mem::take(&mut self.beam), Vec::new());
        while let Some((run, before)) = waiting.pop() {
            for step in run.moves() {
                let (after, index) = (run.after(step), Some(self.steps.len()));
                self.steps.push((before, step));
                match after.phase {
                    Phase::Won => {
                        return Some(Some(Route { moves: self.moves_to(index), end: after }));
                    }
                    Phase::Fight if after.total_rounds() < MOST_ROUNDS => next.push((after, index)),
                    Phase::Fight | Phase::Lost => {}
                    _ => waiting.push((after, index)),
                }
            }
        }
        sort_by_key(&mut next, |(run, _)| (Reverse(promise(run)), run.at));
        next.dedup_by_key(|(run, _)| *run);
        let mut kept = [0; HEARTS as usize + 1];
        next.retain(|(run, _)| {
            kept[usize::from(run.hearts)] += 1;
            kept[usize::from(run.hearts)] <= WIDTH
        });
        self.beam = next;
        self.beam.is_empty().then_some(None)
    }

    fn moves_to(&self, last: Option<usize>) -> Vec<Move> {
        let indices = std::iter::successors(last, |&index| self.steps[index].0);
        let mut moves: Vec<Move> = indices.map(|index| self.steps[index].1).collect();
        moves.reverse();
        moves
    }
}

/// The search for the first dungeon of an origin in which a [`RouteSearch`] finds a win.
pub struct DungeonSearch {
    settings: Settings,
    routes: RouteSearch,
}

impl DungeonSearch {
    /// The search for the dungeon of `origin` at `depth`.
    pub fn new(origin: Origin, depth: Depth) -> Self {
        let settings = Settings { origin, depth, layout: 0, is_retry: false };
        Self { settings, routes: RouteSearch::new(settings.start()) }
    }

    /// Searches one round further, and returns the dungeon once it has been found.
    pub fn work(&mut self) -> Option<Settings> {
        let is_winnable = self.routes.work()?.is_some();
        if is_winnable || self.settings.layout + 1 == LAYOUTS {
            return Some(self.settings);
        }
        self.settings.layout += 1;
        self.routes = RouteSearch::new(self.settings.start());
        None
    }

    pub(super) fn finish(mut self) -> Settings {
        loop {
            if let Some(settings) = self.work() {
                return settings;
            }
        }
    }
}
