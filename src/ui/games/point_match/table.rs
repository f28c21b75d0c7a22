use super::{bet_form::BetForm, chips::Stack, figures, rolls, speech, strip::Strip};
use crate::engine::Money;
use crate::engine::coach::BetHint;
use crate::engine::point_match::{Bet, CHALLENGE_GAMES, GOAL, Mode, Move, Outcome, Phase};
use crate::engine::point_match::{Roll, Roller, Sitting, Strategy, chance};
use crate::ui::components::{Button, Headline, Mood, Portrait, Seat, SubmitButton, Throw};
use crate::ui::lazy::lazy_fn;
use crate::ui::play::{
    Action, Confirmation, Controls, Position, TableParts, TableProps, score_to_beat,
};
use crate::ui::words::percent;
use std::sync::LazyLock;
use yew::prelude::*;

const QUIT: Confirmation = Confirmation {
    question: "Quit this game?",
    detail: "Quitting loses the game, and your bet with it.",
    yes: "Yes, quit",
};

const GIVE_UP: Confirmation = Confirmation {
    question: "Give up the Challenge?",
    detail: "You can still reach the goal. Finishing now counts as a loss.",
    yes: "Yes, give up",
};

/// The best play in the Challenge. It is the same for every game, and slow to work out.
static STRATEGY: LazyLock<Strategy> = LazyLock::new(Strategy::solve);

lazy_fn! {
    static PANELS: fn(Position) -> Html = |position| html! {
        if let Some(sitting) = position.game().get() {
            { rolls::sheet(sitting) }
            { figures::games(sitting, &position) }
        }
    }, in pages;
}

/// The action that makes the move `next` in `sitting`. It asks first if the move gives something up.
pub fn action_for(sitting: &Sitting, next: Move) -> Action {
    match next {
        Move::Quit if sitting.bet() != Bet::NONE => Action::PlayIfConfirmed(next.into(), QUIT),
        Move::Finish if sitting.settings().mode() == Mode::Challenge => {
            Action::PlayIfConfirmed(next.into(), GIVE_UP)
        }
        _ => Action::Play(next.into()),
    }
}

/// The table for `sitting`, which is the one at `props.position`.
pub(super) fn parts(sitting: &Sitting, props: &TableProps) -> TableParts {
    let strategy = (sitting.settings().mode() == Mode::Challenge).then(|| &*STRATEGY);
    let panels = PANELS.render(props.position.clone());
    if sitting.phase() == Phase::Finished {
        let (title, detail) = speech::summary(sitting);
        let board = html! {
                <div class="felt outcome" role="region" aria-label="Result" tabindex="0">
                    <Headline {title} {detail} />
                    <div class="bank">{ money(sitting) }</div>
                    { figures::money_chart(sitting) }
                </div>
        };
        return TableParts { board, panels, ..TableParts::default() };
    }

    let hint = strategy.filter(|_| sitting.hint_showing()).map(|it| BetHint::new(it, sitting));
    let lesson = speech::lesson(sitting).filter(|_| props.is_teaching());
    let advice = hint.as_ref().map(speech::hint).or(lesson.map(str::to_owned));
    let (title, detail) = speech::headline(sitting);
    let most = Bet::most(sitting.money());
    let last_bet = Some(sitting.bet()).filter(|&bet| bet != Bet::NONE && bet <= most);
    let bettor =
        props.controls.as_ref().filter(|_| sitting.phase() == Phase::Betting && most != Bet::NONE);
    let actions = props.controls.as_ref().map(|controls| actions(sitting, controls));
    let to_beat = props.controls.as_ref().and_then(|controls| controls.to_beat);
    let board = html! {
        <>
            <p class="caption">
                { progress(sitting) }
                { to_beat.map(|it| format!(" · {}", score_to_beat(&it.name, &Money::new(it.score.unsigned_abs()).to_string()))) }
            </p>
            <div class="cloth" />
            <div class="scene">
                { seats(sitting, &props.name.to_owned().into()) }
                <p class="odds">{ props.show_odds.then(|| odds(sitting, strategy)) }</p>
                if let Some(controls) = bettor {
                    <BetForm
                        key={usize::from(hint.is_some())}
                        money={sitting.money()}
                        offered={hint.map(|hint| hint.bet).or(last_bet)}
                        on_bet={controls.on_action.reform(|bet| Action::Play(Move::Bet(bet).into()))}
                    />
                } else {
                    { duel(sitting) }
                }
            </div>
            <Headline {title} {detail} {advice} />
            <div class="near">
                if sitting.phase() != Phase::Betting {
                    { stake(sitting) }
                    { rolls::trail(sitting) }
                }
            </div>
        </>
    };
    TableParts {
        class: if bettor.is_some() { "wager betting" } else { "wager" },
        board,
        actions: actions.unwrap_or_default(),
        panels,
        needs_pause: sitting.phase() == Phase::Decided,
    }
}

/// How the game on screen ended, if it has.
fn outcome(sitting: &Sitting) -> Option<Outcome> {
    Some(sitting.games().last().filter(|_| sitting.phase() == Phase::Decided)?.outcome())
}

fn progress(sitting: &Sitting) -> String {
    let number = sitting.games().len() + usize::from(sitting.phase() != Phase::Decided);
    let hinted = if sitting.hinted() { " · with hints" } else { "" };
    match sitting.settings().mode() {
        Mode::Classic => {
            let [won, lost] = [Outcome::Won, Outcome::Lost].map(|outcome| sitting.count(outcome));
            format!("Game {number} · won {won}, lost {lost}")
        }
        Mode::Challenge => format!("Challenge · game {number} of {CHALLENGE_GAMES}{hinted}"),
    }
}

