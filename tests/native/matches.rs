//! A match with friends on other devices.

use crate::device::*;
use crate::portable::finished;
use parlour::engine::Stream;
use parlour::engine::high_card::{PrizeTable, Settings};
use parlour::testing::site::*;

fn wins(played: &Match) -> Vec<(&str, usize)> {
    played.entrants().iter().map(|it| (it.name.as_str(), played.wins(it))).collect()
}

#[test]
fn a_deal_is_won_by_the_best_score_once_two_have_played_it() {
    let mut played = Match::new(7, PrizeTable::default());
    for (deal, (ana, tom)) in [(5, 3), (-8, 20), (4, 4), (6, 1)].into_iter().enumerate() {
        played.add("a", "Ana", deal, ana);
        played.add("t", "Tom", deal, tom);
    }
    played.add("t", "Tom", 4, 9);
    assert_eq!(wins(&played), [("Ana", 2), ("Tom", 1)]);
    assert_eq!(played.to_string(), "7.1.a.d0ce.Ana.t.bsc9h.Tom");
    assert_eq!(played.to_string().parse(), Ok(played));
}

#[test]
fn links_that_arrive_twice_late_or_out_of_order_give_the_same_match() {
    for seed in 0..50 {
        let mut stream = Stream::new(seed);
        let (mut devices, mut links) = (vec![Match::new(1, PrizeTable::default()); 4], Vec::new());
        for _ in 0..30 {
            let who = stream.below(4) as usize;
            let (deal, coins) = (stream.below(6) as usize, stream.below(29) as i32 - 8);
            let name = ["", "Ana", "Tom"][stream.below(3) as usize];
            devices[who].add(&who.to_string(), name, deal, coins);
            links.push(devices[who].to_string());
            let link = links[stream.below(links.len() as u32) as usize].parse().unwrap();
            devices[stream.below(4) as usize].absorb(link);
        }
        for device in &mut devices {
            let mut keyed: Vec<_> =
                links.iter().chain(&links).map(|it| (stream.below(1000), it)).collect();
            keyed.sort();
            keyed.iter().for_each(|(_, link)| device.absorb(link.parse().unwrap()));
        }
        assert!(devices.iter().all(|device| *device == devices[0]), "{seed}");
    }
}

#[test]
fn a_link_for_eight_people_with_the_longest_names_is_under_2000_characters() {
    let mut played = Match::new(u32::MAX, PrizeTable::default());
    let (id, name) = (open_tab(&Memory::default()).store.new_id(), "語".repeat(10));
    for (person, deal) in (0..8).flat_map(|person| (0..MOST_DEALS).map(move |deal| (person, deal)))
    {
        played.add(&format!("{id}{person}"), &name, deal, 3);
    }
    let record = finished(Settings::prizes(u32::MAX, PrizeTable::default()));
    let link = links::with_match(&links::beat(&record, name.parse().ok(), &id), &played);
    assert!(
        link.len() + "https://a-long-name.github.io/a-long-repository/".len() < 2000,
        "{}",
        link.len()
    );
    let query = Route::parse(&link).1;
    assert!(links::read_beat(&query).is_ok());
    assert_eq!(links::read_match(&query), Ok(Some(played)));
}

#[test]
fn only_the_first_try_counts_and_a_deal_played_before_its_link_is_found() {
    let (tab, mut played) = (open_tab(&Memory::default()), Match::new(7, PrizeTable::default()));
    played.add("tom", "Tom", 1, 3);
    let play = |deal| {
        let (seed, table) = played.deal(deal);
        finish(&tab, start(&tab, Settings::prizes(seed, table))).listing()
    };
    play(0);
    let player = tab.store.player();
    assert!(add_match(&tab.store, &player, played.clone()));
    let stored = || matches_of(&tab.store, &player).remove(0);
    assert!(entrant(&stored(), &player).unwrap().score(0).is_some());
    assert_eq!(deal_waiting(&stored(), &player), Some(1));
    play(1);
    let after = stored();
    assert_eq!(deal_waiting(&after, &player), None);
    assert!(!add_match(&tab.store, &player, played.clone()));
    assert_eq!(stored(), after);
}

#[test]
fn text_that_is_no_match_is_refused() {
    for text in [
        "",
        "7",
        "7.9",
        "7.1.a",
        "7.1.a.!.Ana",
        "7.1..5.Ana",
        "x.1",
        &format!("7.1.a.{}.Ana", "5".repeat(100)),
    ] {
        assert!(text.parse::<Match>().is_err(), "{text}");
    }
}
