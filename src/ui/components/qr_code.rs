use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// The empty modules that the standard asks for on each side.
const MARGIN: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct QrCodeProps {
    pub text: AttrValue,
}

/// `text` as a QR code, or nothing if it is too long for one.
#[component]
pub fn QrCode(QrCodeProps { text }: &QrCodeProps) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;
    html! {
        <svg class="qr" role="img" aria-label="The link as a QR code" viewBox={format!("-{MARGIN} -{MARGIN} {side} {side}")}>
            <path d={path} />
        </svg>
    }
}
