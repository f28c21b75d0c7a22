//! Several people on one device, and one person on several.

use crate::device::*;
use crate::portable::{card_settings, friends, sitting_settings};
use parlour::engine::AnyGame;
use parlour::engine::high_card::{Mode, Person, declare_winner};
use parlour::testing::site::*;

/// A game that whoever is playing will win.
fn start_a_win(tab: &Services) -> SavedGame {
    let name = tab.store.player().person.as_ref().map(Person::full_name);
    start(tab, card_settings(2, 2, 1, Mode::Classic).named(name))
}

fn win(tab: &Services) -> SavedGame {
    finish(tab, start_a_win(tab))
}

fn first_names(store: &Store) -> Vec<String> {
    let people = store.people();
    people.iter().map(|it| it.first_name().to_owned()).collect()
}

fn guest(store: &Store) -> Player {
    store.people().pop().unwrap()
}

#[test]
fn rows_and_games_follow_a_corrected_name() {
    let tab = open_tab(&Memory::default());
    let misspelt = register(&tab, "luis", "Lius");
    let id = win(&tab).id;
    tab.store.correct(&misspelt, &person("Luis"));
    assert_eq!(first_names(&tab.store), ["Luis", "Guest"]);
    assert_eq!(winners(&tab.store), ["Luis"]);
    let transcript = tab.store.game(&id).unwrap().record.transcript();
    assert!(transcript.contains("Luis Moreno") && !transcript.contains("Lius"));
    assert_eq!(games_of(&tab.store, &tab.store.player()), [id]);
}

#[test]
fn a_correction_in_mid_game_neither_forks_the_game_nor_loses_its_row() {
    let tab = open_tab(&Memory::default());
    let misspelt = register(&tab, "luis", "Lius");
    let id = start_a_win(&tab).id;
    tab.store.correct(&misspelt, &person("Luis"));
    finish(&tab, tab.store.game(&id).unwrap());
    assert_eq!(games_of(&tab.store, &tab.store.player()), [id]);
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
    let first_try = |player| Some(tab.store.daily_result(player, december(11))?.id);
    assert_eq!(first_try(&luis), None);
    let [his, _] = [11, 11].map(|day| finish(&tab, start(&tab, daily(day))).id);
    assert_eq!([first_try(&ada), first_try(&luis)], [Some(adas), Some(his)]);
    assert_eq!([&ada, &luis].map(|it| streak(&tab.store, it, 11)), [2, 1]);
}

#[test]
fn registering_keeps_the_guests_play_and_the_next_guest_starts_afresh() {
    let tab = open_tab(&Memory::default());
    let (tried, open) = (finish(&tab, start(&tab, daily(10))), start_a_win(&tab));
    let ada = register(&tab, "ada", "Ada");
    assert_eq!(tab.store.in_progress(open.slot(), &ada).unwrap().id, open.id);
    assert_eq!(streak(&tab.store, &ada, 10), 1);

    tab.store.switch_player(&guest(&tab.store));
    let later = start(&tab, sitting_settings(1));
    assert_eq!(games_of(&tab.store, &tab.store.player()), [later.id]);
    assert_eq!(games_of(&tab.store, &ada), [tried.id, open.id]);
}

#[test]
fn adding_someone_takes_nothing_from_the_guest_or_from_whoever_was_playing() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "ada", "Ada");
    tab.store.switch_player(&guest(&tab.store));
    win(&tab);
    tab.store.switch_player(&ada);
    win(&tab);
    register(&tab, "luis", "Luis");
    assert_eq!(first_names(&tab.store), ["Ada", "Luis", "Guest"]);
    let people = tab.store.people().into_iter();
    let games: Vec<_> = people.map(|it| games_of(&tab.store, &it).len()).collect();
    assert_eq!(games, [1, 0, 1]);
}

#[test]
fn a_removed_persons_play_can_stay_under_their_name_but_earns_no_more() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "ada", "Ada");
    let (won, open) = (win(&tab), start_a_win(&tab));
    tab.store.remove_person(&ada);
    finish(&tab, open);
    assert_eq!(first_names(&tab.store), ["Guest"]);
    assert_eq!(winners(&tab.store), ["Ada"]);
    assert_eq!(tab.store.game(&won.id), Some(won));
    assert_eq!(games_of(&tab.store, &tab.store.player()), [""; 0]);
}

