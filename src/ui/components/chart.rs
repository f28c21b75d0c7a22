use std::ops::RangeInclusive;
use yew::prelude::*;

const WIDTH: usize = 240;
const HEIGHT: f64 = 80.0;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub solid: Vec<f64>,
    #[prop_or_default]
    pub dashed: Vec<f64>,
    /// The value at which a dotted horizontal line is drawn.
    pub level: f64,
    /// A range that the vertical axis covers, as well as all the values.
    pub span: RangeInclusive<f64>,
    /// A description of the chart in words.
    pub caption: AttrValue,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let values = || props.solid.iter().chain(&props.dashed).copied();
    let low = values().fold(*props.span.start(), f64::min);
    let high = values().fold(*props.span.end(), f64::max);
    html! {
        <figure class="chart">
            <svg viewBox="-2 -3 244 86" preserveAspectRatio="none" aria-hidden="true">
                <polyline class="level" points={points(&[props.level], low, high)} />
                <polyline points={points(&props.solid, low, high)} />
                <polyline class="second" points={points(&props.dashed, low, high)} />
            </svg>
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
