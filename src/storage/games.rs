//! Starting, saving, listing and putting away games.

use super::{Listing, SavedGame, ScoreRow, Slot, Store, read_temp, temp, write_score, write_temp};
use crate::engine::high_card::{Origin, declare_winner};
use crate::engine::{AnyGame, Game, Setup};

pub(super) const GAME: &str = "parlour.game.";
pub(super) const LIVE: &str = "parlour.live.";
const DEALT: &str = "parlour.dealt.";

/// What came of saving a game.
#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    /// It was saved.
    Done,
    /// Another tab has moved it on, to this.
    Overtaken(Box<SavedGame>),
}

fn live_key(slot: Slot) -> String {
    [LIVE, slot.word()].concat()
}

impl Store {
    /// The key of the game with this `id`, which another tab's writes are announced under.
    pub fn game_key(id: &str) -> String {
        [GAME, id].concat()
    }

    /// The game with this `id`, replayed.
    pub fn game(&self, id: &str) -> Option<SavedGame> {
        self.read(&Self::game_key(id), |body| SavedGame::decode(id, body))
    }

    /// The game with this `id`, not replayed.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        self.read(&Self::game_key(id), |body| Listing::decode(id, body))
    }

    /// Every game, in no order.
    pub fn listings(&self) -> Vec<Listing> {
        let keys = self.keys(GAME);
        let listing = |key: &String| self.listing(key.strip_prefix(GAME)?);
        keys.iter().filter_map(listing).collect()
    }

    /// The id of the game on the table of `slot`. An unfinished game that is on none is abandoned.
    pub fn live_id(&self, slot: Slot) -> Option<String> {
        self.body(&live_key(slot))
    }

    /// The game on the table of `slot`, not replayed.
    pub fn live(&self, slot: Slot) -> Option<Listing> {
        let listing = self.listing(&self.live_id(slot)?)?;
        (listing.summary.slot == slot).then_some(listing)
    }

    /// The game on the table of `slot`, unless it is over.
    pub fn in_progress(&self, slot: Slot) -> Option<Listing> {
        self.live(slot)
            .filter(|game| game.summary.verdict.is_none())
    }

    /// Whether a game of High Card with this `seed` was ever started here.
    pub fn was_dealt(&self, seed: u32) -> bool {
        self.raw(&format!("{DEALT}{seed}")).is_some()
    }

    /// Saves `game` and puts it on its table, in place of any other.
    pub fn begin(&self, game: &SavedGame) {
        self.write(&Self::game_key(&game.id), &game.encode());
        self.put_on_table(game);
        if let Setup::HighCard(settings) = game.record.game().setup() {
            match settings.origin() {
                Origin::Seed(seed) => self.write(&format!("{DEALT}{seed}"), ""),
                Origin::Daily(daily) if game.counts => self.note_daily(daily, game),
                Origin::Daily(_) => {}
            }
        }
    }

    fn put_on_table(&self, game: &SavedGame) {
        let slot = game.summary().slot;
        if let Some(old) = self.live(slot).filter(|old| old.id != game.id) {
            self.put_away(&old);
        }
        self.write(&live_key(slot), &game.id);
    }

    /// Saves `game`, which has been played on from `before`, and the temp scores of its new rounds.
    ///
    /// Nothing is written unless the stored game is a prefix of this one.
    pub fn save(&self, before: &SavedGame, game: &SavedGame) -> Saved {
        let (key, body) = (Self::game_key(&game.id), game.encode());
        if !self.replace(&key, &before.encode(), &body) {
            // Comparing the text first spares a replay at every move of a game held in memory.
            if let Some(stored) = self.listing(&game.id)
                && stored.record != before.record.to_string()
                && let Some(stored) = self.game(&game.id)
                && !stored.record.is_prefix_of(&game.record)
            {
                return Saved::Overtaken(Box::new(stored));
            }
            self.write(&key, &body);
        }
        // A game that was abandoned in another tab plays on, but displaces none in progress.
        let slot = game.summary().slot;
        if self.live_id(slot).as_ref() != Some(&game.id) && self.in_progress(slot).is_none() {
            self.put_on_table(game);
        }
        if let AnyGame::HighCard(cards) = game.record.game() {
            for round in before.summary().progress as usize + 1..=cards.rounds_finished() {
                write_temp(self, &game.id, round, cards.scores(round));
            }
        }
        Saved::Done
    }

    /// Records what a finished `game` of High Card has earned, at the time `now`.
    ///
    /// Returns its totals, summed from the temp table. Doing it again adds nothing.
    pub fn conclude(&self, game: &SavedGame, now: u64) -> Option<Vec<u32>> {
        let AnyGame::HighCard(cards) = game.record.game() else {
            return None;
        };
        cards.outcome()?;
        let mut totals = vec![0; cards.names().len()];
        for row in read_temp(self, &game.id, cards) {
            for (total, score) in totals.iter_mut().zip(row) {
                *total += u32::from(score);
            }
        }
        let (settings, you) = (cards.settings(), cards.your_seat());
        let earned_row = !cards.hinted() && declare_winner(&totals).contains(&you);
        match (settings.origin(), &game.person) {
            _ if !game.counts => {}
            (Origin::Daily(daily), _) => self.note_daily(daily, game),
            (Origin::Seed(_), Some(person)) if earned_row => {
                let row = ScoreRow {
                    id: game.id.clone(),
                    date: now,
                    details: person.details().map(str::to_owned),
                    score: totals[you],
                    board: settings.into(),
                };
                write_score(self, &row);
            }
            _ => {}
        }
        Some(totals)
    }

    /// Takes `game` off its table and removes its temp scores. It stays in the history.
    pub fn put_away(&self, game: &Listing) {
        let slot = game.summary.slot;
        if self.live_id(slot).as_ref() == Some(&game.id) {
            self.remove(&live_key(slot));
        }
        if let Ok(Setup::HighCard(settings)) = Setup::of_record(&game.record) {
            temp::remove_temp(self, &game.id, settings.rounds().get());
        }
        self.save_unsaved();
    }

    /// Removes `game` from the history. Its scoreboard row stays.
    pub fn delete(&self, game: &Listing) {
        self.remove(&Self::game_key(&game.id));
        self.put_away(game);
    }
}
