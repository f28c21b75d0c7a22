//! The table: the screen that shows a game's position. A game supplies its own parts of it, and
//! [`TableLayout`] arranges them. Neither touches storage.

use super::transcript::Transcript;
use super::{Confirmation, Position};
use crate::engine::{AnyMove, Game};
use crate::storage::results::rivals::Rival;
use crate::storage::{SavedGame, Slot};
use yew::prelude::*;

/// How much is made of a win. Each value is its number of pieces of confetti.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// The win took no choices.
    Lucky = 5,
    /// It took some skill.
    Earned = 20,
    /// It was hard, or opens something new.
    Great = 60,
}

/// What a player can ask for at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Make this move.
    Play(AnyMove),
    /// Ask this question, and make the move if the answer is yes.
    PlayIfConfirmed(AnyMove, Confirmation),
    /// Show the moves that are waiting to be shown, up to the player's next turn.
    SkipAhead,
    /// Start or stop automatically making the moves that involve no choice.
    AutoPlay(bool),
    /// Play the round on screen to its end.
    FinishRound,
    /// Play on for as long as there is nothing to decide.
    SkipToEnd,
    /// Show the cards of the person in this seat, who has been handed the device.
    ShowCards(usize),
    /// Hide those cards again.
    HideCards,
}

/// The coach's advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move advised.
    pub advised: AnyMove,
    /// The reason for it.
    pub text: String,
}

/// Someone's request to see their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownCards {
    /// Their seat.
    pub seat: usize,
    /// How many moves had been shown when they asked.
    pub cursor: usize,
}

/// The callbacks and state that a table has only while its game is being played.
pub struct Controls<'a> {
    /// It is the same callback at every render, so components that take it can skip rendering.
    pub on_action: &'a Callback<Action>,
    pub game: &'a SavedGame,
    pub auto_play: bool,
    pub hint: Option<&'a Hint>,
    pub shown_cards: Option<ShownCards>,
    /// The best score that a friend has sent on this deal, if this is the first try at it.
    pub to_beat: Option<&'a Rival>,
    /// Whether it is the first game of its kind, in which the table explains the rules.
    pub is_teaching: bool,
}

impl Controls<'_> {
    /// A callback that asks for `action`.
    pub fn on(&self, action: Action) -> Callback<()> {
        self.on_action.reform(move |()| action)
    }

    /// A callback that asks for the move `next`.
    pub fn on_play(&self, next: impl Into<AnyMove>) -> Callback<()> {
        self.on(Action::Play(next.into()))
    }
}

/// The data from which a game renders its table.
pub struct TableProps<'a> {
    pub position: &'a Position,
    /// `None` in a replay, and once the game is over.
    pub controls: Option<Controls<'a>>,
    /// The host's first name, for a game whose record has no names.
    pub name: &'a str,
    pub show_odds: bool,
}

impl TableProps<'_> {
    /// Whether to explain the rules as they come up.
    pub fn is_teaching(&self) -> bool {
        self.controls.as_ref().is_some_and(|controls| controls.is_teaching)
    }
}

/// A game's own parts of the table.
#[derive(Clone, Default, PartialEq)]
pub struct TableParts {
    /// The classes that the game's style sheet lays the board out by.
    pub class: &'static str,
    /// The rows of the board; see `styles/board.css`.
    pub board: Html,
    /// The buttons under the board.
    pub actions: Html,
    /// The panels beside the board.
    pub panels: Html,
    /// Whether the board shows something, such as a result, that repeated tapping must not dismiss
    /// unseen. See `browser::input_lock`.
    pub needs_pause: bool,
}

#[derive(Properties, PartialEq)]
pub struct TableLayoutProps {
    pub position: Position,
    pub parts: TableParts,
    #[prop_or_default]
    pub celebration: Option<Celebration>,
    /// Panels to put above the game's own.
    #[prop_or_default]
    pub children: Html,
}

/// Arranges a game's parts with those that every table has.
#[component]
pub fn TableLayout(props: &TableLayoutProps) -> Html {
    let (parts, game) = (props.parts.clone(), props.position.game());
    html! {
        <div class="stage">
            <div
                class={classes!("board", parts.class)}
                data-game={Slot::of(&game.setup()).name()}
                data-needs-pause={(parts.needs_pause || game.outcome().is_some()).then_some("")}
            >
                { parts.board }
                <div class="actions">{ parts.actions }</div>
                if let Some(pieces) = props.celebration.map(|it| it as usize) {
                    <div class="confetti" style={format!("--pieces:{pieces}")}>
                        for index in 0..pieces {
                            <i style={format!("--i:{index}")} />
                        }
                    </div>
                }
            </div>
            <div class="side">
                { props.children.clone() }
                { parts.panels }
                <Transcript position={props.position.clone()} />
            </div>
        </div>
    }
}
