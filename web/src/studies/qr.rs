use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use yew::prelude::*;

/// The blank border that readers need, in modules.
const QUIET: usize = 4;
/// A code wider than this is hard to scan from across a room.
const DENSE: usize = 80;

#[derive(Properties, PartialEq)]
pub struct QrProps {
    pub link: AttrValue,
}

/// A link as a QR code, or the reason that it cannot be one.
#[component]
pub fn Qr(props: &QrProps) -> Html {
    let Ok(code) = QrCode::with_error_correction_level(&*props.link, EcLevel::L) else {
        return html! {
            <p class="note">{"This link is too long for a QR code. Send it in a message, or post it on a page."}</p>
        };
    };
    let (width, mut path) = (code.width(), String::new());
    for (index, _) in
        code.to_colors().iter().enumerate().filter(|(_, color)| **color == Color::Dark)
    {
        let _ = write!(path, "M{} {}h1v1h-1z", QUIET + index % width, QUIET + index / width);
    }
    let side = width + 2 * QUIET;
    html! {
        <figure class={classes!("qr", (width > DENSE).then_some("dense"))}>
            <svg role="img" aria-label="The link as a QR code" viewBox={format!("0 0 {side} {side}")}
                shape-rendering="crispEdges">
                <rect width="100%" height="100%" fill="#fff" />
                <path d={path} fill="#000" />
            </svg>
            if width > DENSE {
                <figcaption class="note">{"A long link makes a fine-grained code. Scan it from close by."}</figcaption>
            }
        </figure>
    }
}
