//! Games that are about to start.

use super::friends;
use crate::engine::EntryError;
use crate::engine::high_card::Settings;
use crate::storage::results::scoreboard::was_dealt;
use crate::storage::{Player, SavedGame};
use crate::ui::play::optional_seed;
use crate::ui::{Query, Services};

/// A game of these `settings` for whoever is playing, under their name if they have one.
pub fn new_game(services: &Services, settings: Settings, counts: bool) -> SavedGame {
    let name = services.store.player().details.name();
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
    // A guest who gives a name needs an id first, so that they stay the current player.
    app.store.player_with_id();
    let players = friends::seated(app, values)?;
    let settings = with_people(settings(seed.unwrap_or_else(&*app.random)), &players)?;
    let counts = seed.is_none_or(|seed| !was_dealt(&app.store, seed));
    Ok(SavedGame { counts, ..app.new_game_for(settings.into(), players) })
}

/// `settings` with the names of the `players`, who are the host and then the friends.
fn with_people(settings: Settings, players: &[Player]) -> Result<Settings, EntryError> {
    let name = |it: &Player| it.details.name().map_or_else(|| it.first_name().parse(), Ok);
    let friends = players.iter().skip(1).map(name).collect::<Result<_, _>>()?;
    settings.named(players.first().and_then(|host| host.details.name())).with_friends(friends)
}

/// Another game like `game`, with a new seed and the same people.
pub fn rematch(services: &Services, game: &SavedGame) -> SavedGame {
    let next = services.rematch(game);
    let players: Vec<Player> = next.players().cloned().collect();
    let setup = next.record.game().setup();
    let Some(Ok(settings)) = setup.get::<Settings>().map(|it| with_people(it.clone(), &players))
    else {
        return next;
    };
    let renamed = services.new_game_for(settings.into(), players);
    SavedGame { counts: true, quick_start: next.quick_start, ..renamed }
}
