use super::look::look;
use super::ring::{self, CROWD, Ring};
use super::{ending, hand::Hand, hand_over::hand_over, speech, still_out::StillOut};
use crate::engine::Game;
use crate::engine::high_card::{HighCard, Mode, Move, Origin};
use crate::ui::components::{Button, Headline, Sheet};
use crate::ui::lazy::lazy_fn;
use crate::ui::play::{
    Action, Confirmation, Controls, Position, TableParts, TableProps, score_to_beat,
};
use yew::prelude::*;

const FIRST_HINT: Confirmation = Confirmation {
    question: "Take a hint?",
    detail: "Your history will say that you used hints, and this game can’t go on the scoreboard.",
    yes: "Show the hint",
};
const STILL_OUT: &str = "still-out";

lazy_fn! {
    static OUTCOME: fn((Position, Html)) -> Html = |(position, details)| {
        position.game().get().map(|game| ending::outcome(game, &details)).unwrap_or_default()
    }, in pages;
}

lazy_fn! {
    static PANELS: fn((Position, usize, Option<usize>)) -> Html = |(position, near, holder)| {
        position.game().get().map(|game| panels(game, &position, near, holder)).unwrap_or_default()
    }, in pages;
}

/// The panels beside the table, as the seat `near` sees them. `holder` is that seat if its cards show.
fn panels(game: &HighCard, position: &Position, near: usize, holder: Option<usize>) -> Html {
    let view = game.view(near);
    let own = holder.map(|_| view.cards().to_vec()).unwrap_or_default();
    html! {
        <>
            if game.settings().mode() != Mode::Classic && game.outcome().is_none() {
                // A closed sheet is updated late. The key makes sure that it never keeps one person's
                // cards once the device has been passed on.
                <Sheet key={holder.unwrap_or(usize::MAX)} id={STILL_OUT} title="Cards left">
                    <StillOut plays={view.plays().to_vec()} {own} />
                </Sheet>
            }
            { look(game).panels(position) }
        </>
    }
}

/// The seat whose cards may be on screen, if any.
fn visible_seat(game: &HighCard, props: &TableProps) -> Option<usize> {
    let chooser = speech::chooser(game);
    match (game.humans(), &props.controls) {
        (&[alone], _) => Some(alone),
        // Someone who plays last and wins the hand leads the next one, so their cards stay visible
        // for one more move.
        (_, Some(controls)) => {
            let shown = controls.shown_cards.filter(|it| props.position.cursor() <= it.cursor + 1);
            chooser.filter(|&seat| shown.is_some_and(|it| it.seat == seat))
        }
        // Replaying an unfinished game must give nobody's cards away.
        _ => chooser.filter(|_| props.position.record.game().outcome().is_some()),
    }
}

/// The table for `game`, which is the one at `props.position`. Once the game is over, its result
/// includes `details`.
pub fn parts(game: &HighCard, props: &TableProps, details: Html) -> TableParts {
    let (controls, chooser, holder) =
        (props.controls.as_ref(), speech::chooser(game), visible_seat(game, props));
    let (is_tactics, is_over) = (game.settings().mode() != Mode::Classic, game.outcome().is_some());
    let shown_cards = controls.and_then(|controls| controls.shown_cards);
    // The seat at the bottom of the screen.
    let near = holder.or(shown_cards.map(|it| it.seat)).unwrap_or(game.your_seat());
    let view = game.view(near);
    let cards = if holder.is_some() { view.cards() } else { &[] };
    let panels = PANELS.render((props.position.clone(), near, holder));
    if let (Some(seat), None, Some(controls)) = (chooser, holder, controls) {
        let onclick = controls.on(Action::ShowCards(seat));
        let actions = html! { <Button label="Show my cards" primary=true {onclick} /> };
        return TableParts {
            class: "",
            board: hand_over(game, seat),
            actions,
            panels,
            needs_pause: true,
        };
    }

    let hint = controls.and_then(|it| it.hint).filter(|_| game.hint_showing());
    let advised = hint.and_then(|hint| match hint.advised.get()? {
        Move::Play(card) => Some(*card),
        _ => None,
    });
    let lesson = || look(game).lesson(game).filter(|_| props.is_teaching());
    let advice = hint.map(|hint| hint.text.clone()).or_else(lesson);
    let (title, detail) = speech::headline(game);
    let waiting = controls.is_some() && chooser.is_none();
    let own_seat = ring::seat(game, near, near, Html::default());
    let actions = controls.map(|controls| match is_tactics {
        true => {
            let buttons = tactics_actions(game, controls, cards.is_empty());
            html! { <>{ own_seat.clone() }{ buttons }</> }
        }
        false => classic_actions(game, controls),
    });
    let is_crowded = game.names().len() >= CROWD;
    let class = match (is_crowded, is_over, is_tactics && controls.is_some()) {
        (false, true, _) => "cards over",
        (true, true, _) => "cards crowded over",
        (false, _, true) => "cards choosing",
        (true, _, true) => "cards crowded choosing",
        (false, ..) => "cards",
        (true, ..) => "cards crowded",
    };
    let board = html! {
        <>
            <div class="caption">
                { look(game).header(game) }
                { caption(game, controls) }
            </div>
            <div class="cloth" />
            <div class="scene">
                <Ring position={props.position.clone()} {near} />
            </div>
            <Headline {title} {detail} {advice} />
            <>
                { for speech::hand_just_won(game).filter(|_| speech::chooser(game).is_some() && hint.is_none()).map(|(title, detail)| html! {
                    <div key={game.hands_finished()} class="headline passing" aria-hidden="true">
                        <h2>{ title }</h2>
                        <p class="detail">{ detail }</p>
                    </div>
                }) }
            </>
            <div class="near">
                if is_tactics {
                    <Hand
                        cards={cards.to_vec()}
                        dealt={game.settings().players().hands()}
                        on_action={controls.map(|controls| controls.on_action.clone())}
                        crowded={is_crowded}
                        {waiting}
                        {advised}
                    />
                } else if !is_crowded {
                    { own_seat }
                }
            </div>
            if is_over {
                { OUTCOME.render((props.position.clone(), details)) }
            }
        </>
    };
    TableParts { class, board, actions: actions.unwrap_or_default(), panels, needs_pause: false }
}

