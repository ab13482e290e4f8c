//! What a visitor downloads to play the dungeon.

fn main() {
    web::shell::mount("play_dungeon", web::journey::screens::<web::dungeon::DungeonScreen>);
}
