//! A friend's score, from a link.

use crate::browser::address;
use crate::engine::{Game, Record};
use crate::storage::{Rival, SavedGame, Slot};
use crate::ui::components::{Button, DeadEnd, Face, Headline, Page, Portrait, Stage};
use crate::ui::context::{AppContext, use_app};
use crate::ui::play::{Comparison, Contest, GameUi, SharePanel, TableProps, TableTools};
use crate::ui::play::{answer_buttons, rival_name, rivals_at, signature, tries_at};
use crate::ui::{Query, games, links};
use yew::prelude::*;

struct Sent {
    game_ui: &'static dyn GameUi,
    contest: &'static Contest,
    rival: Rival,
    hinted: bool,
    /// The player's first finished game of the same deal.
    mine: Option<SavedGame>,
    /// Whether the link is one that the player made.
    is_own: bool,
}

/// # Errors
/// Why the link has no score to beat.
fn open(app: &AppContext, query: &Query) -> Result<Sent, String> {
    let (record, name) = links::read_beat(query).map_err(|why| why.to_string())?;
    let (game, setup) = (record.game(), record.game().setup());
    let game_ui = games::at(Slot::of(&setup));
    let contest = game_ui.contest(&setup).ok_or("Its game is not one with a score to beat.")?;
    game.outcome().ok_or("Its game is not finished, so it has no score.")?;
    let played = tries_at(game_ui, &app.store, &app.player, &setup);
    let played: Vec<SavedGame> = played.iter().filter_map(|it| app.store.game(&it.id)).collect();
    let is_same = |mine: &Record| mine.moves().eq(record.moves());
    let is_own =
        played.iter().any(|it| is_same(&it.record) && signature(app, it.person.as_ref()) == name);
    let rival = Rival { name, score: game.standing().score, setup, record: record.to_string() };
    Ok(Sent {
        game_ui,
        contest,
        rival,
        hinted: game.hinted(),
        mine: played.into_iter().next(),
        is_own,
    })
}

#[derive(Properties, PartialEq)]
pub struct BeatPageProps {
    pub query: Query,
}

/// The offer of the friend's seat or, to someone who has played the deal, the comparison.
#[component]
pub fn BeatPage(BeatPageProps { query }: &BeatPageProps) -> Html {
    let app = use_app();
    let sent = use_memo(app.player.person.clone(), |_| open(&app, query));
    {
        let (app, sent) = (app.clone(), sent.clone());
        use_effect_with(app.player.person.clone(), move |_| {
            if let Ok(Sent { rival, is_own: false, .. }) = &*sent {
                app.store.add_rival(&app.enrolled_player(), rival);
                app.refresh.emit(());
            }
        });
    }
    let content = match &*sent {
        Err(why) => html! { <DeadEnd title={links::REFUSED} detail={why.clone()} /> },
        Ok(sent) => html! {
            <>
                <TableTools slot={sent.game_ui.slot()} />
                { sent.mine.as_ref().map_or_else(|| invitation(&app, sent), |mine| comparison(&app, sent, mine)) }
            </>
        },
    };
    html! { <Page title="Beat this score" table={sent.is_ok()}>{ content }</Page> }
}

fn invitation(app: &AppContext, &Sent { game_ui, contest, ref rival, hinted, .. }: &Sent) -> Html {
    let name = rival_name(&rival.name).to_owned();
    let title = format!(
        "{name} {}{}",
        (contest.scored)(rival.score),
        if hinted { ", with hints" } else { "" }
    );
    let seat = links::play(game_ui.slot(), &game_ui.deal(&rival.setup)) + "&start=1";
    let actions = html! {
        <Button label="Take the seat" primary=true onclick={move |()| address::go(&seat)} />
    };
    html! {
        <Stage slot={game_ui.slot()} {actions}>
            <div class="middle invitation">
                <Face of={Portrait::Person(name.into())} />
                <Headline {title} detail={contest.pitch} />
                { (contest.emblem)() }
                <p class="odds">{ game_ui.describe(&rival.setup) }</p>
                if app.store.people().len() > 2 {
                    <p class="detail">
                        { format!("You play as {}. The lobby changes that.", app.player.first_name()) }
                    </p>
                }
                <p class="note">
                    { "How they played stays hidden until you finish. This runs on trust: nothing stops anyone from trying a deal twice." }
                </p>
            </div>
        </Stage>
    }
}

fn comparison(app: &AppContext, sent: &Sent, mine: &SavedGame) -> Html {
    let game_ui = sent.game_ui;
    let mut rivals = rivals_at(game_ui, &app.store, &app.player, &sent.rival.setup);
    if !sent.is_own && !rivals.contains(&sent.rival) {
        rivals
            .insert(rivals.partition_point(|it| it.score >= sent.rival.score), sent.rival.clone());
    }
    let given = TableProps {
        name: mine.person.as_ref().map_or("You", |it| it.details()[0]).to_owned().into(),
        footer: answer_buttons(
            app,
            game_ui,
            mine,
            if sent.is_own { "Send it on" } else { "Send your answer" },
        ),
        panels: html! {
            <SharePanel {game_ui} record={mine.record.clone()} person={mine.person.clone()} />
        },
        ..TableProps::at_end_of(mine.record.clone())
    };
    let first = rivals.iter().position(|it| *it == sent.rival).unwrap_or(0);
    html! {
        <>
            if sent.is_own {
                <div class="notice">
                    <p>{ "This link is your own. Send it to a friend, and open their answer." }</p>
                </div>
            }
            <Comparison
                {game_ui}
                {given}
                {rivals}
                {first}
            />
        </>
    }
}
