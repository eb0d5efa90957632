//! Prints what a search found.

use std::io::{self, Write};

use grid_cli::counted;
use grid_core::printable;
use life_census::{Haul, Object, SoupId, Symmetry};
use life_engine::Rule;
use serde::Serialize;

use super::census::{Counts, description, width};
use super::write_json_line;
use crate::args::SearchFormat;

/// The text lists this many of the commonest objects, and of the rarest.
const COMMON_SHOWN: usize = 20;
const RARE_SHOWN: usize = 15;

pub(crate) struct HaulReport<'a> {
    pub(crate) haul: &'a Haul,
    pub(crate) seed: &'a str,
    pub(crate) rule: Rule,
    pub(crate) symmetry: Symmetry,
}

#[derive(Serialize)]
struct Fields<'a> {
    seed: &'a str,
    soups: u64,
    objects: Counts<'a>,
    finds: Vec<Find<'a>>,
    rule: Rule,
    symmetry: &'a str,
    unsettled: u64,
    unsettled_soups: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Find<'a> {
    Object { apgcode: &'a str, soup: String },
    Life { lifespan: u64, soup: String },
}

impl HaulReport<'_> {
    pub(crate) fn write(&self, format: SearchFormat, output: &mut impl Write) -> io::Result<()> {
        match format {
            SearchFormat::Text => self.write_text(output),
            SearchFormat::Json => write_json_line(&self.fields(), output),
            SearchFormat::Csv => self.write_csv(output),
        }
    }

    fn fields(&self) -> Fields<'_> {
        let objects = self.haul.rare_objects().map(|(soup, object)| Find::Object {
            apgcode: object.apgcode().as_str(),
            soup: soup.to_string(),
        });
        let lives = self
            .haul
            .longest_lives()
            .map(|(soup, lifespan)| Find::Life {
                lifespan,
                soup: soup.to_string(),
            });
        Fields {
            seed: self.seed,
            soups: self.haul.soups(),
            objects: Counts(self.haul.objects()),
            finds: objects.chain(lives).collect(),
            rule: self.rule,
            symmetry: self.symmetry.as_str(),
            unsettled: self.haul.unsettled(),
            unsettled_soups: self
                .haul
                .unsettled_soups()
                .map(|soup| soup.to_string())
                .collect(),
        }
    }

    /// No field needs quotes: none is the user's text, and no name has a comma.
    fn write_csv(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "apgcode,count,name,first_soup")?;
        for (object, count) in self.haul.objects().iter() {
            let code = object.apgcode();
            let name = code.name().unwrap_or_default();
            let soup = self.haul.first_soup(object).map_or(0, |soup| soup.index());
            writeln!(output, "{code},{count},{name},{soup}")?;
        }
        Ok(())
    }

    fn write_text(&self, output: &mut impl Write) -> io::Result<()> {
        let census = self.haul.objects();
        writeln!(
            output,
            "{} of the seed {} ({}, {}) left {} of {}.",
            counted(self.haul.soups(), "soup", "soups"),
            printable(self.seed),
            self.rule,
            self.symmetry,
            counted(census.total(), "object", "objects"),
            counted(census.iter().len() as u64, "kind", "kinds"),
        )?;
        self.write_objects(output)?;
        if self.haul.longest_lives().next().is_some() {
            writeln!(output, "\nThe longest lives:")?;
        }
        let digits = width(
            self.haul
                .longest_lives()
                .map(|(_, lifespan)| lifespan.to_string()),
        );
        for (soup, lifespan) in self.haul.longest_lives() {
            let unit = if lifespan == 1 {
                "generation "
            } else {
                "generations"
            };
            writeln!(output, "  {lifespan:>digits$} {unit}  {}", shown(&soup))?;
        }
        let unsettled: Vec<_> = self
            .haul
            .unsettled_soups()
            .map(|soup| shown(&soup))
            .collect();
        if !unsettled.is_empty() {
            writeln!(
                output,
                "\nThe first soups that did not settle: {}",
                unsettled.join(" ")
            )?;
        }
        let first_life = self.haul.longest_lives().map(|(soup, _)| soup);
        match first_life.chain(self.haul.unsettled_soups()).next() {
            Some(soup) => writeln!(output, "\nTo see a soup: {}", self.command(&soup)),
            None => Ok(()),
        }
    }

    /// Between the commonest and the rarest objects, only the still lifes are left out.
    fn write_objects(&self, output: &mut impl Write) -> io::Result<()> {
        let census = self.haul.objects();
        let kinds = census.iter().len();
        let mut rows = vec![["Count", "Object", "First soup", "Apgcode"].map(str::to_owned)];
        for (rank, (object, count)) in census.iter().enumerate() {
            if rank < COMMON_SHOWN || rank + RARE_SHOWN >= kinds || !is_still_life(object) {
                let soup = self
                    .haul
                    .first_soup(object)
                    .as_ref()
                    .map(shown)
                    .unwrap_or_default();
                rows.push([
                    count.to_string(),
                    description(object),
                    soup,
                    object.apgcode().to_string(),
                ]);
            }
        }
        if kinds == 0 {
            return Ok(());
        }
        let [digits, letters, soups] =
            [0, 1, 2].map(|at| width(rows.iter().map(|row| row[at].clone())));
        writeln!(output)?;
        for [count, object, soup, code] in &rows {
            writeln!(
                output,
                "  {count:>digits$}  {object:letters$}  {soup:soups$}  {code}"
            )?;
        }
        match kinds + 1 - rows.len() {
            0 => Ok(()),
            more => {
                let more = counted(more as u64, "more still life", "more still lifes");
                writeln!(output, "  --format csv or json lists {more}.")
            }
        }
    }

    fn command(&self, soup: &SoupId) -> String {
        let mut command = format!("life watch {}", shell_option("--soup", &shown(soup)));
        if self.symmetry != Symmetry::C1 {
            command += &format!(" --symmetry {}", self.symmetry);
        }
        if self.rule != Rule::LIFE {
            command += &format!(" --rule {}", self.rule);
        }
        command
    }
}

fn is_still_life(object: &Object) -> bool {
    object.apgcode().as_str().starts_with("xs")
}

fn shown(soup: &SoupId) -> String {
    printable(&soup.to_string()).into_owned()
}

/// An option as it can be pasted into a shell.
fn shell_option(name: &str, value: &str) -> String {
    if value
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "_:.".contains(c))
    {
        format!("{name} {value}")
    } else {
        format!("{name}='{}'", value.replace('\'', r"'\''"))
    }
}
