//! Looking ahead: tries moves on copies of the fight, with no luck, and takes the cheapest.

use crate::{Aim, Chance, Fight, HeroRules, Luck, Move, Room};

/// Costs are in millionths of a death.
const DEATH: u64 = 1_000_000;

/// A planner knows the monsters' moves, as a person does, but counts on no drop or lucky level.
struct NoLuck;

impl Luck for NoLuck {
    fn drops(&mut self, _: Chance) -> bool {
        false
    }

    fn gain(&mut self, [least, _]: [u32; 2]) -> u32 {
        least
    }
}

/// The first move of the cheapest line of `turns` turns. It weighs every weapon and aim now, and
/// afterwards only drinking against attacking. A tie goes to its usual attack.
pub(crate) fn best_move(
    fight: &Fight,
    rules: &HeroRules,
    room: &Room,
    aim: Aim,
    turns: u32,
    may_drink: bool,
) -> Move {
    let usual = aim.attack(fight, room);
    let [first, weakest, fiercest] =
        Aim::ALL.map(|aim| fight.hero.longsword.then(|| aim.longsword(fight, room)));
    let greatsword = fight.hero.greatsword.then_some(Move::Greatsword);
    let moves =
        [Some(usual), greatsword, first, weakest, fiercest, may_drink.then_some(Move::Drink)];
    let distinct = (0..moves.len()).filter(|&i| !moves[..i].contains(&moves[i]));
    let distinct = distinct.filter_map(|i| moves[i]);
    if distinct.clone().count() == 1 {
        return usual;
    }
    distinct.min_by_key(|&choice| cost(fight, choice, rules, room, aim, turns)).unwrap_or(usual)
}

fn cost(fight: &Fight, choice: Move, rules: &HeroRules, room: &Room, aim: Aim, turns: u32) -> u64 {
    let mut after = fight.clone();
    after.take_turn(choice, rules, room, &mut NoLuck, &mut ());
    if turns == 1 || after.is_won() {
        return u64::from(after.deaths) * DEATH + outlook(&after, rules, room);
    }
    let then = |choice| cost(&after, choice, rules, room, aim, turns - 1);
    let attacking = then(aim.attack(&after, room));
    if after.is_thirsty(100) { attacking.min(then(Move::Drink)) } else { attacking }
}

/// The deaths to come: the share of a life already lost, and the damage that the living monsters
/// will deal before the better weapon ends them. Much of that is wasted on a hero about to die.
fn outlook(fight: &Fight, rules: &HeroRules, room: &Room) -> u64 {
    let hero = &fight.hero;
    let full = u64::from(hero.max_health.0);
    let blow = |weapon| u64::from(hero.blow(rules, weapon));
    let (long, great) = (blow(crate::Weapon::Longsword), blow(crate::Weapon::Greatsword));
    let (mut queued, mut in_turn, mut at_once) = (0, 0, 0);
    for index in fight.living() {
        let (monster, health) = (&room.monsters[index], u64::from(fight.health(index)));
        let every = u64::from(monster.special_every);
        let [usual, special] =
            [monster.damage, monster.special_damage].map(|d| full.min(d.0.into()));
        let mean = (usual * (every - 1) + special) / every;
        let rate = mean * DEATH / (full + mean / 2);
        queued += health.div_ceil(long);
        in_turn += rate * (queued - 1);
        at_once += rate * (health.div_ceil(great) - 1);
    }
    let coming = match (hero.longsword, hero.greatsword) {
        (true, true) => in_turn.min(at_once),
        (true, false) => in_turn,
        (false, _) => at_once,
    };
    coming + (full - u64::from(hero.health.0)) * DEATH * 3 / (full * 4)
}
