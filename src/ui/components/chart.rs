use std::ops::RangeInclusive;
use yew::prelude::*;

const WIDTH: usize = 240;
const HEIGHT: f64 = 80.0;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub values: Vec<f64>,
    /// The value at which a dotted horizontal line is drawn.
    pub level: f64,
    /// A range that the vertical axis covers, as well as all the values.
    pub span: RangeInclusive<f64>,
    /// Labels the top and the bottom of the vertical axis, given their values.
    pub label: Callback<f64, String>,
    /// The labels of the left and the right end of the horizontal axis.
    pub ends: [&'static str; 2],
    /// A description of the chart in words.
    pub caption: AttrValue,
}

/// A line chart with labelled axes.
#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let low = props.values.iter().copied().fold(*props.span.start(), f64::min);
    let high = props.values.iter().copied().fold(*props.span.end(), f64::max);
    let axis = |class: &'static str, [from, to]: [String; 2]| {
        html! { <div {class} aria-hidden="true"><span>{ from }</span><span>{ to }</span></div> }
    };
    html! {
        <figure class="chart">
            { axis("axis upright", [high, low].map(|value| props.label.emit(value))) }
            <svg viewBox="-2 -3 244 86" preserveAspectRatio="none" aria-hidden="true">
                <polyline class="level" points={points(&[props.level], low, high)} />
                <polyline points={points(&props.values, low, high)} />
            </svg>
            { axis("axis", props.ends.map(str::to_owned)) }
            <figcaption>{ &props.caption }</figcaption>
        </figure>
    }
}

/// The points of the line, at most one for each pixel. A single value gives a horizontal line.
fn points(values: &[f64], low: f64, high: f64) -> String {
    let last = values.len().saturating_sub(1);
    let steps = last.clamp(1, WIDTH);
    let point = |step: usize| {
        let y = HEIGHT * (high - values.get(step * last / steps)?) / (high - low);
        Some(format!("{},{} ", step * WIDTH / steps, y as usize))
    };
    (0..=steps).filter_map(point).collect()
}
