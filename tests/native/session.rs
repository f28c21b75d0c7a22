//! The live table, driven as its component drives it: by presses, ticks and slices of a search.

use crate::device::*;
use crate::portable::{caesar_settings, card_settings, finished, friends, sitting_settings};
use parlour::engine::high_card::{self, HighCard, Level, Mode};
use parlour::engine::point_match::{self, Move};
use parlour::engine::{AnyGame, AnyMove, Game, Setup, Turn, caesar};
use parlour::testing::site::*;

const TACTICS: Mode = Mode::Tactics(Level::Casual);

fn sit(device: &Memory, setup: impl Into<Setup>) -> Session {
    sit_in(&open_tab(device), setup)
}

fn sit_in(tab: &Services, setup: impl Into<Setup>) -> Session {
    let game = start(tab, setup);
    Session::new(tab.clone(), games::ui_for(game.slot()), game)
}

/// The game of `session`, opened in another tab.
fn join(device: &Memory, session: &Session) -> Session {
    let game = device.tab().game(&session.saved().id).unwrap();
    Session::new(open_tab(device), games::ui_for(game.slot()), game)
}

fn caesar_table(device: &Memory) -> Session {
    sit(device, caesar_settings("123", "3x3"))
}

fn classic_table(rounds: usize) -> Session {
    sit(&Memory::default(), card_settings(7, 13, rounds, Mode::Classic))
}

fn tactics_table(device: &Memory) -> Session {
    let mut session = sit(device, card_settings(7, 4, 1, TACTICS));
    wait(&mut session);
    session
}

fn press(session: &mut Session, next: impl Into<AnyMove>) {
    session.act(match (next.into(), session.position().game()) {
        (AnyMove::PointMatch(next), AnyGame::PointMatch(sitting)) => {
            games::point_match::action_for(sitting, next)
        }
        (next, _) => Action::Play(next),
    });
}

/// Lets the table think and show all that it has to.
fn wait(session: &mut Session) {
    while session.is_searching() {
        session.search_slice();
    }
    while session.next_tick_ms().is_some() {
        session.tick();
    }
}

/// Bets these `chips` and gives the game up.
fn forfeit(session: &mut Session, chips: u32) {
    press(session, bet(chips));
    press(session, Move::Quit);
    session.answer(true);
    press(session, Move::Another);
}

fn play_a_card(session: &mut Session) {
    let card = session.saved().record.game().legal_moves().next().unwrap();
    press(session, card);
}

/// How many moves are shown, and how many have been made.
fn shown_and_made(session: &Session) -> (usize, usize) {
    (session.position().cursor(), session.saved().record.steps())
}

fn turn(session: &Session) -> Turn<AnyMove> {
    session.saved().record.game().turn()
}

fn cards(session: &Session) -> &HighCard {
    match session.saved().record.game() {
        AnyGame::HighCard(game) => game,
        other => panic!("not High Card: {other:?}"),
    }
}

fn question(session: &Session) -> Option<&'static str> {
    session.confirmation().map(|asked| asked.question)
}

#[test]
fn a_reply_is_saved_at_once_and_shown_at_the_next_tick() {
    let device = Memory::default();
    let mut session = caesar_table(&device);
    press(&mut session, caesar::Move::Roll);
    assert_eq!(shown_and_made(&session), (1, 2));
    assert_eq!(records(&device), ["1.c.123.3x3.2-.Kled"]);
    session.tick();
    assert_eq!(shown_and_made(&session), (2, 2));
    assert_eq!(session.next_tick_ms(), None);
}

#[test]
fn skipping_ahead_shows_what_waits_and_makes_no_move() {
    let mut session = caesar_table(&Memory::default());
    press(&mut session, caesar::Move::Roll);
    session.act(Action::SkipAhead);
    assert_eq!(shown_and_made(&session), (2, 2));
}

#[test]
fn computers_skipped_past_are_shown_as_they_play_until_your_turn() {
    let mut session = tactics_table(&Memory::default());
    for skipping in [true, false] {
        play_a_card(&mut session);
        assert_eq!(turn(&session), Turn::Computer);
        if skipping {
            session.act(Action::SkipAhead);
        }
        while session.is_searching() {
            session.search_slice();
        }
        assert_eq!(session.position().is_behind(), !skipping);
    }
}

