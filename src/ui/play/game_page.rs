//! A game's page: its table while a game is being played, and otherwise its start page.

use super::live_table::{GameOver, LiveTable};
use super::page_state::{PageAction, PageState, Screen, first_screen};
use super::{GameUi, SetupProps, TableTools};
use crate::browser::{address, page};
use crate::storage::{Listing, SavedGame, Slot, results, tidy};
use crate::ui::components::{Confirm, DeadEnd, LinkButton, Page};
use crate::ui::context::{AppContext, use_app};
use crate::ui::{Query, links};
use yew::prelude::*;

/// A slot's names and link parameters. They are plain data, so using them needs none of the game's
/// code.
#[derive(PartialEq, Eq)]
pub struct SlotInfo {
    /// The slot, whose name is also its route.
    pub slot: Slot,
    /// The full title, such as "Dungeon Cube Caesar".
    pub title: &'static str,
    /// The short title, such as "Cube Caesar".
    pub short_title: &'static str,
    /// The query parameters that [`GameUi::deal`] may give. A link's checksum covers these alone.
    pub deal_params: &'static [&'static str],
    /// Whether starting a game abandons the one in progress, so that the player is asked first.
    pub asks_to_replace: bool,
}

#[derive(Properties, PartialEq, Clone)]
pub struct GamePageProps {
    pub info: &'static SlotInfo,
    pub game_ui: &'static dyn GameUi,
    pub query: Query,
    /// Whether the page was reloaded. It then reopens the same game, even if that is another
    /// player's.
    pub reloaded: bool,
    /// Renders the page that comes before a game, usually a set-up form.
    pub start_page: Callback<SetupProps, Html>,
    /// Renders the screen that replaces the table when a game is over.
    pub game_over: Callback<GameOver, Html>,
}

/// The usual page of a game. One that differs, such as a daily game's, calls [`use_game_page`] itself.
#[component]
pub fn GamePage(props: &GamePageProps) -> Html {
    let page = use_game_page(props, &|_| true);
    page.view(props.info.title.into(), &|setup| props.start_page.emit(setup), ABANDONING)
}

/// What usually becomes of a game in progress when another is started.
pub const ABANDONING: &str = "If you start another, it stays in your history.";

/// The state of a game's page, and the ways to change it.
#[derive(Clone)]
pub struct GamePageHandle {
    app: AppContext,
    props: GamePageProps,
    state: UseReducerHandle<PageState>,
}

/// Holds the state of a game's page. When the page opens, it resumes a stored game only if
/// `is_current` accepts that game.
#[hook]
pub fn use_game_page(
    props: &GamePageProps,
    is_current: &dyn Fn(&Listing) -> bool,
) -> GamePageHandle {
    let app = use_app();
    let state = use_reducer(|| PageState {
        screen: first_screen(&app, props, is_current),
        replacement: None,
    });
    let handle = GamePageHandle { app, props: props.clone(), state };
    let page = handle.clone();
    use_effect_with(props.query.value("resume").to_owned(), move |id| page.resume(id));
    handle
}

impl GamePageHandle {
    /// The game on the table, as it was when the table opened.
    pub fn game(&self) -> Option<&SavedGame> {
        match &self.state.screen {
            Screen::Table(game) => Some(game),
            _ => None,
        }
    }

    /// The values that the start page is filled in with.
    pub fn query(&self) -> Query {
        match &self.state.screen {
            Screen::Start(query) => query.clone(),
            _ => Query::default(),
        }
    }

    /// The game in progress that starting `game` would replace.
    fn replaced_by(&self, game: &SavedGame) -> Option<Listing> {
        let (store, slot) = (&self.app.store, self.props.info.slot);
        let other = store.in_progress(slot, &store.resuming_player(&game.listing())?);
        other.filter(|other| other.id != game.id)
    }

    /// Starts `game`, after asking if that would replace a game in progress.
    fn start_or_ask(&self, game: SavedGame) {
        match self.props.info.asks_to_replace && self.replaced_by(&game).is_some() {
            true => self.state.dispatch(PageAction::AskToReplace(game)),
            false => self.start(game),
        }
    }

