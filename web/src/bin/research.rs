//! The module for researchers and teachers.

use web::studies::{screens, token};

fn main() {
    web::shell::mount("research", |route| {
        token::take_from(route);
        screens(route).or_else(|| web::results::screens(route))
    });
}
