//! A new release takes the place of the site under pages that are open.

use std::fs;
use std::path::Path;

use game::Document;
use serde_json::json;
use study::HandIn;
use study::history::History;
use tempfile::TempDir;

use crate::dungeon::play::play_to_the_end;
use crate::harness::{Browser, DESKTOP, StaticHost, site};
use crate::take::steps;
use crate::visitor::{rate_all, stored_runs};

const SWORD: &str = ".dg-card:not([aria-disabled])";

/// A host whose every asset gets a new address with each release, as if all had changed.
struct Releases {
    host: StaticHost,
    folder: TempDir,
    number: u32,
}

impl Releases {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("assets0")).unwrap();
        for asset in fs::read_dir(site().join("assets")).unwrap().map(Result::unwrap) {
            fs::copy(asset.path(), folder.path().join("assets0").join(asset.file_name())).unwrap();
        }
        let mut releases = Self { host: StaticHost::of(folder.path()), folder, number: 0 };
        releases.swap();
        releases
    }

    fn swap(&mut self) {
        let [old, new] = [self.number, self.number + 1].map(|number| format!("assets{number}/"));
        let inside = |name: &str| Path::join(self.folder.path(), name);
        fs::rename(inside(&old), inside(&new)).unwrap();
        let page = fs::read_to_string(site().join("index.html")).unwrap();
        fs::write(inside("index.html"), page.replace("assets/", &new)).unwrap();
        self.number += 1;
    }

    fn at(&self, route: &str) -> String {
        format!("{}#/{route}", self.host.url)
    }

    #[track_caller]
    fn assert_only_the_latest(&self, browser: &Browser) {
        let loaded = "performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/assets\\d+/) ?? [])";
        let releases = browser.eval(&format!("return [...new Set({loaded})]"));
        assert_eq!(releases, json!([format!("assets{}", self.number)]));
    }
}

#[test]
fn a_run_a_lab_and_a_study_each_outlast_a_release() {
    let (mut site, browser) = (Releases::start(), Browser::open(DESKTOP));
    let one_room = steps::quick().arms[0].content.clone();
    browser.go(&site.at(&format!("play/dungeon?{one_room}")));
    (0..2).for_each(|_| browser.click(SWORD));
    site.swap();
    play_to_the_end(&browser);
    rate_all(&browser, 3);
    browser.press("See how you compare");
    browser.sees("2,000 plays");
    site.assert_only_the_latest(&browser);
    assert!(stored_runs(&browser)[0].scores().is_some());

    // The worker's files are gone, and were never fetched.
    browser.go(&site.at("lab/dungeon?speed=full&seed=3"));
    browser.sees("Start training");
    site.swap();
    browser.devtools("Network.clearBrowserCache", json!({}));
    browser.press("Start training");
    browser.sees("Playtune was updated");
    browser.assert_accessible();
    browser.press("Start training");
    browser.sees("Play this dungeon");
    assert!(browser.url().contains("seed=3") && !browser.text().contains("was updated"));
    site.assert_only_the_latest(&browser);

    let study = steps::quick().freeze("s").unwrap();
    steps::follow(&browser, &site.at(&format!("take/dungeon/link/{}", study.to_link())));
    steps::consent(&browser);
    steps::play(&browser);
    site.swap();
    steps::rate(&browser, "Before the reload");
    browser.reload();
    browser.sees("Anything else?");
    site.assert_only_the_latest(&browser);
    site.swap();
    browser.press("Continue");
    steps::guess(&browser, 1);
    let file = HandIn::from_json(&browser.download("Download")).unwrap();
    steps::assert_whole(&file.merge(&study, None).unwrap().0, &study, "Before the reload");
}

#[test]
fn work_that_storage_refused_crosses_into_the_new_release_and_an_outage_reloads_nothing() {
    let blocked = json!({ "profile.default_content_setting_values.cookies": 2 });
    let (mut site, browser) = (Releases::start(), Browser::with_preferences(DESKTOP, blocked));
    browser.go(&site.at("play/dungeon"));
    (0..2).for_each(|_| browser.click(SWORD));
    browser.eval("globalThis.same = true");
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.setBlockedURLs", json!({ "urls": ["*"] }));
    browser.press("Studies");
    browser.sees("could not be loaded");
    browser.devtools("Network.setBlockedURLs", json!({ "urls": [] }));
    assert_eq!(browser.eval("return globalThis.same"), true);

    site.swap();
    browser.go(&site.at("history"));
    browser.sees("Your history");
    site.assert_only_the_latest(&browser);
    let runs = History::from_json(&browser.download("Export all")).unwrap().runs;
    assert_eq!(runs[0].progress.as_ref().unwrap().replay.actions.split(' ').count(), 2);
}
