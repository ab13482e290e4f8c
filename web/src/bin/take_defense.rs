//! What a participant downloads for a study of the tower defense.

fn main() {
    web::shell::mount("take_defense", web::take::screens::<web::defense::DefenseScreen>);
}
