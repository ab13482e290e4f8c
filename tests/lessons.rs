//! The labs' addresses, and the lessons that teachers make of them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Browser, DESKTOP, PHONE, Server};

/// Gives the page `controls()`, which are a lab's own, and `change(n)`, which uses one of them.
const CONTROLS: &str = "
    globalThis.controls = () => [...document.querySelectorAll(`.lab-tuner input, .lab-seed button,
        .lab input:not([type=file], [readonly], :disabled), .neat-stepper button, .neat-heading button`)];
    globalThis.state = () => JSON.stringify([
        controls().map((control) => [control.checked, control.value, control.textContent]),
        [...document.querySelectorAll('.lab output')].map((output) => output.value)]);
    globalThis.change = (index) => {
        const control = controls()[index];
        if (control.ariaDisabled == 'true' || control.checked) return false;
        if (control.matches('button, [type=radio], [type=checkbox]')) return control.click(), true;
        if (control.type == 'text') control.value = 'greedy:drinks=30';
        else if (+control.value < +control.max) control.stepUp();
        else control.stepDown();
        for (const kind of ['input', 'change']) control.dispatchEvent(new Event(kind, { bubbles: true }));
        return true;
    };
    // A long drawing goes on over several timers, so this counts timers and not time.
    globalThis.settled = async () => {
        for (let [calm, seen] = [0]; calm < 12; calm++) {
            await new Promise((go) => setTimeout(go));
            if (seen != state()) [calm, seen] = [0, state()];
        }
    };
    globalThis.afresh = async (address) => {
        for (const hash of ['#/history', address]) {
            localStorage.clear();
            location.hash = hash;
            await new Promise((go) => addEventListener('hashchange', go, { once: true }));
            await settled();
        }
        for (const fold of document.querySelectorAll('.lab-form details')) fold.open = true;
    };";

fn href(browser: &Browser, name: &str) -> String {
    let link =
        format!("[...document.links].find((link) => link.innerText == \"{name}\")?.href ?? null");
    browser.until(&link).as_str().unwrap().to_owned()
}

fn counter(browser: &Browser, name: &str) -> f64 {
    let text = browser.until(&format!("document.getElementById('lab-{name}').innerText"));
    text.as_str().unwrap().replace(',', "").replace('−', "-").parse().unwrap()
}

/// Presses the main button, and waits for the end of the run that it starts.
fn train(browser: &Browser) {
    browser.click(".lab-controls .primary");
    browser.until("!document.body.innerText.includes('had other settings')");
    browser.sees("Finished");
}

#[test]
fn every_control_is_in_the_address_and_a_lesson_can_hold_it() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(CONTROLS);
    let moving = json!([{ "name": "prefers-reduced-motion", "value": "no-preference" }]);
    browser.devtools("Emulation.setEmulatedMedia", json!({ "features": moving }));
    for (lab, least) in [("dungeon?tuner=cacla", 30), ("defense?director=flow&workers=3", 30)] {
        browser.go(&server.at(&format!("lab/{lab}")));
        browser.sees("Make a lesson");
        let mut changes = Vec::new();
        // From the last, because a control adds or removes only those after it.
        let count = browser.eval("return afresh(location.hash).then(() => controls().length)");
        for index in (0..count.as_u64().unwrap()).rev() {
            let seen = browser.eval(&format!(
                "return (async () => {{
                    const [before, control] = [state(), controls()[{index}].parentNode.outerHTML];
                    if (!change({index})) return null;
                    await settled();
                    const [after, address] = [state(), location.hash];
                    await afresh(address);
                    return {{ control, before, after, address, again: state() }};
                }})()"
            ));
            if !seen.is_null() {
                assert_ne!(seen["before"], seen["after"], "{}", seen["control"]);
                assert_eq!(seen["after"], seen["again"], "{}", seen["control"]);
                changes
                    .push(seen["address"].as_str().unwrap().split_once('?').unwrap().1.to_owned());
            }
        }
        assert!(changes.len() >= least, "{}", changes.len());

        browser.go(&server.at(&format!("lab/{lab}")));
        for name in ["Make a lesson", "Hide all controls", "Hide all panels", "See it as a student"]
        {
            browser.press(name);
        }
        let (lesson, teachers) = (browser.url(), href(&browser, "Open the full lab"));
        assert_eq!(browser.eval("return controls().length"), 0);
        let theirs: Vec<_> = teachers.split(['?', '&']).collect();
        let pairs = changes.iter().flat_map(|query| query.split('&'));
        let others: BTreeSet<_> = pairs.filter(|pair| !theirs.contains(pair)).collect();
        let (query, start) = (Vec::from_iter(others).join("&"), lesson.split_once('#').unwrap().1);
        browser.eval(&format!("return afresh('#{start}&{query}')"));
        assert_eq!(href(&browser, "Open the full lab"), teachers, "{query}");
    }
}

