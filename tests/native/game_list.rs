//! The list of games, and the shared code that must work without knowing what is on it.

use crate::device::daily;
use crate::portable::{caesar_settings, card_settings, sitting_settings};
use parlour::engine::high_card::{Level, Mode};
use parlour::engine::{Record, Setup, caesar};
use parlour::testing::site::{Slot, games};
use std::fs;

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
fn the_fullest_deal_of_each_slot_has_just_the_names_that_its_links_check() {
    let setups: [Setup; 4] = [
        caesar_settings("123", "3x3").with_library(caesar::Library::Windows).into(),
        sitting_settings(1).into(),
        card_settings(7, 4, 2, Mode::Tactics(Level::Sharp)).into(),
        daily(10),
    ];
    for info in games::SLOTS {
        let setup = setups.iter().find(|setup| Slot::of(setup) == info.slot);
        let setup = setup.expect("a set-up for each slot");
        // Two games that claimed one letter would fail here.
        assert_eq!(Setup::of_record(&Record::new(setup.clone()).to_string()).as_ref(), Ok(setup));
        let deal = games::ui_for(info.slot).deal(setup);
        let names: Vec<_> = deal.pairs().map(|pair| pair.0).collect();
        assert_eq!(names, info.deal_params);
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
