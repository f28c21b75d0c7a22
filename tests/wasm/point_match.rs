use crate::portable::{finished, sitting_settings};
use crate::screen::{DRAWN, Screen, stored};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn a_sitting_on_a_drawn_seed_is_the_engines() {
    let screen = Screen::open("#/point-match").await;
    screen.press(&["Start"]).await;
    for game in 1..=8 {
        if screen.offers("Place bet") {
            screen.press(&["Clear", "25", "Place bet"]).await;
        } else {
            screen.press(&["No bet"]).await;
        }
        while screen.offers("Roll") {
            screen.press(&["Roll"]).await;
        }
        screen.assert_shows("decided it");
        screen.press(&[if game < 8 { "Another game" } else { "Finish" }]).await;
    }
    let expected = finished(sitting_settings(DRAWN));
    assert_eq!(screen.transcript().await, expected.transcript());
    assert!(stored("parlour.game.")[0].1.contains(&expected.to_string()));
    screen.press(&["Share…"]).await;
    screen.assert_shows("Its seed is 1000");
}

#[wasm_bindgen_test]
async fn bad_bets_quitting_and_the_summary() {
    let screen = Screen::open("#/point-match?seed=42").await;
    screen.press(&["Start"]).await;
    screen.assert_shows("You can bet $5 to $50.");
    screen.fill("Bet", "12").await;
    screen.press(&["Place bet"]).await;
    assert!(screen.fault("Bet").unwrap().contains("$10 or $15"));
    screen.fill("Bet", "$35").await;
    screen.press(&["Place bet", "Quit game", "Cancel", "Quit game", "Yes, quit"]).await;
    screen.assert_shows("Sorry, you lose $35");
    screen.press(&["Another game"]).await;
    assert_eq!(
        screen.field("Bet").value(),
        "",
        "the last bet is too large now, and must not become all in"
    );
    screen.press(&["No bet", "Quit game", "Finish"]).await;
    screen.assert_shows("You won 0 games and lost 2. You finish with $15, $35 less than at the start. More losses than wins");
}
