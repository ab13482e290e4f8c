//! The main journeys, in each browser engine. Each checks the browser's run against the native one.

macro_rules! journeys_in {
    ($engine:ident, $driver:expr) => {
        mod $engine {
            use crate::harness::{self, Browser, Server};

            fn run(journey: fn(&Server, &Browser)) {
                journey(&Server::start(), &Browser::through($driver));
            }

            #[test]
            fn study() {
                run(crate::take::journeys::take_part);
            }

            #[test]
            fn results() {
                run(crate::results::page::read_exclude_and_watch);
            }

            #[test]
            fn dungeon() {
                run(crate::visitor::train_play_answer_compare);
            }

            #[test]
            fn defense() {
                run(crate::defense::journey::train_play_answer_compare);
            }
        }
    };
}

journeys_in!(chromium, harness::Driver::chromium(harness::DESKTOP, serde_json::json!({})));
journeys_in!(firefox, harness::Driver::firefox());
#[cfg(target_os = "linux")]
journeys_in!(webkit, harness::Driver::webkit());