fn money(sitting: &Sitting) -> Html {
    let amount = sitting.money().to_string();
    html! { <p class="money" style={format!("--length:{}", amount.len())}>{ &amount }</p> }
}

/// The two seats, and the bank between them.
fn seats(sitting: &Sitting, name: &AttrValue) -> Html {
    let is_rolling = sitting.phase() == Phase::Rolling;
    let is_theirs =
        is_rolling && sitting.rolls().last().is_some_and(|it| it.roller() == Roller::You);
    let mood = match outcome(sitting) {
        Some(Outcome::Won) => Mood::Glum,
        Some(Outcome::Lost) => Mood::Pleased,
        None if is_theirs => Mood::Thinking,
        None => Mood::Neutral,
    };
    html! {
        <div class="rivals">
            <Seat
                portrait={Portrait::Person(name.clone())}
                {name}
                yours=true
                turn={is_rolling && !is_theirs}
            />
            <div class="bank">
                { money(sitting) }
                if sitting.settings().mode() == Mode::Challenge {
                    <progress
                        aria-label="Towards the goal"
                        value={sitting.money().dollars().to_string()}
                        max={GOAL.dollars().to_string()}
                    />
                    <p class="detail">{ format!("Goal {GOAL}") }</p>
                }
            </div>
            <Seat portrait={Portrait::Computer(3, mood)} name="Computer" turn={is_theirs} />
        </div>
    }
}

fn odds(sitting: &Sitting, strategy: Option<&Strategy>) -> String {
    let to_win = (sitting.phase() != Phase::Decided)
        .then(|| percent(chance(sitting.rolls().last())) + " to win this game");
    let to_goal = strategy.map(|it| percent(it.chance(sitting)) + " to reach the goal");
    let chances = to_win.into_iter().chain(to_goal).collect::<Vec<_>>().join(", ");
    if chances.is_empty() { chances } else { format!("Your chance: {chances}") }
}

/// Each side's latest dice, the point, and what the sums do.
fn duel(sitting: &Sitting) -> Html {
    let rolls = sitting.rolls();
    let throw = |roller| {
        let roll = rolls.iter().rfind(|roll| roll.roller() == roller);
        html! {
            <Throw
                dice={roll.map(Roll::dice)}
                number={roll.map_or(0, |roll| roll.number() as usize)}
                theirs={roller == Roller::Computer}
                caption={roll.map(|roll| roll.dice().sum().to_string()).unwrap_or_default()}
            />
        }
    };
    let point = rolls.last().and_then(Roll::point);
    let decider = rolls.last().filter(|roll| roll.outcome().is_some());
    html! {
        <>
            <div class="throws">
                { throw(Roller::You) }
                <p
                    key={point.unwrap_or(0)}
                    class={if point.is_some() { "point set" } else { "point" }}
                >
                    { "Point" }
                    <b>{ point.map_or("–".to_owned(), |point| point.to_string()) }</b>
                </p>
                { throw(Roller::Computer) }
            </div>
            <Strip
                previous={rolls.iter().rfind(|roll| roll.outcome().is_none()).copied()}
                decider={decider.map(|roll| roll.dice().sum())}
            />
        </>
    }
}

fn stake(sitting: &Sitting) -> Html {
    let (bet, outcome) = (sitting.bet(), outcome(sitting));
    let text = match (bet, outcome) {
        (Bet::NONE, _) => "No bet".to_owned(),
        (_, Some(_)) => format!("{} bet", bet.amount()),
        (_, None) => format!("{} bet. A win adds {}", bet.amount(), bet.winnings()),
    };
    html! {
        <div class={if outcome == Some(Outcome::Lost) { "stake lost" } else { "stake" }}>
            <Stack {bet} />
            if outcome == Some(Outcome::Won) {
                <Stack {bet} winnings=true />
            }
            <p>
                { text }
            </p>
        </div>
    }
}

/// The buttons. Each secondary one has a fixed position, so that a tap meant for one never lands on
/// another.
fn actions(sitting: &Sitting, controls: &Controls) -> Html {
    let no_bet = Move::Bet(Bet::NONE);
    let goes_on = sitting.phase() == Phase::Betting || sitting.allows(Move::Another);
    let has_chips = Bet::most(sitting.money()) != Bet::NONE;
    let place = |label, shortcut, next, is_offered: bool| {
        html! {
            if is_offered {
                <Button {label} {shortcut} onclick={controls.on(action_for(sitting, next))} />
            } else {
                <span />
            }
        }
    };
    html! {
        <>
            { match sitting.phase() {
                Phase::Betting if has_chips => html! { <SubmitButton label="Place bet" decides=true /> },
                Phase::Betting => html! { <Button label="No bet" primary=true onclick={controls.on_play(no_bet)} /> },
                Phase::Rolling => html! { <Button label="Roll" primary=true onclick={controls.on_play(Move::Roll)} /> },
                _ if sitting.allows(Move::Another) => html! { <Button label="Another game" primary=true onclick={controls.on_play(Move::Another)} /> },
                _ => html! { <Button label="Finish" primary=true onclick={controls.on(Action::SkipAhead)} /> },
            } }
            <div class="secondary">
                { place("No bet", None, no_bet, has_chips && sitting.phase() == Phase::Betting) }
                if sitting.phase() == Phase::Rolling {
                    { place("Quit game", Some("Q"), Move::Quit, true) }
                } else {
                    { place("Hint", Some("H"), Move::Hint, sitting.allows(Move::Hint)) }
                }
                { place("Finish", None, Move::Finish, sitting.allows(Move::Finish) && goes_on) }
            </div>
        </>
    }
}
