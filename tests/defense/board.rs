//! Opening a tower defense, pointing at its board, and reading back what the page stored.

use ::defense::{Cell, Defense, Difficulty, Run, Shipped};
use game::{Document, Recorder};
use serde_json::{Value, json};
use study::history::Entry;

use crate::harness::{Browser, Server};

/// The shipped levels on Normal, each cut to its first waves.
pub fn short(waves: usize) -> Defense {
    let mut content = Shipped::Scripted.defense();
    content.levels.iter_mut().for_each(|level| level.waves.truncate(waves));
    Defense { difficulty: Some(Difficulty::Normal), ..content }
}

pub fn open(server: &Server, browser: &Browser, content: &Defense) {
    browser.go(&server.at(&format!("play/defense?seed=7&link={}", content.to_link())));
    browser.until("document.querySelector('.defense-grid')?.offsetWidth > 0");
}

/// The stored run, played again natively. That fails unless every checksum agrees.
pub fn stored(browser: &Browser) -> Recorder<Run> {
    let key = "Object.keys(localStorage).find(key => key.startsWith('playtune:run/'))";
    let entry = browser.until(&format!("localStorage[{key}]"));
    let entry = Entry::from_json(entry.as_str().unwrap()).unwrap();
    let (content, progress) = (entry.content.defense().unwrap(), entry.progress.unwrap());
    assert_eq!(entry.content.replay(&progress.replay).unwrap(), progress);
    Recorder::resume(content.clone(), &progress.replay, &mut ()).unwrap()
}

pub fn wait_for(browser: &Browser, what: &str, holds: impl Fn(&Run) -> bool) -> Recorder<Run> {
    browser.wait(what, || Some(stored(browser)).filter(|run| holds(run.game())))
}

pub fn wait_for_actions(browser: &Browser, actions: &str) {
    browser.wait(actions, || (stored(browser).replay().actions == actions).then_some(()));
}

/// Waits for the board to have drawn so many more frames.
pub fn frames(browser: &Browser, count: u32) {
    browser.eval(&format!(
        "return (async () => {{ for (let n = 0; n < {count}; n++) await new Promise(requestAnimationFrame) }})()"
    ));
}

/// Where a cell of a shipped map is in the window. A grid taller than wide is a turned one.
pub fn place(browser: &Browser, Cell { x, y }: Cell) -> Value {
    let rows = short(1).levels[0].map.height;
    frames(browser, 2);
    browser.eval(&format!(
        "const box = document.querySelector('.defense-grid').getBoundingClientRect();
         const [across, down] = box.height > box.width ? [{y}, {x}] : [{x}, {y}];
         const side = Math.min(box.width, box.height) / {rows};
         return {{ x: box.x + (across + 0.5) * side, y: box.y + (down + 0.5) * side }}"
    ))
}

pub fn click(browser: &Browser, cell: Cell) {
    let at = place(browser, cell);
    for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
        let button = if kind == "mouseMoved" { "none" } else { "left" };
        let event =
            json!({ "type": kind, "x": at["x"], "y": at["y"], "button": button, "clickCount": 1 });
        browser.devtools("Input.dispatchMouseEvent", event);
    }
}

pub fn picture(browser: &Browser) -> Value {
    frames(browser, 3);
    browser.eval("return document.querySelectorAll('.defense-board canvas')[1].toDataURL()")
}

pub fn announces(browser: &Browser, words: &str) {
    browser.until(&format!(
        "document.querySelector('.defense [role=status]').textContent.includes('{words}')"
    ));
}

/// Fails if the page or the card scrolls, or any control is not wholly in the window.
pub fn assert_in_sight(browser: &Browser) {
    browser.assert_fits();
    let astray = browser.eval(
        "const outside = b => b.left < -1 || b.top < -1
             || b.right > screen.width + 1 || b.bottom > screen.height + 1;
         const parts = [...document.querySelectorAll('.defense button, .defense-grid')];
         const out = parts.filter(part => outside(part.getBoundingClientRect()));
         const boxes = [document.documentElement, document.querySelector('.defense-selected')];
         out.push(...boxes.filter(box => box.scrollHeight > box.clientHeight + 1));
         return out.map(part => part.className || part.tagName)",
    );
    assert_eq!(astray, json!([]));
}