/// A note that stays in the caption for the whole game.
fn remark(game: &HighCard, controls: &Controls) -> Option<String> {
    let saved = controls.game;
    match (controls.to_beat, game.settings().origin()) {
        (Some(rival), _) => {
            let score = look(game).points(rival.score as i32);
            Some(score_to_beat(&rival.name, &score))
        }
        (_, Origin::Daily(_)) => (!saved.counts).then(|| "Practice".to_owned()),
        _ if saved.quick_start && saved.host().is_some_and(|it| it.is_guest()) => {
            look(game).guest_warning().map(str::to_owned)
        }
        _ => None,
    }
}

fn caption(game: &HighCard, controls: Option<&Controls>) -> String {
    let settings = game.settings();
    let [first, last] = look(game).caption(game);
    let mut parts = Vec::from_iter(first);
    // Between hands, the caption gives the number of the hand that the player is about to choose
    // for.
    let is_between =
        game.latest_hand().len() == game.names().len() && speech::chooser(game).is_some();
    let hand = (game.hand_number() + usize::from(is_between)).max(1);
    parts.push(format!("Hand {hand} of {}", settings.players().hands()));
    parts.extend(last);
    let remark = controls.and_then(|controls| remark(game, controls));
    parts.extend(remark.or(game.hinted().then(|| "With hints".to_owned())));
    parts.join(" · ")
}

fn tactics_actions(game: &HighCard, controls: &Controls, is_empty_handed: bool) -> Html {
    let hint = match game.hinted() {
        true => Action::Play(Move::Hint.into()),
        false => Action::PlayIfConfirmed(Move::Hint.into(), FIRST_HINT),
    };
    html! {
        <>
            <button type="button" class="button undocked" popovertarget={STILL_OUT}>
                { "Cards left" }
            </button>
            { look(game).buttons() }
            if is_empty_handed {
                // It is the next step, but one that need not be taken, so it is not highlighted.
                <Button
                    label="Skip ahead"
                    primary=true
                    class="button"
                    onclick={controls.on(Action::SkipAhead)}
                />
            } else if game.settings().friends().is_empty() {
                <Button label="Hint" shortcut="H" onclick={controls.on(hint)} />
            } else {
                <Button label="Hide" onclick={controls.on(Action::HideCards)} />
            }
        </>
    }
}

fn classic_actions(game: &HighCard, controls: &Controls) -> Html {
    html! {
        <>
            <Button label="Turn up" primary=true onclick={controls.on_play(Move::Next)} />
            <div class="secondary">
                <Button
                    label="Auto-play"
                    pressed={controls.auto_play}
                    onclick={controls.on(Action::AutoPlay(!controls.auto_play))}
                />
                <Button label="Finish round" decision={game.rounds_finished()} onclick={controls.on(Action::FinishRound)} />
                <Button label="Skip to end" onclick={controls.on(Action::SkipToEnd)} />
            </div>
        </>
    }
}
