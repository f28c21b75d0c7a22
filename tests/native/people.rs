//! Several people on one device, and one person on several.

use crate::device::*;
use crate::portable::{card_settings, finished, friends, sitting_settings};
use parlour::engine::high_card::{Mode, Settings, declare_winner};
use parlour::engine::{AnyGame, EntryError, Game, Verdict};
use parlour::testing::site::*;

/// A game that whoever is playing will win.
fn start_a_win(tab: &Services) -> SavedGame {
    let name = tab.store.player().details.name();
    start(tab, card_settings(2, 2, 1, Mode::Classic).named(name))
}

fn win(tab: &Services) -> SavedGame {
    finish(tab, start_a_win(tab))
}

/// A game of High Card as the set-up form starts it, with these `values` for its seed and its names.
pub fn seated(tab: &Services, values: &str) -> Result<SavedGame, EntryError> {
    games::high_card_game(tab, &Query::parse(values), &|it| card_settings(it, 2, 1, Mode::Classic))
}

/// A finished game that the friend who is typed as `name` wins.
fn lose_to_friend(tab: &Services, name: &str) -> SavedGame {
    let on_seed = |seed| card_settings(seed, 2, 1, Mode::Classic).with_friends(friends(&[name]));
    let is_lost = |it: Settings| finished(it).game().outcome() == Some(Verdict::Lost);
    let seed =
        (tick()..).find(|&seed| on_seed(seed).is_ok_and(is_lost) && !was_dealt(&tab.store, seed));
    finish(tab, seated(tab, &format!("seed={}&friend-1={name}", seed.unwrap())).unwrap())
}

/// The first name of the player in each seat.
fn seats(game: &SavedGame) -> Vec<String> {
    game.players().map(|player| player.first_name().to_owned()).collect()
}

fn games_named(store: &Store, first: &str) -> Vec<String> {
    games_of(store, &named(store, first))
}

#[test]
fn a_corrected_name_is_shown_on_any_seat_and_transcripts_keep_the_old_one() {
    let tab = open_tab(&Memory::default());
    register(&tab, "Lius");
    let own = win(&tab).id;
    register(&tab, "Ada");
    let shared = lose_to_friend(&tab, "Lius Moreno").id;
    rename(&tab.store, "Lius", "Luis");
    assert_eq!(first_names(&tab.store), ["Ada", "Luis", "Guest"]);
    assert_eq!(winners(&tab.store), ["Luis", "Luis"]);
    for id in [&own, &shared] {
        let record = tab.store.game(id).unwrap().record;
        let AnyGame::HighCard(shown) = record.game() else { panic!() };
        assert!(shown.names().contains(&"Luis Moreno".to_owned()));
        assert!(
            record.transcript().contains("Lius Moreno") && !record.transcript().contains("Luis")
        );
    }
    assert_eq!(games_named(&tab.store, "Luis"), [own, shared]);
}

#[test]
fn a_correction_in_mid_game_neither_forks_the_game_nor_loses_its_row() {
    let tab = open_tab(&Memory::default());
    register(&tab, "Lius");
    let id = start_a_win(&tab).id;
    rename(&tab.store, "Lius", "Luis");
    finish(&tab, tab.store.game(&id).unwrap());
    assert_eq!(games_named(&tab.store, "Luis"), [id]);
    assert_eq!(winners(&tab.store), ["Luis"]);
}

#[test]
fn each_has_their_own_open_game_and_its_row_is_theirs() {
    let tab = open_tab(&Memory::default());
    let (ada, adas) = (register(&tab, "Ada"), start_a_win(&tab));
    let luis = register(&tab, "Luis");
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
    let ada = register(&tab, "Ada");
    let [_, adas] = [10, 11].map(|day| finish(&tab, start(&tab, daily(day))).id);
    let luis = register(&tab, "Luis");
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
    let ada = register(&tab, "Ada");
    assert_eq!(tab.store.in_progress(open.slot(), &ada).unwrap().id, open.id);
    assert_eq!(streak(&tab.store, &ada, 10), 1);
    assert_eq!(winners(&tab.store), ["Ada"]);

    tab.store.choose(&named(&tab.store, "Guest"));
    let later = start(&tab, sitting_settings(1));
    assert_eq!(games_named(&tab.store, "Guest"), [later.id]);
    assert_eq!(games_of(&tab.store, &ada), [won.id, tried.id, open.id]);
}

