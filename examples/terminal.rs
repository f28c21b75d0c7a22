//! A round of Tactics at the terminal, against three steady players.
//!
//! ```sh
//! cargo run --no-default-features --example terminal -- 42    # the seed is optional
//! ```

use parlour::engine::high_card::{
    Card, Event, HighCard, Level, Mode, Move, Players, Rounds, Settings, declare_winner,
};
use parlour::engine::{Game, Turn, parse_seed};
use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::UNIX_EPOCH;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OPPONENTS: Level = Level::Steady;

fn main() -> Result<()> {
    // The engine has no source of randomness: the seed and the moves determine the whole game.
    let seed = match std::env::args().nth(1) {
        Some(text) => parse_seed(&text).map_err(|refusal| refusal.to_string())?,
        None => UNIX_EPOCH.elapsed()?.subsec_nanos(),
    };
    play(seed, &mut io::stdin().lock(), &mut io::stdout())?;
    Ok(())
}

/// Plays the deal of `seed` until the game or the `input` ends, and returns the final state.
fn play(seed: u32, input: &mut impl BufRead, out: &mut impl Write) -> Result<HighCard> {
    let one_round = Rounds::new(1).ok_or("a game can have one round")?;
    let mode = Mode::Tactics(OPPONENTS);
    let mut game = HighCard::start(Settings::new(seed, Players::default(), one_round, mode));
    writeln!(out, "Seed {seed}. The highest card takes each hand.")?;
    loop {
        let next = match game.turn() {
            Turn::Forced(next) => Some(next),
            Turn::Yours => ask(&game, input, out)?.map(Move::Play),
            Turn::Computer => {
                game.thinker(OPPONENTS).map(|mut thinker| Move::Play(thinker.decide()))
            }
            _ => None,
        };
        let Some(next) = next else { return Ok(game) };
        // A refused move changes nothing, so the same player is simply asked again.
        match game.apply(next) {
            Ok(events) => tell(&game, &events, out)?,
            Err(refusal) => writeln!(out, "No: {refusal}.")?,
        }
    }
}

/// Prompts until the player types a valid card. Returns `None` at the end of the `input`.
fn ask(game: &HighCard, input: &mut impl BufRead, out: &mut impl Write) -> Result<Option<Card>> {
    let view = game.view(game.your_seat());
    let cards: Vec<String> = view.cards().iter().map(Card::to_string).collect();
    loop {
        write!(out, "You hold {}. Your card? ", cards.join(" "))?;
        out.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(None);
        }
        match line.parse() {
            Ok(card) => return Ok(Some(card)),
            Err(refusal) => writeln!(out, "{refusal}")?,
        }
    }
}

/// Prints the `events` that a move caused.
fn tell(game: &HighCard, events: &[Event], out: &mut impl Write) -> Result<()> {
    let name = |seat: usize| &game.names()[seat];
    for event in events {
        match event {
            Event::Played(play) => writeln!(out, "  {} plays {}", name(play.seat()), play.card())?,
            Event::HandWon(play) => writeln!(out, "{} takes the hand.\n", name(play.seat()))?,
            Event::GameOver => {
                for seat in declare_winner(game.totals()) {
                    let hands = game.totals()[seat];
                    writeln!(out, "{} wins with {hands} hands.", name(seat))?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour::engine::high_card::create_deck;

    fn typing(lines: &str) -> (HighCard, String) {
        let mut screen = Vec::new();
        let game = play(42, &mut lines.as_bytes(), &mut screen).unwrap();
        (game, String::from_utf8(screen).unwrap())
    }

    #[test]
    fn naming_every_card_in_turn_finishes_the_game() {
        let every_card = create_deck().into_iter().map(|card| format!("{card}\n"));
        let (game, screen) = typing(&every_card.collect::<String>());
        assert_eq!(game.turn(), Turn::Over);
        assert_eq!(screen.matches("Guest plays").count(), 13);
        assert_eq!(screen.matches("does not hold that card").count(), 39);
        let most = game.totals().iter().max().unwrap();
        assert!(screen.ends_with(&format!("wins with {most} hands.\n")));
    }

    #[test]
    fn nonsense_is_refused_and_the_end_of_input_leaves_the_game() {
        let (game, screen) = typing("joker\n");
        assert_eq!(game.turn(), Turn::Yours);
        assert!(screen.contains("Write the rank, then the suit"));
        assert_eq!(screen.matches("Your card?").count(), 2);
    }
}
