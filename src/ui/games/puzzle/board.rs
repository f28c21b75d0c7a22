//! A puzzle's table: the opponents, the hands so far, and your cards.

use super::{address, grid::grid, speech, twist};
use crate::browser::{focus, page};
use crate::engine::puzzle::table::{SEATS, Table, seats_from};
use crate::engine::puzzle::twist::Rule;
use crate::engine::puzzle::{HINTS_TO_ANSWER, Move, Opponent, Origin, Puzzle, Twist};
use crate::storage::results::puzzles::Solved;
use crate::ui::components::{Button, Face, Mood, Portrait, face_of};
use crate::ui::context::use_app;
use crate::ui::play::{Action, Confirmation, Controls, Position, TableParts, TableProps};
use yew::prelude::*;

const FIRST_HINT: Confirmation = Confirmation {
    question: "Take a hint?",
    detail: "After a hint, this puzzle can earn only 1 star.",
    yes: "Show the hint",
};

pub fn parts(puzzle: &Puzzle, props: &TableProps) -> TableParts {
    let controls = props.controls.as_ref();
    let is_practice = controls.is_some_and(|it| !it.game.counts);
    let caption = [
        speech::chapter(puzzle).map(|chapter| chapter.0.to_owned()),
        is_practice.then(|| "Practice".to_owned()),
        Some(format!("Try {}", puzzle.try_number())),
    ];
    let is_first = matches!(puzzle.settings().origin(), Origin::Number(1) | Origin::Twist(_, 1));
    let board = html! {
        <>
            <p class="caption">{ caption.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p>
            <Board
                position={props.position.clone()}
                on_action={controls.map(|it| it.on_action.clone())}
                is_teaching={props.is_teaching() || is_first}
            />
        </>
    };
    let actions = controls.map(|controls| actions(puzzle, controls)).unwrap_or_default();
    let class = match (puzzle.deal().twist(), controls) {
        (Some(_), Some(_)) => "puzzle solving twisted",
        (Some(_), None) => "puzzle twisted",
        (None, Some(_)) => "puzzle solving",
        (None, None) => "puzzle",
    };
    TableParts { class, board, actions, ..TableParts::default() }
}

fn actions(puzzle: &Puzzle, controls: &Controls) -> Html {
    let again = puzzle.start_again();
    let daily_twist = puzzle.settings().origin().date().and(puzzle.deal().twist());
    let hint = match puzzle.hints() {
        0 => Action::PlayIfConfirmed(Move::Hint.into(), FIRST_HINT),
        _ => Action::Play(Move::Hint.into()),
    };
    html! {
        <div class="secondary">
            <Button label="Undo" disabled={again.is_none()} onclick={controls.on_play(Move::Undo)} />
            // Hint is between the two, so that a slip from Undo does not lose the whole try.
            <Button label="Hint" shortcut="H" onclick={controls.on(hint)} />
            <LessonOffer twist={daily_twist.filter(|_| again.is_none())}>
                <Button
                    label="Start again"
                    primary={puzzle.is_finished()}
                    disabled={again.is_none()}
                    onclick={controls.on_play(again.unwrap_or(Move::Restart))}
                />
            </LessonOffer>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LessonOfferProps {
    twist: Option<Twist>,
    /// What is shown if there is nothing to offer.
    children: Html,
}

/// The link to the first puzzle of a `twist` that is new to the player.
#[component]
fn LessonOffer(LessonOfferProps { twist, children }: &LessonOfferProps) -> Html {
    let app = use_app();
    match twist.filter(|&twist| !Solved::of(&app.store, &app.player).knows(twist)) {
        Some(twist) => {
            html! { <a class="button lesson" href={address(Origin::Twist(twist, 1))}>{ "Learn this twist" }</a> }
        }
        None => children.clone(),
    }
}

/// The face of `opponent`, which is the same wherever they play.
pub fn portrait(opponent: Opponent, mood: Mood) -> Portrait {
    Portrait::Computer(face_of(opponent.name()), mood)
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    position: Position,
    /// `None` in a replay.
    on_action: Option<Callback<Action>>,
    is_teaching: bool,
}

/// The card whose hand is previewed. It is forgotten once the game has moved on from `cursor`.
#[derive(Clone, Copy, PartialEq)]
struct Preview {
    cursor: usize,
    card: u8,
    /// Whether a tap chose it, so that another tap plays it.
    is_tapped: bool,
}

#[component]
fn Board(BoardProps { position, on_action, is_teaching }: &BoardProps) -> Html {
    let (chosen, is_touch) = (use_state_eq(|| None::<Preview>), use_mut_ref(|| false));
    let Some(puzzle) = position.game().get::<Puzzle>() else { return Html::default() };
    let (deal, table, cursor) = (puzzle.deal(), puzzle.table(), position.cursor());
    let preview = chosen.filter(|it| it.cursor == cursor && table.cards[0].has(it.card));
    let is_swapping = puzzle.awaits_swap();
    let previewed = preview.filter(|_| !is_swapping).map(|it| table.hand_with(deal, it.card));
    let given = preview.filter(|it| is_swapping && it.is_tapped).map(|it| it.card);

    let own_card = |(place, card): (usize, u8)| {
        let (style, is_previewed) =
            (format!("grid-column:{}", place + 1), preview.is_some_and(|it| it.card == card));
        let Some(on_action) = on_action.clone() else {
            return html! { <span class="number" {style}>{ card as usize }</span> };
        };
        let show = |is_tapped: bool| {
            let (chosen, preview) = (chosen.setter(), Preview { cursor, card, is_tapped });
            move || chosen.set(Some(preview))
        };
        let (hover, focus, tap, hide) = (show(false), show(false), show(true), chosen.setter());
        let onpointermove = move |event: PointerEvent| {
            if event.pointer_type() == "mouse" && !is_swapping {
                hover();
            }
        };
        let onpointerleave = move |event: PointerEvent| {
            if event.pointer_type() == "mouse" && !is_swapping {
                hide.set(None);
            }
        };
        // A tap moves the focus too, but only the keyboard's is visible.
        let onfocus = move |event: FocusEvent| {
            if page::matches(&event.target_unchecked_into(), ":focus-visible") && !is_swapping {
                focus();
            }
        };
        let (noted, was_touch) = (is_touch.clone(), is_touch.clone());
        let is_tapped = is_previewed && preview.is_some_and(|it| it.is_tapped);
        let onclick = move |_| {
            if was_touch.replace(false) && !is_tapped || is_swapping {
                return tap();
            }
            focus::pass_on(".own > :focus-visible");
            on_action.emit(Action::Play(Move::Play(card).into()));
        };
        html! {
            <button
                key={card as usize}
                type="button"
                class={if is_previewed { "number chosen" } else { "number" }}
                {style}
                aria-label={format!("Card {card}")}
                aria-describedby={(!is_swapping).then(|| format!("preview-{card}"))}
                aria-pressed={is_swapping.then(|| is_previewed.to_string())}
                onpointerdown={move |event: PointerEvent| *noted.borrow_mut() = event.pointer_type() != "mouse"}
                {onpointermove}
                {onpointerleave}
                {onfocus}
                {onclick}
            >
                { card as usize }
            </button>
        }
    };
    // Each card keeps its place, so that a second press never lands on another.
    let before_pass =
        if let Rule::Pass(hands) = deal.rule { puzzle.hands().get(..hands) } else { None };
    let held = Table::after(deal, before_pass.unwrap_or_default()).cards[0]
        .enumerate()
        .filter(|&(_, card)| table.cards[0].has(card));

    let (class, detail) = match (previewed, preview) {
        _ if is_swapping && !puzzle.is_hint_showing() => ("detail", speech::swapping(deal, given)),
        // The last hint can't be asked for again, so a preview must not hide it.
        (_, preview) if puzzle.is_hint_showing() && puzzle.hints() >= HINTS_TO_ANSWER => {
            let again = preview
                .filter(|it| it.is_tapped && !is_swapping)
                .map_or("", |_| " Tap again to play it.");
            ("hint", speech::hint(puzzle) + again)
        }
        (Some(hand), Some(Preview { is_tapped: true, .. })) => {
            ("hint", speech::preview(puzzle, &hand) + " Tap again to play it.")
        }
        (Some(hand), _) if !puzzle.is_hint_showing() => ("hint", speech::preview(puzzle, &hand)),
        _ if puzzle.is_hint_showing() => ("hint", speech::hint(puzzle)),
        _ => ("detail", speech::situation(puzzle, *is_teaching)),
    };
    html! {
        <div class="felt" style={format!("--hands:{}", deal.prizes().len())}>
            <h2 class="goal">{ speech::goal(puzzle) }</h2>
            { twist::line(deal) }
            { for (1..SEATS).map(|seat| opponent(puzzle, seat, given, on_action.as_ref())) }
            { grid(puzzle, previewed, &[]) }
            <div class="prompt">
                <h2 translate={(!puzzle.is_finished()).then_some("no")}>{ order(puzzle) }</h2>
                <p {class}>{ detail }</p>
            </div>
            <div
                class="own"
                translate="no"
                role="group"
                aria-label="Your cards"
                data-arrow-keys=""
                tabindex="-1"
                data-next={(on_action.is_some() && !puzzle.is_finished()).then_some("")}
            >
                { for held.map(own_card) }
            </div>
            for card in table.cards[0].filter(|_| !is_swapping) {
                <p id={format!("preview-{card}")} hidden=true>
                    { speech::preview(puzzle, &table.hand_with(deal, card)) }
                </p>
            }
        </div>
    }
}

/// The order of play in the next hand or, after the last, the try's total.
fn order(puzzle: &Puzzle) -> Html {
    if puzzle.is_finished() {
        return speech::finish(puzzle).into();
    }
    html! {
        for (place, seat) in seats_from(puzzle.table().leader).into_iter().enumerate() {
            if place > 0 {
                <i class="arrow" role="img" aria-label=" then " />
            }
            <>{ puzzle.deal().name(seat) }</>
        }
    }
}

/// The opponent in `seat`. In a swap their cards are buttons, which work once one of yours is `given`.
fn opponent(
    puzzle: &Puzzle,
    seat: usize,
    given: Option<u8>,
    on_action: Option<&Callback<Action>>,
) -> Html {
    let on_swap =
        on_action.filter(|_| puzzle.awaits_swap() && puzzle.deal().rule == Rule::Swap(seat));
    let opponent = puzzle.deal().opponents()[seat - 1];
    let mood = match puzzle.hands().last().filter(|hand| hand.winner == seat) {
        Some(hand) if hand.prize > 0 => Mood::Pleased,
        Some(_) => Mood::Glum,
        None => Mood::Neutral,
    };
    html! {
        <div class={classes!("opponent", (puzzle.deal().rule == Rule::Swap(seat)).then_some("swaps"))} role="group" aria-label={opponent.name()}>
            <Face of={portrait(opponent, mood)} />
            { twist::badge(puzzle.deal(), seat) }
            <b translate="no">{ opponent.name() }</b>
            <ol class="held" translate="no" aria-label="Cards">
                for card in puzzle.table().cards[seat] {
                    if let Some(on_swap) = on_swap {
                        <li>
                            <button
                                type="button"
                                class="number"
                                aria-label={format!("Card {card}")}
                                disabled={given.is_none()}
                                onclick={given.map(|given| on_swap.reform(move |_| Action::Play(Move::Swap(given, card).into())))}
                            >
                                { card as usize }
                            </button>
                        </li>
                    } else {
                        <li class="number">{ card as usize }</li>
                    }
                }
            </ol>
            <p>{ speech::habit(opponent) }</p>
        </div>
    }
}
