use std::fmt;

use serde::{Serialize, Serializer};

use super::{Color, steps};

/// A set of colours. Make one by collecting an iterator.
///
/// ```
/// use chinczyk::{Color, ColorSet, Rules};
///
/// let mut rules = Rules::STANDARD;
/// rules.helped = ColorSet::from_iter([Color::Blue, Color::Red]);
/// assert!(rules.helped.contains(Color::Red));
/// assert_eq!(rules.to_string(), "helped:red+blue");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ColorSet(u8);

impl ColorSet {
    /// No colour.
    pub const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);

    /// Whether `color` is in the set.
    #[inline]
    pub fn contains(self, color: Color) -> bool {
        self.0 >> color.index() & 1 == 1
    }

    /// Whether the set is empty.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The colours, in playing order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Color> + Clone {
        steps::each(self.0.into()).map(|index| Color::Red.after(index.into()))
    }

    #[inline]
    pub(crate) fn only(color: Color) -> Self {
        Self(1 << color.index())
    }

    #[inline]
    pub(crate) fn with(self, color: Color) -> Self {
        Self(self.0 | Self::only(color).0)
    }

    #[inline]
    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub(crate) fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub(crate) fn overlaps(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first of these colours clockwise from `color`.
    #[inline]
    pub(crate) fn next_after(self, color: Color) -> Color {
        let twice_round = self.0 | self.0 << 4;
        color.after(1 + (twice_round >> (color.index() + 1)).trailing_zeros() as usize)
    }
}

impl FromIterator<Color> for ColorSet {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for ColorSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for ColorSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
