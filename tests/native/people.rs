//! Several people on one device, and one person on several.

use crate::device::*;
use crate::portable::{card_settings, finished, friends, sitting_settings};
use parlour::engine::high_card::{Mode, Person, Settings, declare_winner};
use parlour::engine::{AnyGame, Game, Verdict};
use parlour::testing::site::*;

/// A game that whoever is playing will win.
fn start_a_win(tab: &Services) -> SavedGame {
    let name = tab.store.player().person.as_ref().map(Person::full_name);
    start(tab, card_settings(2, 2, 1, Mode::Classic).named(name))
}

fn win(tab: &Services) -> SavedGame {
    finish(tab, start_a_win(tab))
}

/// A finished game between whoever is playing and a friend with this `id`, which the friend wins.
fn lose_to_friend(tab: &Services, id: &str, name: &str) -> SavedGame {
    let on_seed = |seed| card_settings(seed, 2, 1, Mode::Classic).with_friends(friends(&[name]));
    let is_lost = |it: &Settings| finished(it.clone()).game().outcome() == Some(Verdict::Lost);
    let settings = (0..).flat_map(on_seed).find(is_lost).unwrap();
    let mut game = SavedGame { counts: true, ..tab.new_game(settings.into()) };
    game.owners.push(id.to_owned());
    finish(tab, game)
}

fn games_named(store: &Store, first: &str) -> Vec<String> {
    games_of(store, &named(store, first))
}

#[test]
fn rows_and_games_follow_a_corrected_name_on_any_seat() {
    let tab = open_tab(&Memory::default());
    register(&tab, "luis", "Lius");
    let own = win(&tab).id;
    register(&tab, "ada", "Ada");
    let shared = lose_to_friend(&tab, "luis", "Lius Moreno").id;
    rename(&tab.store, "Lius", "Luis");
    assert_eq!(first_names(&tab.store), ["Ada", "Luis", "Guest"]);
    assert_eq!(winners(&tab.store), ["Luis", "Luis"]);
    for id in [&own, &shared] {
        let transcript = tab.store.game(id).unwrap().record.transcript();
        assert!(transcript.contains("Luis Moreno") && !transcript.contains("Lius"));
    }
    assert_eq!(games_named(&tab.store, "Luis"), [own, shared]);
}

#[test]
fn a_correction_in_mid_game_neither_forks_the_game_nor_loses_its_row() {
    let tab = open_tab(&Memory::default());
    register(&tab, "luis", "Lius");
    let id = start_a_win(&tab).id;
    rename(&tab.store, "Lius", "Luis");
    finish(&tab, tab.store.game(&id).unwrap());
    assert_eq!(games_named(&tab.store, "Luis"), [id]);
    assert_eq!(winners(&tab.store), ["Luis"]);
}

#[test]
fn each_has_their_own_open_game_and_its_row_is_theirs() {
    let tab = open_tab(&Memory::default());
    let (ada, adas) = (register(&tab, "ada", "Ada"), start_a_win(&tab));
    let luis = register(&tab, "luis", "Luis");
    let open = |player| Some(tab.store.in_progress(adas.slot(), player)?.id);
    assert_eq!(open(&luis), None);
    let his = start_a_win(&tab).id;
    assert_eq!([open(&ada), open(&luis)], [Some(adas.id.clone()), Some(his)]);
    finish(&tab, adas);
    assert_eq!(winners(&tab.store), ["Ada"]);
}

#[test]
fn each_has_their_own_first_try_and_streak() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "ada", "Ada");
    let [_, adas] = [10, 11].map(|day| finish(&tab, start(&tab, daily(day))).id);
    let luis = register(&tab, "luis", "Luis");
    let first_try = |player| Some(first_try(&tab.store, player, december(11))?.id);
    assert_eq!(first_try(&luis), None);
    let [his, _] = [11, 11].map(|day| finish(&tab, start(&tab, daily(day))).id);
    assert_eq!([first_try(&ada), first_try(&luis)], [Some(adas), Some(his)]);
    assert_eq!([&ada, &luis].map(|it| streak(&tab.store, it, 11)), [2, 1]);
}

#[test]
fn registering_keeps_the_guests_play_and_wins_and_the_next_guest_starts_afresh() {
    let tab = open_tab(&Memory::default());
    let (won, tried, open) = (win(&tab), finish(&tab, start(&tab, daily(10))), start_a_win(&tab));
    assert_eq!(winners(&tab.store), [""; 0]);
    let ada = register(&tab, "ada", "Ada");
    assert_eq!(tab.store.in_progress(open.slot(), &ada).unwrap().id, open.id);
    assert_eq!(streak(&tab.store, &ada, 10), 1);
    assert_eq!(winners(&tab.store), ["Ada"]);

    tab.store.switch_player(&named(&tab.store, "Guest"));
    let later = start(&tab, sitting_settings(1));
    assert_eq!(games_named(&tab.store, "Guest"), [later.id]);
    assert_eq!(games_of(&tab.store, &ada), [won.id, tried.id, open.id]);
}

