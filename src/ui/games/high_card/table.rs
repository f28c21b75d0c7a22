use super::ring::{self, CROWD, Ring};
use super::{
    ending, hand::Hand, hand_over::hand_over, scores::Scores, speech, still_out::StillOut,
};
use crate::browser::{clock, page};
use crate::engine::Game;
use crate::engine::high_card::{HighCard, Mode, Move, Origin};
use crate::storage::Pace;
use crate::ui::components::{Button, Headline, Sheet};
use crate::ui::context::use_app;
use crate::ui::hooks::{use_timer, use_window_event};
use crate::ui::play::{Action, Controls, TableLayout, TableProps};
use yew::prelude::*;

const STILL_OUT: &str = "still-out";
/// How long cards that have just been shown can't be played, by a second press on the same spot.
const SETTLING_MS: u32 = 800;

#[component]
pub fn HighCardTable(props: &TableProps) -> Html {
    // With friends: the seat that last asked to see its cards, and the cursor at which it did.
    let asked = use_state_eq(|| None::<(usize, usize)>);
    let hide = use_callback(asked.setter(), |(), asked| asked.set(None));
    // After a switch to another app, someone else may be holding the phone.
    use_window_event("visibilitychange", {
        let hide = hide.clone();
        Callback::from(move |_| {
            if page::document().is_some_and(|document| document.hidden()) {
                hide.emit(());
            }
        })
    });
    let (settling, pace) = (use_state(|| false), use_app().preferences.pace);
    let set_settling = settling.setter();
    use_timer(
        settling.then_some(SETTLING_MS),
        0,
        Callback::from(move |()| set_settling.set(false)),
    );
    let Some(game) = props.position.game().get::<HighCard>() else {
        return Html::default();
    };
    let (controls, cursor) = (props.controls.as_ref(), props.position.cursor());
    let (is_tactics, is_over) = (game.settings().mode() != Mode::Classic, game.outcome().is_some());
    let chooser = speech::chooser(game);
    let holder = match game.humans() {
        &[alone] => Some(alone),
        // Whoever plays last and wins leads at once, and need not ask again.
        _ if controls.is_some() => {
            chooser.filter(|&seat| asked.is_some_and(|it| it.0 == seat && cursor <= it.1 + 1))
        }
        // Replaying an unfinished game must give nobody's cards away.
        _ => chooser.filter(|_| props.position.record.game().outcome().is_some()),
    };
    let near = holder.or(asked.map(|it| it.0)).unwrap_or(game.your_seat());
    let view = game.view(near);
    let cards = if holder.is_some() { view.cards() } else { &[] };
    let side = html! {
        <>
            if is_tactics && !is_over {
                <Sheet id={STILL_OUT} title="Still out">
                    <StillOut plays={view.plays().to_vec()} own={cards.to_vec()} />
                </Sheet>
            }
            <Scores shown={props.position.shown.clone()} />
        </>
    };
    if let (Some(seat), None, Some(_)) = (chooser, holder, controls) {
        let show = move |()| {
            asked.set(Some((seat, cursor)));
            settling.set(pace != Pace::Instant);
        };
        let actions = html! { <Button label="Show my cards" primary=true onclick={show} /> };
        return html! {
            <TableLayout given={props.clone()} {actions} {side}>
                { hand_over(game, seat) }
            </TableLayout>
        };
    }

    let hint = controls.and_then(|it| it.hint.as_ref()).filter(|_| game.hint_showing());
    let advised = hint.and_then(|hint| match hint.advised.get()? {
        Move::Play(card) => Some(*card),
        _ => None,
    });
    let lesson = || speech::lesson(game).filter(|_| props.is_teaching());
    let advice = hint.map(|hint| hint.text.clone()).or_else(lesson);
    let (title, detail) = speech::news(game);
    // Out of turn a card only hurries the table, so that nothing is played unseen.
    let waiting = controls.is_some() && (chooser.is_none() || *settling);
    let on_press = controls.map(|controls| {
        controls.on_action.reform(move |card| match waiting {
            false => Action::Play(Move::Play(card).into()),
            true => Action::Hurry,
        })
    });
    let own_seat = ring::seat(game, near, near, Html::default());
    let actions = controls.map(|controls| match is_tactics {
        true => {
            let buttons = tactics_actions(game, controls, cards.is_empty(), hide);
            html! { <>{ own_seat.clone() }{ buttons }</> }
        }
        false => classic_actions(controls),
    });
    let is_crowded = game.names().len() >= CROWD;
    let class = match (is_crowded, is_over) {
        (false, false) => "cards",
        (false, true) => "cards over",
        (true, false) => "cards crowded",
        (true, true) => "cards crowded over",
    };
    html! {
        <TableLayout
            given={props.clone()}
            {class}
            {actions}
            bar={is_tactics && controls.is_some()}
            {side}
        >
            <p class="caption">{ caption(game, props.remark.as_deref()) }</p>
            <div class="cloth" />
            <div class="scene">
                <Ring position={props.position.clone()} {near} />
            </div>
            <Headline {title} {detail} {advice} />
            <div class="near">
                if is_tactics {
                    <Hand
                        cards={cards.to_vec()}
                        dealt={game.settings().players().hands()}
                        {on_press}
                        {waiting}
                        {advised}
                    />
                } else if !is_crowded {
                    { own_seat }
                }
            </div>
            if is_over {
                { ending::outcome(game, &props.on_felt) }
            }
        </TableLayout>
    }
}