#[test]
fn a_named_friend_is_listed_with_all_their_games_and_registering_only_adds_details() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "Ada");
    let games = ["Ben", " bEN "].map(|typed| lose_to_friend(&tab, typed).id);
    assert_eq!(first_names(&tab.store), ["Ada", "Ben", "Guest"]);
    assert_eq!((games_named(&tab.store, "Ben"), winners(&tab.store).len()), (games.to_vec(), 0));
    Subject::Register(named(&tab.store, "Ben")).save(&tab, details("Ben"), None).unwrap();
    assert_eq!(games_named(&tab.store, "Ben"), games);
    assert_eq!(winners(&tab.store), ["Ben", "Ben"]);
    assert_eq!(tab.store.player(), ada);
}

#[test]
fn a_guest_who_was_also_a_named_friend_gets_everything_if_they_say_so_and_otherwise_nothing() {
    for is_same in [true, false] {
        let tab = open_tab(&Memory::default());
        register(&tab, "Ada");
        let as_friend = lose_to_friend(&tab, "Ben").id;
        let guest = Subject::Register(tab.store.choose(&named(&tab.store, "Guest")));
        let own = [win(&tab).id, finish(&tab, start(&tab, daily(10))).id];
        let asked = guest.possibly_same(&tab.store.roster(), &details("Ben"));
        assert_eq!(asked, [named(&tab.store, "Ben")]);
        guest.save(&tab, details("Ben"), is_same.then(|| asked[0].clone())).unwrap();
        let ben = tab.store.player();
        let expected: Vec<_> = is_same.then_some(as_friend).into_iter().chain(own).collect();
        assert_eq!((games_of(&tab.store, &ben), streak(&tab.store, &ben, 10)), (expected, 1));
        assert_eq!(games_named(&tab.store, "Guest"), [""; 0]);
    }
}

#[test]
fn a_name_that_two_players_have_needs_a_choice_and_nobody_is_stored_before_the_game_begins() {
    let tab = open_tab(&Memory::default());
    let add =
        |last| tab.store.set_details(&[], Details::new(["Sam", last, ""]).unwrap(), 1).unwrap();
    let [okafor, reed] = ["Okafor", "Reed"].map(add);
    let friend = |values: &str| Ok(seated(&tab, values)?.seats[1].player.clone().unwrap());
    assert_eq!(friend("friend-1=sam"), Err(EntryError::NameShared));
    assert_eq!(friend(&format!("friend-1=sam&friend-1-id={}", reed.id())), Ok(reed.clone()));
    assert_eq!(friend("friend-1=SAM  okafor"), Ok(okafor.clone()));
    assert_eq!(friend("host=Sam Reed&friend-1=Sam"), Ok(okafor));
    assert_eq!(friend("host=Cy&friend-1=cy"), Err(EntryError::NameTaken));
    assert_eq!(seats(&seated(&tab, "host=Cy&friend-1=Di").unwrap()), ["Cy", "Di"]);
    assert_eq!(first_names(&tab.store), ["Sam", "Sam", "Guest"]);
}

#[test]
fn a_guest_who_names_themselves_at_a_table_keeps_their_games_and_stays_the_player() {
    let tab = open_tab(&Memory::default());
    let earlier = win(&tab).id;
    let game = begin(&tab, seated(&tab, "host=Cy&friend-1=Di").unwrap());
    assert_eq!(tab.store.player().first_name(), "Cy");
    assert_eq!(games_named(&tab.store, "Cy"), [earlier, game.id.clone()]);
    assert_eq!(tab.store.in_progress(game.slot(), &named(&tab.store, "Di")).unwrap().id, game.id);
}

#[test]
fn cube_caesars_names_mean_players_and_an_unknown_one_against_bob_is_a_nickname() {
    let tab = open_tab(&Memory::default());
    register(&tab, "Ben");
    register(&tab, "Alexandrina");
    for (names, is_typed, expected) in [
        ("name=Ben&friend=Alexandr", true, &["Ben", "Alexandrina"][..]),
        ("name=Cy&friend=alexandr", true, &["Cy", "Alexandrina"]),
        ("name=Alexandr&friend=Ben", true, &["Alexandrina", "Ben"]),
        ("name=Cy&friend=Di", true, &["Cy", "Di"]),
        ("name=Kled&friend=Di", false, &["Alexandrina", "Di"]),
        ("name=Kled", true, &["Alexandrina"]),
        ("name=Ben", true, &["Ben"]),
        ("name=Ben", false, &["Alexandrina"]),
    ] {
        let values = Query::parse(&format!("seed=1&dice=3x3&library=linux&{names}"));
        assert_eq!(
            seats(&games::caesar_game(&tab, &values, is_typed).unwrap()),
            expected,
            "{names}"
        );
    }
}

