//! What Prizes adds to the text of High Card's table.

use crate::engine::coach::phrases::plural;
use crate::engine::high_card::HighCard;
use crate::engine::prize::amount;

/// "1 coin" or "−3 coins".
pub fn coins(total: i32) -> String {
    amount(total) + " " + &plural(total.unsigned_abs() as usize, "coin")
}

/// What the next card is played for: "The prize is 3 coins. ".
pub fn stake(game: &HighCard) -> String {
    match game.prizes().get(game.hands_finished()) {
        Some(&prize) if prize < 0 => {
            format!("A trap: the highest card loses {}. ", coins((-prize).into()))
        }
        Some(&prize) => format!("The prize is {}. ", coins(prize.into())),
        None => String::new(),
    }
}

/// The line that explains prizes, traps or the cost of leading, in the hand where it first matters.
pub fn lesson(game: &HighCard) -> Option<String> {
    let (prizes, now) = (game.prizes(), Some(game.hands_finished()));
    let first_coin = prizes.iter().position(|&prize| prize > 0);
    let mut pairs = prizes.windows(2).enumerate();
    let before_trap =
        pairs.position(|(hand, pair)| pair[0] > 0 && pair[1] < 0 && Some(hand) != first_coin);
    let worth = coins(prizes.get(game.hands_finished())?.abs().into());
    if now == first_coin {
        Some(format!(
            "Everyone plays one card, and the highest wins the prize: {worth}. The most coins win the game."
        ))
    } else if now == prizes.iter().position(|&prize| prize < 0) {
        Some(format!(
            "A red prize is a trap: whoever plays the highest card loses {worth}. Play low."
        ))
    } else if now == before_trap {
        Some(
            "A trap is next. Whoever wins this hand must play first on the trap, which is risky."
                .to_owned(),
        )
    } else {
        // The three lines above leave at least one of the first four hands free.
        let habits = || format!("{}Each opponent has a habit. Tap a face to see it.", stake(game));
        (game.hands_finished() < 4 && game.humans().len() < game.names().len()).then(habits)
    }
}
