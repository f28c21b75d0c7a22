use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<()>,
    /// Whether it is the page's next step, which is highlighted, gets the focus and is pressed by Enter.
    #[prop_or_default]
    pub primary: bool,
    /// CSS classes that replace the default ones.
    #[prop_or_default]
    pub class: Option<&'static str>,
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
    #[prop_or_default]
    pub disabled: bool,
    /// Makes it a toggle button, with this as its `aria-pressed`.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether it gets the focus when its dialog opens, although it is not the first control.
    #[prop_or_default]
    pub autofocus: bool,
    /// A number that changes with each decision that it makes; see `browser::input_lock`.
    #[prop_or_default]
    pub decision: Option<usize>,
}

/// A button. It is keyed by its label, so a new label makes a new element, and the focus never
/// stays on a button that now does something else.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    html! {
        <button
            key={props.label.as_str()}
            type="button"
            class={props.class.unwrap_or(look(props.primary))}
            data-next={props.primary.then_some("")}
            aria-keyshortcuts={props.shortcut.or(props.primary.then_some("Enter"))}
            aria-pressed={props.pressed.map(|on| if on { "true" } else { "false" })}
            data-decision={props.decision.map(|number| number.to_string())}
            disabled={props.disabled}
            autofocus={props.autofocus}
            onclick={props.onclick.reform(drop)}
        >
            { &props.label }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkButtonProps {
    pub label: AttrValue,
    pub href: AttrValue,
    /// Whether it is the page's next step.
    #[prop_or_default]
    pub primary: bool,
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(props: &LinkButtonProps) -> Html {
    html! {
        <a class={look(props.primary)} href={&props.href} data-next={props.primary.then_some("")}>
            { &props.label }
        </a>
    }
}

fn look(primary: bool) -> &'static str {
    if primary { "button primary" } else { "button" }
}
