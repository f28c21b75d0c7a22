use super::speech::who;
use crate::engine::Money;
use crate::engine::point_match::{Bet, OPENING_MONEY, Outcome, Sitting};
use crate::ui::widgets::{Grid, all, chart, panel};
use crate::ui::words::count;
use yew::prelude::*;

/// Every roll of the current game.
pub(super) fn rolls(sitting: &Sitting) -> Html {
    let rolls = sitting.rolls().to_vec();
    let rows = rolls.len();
    if rows == 0 {
        return Html::default();
    }
    let row = Callback::from(move |index: usize| {
        let roll = &rolls[index];
        let figure = |figure: u8| Html::from(usize::from(figure));
        let [first, second] = roll.dice().faces().map(figure);
        let point = roll.point().map_or("–".into(), figure);
        vec![
            (index + 1).into(),
            who(roll).into(),
            first,
            second,
            figure(roll.dice().sum()),
            point,
        ]
    });
    let head = ["Roll", "Who", "Die 1", "Die 2", "Total", "Point"]
        .map(Html::from)
        .to_vec();
    panel(
        "This game",
        html! { <Grid name="Rolls" {head} {rows} {row} page_rows={40} follows=true /> },
    )
}

/// Every game of the sitting, under a chart of the money.
pub(super) fn games(sitting: &Sitting) -> Html {
    let games = sitting.games().to_vec();
    let rows = games.len();
    if rows == 0 {
        return Html::default();
    }
    let row = Callback::from(move |index: usize| {
        let game = &games[index];
        let bet = match game.bet() {
            Bet::NONE => "none".to_owned(),
            bet => bet.amount().to_string(),
        };
        let result = match (game.outcome(), game.decider()) {
            (Outcome::Won, _) => "won",
            (Outcome::Lost, Some(_)) => "lost",
            (Outcome::Lost, None) => "quit",
        };
        vec![
            (index + 1).into(),
            bet.into(),
            result.into(),
            game.money().to_string().into(),
        ]
    });
    let head = ["Game", "Bet", "Result", "Money"].map(Html::from).to_vec();
    let grid = html! { <Grid name="Games" {head} {rows} {row} page_rows={6} follows=true /> };
    panel("This sitting", all([money_chart(sitting), grid]))
}

/// The money over `sitting`, game by game.
pub fn money_chart(sitting: &Sitting) -> Html {
    let dollars = |money: Money| money.dollars() as f64;
    let (mut course, mut peak) = (vec![dollars(OPENING_MONEY)], OPENING_MONEY);
    for game in sitting.games() {
        course.push(dollars(game.money()));
        peak = peak.max(game.money());
    }
    let (games, money) = (count(sitting.games().len(), "game"), sitting.money());
    let caption = format!("From {OPENING_MONEY} to {money} in {games}, peaking at {peak}.");
    chart(&[&course], course[0], (0.0, course[0]), &caption)
}
