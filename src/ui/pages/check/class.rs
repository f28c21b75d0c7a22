//! The verdicts on many files, as a table and as CSV.

use super::outputs::{Judged, Verdicts};
use super::verdict::Verdict;
use crate::browser::{files, page};
use crate::engine::referee::Ruling;
use crate::ui::components::{Button, Grid, Panel};
use yew::prelude::*;

const COLUMNS: [&str; 4] = ["File", "Verdict", "Line", "Rule"];

/// The cells of a file's row. Where no rule is broken, the last says what else there is to know.
fn cells((name, judged): &(String, Judged)) -> [String; 4] {
    let checked = match judged {
        Ok(checked) => checked,
        Err(why) => return [name.clone(), "Not read".into(), String::new(), why.clone()],
    };
    let ruling = checked.report.ruling();
    let (verdict, rule) = match ruling {
        Ruling::Right if checked.has_other_rolls() => {
            ("Right", "But its rolls are not those of its seed".into())
        }
        Ruling::Right => ("Right", String::new()),
        Ruling::Wrong(fault) => ("Wrong", fault.rule().to_string()),
        Ruling::StopsEarly(_) => ("Stops early", String::new()),
        _ => ("Not judged", String::new()),
    };
    let rule =
        checked.report.assumption().map(|guess| format!("{guess} ")).unwrap_or_default() + &rule;
    [
        name.clone(),
        verdict.into(),
        ruling.line().map(|line| line.to_string()).unwrap_or_default(),
        rule,
    ]
}

/// `verdicts` as CSV. The byte order mark makes Excel read it as UTF-8.
fn csv(verdicts: &Verdicts) -> String {
    let field = |text: &String| {
        // A spreadsheet runs a cell that starts with a sign such as = as a formula, even inside quotes.
        // Where the separator is a semicolon, it also starts a cell at each of those.
        let is_safe = |text: &str| {
            text.chars().next().is_none_or(|it| {
                it.is_ascii_alphanumeric()
                    || matches!(it, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
            })
        };
        let parts: Vec<String> = text
            .split(';')
            .map(|part| if is_safe(part) { part.into() } else { format!("'{part}") })
            .collect();
        format!("\"{}\"", parts.join(";").replace('"', "\"\"").replace(['\r', '\n', '\t'], " "))
    };
    let rows = [COLUMNS.map(String::from)].into_iter().chain(verdicts.iter().map(cells));
    rows.fold("\u{feff}".to_owned(), |csv, row| csv + &row.each_ref().map(field).join(",") + "\r\n")
}

#[derive(Properties, PartialEq)]
pub struct ClassTableProps {
    pub verdicts: Verdicts,
    /// How many files there are, some of which may not have been judged yet.
    pub count: usize,
}

#[component]
pub fn ClassTable(ClassTableProps { verdicts, count }: &ClassTableProps) -> Html {
    let opened = use_state(|| None::<usize>);
    use_effect_with(*opened, |_| page::reveal("#verdict .opened"));
    let (rows, chosen, all) = (verdicts.clone(), opened.clone(), verdicts.clone());
    let row = move |index: usize| {
        let ([name, verdict, line, rule], choose) = (cells(&rows[index]), chosen.setter());
        html! {
            <>
                <td translate="no"><Button label={name} class="link" pressed={*chosen == Some(index)} onclick={move |()| choose.set(Some(index))} /></td>
                <td>{ verdict }</td>
                <td>{ line }</td>
                <td>{ rule }</td>
            </>
        }
    };
    let right = verdicts
        .iter()
        .filter(|(_, judged)| judged.as_ref().is_ok_and(|it| *it.report.ruling() == Ruling::Right))
        .count();
    let is_done = verdicts.len() == *count;
    let title = if is_done {
        format!("{right} of {count} files are right")
    } else {
        format!("Checking {count} files…")
    };
    html! {
        <>
            <Panel {title}>
                <div class="class" aria-busy={(!is_done).then_some("true")}>
                    <Grid name="Verdicts" columns={COLUMNS.map(AttrValue::from).to_vec()} rows={verdicts.len()} {row} page_rows=50 />
                </div>
                <Button label="Download CSV" disabled={!is_done} onclick={move |()| files::download("verdicts.csv", &csv(&all))} />
            </Panel>
            if let Some((name, checked)) = opened.and_then(|index| verdicts.get(index)) {
                <h2 class="opened" translate="no">{ name }</h2>
                <Verdict checked={checked.clone()} />
            }
        </>
    }
}
