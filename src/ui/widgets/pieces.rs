//! Dice, letter tiles and cards. The style sheets draw them.

use super::{group, span};
use crate::engine::Dice;
use crate::engine::high_card::Card;
use crate::ui::words::capitalised;
use yew::prelude::*;

/// A picture with a `name`. A new `key` makes a new element, which plays its animation again.
fn piece(class: &'static str, key: &str, name: String, content: Html) -> Html {
    html! { <div {key} {class} role="img" aria-label={name} translate="no">{content}</div> }
}

/// Two dice, thrown at the roll of this `number`, or blank while there is no throw.
pub fn dice(thrown: Option<Dice>, number: usize) -> Html {
    let faces = thrown.map_or([0, 0], Dice::faces);
    let die = |face: u8| html! { <span class="die" data-face={face.to_string()} /> };
    let dice = super::all(faces.map(die));
    match thrown {
        Some(_) => {
            let name = format!("{} and {}", faces[0], faces[1]);
            piece("dice thrown", &number.to_string(), name, dice)
        }
        None => piece("dice", "", "Not thrown yet".to_owned(), dice),
    }
}

/// The tiles of `word`, the first `held` of them solid.
pub fn tiles(word: &str, held: usize, name: String) -> Html {
    let tile = |(index, letter): (usize, char)| {
        let class = if index < held { "tile held" } else { "tile" };
        span(class, letter.encode_utf8(&mut [0; 4]))
    };
    let tiles = word.chars().enumerate().map(tile).collect();
    piece("tiles", word, name, tiles)
}

const SUITS: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];

/// "queen of diamonds".
pub fn card_name(card: Card) -> String {
    const RANKS: &str = "two three four five six seven eight nine ten jack queen king ace";
    let rank = RANKS.split(' ').nth(usize::from(card.rank()) - 2);
    [
        rank.unwrap_or_default(),
        " of ",
        SUITS[card.suit() as usize],
    ]
    .concat()
}

/// "10", "Q".
pub fn rank_name(rank: u8) -> String {
    match rank {
        court @ 11..=14 => ["J", "Q", "K", "A"][usize::from(court) - 11].to_owned(),
        pips => pips.to_string(),
    }
}

/// The suit of `card` alone.
pub fn suit_mark(card: Card) -> Html {
    html! { <i data-suit={SUITS[card.suit() as usize]} /> }
}

/// What is printed on `card`.
pub fn card_face(card: Card) -> Html {
    let rank = rank_name(card.rank());
    html! { <span class="face" data-suit={SUITS[card.suit() as usize]} aria-hidden="true"><b data-rank={rank} /></span> }
}

/// A card, face up.
pub fn card(card: Card) -> Html {
    let name = capitalised(&card_name(card));
    piece("card", &card.to_string(), name, card_face(card))
}

/// Three cards, for decoration.
pub fn fan() -> Html {
    let cards = ["Qd", "Kh", "As"].into_iter().flat_map(str::parse);
    group(
        "fan",
        cards.map(|one| group("card", card_face(one))).collect(),
    )
}
