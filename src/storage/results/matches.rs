//! Each player's matches with friends on other devices.

use crate::engine::Setup;
use crate::engine::friend_match::{Entrant, Match};
use crate::storage::codec::Unreadable;
use crate::storage::games::{Listing, Slot};
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Entry, Scope, Store, Stored};

impl Stored for Match {
    const PREFIX: &str = "parlour.match.";
    const VERSION: u32 = 1;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        self.to_string()
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        body.parse().or(Err(Unreadable::Damaged))
    }

    fn merge(mut self, store: &Store, name: &str) -> Option<Entry> {
        let stored: Option<Self> = store.read(name);
        stored.iter().for_each(|stored| self.absorb(stored.clone()));
        (stored.as_ref() != Some(&self)).then(|| Entry::new(name, &self))
    }
}

/// The matches of `player`.
pub fn matches_of(store: &Store, player: &Player) -> Vec<Match> {
    store.values_of(player).into_iter().map(|(_, it)| it).collect()
}

/// The match of `player` that a game with this `setup` belongs to, and which deal it is.
pub fn match_at(store: &Store, player: &Player, setup: &Setup) -> Option<(Match, usize)> {
    matches_of(store, player).into_iter().find_map(|it| it.deal_of(setup).map(|deal| (it, deal)))
}

/// The results of `player` in `played`, if they have any.
pub fn entrant<'a>(played: &'a Match, player: &Player) -> Option<&'a Entrant> {
    played.entrants().iter().find(|entrant| player.has_id(&entrant.id))
}

/// The latest deal of `played`, if it waits for `player`.
pub fn deal_waiting(played: &Match, player: &Player) -> Option<usize> {
    let last = played.deals().checked_sub(1)?;
    entrant(played, player).and_then(|own| own.score(last)).is_none().then_some(last)
}

/// Adds all that `news` knows to the matches of `player`, and returns whether the match is new to them.
pub fn add_match(store: &Store, player: &Player, news: Match) -> bool {
    let known = matches_of(store, player).into_iter().find(|known| known.id() == news.id());
    let is_new = known.is_none();
    let mut all = known.unwrap_or_else(|| news.clone());
    all.absorb(news);
    store.add(&owned_name(&all.id(), player.id()), all);
    // They may have played a deal before its link came.
    let games = store.listings().into_iter().rev().filter(|game| game.seat_of(player).is_some());
    games.for_each(|game| record(store, &game));
    is_new
}

/// Forgets the match `played` of `player`. Its games stay in their history.
pub fn remove_match(store: &Store, player: &Player, played: &Match) {
    player.ids.iter().for_each(|id| store.remove(Match::KIND, &owned_name(&played.id(), id)));
}

/// Stores the score of `game`, if it is its player's first finished try at a deal of a match.
pub(super) fn record(store: &Store, game: &Listing) {
    let is_candidate = game.verdict.is_some() && game.slot() == Slot::Prizes;
    let Some(host) = game.host().filter(|_| is_candidate) else { return };
    let Some((mut played, deal)) = match_at(store, host, &game.setup) else { return };
    let own = entrant(&played, host);
    if own.and_then(|own| own.score(deal)).is_none() {
        let id = own.map_or(host.id(), |own| &own.id).to_owned();
        played.add(&id, host.details.texts()[0], deal, game.standing.score as i32);
        store.add(&owned_name(&played.id(), host.id()), played);
    }
}