#[test]
fn the_same_details_in_any_letter_case_are_one_player() {
    let tab = open_tab(&Memory::default());
    for texts in [["İpek", "Strauß", "Türkiye"], ["ipek", "STRAUSS", "\u{202a}TÜRKIYE\u{202c}"]]
    {
        Subject::New.save(&tab, Details::new(texts).unwrap(), None).unwrap();
        win(&tab);
    }
    assert_eq!(first_names(&tab.store), ["ipek", "Guest"]);
    assert_eq!(winners(&tab.store), ["ipek", "ipek"]);
}

#[test]
fn adding_someone_takes_nothing_from_the_guest_or_from_whoever_was_playing() {
    let tab = open_tab(&Memory::default());
    let ada = register(&tab, "Ada");
    tab.store.choose(&named(&tab.store, "Guest"));
    win(&tab);
    tab.store.choose(&ada);
    win(&tab);
    register(&tab, "Luis");
    assert_eq!(["Ada", "Luis", "Guest"].map(|it| games_named(&tab.store, it).len()), [1, 0, 1]);
}

#[test]
fn a_removed_persons_play_stays_under_their_corrected_name_until_they_register_again() {
    let tab = open_tab(&Memory::default());
    register(&tab, "Ida");
    let won = win(&tab);
    rename(&tab.store, "Ida", "Ada");
    remove(&tab.store, "Ada", false);
    assert_eq!(first_names(&tab.store), ["Guest"]);
    assert_eq!(winners(&tab.store), ["Ada"]);
    register(&tab, "Ben");
    assert_eq!(games_named(&tab.store, "Ben"), [""; 0]);
    register(&tab, "Ada");
    assert_eq!(games_named(&tab.store, "Ada"), [won.id]);
}

#[test]
fn a_shared_game_stays_until_the_last_of_its_players_lets_it_go() {
    let tab = open_tab(&Memory::default());
    let ben = register(&tab, "Ben");
    register(&tab, "Ada");
    let game = lose_to_friend(&tab, "Ben Moreno");
    remove(&tab.store, "Ada", true);
    assert_eq!(games_of(&tab.store, &ben), [game.id]);
    tab.store.remove_from_history(&ben, &tab.store.listings());
    assert_eq!(tab.store.listings(), []);
    assert_eq!(winners(&tab.store), ["Ben"]);
}

#[test]
fn in_a_rematch_after_the_host_was_removed_each_has_their_own_seat() {
    for with_play in [false, true] {
        let tab = open_tab(&Memory::default());
        register(&tab, "Ada");
        let id = lose_to_friend(&tab, "Ben").id;
        remove(&tab.store, "Ada", with_play);
        let ben = tab.store.choose(&named(&tab.store, "Ben"));
        let rematch = begin(&tab, games::high_card_rematch(&tab, &tab.store.game(&id).unwrap()));
        assert_eq!(seats(&rematch), ["Ada", "Ben"]);
        assert_eq!(games_of(&tab.store, &ben), [id, rematch.id]);
        assert_eq!(games_named(&tab.store, "Ada").len(), if with_play { 1 } else { 2 });
    }
}

#[test]
fn removing_a_person_with_their_play_leaves_no_trace_and_spares_the_others() {
    let device = Memory::default();
    let tab = open_tab(&device);
    let play = |first| {
        let player = register(&tab, first);
        win(&tab);
        finish(&tab, start(&tab, daily(10)));
        note_review(
            &tab.store,
            &start(&tab, sitting_settings(1)).id,
            &player,
            1,
            &Default::default(),
        );
        add_rival(&tab.store, &player, &crate::rivals::challenge_from("kled", "Kled", 1));
        player
    };
    let luis = play("Luis");
    let before = device.entries.borrow().clone();
    play("Ada");
    tab.store.choose(&luis);
    remove(&tab.store, "Ada", true);
    tidy(&tab.store);
    assert_eq!(*device.entries.borrow(), before);
}

