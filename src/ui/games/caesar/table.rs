use super::speech::{self, who};
use super::{cipher::Cipher, figures, tiles::Tiles};
use crate::engine::caesar::{ALPHABET, Caesar, Event, Move, Odds, Side, Sides, WORD_LENGTH};
use crate::ui::components::{Art, Button, Headline, Mood, Portrait, Seat, Throw};
use crate::ui::play::{Action, TableParts, TableProps};
use crate::ui::words::percent;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

const LOWEST_SUM: u8 = 2;

/// The table for `game`, which is the one at `props.position`.
pub fn parts(game: &Caesar, props: &TableProps) -> TableParts {
    let odds = props.show_odds.then(|| odds(game.settings().sides()));
    let events: Vec<Event> =
        props.position.shown.events().iter().filter_map(|it| it.get().copied()).collect();
    let (title, detail) = headline(game, &events);
    let lesson = events.iter().rev().find_map(|&event| speech::lesson(game, event));
    // A lesson replaces the detail, so it gives way to the news that a letter was given back.
    let has_news = events.iter().any(|event| matches!(event, Event::Shed(..)));
    let advice = lesson.filter(|_| props.is_teaching() && !has_news).map(str::to_owned);
    let round = (game.rounds().len() + usize::from(game.unanswered().is_some())).max(1);

    let actions = props.controls.as_ref().map(|controls| {
        html! {
            <>
                <Button label="Roll" primary=true onclick={controls.on_play(Move::Roll)} />
                <div class="secondary">
                    <Button label="Skip to end" onclick={controls.on(Action::SkipToEnd)} />
                </div>
            </>
        }
    });
    let panels = html! {
        <>
            if let Some(odds) = &odds {
                { figures::chance(game, odds) }
            }
            { figures::rounds(game, props.position) }
        </>
    };
    let board = html! {
        <>
            <p class="caption">{ format!("Round {round}") }{ game.loser().map(|_| " · The word is put into secret code") }</p>
            <div class="cloth">
                <Art class="wall" symbol="wall" />
                <Art class="torch" symbol="torch" />
                <Art class="torch" symbol="torch" />
            </div>
            <div class="scene">
                { player(game, Side::Bob, bobs_mood(game, &events)) }
                <div class={if game.loser().is_some() { "tray solved" } else { "tray" }}>
                    <div class="throws">{ throw(game, Side::You) }{ throw(game, Side::Bob) }</div>
                    if let (Some(loser), Some(encrypted)) = (game.loser(), game.encrypted()) {
                        <Cipher shift={game.total(loser) % ALPHABET} {encrypted} />
                    } else if let Some(odds) = &odds {
                        <p class="odds">
                            { format!("{} chance to win: {}", speech::whose(game, Side::You), percent(odds.chance(game))) }
                        </p>
                    }
                </div>
            </div>
            <Headline {title} {detail} {advice} />
            <div class="near">{ player(game, Side::You, Mood::Neutral) }</div>
        </>
    };
    TableParts {
        class: "caesar",
        board,
        actions: actions.unwrap_or_default(),
        panels,
        needs_pause: false,
    }
}

/// The odds for dice with these `sides`. The last result is cached, as every render needs it.
fn odds(sides: Sides) -> Rc<Odds> {
    thread_local!(static LAST: RefCell<Option<(Sides, Rc<Odds>)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| *known != sides);
        last.get_or_insert_with(|| (sides, Rc::new(Odds::new(sides)))).1.clone()
    })
}

/// One side's face and letters.
fn player(game: &Caesar, side: Side, mood: Mood) -> Html {
    let (settings, yours) = (game.settings(), side == Side::You);
    let name = match settings.name().as_str() {
        name if yours && settings.friend().is_none() && name.eq_ignore_ascii_case("bob") => {
            format!("{name} (you)")
        }
        name if yours => name.to_owned(),
        _ => who(game, side).to_owned(),
    };
    let portrait = match yours || settings.friend().is_some() {
        true => Portrait::Person(name.clone().into()),
        false => Portrait::Character("bob", mood),
    };
    let (word, held) = (game.word().to_owned(), game.letters(side).len());
    let label = format!(
        "{} {held} of the {WORD_LENGTH} letters of {word}",
        speech::does(game, side, "hold")
    );
    let turn = game.loser().is_none() && yours == game.unanswered().is_none();
    html! {
        <div class="player">
            <Seat {portrait} {name} {yours} {turn} />
            <Tiles {word} {held} {label} />
        </div>
    }
}

/// One side's dice. Bob's last throw stays in view until he throws again.
fn throw(game: &Caesar, side: Side) -> Html {
    let fresh = game.unanswered().filter(|_| side == Side::You);
    let dice = fresh.or(game.rounds().last().map(|round| round.dice(side)));
    let is_old = side == Side::Bob && game.unanswered().is_some();
    let caption = match dice {
        Some(dice) if !is_old => format!("{} rolled {}", who(game, side), dice.sum()),
        _ => who(game, side).to_owned(),
    };
    let number = game.rounds().len() + usize::from(fresh.is_some());
    html! { <Throw {dice} {number} theirs={side == Side::Bob} {caption} /> }
}

fn bobs_mood(game: &Caesar, events: &[Event]) -> Mood {
    let mood = events.iter().rev().find_map(|event| match event {
        Event::Took(Side::You, _) | Event::Lost(Side::You) => Some(Mood::Pleased),
        Event::Took(Side::Bob, _) | Event::Lost(Side::Bob) => Some(Mood::Glum),
        _ => None,
    });
    mood.unwrap_or(if game.unanswered().is_some() { Mood::Thinking } else { Mood::Neutral })
}

/// The headline's title and detail: what the latest roll did, and what happens next.
fn headline(game: &Caesar, events: &[Event]) -> (String, String) {
    let phrase = |&event: &Event| speech::phrase(game, event);
    let to_roll = |side| speech::whose(game, side) + " roll";
    if let Some(loser) = game.loser() {
        let is_cheered = loser == Side::Bob || game.settings().friend().is_some();
        let title =
            phrase(&Event::Lost(loser)).unwrap_or_default() + if is_cheered { "!" } else { "" };
        let shed = events.iter().find_map(|&event| match event {
            Event::Shed(side, letter) => {
                Some(format!("{} back the “{letter}”. ", speech::does(game, side, "give")))
            }
            _ => None,
        });
        return (title, shed.unwrap_or_default() + &speech::shift_explanation(game, loser));
    }
    if let Some(dice) = game.unanswered() {
        let name = who(game, Side::Bob);
        let detail = match dice.sum() {
            LOWEST_SUM => format!("{name} can’t roll less than {LOWEST_SUM}."),
            sum => format!("{name} takes a letter if the dice show less than {sum}."),
        };
        return (to_roll(Side::Bob), detail);
    }
    let Some(title) =
        events.iter().find(|it| matches!(it, Event::Took(..) | Event::Tied)).and_then(phrase)
    else {
        return (to_roll(Side::You), speech::RULE.to_owned());
    };
    let shed = events.iter().filter(|it| matches!(it, Event::Shed(..))).filter_map(phrase);
    (title, shed.chain([to_roll(Side::You)]).collect::<Vec<_>>().join(". ") + ".")
}
