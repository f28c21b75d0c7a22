//! Write your own Tactics player and measure it against the strongest computer player, called
//! sharp. Edit `patient` and see whether it wins more hands.
//!
//! ```sh
//! cargo run --release --no-default-features --example bot
//! ```

use parlour::engine::high_card::{
    Card, HighCard, Level, Mode, Move, Players, Rounds, Settings, View, create_deck,
};
use parlour::engine::{Game, IllegalMove};

const DEALS: u32 = 50;

/// A bot receives what its seat can see, and returns the card to play.
type Bot = fn(&View) -> Card;

/// Always plays its highest card.
fn hasty(view: &View) -> Card {
    view.cards()[view.cards().len() - 1]
}

/// Plays its lowest card that is sure to win the hand. If there is none, plays its lowest card.
fn patient(view: &View) -> Card {
    let to_beat = view.best_on_table().map(|play| play.card());
    let is_last = view.still_to_play() == 0;
    let is_sure = |&card: &Card| Some(card) > to_beat && (is_last || is_unbeatable(view, card));
    let mut lowest_first = view.cards().iter().copied();
    lowest_first.find(is_sure).unwrap_or(view.cards()[0])
}

/// Whether every card above `card` has been played, or is the bot's own.
fn is_unbeatable(view: &View, card: Card) -> bool {
    let is_seen = |other: Card| {
        view.cards().contains(&other) || view.plays().iter().any(|play| play.card() == other)
    };
    let deck = create_deck();
    deck.into_iter().all(|other| other <= card || is_seen(other))
}

/// Returns how many hands `bot` wins from `seat` in the deal of `seed`, against sharp players.
fn hands_taken(bot: Bot, seed: u32, seat: usize) -> Result<u32, IllegalMove> {
    let mode = Mode::Tactics(Level::Sharp);
    let settings = Settings::new(seed, Players::default(), Rounds::default(), mode);
    let mut game = HighCard::start(settings);
    game.apply(Move::Next)?;
    // `thinker` returns `None` once the round is over.
    while let Some(mut sharp) = game.thinker(Level::Sharp) {
        let card =
            if game.to_play() == Some(seat) { bot(&game.view(seat)) } else { sharp.decide() };
        game.apply(Move::Play(card))?;
    }
    Ok(game.totals()[seat])
}

/// Returns the hands that `bot` wins over this many `deals`, divided by the average for one player.
/// A result of 1 means that it is as good as sharp.
///
/// Each deal is played from every seat, which cancels out the luck of the cards.
fn share(bot: Bot, deals: u32) -> Result<f64, IllegalMove> {
    let (players, mut taken) = (Players::default(), 0);
    for seed in 0..deals {
        for seat in 0..players.get() {
            taken += hands_taken(bot, seed, seat)?;
        }
    }
    Ok(f64::from(taken) / f64::from(deals) / players.hands() as f64)
}

fn main() -> Result<(), IllegalMove> {
    println!("Against three sharp players, over {DEALS} deals from every seat:");
    for (name, bot) in [("hasty", hasty as Bot), ("patient", patient)] {
        println!("{name:>8} takes {:.2} of a fair share", share(bot, DEALS)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_patient_bot_beats_the_hasty_one() {
        let (hasty, patient) = (share(hasty, 4).unwrap(), share(patient, 4).unwrap());
        assert!(hasty < 0.8 && patient > hasty + 0.1, "{hasty}, {patient}");
    }

    #[test]
    fn a_bot_cannot_play_a_card_that_it_does_not_hold() {
        let cheat: Bot = |_| "As".parse().unwrap();
        assert_eq!(share(cheat, 1), Err(IllegalMove::CardNotHeld));
    }
}
