//! Games that are about to start.

use crate::engine::Person;
use crate::engine::high_card::Settings;
use crate::storage::SavedGame;
use crate::ui::Services;

/// A game of these `settings` for whoever is playing, under their name if they have registered.
pub fn new_game(services: &Services, settings: Settings, counts: bool) -> SavedGame {
    let name = services.store.player().person.as_ref().map(Person::full_name);
    let name = name.or_else(|| settings.name().cloned());
    SavedGame { counts, ..services.new_game(settings.named(name).into()) }
}

/// Another game like `game`, with a new seed and the same people.
pub fn rematch(services: &Services, game: &SavedGame) -> SavedGame {
    let next = services.rematch(game);
    let setup = next.record.game().setup();
    let Some(settings) = setup.get::<Settings>() else {
        return next;
    };
    // A guest keeps the name that they typed, but does not take over a registered host's.
    let typed = settings.name().filter(|_| game.host.is_none() && !game.host_id().is_empty());
    let name = next.host.as_ref().map(Person::full_name).or(typed.cloned());
    let record = services.new_game(settings.clone().named(name).into()).record;
    SavedGame { counts: true, record, ..next }
}
