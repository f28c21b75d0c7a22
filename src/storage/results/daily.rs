//! Each player's first try at each daily deal.

use crate::engine::high_card::{Daily, Origin, Settings};
use crate::engine::{Date, Setup};
use crate::storage::codec::{Unreadable, fields, optional};
use crate::storage::games::{Listing, SavedGame, original_id};
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};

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
