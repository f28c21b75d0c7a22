use super::live::Live;
use super::{GameUi, SetupProps, TableTools};
use crate::browser::{address, page};
use crate::storage::SavedGame;
use crate::storage::results::{self, temp::remove_stray_temp};
use crate::ui::components::{Button, Confirm, DeadEnd, LinkButton, Page};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_store;
use crate::ui::{Query, links};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GamePageProps {
    pub game_ui: &'static dyn GameUi,
    pub query: Query,
    /// Whether this arrival is a reload, which comes back to the tab's own game whatever it is.
    pub reloaded: bool,
}

/// What a game's page shows.
#[derive(Clone)]
enum Screen {
    /// The set-up, filled in from a query.
    Setup(Query),
    /// The set-up, offering the game that Back has led to, which has since been abandoned.
    Abandoned(SavedGame),
    Table(SavedGame),
    BadLink(links::LinkError),
}

impl Screen {
    /// A link opens the set-up. Otherwise a tab comes back to its own game, or to the player's.
    fn on_arrival(app: &AppContext, props: &GamePageProps) -> Self {
        let (store, game_ui, slot) = (&app.store, props.game_ui, props.game_ui.slot());
        if props.query.get("setup").is_some() {
            return Self::Setup(Query::default());
        }
        if !props.query.is_empty() {
            let verified = links::verify(&props.query, game_ui.deal_names());
            return verified.map_or_else(Self::BadLink, |query| {
                // One tap carries on with a game of the kind that it would start.
                let game =
                    store.in_progress(slot, &app.player).filter(|_| query.value("start") == "1");
                let game = game.filter(|game| game_ui.is_asked_for(&query, game));
                game.and_then(|game| store.game(&game.id)).map_or(Self::Setup(query), Self::Table)
            });
        }
        let own = address::note().and_then(|id| store.listing(&id));
        let own = own.filter(|game| {
            game.slot() == slot && (props.reloaded || game.seat_of(&app.player).is_some())
        });
        let game = own.or_else(|| store.live(slot, &app.player));
        match game
            .filter(|game| game_ui.is_current(app, game))
            .and_then(|game| store.game(&game.id))
        {
            None => Self::Setup(Query::default()),
            Some(game) if game.is_over() || props.reloaded => Self::Table(game),
            Some(game) if store.is_live(&game.listing()) => Self::Table(game),
            Some(game) => Self::Abandoned(game),
        }
    }
}

