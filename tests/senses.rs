//! What a page offers to people who do not see it, or who have asked it to keep still.

use serde_json::json;

use crate::harness::Browser;

/// Starts to note what the game's live regions say.
pub fn listen(browser: &Browser) {
    browser.eval(
        "window.heard = [];
         for (const region of document.querySelectorAll('.stage :is([role=status], [role=log], [aria-live])')) {
             new MutationObserver(() => region.textContent && heard.push(region.textContent))
                 .observe(region, { childList: true, characterData: true, subtree: true });
         }",
    );
}

/// All that was said since the last time, once that includes `words`.
pub fn heard(browser: &Browser, words: &str) -> Vec<String> {
    let said = format!("heard.some(text => text.includes({})) && heard.splice(0)", json!(words));
    serde_json::from_value(browser.until(&said)).unwrap()
}

/// Fails if axe-core finds a violation, or anything is animated in spite of reduced motion.
pub fn assert_accessible_and_still(browser: &Browser) {
    let moving =
        "return document.getAnimations().map(a => a.animationName ?? a.transitionProperty)";
    assert_eq!(browser.eval(moving), json!([]));
    browser.assert_accessible();
}