fn caption(game: &HighCard, remark: Option<&str>) -> String {
    let settings = game.settings();
    let mut parts = match (settings.origin(), settings.rounds().get()) {
        (Origin::Daily(daily), _) => {
            vec![clock::day_name(daily.date()), format!("Par {}", daily.par())]
        }
        (_, 1) => Vec::new(),
        (_, rounds) => vec![format!("Round {} of {rounds}", game.round().max(1))],
    };
    // Between hands, whoever chooses a card is already thinking of the next.
    let is_between =
        game.latest_hand().len() == game.names().len() && speech::chooser(game).is_some();
    let hand = (game.hand_number() + usize::from(is_between)).max(1);
    parts.push(format!("Hand {hand} of {}", settings.players().hands()));
    parts.extend(remark.or(game.hinted().then_some("With hints")).map(str::to_owned));
    parts.join(" · ")
}

fn tactics_actions(
    game: &HighCard,
    controls: &Controls,
    is_empty_handed: bool,
    hide: Callback<()>,
) -> Html {
    let hint = if speech::chooser(game).is_some() {
        Action::Play(Move::Hint.into())
    } else {
        Action::Hurry
    };
    html! {
        <>
            <button type="button" class="button undocked" popovertarget={STILL_OUT}>
                { "Still out" }
            </button>
            if is_empty_handed {
                // It is the next step, but one that need not be taken, so it is not brass.
                <Button
                    label="Skip ahead"
                    primary=true
                    class="button"
                    onclick={controls.on(Action::Hurry)}
                />
            } else if game.settings().friends().is_empty() {
                <Button label="Hint" shortcut="H" onclick={controls.on(hint)} />
            } else {
                <Button label="Hide" onclick={hide} />
            }
        </>
    }
}

fn classic_actions(controls: &Controls) -> Html {
    html! {
        <>
            <Button label="Turn up" primary=true onclick={controls.on_play(Move::Next)} />
            <div class="secondary">
                <Button
                    label="Auto-play"
                    pressed={controls.auto_play}
                    onclick={controls.on(Action::AutoPlay(!controls.auto_play))}
                />
                <Button label="Finish round" onclick={controls.on(Action::FinishRound)} />
                <Button label="Skip to end" onclick={controls.on(Action::SkipToEnd)} />
            </div>
        </>
    }
}
