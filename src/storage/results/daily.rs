//! Each player's first try at each daily deal, and the streak that those make with the daily
//! puzzles.

use super::puzzles::Solved;
use crate::engine::high_card::{Daily, Origin, Settings};
use crate::engine::{Date, Setup, puzzle};
use crate::sort::sort_by_key;
use crate::storage::codec::{Unreadable, fields, optional};
use crate::storage::games::original_id;
use crate::storage::kinds::{Entry, owned_name, split_owned_name};
use crate::storage::{Kind, Listing, Player, SavedGame, Store};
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

/// A sort key for two tries at one deal. The lower one counts: a finished try, and then the one
/// begun first.
type Precedence = (bool, u64, String, Option<u32>, bool);

impl FirstTry {
    fn precedence(&self) -> Precedence {
        (self.score.is_none(), self.started, self.id.clone(), self.score, !self.hinted)
    }
}

pub(in crate::storage) fn precedence(body: &str) -> Option<Precedence> {
    decode(body).ok().as_ref().map(FirstTry::precedence)
}

pub(in crate::storage) fn decode(body: &str) -> Result<FirstTry, Unreadable> {
    let [started, id, score, par, hinted] = fields(body)?;
    Ok(FirstTry {
        started: started.parse()?,
        id: id.to_owned(),
        score: optional(score)?.map(|score| score as u32),
        par: par.parse()?,
        hinted: hinted == "h",
    })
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
    let date = date.to_string();
    let tries =
        player.ids().filter_map(|id| store.read(Kind::Daily, &owned_name(&date, id), decode));
    tries.min_by_key(FirstTry::precedence)
}

/// Whether `game` is a daily deal for which its `host` already has a different first try.
pub(in crate::storage) fn has_other_first_try(
    store: &Store,
    host: &Player,
    game: &Listing,
) -> bool {
    let first = daily_of(&game.setup).and_then(|daily| first_try(store, host, daily.date()));
    first.is_some_and(|first| original_id(&first.id) != original_id(&game.id))
}

/// Notes where `game` stands, if it is a first try at a daily deal.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let Some(daily) = daily_of(&game.record.game().setup()).filter(|_| game.counts) else {
        return;
    };
    let standing = game.record.game().standing();
    let score = if game.is_over() { standing.score.to_string() } else { String::new() };
    let hinted = if standing.hinted { "h" } else { "" };
    let body = format!("{}\t{}\t{score}\t{}\t{hinted}", game.started, game.id, daily.par());
    store.add(Entry::new(
        Kind::Daily,
        &owned_name(&daily.date().to_string(), game.host_id()),
        &body,
    ));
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
        let names = store.names(Kind::Daily);
        let own = names.iter().map(|name| split_owned_name(name)).filter(|(_, id)| player.owns(id));
        let mut dates: Vec<Date> = own.filter_map(|(date, _)| date.parse().ok()).collect();
        sort_by_key(&mut dates, Clone::clone);
        dates.dedup();
        let tries =
            dates.into_iter().filter_map(|date| Some((date, first_try(store, player, date)?)));
        let tries: Vec<_> = tries.collect();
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