#[test]
fn a_press_at_a_computers_turn_does_not_play_its_card() {
    let mut session = tactics_table(&Memory::default());
    play_a_card(&mut session);
    let before = session.saved().clone();
    play_a_card(&mut session);
    assert_eq!(*session.saved(), before);
}

#[test]
fn a_quick_press_counts_but_briefly_shows_the_result_before_it() {
    let mut session = caesar_table(&Memory::default());
    press(&mut session, caesar::Move::Roll);
    let tick = session.next_tick_ms().unwrap();
    press(&mut session, caesar::Move::Roll);
    assert_eq!(shown_and_made(&session), (2, 4));
    assert!(session.next_tick_ms().unwrap() < tick);
    session.tick();
    assert_eq!(shown_and_made(&session), (3, 4));
    assert_eq!(session.next_tick_ms(), Some(tick));
}

#[test]
fn quitting_with_a_stake_waits_for_a_yes_and_nothing_gets_past_the_question() {
    let device = Memory::default();
    let mut session = sit(&device, sitting_settings(1));
    press(&mut session, bet(2));
    for (yes, record) in [(false, "1.p.1.classic.2b."), (true, "1.p.1.classic.2bq.")] {
        press(&mut session, Move::Quit);
        press(&mut session, Move::Roll);
        session.act(Action::SkipToEnd);
        assert_eq!(question(&session), Some("Quit this game?"));
        session.answer(yes);
        assert_eq!(question(&session), None);
        assert_eq!(records(&device), [record]);
    }
}

#[test]
fn finishing_asks_only_when_it_would_give_up_a_challenge() {
    use point_match::Mode::{Challenge, Classic};
    for (mode, asked) in [(Classic, None), (Challenge, Some("Give up the Challenge?"))] {
        let mut session = sit(&Memory::default(), point_match::Settings::new(1, mode));
        press(&mut session, Move::Finish);
        assert_eq!(question(&session), None, "it can't end before a game");
        forfeit(&mut session, 0);
        press(&mut session, Move::Finish);
        assert_eq!((question(&session), session.is_over()), (asked, asked.is_none()));
        session.answer(true);
        assert!(session.is_over());
    }
}

#[test]
fn only_the_first_hint_asks_and_each_lasts_for_one_card() {
    let mut session = tactics_table(&Memory::default());
    press(&mut session, high_card::Move::Hint);
    session.answer(false);
    assert!(!cards(&session).hinted() && !session.is_searching());
    for asked in [Some("Take a hint?"), None] {
        press(&mut session, high_card::Move::Hint);
        assert_eq!(question(&session), asked);
        session.answer(true);
        wait(&mut session);
        let (advised, made) = (session.hint().unwrap().advised, session.saved().record.steps());
        press(&mut session, advised);
        assert_eq!(session.saved().record.steps(), made + 1);
        assert_eq!(session.hint(), None);
        wait(&mut session);
    }
}

#[test]
fn a_hint_is_the_same_after_a_reload() {
    let device = Memory::default();
    let mut session = tactics_table(&device);
    press(&mut session, high_card::Move::Hint);
    session.answer(true);
    let mut reloaded = join(&device, &session);
    wait(&mut session);
    wait(&mut reloaded);
    assert_eq!(reloaded.hint().unwrap(), session.hint().unwrap());
}

#[test]
fn friends_play_their_own_cards_and_nobody_gets_a_hint() {
    let settings = card_settings(7, 4, 1, TACTICS).with_friends(friends(&["Ada"]));
    let mut session = sit(&Memory::default(), settings.unwrap());
    let mut friends_turns = 0;
    wait(&mut session);
    while !session.is_over() {
        friends_turns += usize::from(turn(&session) == Turn::Friend);
        let made = session.saved().record.steps();
        press(&mut session, high_card::Move::Hint);
        assert_eq!(question(&session), None);
        play_a_card(&mut session);
        assert_eq!(session.saved().record.steps(), made + 1);
        wait(&mut session);
    }
    assert_eq!((friends_turns, cards(&session).hinted()), (13, false));
}

