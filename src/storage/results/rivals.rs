//! Games that friends have sent as scores to beat, each with the player's own score on that deal.

use super::daily::{daily_of, first_try};
use crate::engine::{Setup, continues};
use crate::sort::sort_by_key;
use crate::storage::codec::{Unreadable, checksum, fields, optional};
use crate::storage::games::Listing;
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};
use std::cmp::Reverse;

/// A friend's finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// When their link was first opened, in milliseconds since 1970.
    pub received: u64,
    /// The id that their link carried. Links from earlier releases have none.
    pub sender: String,
    /// The name on their link, or an empty string.
    pub name: String,
    /// Their score, found by replaying the record.
    pub score: i64,
    /// Its settings.
    pub setup: Setup,
    /// The text of its record.
    pub record: String,
    /// The player's first finished game of the same deal, once there is one.
    pub answer: Option<Answer>,
}

/// A player's result on a deal that a friend has sent. It stays when its game is deleted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    /// When the game was played, in milliseconds since 1970.
    pub played: u64,
    /// The game's id.
    pub id: String,
    /// The player's score.
    pub score: i64,
}

impl Rival {
    /// Whether `other` is from the same friend on the same deal, and so counts only once.
    pub fn is_same_contest(&self, other: &Self) -> bool {
        let is_same_friend = if !self.sender.is_empty() && !other.sender.is_empty() {
            // Someone who registered on two devices has an id from each.
            self.sender == other.sender
                || !self.name.is_empty()
                    && self.name == other.name
                    && continues(&self.record, &other.record)
        } else if !self.name.is_empty() && !other.name.is_empty() {
            self.name == other.name
        } else {
            continues(&self.record, &other.record)
        };
        is_same_friend && self.setup.deal() == other.setup.deal()
    }

    /// The name under which the player with this `id` keeps it.
    pub(in crate::storage) fn stored_name(&self, id: &str) -> String {
        owned_name(&format!("{:08x}", checksum(&[&self.sender, &self.name, &self.record])), id)
    }
}

impl Stored for Rival {
    const PREFIX: &str = "parlour.rival.";
    const VERSION: u32 = 2;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        let Self { received, sender, name, score, record, answer, .. } = self;
        let answer = answer.as_ref().map(|it| format!("{}\t{}\t{}", it.played, it.id, it.score));
        let answer = answer.as_deref().unwrap_or("\t\t");
        format!("{received}\t{sender}\t{name}\t{score}\t{record}\t{answer}")
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [received, sender, name, score, record, played, id, own_score] = fields(body)?;
        let answer =
            |played| own_score.parse().map(|score| Answer { played, id: id.into(), score });
        Ok(Self {
            received: received.parse()?,
            sender: sender.to_owned(),
            name: name.to_owned(),
            score: score.parse()?,
            setup: Setup::of_record(record)?,
            record: record.to_owned(),
            answer: optional(played)?.map(answer).transpose()?,
        })
    }

    /// Of two copies of one link, the one with the earlier answer is kept.
    fn replaces(&self, stored: &Self) -> bool {
        let rank = |it: &Self| (it.answer.is_none(), it.answer.clone(), it.received);
        rank(self) < rank(stored)
    }
}

/// Every link that was sent to `player`, in the order that they were opened.
fn links(store: &Store, player: &Player) -> Vec<Rival> {
    let mut links: Vec<Rival> = store.values_of(player).into_iter().map(|it| it.1).collect();
    sort_by_key(&mut links, |rival| rival.received);
    links
}

/// The scores sent to `player`, highest first, one for each friend and deal.
///
/// That one is the first that the friend sent, under the name that they last signed with.
pub fn rivals_of(store: &Store, player: &Player) -> Vec<Rival> {
    let mut rivals: Vec<Rival> = Vec::new();
    for link in links(store, player) {
        if !link.sender.is_empty() && !link.name.is_empty() {
            let same_sender = rivals.iter_mut().filter(|rival| rival.sender == link.sender);
            same_sender.for_each(|rival| rival.name.clone_from(&link.name));
        }
        match rivals.iter_mut().find(|first| first.is_same_contest(&link)) {
            Some(first) if first.name.is_empty() => first.name = link.name,
            Some(_) => {}
            None => rivals.push(link),
        }
    }
    sort_by_key(&mut rivals, |rival| Reverse(rival.score));
    rivals
}

/// The scores sent to `player` on the deal of `setup`, highest first.
pub fn rivals_at(store: &Store, player: &Player, setup: &Setup) -> Vec<Rival> {
    let mut rivals = rivals_of(store, player);
    rivals.retain(|rival| rival.setup.deal() == setup.deal());
    rivals
}

/// Keeps `rival` for `player`, and returns whether it is new to them.
pub fn add_rival(store: &Store, player: &Player, rival: &Rival) -> bool {
    let is_new = !rivals_of(store, player).iter().any(|it| it.is_same_contest(rival));
    store.add(&rival.stored_name(player.id()), rival.clone());
    record_answers(store, player);
    is_new
}

/// Forgets every link that the friend of `rival` has sent to `player` on that deal.
pub fn remove_rival(store: &Store, player: &Player, rival: &Rival) {
    let is_same = |link: &&Rival| {
        link.is_same_contest(rival) || link.record == rival.record && link.sender == rival.sender
    };
    for link in links(store, player).iter().filter(is_same) {
        player.ids.iter().for_each(|id| store.remove(Rival::KIND, &link.stored_name(id)));
    }
}

/// Records `game`, which has just ended, as its player's answer to any link with the same deal.
pub(super) fn record_answer(store: &Store, game: &Listing) {
    let is_waiting = |it: &Rival| it.answer.is_none() && it.setup.deal() == game.setup.deal();
    let waiting = game.players().filter(|player| links(store, player).iter().any(is_waiting));
    waiting.for_each(|player| record_answers(store, player));
}

/// Gives each link of `player` the earliest result that they have on the same deal.
pub(super) fn record_answers(store: &Store, player: &Player) {
    let links = links(store, player);
    if links.is_empty() {
        return;
    }
    let mut games = store.listings();
    games.retain(|game| game.verdict.is_some() && game.seat_of(player) == Some(0));
    let from_games = games.into_iter().map(|game| {
        (game.setup.deal(), Answer { score: game.standing.score, played: game.played, id: game.id })
    });
    let recorded = links.iter().filter_map(|it| Some((it.setup.deal(), it.answer.clone()?)));
    let results: Vec<(String, Answer)> = from_games.chain(recorded).collect();
    for rival in links {
        let deal = rival.setup.deal();
        let own = results.iter().filter(|result| result.0 == deal).map(|result| result.1.clone());
        let first = daily_of(&rival.setup).and_then(|it| first_try(store, player, it.date()));
        let daily = first
            .and_then(|it| Some(Answer { played: it.started, score: it.score?.into(), id: it.id }));
        let answer = own.chain(daily).min();
        if answer != rival.answer {
            store.add(&rival.stored_name(player.id()), Rival { answer, ..rival });
        }
    }
}
