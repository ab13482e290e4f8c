//! What a participant downloads for a study of the dungeon.

fn main() {
    web::shell::mount("take_dungeon", web::take::screens::<web::dungeon::DungeonScreen>);
}
