use super::outputs::Judged;
use crate::engine::referee::{Reading, Report, Rule, Ruling, neighbours};
use crate::ui::Query;
use crate::ui::components::{LinkButton, Panel};
use crate::ui::words::capitalised;
use yew::prelude::*;

const LINES_EACH_SIDE: usize = 4;

/// A report, with as much of its output as has to be shown.
#[derive(PartialEq)]
pub struct Checked {
    pub report: Report,
    /// The text of each line in the report's readings.
    examples: Vec<String>,
    /// The wrong or unread line and its neighbours, each with its number.
    lines: Vec<(usize, String)>,
    /// Whether the output reads as the game that was not chosen.
    is_other_game: bool,
}

impl Checked {
    pub fn new(report: Report, output: &str, is_other_game: bool) -> Self {
        let lines = report
            .ruling()
            .line()
            .map(|line| neighbours(output, line, LINES_EACH_SIDE))
            .unwrap_or_default();
        let text =
            |reading: &Reading| neighbours(output, reading.line(), 0).pop().unwrap_or_default().1;
        Self {
            examples: report.readings().iter().map(text).collect(),
            report,
            lines,
            is_other_game,
        }
    }

    /// Whether the word is that of a seed, but the rolls are not.
    pub fn has_other_rolls(&self) -> bool {
        self.report.seed().is_some() && !self.report.rolls_match()
    }
}

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub checked: Judged,
}

#[component]
pub fn Verdict(VerdictProps { checked }: &VerdictProps) -> Html {
    let checked = match checked {
        Ok(checked) => checked,
        Err(why) => return html! { <p class="panel fault">{ why }</p> },
    };
    let Checked { report, lines, examples, is_other_game } = &**checked;
    let sentence = capitalised(report.ruling().to_string().trim_end_matches('.')) + ".";
    let (title, text) = match report.ruling() {
        Ruling::Right if checked.has_other_rolls() => (
            "Right, but look at the rolls".to_owned(),
            "No line breaks a rule, but the rolls are not those that this seed and these dice give.".to_owned(),
        ),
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
    let title = match (report.assumption(), report.dice()) {
        (Some(_), Some(dice)) => format!("If the dice are {dice}: {}", title.to_ascii_lowercase()),
        _ => title,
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
                if let Some(guess) = report.assumption() {
                    <p class="strong">{ guess }</p>
                }
                if let Ruling::Wrong(fault) = report.ruling() {
                    <dl class="difference">
                        <dt>{ "Expected" }</dt>
                        <dd translate="no">{ fault.expected() }</dd>
                        <dt>{ "Found" }</dt>
                        <dd translate="no">{ fault.found() }</dd>
                    </dl>
                }
                <p>{ text }</p>
                for remark in report.remarks() {
                    <p class={checked.has_other_rolls().then_some("strong")}>{ remark }</p>
                }
                if let Some(marked) = report.ruling().line() {
                    <ol class="listing" translate="no" tabindex="0">
                        for (number, line) in lines {
                            <li data-line={number.to_string()} aria-current={(*number == marked).then_some("true")}>
                                if *number == marked {
                                    <mark>{ line }</mark>
                                } else {
                                    { line }
                                }
                            </li>
                        }
                    </ol>
                }
                if let (Ruling::TooLittle(shortfall), false) = (report.ruling(), is_other_game) {
                    <p class="note">{ "Other wordings will do too. For example:" }</p>
                    <pre class="listing" translate="no" tabindex="0">{ shortfall.example() }</pre>
                }
                if let Some(deal) = deal {
                    <LinkButton
                        label="Play this seed"
                        href={format!("#/caesar?{deal}")}
                    />
                }
            </Panel>
            if !examples.is_empty() {
                <Panel title="How it was read">
                    <p class="note">{ "One example of each kind of line. If one is misread, don’t trust the verdict." }</p>
                    <dl class="readings">
                        for (reading, example) in report.readings().iter().zip(examples) {
                            <dt>{ reading.meaning() }</dt>
                            <dd translate="no">{ format!("Line {}: {}", reading.line(), example.trim()) }</dd>
                        }
                    </dl>
                </Panel>
            }
            if !matches!(report.ruling(), Ruling::TooLittle(_)) {
                { list("rules kept", "Put to the test, and kept", report.tested()) }
                { list("rules", "Not put to the test", report.untested()) }
            }
        </>
    }
}
