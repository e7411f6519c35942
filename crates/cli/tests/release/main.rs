//! What release 0.1.0 promised: its manual's commands keep their answers, and its specs generate.
//!
//! The files beside this one are that release's, and are not to be brought up to date. Its Rust
//! examples, in `examples.md`, run as doctests of the oracle crate.

#[path = "../common/mod.rs"]
mod common;

use std::path::{Path, PathBuf};
use std::process::Command;

use accelspec_codegen::{Layout, Sources, Spec};
use common::{capture, program};

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release");
const MODELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../oracle/data/model");

const USER: &str = r#"
    package = { name = "user", edition = "2024" }
    bin = [{ name = "user", path = "main.rs" }]
    dependencies.tables.path = "tables"
    [workspace]
"#;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths: Vec<_> = fs_err::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths
}

#[test]
fn the_manuals_commands_keep_their_answers() {
    let folder = tempfile::tempdir().unwrap();
    let mut lines = include_str!("commands.txt").lines().peekable();
    while let Some(line) = lines.next() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (status, command) = line.split_once(" $ ").unwrap();
        let words = command.split(' ').map(|word| match word.split_once('/') {
            Some(("RELEASE", path)) => format!("{RELEASE}/{path}"),
            Some(("MODELS", path)) => format!("{MODELS}/{path}"),
            _ => word.to_owned(),
        });
        let run = capture(program().current_dir(&folder).args(words));
        let printed = run.stdout + &run.stderr;
        assert_eq!(run.status.to_string(), status, "`{command}` printed:\n{printed}");
        let mut rest = printed.as_str();
        while let Some(part) = lines.next_if(|line| line.starts_with(' ')) {
            let found = rest.split_once(part.trim());
            (_, rest) = found.unwrap_or_else(|| panic!("`{command}` lost{part}:\n{printed}"));
        }
    }
}

/// Generates the crate `tables` from the release's spec, beside a program that depends on it.
fn user_of_the_spec(flags: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut generate = program();
    generate.args(["generate", "--spec", &format!("{RELEASE}/spec"), "--name", "tables", "--out"]);
    capture(generate.arg(folder.path().join("tables")).args(flags)).expect(0, "tosa:");
    fs_err::write(folder.path().join("Cargo.toml"), USER).unwrap();
    fs_err::write(folder.path().join("main.rs"), include_str!("answers/main.rs")).unwrap();
    folder
}

fn cargo(folder: &Path, subcommand: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([subcommand, "--offline", "--quiet"]).current_dir(folder);
    cargo.env("CARGO_TARGET_DIR", folder.join("target")).env("RUSTFLAGS", "-Dwarnings");
    let run = capture(&mut cargo);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

/// `recorded.txt` is what the same program printed with the crate that the release generated.
#[test]
fn the_releases_spec_gives_the_releases_answers_over_all_tables() {
    let printed = cargo(user_of_the_spec(&[]).path(), "run");
    assert!(printed.lines().eq(include_str!("answers/recorded.txt").lines()), "{printed}");
}

#[test]
fn the_releases_spec_generates_on_top_of_the_bundled_one() {
    cargo(user_of_the_spec(&["--with-bundled"]).path(), "check");
}

#[test]
fn the_manuals_add_ons_generate_on_top_of_either_spec() {
    let bundled = Sources::new().with_files("<bundled>", accelspec_spec::FILES.iter().copied());
    let released = Sources::new().with_folder(format!("{RELEASE}/spec"));
    let bases = [("bundled", bundled.unwrap()), ("released", released.unwrap())];
    for add_on in entries(&Path::new(RELEASE).join("add-ons")) {
        let domain = entries(&add_on).remove(0);
        let domain = domain.file_name().unwrap().to_str().unwrap();
        for (name, base) in &bases {
            let sources = base.clone().with_folder(&add_on).unwrap().only(domain);
            if let Err(error) = Spec::load(sources).and_then(|it| it.generate(&Layout::Module)) {
                panic!("{} on the {name} spec:\n{error}", add_on.display());
            }
        }
    }
}
