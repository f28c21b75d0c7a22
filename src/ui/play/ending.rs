use super::{Celebration, TableParts, TableProps};
use crate::storage::SavedGame;
use crate::ui::Services;
use crate::ui::components::Button;
use yew::prelude::*;

/// The data from which a game renders its ending.
pub struct EndingProps<'a> {
    pub services: &'a Services,
    pub game: &'a SavedGame,
    /// The table at the game's last move.
    pub table_props: TableProps<'a>,
    /// Starts a new game.
    pub on_start: &'a Callback<SavedGame>,
    /// Leaves the table for the start page.
    pub on_leave: &'a Callback<()>,
}

impl EndingProps<'_> {
    /// The button that starts another game like this one, which `rematch` makes.
    pub fn play_again(
        &self,
        primary: bool,
        rematch: fn(&Services, &SavedGame) -> SavedGame,
    ) -> Html {
        let (services, game) = (self.services.clone(), self.game.clone());
        let label = if game.has_friends() { "Rematch" } else { "Play again" };
        let onclick = self.on_start.reform(move |()| rematch(&services, &game));
        html! { <Button {label} {primary} {onclick} /> }
    }
}

/// What a finished game shows and offers.
pub struct Ending {
    /// Its board and side panels. The actions are replaced by the buttons below.
    pub table: TableParts,
    /// How much is made of it, if someone at this device won.
    pub celebration: Option<Celebration>,
    /// The main button.
    pub primary: Html,
    /// The other buttons. A link to the review or the replay is added to them.
    pub secondary: Html,
}

impl Ending {
    /// An ending that offers another game like this one, or the set-up form.
    pub fn usual(props: &EndingProps, table: TableParts, celebration: Option<Celebration>) -> Self {
        let secondary = html! { <Button label="Options" onclick={props.on_leave} /> };
        Self { table, celebration, primary: props.play_again(true, Services::rematch), secondary }
    }
}