#[test]
fn removing_a_person_with_their_play_leaves_no_trace_and_spares_the_others() {
    let device = Memory::default();
    let tab = open_tab(&device);
    let play = |id, first| {
        let player = register(&tab, id, first);
        let record = win(&tab).record;
        finish(&tab, start(&tab, daily(10)));
        tab.store.note_review(&start(&tab, sitting_settings(1)).id, 1, 0.5);
        let rival = Rival {
            name: "Kled".into(),
            score: 14,
            setup: record.game().setup(),
            record: record.to_string(),
        };
        tab.store.add_rival(&player, &rival);
        player
    };
    let luis = play("luis", "Luis");
    let before = device.entries.borrow().clone();
    let ada = play("ada", "Ada");
    tab.store.switch_player(&luis);
    tab.store.delete_play_of(&ada);
    tab.store.remove_person(&ada);
    remove_stray_temp(&tab.store);
    assert_eq!(*device.entries.borrow(), before);
}

#[test]
fn the_same_person_from_two_devices_is_one() {
    let devices = [Memory::default(), Memory::default()];
    let [here, there] = devices.each_ref().map(open_tab);
    let [open, _] = [(&here, "here"), (&there, "there")].map(|(tab, id)| {
        register(tab, id, "Lius");
        win(tab);
        start(tab, sitting_settings(1))
    });
    let restored = restore(&devices[0], &there.store.export()).unwrap();
    assert!(restored.kept.contains(&"game in progress"));
    here.store.correct(&here.store.player(), &person("Luis"));

    let luis = here.store.player();
    assert_eq!(first_names(&here.store), ["Luis", "Guest"]);
    assert_eq!(winners(&here.store), ["Luis", "Luis"]);
    assert_eq!(games_of(&here.store, &luis).len(), 4);
    assert_eq!(here.store.live(POINT_MATCH, &luis).unwrap().id, open.id);
    here.store.remove_person(&luis);
    assert_eq!(first_names(&here.store), ["Guest"]);
}

#[test]
fn every_registered_winner_among_friends_gets_one_row_on_the_friends_board() {
    const IDS: [&str; 4] = ["luis", "", "ada", "zoe"];
    let mut outcomes = Vec::new();
    for seed in 0..60 {
        let tab = open_tab(&Memory::default());
        for (id, first) in [("ada", "Ada"), ("zoe", "Zoë"), ("luis", "Luis")] {
            register(&tab, id, first);
        }
        let company = friends(&["Kled", "Ada Moreno", "Zoë Moreno"]);
        let settings = card_settings(seed, 5, 1, Mode::Classic).with_friends(company).unwrap();
        let game = SavedGame {
            counts: true,
            friends: IDS[1..].iter().map(|&id| id.to_owned()).collect(),
            ..tab.new_game(settings.into())
        };
        let stored = tab.store.game(&begin(&tab, game).id).unwrap();
        // Another tab concludes it too.
        let game = begin(&tab, finish(&tab, stored));

        let AnyGame::HighCard(cards) = game.record.game() else { panic!() };
        let seats = declare_winner(cards.totals());
        let mut expected: Vec<_> = (IDS.into_iter().zip(cards.humans()))
            .filter(|(id, seat)| !id.is_empty() && seats.contains(seat))
            .map(|(id, &seat)| (id, cards.totals()[seat]))
            .collect();
        let rows = read_scoreboard(&tab.store);
        let mut earned: Vec<_> = rows.iter().map(|row| (&*row.owner, row.score)).collect();
        expected.sort();
        earned.sort();
        assert_eq!(earned, expected, "seed {seed}");
        assert!(rows.iter().all(|row| row.board.with_friends && row.is_of(&game.id)));
        outcomes.push(expected);
    }
    assert!(outcomes.iter().flatten().any(|row| row.0 == "ada"));
    assert!(outcomes.iter().any(|rows| rows.len() > 1), "no seed ties");
}
