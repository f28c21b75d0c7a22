use crate::screen::{Screen, stored};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn refused_entries_stay_with_their_reasons() {
    let screen = Screen::open("#/caesar").await;
    assert_eq!((screen.field("Dice").value().as_str(), screen.fault("Seed")), ("3x3", None));
    let entries = [
        ("Seed", "10000", "too large"),
        ("Name", "Joe12", "“1” is not a letter"),
        ("Dice", "1x1", "for ever"),
    ];
    for (label, text, _) in entries {
        screen.fill(label, text).await;
    }
    screen.press(&["Start"]).await;
    for (label, text, cause) in entries {
        assert_eq!(screen.field(label).value(), text);
        assert!(screen.fault(label).unwrap().contains(cause));
    }
    assert_eq!(stored("parlour.game."), []);
    screen.fill("Seed", "123").await;
    screen.assert_shows("rlpal");
    screen.press(&["Pick for me"]).await;
    assert_eq!((screen.field("Seed").value().as_str(), screen.fault("Seed")), ("1001", None));
}

#[wasm_bindgen_test]
async fn seed_123_roll_by_roll() {
    let screen = Screen::open("#/caesar?seed=123&name=Kled").await;
    screen.press(&["Start"]).await;
    for round in 1..=12 {
        screen.press(&["Roll"]).await;
        assert!(stored("parlour.game.")[0].1.contains(&format!("1.c.123.3x3.{}-.Kled", 2 * round)));
    }
    for text in ["You lose", "lfjuf", "and 20 places"] {
        screen.assert_shows(text);
    }
    assert_eq!(screen.transcript().await, include_str!("../cases/caesar-123.txt"));
}

#[wasm_bindgen_test]
async fn a_player_named_bob_and_a_shift_of_nothing() {
    let screen = Screen::open("#/caesar?seed=8624&name=Bob&dice=2x5").await;
    screen.press(&["Start"]).await;
    screen.assert_shows("Bob (you)");
    screen.press(&["Skip to end"]).await;
    screen.assert_shows("once round the alphabet and 0 places");
    assert!(
        screen
            .transcript()
            .await
            .ends_with("Bob has lost the game!\nTheir encrypted word is ceqwc\n")
    );
}
