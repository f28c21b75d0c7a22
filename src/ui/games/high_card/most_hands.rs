//! How Classic and Tactics look.

use super::look::Look;
use super::ring::CROWD;
use super::speech::{after_you, chooser};
use super::{ending::hands_taken, scores::Scores};
use crate::browser::clock;
use crate::engine::coach::card_name;
use crate::engine::high_card::{HighCard, Mode, Origin, Play, who_wins};
use crate::ui::components::{Art, CAST, WhenVisible};
use crate::ui::lazy::lazy_fn;
use crate::ui::play::Position;
use crate::ui::words::{capitalised, count};
use yew::prelude::*;

pub struct MostHands;

lazy_fn! {
    static SCORES: fn(Position) -> Html =
        |position| html! { <WhenVisible><Scores shown={position.shown} /></WhenVisible> }, in pages;
}

impl Look for MostHands {
    fn points(&self, points: i32) -> String {
        count(points as usize, "hand")
    }

    fn taken(&self, _: &HighCard) -> String {
        "the hand".to_owned()
    }

    fn total(&self, game: &HighCard, name: &str, points: i32) -> String {
        let hands = game.settings().players().hands() * game.settings().rounds().get();
        format!("{name} took {} of {hands}.", self.points(points))
    }

    fn lesson(&self, game: &HighCard) -> Option<String> {
        lesson(game)
    }

    fn guest_warning(&self) -> Option<&'static str> {
        Some("Guests don’t go on the scoreboard")
    }

    fn caption(&self, game: &HighCard) -> [Option<String>; 2] {
        let (settings, rounds) = (game.settings(), game.settings().rounds().get());
        if let Origin::Daily(daily) = settings.origin() {
            let par = count(daily.par() as usize, "hand");
            return [Some(format!("{} · Par: {par}", clock::day_name(daily.date()))), None];
        }
        let level = settings.mode().level().filter(|_| game.humans().len() < game.names().len());
        [
            (rounds > 1).then(|| format!("Round {} of {rounds}", game.round().max(1))),
            level.map(|level| capitalised(level.word()) + " opponents"),
        ]
    }

    fn computer(&self, game: &HighCard, index: usize) -> (String, Option<String>, usize) {
        let number = index + 1;
        // The cast is not large enough for a crowd.
        match CAST
            .get(index)
            .filter(|_| game.settings().mode() != Mode::Classic && game.names().len() < CROWD)
        {
            Some(&(name, face)) => (name.to_owned(), None, face),
            None => (format!("Computer{number}"), Some(format!("C{number}")), number),
        }
    }

    fn panels(&self, position: &Position) -> Html {
        SCORES.render(position.clone())
    }

    fn winnings(&self, game: &HighCard) -> Html {
        html! {
            <div class="squares" aria-hidden="true">
                for taken in hands_taken(game) {
                    <i class={taken.then_some("won")}>
                        if taken {
                            <Art class="icon" symbol="tick" />
                        }
                    </i>
                }
            </div>
        }
    }
}

/// What a newcomer needs to know at this moment of their first hands.
fn lesson(game: &HighCard) -> Option<String> {
    const SUITS: &str =
        "The ace is highest. If two cards match, spades beat hearts, then diamonds, then clubs.";
    if game.round() > 1 {
        return None;
    }
    if game.settings().mode() == Mode::Classic {
        let hand = game.latest_hand();
        let best = who_wins(hand).filter(|_| hand.len() == game.names().len());
        let is_equalled = |best: Play| {
            hand.iter().any(|&it| it != best && it.card().rank() == best.card().rank())
        };
        return match best {
            None if hand.is_empty() => Some(
                "Everyone turns up one card. That is a hand, and the highest card takes it.".into(),
            ),
            Some(best) if is_equalled(best) => Some(SUITS.into()),
            Some(_) if game.hand_number() == 1 => {
                Some("Whoever takes the most hands wins the game.".into())
            }
            _ => None,
        };
    }
    let view = game.view(chooser(game)?);
    let to_beat = view.best_on_table().map(|best| best.card());
    let can_beat = view.cards().last().copied() > to_beat;
    Some(match (view.plays().len() / game.names().len(), to_beat, game.settings().origin()) {
        (0, ..) => "Everyone plays one card: that is a hand, and the highest card takes it. Choose any card.".into(),
        (1, _, Origin::Daily(daily)) => format!("Par is {} hands: an expert would take that many with your cards.", daily.par()),
        (2, ..) => SUITS.into(),
        (5.., ..) => return None,
        (_, None, _) => "You took that hand, so you go first in this one.".into(),
        (_, Some(card), _) if !can_beat => format!("You can’t beat the {}, so play your lowest card.", card_name(card)),
        (_, Some(card), _) if view.still_to_play() == 0 => format!("You play last, so any card above the {} takes the hand.", card_name(card)),
        (_, Some(card), _) => format!("Beat the {}, or keep your high cards for later. {}", card_name(card), after_you(view.still_to_play())),
    })
}
