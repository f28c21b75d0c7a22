//! What High Card is made of: cards, the deck, names and scoring.

use parlour::engine::high_card::{Card, Name, Person, Play, Players, Suit};
use parlour::engine::high_card::{create_deck, distribute, shuffle};
use parlour::engine::high_card::{create_players, declare_winner, validate_detail, who_wins};
use parlour::engine::{EntryError, Stream};
use std::{fmt::Display, str::FromStr};

implement!(Card: Copy + Ord + Display + FromStr<Err = EntryError>);
implement!(Suit: Copy + Ord);
implement!(Play: Copy + Eq);
implement!(Name: Clone + Eq + FromStr<Err = EntryError>);
implement!(Person: Clone + Eq);

const _: fn() -> Vec<Card> = create_deck;
const _: fn(&mut [Card], &mut Stream) = shuffle;
const _: fn(&[Card], Players) -> Vec<Vec<Card>> = distribute;
const _: fn(Players, usize, Option<&Name>) -> Vec<String> = create_players;
const _: fn(&[Play]) -> Option<Play> = who_wins;
const _: fn(&[u32]) -> Vec<usize> = declare_winner;
const _: fn(&str) -> Result<String, EntryError> = validate_detail;
const _: fn(Card) -> u8 = Card::rank;
const _: fn(Card) -> Suit = Card::suit;
const _: fn(Play) -> usize = Play::seat;
const _: fn(Play) -> Card = Play::card;
const _: fn(&Name) -> &str = Name::as_str;
const _: fn(&str, &str, &str) -> Result<Person, EntryError> = Person::new;
const _: fn(&Person) -> [&str; 3] = Person::details;
const _: fn(&Person) -> Name = Person::full_name;
const _: fn(&Person) -> Name = Person::first_name;
// This pattern has no wildcard, so it stops compiling if a variant is added.
const _: fn(Suit) = |(Suit::Clubs | Suit::Diamonds | Suit::Hearts | Suit::Spades)| ();

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn cards_rise_by_rank_and_then_by_suit() {
    assert_eq!((card("Qd").rank(), card("Qd").suit()), (12, Suit::Diamonds));
    assert!(["Ks", "Ac", "Ad", "Ah", "As"].map(card).is_sorted());
    assert!([Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades].is_sorted());
}

#[test]
fn a_deck_is_shuffled_and_dealt_evenly() {
    let mut deck = create_deck();
    assert_eq!((deck.len(), deck[0], deck[51]), (52, card("2s"), card("Ac")));
    shuffle(&mut deck, &mut Stream::new(42));
    assert_eq!(format!("{} {} {}", deck[0], deck[1], deck[51]), "6c Ah 5c");
    let hands = distribute(&deck, Players::new(5).unwrap());
    assert_eq!(hands.iter().map(Vec::len).collect::<Vec<_>>(), [10; 5]);
    assert_eq!(hands[1][..2], [deck[1], deck[6]]);
}

#[test]
fn a_person_takes_a_seat_by_name() {
    assert_eq!(validate_detail(" Zoe\u{308} ").as_deref(), Ok("Zoë"));
    let person = Person::new("Luis", "Moreno", "Chile").unwrap();
    assert_eq!(person.details(), ["Luis", "Moreno", "Chile"]);
    assert_eq!(person.first_name().as_str(), "Luis");
    assert_eq!("Luis Moreno".parse(), Ok(person.full_name()));
    let names = create_players(Players::new(3).unwrap(), 1, Some(&person.full_name()));
    assert_eq!(names, ["Computer1", "Luis Moreno", "Computer2"]);
}

#[test]
fn equal_totals_all_win() {
    assert_eq!(declare_winner(&[5, 3, 5]), [0, 2]);
    assert_eq!(who_wins(&[]), None);
}
