//! The verdicts on many files, as a table and as CSV.

use super::finding::{Finding, RIGHT};
use super::outputs::Verdicts;
use super::verdict::Verdict;
use crate::browser::{files, page};
use crate::ui::components::{Button, Grid, Panel};
use std::rc::Rc;
use yew::prelude::*;

const COLUMNS: [&str; 4] = ["File", "Verdict", "Line", "Reason"];

fn cells((name, finding): &(String, Rc<Finding>)) -> [String; 4] {
    let reason = format!("{} {}", finding.assumption, finding.reason);
    [name, &finding.verdict, &finding.line, reason.trim()].map(str::to_owned)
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
        let ([name, verdict, line, reason], choose) = (cells(&rows[index]), chosen.setter());
        html! {
            <>
                <td translate="no"><Button label={name} class="link" pressed={*chosen == Some(index)} onclick={move |()| choose.set(Some(index))} /></td>
                <td>{ verdict }</td>
                <td>{ line }</td>
                <td>{ reason }</td>
            </>
        }
    };
    let right = verdicts.iter().filter(|(_, finding)| finding.verdict == RIGHT).count();
    let is_done = verdicts.len() == *count;
    let title = if is_done {
        format!("{right} of {count} files are right")
    } else {
        format!("Checking file {} of {count}…", verdicts.len() + 1)
    };
    html! {
        <>
            <Panel {title}>
                if !is_done {
                    <progress aria-label="Checked" max={count.to_string()} value={verdicts.len().to_string()} />
                }
                <div class="class" aria-busy={(!is_done).then_some("true")}>
                    <Grid name="Verdicts" columns={COLUMNS.map(AttrValue::from).to_vec()} rows={verdicts.len()} {row} page_rows=50 />
                </div>
                <Button label="Download CSV" disabled={!is_done} onclick={move |()| files::download("verdicts.csv", &csv(&all))} />
            </Panel>
            if let Some((name, finding)) = opened.and_then(|index| verdicts.get(index)) {
                <h2 class="opened" translate="no">{ name }</h2>
                <Verdict {finding} />
            }
        </>
    }
}
