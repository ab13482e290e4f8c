//! What every game promises, checked by one suite.

use std::fmt::Debug;
use std::sync::Arc;

use game::{Document, Game, Recorder, Replay, Stream};

/// `word` draws an action as replays write it, whether or not it is allowed.
fn conforms<G>(content: G::Content, word: fn(&mut Stream) -> String)
where
    G: Game<Outcome: PartialEq + Debug, Event: PartialEq>,
{
    let content = Arc::new(content);
    let resume = |replay: &Replay| Recorder::<G>::resume(content.clone(), replay, &mut ());
    let play = |seed| {
        let mut run = Recorder::<G>::start(content.clone(), seed);
        let (mut luck, mut events, mut refused) = (Stream::new(seed, "player"), Vec::new(), 0);
        for step in 0.. {
            assert!(step < 1_000_000, "random play must end");
            let Ok(action) = word(&mut luck).parse() else { panic!("not an action") };
            let state = |run: &Recorder<G>, events: &[G::Event]| {
                (run.game().checksum(), run.game().outcome(), events.len())
            };
            let (before, over) = (state(&run, &events), run.game().is_over());
            if run.act(action, &mut events).is_err() {
                assert_eq!(state(&run, &events), before, "a refused action changes nothing");
                refused += 1;
            }
            if over {
                break;
            }
            if step % 101 == 0 {
                let resumed = resume(&Replay::from_json(&run.replay().to_json()).unwrap()).unwrap();
                assert_eq!(state(&resumed, &events), state(&run, &events));
                run = resumed;
            }
        }
        assert!(refused > 0 && run.game().is_over());
        (run.replay(), run.game().outcome(), events)
    };
    for seed in 0..5 {
        let (replay, outcome, events) = play(seed);
        assert!(
            play(seed) == (replay.clone(), outcome, events),
            "the same seed gives the same run"
        );
        let (cut, _) = replay.actions.rsplit_once(' ').unwrap();
        for tampered in [
            Replay { seed: seed + 1, ..replay.clone() },
            Replay { rules: replay.rules + 1, ..replay.clone() },
            Replay { actions: cut.to_owned(), ..replay.clone() },
            Replay { actions: format!("{cut} ?"), ..replay.clone() },
            Replay {
                checks: replay.checks.iter().map(|check| check ^ 1).collect(),
                ..replay.clone()
            },
        ] {
            assert!(resume(&tampered).is_err());
        }
    }
}

#[test]
fn the_dungeon_conforms() {
    conforms::<::dungeon::Run>(::dungeon::Shipped::Scripted.dungeon(), |luck| {
        ["L", "G", "p", "g", "0", "1", "2", "3", "4", "5"][luck.below(10) as usize].to_owned()
    });
}

#[test]
fn the_tower_defense_conforms() {
    for shipped in ::defense::Shipped::ALL {
        conforms::<::defense::Run>(shipped.defense(), |luck| {
            let cell = format!("{},{}", luck.below(14), luck.below(9));
            match luck.below(9) {
                0 => format!("d{}", luck.below(3)),
                1 | 2 => format!("b{cell},{}", luck.below(6)),
                3 => format!("u{cell}"),
                4 => format!("s{cell}"),
                5 | 6 => format!("w{}", luck.below(400)),
                _ => ["l", "l", "r", "n", "e"][luck.below(5) as usize].to_owned(),
            }
        });
    }
}
