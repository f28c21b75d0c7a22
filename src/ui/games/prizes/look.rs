//! What Prizes gives to the shared table.

use super::{coins, opponents, speech};
use crate::engine::high_card::{HighCard, prizes::table_of};
use crate::engine::prize::signed;
use crate::ui::components::{Sheet, face_of};
use crate::ui::games::high_card::{
    hand_over::plays, layout::RingLayout, look::Look, speech::last_hand,
};
use crate::ui::lazy::lazy_fn;
use crate::ui::play::Position;
use yew::prelude::*;

const LAST_HAND: &str = "last-hand";

const OPPONENTS: &str = "opponents";

pub struct Prizes;

lazy_fn! {
    static PANELS: fn(Position) -> Html =
        |position| position.game().get().map(panels).unwrap_or_default(), in pages;
}

fn panels(game: &HighCard) -> Html {
    let (table, computers) = (table_of(game.settings()), game.names().len() - game.humans().len());
    html! {
        <>
            <Sheet id={LAST_HAND} title="Last hand">
                <p class="note">{ last_hand(game) }</p>
                { plays(game, game.hand_won()) }
            </Sheet>
            if computers > 0 {
                <Sheet id={OPPONENTS} title="How they play">{ opponents(table, computers) }</Sheet>
            }
        </>
    }
}

impl Look for Prizes {
    fn points(&self, points: i32) -> String {
        speech::coins(points)
    }

    fn taken(&self, game: &HighCard) -> String {
        let prize = game.prizes().get(game.hands_finished().wrapping_sub(1));
        prize.copied().map(signed).unwrap_or_default()
    }

    fn total(&self, _: &HighCard, name: &str, points: i32) -> String {
        format!("{name} finished with {}.", speech::coins(points))
    }

    fn win_title(&self, game: &HighCard) -> &'static str {
        table_of(game.settings()).next().map_or("You beat the last table!", |_| "You win!")
    }

    fn stake(&self, game: &HighCard) -> String {
        speech::stake(game)
    }

    fn is_wanted(&self, game: &HighCard) -> bool {
        game.prizes().get(game.hand_number().wrapping_sub(1)).is_none_or(|&prize| prize > 0)
    }

    fn lesson(&self, game: &HighCard) -> Option<String> {
        game.to_play()
            .filter(|seat| game.humans().contains(seat))
            .and_then(|_| speech::lesson(game))
    }

    fn caption(&self, game: &HighCard) -> [Option<String>; 2] {
        [Some(format!("Table {}", table_of(game.settings()))), None]
    }

    fn computer(&self, game: &HighCard, index: usize) -> (String, Option<String>, usize) {
        let name = table_of(game.settings()).names()[index];
        (name.to_owned(), None, face_of(name))
    }

    fn header(&self, game: &HighCard) -> Html {
        coins::row(game)
    }

    fn centre(&self, game: &HighCard, layout: &RingLayout, place: &dyn Fn(usize) -> usize) -> Html {
        coins::on_table(game, layout, place)
    }

    fn buttons(&self) -> Html {
        html! { <button type="button" class="button undocked" popovertarget={LAST_HAND}>{ "Last hand" }</button> }
    }

    fn opponents_sheet(&self) -> Option<&'static str> {
        Some(OPPONENTS)
    }

    fn panels(&self, position: &Position) -> Html {
        PANELS.render(position.clone())
    }

    fn winnings(&self, game: &HighCard) -> Html {
        coins::taken(game)
    }
}
