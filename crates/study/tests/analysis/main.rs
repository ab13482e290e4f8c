//! The analysis: against SciPy, under the null hypothesis, on awkward data and on whole studies.

mod awkward;
mod nulls;
mod scipy;
mod studies;

use study::analysis::{Analysis, Exclusions, Person, Response, Sample};
use study::{Design, Form, Ratings};

/// The short form's ratings, by arm and person. Within participants, the nth of each arm is one person.
fn sample(design: Design, arms: Vec<Vec<Ratings>>) -> Sample {
    let names = ["a", "b", "c", "d"][..arms.len()].iter().map(|&name| name.to_owned()).collect();
    let mut people: Vec<Person> = Vec::new();
    for (arm, rows) in arms.into_iter().enumerate() {
        for (index, ratings) in rows.into_iter().enumerate() {
            let index = if design == Design::Within { index } else { people.len() };
            people.resize(people.len().max(index + 1), Person::default());
            people[index].responses.push(Response { arm, ratings, spent_ms: None });
        }
    }
    Sample { design, ..Sample::new(Form::Short.questionnaire(), names, people) }
}

/// A word for each person and a digit for each item; a dot is a missing answer.
fn ratings(people: &str) -> Vec<Ratings> {
    let person = |word: &str| word.chars().map(|c| c.to_digit(10).map(|d| d as i32)).collect();
    people.split_whitespace().map(person).collect()
}

fn analyse(sample: &Sample) -> Analysis {
    Analysis::of_sample(sample, &Exclusions::none())
}
