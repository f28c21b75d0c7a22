use crate::engine::referee::{Report, Rule, Ruling, neighbours};
use crate::ui::Query;
use crate::ui::components::{LinkButton, Panel};
use crate::ui::words::capitalised;
use std::rc::Rc;
use yew::prelude::*;

const LINES_EACH_SIDE: usize = 4;

/// A report, with as much of its output as has to be shown.
#[derive(PartialEq)]
pub struct Checked {
    report: Report,
    /// The wrong line and its neighbours, each with its number.
    lines: Vec<(usize, String)>,
    /// Whether the output reads as the game that was not chosen.
    is_other_game: bool,
}

impl Checked {
    pub fn new(report: Report, output: &str, is_other_game: bool) -> Self {
        let lines = match report.ruling() {
            Ruling::Wrong(fault) => neighbours(output, fault.line(), LINES_EACH_SIDE),
            _ => Vec::new(),
        };
        Self { report, lines, is_other_game }
    }
}

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub checked: Rc<Checked>,
}

#[component]
pub fn Verdict(VerdictProps { checked }: &VerdictProps) -> Html {
    let Checked { report, lines, is_other_game } = &**checked;
    let sentence = capitalised(report.ruling().to_string().trim_end_matches('.')) + ".";
    let (title, text) = match report.ruling() {
        Ruling::Right if report.games() > 1 => (
            "Right".to_owned(),
            format!("No line of these {} games breaks a rule.", report.games()),
        ),
        Ruling::Right => ("Right".to_owned(), "No line of this game breaks a rule.".to_owned()),
        Ruling::Wrong(fault) => {
            (format!("A rule is broken at line {}", fault.line()), fault.reason().to_owned())
        }
        Ruling::StopsEarly(_) => ("Not a whole game".to_owned(), sentence),
        _ if *is_other_game => {
            ("This is the other game".to_owned(), "Choose it above, and check again.".to_owned())
        }
        _ => ("More is needed".to_owned(), sentence),
    };
    let deal = report.seed().zip(report.library()).map(|(seed, library)| {
        let deal = Query::default().with("seed", &seed).with("library", &library.word());
        report.dice().iter().fold(deal, |deal, dice| deal.with("dice", dice))
    });
    let list = |class, title, rules: Vec<Rule>| {
        html! {
            if !rules.is_empty() {
                <Panel {title}>
                    <ul {class}>
                        for rule in rules {
                            <li>{ rule.to_string() }</li>
                        }
                    </ul>
                </Panel>
            }
        }
    };
    html! {
        <>
            <Panel {title}>
                <p>{ text }</p>
                if let Ruling::Wrong(fault) = report.ruling() {
                    <ol class="listing" translate="no" tabindex="0">
                        for (number, line) in lines {
                            <li
                                data-line={number.to_string()}
                                aria-current={(*number == fault.line()).then_some("true")}
                            >
                                if *number == fault.line() {
                                    <mark>{ line }</mark>
                                } else {
                                    { line }
                                }
                            </li>
                        }
                    </ol>
                    <dl class="difference">
                        <dt>{ "Expected" }</dt>
                        <dd translate="no">{ fault.expected() }</dd>
                        <dt>{ "Found" }</dt>
                        <dd translate="no">{ fault.found() }</dd>
                    </dl>
                } else if let (Ruling::TooLittle(shortfall), false) = (report.ruling(), is_other_game) {
                    <p class="note">{ "For example:" }</p>
                    <pre class="listing" translate="no" tabindex="0">{ shortfall.example() }</pre>
                }
                for remark in report.remarks() {
                    <p class="note">{ remark }</p>
                }
                if let Some(deal) = deal {
                    <LinkButton
                        label="Play this seed on the table"
                        href={format!("#/caesar?{deal}")}
                    />
                }
            </Panel>
            if !matches!(report.ruling(), Ruling::TooLittle(_)) {
                { list("rules kept", "Put to the test, and kept", report.tested()) }
                { list("rules", "Not put to the test", report.untested()) }
            }
        </>
    }
}
