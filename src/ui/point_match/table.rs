use super::bet_form::{BetForm, stack};
use super::{figures, speech};
use crate::engine::AnyGame;
use crate::engine::coach::BetHint;
use crate::engine::point_match::{Bet, CHALLENGE_GAMES, GOAL, Mode, Move, Outcome, Phase};
use crate::engine::point_match::{Roll, Roller, Sitting, Strategy, chance};
use crate::ui::env::use_env;
use crate::ui::play::{Ask, Controls, TableProps};
use crate::ui::widgets::{advice, all, dice, group, line, say, seat_label, submit, when};
use crate::ui::words::percent;
use yew::prelude::*;

#[function_component]
pub fn PointMatchTable(props: &TableProps) -> Html {
    let sitting = match props.frame.shown.game() {
        AnyGame::PointMatch(sitting) => Some(sitting),
        _ => None,
    };
    let show_odds = use_env().preferences.odds;
    let challenge = sitting.filter(|sitting| sitting.settings().mode() == Mode::Challenge);
    let strategy = use_memo((), |()| challenge.map(|_| Strategy::solve()));
    let (Some(sitting), strategy) = (sitting, Option::as_ref(&strategy)) else {
        return Html::default();
    };
    let controls = props.controls.as_ref();
    let middle = match sitting.phase() {
        Phase::Betting => betting(sitting, strategy, controls),
        Phase::Rolling | Phase::Decided => rolling(sitting),
        Phase::Finished => {
            let (headline, summary) = speech::summary(sitting);
            all([say(headline, &summary), figures::money_chart(sitting)])
        }
    };
    let odds = when(show_odds, || odds(sitting, strategy));
    let scene = all([
        group(
            if sitting.phase() == Phase::Decided {
                "bank result"
            } else {
                "bank"
            },
            all([bank(sitting), odds]),
        ),
        group("middle", middle),
        stake(sitting),
    ]);
    let actions = controls.map(|controls| actions(sitting, controls));
    let figures = props.trailing(|shown| match shown.game() {
        AnyGame::PointMatch(sitting) => all([figures::rolls(sitting), figures::games(sitting)]),
        _ => Html::default(),
    });
    props.lay_out(scene, actions, figures)
}

fn bank(sitting: &Sitting) -> Html {
    let money = sitting.money();
    let playing = matches!(sitting.phase(), Phase::Betting | Phase::Rolling);
    let number = sitting.games().len() + usize::from(playing);
    let progress = match sitting.settings().mode() {
        Mode::Classic => {
            let (won, lost) = (sitting.count(Outcome::Won), sitting.count(Outcome::Lost));
            line("detail", &format!("Game {number} · won {won}, lost {lost}"))
        }
        Mode::Challenge => {
            let (value, max) = (money.dollars().to_string(), GOAL.dollars().to_string());
            let bar = html! { <progress aria-label="Towards the goal" {value} {max} /> };
            let aim = format!("Challenge: {GOAL} in {CHALLENGE_GAMES} games · game {number}");
            all([bar, line("detail", &aim)])
        }
    };
    let amount = money.to_string();
    let size = format!("--length:{}", amount.len());
    all([
        html! { <p class="money" style={size}>{&amount}</p> },
        progress,
    ])
}

fn odds(sitting: &Sitting, strategy: Option<&Strategy>) -> Html {
    let mut chances = Vec::new();
    if matches!(sitting.phase(), Phase::Betting | Phase::Rolling) {
        chances.push(format!(
            "{} to win",
            percent(chance(sitting.rolls().last()))
        ));
    }
    if let Some(strategy) = strategy.filter(|_| sitting.phase() != Phase::Finished) {
        chances.push(format!(
            "{} to reach the goal",
            percent(strategy.chance(sitting))
        ));
    }
    line("odds", &chances.join(" · "))
}

fn betting(sitting: &Sitting, strategy: Option<&Strategy>, controls: Option<&Controls>) -> Html {
    let hint = strategy.filter(|_| sitting.hint_showing());
    let hint = hint.map(|strategy| BetHint::new(strategy, sitting));
    let advice = advice(&hint.as_ref().map(speech::hint).unwrap_or_default());
    let money = sitting.money();
    let form = match controls {
        None => say("Time to bet", "A win adds three times the bet."),
        Some(_) if Bet::most(money) == Bet::NONE => say(
            "Out of chips",
            "You can’t bet with $0, but you can play on.",
        ),
        Some(controls) => {
            let offered = hint.map_or(sitting.bet(), |hint| hint.bet);
            let key = usize::from(hint.is_some());
            html! { <BetForm {key} {money} {offered} ask={controls.ask.clone()} /> }
        }
    };
    all([advice, form])
}

fn rolling(sitting: &Sitting) -> Html {
    let latest = sitting.rolls().last();
    let point = latest.and_then(Roll::point);
    let label = seat_label(
        "The point".into(),
        &point.map_or("–".into(), |it| it.to_string()),
        true,
    );
    let news = match (sitting.games().last(), latest) {
        (Some(game), _) if sitting.phase() == Phase::Decided => {
            let (headline, cause) = speech::result(game);
            let class = if game.outcome() == Outcome::Won {
                "result cheer"
            } else {
                "result"
            };
            group(class, say(&headline, &cause))
        }
        (_, None) => say("Your roll", "7 or 11 wins · 2, 3 or 12 loses"),
        (_, Some(roll)) => {
            let prospects = match (roll.roller(), point) {
                (Roller::Computer, Some(point)) => {
                    format!("7, 11 or {point} wins · 2, 3 or 12 loses")
                }
                _ => "The computer rolls…".to_owned(),
            };
            say(&speech::rolled(roll), &prospects)
        }
    };
    let thrown = dice(latest.map(Roll::dice), sitting.rolls().len());
    all([group("point", label), thrown, news])
}

fn stake(sitting: &Sitting) -> Html {
    let bet = sitting.bet();
    let class = match (
        sitting.phase(),
        sitting.games().last().map(|game| game.outcome()),
    ) {
        (Phase::Rolling, _) => "stake",
        (Phase::Decided, Some(Outcome::Won)) => "stake won",
        (Phase::Decided, _) => "stake lost",
        _ => return group("stake none", Html::default()),
    };
    let text = match bet {
        Bet::NONE => "No bet".to_owned(),
        _ if sitting.phase() == Phase::Decided => format!("{} bet", bet.amount()),
        _ => format!("{} bet, wins {}", bet.amount(), bet.winnings()),
    };
    group(class, all([stack(bet), line("", &text)]))
}

fn actions(sitting: &Sitting, controls: &Controls) -> Html {
    let ask = |next: Move| Ask::Move(next.into());
    let offer = |label, next| when(sitting.allows(next), || controls.button(label, ask(next)));
    let finish = offer("Finish", Move::Finish);
    let no_bet = ask(Move::Bet(Bet::NONE));
    match sitting.phase() {
        Phase::Betting if Bet::most(sitting.money()) == Bet::NONE => {
            all([controls.next("No bet", no_bet), finish])
        }
        Phase::Betting => all([
            submit("Place bet", true),
            controls.button("No bet", no_bet),
            offer("Hint", Move::Hint),
            finish,
        ]),
        Phase::Rolling => all([
            controls.next("Roll", ask(Move::Roll)),
            controls.shortcut("Quit game", "Q", ask(Move::Quit)),
        ]),
        _ if sitting.allows(Move::Another) => {
            all([controls.next("Another game", ask(Move::Another)), finish])
        }
        _ => controls.next("Finish", Ask::Hurry),
    }
}
