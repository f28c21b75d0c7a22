//! What a game's table is given, and how it is laid out. A table touches no storage.

use super::Position;
use super::transcript::Transcript;
use crate::engine::{AnyMove, Record};
use crate::storage::Slot;
use std::rc::Rc;
use yew::prelude::*;

const CONFETTI_FLECKS: usize = 24;

/// What a player can ask of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Make this move.
    Play(AnyMove),
    /// Show at once what is waiting to be shown.
    Hurry,
    /// Start or stop making the moves that have no choice in them.
    AutoPlay(bool),
    /// Play the round on show to its end.
    FinishRound,
    /// Play on for as long as there is nothing to decide.
    SkipToEnd,
}

/// The coach's advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move advised.
    pub advised: AnyMove,
    /// Why.
    pub text: String,
}

/// What a table has only while someone is playing at it.
#[derive(Clone, PartialEq)]
pub struct Controls {
    pub on_action: Callback<Action>,
    pub auto_play: bool,
    pub hint: Option<Hint>,
    /// Whether it is the first game of its kind, which teaches itself.
    pub teaching: bool,
}

impl Controls {
    /// A callback that asks for `action`.
    pub fn on(&self, action: Action) -> Callback<()> {
        self.on_action.reform(move |()| action)
    }

    /// A callback that asks for the move `next`.
    pub fn on_play(&self, next: impl Into<AnyMove>) -> Callback<()> {
        self.on(Action::Play(next.into()))
    }
}

/// What a game's table is given.
#[derive(Properties, PartialEq, Clone)]
pub struct TableProps {
    pub position: Position,
    /// `None` in a replay, and once the game is over.
    pub controls: Option<Controls>,
    /// Who plays, for a game whose record does not say.
    pub name: AttrValue,
    /// Something to know throughout: "Practice".
    pub remark: Option<AttrValue>,
    /// Whether the buttons ignore presses for the moment.
    pub guarded: bool,
    pub celebrating: bool,
    /// Shown under the result.
    pub on_felt: Html,
    /// Stands in place of the controls.
    pub footer: Html,
    /// Panels above the game's own.
    pub panels: Html,
}

impl TableProps {
    /// A table that only shows `record` at its end.
    pub fn at_end_of(record: Rc<Record>) -> Self {
        Self::showing(Position::at(record, usize::MAX))
    }

    /// A table that only shows `position`.
    pub fn showing(position: Position) -> Self {
        Self {
            position,
            controls: None,
            name: "You".into(),
            remark: None,
            guarded: false,
            celebrating: false,
            on_felt: Html::default(),
            footer: Html::default(),
            panels: Html::default(),
        }
    }

    /// Whether to say the lines that teach.
    pub fn is_teaching(&self) -> bool {
        self.controls.as_ref().is_some_and(|it| it.teaching)
    }
}

#[derive(Properties, PartialEq)]
pub struct TableLayoutProps {
    /// What the game's table was given.
    pub given: TableProps,
    /// Names the game's layout for the style sheets.
    #[prop_or_default]
    pub class: &'static str,
    /// The rows of the board; see `styles/board.css`.
    pub children: Html,
    /// The game's buttons, while it is being played.
    #[prop_or_default]
    pub actions: Option<Html>,
    /// Whether those are a slim bar, because the main action is on the felt.
    #[prop_or_default]
    pub bar: bool,
    /// The game's panels.
    #[prop_or_default]
    pub side: Html,
}

/// Lays a game's own parts out among those that every table has.
#[component]
pub fn TableLayout(props: &TableLayoutProps) -> Html {
    let given = &props.given;
    html! {
        <div class="stage">
            <div
                class={format!("board {}", props.class)}
                data-game={Slot::of(&given.position.game().setup()).0}
            >
                { props.children.clone() }
                <div
                    class={if props.bar { "actions bar" } else { "actions" }}
                    role="group"
                    aria-disabled={given.guarded.then_some("true")}
                >
                    { props.actions.as_ref().unwrap_or(&given.footer).clone() }
                </div>
                if given.celebrating {
                    <div class="confetti">
                        for index in 0..CONFETTI_FLECKS {
                            <i style={format!("--i:{index}")} />
                        }
                    </div>
                }
            </div>
            <div class="side">
                { given.panels.clone() }
                { props.side.clone() }
                <Transcript position={given.position.clone()} />
            </div>
        </div>
    }
}
