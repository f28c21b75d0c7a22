//! Games that are about to start.

use crate::engine::Person;
use crate::engine::high_card::Settings;
use crate::storage::SavedGame;
use crate::ui::Services;

/// A game of these `settings`, under the name of whoever is playing.
pub fn new_game(services: &Services, settings: Settings, counts: bool) -> SavedGame {
    let name = services.store.player().person.as_ref().map(Person::full_name);
    SavedGame { counts, ..services.new_game(settings.named(name).into()) }
}

/// Another game like `game`, on a fresh seed and in the same company.
pub fn rematch(services: &Services, game: &SavedGame) -> SavedGame {
    let setup = game.record.game().setup().reseeded((services.random)());
    let Some(settings) = setup.get::<Settings>() else {
        return services.new_game(setup);
    };
    if game.friends.is_empty() {
        return new_game(services, settings.clone(), true);
    }
    let person = services.store.owner(&game.owner).person;
    let settings = settings.clone().named(person.as_ref().map(Person::full_name));
    SavedGame {
        counts: true,
        owner: game.owner.clone(),
        person,
        friends: game.friends.clone(),
        ..services.new_game(settings.into())
    }
}