#[test]
fn finish_round_plays_only_the_round_on_screen() {
    let mut session = classic_table(3);
    for _ in 0..4 {
        wait(&mut session);
        press(&mut session, high_card::Move::Next);
    }
    assert!(cards(&session).rounds_finished() == 1 && session.position().is_behind());
    for round in [1, 2] {
        session.act(Action::FinishRound);
        assert_eq!((cards(&session).round(), cards(&session).to_play()), (round, None));
        assert!(!session.position().is_behind());
    }
}

#[test]
fn auto_play_goes_on_until_it_is_stopped_or_the_game_ends() {
    let mut session = classic_table(2);
    session.act(Action::AutoPlay(true));
    session.tick();
    session.act(Action::AutoPlay(false));
    wait(&mut session);
    assert_eq!(cards(&session).totals().iter().sum::<u32>(), 1);
    session.act(Action::AutoPlay(true));
    for _ in 0..200 {
        session.tick();
    }
    assert_eq!(*session.saved().record, finished(card_settings(7, 13, 2, Mode::Classic)));
    assert_eq!((session.auto_play(), session.next_tick_ms()), (false, None));
}

#[test]
fn catching_up_shows_the_other_tabs_moves_and_drops_a_stale_question() {
    let device = Memory::default();
    let tab = open_tab(&device);
    let mut session = sit_in(&tab, sitting_settings(1));
    press(&mut session, bet(2));
    press(&mut session, Move::Quit);
    let mut other = join(&device, &session);
    press(&mut other, Move::Roll);
    tab.store.refresh();
    assert!(session.catch_up());
    assert_eq!(session.saved(), other.saved());
    assert_eq!(session.position().game(), other.saved().record.game());
    assert_eq!(question(&session), None);
}

#[test]
fn a_press_in_a_tab_that_is_behind_only_brings_it_up_to_date() {
    let device = Memory::default();
    let mut session = sit(&device, sitting_settings(1));
    forfeit(&mut join(&device, &session), 1);
    press(&mut session, bet(2));
    assert_eq!(session.position().game(), sitting(&[1]).record.game());
    assert_eq!(records(&device), [sitting(&[1]).record.to_string()]);
}

#[test]
fn two_tabs_that_went_different_ways_both_keep_their_games() {
    for told in [false, true] {
        let device = Memory::default();
        let tab = open_tab(&device);
        let mut session = sit_in(&tab, sitting_settings(1));
        let mut other = join(&device, &session);
        fill(&device);
        forfeit(&mut session, 1);
        device.quota.set(None);
        forfeit(&mut other, 2);
        if told {
            tab.store.refresh();
            session.catch_up();
        }
        forfeit(&mut session, 3);
        forfeit(&mut other, 4);
        let both = [[1, 3], [2, 4]].map(|bets| sitting(&bets).record.to_string());
        assert_eq!(records(&device), both);
    }
}

#[test]
fn leaving_puts_away_a_result_that_was_seen_with_its_temp_scores() {
    let device = Memory::default();
    let mut session = sit(&device, card_settings(7, 52, 1, Mode::Classic));
    let kept = |prefix| device.keys().iter().any(|key| key.starts_with(prefix));
    press(&mut session, high_card::Move::Next);
    for seen in [false, true] {
        assert_eq!((session.saved().is_over(), session.is_over()), (true, seen));
        session.leave();
        assert_eq!([kept("parlour.live."), kept("parlour.temp.")], [!seen; 2]);
        wait(&mut session);
    }
}

#[test]
fn a_result_on_screen_takes_the_name_of_the_guest_who_registers_and_goes_when_they_do() {
    let tab = open_tab(&Memory::default());
    let mut session = sit_in(&tab, card_settings(2, 2, 1, Mode::Classic));
    session.act(Action::SkipToEnd);
    assert!(!session.catch_up());
    register(&tab, "Ada");
    assert!(session.catch_up());
    let parlour::engine::AnyGame::HighCard(shown) = session.position().game() else { panic!() };
    assert_eq!(shown.names()[shown.your_seat()], "Ada Moreno");
    assert!(session.position().record.transcript().contains("The winner is: Guest"));
    remove(&tab.store, "Ada", true);
    assert!(session.catch_up() && session.is_deleted());
}
