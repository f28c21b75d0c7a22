//! Removing games and people, with what hangs on them.

use super::branches::GAME;
use super::kinds::OWNED;
use super::people::{ALIAS, PERSON};
use super::reviews::REVIEW;
use super::{Listing, Player, Store};

impl Store {
    /// Removes `games` from the history. What they earned stays.
    pub fn delete(&self, games: &[Listing]) {
        for game in games {
            self.remove(&GAME, &game.id);
            self.remove(&REVIEW, &game.id);
            self.put_away(game.slot(), &game.owner, &game.id);
        }
        self.save_held();
    }

    /// The older half of everyone's finished games, the one last played first.
    pub fn older_half(&self) -> Vec<Listing> {
        let mut games = self.listings();
        games.retain(|game| game.verdict.is_some());
        games.split_off(games.len() / 2)
    }

    /// Removes every game, score and daily result of `player`.
    pub fn delete_play_of(&self, player: &Player) {
        let mut games = self.listings();
        games.retain(|game| player.is(&game.owner));
        self.delete(&games);
        for owned in OWNED {
            for name in self.names(owned.kind) {
                let owner =
                    self.text(owned.kind, &name).and_then(|body| (owned.owner)(&name, &body));
                if owner.is_some_and(|owner| player.is(&owner)) {
                    self.remove(owned.kind, &name);
                }
            }
        }
    }

    /// Forgets the details of `player`. Whatever they still own keeps the name that it carries.
    pub fn remove_person(&self, player: &Player) {
        let was_playing = self.player() == *player;
        for id in player.ids() {
            self.remove(&PERSON, id);
            self.remove(&ALIAS, id);
        }
        self.close_claims();
        if let Some(guest) = self.people().last().filter(|_| was_playing) {
            self.switch_player(guest);
        }
    }
}
