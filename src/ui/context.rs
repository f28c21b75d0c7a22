use super::seating::{Seating, whole_name};
use crate::browser::{self, clock, page};
use crate::engine::days::{Days, Now};
use crate::engine::{Date, Record, Setup};
use crate::storage::results::days::days_of;
use crate::storage::{Player, Preferences, SavedGame, Seat, Store, local_storage};
use std::rc::Rc;
use yew::prelude::*;

/// The store, the clock and the source of random numbers. Components get them from a context, so
/// that tests can replace them.
#[derive(Clone)]
pub struct Services {
    /// The saved games, players and settings.
    pub store: Rc<Store>,
    /// Milliseconds since 1970.
    pub now: Rc<dyn Fn() -> u64>,
    /// The date on the local calendar at a time.
    pub date_at: fn(u64) -> Date,
    /// A fresh random number.
    pub random: Rc<dyn Fn() -> u32>,
}

impl Services {
    /// The browser's localStorage, clock and random numbers.
    pub fn of_browser() -> Self {
        Self {
            store: Rc::new(Store::new(local_storage(), browser::entropy)),
            now: Rc::new(clock::now),
            date_at: clock::local_date,
            random: Rc::new(browser::entropy),
        }
    }

    pub(super) fn local_date(&self) -> Date {
        (self.date_at)((self.now)())
    }

    /// The present time and local date.
    pub fn time(&self) -> Now {
        Now { moment: (self.now)(), today: self.local_date() }
    }

    /// The days and the streak of `player`.
    pub fn days(&self, player: &Player) -> Days {
        days_of(&self.store, player, self.time())
    }

    /// A new game with this `setup` for the current player, played up to its first choice. The game
    /// is not saved yet, though a new id for the guest may be.
    pub fn new_game(&self, setup: Setup) -> SavedGame {
        self.new_game_for(setup, vec![self.store.player_with_id()])
    }

    /// The same for these `players`, who are the host and then the friends.
    pub fn new_game_for(&self, setup: Setup, players: Vec<Player>) -> SavedGame {
        let mut record = Record::new(setup);
        record.play_forced();
        SavedGame {
            id: self.store.new_id(),
            started: (self.now)(),
            played: (self.now)(),
            counts: false,
            quick_start: false,
            seats: players.into_iter().map(|it| Seat::of(self.store.with_id(it))).collect(),
            record: Rc::new(record),
        }
    }

    /// Another game like `game`, with a new seed. Among friends everyone keeps their seat, and
    /// otherwise it is the current player's.
    pub fn rematch(&self, game: &SavedGame) -> SavedGame {
        let setup = game.record.game().setup().reseeded((self.random)());
        let players = match game.has_friends() {
            true => self.same_players(game, &setup),
            false => vec![self.store.player_with_id()],
        };
        SavedGame { quick_start: game.quick_start, ..self.new_game_for(setup, players) }
    }

    /// The player for each seat of `game`. If one has been deleted, their name in `setup` is seated
    /// as if it had been typed.
    fn same_players(&self, game: &SavedGame, setup: &Setup) -> Vec<Player> {
        let mut seating = Seating::new(&self.store, whole_name);
        let mut kept = Vec::new();
        for seat in &game.seats {
            let player = seat.player.as_ref().and_then(|it| seating.roster().find(it.id()));
            let player = player.filter(|it| !seating.has(it)).cloned().map(Player::returning);
            seating.players.extend(player.clone());
            kept.push(player);
        }
        let names = [setup.name()].into_iter().chain(setup.friend_names());
        let mut by_name = |name: &str| {
            let name = if name.is_empty() { "Guest" } else { name };
            seating.add(name, "").unwrap_or_else(|_| seating.newcomer(name))
        };
        kept.into_iter()
            .zip(names)
            .map(|(kept, name)| kept.unwrap_or_else(|| by_name(name)))
            .collect()
    }

    /// Asks the browser for persistent storage, so that it does not evict the saves.
    ///
    /// Chrome decides silently, and agrees more readily once a site is in regular use, so it is
    /// asked at every game. A browser that prompts the user, as Firefox does, is asked once.
    pub(super) fn ask_to_keep_storage(&self) {
        if !self.store.persistence_prompts() {
            let store = self.store.clone();
            page::ask_to_keep_storage(move || store.note_persistence_prompt());
        }
    }
}

impl PartialEq for Services {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }
}

/// The context of every page.
#[derive(Clone, PartialEq)]
pub struct AppContext {
    pub services: Services,
    pub preferences: Preferences,
    /// The current player.
    pub player: Player,
    /// The local date, as of the app's last render.
    pub today: Date,
    /// Makes the app read the clock again, in case midnight has passed.
    pub check_date: Callback<()>,
}

impl std::ops::Deref for AppContext {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

#[hook]
pub fn use_app() -> AppContext {
    use_context().expect("App provides the context")
}
