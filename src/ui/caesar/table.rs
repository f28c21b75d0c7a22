use super::{cipher::Cipher, figures, speech, tiles::Tiles};
use crate::engine::caesar::{Caesar, Event, Move, Odds, Side, WORD_LENGTH};
use crate::engine::{AnyEvent, AnyGame, Dice};
use crate::ui::components::{DicePair, Headline, NameTag};
use crate::ui::env::use_env;
use crate::ui::play::{Ask, TableProps};
use crate::ui::words::percent;
use yew::prelude::*;

#[function_component]
pub fn CaesarTable(props: &TableProps) -> Html {
    let shown = &props.frame.shown;
    let game = match shown.game() {
        AnyGame::Caesar(game) => Some(game),
        _ => None,
    };
    let show_odds = use_env().preferences.odds;
    let odds = use_memo((), |()| game.map(|game| Odds::new(game.settings().sides())));
    let (Some(game), Some(exact)) = (game, &*odds) else {
        return Html::default();
    };
    let (title, detail) = news(game, shown.events());
    let (number, [yours, bobs]) = (round_number(game), throws(game));
    let scene = html! {
        if let Some(loser) = game.loser() {
            <Cipher game={game.clone()} {loser} />
        } else {
            <Player game={game.clone()} side={Side::Bob} />
            <div class="middle">
                <div class="throws">
                    <Throw who="You" thrown={yours} {number} />
                    <Throw who="Bob" thrown={bobs} {number} />
                </div>
                <Headline {title} {detail} />
                // On a phone the panel with the curve is out of sight.
                if show_odds {
                    <p class="odds narrow-only">{percent(exact.chance(game)) + " to win"}</p>
                }
            </div>
            <Player game={game.clone()} side={Side::You} />
        }
    };
    let actions = props.controls.as_ref().map(|controls| {
        html! {
            <>
                {controls.next("Roll", Ask::Move(Move::Roll.into()))}
                {controls.button("Skip to end", Ask::SkipToEnd)}
            </>
        }
    });
    let figures = props.trailing(move |shown| {
        html! {
            if let (AnyGame::Caesar(game), Some(odds)) = (shown.game(), &*odds) {
                if show_odds {
                    {figures::chance(game, odds)}
                }
                {figures::rounds(game)}
            }
        }
    });
    props.lay_out(scene, actions, figures)
}

#[derive(Properties, PartialEq)]
struct PlayerProps {
    game: Caesar,
    side: Side,
}

/// One side's name, total and letters.
#[component]
fn Player(&PlayerProps { ref game, side }: &PlayerProps) -> Html {
    let name = game.settings().name().as_str();
    let (name, holds) = match side {
        Side::Bob => ("Bob".to_owned(), "Bob holds"),
        Side::You if name.eq_ignore_ascii_case("bob") => (format!("{name} (you)"), "You hold"),
        Side::You => (name.to_owned(), "You hold"),
    };
    let held = game.letters(side).len();
    let letters = format!(
        "{holds} {held} of the {WORD_LENGTH} letters of {}",
        game.word()
    );
    let yours = side == Side::You;
    html! {
        <div class={if yours { "player near" } else { "player" }}>
            <NameTag figure={format!("total {}", game.total(side))} {yours}>{name}</NameTag>
            <Tiles word={game.word().to_owned()} {held} label={letters} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ThrowProps {
    who: &'static str,
    thrown: Option<Dice>,
    number: usize,
}

#[component]
fn Throw(
    &ThrowProps {
        who,
        thrown,
        number,
    }: &ThrowProps,
) -> Html {
    html! {
        <div class="throw">
            <DicePair {thrown} {number} />
            <p>{thrown.map_or(who.to_owned(), |dice| format!("{who} rolled {}", dice.sum()))}</p>
        </div>
    }
}

fn round_number(game: &Caesar) -> usize {
    (game.rounds().len() + usize::from(game.unanswered().is_some())).max(1)
}

/// Your dice and Bob's, in the round on show.
fn throws(game: &Caesar) -> [Option<Dice>; 2] {
    let last = game.rounds().last().filter(|_| game.unanswered().is_none());
    let yours = game
        .unanswered()
        .or(last.map(|round| round.dice(Side::You)));
    let bobs = last.map(|round| round.dice(Side::Bob));
    [yours, bobs]
}

/// What the latest roll did.
fn news(game: &Caesar, events: &[AnyEvent]) -> (String, String) {
    let mut phrases = Vec::new();
    // The roll itself comes first, and the dice already show it.
    for event in events.iter().skip(1) {
        if let AnyEvent::Caesar(event) = *event {
            let leads = !matches!(event, Event::Shed(..));
            let place = if leads { 0 } else { phrases.len() };
            if let Some(phrase) = speech::phrase(event) {
                phrases.insert(place, phrase);
            }
        }
    }
    let round = format!("Round {}", round_number(game));
    match phrases.first_mut() {
        Some(first) => (std::mem::replace(first, round), phrases.join(" · ")),
        None if game.unanswered().is_some() => ("Bob rolls…".into(), round),
        None => (
            "Your roll".into(),
            "The lower sum takes a letter. Don’t spell the word.".into(),
        ),
    }
}
