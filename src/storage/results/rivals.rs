//! Games that friends have sent as scores to beat, each with the player's own score on that deal.

use super::daily::{daily_of, first_try};
use crate::engine::{Setup, continues};
use crate::sort::sort_by_key;
use crate::storage::codec::{Unreadable, fields, optional};
use crate::storage::kinds::{Entry, owned_name, split_owned_name};
use crate::storage::{Kind, Listing, Player, SavedGame, Store, checksum};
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

    pub(in crate::storage) fn stored_name(&self, owner: &str) -> String {
        owned_name(&format!("{:08x}", checksum(&[&self.sender, &self.name, &self.record])), owner)
    }

    fn to_entry(&self, owner: &str) -> Entry {
        let Self { received, sender, name, score, record, .. } = self;
        let answer =
            self.answer.as_ref().map(|it| format!("{}\t{}\t{}", it.played, it.id, it.score));
        let answer = answer.as_deref().unwrap_or("\t\t");
        let body = format!("{received}\t{sender}\t{name}\t{score}\t{record}\t{answer}");
        Entry::new(Kind::Rival, &self.stored_name(owner), &body)
    }
}

pub(in crate::storage) fn decode(body: &str) -> Result<Rival, Unreadable> {
    let [received, sender, name, score, record, played, id, own_score] = fields(body)?;
    let answer = optional(played)?
        .map(|played| own_score.parse().map(|score| (played, score)))
        .transpose()?;
    Ok(Rival {
        received: received.parse()?,
        sender: sender.to_owned(),
        name: name.to_owned(),
        score: score.parse()?,
        setup: Setup::of_record(record)?,
        record: record.to_owned(),
        answer: answer.map(|(played, score)| Answer { played, id: id.to_owned(), score }),
    })
}

/// A sort key for two copies of one link. The lower one is kept, which has the earlier answer.
pub(in crate::storage) fn precedence(body: &str) -> Option<(bool, Option<Answer>, u64)> {
    decode(body).ok().map(|rival| (rival.answer.is_none(), rival.answer, rival.received))
}

/// Every link in `store` with the id of whom it was sent to, in the order that they were opened.
fn links(store: &Store) -> Vec<(String, Rival)> {
    let read = |name: &String| {
        Some((split_owned_name(name).1.to_owned(), store.read(Kind::Rival, name, decode)?))
    };
    let mut links: Vec<_> = store.names(Kind::Rival).iter().filter_map(read).collect();
    sort_by_key(&mut links, |(_, rival)| (rival.received, checksum(&[&rival.record, &rival.name])));
    links
}

/// The scores sent to `player`, highest first, one for each friend and deal.
///
/// That one is the first that the friend sent, under the name that they last signed with.
pub fn rivals_of(store: &Store, player: &Player) -> Vec<Rival> {
    let mut links = links(store);
    links.retain(|(owner, _)| player.owns(owner));
    let mut rivals: Vec<Rival> = Vec::new();
    for (_, link) in links {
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

/// The scores sent to the host of `game` on its deal, highest first.
pub fn rivals_in(store: &Store, game: &SavedGame) -> Vec<Rival> {
    let (roster, setup) = (store.roster(), game.record.game().setup());
    roster.owner(game.host_id()).map(|host| rivals_at(store, host, &setup)).unwrap_or_default()
}

/// Keeps `rival` for the player with the id `owner`. Doing it again adds nothing.
pub fn add_rival(store: &Store, owner: &str, rival: &Rival) {
    store.add(rival.to_entry(owner));
    record_answers(store);
}

/// Forgets every link that the friend of `rival` has sent to `player` on that deal.
pub fn remove_rival(store: &Store, player: &Player, rival: &Rival) {
    for (owner, link) in links(store) {
        let is_same = link.is_same_contest(rival)
            || link.record == rival.record && link.sender == rival.sender;
        if player.owns(&owner) && is_same {
            store.remove(Kind::Rival, &link.stored_name(&owner));
        }
    }
}

/// Records `game`, which has just ended, as the player's answer to any link with the same deal.
pub(super) fn record_answer(store: &Store, game: &Listing) {
    let is_waiting =
        |rival: &Rival| rival.answer.is_none() && rival.setup.deal() == game.setup.deal();
    if links(store).iter().any(|(_, rival)| is_waiting(rival)) {
        record_answers(store);
    }
}

/// Gives each link the earliest result that its player has on the same deal.
pub(in crate::storage) fn record_answers(store: &Store) {
    let (links, roster) = (links(store), store.roster());
    if links.is_empty() {
        return;
    }
    let finished = store.listings().into_iter().filter(|game| game.verdict.is_some());
    let from_games = finished.map(|mut game| {
        let answer = Answer { played: game.played, id: game.id, score: game.standing.score };
        (game.setup.deal(), game.owners.swap_remove(0), answer)
    });
    let recorded = links.iter().filter_map(|(owner, rival)| {
        Some((rival.setup.deal(), owner.clone(), rival.answer.clone()?))
    });
    let results: Vec<(String, String, Answer)> = from_games.chain(recorded).collect();
    for (owner, rival) in &links {
        let (deal, Some(player)) = (rival.setup.deal(), roster.owner(owner)) else { continue };
        let own = results.iter().filter(|result| result.0 == deal && player.owns(&result.1));
        let first_try =
            daily_of(&rival.setup).and_then(|daily| first_try(store, player, daily.date()));
        let daily = first_try
            .and_then(|it| Some(Answer { played: it.started, score: it.score?.into(), id: it.id }));
        let answer = own.map(|result| result.2.clone()).chain(daily).min();
        store.add(Rival { answer, ..rival.clone() }.to_entry(owner));
    }
}