#[test]
fn a_friend_who_registers_after_winning_gets_the_game_and_the_row() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "ada", "Ada");
    let game = lose_to_friend(&tab, "friend", "Ben");
    tab.store.register_friend("ben", &["friend".into()], &person("Ben"), (tab.now)()).unwrap();
    assert_eq!(games_named(&tab.store, "Ben"), [game.id]);
    assert_eq!(winners(&tab.store), ["Ben"]);
    assert_eq!(tab.store.player(), ada);
}

#[test]
fn adding_someone_takes_nothing_from_the_guest_or_from_whoever_was_playing() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "ada", "Ada");
    tab.store.switch_player(&named(&tab.store, "Guest"));
    win(&tab);
    tab.store.switch_player(&ada);
    win(&tab);
    register(&tab, "luis", "Luis");
    assert_eq!(["Ada", "Luis", "Guest"].map(|it| games_named(&tab.store, it).len()), [1, 0, 1]);
}

#[test]
fn a_removed_persons_play_stays_under_their_corrected_name_until_they_register_again() {
    let tab = open_tab(&Memory::default());
    register(&tab, "first", "Ida");
    let won = win(&tab);
    rename(&tab.store, "Ida", "Ada");
    remove(&tab.store, "Ada", false);
    assert_eq!(first_names(&tab.store), ["Guest"]);
    assert_eq!(winners(&tab.store), ["Ada"]);
    register(&tab, "ben", "Ben");
    assert_eq!(games_named(&tab.store, "Ben"), [""; 0]);
    register(&tab, "second", "Ada");
    assert_eq!(games_named(&tab.store, "Ada"), [won.id]);
}

#[test]
fn a_shared_game_stays_until_the_last_of_its_players_lets_it_go() {
    let tab = open_tab(&Memory::default());
    let ben = register(&tab, "ben", "Ben");
    register(&tab, "ada", "Ada");
    let game = lose_to_friend(&tab, "ben", "Ben Moreno");
    remove(&tab.store, "Ada", true);
    assert_eq!(games_of(&tab.store, &ben), [game.id]);
    tab.store.remove_from_history(&ben, &tab.store.listings());
    assert_eq!(tab.store.listings(), []);
    assert_eq!(winners(&tab.store), ["Ben"]);
}

#[test]
fn a_rematch_after_its_host_was_removed_belongs_to_whoever_is_playing() {
    for with_play in [false, true] {
        let tab = open_tab(&Memory::default());
        register(&tab, "ben", "Ben");
        register(&tab, "ada", "Ada");
        let game = lose_to_friend(&tab, "ben", "Ben Moreno");
        remove(&tab.store, "Ada", with_play);
        let rematch = tab.rematch(&game);
        assert!(tab.store.player().owns(rematch.host_id()));
        assert_eq!(rematch.owners[1], "ben");
    }
}

#[test]
fn removing_a_person_with_their_play_leaves_no_trace_and_spares_the_others() {
    let device = Memory::default();
    let tab = open_tab(&device);
    let play = |id, first| {
        let player = register(&tab, id, first);
        win(&tab);
        finish(&tab, start(&tab, daily(10)));
        note_review(&tab.store, &start(&tab, sitting_settings(1)).id, id, 1, &Default::default());
        add_rival(&tab.store, id, &crate::rivals::challenge_from("kled", "Kled", 1));
        player
    };
    let luis = play("luis", "Luis");
    let before = device.entries.borrow().clone();
    play("ada", "Ada");
    tab.store.switch_player(&luis);
    remove(&tab.store, "Ada", true);
    remove_stray_temp(&tab.store);
    assert_eq!(*device.entries.borrow(), before);
}

#[test]
fn with_storage_full_a_change_to_a_person_is_refused_whole() {
    let device = Memory::default();
    let tab = open_tab(&device);
    register(&tab, "ada", "Ada");
    win(&tab);
    fill(&device);
    let before = device.entries.borrow().clone();
    assert_eq!(tab.store.correct("ada", &person("Adalind"), 999), Err(StorageFull));
    assert_eq!(tab.store.register("ben", &person("Ben"), 999), Err(StorageFull));
    assert_eq!(*device.entries.borrow(), before);
    assert_eq!(first_names(&tab.store), ["Ada", "Guest"]);
    remove(&tab.store, "Ada", true);
    assert_eq!(records(&device), [""; 0]);
}