#[test]
fn a_lesson_goes_from_the_teacher_to_a_student_whose_browser_kept_other_work() {
    let (server, teacher) = (Server::start(), Browser::open(DESKTOP));
    teacher.go(&server.at("lab/defense?director=hardest&seed=7&population=6&generations=9&speed=full"));
    teacher.press("Make a lesson");
    teacher.fill("Title", "Waves <b>&amp; 竜");
    teacher.fill("Task", "<img src=x>\nWhy?");
    for part in ["Size of the population", "Number of generations", "The ten lanes", "Saving and"] {
        teacher.press(part);
    }
    teacher.fill("Population", "8");
    teacher.reload();
    teacher.sees("works only on this computer");
    teacher.assert_accessible();
    teacher.press("Show the QR code");
    teacher.until("!!document.querySelector('dialog[open] .qr')");
    teacher.assert_accessible();
    let link = teacher.until("document.querySelector('.lesson-maker .share input').value");
    let link = link.as_str().unwrap();
    drop(teacher);

    let student = Browser::open(PHONE);
    student.go(&server.at("lab/defense?population=5&generations=3"));
    train(&student);
    student.go(link);
    student.sees("Waves <b>&amp; 竜");
    student.sees("<img src=x>\nWhy?");
    student.sees("Training here replaces");
    assert!(
        ["Population", "the ten lanes", "Save, open"]
            .iter()
            .all(|part| !student.text().contains(part))
    );
    // In the full lab, another director brings its own schedule.
    student.press("Paper");
    student.fill("Seed", "12");
    train(&student);
    student.reload();
    student.sees("Finished");
    student.sees("Waves <b>&amp; 竜");
    assert_eq!(counter(&student, "waves"), 8.0 * 9.0 * 10.0);
    student.assert_fits();
    student.assert_accessible();
    assert!(
        href(&student, "Open the full lab").contains("paper&seed=12&population=8&generations=9")
    );
    student.press("Back to the teacher's settings");
    student.wait("the teacher's seed", || {
        href(&student, "Open the full lab").contains("hardest&seed=7").then_some(())
    });
    student.press("Open the full lab");
    student.sees("Its waves on the ten lanes");

    student.go(&link[..link.len() - 7]);
    student.sees("the lesson in this link is cut short");
}

/// Each row of a table: its heading, and the number that follows.
fn first_column(browser: &Browser, table: &str) -> Value {
    browser.until(&format!(
        "document.querySelector('{table}') && Object.fromEntries([...document.querySelector('{table}').tBodies[0].rows]
            .map(({{ cells }}) => [cells[0].firstChild.data, +cells[1].innerText.replace('−', '-')]))"
    ))
}

/// The answers are those in docs/teaching.md.
#[test]
fn the_ready_lessons_show_what_they_are_meant_to() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let open = |lesson: &str, title: &str| {
        browser.go(&server.at(&format!("lab/{lesson}")));
        browser.sees(title);
    };
    open("dungeon?lesson=learning", "What is learning worth?");
    train(&browser);
    let learning = counter(&browser, "steps");
    browser.press("Frozen");
    train(&browser);
    assert_eq!([learning, counter(&browser, "steps")], [322.0, 757.0]);
    browser.assert_accessible();

    open("dungeon?lesson=players", "Tuned for whom?");
    browser.wait("that only the greedy player fits", || {
        let scores = first_column(&browser, ".lab-fares");
        let fits = |player: &str, by: f64| scores[player].as_f64() > Some(by);
        (fits("greedy", -0.05) && !fits("planner", -15.0)).then_some(())
    });
    browser.assert_accessible();

    open("dungeon?lesson=reach", "Ask for the impossible");
    browser.fill("1. Demon Room", "30");
    browser.sees("The fight is too short");
    browser.assert_accessible();

    open("defense?lesson=population", "How many networks");
    let fitness = ["4", "40", "150"].map(|population| {
        browser.fill("Population", population);
        train(&browser);
        counter(&browser, "fitness")
    });
    assert_eq!(fitness, [83.3, 87.8, 87.7]);

    open("defense?lesson=fitness", "You get what you measure");
    browser.sees("Fitness 83\n4 lives");
    browser.sees("Fitness 75\n7 lives");
    browser.assert_accessible();
}