#[test]
fn with_storage_full_a_change_to_a_person_is_refused_whole() {
    let device = Memory::default();
    let tab = open_tab(&device);
    register(&tab, "Ada");
    win(&tab);
    fill(&device);
    let before = device.entries.borrow().clone();
    assert_eq!(
        tab.store.set_details(&[tab.store.player()], details("Adalind"), 999),
        Err(StorageFull)
    );
    assert_eq!(tab.store.set_details(&[], details("Ben"), 999), Err(StorageFull));
    assert_eq!(*device.entries.borrow(), before);
    assert_eq!(first_names(&tab.store), ["Ada", "Guest"]);
    remove(&tab.store, "Ada", true);
    assert_eq!(records(&device), [""; 0]);
}

#[test]
fn one_person_from_two_devices_stays_one_whichever_device_corrects_them() {
    for corrected in 0..2 {
        let devices = [Memory::default(), Memory::default()];
        let [open, _] = devices.each_ref().map(|device| {
            let tab = open_tab(device);
            register(&tab, "Lius");
            win(&tab);
            start(&tab, sitting_settings(1))
        });
        let restored = restore(&devices[0], &export(&devices[1].tab())).unwrap();
        assert!(restored.kept.contains(&CurrentGame::KIND));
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
fn a_guests_backup_goes_to_whoever_is_chosen_and_nobody_is_asked_about_a_guest_who_is_known() {
    let [old_phone, new_phone] = [Memory::default(), Memory::default()];
    let (old, new) = (open_tab(&old_phone), open_tab(&new_phone));
    let games = [win(&old).id, finish(&old, start(&old, daily(10))).id];
    let (backup, ada) = (export(&old.store), register(&new, "Ada"));
    let before = new_phone.entries.borrow().clone();
    assert_eq!(restore(&new_phone, &backup), Err(BackupError::WhoseGames));
    assert_eq!(*new_phone.entries.borrow(), before);
    restore_for(&new_phone, &backup, "Ada");
    let store = new_phone.tab();
    assert_eq!((games_of(&store, &ada), streak(&store, &ada, 10)), (games.to_vec(), 1));
    assert_eq!((winners(&store), games_named(&store, "Guest")), (vec!["Ada".into()], vec![]));

    register(&old, "Ada");
    assert_eq!(restore(&old_phone, &backup).unwrap().added, []);
    swap_backups([&old_phone, &new_phone]);
    assert_eq!(winners(&new_phone.tab()), ["Ada"]);
}

#[test]
fn whoever_is_given_a_guests_games_takes_nothing_from_that_guest_and_gets_no_later_ones() {
    let devices = [Memory::default(), Memory::default()];
    let [first, second] = devices.each_ref().map(open_tab);
    let earlier = win(&first).id;
    restore(&devices[1], &export(&first.store)).unwrap();
    let later = win(&first).id;
    register(&second, "Ben");
    register(&first, "Ada");
    swap_backups(devices.each_ref());
    for store in devices.each_ref().map(Memory::tab) {
        assert_eq!(games_named(&store, "Ada"), [&*earlier, &later]);
        assert_eq!(games_named(&store, "Ben"), [&*earlier]);
        remove(&store, "Ben", true);
        assert_eq!(games_named(&store, "Ada"), [&*earlier, &later]);
    }
}

#[test]
fn every_registered_winner_among_friends_gets_one_row_on_the_friends_board() {
    const SEATS: [&str; 4] = ["Luis", "unregistered", "Ada", "Zoë"];
    let mut outcomes = Vec::new();
    for seed in 0..60 {
        let tab = open_tab(&Memory::default());
        let [ada, zoe, luis] = ["Ada", "Zoë", "Luis"].map(|first| register(&tab, first));
        let kled = Player::new("kled".to_owned(), Details::of_name("Kled"));
        let company = friends(&["Kled", "Ada Moreno", "Zoë Moreno"]);
        let settings = card_settings(seed, 5, 1, Mode::Classic).with_friends(company).unwrap();
        let game = tab.new_game_for(settings.into(), vec![luis, kled, ada, zoe]);
        let game = SavedGame { counts: true, ..game };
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
