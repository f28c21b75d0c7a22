use super::{Card, Event, HighCard, create_deck, distribute};

pub(super) fn heading(game: &HighCard) -> String {
    let (players, deck) = (game.names().join(", "), cards(&create_deck()));
    format!("Players: {players}\nThe created deck of card is as follows: {deck}\n")
}

pub(super) fn write(game: &HighCard, event: Event, out: &mut String) {
    let (names, score) = (game.names(), game.variant().transcript(game, event));
    match event {
        Event::Dealt => {
            write_line!(out, "At round {}:", game.round());
            if !game.has_choices() {
                write_deal(game, out);
            }
            *out += &score;
        }
        Event::Hinted => write_line!(out, "{} asked for a hint", names[game.your_seat()]),
        Event::Played(_) => {}
        Event::HandWon(winner) => {
            let plays = list(game.latest_hand().len(), &|index, out| {
                let play = game.latest_hand()[index];
                out.push_str(&names[play.seat()]);
                out.push(' ');
                play.card().write(out);
            });
            let (number, winner) = (game.hand_number(), &names[winner.seat()]);
            *out += &format!("Hand {number}: {plays}. {winner} {score}");
        }
        Event::RoundOver => {
            if game.has_choices() {
                write_deal(game, out);
            }
            *out += &score;
        }
        Event::GameOver => {
            *out += &score;
            let seats = game.winners();
            let winners = list(seats.len(), &|index, out| *out += &names[seats[index]]);
            match seats.len() {
                1 => write_line!(out, "The winner is: {winners}"),
                _ => write_line!(out, "The winners are: {winners}"),
            }
        }
    }
}

fn write_deal(game: &HighCard, out: &mut String) {
    let deck = cards(&game.deck);
    write_line!(out, "The shuffled deck of card is as follows: {deck}");
    out.push_str("The card at each player is as follows:\n");
    let dealt = distribute(&game.deck, game.settings().players());
    for (name, held) in game.names().iter().zip(&dealt) {
        write_line!(out, "{name}: {}", cards(held));
    }
}

fn cards(cards: &[Card]) -> String {
    let quoted = list(cards.len(), &|index, out| {
        out.push('\'');
        cards[index].write(out);
        out.push('\'');
    });
    format!("[{quoted}]")
}

/// Joins `len` items with commas. `item` writes the one at a given index.
fn list(len: usize, item: &dyn Fn(usize, &mut String)) -> String {
    let mut out = String::new();
    for index in 0..len {
        if index > 0 {
            out.push_str(", ");
        }
        item(index, &mut out);
    }
    out
}
