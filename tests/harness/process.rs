use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A program that is killed when this is dropped.
pub struct Process(pub Child);

impl Process {
    /// Starts a program and waits for the line of its output in which `ready` finds something.
    pub fn start<T>(command: &mut Command, mut ready: impl FnMut(&str) -> Option<T>) -> (Self, T) {
        let child = command.stdout(Stdio::piped()).spawn();
        let mut process =
            Self(child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")));
        let mut lines =
            BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let found = lines
            .find_map(|line| ready(&line))
            .unwrap_or_else(|| panic!("{command:?} ended early"));
        std::thread::spawn(move || lines.for_each(drop));
        (process, found)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
