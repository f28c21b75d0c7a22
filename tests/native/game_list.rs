//! The list of games, and the shared code that must work without knowing what is on it.

use crate::device::{daily, december};
use crate::portable::{caesar_settings, card_settings, puzzle_settings, sitting_settings};
use parlour::engine::high_card::{Level, Mode};
use parlour::engine::{Record, Setup, caesar, puzzle::Origin};
use parlour::testing::site::{Slot, games};
use std::{collections::BTreeSet, fs};

#[test]
fn every_slot_of_the_engine_is_listed_once() {
    let mut listed: Vec<_> = games::SLOTS.iter().map(|info| info.slot.0).collect();
    let mut slots: Vec<_> = Slot::all().map(|slot| slot.0).collect();
    listed.sort();
    slots.sort();
    assert_eq!(listed, slots);
}

/// A name that is missing from `deal_params` would have every link that carries it refused.
#[test]
fn the_deals_of_each_slot_have_just_the_names_that_its_links_check() {
    let setups: [Setup; 7] = [
        caesar_settings("123", "3x3").with_library(caesar::Library::Windows).into(),
        sitting_settings(1).into(),
        card_settings(7, 4, 2, Mode::Tactics(Level::Sharp)).into(),
        daily(10),
        card_settings(7, 4, 1, Mode::Prizes(Default::default())).into(),
        puzzle_settings(Origin::Date(december(10))).into(),
        puzzle_settings(Origin::Number(7)).into(),
    ];
    for info in games::SLOTS {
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

#[test]
fn the_shared_components_name_no_game_outside_their_comments() {
    // "HighCardUi", "high_card" and "high-card" all come to " high card ".
    let words = |text: &str| {
        let spelt = |it: char| match it {
            'a'..='z' => it.to_string(),
            'A'..='Z' => format!(" {}", it.to_ascii_lowercase()),
            _ => " ".to_owned(),
        };
        format!(" {} ", text.chars().map(spelt).collect::<String>().replace("  ", " "))
    };
    for folder in ["src/ui/play", "src/ui/components", "src/ui/hooks"] {
        for file in fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            for line in fs::read_to_string(&path).unwrap().lines() {
                let names_one = Slot::all().any(|slot| words(line).contains(&words(slot.0)));
                assert!(
                    line.trim_start().starts_with("//") || !names_one,
                    "{}: {line}",
                    path.display()
                );
            }
        }
    }
}
