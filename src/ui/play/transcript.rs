use super::announcer::FrameProps;
use super::table::Frame;
use crate::browser::files;
use crate::engine::{Game, Playback, Setup};
use crate::storage::Slot;
use crate::ui::hooks::use_model;
use crate::ui::widgets::{CopyButton, all, button, group};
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
    fn new(frame: &Frame) -> Self {
        let written = Playback::new(&frame.record);
        let name = match written.game().setup() {
            Setup::Caesar(game) => Some(game.name().as_str().to_owned()),
            Setup::HighCard(game) => game.name().map(|name| name.as_str().to_owned()),
            Setup::PointMatch(_) => None,
        };
        Self {
            last_block: written.game().heading(),
            written,
            full_blocks: Vec::new(),
            name: name.filter(|name| name.chars().any(crate::ui::words::is_right_to_left)),
        }
    }

    fn follow(&mut self, frame: &Frame) -> Html {
        let cursor = frame.shown.cursor();
        if cursor < self.written.cursor() || cursor > frame.record.steps() {
            *self = Self::new(frame);
        }
        for step in self.written.cursor()..cursor {
            if self.last_block.len() > BLOCK_BYTES {
                let block = self.block();
                self.full_blocks.push(block);
                self.last_block.clear();
            }
            self.written
                .transcribe(&frame.record, step + 1, &mut self.last_block);
        }
        all([Html::from_iter(self.full_blocks.clone()), self.block()])
    }

    /// A name written right to left is isolated, or it would trade places with the figures near it.
    fn block(&self) -> Html {
        let mut parts = Vec::new();
        let mut rest = self.last_block.as_str();
        while let Some(name) = &self.name
            && let Some((before, after)) = rest.split_once(name.as_str())
        {
            parts.extend([before.into(), html! { <bdi>{name}</bdi> }]);
            rest = after;
        }
        parts.push(rest.into());
        html! { <span>{Html::from_iter(parts)}</span> }
    }
}

/// The transcript up to the cursor. It is filled only while it is open.
#[function_component]
pub fn Transcript(FrameProps { frame }: &FrameProps) -> Html {
    let model = use_model(|| None::<Text>);
    let toggled = frame.clone();
    let ontoggle = model.callback(move |text, event: Event| {
        let details: web_sys::Element = event.target_unchecked_into();
        *text = details.has_attribute("open").then(|| Text::new(&toggled));
    });
    let blocks = model
        .get_mut()
        .as_mut()
        .map(|text| text.follow(frame))
        .unwrap_or_default();
    let name = Slot::of(&frame.shown.game().setup()).word();
    let frame = frame.clone();
    let text = Callback::from(move |()| frame.record.transcript_to(frame.shown.cursor()));
    let download = {
        let text = text.clone();
        Callback::from(move |()| files::download(&format!("{name}.txt"), &text.emit(())))
    };
    let copy = html! { <CopyButton label="Copy" {text} /> };
    html! {
        <details class="panel" {ontoggle}>
            <summary>{"Transcript"}</summary>
            <pre id="transcript" tabindex="0" translate="no">{blocks}</pre>
            {group("row", all([button("Download", download), copy]))}
        </details>
    }
}
