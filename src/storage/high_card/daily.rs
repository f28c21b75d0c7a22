//! The first try at each day's deal, and the streak they make.

use crate::engine::Date;
use crate::engine::high_card::Daily;
use crate::storage::kind::Kind;
use crate::storage::owned::Owned;
use crate::storage::seal::{Unreadable, fields};
use crate::storage::{Player, SavedGame, Store, released};
use std::iter::successors;

/// Each is called `DATE.OWNER`. The first release called them `DATE`.
pub(in crate::storage) static DAILY: Kind = Kind {
    check: |body| decode(body).map(drop),
    place: |kind, backend, key, body| {
        let here = kind.stored(backend, key);
        here.is_none_or(|here| beats(body, &here)).then(|| key.to_owned())
    },
    own: "first try at a daily deal",
    ..Kind::plain("parlour.daily.")
};

pub(in crate::storage) static OWNED_TRIES: Owned = Owned {
    counterpart,
    ..Owned::plain(&DAILY, |name, _| Some(name.split_once('.')?.1.to_owned()))
};

/// A finished try beats an unfinished one.
fn beats(body: &str, other: &str) -> bool {
    let is_finished = |body| decode(body).is_ok_and(|first| first.score.is_some());
    is_finished(body) && !is_finished(other)
}

/// The owner of a try of the first release, which is its game's.
fn owner_by_game(store: &Store, body: &str) -> Option<String> {
    Some(store.listing(&decode(body).ok()?.id)?.owner)
}

fn counterpart(store: &Store, name: &str, body: &str) -> Option<String> {
    let (date, owner) = match name.split_once('.') {
        Some((date, owner)) => (date, owner.to_owned()),
        // If its game is still to be restored, the migration that follows compares it.
        None => (name, owner_by_game(store, body)?),
    };
    let own = store.first_try(&store.owner(&owner), date);
    own.filter(|own| !beats(body, own))
}

/// Gives each try of the first release to its owner. The old key goes only once the new is stored.
pub(in crate::storage) fn migrate_tries(store: &Store) {
    for name in store.names(&DAILY).iter().filter(|name| !name.contains('.')) {
        let Some(body) = store.read(&DAILY, name, |body| decode(body).map(|_| body.to_owned()))
        else {
            continue;
        };
        // A streak outlives the correction of a name, which left its games to nobody.
        let is_known = |id: &String| store.people().iter().any(|player| player.is(id));
        let owner = owner_by_game(store, &body).filter(is_known);
        let owned = format!("{name}.{}", owner.as_deref().unwrap_or(released::ANYONE));
        if counterpart(store, &owned, &body).is_none() {
            store.write(&DAILY, &owned, &body);
        }
        if !store.trouble().full {
            store.remove(&DAILY, name);
        }
    }
}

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

fn decode(body: &str) -> Result<DailyResult, Unreadable> {
    let [id, score, par, hinted] = fields(body)?;
    Ok(DailyResult {
        id: id.to_owned(),
        score: match score {
            "" => None,
            _ => Some(score.parse()?),
        },
        par: par.parse()?,
        hinted: hinted == "h",
    })
}

impl Store {
    /// The body of the try that counts for `player` on `date`.
    fn first_try(&self, player: &Player, date: &str) -> Option<String> {
        let checked = |body: &str| decode(body).map(|_| body.to_owned());
        let under = |id: &String| self.read(&DAILY, &format!("{date}.{id}"), checked);
        let better = |one: String, other: String| if beats(&other, &one) { other } else { one };
        player.ids().iter().filter_map(under).reduce(better)
    }

    /// The first try of `player` at the deal of `date`, if one was begun while it was open.
    pub fn daily_result(&self, player: &Player, date: Date) -> Option<DailyResult> {
        decode(&self.first_try(player, &date.to_string())?).ok()
    }

    /// Whether the first try of `player` at the deal of `date` is finished.
    pub fn daily_done(&self, player: &Player, date: Date) -> bool {
        self.daily_result(player, date).is_some_and(|it| it.score.is_some())
    }

    /// How many days running `player` has finished a first try, up to and including `last`.
    pub fn days_running(&self, player: &Player, last: Date) -> usize {
        let days = successors(Some(last), |day| day.previous());
        days.take_while(|&day| self.daily_done(player, day)).count()
    }

    /// The days running of `player` at `now`. A day that is still open has not been missed yet.
    pub fn streak(&self, player: &Player, now: u64) -> usize {
        let open = Daily::open_at(now);
        let days = successors(Some(*open.end()), |day| day.previous());
        let mut alive = days.take_while(|day| day.next() >= Some(*open.start()));
        let latest = alive.find(|&day| self.daily_done(player, day));
        latest.map_or(0, |day| self.days_running(player, day))
    }

    /// Notes where `game` stands, unless another game was the first try at `daily`.
    pub(super) fn note_daily(&self, daily: Daily, game: &SavedGame) {
        let standing = game.record.game().standing();
        let now = DailyResult {
            id: game.id.clone(),
            score: game.is_over().then_some(standing.score as u32),
            par: daily.par(),
            hinted: standing.hinted,
        };
        let name = format!("{}.{}", daily.date(), game.owner);
        let first = self.read(&DAILY, &name, decode);
        if first.is_none_or(|first| first.id == game.id && first != now) {
            let score = now.score.map(|it| it.to_string()).unwrap_or_default();
            let hinted = if now.hinted { "h" } else { "" };
            let body = format!("{}\t{score}\t{}\t{hinted}", now.id, now.par);
            self.write(&DAILY, &name, &body);
        }
    }
}
