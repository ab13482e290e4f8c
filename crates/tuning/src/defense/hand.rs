use std::marker::PhantomData;

use game::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// One worker's share of a generation's waves, or its scores for them.
///
/// It travels as bytes, which the page passes on unread. As JavaScript objects, the waves would
/// take a good part of the time that playing them does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hand<T> {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    #[serde(skip)]
    holds: PhantomData<T>,
}

impl<T: Copy + Serialize + DeserializeOwned> Hand<T> {
    pub(super) fn new(items: &[T]) -> Self {
        let bytes = postcard::to_allocvec(items).expect("waves and scores are plain numbers");
        Self { bytes, holds: PhantomData }
    }

    pub(super) fn items(&self) -> Result<Vec<T>, Problem> {
        postcard::from_bytes(&self.bytes).map_err(|error| Problem::new(error.to_string()))
    }

    /// Deals like cards, so that each hand gets its share of the slow lanes.
    pub(super) fn deal(items: &[T], hands: usize) -> Vec<Self> {
        let hand = |first| items.iter().skip(first).step_by(hands).copied().collect::<Vec<_>>();
        (0..hands).map(|first| Self::new(&hand(first))).collect()
    }

    /// Undoes [`Hand::deal`].
    pub(super) fn gather(hands: &[Self]) -> Result<Vec<T>, Problem> {
        let hands: Vec<Vec<T>> = hands.iter().map(Self::items).collect::<Result<_, _>>()?;
        let round = |place| hands.iter().filter_map(move |hand| hand.get(place).copied());
        Ok((0..hands.first().map_or(0, Vec::len)).flat_map(round).collect())
    }
}

#[test]
fn gathering_undoes_dealing_to_any_number_of_hands() {
    let items: Vec<u32> = (0..11).collect();
    for hands in 1..=16 {
        assert_eq!(Hand::gather(&Hand::deal(&items, hands)), Ok(items.clone()));
    }
}
