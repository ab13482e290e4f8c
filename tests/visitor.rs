//! A visitor's whole way through the site: train, play, answer, compare, and their history.

use dungeon::Shipped;
use game::Document;
use serde_json::json;
use study::history::{Entry, History};
use study::{Maker, Outcome};

use crate::dungeon::play::play_to_the_end;
use crate::harness::{Browser, DESKTOP, PHONE, Server, StaticHost};

/// Gives the `choice`th answer, from 1, to every statement on the page.
pub fn rate_all(browser: &Browser, choice: usize) {
    let statements = browser.until("document.querySelectorAll('.statement').length || null");
    for number in 1..=statements.as_u64().unwrap() {
        browser.click(&format!(".statement:nth-of-type({number}) label:nth-child({choice})"));
    }
}

/// The runs in the browser's storage, oldest first.
pub fn stored_runs(browser: &Browser) -> Vec<Entry> {
    let stored = browser.eval("return Object.keys(localStorage).filter((key) => key.includes(':run/')).map((key) => localStorage[key])");
    let mut runs: Vec<_> = stored
        .as_array()
        .unwrap()
        .iter()
        .map(|json| Entry::from_json(json.as_str().unwrap()).unwrap())
        .collect();
    runs.sort_by_key(|run| run.started);
    runs
}

/// The numbers in the column headed `series` of the table under a chart.
pub fn charted(browser: &Browser, chart: &str, series: &str) -> Vec<f64> {
    let column = browser.until(&format!(
        "(() => {{
            const table = document.querySelector(`figure[aria-label=\"{chart}\"] table`);
            const index = table ? [...table.rows[0].cells].findIndex((cell) => cell.textContent == \"{series}\") : -1;
            return index > 0 && [...table.tBodies[0].rows].map((row) => row.cells[index].textContent);
        }})()"
    ));
    column.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap().parse().unwrap()).collect()
}

fn play_and_rate(browser: &Browser, choice: usize, done: &str) {
    play_to_the_end(browser);
    rate_all(browser, choice);
    browser.assert_fits();
    browser.press(done);
}

/// Run in every engine by [`crate::engines`].
pub fn train_play_answer_compare(server: &Server, browser: &Browser) {
    browser.go(&server.at("lab/dungeon?speed=full&seed=3"));
    browser.press("Start training");
    browser.press("Play this dungeon");
    play_to_the_end(browser);
    browser.press("Full: 33");
    browser.sees("0 of 33 answered");
    rate_all(browser, 4);
    browser.press("See how you compare");
    browser.sees("2,000 plays");

    let run = stored_runs(browser).remove(0);
    let (dungeon, progress) = (run.content.dungeon().unwrap(), run.progress.clone().unwrap());
    assert_eq!(run.content.replay(&progress.replay).unwrap(), progress);
    let greedy = dungeon::simulate(dungeon, 1, 0..2_000).mean_deaths();
    assert!(run.maker == Maker::Agent && dungeon.score(greedy.clone()) >= -0.78);
    let deaths = |series| charted(browser, "Deaths in each room", series);
    let yours = deaths("You").iter().map(|&deaths| deaths as u32).collect();
    assert!(
        matches!(progress.outcome, Outcome::Dungeon(ref outcome) if outcome == &dungeon::Outcome { deaths: yours, ..outcome.clone() })
    );
    assert_eq!(deaths("Target"), [4.0, 0.0, 2.0, 2.0, 0.0, 8.0]);
    assert!(
        deaths("Greedy player")
            .iter()
            .zip(greedy)
            .all(|(shown, native)| (shown - native).abs() < 0.0051)
    );
    assert_eq!(charted(browser, "Your survey scores", &dungeon.name), [3.0; 7]);
    browser.sees("not the validated instrument");
    assert!(!browser.text().contains("The paper's 11 people"));

    browser.press("Watch your run");
    browser.until("document.querySelector('details[open] input[type=range]') != null");
    browser.press("Play the scripted one");
    play_and_rate(browser, 2, "See how you compare");
    assert_eq!(charted(browser, "Your survey scores", "Six rooms, scripted"), [1.0; 7]);
    assert_eq!(charted(browser, "Your survey scores", &dungeon.name), [3.0; 7]);
}

#[test]
fn a_phone_on_a_static_host_under_a_sub_path_meets_the_papers_people() {
    let (host, browser) = (StaticHost::start(), Browser::open(PHONE));
    browser.go(&host.url);
    browser.assert_fits();
    browser.assert_accessible();
    browser.press("The paper's dungeon");
    browser.sees("Choose your weapon");
    browser.assert_accessible();
    play_to_the_end(&browser);
    browser.click(".statement:nth-of-type(2) label:nth-child(5)");
    browser.reload();
    browser.sees("1 of 14 answered");
    browser.click(".statement:nth-of-type(9) label:nth-child(2)");
    browser.press("See how you compare");
    browser.sees("12 left unanswered");
    browser.assert_accessible();
    browser.press("Continue anyway");
    browser.sees("2,000 plays");
    assert_eq!(
        charted(&browser, "Deaths in each room", "The paper's 11 people"),
        [3.36, 0.0, 0.55, 1.0, 0.45, 8.55]
    );
    assert_eq!(stored_runs(&browser)[0].scores().unwrap()[..2], [Some(2.5), None]);
    browser.press("Watch your run");
    browser.assert_accessible();
    browser.assert_fits();
}

