/// A setting with a few values, named alike on the command line and in links.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn key(self) -> &'static str;

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.key() == key)
    }
}

macro_rules! choice {
    ($type:ty: $($value:ident $key:literal),+) => {
        impl $crate::Choice for $type {
            const ALL: &[Self] = &[$(Self::$value),+];

            fn key(self) -> &'static str {
                match self {
                    $(Self::$value => $key),+
                }
            }
        }
    };
}

pub(crate) use choice;