/// A game's page: its table if a game is in progress, and otherwise its set-up.
#[component]
pub fn GamePage(props: &GamePageProps) -> Html {
    let (app, game_ui, slot) = (use_app(), props.game_ui, props.game_ui.slot());
    let screen = use_state(|| Screen::on_arrival(&app, props));
    // A game that waits for leave to replace the one in progress.
    let waiting = use_state(|| None::<SavedGame>);

    let begin =
        use_callback((app.services.clone(), screen.setter()), |game, (services, screen)| {
            let game = services.store.begin(game);
            let progress = game.record.game().standing().progress;
            results::record(&services.store, &game, progress as usize);
            remove_stray_temp(&services.store);
            services.ask_to_keep_storage();
            page::scroll_to_top();
            screen.set(Screen::Table(game));
        });
    let on_start = {
        let (store, begin, waiting) = (app.store.clone(), begin.clone(), waiting.setter());
        use_callback((), move |game: SavedGame, ()| {
            let player = store.resuming_player(&game.listing());
            match player.and_then(|player| store.in_progress(slot, &player)) {
                Some(live) if live.id != game.id => waiting.set(Some(game)),
                _ => begin.emit(game),
            }
        })
    };
    let on_leave =
        use_callback((screen.setter(), app.check_date.clone()), move |(), (screen, check_date)| {
            // The game may have lasted past midnight.
            check_date.emit(());
            address::rewrite(&format!("#/{}", slot.0), "");
            page::scroll_to_top();
            screen.set(Screen::Setup(Query::default()));
        });
    // At the table there is no need to know, and looking would slow every move.
    let is_playing = matches!(*screen, Screen::Table(_)) && waiting.is_none();
    let in_progress =
        use_store(|store| (!is_playing).then(|| store.in_progress(slot, &app.player))?);
    let carry_on = in_progress.as_ref().map(|live| resume(&app, live.id.clone(), on_start.clone()));
    let on_answer = {
        let (waiting, carry_on) = (waiting.clone(), carry_on.clone());
        move |yes| {
            match ((*waiting).clone(), &carry_on) {
                (Some(game), _) if yes => begin.emit(game),
                // Whoever came to play in one tap still wants to play.
                (Some(game), Some(carry_on)) if game.one_tap => carry_on.emit(()),
                _ => {}
            }
            waiting.set(None);
        }
    };

    {
        let (store, on_start, screen) = (app.store.clone(), on_start.clone(), screen.setter());
        use_effect_with(props.query.get("resume").map(str::to_owned), move |id| {
            let game = id.as_ref().and_then(|id| store.game(id));
            match game.filter(|game| game.slot() == slot) {
                Some(game) if game.is_over() => screen.set(Screen::Table(game)),
                Some(game) => on_start.emit(game),
                None => {}
            }
        });
    }
    {
        let (app, screen, on_leave) = (app.clone(), screen.clone(), on_leave.clone());
        use_effect_with(app.today, move |_| {
            if let Screen::Table(game) = &*screen
                && app.store.listing(&game.id).is_some_and(|it| !game_ui.is_current(&app, &it))
            {
                on_leave.emit(());
            }
        });
    }

    let setup = |query: &Query, abandoned: Option<&SavedGame>| {
        html! {
            <>
                if let Some(game) = abandoned {
                    <div class="notice">
                        <p>
                            { format!("Abandoned: {}.", game_ui.describe(&game.record.game().setup())) }
                        </p>
                        <LinkButton
                            label="Carry on with this game"
                            href={links::resume(slot, &game.id)}
                        />
                    </div>
                }
                if let (Some(live), Some(onclick)) = (&in_progress, &carry_on) {
                    <div class="notice">
                        <p>{ format!("In progress: {}.", game_ui.describe(&live.setup)) }</p>
                        <Button label="Continue it" {onclick} />
                    </div>
                }
                { game_ui.setup_page(SetupProps { query: query.clone(), on_start: on_start.clone() }) }
            </>
        }
    };
    let no_query = Query::default();
    let (query, playing) = match &*screen {
        Screen::Setup(query) => (query, None),
        Screen::Table(game) => (&no_query, Some(game.record.game().setup())),
        _ => (&no_query, None),
    };
    let content = match &*screen {
        Screen::Setup(query) => setup(query, None),
        Screen::Abandoned(game) => setup(query, Some(game)),
        Screen::BadLink(why) => {
            html! { <DeadEnd title={links::REFUSED} detail={why.to_string()} /> }
        }
        Screen::Table(game) => html! {
            <Live key={game.id.as_str()} {game_ui} game={game.clone()} {on_start} {on_leave} />
        },
    };
    html! {
        <Page title={game_ui.page_title(&app, query, playing.as_ref())} table=true>
            <TableTools {slot} />
            <>{ content }</>
            if waiting.is_some() {
                <Confirm
                    question="Start another game?"
                    detail={if in_progress.is_some_and(|game| game_ui.stays_open(&game)) { "Your first try stays open. You can finish it later from the calendar." } else { "The one in progress will be kept in your history as abandoned." }}
                    yes="Yes, start another"
                    {on_answer}
                />
            }
        </Page>
    }
}

/// A callback that starts the stored game with this `id`, as it stands by then.
fn resume(app: &AppContext, id: String, on_start: Callback<SavedGame>) -> Callback<()> {
    let store = app.store.clone();
    Callback::from(move |()| store.game(&id).into_iter().for_each(|game| on_start.emit(game)))
}