#[test]
fn the_blind_test_hides_its_makers_until_the_guess() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let assert_blind = || {
        let seen = browser.eval("return document.title + location.href + document.querySelector('.screen:not([hidden]) main').innerHTML");
        assert!(
            !["Six rooms", "CACLA", "Scripted", "By an agent"]
                .iter()
                .any(|clue| seen.as_str().unwrap().contains(clue))
        );
    };
    browser.go(&server.at("blind/dungeon"));
    browser.sees("Can you spot");
    browser.assert_accessible();
    browser.press("Start round 1");
    browser.sees("Round 1 of 2");
    assert_blind();
    play_and_rate(&browser, 5, "Play round 2");
    browser.sees("Round 2 of 2");

    let first = stored_runs(&browser).remove(0);
    browser.go(&server.at("history"));
    browser.sees("Blind test, round 1");
    browser.assert_accessible();
    assert_blind();
    browser.go(&server.at(&format!("compare/{}", first.id)));
    browser.sees("Round 2 of 2");
    play_and_rate(&browser, 1, "Make your guess");
    browser.sees("Which round was the agent's?");
    browser.assert_accessible();
    browser.press("The first round");
    browser.sees(if first.maker == Maker::Agent {
        "You spotted the agent"
    } else {
        "The agent fooled you"
    });
    let runs = stored_runs(&browser);
    assert_ne!(runs[0].maker, runs[1].maker);
    assert_eq!(charted(&browser, "Your survey scores", runs[0].content.name()), [4.0; 7]);
    assert_eq!(charted(&browser, "Your survey scores", runs[1].content.name()), [0.0; 7]);
    browser.assert_fits();
}

#[test]
fn history_is_exported_erased_and_imported_and_bad_input_takes_nothing_away() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("play/dungeon"));
    play_and_rate(&browser, 3, "See how you compare");
    browser.sees("How you compare");
    let before = stored_runs(&browser);

    let mut broken = Shipped::Paper.dungeon();
    broken.rooms[2].monsters[1].special_every = 0;
    let link = broken.to_link();
    for (link, message) in
        [(&*link, "rooms[3].monsters[2].special_every"), (&link[..200], "cut short or damaged")]
    {
        browser.go(&server.at(&format!("play/dungeon?link={link}")));
        browser.sees(message);
    }
    browser.assert_accessible();
    browser.go(&server.at("history"));
    let exported = browser.download("Export all");
    assert_eq!(History::from_json(&exported).unwrap().runs, before);
    browser.upload("Import", "bad.json", exported.replace("\"ratings\":[2", "\"ratings\":[7"));
    browser.sees("runs[1].survey.ratings[1]: must be from 0 to 4, not 7");
    assert_eq!(stored_runs(&browser), before);

    browser.press("Erase all");
    browser.press("Yes, erase all");
    browser.sees("Nothing here yet");
    assert_eq!(stored_runs(&browser), []);
    browser.upload("Import", "notepad.json", format!("\u{feff}{exported}"));
    browser.sees("Imported 1 run.");
    browser.upload("Import", "again.json", &exported);
    browser.sees("1 was already here");
    assert_eq!(stored_runs(&browser), before);
}

#[test]
fn with_storage_blocked_the_journey_still_ends_and_says_how_to_keep_it() {
    let blocked = json!({ "profile.default_content_setting_values.cookies": 2 });
    let (server, browser) = (Server::start(), Browser::with_preferences(DESKTOP, blocked));
    browser.go(&server.at("play/dungeon"));
    play_and_rate(&browser, 3, "See how you compare");
    browser.sees("How you compare");
    browser.press("Export your history");
    browser.sees("Your history");
    assert!(
        History::from_json(&browser.download("Export all")).unwrap().runs[0].scores().is_some()
    );
}

#[test]
fn a_run_that_another_tab_moved_on_is_kept_both_ways() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let strike = || browser.click(".dg-card:not([aria-disabled])");
    browser.go(&server.at("play/dungeon"));
    (0..2).for_each(|_| strike());
    let mut theirs = stored_runs(&browser).remove(0);
    theirs.started -= 1;
    browser.eval(&format!(
        "localStorage['playtune:run/{}'] = {}",
        theirs.id,
        json!(theirs.to_json())
    ));
    strike();
    let runs = stored_runs(&browser);
    assert!(runs.len() == 2 && runs[0] == theirs);
}
