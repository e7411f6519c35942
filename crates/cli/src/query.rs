//! What the domains' commands have in common, and the list of the bundled ones.

use std::ffi::OsString;
use std::process::ExitCode;

use accelspec_commands::{Reply, finish};
use accelspec_core::Tables;
use anyhow::Result;
use clap::{ArgMatches, Args, FromArgMatches, Subcommand};

use crate::specs::Specs;
use crate::{amdgpu, float, nvptx, tosa};

pub const BUNDLED: [Domain; 4] = [
    Domain::of::<tosa::Command>(
        "tosa",
        "Which operator takes which types on which TOSA target, and what a model needs",
    ),
    Domain::of::<nvptx::Command>(
        "nvptx",
        "Which NVIDIA SM has which feature, and what NVVM attributes need",
    ),
    Domain::of::<amdgpu::Command>("amdgpu", "What an AMD processor or target ID means"),
    Domain::of::<float::Command>("float", "How a target converts between floating-point formats"),
];

/// The commands of a bundled domain.
pub trait Questions: Subcommand {
    /// The tables that answer unless `--spec` is given.
    const BAKED: Tables<'static>;

    fn run(self, tables: Tables<'static>) -> Result<Reply>;
}

/// A bundled domain, whatever the type of its commands.
pub struct Domain {
    pub name: &'static str,
    about: &'static str,
    augment: fn(clap::Command) -> clap::Command,
    pub ask: fn(&str, &ArgMatches) -> ExitCode,
}

impl Domain {
    const fn of<C: Questions>(name: &'static str, about: &'static str) -> Self {
        Self { name, about, augment: Query::<C>::augment_args, ask: ask::<C> }
    }

    pub fn command(&self) -> clap::Command {
        (self.augment)(clap::Command::new(self.name)).about(self.about)
    }
}

fn ask<C: Questions>(domain: &str, matches: &ArgMatches) -> ExitCode {
    let Query::<C> { command, json, specs } = Query::of(matches);
    finish(specs.tables(domain, C::BAKED).and_then(|tables| command.run(tables)), json)
}

#[derive(Args)]
#[command(subcommand_required = true, arg_required_else_help = true)]
pub struct Query<C: Subcommand> {
    #[command(subcommand)]
    pub command: C,
    /// Print the answer as JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(flatten)]
    pub specs: Specs,
}

impl<C: Subcommand> Query<C> {
    pub fn of(matches: &ArgMatches) -> Self {
        Self::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
    }
}

/// Reads the arguments of a query, of which the first is the domain's name.
pub fn parse(command: clap::Command, arguments: &[OsString]) -> ArgMatches {
    command.bin_name(format!("accelspec {}", arguments[0].display())).get_matches_from(arguments)
}
