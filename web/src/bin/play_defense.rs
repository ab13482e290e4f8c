//! What a visitor downloads to play the tower defense.

fn main() {
    web::shell::mount("play_defense", web::journey::screens::<web::defense::DefenseScreen>);
}