#[test]
fn one_person_from_two_devices_stays_one_whichever_device_corrects_them() {
    for corrected in 0..2 {
        let devices = [Memory::default(), Memory::default()];
        let [open, _] = [(&devices[0], "here"), (&devices[1], "there")].map(|(device, id)| {
            let tab = open_tab(device);
            register(&tab, id, "Lius");
            win(&tab);
            start(&tab, sitting_settings(1))
        });
        let restored = restore(&devices[0], &export(&devices[1].tab())).unwrap();
        assert!(restored.kept.contains(&Kind::CurrentGame));
        rename(&devices[corrected].tab(), "Lius", "Luis");
        swap_backups(devices.each_ref());

        for store in devices.each_ref().map(Memory::tab) {
            assert_eq!(first_names(&store), ["Luis", "Guest"]);
            assert_eq!(winners(&store), ["Luis", "Luis"]);
            assert_eq!(games_named(&store, "Luis").len(), 4);
        }
        let here = devices[0].tab();
        assert_eq!(here.current_game(POINT_MATCH, &here.player()).unwrap().id, open.id);
    }
}

#[test]
fn two_people_who_register_from_one_guests_backup_each_get_their_own_games() {
    for [first_id, second_id] in [["a", "b"], ["b", "a"]] {
        let devices = [Memory::default(), Memory::default()];
        let [first, second] = devices.each_ref().map(open_tab);
        let adas = win(&first).id;
        restore(&devices[1], &export(&first.store)).unwrap();
        register(&first, first_id, "Ada");
        let bens = win(&second).id;
        register(&second, second_id, "Ben");
        swap_backups(devices.each_ref());
        for store in devices.each_ref().map(Memory::tab) {
            assert_eq!(["Ada", "Ben"].map(|it| games_named(&store, it)), [[&*adas], [&*bens]]);
        }
    }
}

#[test]
fn registering_from_a_guests_backup_takes_nothing_from_that_guest() {
    let devices = [Memory::default(), Memory::default()];
    let [first, second] = devices.each_ref().map(open_tab);
    let earlier = win(&first).id;
    restore(&devices[1], &export(&first.store)).unwrap();
    let later = win(&first).id;
    register(&second, "ben", "Ben");
    swap_backups(devices.each_ref());
    assert_eq!(games_named(&devices[0].tab(), "Guest"), [&*earlier, &later]);
    assert_eq!(games_named(&devices[1].tab(), "Ben"), [&*earlier]);

    register(&open_tab(&devices[0]), "ada", "Ada");
    swap_backups(devices.each_ref());
    for store in devices.each_ref().map(Memory::tab) {
        assert_eq!(games_named(&store, "Ada"), [&*earlier, &later]);
        assert_eq!(games_named(&store, "Ben"), [""; 0]);
    }
}

#[test]
fn every_registered_winner_among_friends_gets_one_row_on_the_friends_board() {
    const SEATS: [&str; 4] = ["Luis", "unregistered", "Ada", "Zoë"];
    let mut outcomes = Vec::new();
    for seed in 0..60 {
        let tab = open_tab(&Memory::default());
        for first in ["Ada", "Zoë", "Luis"] {
            register(&tab, first, first);
        }
        let company = friends(&["Kled", "Ada Moreno", "Zoë Moreno"]);
        let settings = card_settings(seed, 5, 1, Mode::Classic).with_friends(company).unwrap();
        let owners = SEATS.map(str::to_owned).to_vec();
        let game = SavedGame { counts: true, owners, ..tab.new_game(settings.into()) };
        let stored = tab.store.game(&begin(&tab, game).id).unwrap();
        // Another tab finishes it too.
        let game = begin(&tab, finish(&tab, stored));

        let AnyGame::HighCard(cards) = game.record.game() else { panic!() };
        let seats = declare_winner(cards.totals());
        let mut expected: Vec<_> = (SEATS.into_iter().zip(cards.humans()))
            .filter(|(first, seat)| *first != "unregistered" && seats.contains(seat))
            .map(|(first, &seat)| (first, cards.totals()[seat]))
            .collect();
        let rows = read_scoreboard(&tab.store);
        let mut earned: Vec<_> =
            rows.iter().map(|it| (it.winner.details()[0], it.win.score)).collect();
        expected.sort();
        earned.sort();
        assert_eq!(earned, expected, "seed {seed}");
        assert!(rows.iter().all(|row| row.win.board.with_friends && row.is_of(&game.id)));
        outcomes.push(expected);
    }
    assert!(outcomes.iter().flatten().any(|row| row.0 == "Ada"));
    assert!(outcomes.iter().any(|rows| rows.len() > 1), "no seed ties");
}
