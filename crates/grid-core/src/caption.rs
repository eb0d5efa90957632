//! A user's text in an SVG picture.

use std::fmt::{self, Write};

use crate::printable;

const MAX_CHARS: usize = 120;
/// From here on, most scripts are twice as wide as Latin.
const FIRST_WIDE_CHAR: char = '\u{1100}';

/// One line of text for a picture, cut after 120 characters. It displays as the content of an XML
/// element, so that nothing in it is markup.
///
/// ```
/// # use grid_core::Caption;
/// let caption = Caption::new("<b> & c");
/// assert_eq!(caption.to_string(), "&lt;b&gt; &amp; c");
/// assert_eq!(caption.font_size(42), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Caption(String);

impl Caption {
    /// The caption that shows `text`.
    pub fn new(text: &str) -> Self {
        let end = text.char_indices().nth(MAX_CHARS);
        Self(match end {
            Some((end, _)) => format!("{}...", printable(&text[..end])),
            None => printable(text).into_owned(),
        })
    }

    /// The largest font size at which it should fit in `width`, and at least 1.
    pub fn font_size(&self, width: usize) -> usize {
        let widths = self
            .0
            .chars()
            .map(|c| 1 + usize::from(c >= FIRST_WIDE_CHAR));
        // A Latin letter is at most about 0.6 of the font's size wide.
        (width.saturating_mul(10) / (widths.sum::<usize>().max(1) * 6)).max(1)
    }
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML allows these two nowhere.
            '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    }
}
