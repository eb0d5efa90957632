//! What counts as a win.

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
}

impl Rule {
    /// Whether an unbroken row of `length` stones wins.
    pub(crate) fn wins(self, length: usize) -> bool {
        match self {
            Self::Freestyle => length >= 5,
        }
    }
}
