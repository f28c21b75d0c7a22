//! What a game of High Card writes as it goes.

use super::{ScoreRow, read_temp, write_score, write_temp};
use crate::engine::high_card::{HighCard, Origin, declare_winner};
use crate::storage::branches::trunk;
use crate::storage::kind::Kind;
use crate::storage::{SavedGame, Store};

/// The seeds that have been started, which can earn no second row.
pub(in crate::storage) static DEALT: Kind = Kind::plain("parlour.dealt.");

impl Store {
    /// Whether a game of High Card with this `seed` was ever started here.
    pub fn was_dealt(&self, seed: u32) -> bool {
        self.value(&DEALT.key(&seed.to_string())).is_some()
    }
}

/// Writes to `store` what `game` has earned since it had `rounds_before` rounds finished.
pub fn keep_score(store: &Store, game: &SavedGame, rounds_before: usize) {
    let Some(cards) = game.record.game().get::<HighCard>() else {
        return;
    };
    for round in rounds_before + 1..=cards.rounds_finished() {
        write_temp(store, &game.id, round, cards.scores(round));
    }
    match cards.settings().origin() {
        Origin::Daily(daily) if game.counts => store.note_daily(daily, game),
        Origin::Daily(_) => {}
        Origin::Seed(seed) if !store.was_dealt(seed) => store.write(&DEALT, &seed.to_string(), ""),
        Origin::Seed(_) => {}
    }
    if game.is_over() {
        conclude(store, game, cards);
    }
}

/// Sums the temp table, and gives each registered winner their row. Doing it again adds nothing.
fn conclude(store: &Store, game: &SavedGame, cards: &HighCard) {
    let mut totals = vec![0; cards.names().len()];
    for row in read_temp(store, &game.id, cards) {
        for (total, score) in totals.iter_mut().zip(row) {
            *total += u32::from(score);
        }
    }
    let (settings, winners) = (cards.settings(), declare_winner(&totals));
    if !game.counts || cards.hinted() || !matches!(settings.origin(), Origin::Seed(_)) {
        return;
    }
    let owners = std::iter::once(&game.owner).chain(&game.friends);
    for (number, (owner, &seat)) in owners.zip(cards.humans()).enumerate() {
        let winner = winners.contains(&seat).then(|| store.owner(owner));
        if let Some(person) = winner.and_then(|winner| winner.person) {
            // However many ways a game has gone, its deal earns a player one row.
            let id = trunk(&game.id);
            let row = ScoreRow {
                id: if number == 0 { id.to_owned() } else { format!("{id}.{number}") },
                date: game.played,
                owner: owner.clone(),
                details: person.details().map(str::to_owned),
                score: totals[seat],
                board: settings.into(),
            };
            write_score(store, &row);
        }
    }
}
