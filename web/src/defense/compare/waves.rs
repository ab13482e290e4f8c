//! What the director saw and sent, wave by wave.

use defense::{Attempt, TowerKind, UnitKind};
use yew::prelude::*;

use crate::chart::decimal;

fn list(names: [&str; 6], counts: [u32; 6]) -> String {
    let present = names.iter().zip(counts).filter(|(_, count)| *count > 0);
    let parts: Vec<String> = present.map(|(name, count)| format!("{name}\u{a0}×{count}")).collect();
    if parts.is_empty() { "Nothing".to_owned() } else { parts.join(", ") }
}

pub fn table(attempt: &Attempt, scripted: bool) -> Html {
    let title = if scripted {
        "What you had and the script sent"
    } else {
        "What the director saw and sent"
    };
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label={title}>
            <table class="defense-waves">
                <caption class="chart-title">{title}</caption>
                <thead>
                    <tr>
                        for heading in ["Wave", "Towers (upgraded count twice)", "Units", "Lives lost", "Path"] {
                            <th scope="col">{heading}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (number, wave) in (1u32..).zip(&attempt.waves) {
                        <tr>
                            <th scope="row">{number}</th>
                            <td>{list(TowerKind::ALL.map(TowerKind::name), wave.saw)}</td>
                            <td>{list(UnitKind::ALL.map(UnitKind::name), wave.sent)}</td>
                            <td>{wave.lives_lost}</td>
                            <td>{decimal(100.0 * wave.completion.value(), 0)}{"%"}</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
