//! What differs on screen between the games that share the play of hands.

use super::layout::RingLayout;
use super::{super::prizes::Prizes, most_hands::MostHands};
use crate::engine::high_card::HighCard;
use crate::engine::high_card::variant::Scoring;
use crate::ui::play::Position;
use yew::prelude::*;

/// The words and the parts that one game gives to the shared table.
pub trait Look {
    /// "5 hands" or "−2 coins".
    fn points(&self, points: i32) -> String;

    /// What the winner of the latest whole hand took: "the hand" or "+3".
    fn taken(&self, game: &HighCard) -> String;

    /// How the player called `name` did, with these `points`, as a sentence.
    fn total(&self, game: &HighCard, name: &str, points: i32) -> String;

    /// The headline for someone who wins alone.
    fn win_title(&self, _game: &HighCard) -> &'static str {
        "You win!"
    }

    /// What the next card is played for, as sentences that each end in a space.
    fn stake(&self, _game: &HighCard) -> String {
        String::new()
    }

    /// Whether it is good to take the hand that is on the table.
    fn is_wanted(&self, _game: &HighCard) -> bool {
        true
    }

    /// What a newcomer needs to know at this moment.
    fn lesson(&self, game: &HighCard) -> Option<String>;

    /// The first and last items of the caption, such as the round and the opponents.
    fn caption(&self, game: &HighCard) -> [Option<String>; 2];

    /// The name on screen, the short name and the number of the face of the computer at `index`.
    fn computer(&self, game: &HighCard, index: usize) -> (String, Option<String>, usize);

    /// What goes above the table, and above a position from it.
    fn header(&self, _game: &HighCard) -> Html {
        Html::default()
    }

    /// What lies between the cards. `place` gives a seat's place in the `layout`.
    fn centre(&self, _: &HighCard, _layout: &RingLayout, _place: &dyn Fn(usize) -> usize) -> Html {
        Html::default()
    }

    /// Buttons for the panels that are sheets on a phone.
    fn buttons(&self) -> Html {
        Html::default()
    }

    /// What the caption tells a guest who skipped the set-up, and so has seen no warning.
    fn guest_warning(&self) -> Option<&'static str> {
        None
    }

    /// The id of the sheet that a tap on an opponent opens, if there is one.
    fn opponents_sheet(&self) -> Option<&'static str> {
        None
    }

    /// The panels beside the table.
    fn panels(&self, position: &Position) -> Html;

    /// A picture of what you took in a finished round.
    fn winnings(&self, game: &HighCard) -> Html;
}

pub fn look(game: &HighCard) -> &'static dyn Look {
    match game.scoring() {
        Scoring::MostHands => &MostHands,
        Scoring::Prizes => &Prizes,
    }
}
