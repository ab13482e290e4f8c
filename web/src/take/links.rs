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

/// The private link with which a person can erase their record later.
pub(super) fn withdrawal(game: study::GameId, study: &str, key: &str, secret: &str) -> Route {
    Route::to(&format!("take/{}/withdraw/{study}/{key}/{secret}", game.key()))
}

/// The identifier at the end of a link, without the punctuation that a message ran into it.
pub(super) fn bare(segment: &str) -> &str {
    segment.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// Why `id` cannot be a recruiter's ID, if it cannot.
pub(super) fn id_fault(parameter: &str, id: &str) -> Option<game::Problem> {
    study::Recruiter { id_parameter: parameter.to_owned(), ..Default::default() }.check_id(id).err()
}

/// The ID that a recruiter put in the link, before or after the `#`. Empty if there is none.
pub(super) fn recruiter_id(parameter: &str) -> String {
    let search = gloo::utils::window().location().search().unwrap_or_default();
    let before = web_sys::UrlSearchParams::new_with_str(&search).ok();
    [Route::current().get(parameter), before.and_then(|query| query.get(parameter))]
        .into_iter()
        .flatten()
        .map(|id| id.trim().to_owned())
        .find(|id| id_fault(parameter, id).is_none())
        .unwrap_or_default()
}
