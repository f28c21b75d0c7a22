//! Cards, made of the shapes in `assets/art.svg`, and the players' faces.

use super::look::look;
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

/// How much is printed on a card. The smaller a card is, the less can be read.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Detail {
    /// Its rank above its suit.
    Small,
    /// A large corner, and one pip or a portrait.
    #[default]
    Simple,
    /// Two corners, and every pip or a double portrait.
    Full,
}

impl Detail {
    /// What suits a card that is this many pixels wide.
    pub fn for_width(width: f32) -> Self {
        match width {
            66.0.. => Self::Full,
            38.0.. => Self::Simple,
            _ => Self::Small,
        }
    }

    fn class(self) -> &'static str {
        ["small", "simple", "full"][self as usize]
    }
}

/// The rank of `card`, as it is printed.
pub fn rank(card: Card) -> &'static str {
    RANKS[card.strength() / 4]
}

/// The centres of the pips in the top half and the middle of a card that is 100 by 140, and how
/// many of them are repeated upside down in the bottom half.
fn pips(rank: &str) -> (&'static [(usize, usize)], usize) {
    match rank {
        "2" => (&[(50, 36)], 1),
        "3" => (&[(50, 32), (50, 70)], 1),
        "4" => (&[(36, 32), (64, 32)], 2),
        "5" => (&[(36, 32), (64, 32), (50, 70)], 2),
        "6" => (&[(36, 32), (64, 32), (36, 70), (64, 70)], 2),
        "7" => (&[(36, 32), (64, 32), (50, 51), (36, 70), (64, 70)], 2),
        "8" => (&[(36, 32), (64, 32), (50, 51), (36, 70), (64, 70)], 3),
        "9" => (&[(36, 28), (64, 28), (36, 56), (64, 56), (50, 70)], 4),
        "10" => (&[(36, 28), (64, 28), (36, 56), (64, 56), (50, 42)], 5),
        _ => (&[(50, 70)], 0),
    }
}

/// The pips and portraits of `card`. The style sheet adds its rank.
fn drawing(card: Card, detail: Detail) -> Html {
    let (rank, pip) = (rank(card), format!("#{}", suit(card)));
    let portrait = matches!(rank, "J" | "Q" | "K").then(|| format!("#portrait-{rank}"));
    let shape = |href: &str, class: Option<&'static str>, transform: Option<String>| {
        html! { <use href={href.to_owned()} {class} {transform} /> }
    };
    let mut shapes = Vec::new();
    if detail == Detail::Full {
        // Each shape is drawn in the top half. Turning it about the centre draws it in the bottom half.
        let mut add = |href: &str, transform: &str, is_repeated: bool| {
            shapes.push(shape(href, None, Some(transform.to_owned())));
            if is_repeated {
                shapes.push(shape(href, None, Some(format!("rotate(180 50 70) {transform}"))));
            }
        };
        add(&pip, "translate(14 38) scale(.78)", true);
        if let Some(portrait) = &portrait {
            add("#frame", "", false);
            add(portrait, "", true);
        } else {
            let (centres, repeated) = pips(rank);
            let scale = match rank {
                "A" => "2.7",
                "2" | "3" => "1.1",
                "9" | "10" => ".82",
                _ => ".92",
            };
            for (index, (x, y)) in centres.iter().enumerate() {
                add(&pip, &format!("translate({x} {y}) scale({scale})"), index < repeated);
            }
        }
    } else {
        shapes.push(match &portrait {
            Some(portrait) => shape(portrait, Some("portrait"), None),
            None => shape(&pip, Some("large-pip"), None),
        });
        shapes.push(shape(&pip, Some("corner-pip"), None));
    }
    html! { <svg viewBox="0 0 100 140" aria-hidden="true">{ Html::from_iter(shapes) }</svg> }
}

/// The name on screen of the player in `seat`.
pub fn shown_name(game: &HighCard, seat: usize) -> String {
    let computer = game.computer_in(seat).map(|index| look(game).computer(game, index).0);
    computer.unwrap_or_else(|| game.names()[seat].clone())
}

/// The first word of that name, unless another at the table begins with it too.
pub fn seat_name(game: &HighCard, seat: usize) -> String {
    let name = shown_name(game, seat);
    let first = |name: &str| name.split(' ').next().unwrap_or_default().to_owned();
    let is_same = |&other: &usize| other != seat && first(&game.names()[other]) == first(&name);
    if game.humans().iter().any(is_same) { name } else { first(&name) }
}

/// "C12" for Computer12.
pub fn short_name(game: &HighCard, seat: usize) -> Option<AttrValue> {
    look(game).computer(game, game.computer_in(seat)?).1.map(Into::into)
}

pub fn portrait(game: &HighCard, seat: usize, mood: Mood) -> Portrait {
    match game.computer_in(seat) {
        Some(index) => Portrait::Computer(look(game).computer(game, index).2, mood),
        None => Portrait::Person(game.names()[seat].clone().into()),
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayingCardProps {
    pub card: Card,
    /// Whether it is the highest card of the hand so far.
    #[prop_or_default]
    pub best: bool,
    #[prop_or_default]
    pub detail: Detail,
    /// Whether the element around it names the card for screen readers, or it is only decoration.
    #[prop_or_default]
    pub unnamed: bool,
}

#[component]
pub fn PlayingCard(&PlayingCardProps { card, best, detail, unnamed }: &PlayingCardProps) -> Html {
    html! {
        <span
            class={classes!("card", detail.class(), best.then_some("best"))}
            data-suit={suit(card)}
            data-rank={rank(card)}
            role={(!unnamed).then_some("img")}
            aria-label={(!unnamed).then(|| label(card))}
            translate="no"
        >
            if detail != Detail::Small {
                { drawing(card, detail) }
            }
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
    // The queen of diamonds, the king of clubs and the ace of hearts.
    let cards = [41, 44, 50].map(Card::of_strength);
    html! {
        <div class="fan" aria-hidden="true">
            for card in cards {
                if face_down {
                    <span class="card">
                        <Art symbol="card-back" />
                    </span>
                } else {
                    <PlayingCard {card} detail={Detail::Full} unnamed=true />
                }
            }
        </div>
    }
}
