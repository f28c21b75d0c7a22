use yew::prelude::*;

const WIDTH: usize = 240;
const HEIGHT: f64 = 80.0;

/// A line for each of `series`, against a dotted one at `level`, drawn to include all of `span`.
///
/// The `caption` is its text equivalent.
pub fn chart(series: &[&[f64]], level: f64, span: (f64, f64), caption: &str) -> Html {
    let values = series.iter().flat_map(|values| values.iter());
    let (low, high) = values.fold(span, |(low, high), &value| {
        (value.min(low), value.max(high))
    });
    let y = |value: f64| (HEIGHT * (high - value) / (high - low)) as usize;
    let line = |class: &'static str, values: &[f64]| {
        // One point a pixel at most, however long the game; one value draws a level line.
        let (last, mut points) = (values.len().saturating_sub(1), String::new());
        let steps = last.clamp(1, WIDTH);
        for step in 0..=steps {
            if let Some(&value) = values.get(step * last / steps) {
                points += &format!("{},{} ", step * WIDTH / steps, y(value));
            }
        }
        html! { <polyline {class} {points} /> }
    };
    let lines = ["first", "second"].into_iter().zip(series);
    html! {
        <figure class="chart">
            <svg viewBox="-2 -3 244 86" preserveAspectRatio="none" aria-hidden="true">
                {line("level", &[level])}
                {lines.map(|(class, values)| line(class, values)).collect::<Html>()}
            </svg>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
