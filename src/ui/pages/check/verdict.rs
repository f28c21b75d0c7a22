use super::finding::Finding;
use crate::ui::components::{LinkButton, Panel};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub finding: Rc<Finding>,
}

fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.lines().filter_map(|item| item.split_once('\t'))
}

#[component]
pub fn Verdict(VerdictProps { finding }: &VerdictProps) -> Html {
    let rules = |class, title, rules: &str| {
        html! {
            if !rules.is_empty() {
                <Panel {title}>
                    <ul {class}>
                        for rule in rules.lines() {
                            <li>{ rule }</li>
                        }
                    </ul>
                </Panel>
            }
        }
    };
    html! {
        <>
            <Panel title={finding.title.clone()}>
                if !finding.assumption.is_empty() {
                    <p class="strong">{ &finding.assumption }</p>
                }
                if !finding.expected.is_empty() {
                    <dl class="difference">
                        <dt>{ "Expected" }</dt>
                        <dd translate="no">{ &finding.expected }</dd>
                        <dt>{ "Found" }</dt>
                        <dd translate="no">{ &finding.found }</dd>
                    </dl>
                }
                <p>{ &finding.reason }</p>
                for remark in finding.remarks.lines() {
                    <p>{ remark }</p>
                }
                if !finding.listing.is_empty() {
                    <ol class="listing" translate="no" tabindex="0">
                        for (number, line) in pairs(&finding.listing) {
                            <li data-line={number.to_owned()} aria-current={(number == finding.line).then_some("true")}>
                                if number == finding.line {
                                    <mark>{ line }</mark>
                                } else {
                                    { line }
                                }
                            </li>
                        }
                    </ol>
                }
                if !finding.example.is_empty() {
                    <p class="note">{ "Other wordings will do too. For example:" }</p>
                    <pre class="listing" translate="no" tabindex="0">{ &finding.example }</pre>
                }
                if !finding.deal.is_empty() {
                    <LinkButton label="Play this seed" href={format!("#/caesar?{}", finding.deal)} />
                }
            </Panel>
            if !finding.readings.is_empty() {
                <Panel title="How it was read">
                    <p class="note">{ "One example of each kind of line. If one is misread, don’t trust the verdict." }</p>
                    <dl class="readings">
                        for (meaning, example) in pairs(&finding.readings) {
                            <dt>{ meaning }</dt>
                            <dd translate="no">{ example }</dd>
                        }
                    </dl>
                </Panel>
            }
            { rules("rules kept", "Put to the test, and kept", &finding.tested) }
            { rules("rules", "Not put to the test", &finding.untested) }
        </>
    }
}
