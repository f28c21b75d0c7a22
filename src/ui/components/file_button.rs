use gloo_file::callbacks::read_as_text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: &'static str,
    pub most_bytes: usize,
    /// Gets the file's text, or `None` if the file is too large.
    pub on_read: Callback<Option<String>>,
}

#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let (most_bytes, on_read) = (props.most_bytes as f64, props.on_read.clone());
    // Dropping a reader cancels it, so it is kept for as long as the button is.
    let reader = use_mut_ref(|| None);
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let on_read = on_read.clone();
        match input.files().and_then(|files| files.get(0)) {
            Some(file) if file.size() > most_bytes => on_read.emit(None),
            Some(file) => {
                let done = move |text: Result<_, _>| on_read.emit(Some(text.unwrap_or_default()));
                reader.replace(Some(read_as_text(&gloo_file::File::from(file), done)));
            }
            None => {}
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    html! {
        <label class="button file">
            { props.label }
            <input type="file" {onchange} />
        </label>
    }
}
