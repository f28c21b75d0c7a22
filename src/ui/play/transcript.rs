use super::Position;
use crate::browser::files;
use crate::engine::{Game, Playback};
use crate::storage::Slot;
use crate::ui::components::{Button, CopyButton};
use crate::ui::lazy::lazy_fn;
use crate::ui::words::is_right_to_left;
use yew::prelude::*;

/// The text is cut into blocks of about this size, which the browser lays out only when in view.
const BLOCK_BYTES: usize = 6000;

/// The transcript so far. Following the game only ever adds to its last block.
struct Text {
    written: Playback,
    full_blocks: Vec<Html>,
    last_block: String,
    /// The player's name, if it could be written right to left.
    name: Option<String>,
}

impl Text {
    fn new(position: &Position) -> Self {
        let written = Playback::for_transcript(&position.record);
        let name = written.game().setup().name().to_owned();
        Self {
            last_block: written.game().heading(),
            written,
            full_blocks: Vec::new(),
            name: name.chars().any(is_right_to_left).then_some(name),
        }
    }

    fn follow(&mut self, position: &Position) -> Html {
        let cursor = position.cursor();
        if cursor < self.written.cursor() || cursor > position.record.steps() {
            *self = Self::new(position);
        }
        for step in self.written.cursor()..cursor {
            if self.last_block.len() > BLOCK_BYTES {
                let block = self.block();
                self.full_blocks.push(block);
                self.last_block.clear();
            }
            self.written.transcribe(&position.record, step + 1, &mut self.last_block);
        }
        self.full_blocks.iter().cloned().chain([self.block()]).collect()
    }

    /// A right-to-left name gets bidi isolation, or it would swap places with the numbers next to
    /// it.
    fn block(&self) -> Html {
        let mut parts = Vec::new();
        let mut rest = self.last_block.as_str();
        while let Some(name) = &self.name
            && let Some((before, after)) = rest.split_once(name.as_str())
        {
            parts.extend([before.into(), html! { <bdi>{ name }</bdi> }]);
            rest = after;
        }
        parts.push(rest.into());
        html! { <span>{ Html::from_iter(parts) }</span> }
    }
}

#[derive(Properties, PartialEq)]
pub struct TranscriptProps {
    pub position: Position,
}

/// The transcript up to the cursor. It is filled only while it is open.
#[component]
pub fn Transcript(TranscriptProps { position }: &TranscriptProps) -> Html {
    let open = use_state_eq(|| false);
    let set_open = open.setter();
    let ontoggle = move |event: Event| {
        let details: web_sys::Element = event.target_unchecked_into();
        set_open.set(details.has_attribute("open"));
    };
    html! {
        <details class="panel" {ontoggle}>
            <summary>{ "Transcript" }<span class="note">{ " Every move, as text" }</span></summary>
            if *open {
                { LINES.render(position.clone()) }
            } else {
                <pre id="transcript" />
            }
        </details>
    }
}

lazy_fn! {
    static LINES: fn(Position) -> Html = |position| html! { <Lines {position} /> }, in pages;
}

#[component]
fn Lines(TranscriptProps { position }: &TranscriptProps) -> Html {
    // This is only a cache: its contents depend on the position alone.
    let written = use_mut_ref(|| Text::new(position));
    let blocks = written.borrow_mut().follow(position);
    let file_name = format!("{}.txt", Slot::of(&position.game().setup()).name());
    let position = position.clone();
    let text = Callback::from(move |()| position.record.transcript_to(position.cursor()));
    let download = {
        let text = text.clone();
        move |()| files::download(&file_name, &text.emit(()))
    };
    html! {
        <>
            <pre id="transcript" tabindex="0" translate="no">{ blocks }</pre>
            <div class="row">
                <Button label="Download" onclick={download} />
                <CopyButton label="Copy" {text} />
            </div>
        </>
    }
}
