//! A friend's score, from a link.

use crate::browser::address;
use crate::engine::friend_match::Match;
use crate::engine::{Game, Record};
use crate::storage::results::matches::{add_match, match_at, remove_match};
use crate::storage::results::rivals::{Answer, Rival, add_rival, remove_rival, rivals_at};
use crate::storage::{Player, SavedGame, Slot, Store};
use crate::ui::components::{Button, DeadEnd, Face, Headline, LinkButton, Page, Portrait, Stage};
use crate::ui::context::use_app;
use crate::ui::games::high_card::daily::{DealCheck, use_deal_check};
use crate::ui::hooks::use_store;
use crate::ui::people::PlayerDialog;
use crate::ui::play::match_table;
use crate::ui::play::{Comparison, Contest, ResultsUi, TableTools, outcome_title, rival_name};
use crate::ui::{Query, games, links};
use yew::prelude::*;

/// What a link carries.
struct Link {
    game_ui: &'static dyn ResultsUi,
    contest: &'static Contest,
    rival: Rival,
    record: Record,
    /// The match that its game is a deal of, if any.
    played: Option<Match>,
}

/// Parses the link's `query`.
///
/// # Errors
/// A message for the player, if the link has no score to beat.
fn read(query: &Query, now: u64) -> Result<Link, String> {
    let (record, name) = links::read_beat(query).map_err(|why| why.to_string())?;
    let (game, setup) = (record.game(), record.game().setup());
    let game_ui = games::ui_for(Slot::of(&setup));
    let contest = game_ui.contest(&setup).ok_or("Its game is not one with a score to beat.")?;
    game.outcome().ok_or("Its game is not finished, so it has no score.")?;
    let rival = Rival {
        received: now,
        sender: links::sender(query).to_owned(),
        name,
        score: game.standing().score,
        setup,
        record: record.to_string(),
        answer: None,
    };
    let played = links::read_match(query).map_err(|why| why.to_string())?;
    Ok(Link { game_ui, contest, rival, record, played })
}

/// How a link relates to the current player.
struct LinkStatus {
    /// Whether they made it.
    is_own: bool,
    /// Everyone who has sent them this deal.
    rivals: Vec<Rival>,
    /// Their result on this deal, if it is recorded against a friend.
    answer: Option<Answer>,
    /// The game of that result, or else their first on this deal, if it is still stored.
    game: Option<SavedGame>,
}

impl LinkStatus {
    fn of(store: &Store, Link { rival, record, .. }: &Link) -> Self {
        let (player, deal) = (store.player(), rival.setup.deal());
        let finished = store.listings().into_iter().rev().filter(|game| game.verdict.is_some());
        let tries = finished.filter(|it| it.seat_of(&player).is_some() && it.setup.deal() == deal);
        let tries: Vec<SavedGame> = tries.filter_map(|game| store.game(&game.id)).collect();
        // A link from an earlier release has no sender, and can only be recognised by its contents.
        let has_same_contents = |game: &SavedGame| {
            game.record.moves().eq(record.moves())
                && ["", player.first_name(), &store.signature()].contains(&rival.name.as_str())
        };
        let is_own = match rival.sender.as_str() {
            "" => tries.iter().any(has_same_contents),
            sender => player.has_id(sender),
        };
        let rivals = rivals_at(store, &player, &rival.setup);
        let answer = rivals.first().and_then(|rival| rival.answer.clone());
        let game = tries.into_iter().find(|game| answer.as_ref().is_none_or(|it| it.id == game.id));
        Self { is_own, rivals, answer, game }
    }
}

#[derive(Properties, PartialEq)]
pub struct BeatPageProps {
    pub query: Query,
}

/// The page of a score to beat. It invites the player to play the same deal or, if they already
/// have, compares the two games.
#[component]
pub fn BeatPage(BeatPageProps { query }: &BeatPageProps) -> Html {
    let app = use_app();
    let link = use_memo((), |()| read(query, (app.now)()));
    let check = use_deal_check(link.as_ref().as_ref().ok().map(|link| &link.rival.setup));
    let status = use_store(|store| link.as_ref().as_ref().ok().map(|it| LinkStatus::of(store, it)));
    let from_friend = status.as_ref().filter(|it| !it.is_own && check == DealCheck::Passed);
    use_keeping(from_friend.and(link.as_ref().as_ref().ok()).map(|link| link.rival.clone()));
    use_joining(link.as_ref().as_ref().ok().and_then(|link| link.played.clone()));
    let in_match =
        use_store(|store| match_at(store, &app.player, &link.as_ref().as_ref().ok()?.rival.setup));
    let table = in_match.map(|(played, _)| match_table(&played, &app.player)).unwrap_or_default();
    let content = match (&*link, &status, check) {
        (Err(why), ..) => Err(why.clone()),
        (_, _, DealCheck::Failed(why)) => Err(why.to_owned()),
        (Ok(link), Some(status), DealCheck::Passed) => Ok(html! {
            <>
                <TableTools slot={Slot::of(&link.rival.setup)} />
                <PlayingAs />
                if status.is_own {
                    <div class="notice">
                        <p>{ "This link is your own. Send it to a friend, and they can send you their score." }</p>
                    </div>
                }
                { match (&status.game, &status.answer) {
                    (Some(game), _) => comparison(link, status, game),
                    (None, Some(answer)) => recorded_result(link, status, answer),
                    (None, None) => invitation(link, table),
                } }
            </>
        }),
        _ => Ok(html! { <progress aria-label="Checking the link" /> }),
    };
    let table = content.is_ok();
    let refusal = |detail: String| html! { <DeadEnd title={links::REFUSED} {detail} /> };
    html! { <Page title="Beat this score" {table}>{ content.unwrap_or_else(refusal) }</Page> }
}

