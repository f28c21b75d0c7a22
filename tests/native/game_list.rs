//! The list of games, and the shared code that must work without knowing what is on it.

use crate::device::{daily, december};
use crate::portable::{caesar_settings, card_settings, puzzle_settings, sitting_settings};
use parlour::engine::high_card::{Level, Mode};
use parlour::engine::{Record, Setup, caesar, dungeon, puzzle::Origin};
use parlour::testing::site::{Slot, games};
use std::{collections::BTreeSet, fs, path::PathBuf};

#[test]
fn each_slot_has_its_own_name_and_information() {
    for slot in Slot::all() {
        assert_eq!((Slot::named(slot.name()), games::info(slot).slot), (Some(slot), slot));
    }
}

/// A name that is missing from `deal_params` would have every link that carries it refused.
#[test]
fn the_deals_of_each_slot_have_just_the_names_that_its_links_check() {
    let setups: [Setup; 10] = [
        puzzle_settings(Origin::Twist(parlour::engine::puzzle::Twist::Pass, 7)).into(),
        dungeon::Settings::of_date(december(10)).into(),
        dungeon::Settings::of_seed(7, dungeon::Depth::Embers).into(),
        caesar_settings("123", "3x3").with_library(caesar::Library::Windows).into(),
        sitting_settings(1).into(),
        card_settings(7, 4, 2, Mode::Tactics(Level::Sharp)).into(),
        daily(10),
        card_settings(7, 4, 1, Mode::Prizes(Default::default())).into(),
        puzzle_settings(Origin::Date(december(10))).into(),
        puzzle_settings(Origin::Number(7)).into(),
    ];
    for info in Slot::all().map(games::info) {
        let mut names = BTreeSet::new();
        for setup in setups.iter().filter(|setup| Slot::of(setup) == info.slot) {
            // Two games that claimed one letter would fail here.
            assert_eq!(
                Setup::of_record(&Record::new(setup.clone()).to_string()).as_ref(),
                Ok(setup)
            );
            names
                .extend(games::ui_for(info.slot).deal(setup).pairs().map(|pair| pair.0.to_owned()));
        }
        assert_eq!(names, info.deal_params.iter().map(|&name| name.to_owned()).collect());
    }
}

/// Imports run one way: each folder here uses none of the modules beside it.
#[test]
fn no_layer_imports_one_above_it() {
    let above_play = ["crate::ui::games", "crate::ui::pages", "crate::ui::parts"];
    let games = ["::caesar", "::high_card", "::point_match", "::puzzle", "::prizes", "::dungeon"];
    let shared = [&above_play[..], &games].concat();
    for (folder, banned) in [
        ("src/engine", &["crate::storage", "crate::browser", "crate::ui"][..]),
        ("src/storage", &["crate::ui"]),
        ("src/browser", &["crate::ui"]),
        ("src/ui/games", &above_play[1..]),
        ("src/ui/play", &shared),
        ("src/ui/components", &shared),
        ("src/ui/hooks", &shared),
    ] {
        let mut paths = vec![PathBuf::from(folder)];
        while let Some(path) = paths.pop() {
            let Ok(text) = fs::read_to_string(&path) else {
                paths.extend(fs::read_dir(&path).unwrap().map(|file| file.unwrap().path()));
                continue;
            };
            let found = banned.iter().find(|module| text.contains(*module));
            assert_eq!(found, None, "{}", path.display());
        }
    }
}
