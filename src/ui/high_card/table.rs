use super::{
    figures,
    hand::hand,
    seats::{CROWD, seats},
    speech,
};
use crate::engine::high_card::{HighCard, Mode, Move, Origin, who_wins};
use crate::engine::{AnyGame, Game, Turn};
use crate::ui::play::{Ask, Controls, TableProps};
use crate::ui::widgets::{Button, advice, all, card_name, group, line, say, toggle, when};
use crate::ui::words::day;
use yew::prelude::*;

#[function_component]
pub fn HighCardTable(props: &TableProps) -> Html {
    let AnyGame::HighCard(game) = props.frame.shown.game() else {
        return Html::default();
    };
    let controls = props.controls.as_ref();
    let totals = props.totals.as_deref().unwrap_or(game.totals());
    let view = game.view(game.your_seat());
    let tactics = game.settings().mode() != Mode::Classic;
    let your_turn = game.turn() == Turn::Yours;
    let scene = if game.outcome().is_some() {
        let (headline, figures) = speech::result(game, totals);
        all([
            say(&headline, &figures),
            group(
                "last-hand",
                all([line("detail", "The last hand"), seats(game)]),
            ),
        ])
    } else {
        let own = when(tactics && controls.is_none(), || hand(&view, false, None));
        // Under a crowd of seats the news would be out of sight.
        let class = if game.names().len() < CROWD {
            "middle cards"
        } else {
            "middle cards news-first"
        };
        let middle = group(class, all([seats(game), news(game)]));
        all([
            group(
                "progress",
                all([
                    line("detail", &progress(game)),
                    when(tactics, || props.trailing(figures::strip)),
                ]),
            ),
            middle,
            own,
        ])
    };
    let actions = controls.map(|controls| match tactics {
        true if view.cards().is_empty() => skip_ahead(controls),
        true => all([
            advice(
                &controls
                    .hint
                    .filter(|_| game.hint_showing())
                    .map(speech::hint)
                    .unwrap_or_default(),
            ),
            hand(&view, your_turn, Some(controls)),
            hint_button(your_turn, controls),
        ]),
        false => classic_actions(controls),
    });
    let totals = totals.to_vec();
    let figures = props.trailing(move |shown| figures::side(shown, &totals));
    props.lay_out(scene, actions, figures)
}

fn progress(game: &HighCard) -> String {
    let settings = game.settings();
    let (round, rounds) = (game.round().max(1), settings.rounds());
    let (hand, hands) = (game.hand_number().max(1), settings.players().hands());
    let hinted = if game.hinted() { " · with hints" } else { "" };
    let part = match settings.origin() {
        Origin::Daily(daily) => format!("{} · par {}", day(daily.date()), daily.par()),
        Origin::Seed(_) => format!("Round {round} of {rounds}"),
    };
    format!("{part} · hand {hand} of {hands}{hinted}")
}

/// What has just happened, and what is wanted of you.
fn news(game: &HighCard) -> Html {
    let (hand, situation) = (game.latest_hand(), speech::situation(game));
    match (who_wins(hand), hand.first()) {
        (Some(winner), Some(lead)) if hand.len() == game.names().len() => {
            let next = match game.to_play() {
                None => format!("That ends round {}.", game.round()),
                Some(_) => situation.clone().unwrap_or_default(),
            };
            let (card, leader) = (card_name(winner.card()), speech::name(game, lead.seat()));
            // In Tactics, "You led. You lead." would say too much.
            let led = match situation.is_some() {
                true => String::new(),
                false => format!(" {leader} led."),
            };
            say(
                &speech::hand_won(game, winner),
                &format!("With the {card}.{led} {next}"),
            )
        }
        _ if situation.is_some() => say("Your card", &situation.unwrap_or_default()),
        (Some(best), _) => {
            let ahead = speech::does(game, best.seat(), "hold") + " the high card";
            say(&format!("Hand {}", game.hand_number()), &(ahead + "…"))
        }
        _ => match game.to_play() {
            Some(leader) => say(
                "The cards are dealt",
                &(speech::does(game, leader, "lead") + "."),
            ),
            None => say("Take your seats", "The cards are about to be dealt."),
        },
    }
}

fn hint_button(your_turn: bool, controls: &Controls) -> Html {
    let ask = if your_turn {
        Ask::Move(Move::Hint.into())
    } else {
        Ask::Hurry
    };
    controls.shortcut("Hint", "H", ask)
}

/// Hurries the end of a round, when there is no card left to press. It need not be, so is not brass.
fn skip_ahead(controls: &Controls) -> Html {
    let button = Button {
        label: "Skip ahead",
        class: "button",
        key: Some("Enter"),
        next: true,
        ..Button::default()
    };
    button.on(controls.asking(Ask::Hurry))
}

fn classic_actions(controls: &Controls) -> Html {
    let on = controls.playing_itself;
    let lesser = all([
        toggle("Auto-play", on, controls.asking(Ask::PlayItself(!on))),
        controls.button("Finish round", Ask::FinishRound),
        controls.button("Skip to end", Ask::SkipToEnd),
    ]);
    all([
        controls.next("Turn up", Ask::Move(Move::Next.into())),
        group("row lesser", lesser),
    ])
}