/// Keeps `rival` for the current player. If another player is chosen on this page, the link was meant
/// for them, so the first one no longer has it unless they had it before.
#[hook]
fn use_keeping(rival: Option<Rival>) {
    let (app, given_to) = (use_app(), use_mut_ref(|| None::<(Player, Rival)>));
    use_effect_with((rival, app.player.id().to_owned()), move |(rival, _)| {
        let mut given_to = given_to.borrow_mut();
        if let Some((first, rival)) = given_to.take_if(|(first, _)| !first.is(&app.store.player()))
        {
            remove_rival(&app.store, &first, &rival);
        }
        if let Some(rival) = rival {
            let player = app.store.player_with_id();
            if add_rival(&app.store, &player, rival) {
                *given_to = Some((player, rival.clone()));
            }
        }
    });
}

/// Adds the `news` of a match to those of the current player, and moves a new match as [`use_keeping`] does.
#[hook]
fn use_joining(news: Option<Match>) {
    let (app, given_to) = (use_app(), use_mut_ref(|| None::<Player>));
    use_effect_with(app.player.id().to_owned(), move |_| {
        let (Some(news), mut given_to) = (news, given_to.borrow_mut()) else { return };
        let player = app.store.player_with_id();
        if let Some(first) = given_to.take_if(|first| !first.is(&player)) {
            remove_match(&app.store, &first, &news);
        }
        if add_match(&app.store, &player, news) {
            *given_to = Some(player);
        }
    });
}

/// Who is playing, and a way to change that, if anyone here has a name.
#[component]
fn PlayingAs() -> Html {
    let (roster, is_choosing) = (use_store(Store::roster), use_state(|| false));
    let set_choosing = is_choosing.setter();
    let choose = Callback::from(move |open| set_choosing.set(open));
    let label = format!("Playing as {}. Change player", roster.current().first_name());
    html! {
        <>
            if roster.active().count() > 1 {
                <div class="row people"><Button {label} class="link" onclick={choose.reform(|()| true)} /></div>
            }
            if *is_choosing {
                <PlayerDialog on_close={choose.reform(|()| false)} />
            }
        </>
    }
}

fn invitation(
    &Link { game_ui, contest, ref rival, ref record, .. }: &Link,
    match_table: Html,
) -> Html {
    let name = rival_name(&rival.name).to_owned();
    let hinted = if record.game().hinted() { ", with hints" } else { "" };
    let title = format!("{name} {}{hinted}", (contest.scored)(rival.score));
    let seat = links::play(Slot::of(&rival.setup), &game_ui.deal(&rival.setup)) + "&start=1";
    let actions = html! {
        <Button label="Take the seat" primary=true onclick={move |()| address::go(&seat)} />
    };
    html! {
        <Stage slot={Slot::of(&rival.setup)} {actions}>
            <div class="middle invitation">
                <Face of={Portrait::Person(name.into())} />
                <Headline {title} detail={contest.pitch} />
                if match_table == Html::default() {
                    { (contest.emblem)() }
                }
                { match_table }
                <p class="odds">{ game_ui.describe(&rival.setup) }</p>
                <p class="note">
                    { "You see how they played when you finish. Parlour can’t check that it was their first try." }
                </p>
            </div>
        </Stage>
    }
}

/// The two scores, when the player's own game has been deleted.
fn recorded_result(link: &Link, status: &LinkStatus, answer: &Answer) -> Html {
    let rivals = &status.rivals;
    let rival = rivals.iter().find(|it| it.is_same_contest(&link.rival)).unwrap_or(&rivals[0]);
    let (name, scored) = (rival_name(&rival.name), link.contest.scored);
    let detail = format!("You {}. {name} {}.", scored(answer.score), scored(rival.score));
    let actions =
        html! { <LinkButton label="New game" href={link.contest.new_deal} primary=true /> };
    html! {
        <Stage slot={Slot::of(&link.rival.setup)} {actions}>
            <div class="middle invitation">
                <Headline title={outcome_title(answer.score, rival)} {detail} />
                <p class="odds">{ link.game_ui.describe(&rival.setup) }</p>
                <p class="note">{ "Your game has been deleted, so only the scores can be compared." }</p>
            </div>
        </Stage>
    }
}

fn comparison(link: &Link, status: &LinkStatus, mine: &SavedGame) -> Html {
    let (game_ui, rivals) = (link.game_ui, status.rivals.clone());
    let first = rivals.iter().position(|it| it.is_same_contest(&link.rival)).unwrap_or(0);
    let key = rivals.len();
    html! { <Comparison {key} {game_ui} game={mine.clone()} {rivals} {first} /> }
}
