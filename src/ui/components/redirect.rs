use crate::browser::address;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RedirectProps {
    /// A URL hash.
    pub to: AttrValue,
}

/// Goes to another page, which takes this one's place in the tab's history.
#[component]
pub fn Redirect(RedirectProps { to }: &RedirectProps) -> Html {
    use_effect_with(to.clone(), |to| address::replace(to));
    Html::default()
}
