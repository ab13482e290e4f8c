//! Prints a command's result, for a person or for a program.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Format {
    /// Print the result as one line of JSON.
    #[arg(long)]
    json: bool,
}

impl Format {
    pub fn print(&self, result: &impl Serialize, in_words: impl FnOnce() -> String) -> Result<()> {
        let text = if self.json { serde_json::to_string(result)? } else { in_words() };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
