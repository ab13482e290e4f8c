//! Dungeon files and links: as people write them, damaged, and at their limits.

use dungeon::{Dungeon, Shipped, limits, simulate};
use game::Document;
use proptest::prelude::*;

const TABLE1: &str = include_str!("../../../samples/table1.toml");

fn with(old: &str, new: &str) -> Result<Dungeon, String> {
    assert!(TABLE1.contains(old), "{old}");
    Dungeon::from_toml(&TABLE1.replacen(old, new, 1)).map_err(|problem| problem.to_string())
}

#[test]
fn every_form_reads_back_unchanged() {
    assert_eq!(Dungeon::from_toml(TABLE1).unwrap(), Shipped::Paper.dungeon());
    for dungeon in Shipped::ALL.map(Shipped::dungeon) {
        assert_eq!(Dungeon::from_toml(&dungeon.to_toml()).unwrap(), dungeon);
        assert_eq!(Dungeon::from_link(&dungeon.to_link()).unwrap(), dungeon);
        assert!(dungeon.to_link().len() < 1_200);
    }
}

#[test]
fn other_ways_of_typing_give_the_same_dungeon() {
    let clean = Ok(Shipped::Paper.dungeon());
    assert_eq!(with("health = 80", "health = 80.0"), clean);
    assert_eq!(with("special_damage = 1.0\n", "special_damage = 1\n"), clean);
    assert_eq!(with("damage = 10.2", "damage=10.200000000000001 # ouch"), clean);
    assert_eq!(with("damage = [1.0, 30.0]", "damage = [1, 30]"), clean);
    assert_eq!(
        Dungeon::from_toml(&format!("\u{feff}{}", TABLE1.replace('\n', "\r\n"))).ok(),
        clean.ok()
    );
}

#[test]
fn a_fault_names_its_field() {
    for (old, new, message) in [
        ("version = 1", "version = 2\nshiny = 1", "version: is 2, which needs a newer Playtune"),
        ("version = 1", "", "missing field `version`"),
        (
            "health = 80",
            "health = 0",
            "rooms[1].monsters[1].health: must be from 1 to 100000, not 0",
        ),
        ("health = 80", "health = -3", "rooms[1].monsters[1].health: must not be negative"),
        ("health = 80", "health = 80.5", "rooms[1].monsters[1].health: must be a whole number"),
        ("health = 80", "health = \"lots\"", "rooms[1].monsters[1].health: invalid type"),
        ("health = 80", "health = 1e30", "rooms[1].monsters[1].health: is too large"),
        ("health = 80", "helth = 80", "unknown field `helth`"),
        ("health = 80\n", "", "rooms[1].monsters[1]: missing field `health`"),
        ("damage = 10.2", "damage = 10.25", "damage: must be exact to a tenth, not 10.25"),
        ("damage = 10.2", "damage = nan", "damage: must be a finite number"),
        ("damage = 10.2", "damage = 10,2", "(`damage = 10,2`) is not valid TOML"),
        ("health = 80", "health =\u{a0}80", "(`health =<invisible U+00A0>80`) is not valid TOML"),
        ("special_every = 12", "special_every = 0", "special_every: must be from 1 to"),
        (
            "potion_drop = 0.17",
            "potion_drop = 17",
            "rooms[2].monsters[2].potion_drop: must be from 0 to 1",
        ),
        ("target_deaths = 4", "target_deaths = -1", "rooms[1].target_deaths: must be from 0 to"),
        ("name = \"Demon\"", "name = \" \"", "rooms[1].monsters[1].name: must not be empty"),
        ("xp_per_level = 105", "xp_per_level = 0", "hero.xp_per_level: must be from 1"),
        ("[1, 2]", "[2, 1]", "hero.health_per_level: must give the lowest first"),
        ("[1, 2]", "[1, 2, 3]", "hero.health_per_level: must be two numbers"),
        ("[1.0, 30.0]", "[30.0, 1.0]", "bounds.damage: must give the lowest first"),
        ("[1, 20]", "[0, 20]", "bounds.special_every: must be from 1"),
        (
            "strength = 4\nlongsword = 9",
            "strength = 0\nlongsword = 0",
            "hero.longsword: and strength are both 0",
        ),
    ] {
        let said = with(old, new).unwrap_err();
        assert!(said.contains(message), "{new}: {said}");
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let refusal = |edit: fn(&mut Dungeon)| {
        let mut dungeon = Shipped::Paper.dungeon();
        edit(&mut dungeon);
        Dungeon::from_link(&dungeon.to_link()).unwrap_err().to_string()
    };
    assert!(refusal(|d| d.rooms.clear()).starts_with("rooms: must hold from 1 to 200"));
    assert!(refusal(|d| d.rooms = vec![d.rooms[0].clone(); 201]).contains("not 201"));
    assert!(refusal(|d| d.rooms[1].monsters.clear()).starts_with("rooms[2].monsters"));
    assert!(
        refusal(|d| d.rooms[0].monsters = vec![d.rooms[0].monsters[0].clone(); 33])
            .contains("not 33")
    );
    assert!(refusal(|d| d.name = "x".repeat(2 << 20)).contains("larger than the limit"));
    let endless = |d: &mut Dungeon| {
        d.hero.potions = 99;
        d.rooms[0].monsters[0].health = limits::POINTS;
    };
    assert!(refusal(endless).starts_with("hero.strength: is too low"));
}

#[test]
fn a_link_survives_mail_but_not_damage() {
    let dungeon = Shipped::Paper.dungeon();
    let link = dungeon.to_link();
    assert_eq!(
        Dungeon::from_link(&format!("{}\r\n {}).", &link[..70], &link[70..])).unwrap(),
        dungeon
    );
    for cut in 0..link.len() {
        assert!(
            Dungeon::from_link(&link[..cut]).unwrap_err().message.contains("cut short or damaged")
        );
        let changed = format!("{}A{}", &link[..cut], &link[cut + 1..]);
        assert!(Dungeon::from_link(&changed).ok().is_none_or(|read| read == dungeon));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    /// Any few numbers are swapped for extreme ones. What is still valid must play to its end.
    #[test]
    fn every_valid_dungeon_ends(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(
            &["0", "1", "0.1", "99", "1000", "100000", "4294967295", "-1", "inf", "[0, 0]", "[1000, 1000]"][..]
        )), 1..5),
        seed: u64,
    ) {
        let mut lines: Vec<String> = TABLE1.lines().map(str::to_owned).collect();
        for (place, value) in edits {
            // The hero and the first room are where extremes meet.
            let line = &mut lines[place.index(36)];
            if let Some((key, _)) = line.split_once('=') {
                *line = format!("{key}= {value}");
            }
        }
        match Dungeon::from_toml(&lines.join("\n")) {
            Ok(dungeon) => {
                let deaths: f64 = simulate(&dungeon, seed, 0..2).mean_deaths().iter().sum();
                prop_assert!(deaths <= limits::TURNS as f64);
            }
            Err(problem) => prop_assert!(!problem.field.is_empty(), "{problem}"),
        }
    }
}
