use crate::engine::high_card::{HighCard, who_wins};
use crate::ui::widgets::{card, group, seat_label, span};
use yew::prelude::*;

/// From this many players the seats shrink, and from this many they shrink again.
const MANY: usize = 7;
const CROWD: usize = 15;

/// "C12" for Computer12, and "You" for you.
pub fn short_name(game: &HighCard, seat: usize) -> String {
    match game.names()[seat].strip_prefix("Computer") {
        Some(number) if seat != game.your_seat() => ["C", number].concat(),
        _ => "You".to_owned(),
    }
}

/// Every seat with its card of the latest hand. A card not yet played is not in the page at all.
pub fn seats(game: &HighCard) -> Html {
    let (hand, players) = (game.latest_hand(), game.names().len());
    let leader = hand.first().map(|play| play.seat()).or(game.to_play());
    let best = who_wins(hand).map(|play| play.seat());
    let won = hand.len() == players;
    let seat = |seat: usize| {
        let name = match players {
            ..MANY => game.names()[seat].clone(),
            _ => short_name(game, seat),
        };
        let score = game
            .scores(game.round())
            .get(seat)
            .copied()
            .unwrap_or_default();
        let played = hand.iter().find(|play| play.seat() == seat);
        let role = match (best == Some(seat), leader == Some(seat)) {
            (true, _) if won => "won",
            (_, true) => "leads",
            _ => "",
        };
        let class = if best == Some(seat) {
            "seat best"
        } else {
            "seat"
        };
        // How far the last hand's card has to slide to reach its winner, who now leads.
        let to_winner = format!("--from:{seat};--to:{}", leader.unwrap_or(seat));
        html! {
            <li {class} style={to_winner}>
                {seat_label(&name, &score.to_string(), seat == game.your_seat())}
                {played.map_or_else(|| group("card back", Html::default()), |play| card(play.card()))}
                {span("role", role)}
            </li>
        }
    };
    let size = match players {
        ..MANY => "seats",
        MANY..CROWD => "seats many",
        _ => "seats crowd",
    };
    let moment = match (game.hand_number(), won) {
        (0, _) => "dealt",
        (_, true) => "won",
        (1, false) => "",
        _ => "gathered",
    };
    let style = format!("--players:{players}");
    html! {
        <ol class={size} data-moment={moment} {style}>{(0..players).map(seat).collect::<Html>()}</ol>
    }
}
