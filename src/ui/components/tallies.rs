use yew::prelude::*;

/// A row of `figures`, each with the words that follow it.
pub fn tallies(figures: &[(usize, &str)]) -> Html {
    html! {
        <div class="tallies">
            for &(figure, name) in figures {
                <div class="panel">
                    <span class="figure">{ figure }</span>
                    { " " }
                    <span class="note">{ name }</span>
                </div>
            }
        </div>
    }
}
