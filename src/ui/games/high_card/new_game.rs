//! Games that are about to start.

use super::friends;
use crate::engine::high_card::Settings;
use crate::engine::{EntryError, Person};
use crate::storage::SavedGame;
use crate::storage::results::scoreboard::was_dealt;
use crate::ui::play::optional_seed;
use crate::ui::{Query, Services};

/// A game of these `settings` for whoever is playing, under their name if they have registered.
pub fn new_game(services: &Services, settings: Settings, counts: bool) -> SavedGame {
    let name = services.store.player().person.as_ref().map(Person::full_name);
    let name = name.or_else(|| settings.name().cloned());
    SavedGame { counts, ..services.new_game(settings.named(name).into()) }
}

/// The game that a set-up form's `values` ask for, with its seed and its friends. `settings` gives
/// the rest, for a seed.
///
/// # Errors
/// If the seed or a name is refused, or there are more people than seats.
pub fn seated_game(
    app: &Services,
    values: &Query,
    settings: &dyn Fn(u32) -> Settings,
) -> Result<SavedGame, EntryError> {
    let seed = optional_seed(values.value("seed"))?;
    let (names, friends): (Vec<_>, Vec<_>) =
        friends::seated(values, app.store.roster())?.into_iter().unzip();
    let settings = settings(seed.unwrap_or_else(&*app.random))
        .named(friends::guest_name(values)?)
        .with_friends(names)?;
    let counts = seed.is_none_or(|seed| !was_dealt(&app.store, seed));
    let mut game = new_game(app, settings, counts);
    game.owners.extend(friends.iter().map(|friend| app.friend_id(friend.as_ref())));
    Ok(game)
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
