use crate::engine::high_card::{HighCard, who_wins};
use crate::ui::widgets::{all, card, group, seat_label, span};
use yew::prelude::*;

/// From this many players the seats shrink, and from this many they shrink again.
const MANY: usize = 7;
pub const CROWD: usize = 15;

/// The name in `seat`. Where there is no room, the style sheet cuts Computer12 to C12.
fn name(game: &HighCard, seat: usize) -> Html {
    let name = game.names()[seat].as_str();
    match computer_number(game, seat) {
        Some(number) => all(["C".into(), span("rest", "omputer"), number.into()]),
        None if game.names().len() < MANY => name.into(),
        None => "You".into(),
    }
}

/// "C12" for Computer12, and "You" for you.
pub fn short_name(game: &HighCard, seat: usize) -> String {
    computer_number(game, seat).map_or("You".to_owned(), |number| ["C", number].concat())
}

fn computer_number(game: &HighCard, seat: usize) -> Option<&str> {
    let number = game.names()[seat].strip_prefix("Computer");
    number.filter(|_| seat != game.your_seat())
}

/// Every seat with its card of the latest hand. A card not yet played is not in the page at all.
pub fn seats(game: &HighCard) -> Html {
    let (hand, players) = (game.latest_hand(), game.names().len());
    let leader = hand.first().map(|play| play.seat()).or(game.to_play());
    let best = who_wins(hand).map(|play| play.seat());
    let won = hand.len() == players;
    let seat = |seat: usize| {
        let score = game.totals()[seat];
        let played = hand.iter().find(|play| play.seat() == seat);
        let role = match (best == Some(seat), leader == Some(seat)) {
            (true, _) if won => "takes it",
            (_, true) if won => "led",
            (_, true) => "leads",
            _ => "",
        };
        let class = match role {
            _ if best == Some(seat) => "seat best",
            "" => "seat",
            _ => "seat leader",
        };
        // The back stays under the card, so that clearing the table builds nothing.
        let place = group(
            "card back",
            played.map(|play| card(play.card())).unwrap_or_default(),
        );
        let label = seat_label(
            name(game, seat),
            &score.to_string(),
            seat == game.your_seat(),
        );
        html! { <li {class}>{label}{place}{span("role", role)}</li> }
    };
    let size = match players {
        ..3 => "seats few",
        3..MANY => "seats few short",
        MANY..CROWD => "seats many",
        _ => "seats crowd",
    };
    let moment = match (game.hand_number(), won) {
        (0, _) => "dealt",
        (_, true) => "won",
        (1, false) => "",
        _ => "gathered",
    };
    // At a small table the last hand's cards slide to their winner, who now leads.
    let to = leader.filter(|_| players < MANY).unwrap_or_default();
    let style = format!("--players:{players};--to:{to}");
    html! {
        <ol class={size} data-moment={moment} {style}>{(0..players).map(seat).collect::<Html>()}</ol>
    }
}
