//! Tables of answers in and out of the page.

mod form;

pub use form::ImportForm;
