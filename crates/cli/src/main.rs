//! The `accelspec` program.

mod amdgpu;
mod declared;
mod float;
mod nvptx;
mod query;
mod recipe;
mod show;
mod specs;
mod tosa;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use accelspec_commands::{Reply, finish};
use accelspec_core::text::nearest;
use anyhow::Result;
use clap::{Args, FromArgMatches, Parser, Subcommand};

use query::{BUNDLED, Domain, Query};

/// What accelerator targets allow
#[derive(Parser)]
#[command(name = "accelspec", version, after_help = EXIT_STATUS)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUS: &str = "A domain of your own is a command too: accelspec DOMAIN --help\n\n\
    Exit status: 0 for yes, 1 for no (or stale, or different), 2 if there is no answer.";

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Specs(specs::Command),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
    #[command(external_subcommand)]
    Declared(Vec<OsString>),
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().map(trimmed).collect();
    if let Some(domain) = BUNDLED.iter().find(|it| arguments.get(1).is_some_and(|a| a == it.name)) {
        return (domain.ask)(domain.name, &query::parse(domain.command(), &arguments[1..]));
    }
    let matches = command_line().get_matches_from(arguments);
    match Program::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command {
        Command::Specs(command) => command.run(),
        Command::Completions { shell } => finish(completions(shell), false),
        Command::Declared(arguments) => ask_declared(&arguments),
    }
}

/// Every command, as help and completions show them.
fn command_line() -> clap::Command {
    Program::augment_args(
        clap::Command::new("accelspec").subcommands(BUNDLED.iter().map(Domain::command)),
    )
}

/// Answers a query whose first argument is the name of a user's own domain.
fn ask_declared(arguments: &[OsString]) -> ExitCode {
    let name = arguments[0].to_string_lossy();
    let program = command_line();
    let commands = || program.get_subcommands().map(clap::Command::get_name);
    let words = || arguments.iter().map(|argument| argument.to_string_lossy());
    let has_spec = words().any(|word| word.starts_with("--spec") || word == "--help");
    let is_misspelt = nearest(&name, commands().map(|command| (command, ()))).is_some()
        && !words().any(|word| declared::Command::has_subcommand(&word));
    if is_misspelt || !has_spec {
        return finish(Err(declared::unknown(&name, commands())), false);
    }
    let command = Query::<declared::Command>::augment_args(clap::Command::new("accelspec"));
    let matches = query::parse(command.about("Ask a domain that is declared in YAML"), arguments);
    let query = Query::<declared::Command>::of(&matches);
    finish(query.command.run(&name, &query.specs), query.json)
}

/// An argument without the white space around its value, unless a file has just that name.
fn trimmed(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument };
    let start = if text.starts_with("--") { text.find('=').map_or(0, |at| at + 1) } else { 0 };
    let (option, value) = text.split_at(start);
    if value.trim() == value || Path::new(value).exists() {
        return argument;
    }
    format!("{option}{}", value.trim()).into()
}

fn completions(shell: clap_complete::Shell) -> Result<Reply> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command_line(), "accelspec", &mut script);
    Ok(Reply::done().line(String::from_utf8(script)?.trim_end()))
}

#[test]
fn the_command_line_is_consistent() {
    command_line().debug_assert();
}
