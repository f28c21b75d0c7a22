//! The first try at each day's deal, and the streak they make.

use super::seal::fields;
use super::{SavedGame, Store};
use crate::engine::Date;
use crate::engine::high_card::Daily;

pub(super) const DAILY: &str = "parlour.daily.";

/// The try that counts for a date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The id of its game.
    pub id: String,
    /// The hands won, once it is finished.
    pub score: Option<u32>,
    /// The score to beat.
    pub par: u32,
    /// Whether a hint was taken.
    pub hinted: bool,
}

pub(super) fn decode(body: &str) -> Option<DailyResult> {
    let [id, score, par, hinted] = fields(body)?;
    Some(DailyResult {
        id: id.to_owned(),
        score: match score {
            "" => None,
            _ => Some(score.parse().ok()?),
        },
        par: par.parse().ok()?,
        hinted: hinted == "h",
    })
}

impl Store {
    /// The first try at the deal of `date`, if it was begun on that day.
    pub fn daily_result(&self, date: Date) -> Option<DailyResult> {
        self.read(&format!("{DAILY}{date}"), decode)
    }

    /// How many days running have a finished first try, up to `today` or the day before.
    pub fn streak(&self, today: Date) -> usize {
        let finished = |&day: &Date| self.daily_result(day).is_some_and(|r| r.score.is_some());
        let earlier = std::iter::successors(today.previous(), |day| day.previous());
        usize::from(finished(&today)) + earlier.take_while(finished).count()
    }

    /// Notes where `game` stands, unless another game was the first try at `daily`.
    pub(super) fn note_daily(&self, daily: Daily, game: &SavedGame) {
        let first = self.daily_result(daily.date());
        if first.is_none_or(|first| first.id == game.id) {
            let summary = game.summary();
            let score = summary.verdict.map(|_| summary.score.to_string());
            let (id, score, par) = (&game.id, score.unwrap_or_default(), daily.par());
            let hinted = if summary.hinted { "h" } else { "" };
            let key = format!("{DAILY}{}", daily.date());
            self.write(&key, &format!("{id}\t{score}\t{par}\t{hinted}"));
        }
    }
}
