//! The cards of the three games. Each offers to continue the player's game in progress.

use super::{Action, Card};
use crate::engine::{Money, high_card, point_match};
use crate::storage::Slot;
use crate::storage::results::tables::TableResults;
use crate::storage::{Listing, Player, Store};
use crate::ui::games::prizes;
use crate::ui::words::brief;

fn in_progress(game: &Listing, player: &Player, name: &str, status: String) -> Card {
    let host = Some(game.setup.name()).filter(|name| !name.is_empty()).unwrap_or("the guest");
    let names = [host].into_iter().chain(game.setup.friend_names()).zip(&game.seats);
    let others: Vec<&str> = names.filter(|(_, seat)| !seat.holds(player)).map(|it| it.0).collect();
    let status = match others.as_slice() {
        [] => status,
        [friend] => format!("{status}, with {}", brief(friend)),
        _ => status + ", with friends",
    };
    Card { status: Some(status + "."), action: Some(Action::continuing(game, name)) }
}

fn round(game: &Listing) -> String {
    format!("You are in round {}", game.standing.progress + 1)
}

pub fn high_card(store: &Store, player: &Player) -> Card {
    let games = [Slot::Prizes, Slot::HighCard].map(|slot| store.in_progress(slot, player));
    let latest = games.into_iter().flatten().max_by_key(|game| game.played);
    if let Some(game) = &latest
        && let Some(mode) = game.setup.get().map(high_card::Settings::mode)
    {
        return match mode.table() {
            Some(table) => in_progress(game, player, "Prizes", format!("You are at table {table}")),
            None if mode.level().is_some() => in_progress(game, player, "Tactics", round(game)),
            None => in_progress(game, player, "Classic", round(game)),
        };
    }
    let results = TableResults::of(store, player);
    let table = results.current();
    let status = match results.at(table) {
        _ if results == TableResults::default() => None,
        (played, won @ 1..) => {
            Some(format!("You have won {won} of {played} at the hardest table."))
        }
        _ => Some(format!("Next: table {table} of 4, against {}.", prizes::names(table))),
    };
    Card { status, action: None }
}

pub fn point_match(store: &Store, player: &Player) -> Card {
    let card = |game: Listing| {
        let mode = game.setup.get().map(point_match::Settings::mode);
        let name =
            if mode == Some(point_match::Mode::Challenge) { "the Challenge" } else { "free play" };
        in_progress(
            &game,
            player,
            name,
            format!("You have {}", Money::new(game.standing.score.unsigned_abs())),
        )
    };
    store.in_progress(Slot::PointMatch, player).map(card).unwrap_or_default()
}

pub fn caesar(store: &Store, player: &Player) -> Card {
    let card = |game: Listing| {
        let name = match game.slot() {
            Slot::Dungeon => "the dungeon",
            _ if game.has_friends() => "with a friend",
            _ => "with Bob",
        };
        in_progress(&game, player, name, round(&game))
    };
    let games = [Slot::Dungeon, Slot::Caesar].map(|slot| store.in_progress(slot, player));
    games.into_iter().flatten().max_by_key(|game| game.played).map(card).unwrap_or_default()
}
