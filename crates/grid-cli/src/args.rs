//! Arguments that the programs have in common.

use std::io::Write;
use std::path::Path;

use clap::{CommandFactory, ValueEnum};

use crate::output::Compression;
use crate::{Failure, Output, Status};

/// The arguments of the `completions` command.
#[derive(Clone, Debug, clap::Args)]
pub struct Completions {
    /// The shell to write for
    shell: clap_complete::Shell,
}

impl Completions {
    /// Prints the completion script of the command line `C`.
    pub fn print<C: CommandFactory>(&self) -> Result<Status, Failure> {
        let mut command = C::command();
        let name = command.get_name().to_owned();
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        let mut output = Output::create(None)?;
        output.write_all(&script)?;
        output.finish()?;
        Ok(Status::Done)
    }
}

/// The format asked for, else the one whose name or alias is the extension of `output`, else the
/// default.
pub fn choose_format<F: ValueEnum + Default>(asked: Option<F>, output: Option<&Path>) -> F {
    let by_extension = || {
        let mut path = output?;
        if Compression::of(path).is_some() {
            path = Path::new(path.file_stem()?);
        }
        F::from_str(path.extension()?.to_str()?, true).ok()
    };
    asked.or_else(by_extension).unwrap_or_default()
}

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

fn too_large() -> String {
    format!("the limit is {}, which is 2^64 - 1", u64::MAX)
}
