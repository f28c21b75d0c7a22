//! The hands of a try, as a table with a column for each prize and a row for each player.

use crate::engine::prize::amount;
use crate::engine::puzzle::Puzzle;
use crate::engine::puzzle::table::{Hand, SEATS, seats_from};
use crate::engine::puzzle::twist::Rule;
use crate::ui::components::prize;
use yew::prelude::*;

/// The grid of `puzzle`. The next hand shows `preview`, or else the cards that come before yours.
/// Your cards in the hands at the indices `marked` are the key moves.
pub fn grid(puzzle: &Puzzle, preview: Option<Hand>, marked: &[usize]) -> Html {
    let (deal, table, hands) = (puzzle.deal(), puzzle.table(), puzzle.hands());
    // Those who play before you choose the same cards whichever you play.
    let next = table.cards[0].into_iter().next().filter(|_| !puzzle.awaits_swap());
    let next = next.map(|card| table.hand_with(deal, card));
    let is_before_you =
        |seat| seats_from(table.leader).iter().take_while(|&&it| it != 0).any(|&it| it == seat);
    let cell = |index: usize, seat: usize| {
        let is_next = index == hands.len();
        let (hand, is_decided) = match (hands.get(index), preview) {
            (Some(&hand), _) => (Some(hand), true),
            (_, Some(hand)) if is_next => (Some(hand), true),
            _ => (next.filter(|_| is_next && is_before_you(seat)), false),
        };
        let leads = hand.map_or(is_next && seat == table.leader, |hand| hand.leader == seat);
        let taken =
            hand.filter(|hand| is_decided && hand.winner == seat).map(|hand| hand.prize > 0);
        let is_key = seat == 0 && marked.contains(&index);
        let class = classes!(
            "number",
            taken.map(|is_coin| if is_coin { "won" } else { "trapped" }),
            (is_next && !is_before_you(seat)).then_some("previewed"),
            is_key.then_some("key"),
        );
        let told = [(leads, " first"), (taken.is_some(), " takes it"), (is_key, " key move")];
        html! {
            <td class={classes!(is_next.then_some("now"), leads.then_some("leads"))}>
                if let Some(hand) = hand {
                    <span {class} translate="no">{ hand.cards[seat] as usize }</span>
                }
                <span class="visually-hidden">{ for told.iter().filter(|it| it.0).map(|it| it.1) }</span>
            </td>
        }
    };
    let is_passed_before = |index: usize| deal.rule == Rule::Pass(index);
    let shows_coins = matches!(deal.rule, Rule::Level | Rule::Help(_));
    let coins = preview.map_or(table, |hand| table.then(&hand)).coins;
    html! {
        <table class="hands" aria-label="Hands">
            <thead>
                <tr>
                    <th scope="row">{ "Prize" }</th>
                    for (index, &coins) in deal.prizes().iter().enumerate() {
                        if is_passed_before(index) {
                            <th scope="col" class="pass"><span class="visually-hidden">{ "Pass" }</span></th>
                        }
                        <th scope="col" class={(index == hands.len()).then_some("now")}>{ prize(coins) }</th>
                    }
                    if shows_coins {
                        <th scope="col" class="coins">{ "Has" }</th>
                    }
                </tr>
            </thead>
            <tbody>
                // Your row is last, beside your cards. Play goes down the rows and round again.
                for seat in (1..=SEATS).map(|row| row % SEATS) {
                    <tr>
                        <th scope="row" translate={(seat > 0).then_some("no")}>{ deal.name(seat) }</th>
                        for index in 0..deal.prizes().len() {
                            if is_passed_before(index) {
                                <td class="pass"><i class="arrow" role="img" aria-label="passes to" />{ deal.name((seat + 1) % SEATS) }</td>
                            }
                            { cell(index, seat) }
                        }
                        if shows_coins {
                            <td class={classes!("coins", (deal.rule == Rule::Level || seat == deal.rule.scorer()).then_some("counts"))}>{ amount(coins[seat]) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
