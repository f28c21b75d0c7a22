//! Scores that friends send, and the results recorded against them.

use crate::device::*;
use parlour::engine::Record;
use parlour::engine::point_match::{Mode, Move, Settings};
use parlour::testing::site::*;

/// A Challenge in which these `chips` were bet and lost, which leaves $50 less $5 for each.
fn challenge(chips: u32) -> Record {
    let mut record = Record::new(Settings::new(42, Mode::Challenge));
    for next in [bet(chips), Move::Quit, Move::Finish] {
        record.play(next).unwrap();
    }
    record
}

pub fn challenge_from(sender: &str, name: &str, chips: u32) -> Rival {
    Rival {
        received: tick().into(),
        sender: sender.into(),
        name: name.into(),
        score: i64::from(50 - 5 * chips),
        setup: challenge(chips).game().setup(),
        record: challenge(chips).to_string(),
        answer: None,
    }
}

fn receive(tab: &Services, sender: &str, name: &str, chips: u32) {
    add_rival(&tab.store, &tab.store.player_with_id(), &challenge_from(sender, name, chips));
}

fn answer(tab: &Services, chips: u32) {
    let record = challenge(chips);
    let game = tab.new_game(record.game().setup());
    begin(tab, SavedGame { record: record.into(), ..game });
}

/// "Ann 45:40" for each rival: their score, then the player's.
fn results(store: &Store) -> Vec<String> {
    let own = |rival: &Rival| rival.answer.as_ref().map_or("-".into(), |it| it.score.to_string());
    let rivals = rivals_of(store, &store.player());
    rivals.iter().map(|rival| format!("{} {}:{}", rival.name, rival.score, own(rival))).collect()
}

#[test]
fn a_friend_counts_once_for_each_deal_with_their_first_try_and_latest_name() {
    for (links, expected) in [
        (&[("a", "", 2), ("a", "Ann", 2)][..], &["Ann 40:-"][..]),
        (&[("a", "Anne", 2), ("a", "Ann", 1)], &["Ann 40:-"]),
        (&[("a", "", 2), ("b", "", 2)], &[" 40:-", " 40:-"]),
        (&[("a", "Ann", 1), ("b", "Ann", 2)], &["Ann 45:-", "Ann 40:-"]),
        (&[("a", "Ann", 2), ("b", "Ann", 2)], &["Ann 40:-"]),
        // Links from earlier releases have no sender.
        (&[("", "", 2), ("", "Ann", 2), ("", "Ann", 1), ("a", "Ann", 3)], &["Ann 40:-"]),
        (&[("", "Ann", 2), ("", "Ben", 2)], &["Ann 40:-", "Ben 40:-"]),
    ] {
        let tab = open_tab(&Memory::default());
        links.iter().for_each(|&(sender, name, chips)| receive(&tab, sender, name, chips));
        assert_eq!(results(&tab.store), expected, "{links:?}");
        for rival in rivals_of(&tab.store, &tab.store.player()) {
            remove_rival(&tab.store, &tab.store.player(), &rival);
        }
        assert_eq!(results(&tab.store), [""; 0], "{links:?}");
    }
}

#[test]
fn a_result_is_the_first_finished_game_and_stays_when_that_is_deleted() {
    for played_before_the_link in [false, true] {
        let tab = open_tab(&Memory::default());
        if played_before_the_link {
            answer(&tab, 3);
        }
        receive(&tab, "a", "Ann", 2);
        if !played_before_the_link {
            answer(&tab, 3);
        }
        answer(&tab, 1);
        tab.store.remove_from_history(&tab.store.player(), &tab.store.listings()[1..]);
        receive(&tab, "b", "Ben", 4);
        assert_eq!(results(&tab.store), ["Ann 40:35", "Ben 30:35"]);
    }
}

#[test]
fn a_link_opened_on_one_device_is_answered_by_a_game_played_on_another() {
    let devices = [Memory::default(), Memory::default()];
    let [here, there] = devices.each_ref().map(open_tab);
    register(&here, "Ada");
    register(&there, "Ada");
    receive(&here, "a", "Ann", 2);
    answer(&there, 1);
    swap_backups(devices.each_ref());
    for device in &devices {
        assert_eq!(results(&device.tab()), ["Ann 40:45"]);
    }
}

#[test]
fn a_players_links_keep_their_sender_through_a_backup_registering_and_a_correction() {
    let tab = open_tab(&Memory::default());
    answer(&tab, 1);
    let sender = tab.store.player().id().to_owned();
    export(&tab.store);
    answer(&tab, 2);
    register(&tab, "Ida");
    rename(&tab.store, "Ida", "Ada");
    assert_eq!(tab.store.player().id(), sender);
}
