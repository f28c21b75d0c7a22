//! What is stored of runs in the dungeon.

use crate::device::*;
use parlour::engine::dungeon::{Depth, Dungeon, Origin, Settings};
use parlour::engine::{AnyGame, Game};
use parlour::testing::explorers::{Monster, Treasure, position, route};
use parlour::testing::site::*;

/// Wins the dungeon of `seed` at `depth`, and returns the game.
fn win(tab: &Services, seed: u32, depth: Depth) -> SavedGame {
    let settings = Settings::of_seed(seed, depth);
    let mut session = Session::new(tab.clone(), games::ui_for(Slot::Dungeon), start(tab, settings));
    let moves = route(position(&Dungeon::start(settings))).unwrap().moves;
    moves.into_iter().for_each(|step| session.act(Action::Play(step.into())));
    assert!(
        matches!(session.saved().record.game(), AnyGame::Dungeon(it) if it.outcome().is_some())
    );
    session.saved().clone()
}

fn runs(tab: &Services) -> Runs {
    Runs::of(&tab.store, &tab.store.player())
}

#[test]
fn a_depth_opens_by_winning_the_one_before() {
    let tab = open_tab(&Memory::default());
    win(&tab, 1, Depth::Grudge);
    start(&tab, Settings::of_seed(2, Depth::Cellar));
    assert_eq!(runs(&tab).deepest(), Depth::Cellar);
    assert!(runs(&tab).has_entered(Origin::Seed(2), Depth::Cellar));
    assert!(!runs(&tab).has_entered(Origin::Seed(2), Depth::Embers));
    win(&tab, 3, Depth::Cellar);
    assert_eq!(runs(&tab).deepest(), Depth::Embers);
}

#[test]
fn what_was_met_and_won_outlasts_the_game_travels_in_a_backup_and_is_one_players() {
    let (tab, second) = (open_tab(&Memory::default()), Memory::default());
    let ana = register(&tab, "Ana");
    let game = win(&tab, 1, Depth::Cellar);
    let before = runs(&tab);
    assert_eq!(Monster::ALL.iter().filter(|&&it| before.has_met(it)).count(), 5);
    assert!((12..=15).contains(&Treasure::ALL.iter().filter(|&&it| before.has_seen(it)).count()));
    tab.store.remove_from_history(&ana, &[game.listing()]);
    restore(&second, &export(&tab.store)).unwrap();
    assert_eq!(Runs::of(&second.tab(), &ana), before);
    register(&tab, "Tom");
    assert_eq!(runs(&tab).wins(Depth::Cellar), 0);
}
