use game::{Document, Problem, Version, check_name, check_range};
use serde::{Deserialize, Serialize};

/// One answer for each item of a questionnaire, on its scale; `None` where none was given.
pub type Ratings = Vec<Option<i32>>;

/// Statements to rate, and the key that turns ratings into component scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Questionnaire {
    pub version: Version<1>,
    pub name: String,
    pub instruction: String,
    /// Shown wherever its scores are.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub caveat: String,
    pub scale: Scale,
    pub items: Vec<Item>,
    pub components: Vec<Component>,
}

/// The answers on offer: `lowest`, `lowest + 1` and so on, one for each label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub lowest: i32,
    pub labels: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub text: String,
}

/// A score: the mean of some items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Component {
    pub key: String,
    pub name: String,
    /// Item numbers, from 1.
    pub items: Vec<usize>,
}

impl Scale {
    pub fn highest(&self) -> i32 {
        self.lowest + self.labels.len() as i32 - 1
    }
}

impl Questionnaire {
    /// One score for each component. With more than a third of its items missing there is none.
    ///
    /// ```
    /// # use study::Form;
    /// let mut ratings = vec![None; 14];
    /// (ratings[1], ratings[8]) = (Some(4), Some(1));
    /// assert_eq!(Form::Short.questionnaire().scores(&ratings)[..2], [Some(2.5), None]);
    /// ```
    pub fn scores(&self, ratings: &[Option<i32>]) -> Vec<Option<f64>> {
        let score = |component: &Component| {
            let given = component.items.iter().filter_map(|&number| *ratings.get(number - 1)?);
            let (count, sum) = given.fold((0, 0), |(count, sum), rating| (count + 1, sum + rating));
            let missing = component.items.len() - count;
            (missing * 3 <= component.items.len()).then(|| f64::from(sum) / count as f64)
        };
        self.components.iter().map(score).collect()
    }

    /// Refuses ratings that are not one for each item, on the scale.
    pub fn check_ratings(&self, ratings: &[Option<i32>]) -> Result<(), Problem> {
        if ratings.len() != self.items.len() {
            let message = format!("must hold {} answers, not {}", self.items.len(), ratings.len());
            return Err(Problem::at("ratings", message));
        }
        ratings.iter().enumerate().try_for_each(|(index, rating)| {
            let on_scale = rating
                .map_or(Ok(()), |r| check_range("", r, self.scale.lowest..=self.scale.highest()));
            on_scale.map_err(|problem| problem.in_item("ratings", index))
        })
    }

    /// Ratings given on `other`, moved to the items here that have the same words.
    pub fn carry_over(&self, other: &Self, ratings: &[Option<i32>]) -> Ratings {
        let given = |item| *other.items.iter().zip(ratings).find(|(other, _)| *other == item)?.1;
        self.items.iter().map(given).collect()
    }
}

impl Document for Questionnaire {
    const KIND: &'static str = "questionnaire";

    fn check(&self) -> Result<(), Problem> {
        check_name("name", &self.name)?;
        check_range("scale.lowest", self.scale.lowest, -100..=100)?;
        game::check_count("scale.labels", self.scale.labels.len(), "labels", 2..=11)?;
        game::check_count("items", self.items.len(), "items", 1..=200)?;
        game::check_count("components", self.components.len(), "components", 1..=50)?;
        self.components.iter().enumerate().try_for_each(|(index, component)| {
            let check = || {
                check_name("key", &component.key)?;
                check_name("name", &component.name)?;
                if self.components[..index].iter().any(|earlier| earlier.key == component.key) {
                    return Err(Problem::at("key", "is already used by another component"));
                }
                game::check_count(
                    "items",
                    component.items.len(),
                    "item numbers",
                    1..=self.items.len(),
                )?;
                component
                    .items
                    .iter()
                    .try_for_each(|&number| check_range("items", number, 1..=self.items.len()))
            };
            check().map_err(|problem| problem.in_item("components", index))
        })
    }
}

/// The two GEQ-style forms that come with Playtune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// 14 statements, all of them from the full form.
    Short,
    /// 33 statements.
    Full,
}

impl Form {
    pub fn questionnaire(self) -> Questionnaire {
        let json = match self {
            Self::Short => include_str!(concat!(env!("OUT_DIR"), "/short.json")),
            Self::Full => include_str!(concat!(env!("OUT_DIR"), "/full.json")),
        };
        Questionnaire::from_json(json).expect("shipped questionnaires are tested")
    }
}
