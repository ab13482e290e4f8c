//! What a player is told of a move must be what then happens, whatever the luck.

use std::sync::Arc;

use dungeon::{Action, Move, Run, Shipped, greedy};
use game::{Game, Stream};

#[test]
fn every_forecast_comes_true() {
    for (shipped, seed) in Shipped::ALL.into_iter().cycle().zip(0..200) {
        let dungeon = Arc::new(shipped.dungeon());
        let (mut run, mut whim) = (Run::start(dungeon.clone(), seed), Stream::new(seed, "whim"));
        run.act(&Action::Choose(greedy::weapon(seed)), &mut ()).unwrap();
        while !run.is_over() {
            let choice = match whim.below(5) {
                0 => Move::Drink,
                1 => Move::Greatsword,
                target => Move::Longsword(target as u8 - 2),
            };
            let (before, room) = (run.fight().unwrap().clone(), run.room_index());
            let forecast = before.forecast(choice, &dungeon.hero, run.room());
            let lethal = before.is_lethal(run.room());
            assert_eq!(run.act(&Action::Turn(choice), &mut ()).is_ok(), forecast.is_some());
            let Some(forecast) = forecast else { continue };

            let (after, outcome) = (run.fight().unwrap(), run.outcome());
            assert_eq!(forecast.dies, outcome.deaths[room] > before.deaths);
            assert_eq!(forecast.wins, outcome.cleared as usize > room);
            let left = if forecast.wins { 0 } else { after.living().count() };
            assert_eq!(forecast.slain as usize, before.living().count() - left);
            if choice != Move::Drink && !forecast.dies {
                assert_eq!(before.hero.health.0 - forecast.suffered.0, after.hero.health.0);
            }
            if choice != Move::Drink && forecast.slain == 0 {
                assert_eq!(lethal, forecast.dies);
            }
        }
    }
}
