//! What a table is given. It draws the game at a cursor, and touches no storage.

use super::Ask;
use super::announcer::Announcer;
use super::trailing::trailing;
use super::transcript::Transcript;
use crate::engine::coach::CardHint;
use crate::engine::{AnyGame, Game, Playback, Record, Verdict};
use crate::storage::Slot;
use crate::ui::caesar::CaesarTable;
use crate::ui::high_card::HighCardTable;
use crate::ui::point_match::PointMatchTable;
use crate::ui::widgets::{Button, all, button, group, next_button, stage, when};
use std::rc::Rc;
use yew::prelude::*;

/// A record and the place in it that is on show.
#[derive(Clone)]
pub struct Frame {
    pub record: Rc<Record>,
    pub shown: Rc<Playback>,
}

impl Frame {
    pub fn at(record: Rc<Record>, cursor: usize) -> Self {
        let shown = Rc::new(Playback::new(&record));
        let mut frame = Self { record, shown };
        frame.seek(cursor);
        frame
    }

    pub fn seek(&mut self, cursor: usize) {
        if cursor.min(self.record.steps()) != self.shown.cursor() {
            Rc::make_mut(&mut self.shown).seek(&self.record, cursor);
        }
    }

    /// Shows the next move, or at a large table the next few.
    pub fn beat(&mut self) {
        self.seek(self.shown.cursor() + super::pacing::stride(&self.shown));
    }

    /// Whether the record has moves that are not yet shown.
    pub fn is_behind(&self) -> bool {
        self.shown.cursor() < self.record.steps()
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shown, &other.shown) && Rc::ptr_eq(&self.record, &other.record)
    }
}

/// What a table has only while someone is playing at it.
#[derive(Clone, PartialEq)]
pub struct Controls {
    pub ask: Callback<Ask>,
    pub playing_itself: bool,
    pub hint: Option<CardHint>,
}

impl Controls {
    pub fn asking(&self, ask: Ask) -> Callback<()> {
        self.ask.reform(move |()| ask)
    }

    pub fn next(&self, label: &str, ask: Ask) -> Html {
        next_button(label, self.asking(ask))
    }

    pub fn button(&self, label: &str, ask: Ask) -> Html {
        button(label, self.asking(ask))
    }

    pub fn shortcut(&self, label: &str, key: &'static str, ask: Ask) -> Html {
        let button = Button {
            label,
            class: "button",
            key: Some(key),
            ..Button::default()
        };
        button.on(self.asking(ask))
    }
}

#[derive(Properties, PartialEq, Clone)]
pub struct TableProps {
    pub frame: Frame,
    /// `None` in a replay, and once the game is over.
    pub controls: Option<Controls>,
    /// High Card's totals as read back from the temp table, once it is over.
    pub totals: Option<Vec<u32>>,
    /// Shown on the felt under the game.
    pub extra: Html,
    /// Stands in place of the controls.
    pub footer: Html,
    /// Panels above the table's own.
    pub panels: Html,
}

impl TableProps {
    /// The table of whichever game this is.
    pub fn table(self) -> Html {
        let announcer = html! { <Announcer frame={self.frame.clone()} /> };
        let table = match self.frame.shown.game() {
            AnyGame::Caesar(_) => html! { <CaesarTable ..self /> },
            AnyGame::PointMatch(_) => html! { <PointMatchTable ..self /> },
            AnyGame::HighCard(_) => html! { <HighCardTable ..self /> },
        };
        all([table, announcer])
    }

    /// What `draw` makes of the game on show. While it is being played, that trails the felt.
    pub fn trailing(&self, draw: impl Fn(&Rc<Playback>) -> Html + 'static) -> Html {
        let shown = self.frame.shown.clone();
        trailing(
            Callback::from(move |()| draw(&shown)),
            self.controls.is_none(),
        )
    }

    /// Lays out a game's `scene`, its `actions` if it is being played, and its `figures`.
    pub fn lay_out(&self, scene: Html, actions: Option<Html>, figures: Html) -> Html {
        let game = self.frame.shown.game();
        let confetti = when(game.outcome() == Some(Verdict::Won), || {
            let fleck = |index: usize| html! { <i style={format!("--i:{index}")} /> };
            group("confetti", (0..24).map(fleck).collect())
        });
        let transcript = html! { <Transcript frame={self.frame.clone()} /> };
        stage(
            Slot::of(&game.setup()),
            all([scene, self.extra.clone(), confetti]),
            actions.unwrap_or_else(|| self.footer.clone()),
            all([self.panels.clone(), figures, transcript]),
        )
    }
}
