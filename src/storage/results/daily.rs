//! Each player's first try at each daily deal, and the streak that those make with the daily
//! puzzles.

use super::puzzles::Solved;
use crate::engine::high_card::{Daily, Origin, Settings};
use crate::engine::{Date, Setup, puzzle};
use crate::sort::sort_by_key;
use crate::storage::codec::{Unreadable, fields, optional};
use crate::storage::games::{Listing, SavedGame, original_id};
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};
use std::iter::successors;

/// A player's first attempt at a daily deal, which is the only one that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstTry {
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// The id of its game.
    pub id: String,
    /// The hands won, once it is finished.
    pub score: Option<u32>,
    /// The score to beat.
    pub par: u32,
    /// Whether a hint was taken.
    pub hinted: bool,
}

impl Stored for FirstTry {
    const PREFIX: &str = "parlour.daily.";
    const VERSION: u32 = 2;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        let score = self.score.map(|score| score.to_string()).unwrap_or_default();
        let hinted = if self.hinted { "h" } else { "" };
        format!("{}\t{}\t{score}\t{}\t{hinted}", self.started, self.id, self.par)
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [started, id, score, par, hinted] = fields(body)?;
        Ok(Self {
            started: started.parse()?,
            id: id.to_owned(),
            score: optional(score)?.map(|score| score as u32),
            par: par.parse()?,
            hinted: hinted == "h",
        })
    }

    /// A finished try counts before an open one, and then the one begun first.
    fn replaces(&self, stored: &Self) -> bool {
        let rank =
            |it: &Self| (it.score.is_none(), it.started, it.id.clone(), it.score, !it.hinted);
        rank(self) < rank(stored)
    }
}

/// The daily deal of `setup`, or `None` if it is another kind of game.
pub fn daily_of(setup: &Setup) -> Option<Daily> {
    match setup.get::<Settings>()?.origin() {
        Origin::Daily(daily) => Some(daily),
        Origin::Seed(_) => None,
    }
}

/// The first try of `player` at the deal of `date`, if they began one while it was open.
pub fn first_try(store: &Store, player: &Player, date: Date) -> Option<FirstTry> {
    store.value_of(player, &date.to_string())
}

/// Whether `game` is its player's first try, if it is a daily deal at which they have one.
pub(super) fn is_first_try(store: &Store, game: &Listing) -> Option<bool> {
    let first = first_try(store, game.players().next()?, daily_of(&game.setup)?.date())?;
    Some(original_id(&first.id) == original_id(&game.id))
}

/// Notes where `game` stands, if it is a first try at a daily deal.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let daily = daily_of(&game.record.game().setup()).filter(|_| game.counts);
    let Some((daily, host)) = daily.zip(game.host()) else { return };
    let standing = game.record.game().standing();
    let first = FirstTry {
        started: game.started,
        id: game.id.clone(),
        score: game.is_over().then_some(standing.score as u32),
        par: daily.par(),
        hinted: standing.hinted,
    };
    store.add(&owned_name(&daily.date().to_string(), host.id()), first);
}

/// A run of days on which the daily puzzle was solved, or the daily deal finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// Its length. A missed day does not end it while that day is still open.
    pub days: usize,
    /// A missed day that can still be made up, which would keep or lengthen the streak.
    pub catch_up: Option<Date>,
}

/// All of one player's first tries and solved puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResults {
    /// In order of date.
    tries: Vec<(Date, FirstTry)>,
    /// The dates of unfinished tries whose games have been deleted.
    given_up: Vec<Date>,
    /// The puzzles.
    pub solved: Solved,
}

impl DailyResults {
    /// Reads the results of `player` from `store`.
    pub fn of(store: &Store, player: &Player) -> Self {
        let tries = store.values_of::<FirstTry>(player).into_iter();
        let tries: Vec<(Date, FirstTry)> =
            tries.filter_map(|(date, first)| Some((date.parse().ok()?, first))).collect();
        let given_up = tries.iter().filter(|(_, it)| it.score.is_none() && !store.is_open(&it.id));
        Self {
            given_up: given_up.map(|(date, _)| *date).collect(),
            tries,
            solved: Solved::of(store, player),
        }
    }

    /// Whether the first try at the deal of `date` has been begun, and can still be finished.
    pub fn is_open(&self, date: Date) -> bool {
        self.on(date).is_some_and(|first| first.score.is_none()) && !self.is_given_up(date)
    }

    /// The first try at the deal of `date`, if there is one.
    pub fn on(&self, date: Date) -> Option<&FirstTry> {
        let index = self.tries.binary_search_by_key(&date, |(date, _)| *date).ok()?;
        Some(&self.tries[index].1)
    }

    /// Whether the first try at the deal of `date` is finished.
    pub fn is_done(&self, date: Date) -> bool {
        self.on(date).is_some_and(|first| first.score.is_some())
    }

    /// The stars earned in the puzzle of `date`, or 0.
    pub fn stars(&self, date: Date) -> u32 {
        self.solved.stars(puzzle::Origin::Date(date))
    }

    /// Whether the first try at the deal of `date` was deleted unfinished, so that only the puzzle can
    /// keep that day.
    pub fn is_given_up(&self, date: Date) -> bool {
        self.given_up.contains(&date)
    }

    fn is_kept(&self, date: Date) -> bool {
        self.is_done(date) || self.stars(date) > 0
    }

    /// The streak at the time `now`, in milliseconds since 1970, where the local date is `today`.
    pub fn streak(&self, now: u64, today: Date) -> Streak {
        let open = Daily::open_at(now);
        let (mut streak, mut missed) = (Streak { days: 0, catch_up: None }, None);
        for day in successors(Some(*open.end()), |day| day.previous()) {
            if self.is_kept(day) {
                streak = Streak { days: streak.days + 1, catch_up: missed };
            } else if open.contains(&day) {
                missed = Some(day).filter(|&day| day < today).or(missed);
            } else {
                // A first try can be finished late, and then counts for its own day.
                streak.catch_up = streak.catch_up.or(self.is_open(day).then_some(day));
                break;
            }
        }
        streak
    }

    /// The most days in a row that were ever kept.
    pub fn longest_streak(&self) -> usize {
        let puzzles = self.solved.origins().filter_map(puzzle::Origin::date);
        let mut done: Vec<Date> = self.tries.iter().map(|it| it.0).chain(puzzles).collect();
        done.retain(|&day| self.is_kept(day));
        sort_by_key(&mut done, Clone::clone);
        done.dedup();
        done.chunk_by(|day, next| day.next() == Some(*next)).map(<[_]>::len).max().unwrap_or(0)
    }
}
