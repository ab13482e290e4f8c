//! The addresses at which people take part. What they carry is in the path, so that a recruiter can
//! add a query of its own.

use game::Document;
use study::Study;

use crate::browser::route::Route;

/// A study that a collector holds. With only a summary of it, use [`collected_by_id`].
pub fn collected(study: &Study) -> Route {
    Route::to(&study.route())
}

pub fn collected_by_id(game: study::GameId, id: &str) -> Route {
    Route::to(&format!("take/{}/{id}", game.key()))
}

/// A study that travels in the link. Each person ends with a file to hand in.
pub fn carried(study: &Study) -> Route {
    Route::to(&format!("take/{}/link/{}", study.game().key(), study.to_link()))
}

/// What someone in `group` (see [`Study::order`]) would meet. It stores and sends nothing.
pub fn preview(study: &Study, group: u32) -> Route {
    Route::to(&format!("take/{}/preview/{group}/{}", study.game().key(), study.to_link()))
}
