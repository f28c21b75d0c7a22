use super::{hand::Hand, hand_over::plays, look::look, pieces::PlayingCard, speech};
use crate::engine::coach::{Choice, Review};
use crate::engine::high_card::{Card, HighCard, Move};
use crate::engine::{AnyGame, prize::amount};
use crate::ui::components::Headline;
use crate::ui::play::{Action, MomentProps, ReviewStyle};
use crate::ui::words::decimal;
use yew::prelude::*;

pub static TACTICS: ReviewStyle = ReviewStyle {
    name: "Tactics",
    step: "hand",
    cost: |cost| Some(hands(cost) + " a round"),
    prospect: hands,
    chart_title: "The hands you could expect to win",
    chart_caption: |review| caption(review, hands),
    piece: |choice| {
        html! {
            if let Some(card) = card_of(choice) {
                <PlayingCard {card} />
            }
        }
    },
    moment,
    rounds: |game| game.get().map_or(1, HighCard::round),
    people,
};

fn hands(hands: f64) -> String {
    decimal(hands, 1) + " hands"
}

/// Compares the player's cards with average ones, and gives the result, all in the `unit`.
pub fn caption(review: &Review, unit: fn(f64) -> String) -> String {
    format!(
        "With no mistakes, you could expect to finish with about {}. The dotted line is an average player’s {}. You finished with {}.",
        unit(review.prospects()[0]),
        unit(review.baseline),
        amount(review.result as i32),
    )
}

fn card_of(choice: Choice) -> Option<Card> {
    match choice {
        Choice::Card(card) => Some(card),
        _ => None,
    }
}

/// Passes the card of each press on to `on_try`.
fn trying(on_try: Callback<Choice>) -> Callback<Action> {
    Callback::from(move |action| {
        if let Action::Play(played) = action
            && let Some(&Move::Play(card)) = played.get()
        {
            on_try.emit(Choice::Card(card));
        }
    })
}

fn people(game: &AnyGame) -> Vec<(usize, String)> {
    let of = |game: &HighCard| {
        game.humans().iter().map(|&seat| (seat, game.names()[seat].clone())).collect()
    };
    game.get().map(of).unwrap_or_default()
}

fn moment(MomentProps { before, decision, on_try }: MomentProps) -> Html {
    let Some((game, seat)) =
        before.game().get::<HighCard>().and_then(|game| Some((game, game.to_play()?)))
    else {
        return Html::default();
    };
    let (view, is_answered) = (game.view(seat), on_try.is_none());
    let played = card_of(decision.chosen).filter(|_| is_answered);
    let advised = card_of(decision.best).filter(|_| is_answered && decision.is_mistake());
    let tags =
        played.map(|card| (card, "played")).into_iter().chain(advised.map(|card| (card, "better")));
    html! {
        <>
            { look(game).header(game) }
            <Headline
                title={format!("Hand {}", decision.number)}
                detail={speech::situation(game).unwrap_or_default()}
            />
            { plays(game, view.table()) }
            <Hand
                cards={view.cards().to_vec()}
                dealt={view.cards().len()}
                on_action={on_try.map(trying)}
                {advised}
                tags={tags.collect::<Vec<_>>()}
            />
        </>
    }
}
