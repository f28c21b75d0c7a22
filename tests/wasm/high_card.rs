use crate::portable::{card_settings, finished};
use crate::screen::{Screen, stored};
use gloo_storage::{LocalStorage, Storage};
use parlour::engine::high_card::{Level, Mode};
use parlour::engine::{AnyGame, Game, Verdict};
use wasm_bindgen_test::wasm_bindgen_test;

fn winning_seed() -> u32 {
    let wins = |&seed: &u32| {
        finished(card_settings(seed, 5, 4, Mode::Classic)).game().outcome() == Some(Verdict::Won)
    };
    (0..).find(wins).unwrap()
}

async fn register(screen: &Screen, first: &str) {
    for (label, text) in [("First name", first), ("Last name", "Moreno"), ("Country", "St. Lucia")]
    {
        screen.fill(label, text).await;
    }
    screen.press(&["Save"]).await;
}

#[wasm_bindgen_test]
async fn a_registered_win_goes_through_the_temp_table_to_the_scoreboard_once() {
    let seed = winning_seed();
    let expected =
        finished(card_settings(seed, 5, 4, Mode::Classic).named("Luis Moreno".parse().ok()));
    let AnyGame::HighCard(game) = expected.game() else { panic!() };
    let screen = Screen::open(&format!("#/high-card?seed={seed}&players=5&rounds=4")).await;
    screen.press(&["Play"]).await;
    screen.assert_shows("on the scoreboard");
    screen.press(&["Register"]).await;
    register(&screen, "Luis").await;
    screen.press(&["Start"]).await;
    screen.press(&["Turn up"; 9]).await;
    assert_eq!(stored("temp"), []);
    screen.press(&["Turn up", "Finish round", "Finish round"]).await;
    let temp = stored("temp");
    assert_eq!(temp.len(), 3);
    for (round, (_, value)) in temp.iter().enumerate() {
        let scores: Vec<_> = game.scores(round + 1).iter().map(u8::to_string).collect();
        assert_eq!(value.split('\t').nth(1).unwrap(), scores.join(" "));
    }

    // One round goes missing and another is damaged.
    LocalStorage::delete(&temp[0].0);
    LocalStorage::raw().set_item(&temp[1].0, "9 9 9 9 9").unwrap();
    screen.press(&["Skip to end"]).await;
    assert_eq!(stored("temp").len(), 3);
    let score = game.totals()[game.your_seat()];
    screen.assert_shows(&format!("You took {score} hands of 40"));
    screen.assert_shows(&format!("1Luis MorenoSt. Lucia{score}"));
    assert!(stored("scoreboard")[0].1.contains(&format!("\t{score}\t5\t4")));
    assert_eq!(screen.transcript().await, expected.transcript());

    screen.press(&["Back to the menu", "Play"]).await;
    assert_eq!(stored("temp"), []);
    screen.fill("Seed", &seed.to_string()).await;
    screen.assert_shows("won’t go on the scoreboard");
    screen.press(&["Start", "Skip to end"]).await;
    screen.assert_shows("had been played here before");
    assert_eq!(stored("scoreboard").len(), 1);
}

#[wasm_bindgen_test]
async fn a_guests_win_is_stored_but_not_shown_on_the_scoreboard() {
    let screen =
        Screen::open(&format!("#/high-card?seed={}&players=53&rounds=4", winning_seed())).await;
    screen.press(&["Play", "Continue as guest"]).await;
    assert!(screen.fault("Players").unwrap().contains("2 to 52"));
    screen.fill("Players", "5").await;
    screen.press(&["Start", "Skip to end"]).await;
    assert_eq!((stored("temp").len(), stored("scoreboard").len()), (4, 1));
    screen.assert_shows("A guest’s win doesn’t go on the scoreboard");
    screen.press(&["Back to the menu", "Exit"]).await;
    screen.assert_shows("Goodbye");
}

#[wasm_bindgen_test]
async fn people_are_remembered_switched_corrected_and_removed() {
    let screen = Screen::open("#/high-card").await;
    screen.press(&["Enter player's information"]).await;
    register(&screen, "Luis").await;
    screen.press(&["Add someone"]).await;
    register(&screen, "Ada").await;
    screen.press(&["Luis Moreno", "Enter player's information"]).await;
    assert_eq!(screen.field("First name").value(), "");
    screen.press(&["Back", "Correct or remove Luis"]).await;
    assert_eq!(screen.field("First name").value(), "Luis");
    register(&screen, "Luís").await;
    screen.press(&["Ada Moreno", "Correct or remove Ada", "Remove"]).await;
    assert_eq!(stored("parlour.player.").len(), 2);
    screen.press(&["Remove, and keep their games"]).await;
    assert!(screen.offers("Luís Moreno") && !screen.offers("Ada Moreno"));
    let is_removed = |(_, value): &&(String, String)| value.contains("\tr\t");
    assert_eq!(stored("parlour.player.").iter().filter(is_removed).count(), 1);
}

#[wasm_bindgen_test]
async fn tactics_card_by_card() {
    let expected = finished(card_settings(7, 6, 2, Mode::Tactics(Level::Sharp)));
    let screen =
        Screen::open("#/high-card?seed=7&players=6&rounds=2&mode=tactics&level=sharp").await;
    screen.press(&["Play", "Continue as guest", "Start"]).await;
    let mut table = parlour::engine::Playback::new(&expected);
    while let AnyGame::HighCard(before) = table.game().clone()
        && let Some(next) = table.step(&expected)
    {
        if let parlour::engine::AnyMove::HighCard(parlour::engine::high_card::Move::Play(card)) =
            next
            && before.to_play() == Some(before.your_seat())
        {
            screen.wait_for(".hand button:not([aria-disabled])").await;
            let place = before.view(before.your_seat()).cards().binary_search(&card).unwrap();
            screen.click(&screen.all(".hand button")[place]).await;
        }
    }
    screen.wait_for(".outcome").await;
    assert_eq!(screen.transcript().await, expected.transcript());
}
