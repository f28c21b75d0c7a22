use super::chips::CHIPS;
use crate::engine::Money;
use crate::engine::point_match::Bet;
use crate::ui::Query;
use crate::ui::components::{Art, Button, Form, TextField, use_form};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BetFormProps {
    pub money: Money,
    /// The bet that the field suggests at first. The first digit or chip replaces it.
    pub offered: Option<Bet>,
    pub on_bet: Callback<Bet>,
}

/// A bet made with chips or by typing.
#[component]
pub fn BetForm(props: &BetFormProps) -> Html {
    let (money, most) = (props.money, Bet::most(props.money));
    let offer = |bet: Bet| Query::default().with("bet", &bet.amount());
    let form = use_form(&|| props.offered.map(offer).unwrap_or_default(), &Query::default());
    let bet = Bet::parse(form.get("bet"), money);
    let put = |bet: Bet| form.setter("bet").reform(move |()| bet.amount().to_string());
    let so_far = bet.ok().filter(|_| form.is_edited()).unwrap_or_default();
    let raised = |worth| Bet::of_chips(so_far.chips() + worth).filter(|&raised| raised <= most);
    let mut hint = match most.chips() {
        1 => "You can bet $5.".to_owned(),
        _ => format!("You can bet $5 to {}.", most.amount()),
    };
    if let Some(bet) = bet.ok().filter(|&bet| bet != Bet::NONE) {
        hint += &format!(" A win adds {}.", bet.winnings());
    }
    let on_bet = props.on_bet.clone();
    let on_submit =
        move |values: Query| Bet::parse(values.value("bet"), money).map(|bet| on_bet.emit(bet));
    html! {
        <Form form={form.clone()} {on_submit} class="bet">
            <div class="chips">
                for chip in &CHIPS {
                    <button
                        type="button"
                        class={chip.class}
                        disabled={raised(chip.worth).is_none()}
                        onclick={put(raised(chip.worth).unwrap_or_default()).reform(drop)}
                    >
                        <Art symbol="chip" />
                        { chip.label }
                    </button>
                }
            </div>
            <div class="entry">
                <TextField
                    form={form.clone()}
                    name="bet"
                    label="Bet"
                    error={bet.err()}
                    {hint}
                    offered=true
                >
                    <Button
                        label={if most.amount() < money { "Max bet" } else { "All in" }}
                        onclick={put(most)}
                    />
                    <Button label="Clear" onclick={form.setter("bet").reform(|()| String::new())} />
                    // The style sheet shows this while a phone's keyboard covers the main button.
                    // Pressing it must not take the focus from the field, or it would be hidden
                    // before the click arrived.
                    <button class="button primary beside-field" onmousedown={|event: MouseEvent| event.prevent_default()}>
                        { "Bet this" }
                    </button>
                </TextField>
            </div>
        </Form>
    }
}
