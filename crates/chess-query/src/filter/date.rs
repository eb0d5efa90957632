//! Dates, as the numbers YYYYMMDD. One without a day or a month is the range of its days.

use std::ops::RangeInclusive;

use chess_replay::ReadError;

use super::range;

const SEPARATORS: [char; 3] = ['.', '-', '/'];

pub(super) fn parse_range(text: &str) -> Result<RangeInclusive<u32>, ReadError> {
    let expected = "a date or a range such as 2020, 2020.05.17 or 2019..2020-06";
    range::parse(text, expected, |date| {
        let mut parts = date.split(SEPARATORS);
        let year = read_year(parts.next()?)?;
        let mut read = |most| match parts.next() {
            None | Some("??") => Some(None),
            Some(part) => read_part(part, most).map(Some),
        };
        let month = read(12)?;
        let day = read(month.map_or(31, |month| last_day(year, month)))?;
        let is_whole = parts.next().is_none() && (month.is_some() || day.is_none());
        is_whole.then(|| days(year, month, day))
    })
}

/// The days that the value of a `Date` tag could mean.
pub(super) fn of_tag(value: &str) -> Option<RangeInclusive<u32>> {
    let value = value.split_whitespace().next()?;
    let mut parts = value.split(SEPARATORS);
    let (year, month, day) = match value.len() {
        8 if value.bytes().all(|byte| byte.is_ascii_digit()) => {
            (&value[..4], Some(&value[4..6]), Some(&value[6..]))
        }
        _ => (parts.next()?, parts.next(), parts.next()),
    };
    let Some(year) = read_year(year) else {
        // In 05/06/2020 only the year is certain.
        return Some(days(read_year(day?)?, None, None));
    };
    let month = month.and_then(|month| read_part(month, 12));
    Some(days(year, month, day.and_then(|day| read_part(day, 31))))
}

fn read_year(text: &str) -> Option<u32> {
    read_digits(text).filter(|&year| text.len() == 4 && year > 0)
}

fn read_part(text: &str, most: u32) -> Option<u32> {
    read_digits(text).filter(|part| text.len() <= 2 && (1..=most).contains(part))
}

fn read_digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn days(year: u32, month: Option<u32>, day: Option<u32>) -> RangeInclusive<u32> {
    let date = |month, day| 10_000 * year + 100 * month + day;
    match (month, day) {
        (Some(month), Some(day)) => date(month, day)..=date(month, day),
        (Some(month), None) => date(month, 1)..=date(month, last_day(year, month)),
        (None, _) => date(1, 1)..=date(12, 31),
    }
}

fn last_day(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
