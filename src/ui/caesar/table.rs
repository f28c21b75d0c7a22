use super::{cipher, figures, speech};
use crate::engine::caesar::{Caesar, Event, Move, Odds, Side, WORD_LENGTH};
use crate::engine::{AnyEvent, AnyGame, Dice};
use crate::ui::env::use_env;
use crate::ui::play::{Ask, TableProps};
use crate::ui::widgets::{all, dice, group, line, say, seat_label, tiles, when};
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
    // On a phone the panel with the curve is out of sight.
    let figure = when(show_odds, || {
        line(
            "odds narrow-only",
            &(percent(exact.chance(game)) + " to win"),
        )
    });
    let scene = match game.loser() {
        Some(loser) => cipher::ending(game, loser),
        None => all([
            side(game, Side::Bob),
            group(
                "middle",
                all([throws(game), news(game, shown.events()), figure]),
            ),
            side(game, Side::You),
        ]),
    };
    let actions = props.controls.as_ref().map(|controls| {
        all([
            controls.next("Roll", Ask::Move(Move::Roll.into())),
            controls.button("Skip to end", Ask::SkipToEnd),
        ])
    });
    let figures = props.trailing(move |shown| match (shown.game(), &*odds) {
        (AnyGame::Caesar(game), Some(odds)) => all([
            when(show_odds, || figures::chance(game, odds)),
            figures::rounds(game),
        ]),
        _ => Html::default(),
    });
    props.lay_out(scene, actions, figures)
}

/// One side's name, total and letters.
fn side(game: &Caesar, side: Side) -> Html {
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
    let label = seat_label(
        name.into(),
        &format!("total {}", game.total(side)),
        side == Side::You,
    );
    let class = if side == Side::You {
        "player near"
    } else {
        "player"
    };
    group(class, all([label, tiles(game.word(), held, letters)]))
}

fn round_number(game: &Caesar) -> usize {
    (game.rounds().len() + usize::from(game.unanswered().is_some())).max(1)
}

fn throws(game: &Caesar) -> Html {
    let last = game.rounds().last().filter(|_| game.unanswered().is_none());
    let throw = |who: &str, thrown: Option<Dice>| {
        let caption = thrown.map_or(who.to_owned(), |dice| {
            format!("{who} rolled {}", dice.sum())
        });
        group(
            "throw",
            all([dice(thrown, round_number(game)), line("", &caption)]),
        )
    };
    let yours = game
        .unanswered()
        .or(last.map(|round| round.dice(Side::You)));
    let bobs = last.map(|round| round.dice(Side::Bob));
    group("throws", all([throw("You", yours), throw("Bob", bobs)]))
}

/// What the latest roll did.
fn news(game: &Caesar, events: &[AnyEvent]) -> Html {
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
        Some(first) => say(&std::mem::replace(first, round), &phrases.join(" · ")),
        None if game.unanswered().is_some() => say("Bob rolls…", &round),
        None => say(
            "Your roll",
            "The lower sum takes a letter. Don’t spell the word.",
        ),
    }
}
