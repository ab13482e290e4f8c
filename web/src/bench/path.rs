//! Finds a value by the path that a `Problem` gives it, such as `rooms[2].name`.

use serde_json::Value;

fn pointer(path: &str) -> String {
    let step = |step: &str| match step.strip_suffix(']').and_then(|n| n.parse::<usize>().ok()) {
        Some(number) => format!("/{}", number - 1),
        None => format!("/{step}"),
    };
    path.split(['.', '[']).filter(|step| !step.is_empty()).map(step).collect()
}

/// Null where there is nothing.
pub fn get<'a>(root: &'a Value, path: &str) -> &'a Value {
    root.pointer(&pointer(path)).unwrap_or(&Value::Null)
}

/// Adds the last key of the path if its table lacks it.
pub fn get_mut<'a>(root: &'a mut Value, path: &str) -> Option<&'a mut Value> {
    let pointer = pointer(path);
    let Some((parent, last)) = pointer.rsplit_once('/') else { return Some(root) };
    match root.pointer_mut(parent)? {
        Value::Object(table) => Some(table.entry(last).or_insert(Value::Null)),
        list => list.get_mut(last.parse::<usize>().ok()?),
    }
}

#[test]
fn lists_count_from_one_and_a_missing_key_is_added() {
    let mut root = serde_json::json!({ "rooms": [{}, { "pair": [3, 4] }] });
    assert_eq!(get(&root, "rooms[2].pair[1]"), 3);
    *get_mut(&mut root, "rooms[1].name").unwrap() = "Hall".into();
    assert_eq!(root["rooms"][0]["name"], "Hall");
    assert!(get_mut(&mut root, "rooms[3].name").is_none() && get(&root, "hero.health").is_null());
}
