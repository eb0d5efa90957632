//! Counts, as options take them and as messages give them.

use std::num::NonZeroU64;

/// Reads a count written as `1000`, `1_000`, `1e9`, `2.5e6` or `2^30`.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.trim().replace('_', "").to_ascii_lowercase();
    let number = |digits: &str| {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err("expected a whole number such as 1000, 1e9 or 2^30".to_owned());
        }
        digits.parse::<u64>().map_err(|_| too_large())
    };
    let power = |base: u64, exponent: u64| base.checked_pow(exponent.try_into().ok()?);

    let count = if let Some((base, exponent)) = text.split_once('^') {
        power(number(base)?, number(exponent)?)
    } else if let Some((mantissa, exponent)) = text.split_once('e') {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let digits = number(&format!("{whole}{fraction}"))?;
        let zeros = number(exponent.trim_start_matches('+'))?
            .checked_sub(fraction.len() as u64)
            .ok_or("expected a whole number, found a fraction")?;
        power(10, zeros).and_then(|scale| scale.checked_mul(digits))
    } else {
        Some(number(&text)?)
    };
    count.ok_or_else(too_large)
}

/// Reads a [count](parse_count) from 1, into a type such as `NonZeroUsize`.
pub fn parse_positive<T: TryFrom<NonZeroU64>>(text: &str) -> Result<T, String> {
    let count = NonZeroU64::new(parse_count(text)?).ok_or("expected 1 or more")?;
    T::try_from(count).map_err(|_| "this is too large".to_owned())
}

/// `1 game` or `2 games`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn too_large() -> String {
    format!("the limit is {}, which is 2^64 - 1", u64::MAX)
}
