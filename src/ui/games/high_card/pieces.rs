//! Cards, as `assets/art.svg` draws them, and the players' faces.

use crate::engine::coach::card_name;
use crate::engine::high_card::{Card, HighCard};
use crate::ui::components::{Art, Mood, Portrait};
use crate::ui::words::capitalised;
use yew::prelude::*;

pub const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/// The suit of `card`, as the style sheets know it.
pub fn suit(card: Card) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][card.suit() as usize]
}

/// "Queen of diamonds".
pub fn label(card: Card) -> String {
    capitalised(&card_name(card))
}

/// What is printed on `card`.
pub fn print(card: Card) -> Html {
    html! { <Art symbol={format!("card-{}", &card.to_string()[..1])} /> }
}

/// A small card for games with many players, or an empty space if `card` has not been played yet.
pub fn small_card(card: Option<Card>, best: bool) -> Html {
    html! {
        <span
            class={if best { "card small best" } else { "card small" }}
            role={card.map(|_| "img")}
            aria-label={card.map(label)}
            data-suit={card.map(suit)}
            data-rank={card.map(|card| RANKS[card.strength() / 4])}
        />
    }
}

/// The first word of the name in `seat`, unless another at the table begins with it too.
pub fn seat_name(game: &HighCard, seat: usize) -> String {
    let first = |&seat: &usize| game.names()[seat].split(' ').next().unwrap_or_default();
    let is_shared =
        game.humans().iter().any(|other| *other != seat && first(other) == first(&seat));
    if is_shared { &game.names()[seat] } else { first(&seat) }.to_owned()
}

/// "C12" for Computer12. A person's name has no short form.
pub fn short_name(game: &HighCard, seat: usize) -> Option<AttrValue> {
    (!game.humans().contains(&seat)).then(|| format!("C{}", computer_number(game, seat)).into())
}

fn computer_number(game: &HighCard, seat: usize) -> usize {
    seat + 1 - game.humans().iter().filter(|&&human| human < seat).count()
}

pub fn portrait(game: &HighCard, seat: usize, mood: Mood) -> Portrait {
    match game.humans().contains(&seat) {
        true => Portrait::Person(game.names()[seat].clone().into()),
        false => Portrait::Computer(computer_number(game, seat), mood),
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayingCardProps {
    pub card: Card,
    /// Whether it is the highest card of the hand so far.
    #[prop_or_default]
    pub best: bool,
}

#[component]
pub fn PlayingCard(&PlayingCardProps { card, best }: &PlayingCardProps) -> Html {
    html! {
        <span
            class={if best { "card best" } else { "card" }}
            data-suit={suit(card)}
            role="img"
            aria-label={label(card)}
            translate="no"
        >
            { print(card) }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct FanProps {
    #[prop_or_default]
    pub face_down: bool,
}

/// Three cards, for decoration.
#[component]
pub fn Fan(&FanProps { face_down }: &FanProps) -> Html {
    let faces = [("card-Q", "diamonds"), ("card-K", "clubs"), ("card-A", "hearts")];
    html! {
        <div class="fan" aria-hidden="true">
            for (index, (symbol, suit)) in faces.into_iter().enumerate() {
                <span
                    class="card"
                    data-suit={(!face_down).then_some(suit)}
                    style={format!("--i:{index}")}
                >
                    <Art symbol={if face_down { "card-back" } else { symbol }} />
                </span>
            }
        </div>
    }
}
