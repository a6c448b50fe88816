use std::ops::{Index, IndexMut};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Color;

/// A value for each colour, in playing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>(pub [T; 4]);

impl<T> ByColor<T> {
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        // Spelled out, because `map` makes the page's module larger.
        let [red, green, blue, yellow] = Color::ALL;
        Self([value(red), value(green), value(blue), value(yellow)])
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        &self.0[color.index()]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color.index()]
    }
}

/// As a map of the colours that have a value.
impl<T: Serialize> Serialize for ByColor<Option<T>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for color in Color::ALL {
            if let Some(value) = &self[color] {
                map.serialize_entry(color.name(), value)?;
            }
        }
        map.end()
    }
}
