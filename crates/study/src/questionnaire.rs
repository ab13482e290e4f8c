use game::{Document, Problem, Version};
use game::{check_count, check_distinct, check_each, check_name, check_range, check_text};
use serde::{Deserialize, Serialize};

/// The most characters in a statement or a question.
pub(crate) const SENTENCE: usize = 1_000;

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
    /// Questions answered in the person's own words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<String>,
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
    /// Makes it an attention item: the answer that someone who read it would give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expect: Option<i32>,
}

/// A score: the mean of some items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Component {
    pub key: String,
    pub name: String,
    /// Item numbers, from 1.
    pub items: Vec<usize>,
    /// Those of them that are scored from the other end of the scale.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reversed: Vec<usize>,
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
            let given =
                component.items.iter().filter_map(|&number| self.keyed(component, number, ratings));
            let (count, sum) = given.fold((0, 0), |(count, sum), rating| (count + 1, sum + rating));
            let missing = component.items.len() - count;
            (missing * 3 <= component.items.len()).then(|| f64::from(sum) / count as f64)
        };
        self.components.iter().map(score).collect()
    }

    /// What item `number` adds to a component: its rating, reversed if the key says so.
    pub fn keyed(
        &self,
        component: &Component,
        number: usize,
        ratings: &[Option<i32>],
    ) -> Option<i32> {
        let rating = (*ratings.get(number - 1)?)?;
        let reversed = component.reversed.contains(&number);
        Some(if reversed { self.scale.lowest + self.scale.highest() - rating } else { rating })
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

    fn check_component(&self, component: &Component) -> Result<(), Problem> {
        check_name("key", &component.key)?;
        check_name("name", &component.name)?;
        check_count("items", component.items.len(), "item numbers", 1..=self.items.len())?;
        check_distinct("items", &component.items)?;
        check_each("items", &component.items, |&number| {
            check_range("", number, 1..=self.items.len())?;
            match self.items[number - 1].expect {
                Some(_) => Err(Problem::new("is an attention item, which cannot be scored")),
                None => Ok(()),
            }
        })?;
        check_each("reversed", &component.reversed, |number| {
            match component.items.contains(number) {
                true => Ok(()),
                false => Err(Problem::new("is not one of this component's items")),
            }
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
        check_text("instruction", &self.instruction, 0..=SENTENCE)?;
        check_text("caveat", &self.caveat, 0..=SENTENCE)?;
        check_range("scale.lowest", self.scale.lowest, -100..=100)?;
        check_count("scale.labels", self.scale.labels.len(), "labels", 2..=11)?;
        check_each("scale.labels", &self.scale.labels, |label| check_name("", label))?;
        check_count("items", self.items.len(), "items", 1..=200)?;
        check_each("items", &self.items, |item| {
            check_text("text", &item.text, 1..=SENTENCE)?;
            let scale = self.scale.lowest..=self.scale.highest();
            item.expect.map_or(Ok(()), |expect| check_range("expect", expect, scale))
        })?;
        check_count("open", self.open.len(), "questions", 0..=20)?;
        check_each("open", &self.open, |question| check_text("", question, 1..=SENTENCE))?;
        check_count("components", self.components.len(), "components", 1..=50)?;
        check_each("components", &self.components, |component| self.check_component(component))?;
        check_distinct("components", self.components.iter().map(|component| &component.key))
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