    /// Saves `game` as the player's current one, and shows its table.
    fn start(&self, game: SavedGame) {
        let store = &self.app.store;
        let is_new = store.listing(&game.id).is_none();
        let game = results::begin(store, game);
        // A guest who has given another player's name as their own is that player.
        let is_guest_absent = store.player().is_guest() && game.seat_of(&store.player()).is_none();
        if let Some(host) = game.host().filter(|_| is_new && is_guest_absent) {
            store.choose(host);
        }
        tidy(store);
        self.app.ask_to_keep_storage();
        page::scroll_to_top();
        self.state.dispatch(PageAction::ShowTable(game));
    }

    /// Opens the stored game with this `id`, if there is one in this slot.
    fn resume(&self, id: &str) {
        match self.app.store.game(id).filter(|game| game.slot() == self.props.info.slot) {
            Some(game) if game.is_over() => self.state.dispatch(PageAction::ShowTable(game)),
            Some(game) => self.start_or_ask(game),
            None => {}
        }
    }

    /// The dialog that asks whether `game` should replace the one in progress. `on_replacing` says
    /// what would become of that.
    fn ask_to_replace(&self, game: SavedGame, on_replacing: &str) -> Html {
        let name = self.replaced_by(&game).map(|other| self.props.game_ui.describe(&other.setup));
        html! {
            <Confirm
                question="Start another game?"
                detail={format!("You have not finished {}. {on_replacing}", name.map_or("your last one".to_owned(), |name| format!("“{name}”")))}
                yes="Yes, start another"
                no={if game.quick_start { "No, continue that game" } else { "Cancel" }}
                on_answer={self.callback(move |page, yes| page.answer(game.clone(), yes))}
            />
        }
    }

    /// Acts on the answer to whether `game` should replace the one in progress.
    fn answer(&self, game: SavedGame, yes: bool) {
        if yes {
            return self.start(game);
        }
        self.state.dispatch(PageAction::KeepGameInProgress);
        // A `start=1` link means "play now", so resume the game that was kept.
        let in_progress = self.app.store.in_progress(self.props.info.slot, &self.app.player);
        in_progress.filter(|_| game.quick_start).inspect(|kept| self.resume(&kept.id));
    }

    /// Leaves the table for the start page.
    pub fn leave(&self) {
        // The game may have lasted past midnight.
        self.app.check_date.emit(());
        address::rewrite(&format!("#/{}", self.props.info.slot.name()), "");
        page::scroll_to_top();
        self.state.dispatch(PageAction::ShowStartPage);
    }

    fn callback<In: 'static>(&self, act: impl Fn(&Self, In) + 'static) -> Callback<In> {
        let page = self.clone();
        Callback::from(move |input| act(&page, input))
    }

    /// The page, under this `title`. `on_replacing` says what becomes of a game that is replaced.
    pub fn view(
        &self,
        title: AttrValue,
        start_page: &dyn Fn(SetupProps) -> Html,
        on_replacing: &'static str,
    ) -> Html {
        let GamePageProps { info, game_ui, ref game_over, .. } = self.props;
        let on_start = self.callback(Self::start_or_ask);
        let on_resume = self.callback(|page, id: String| page.resume(&id));
        let content = match &self.state.screen {
            Screen::BadLink(why) => {
                html! { <DeadEnd title={links::REFUSED} detail={why.to_string()} /> }
            }
            Screen::Table(game) => html! {
                <LiveTable
                    key={game.id.as_str()}
                    {game_ui}
                    game={game.clone()}
                    {game_over}
                    {on_start}
                    on_leave={self.callback(|page, ()| page.leave())}
                />
            },
            screen => html! {
                <>
                    if let Screen::Abandoned(game) = screen {
                        <div class="notice">
                            <p>{ format!("Not finished: {}.", game_ui.describe(&game.record.game().setup())) }</p>
                            <LinkButton label="Continue this game" href={links::resume(info.slot, &game.id)} />
                        </div>
                    }
                    { start_page(SetupProps { query: self.query(), on_start, on_resume }) }
                </>
            },
        };
        html! {
            <Page {title} table=true>
                <TableTools slot={info.slot} />
                <>{ content }</>
                if let Some(game) = self.state.replacement.clone() {
                    { self.ask_to_replace(game, on_replacing) }
                }
            </Page>
        }
    }
}
