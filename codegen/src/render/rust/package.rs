//! Puts the domains' modules together as a crate, or as a module for a build script.

use itertools::Itertools;
use quote::{format_ident, quote};

use super::tokens::one_line;
use super::{Package, RustFile};
use crate::Error;
use crate::output::{Output, Replace, marker};

/// The feature of core that serves every domain without one of its own name.
const DECLARED: &str = "declared";

fn core_feature(domain: &str) -> &str {
    if core_modules().any(|module| module.feature == domain) { domain } else { DECLARED }
}

const SKIP_RUSTFMT: &str = "#![cfg_attr(rustfmt, rustfmt::skip)]\n";

/// What is generated around the tables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A crate of this name that builds offline, with a copy of `accelspec-core` inside.
    Crate(String),
    /// The same, with more of its manifest set.
    Package(Package),
    /// A `mod.rs` to `include!` in a crate that depends on `accelspec-core`.
    Module,
    /// The `accelspec` crate, as a member of this project's workspace.
    Workspace,
}

/// The folder of one domain in the generated crate.
pub(crate) struct Module<'a> {
    pub domain: &'a str,
    /// Where its facts come from.
    pub sources: &'a [String],
    /// Each file's name and text.
    pub files: Vec<(&'static str, String)>,
    pub example: &'static str,
    pub has_empty_enum: bool,
}

/// Every file of the output.
pub(crate) fn assemble(layout: &Layout, modules: &[Module<'_>]) -> Result<Output, Error> {
    let replace = match layout {
        Layout::Crate(name) => return assemble(&Layout::Package(Package::new(name)), modules),
        Layout::Package(_) => Replace::Sealed,
        Layout::Module => Replace::Generated,
        // This folder is the generator's own and is committed, so even a mangled file is replaced.
        Layout::Workspace => Replace::Anything,
    };
    let mut files = Files { layout, output: Output::new(replace) };
    let domains = modules.iter().map(|module| module.domain).collect_vec();
    let (folder, root) =
        if *layout == Layout::Module { ("", "mod.rs") } else { ("src/", "src/lib.rs") };
    files.output.sweep(folder);
    files.add(root, &[], &root_module(layout, modules));
    for Module { domain, sources, files: texts, example, .. } in modules {
        let mut origins = vec![format!("Spec: the `{domain}` folder.")];
        origins.extend(sources.iter().map(|text| format!("Source: {}", one_line(text))));
        for (name, text) in texts {
            let text = match (*name, layout) {
                // Examples name the shipped crate and what the shipped spec holds.
                ("mod.rs", Layout::Workspace) => &with_example(text, example),
                _ => text,
            };
            files.add(&format!("{folder}{domain}/{name}"), &origins, text);
        }
    }
    match layout {
        Layout::Package(package) => files.add_standalone_parts(package, &domains)?,
        Layout::Workspace => {
            files.add("Cargo.toml", &[], &manifest(WORKSPACE_MANIFEST, "", &domains))
        }
        Layout::Crate(_) | Layout::Module => {}
    }
    Ok(files.output)
}

struct Files<'a> {
    layout: &'a Layout,
    output: Output,
}

impl Files<'_> {
    fn add(&mut self, path: &str, origins: &[String], text: &str) {
        let comment = if path.ends_with(".rs") { "//" } else { "#" };
        let command = match self.layout {
            Layout::Workspace => "run `cargo xtask generate`",
            Layout::Crate(_) | Layout::Package(_) => "run `accelspec generate --out` on this crate",
            Layout::Module => "build",
        };
        let lines = [marker(path), format!("Do not edit: change the spec, then {command}.")];
        let header = lines.iter().chain(origins).map(|line| format!("{comment} {line}\n")).join("");
        // A user's `cargo fmt --all` reaches this crate, with settings that are not ours.
        let is_exposed = matches!(self.layout, Layout::Package(_)) && comment == "//";
        let skip = if is_exposed && !text.contains(SKIP_RUSTFMT) { SKIP_RUSTFMT } else { "" };
        let text = format!("{header}\n{skip}{}", text.trim_start());
        match self.layout {
            // A checksum would add a changed line to each file under review.
            Layout::Workspace => self.output.add(path, text),
            _ => self.output.add_sealed(path, &text),
        }
    }

    fn add_standalone_parts(&mut self, package: &Package, domains: &[&str]) -> Result<(), Error> {
        let name = &package.name;
        self.add("Cargo.toml", &[], &package.fill(&manifest(CRATE_MANIFEST, name, domains))?);
        self.add("core/Cargo.toml", &[], &package.fill(&manifest(CORE_MANIFEST, name, domains))?);
        self.output.sweep("core/src");
        let features = domains.iter().map(|domain| core_feature(domain)).collect_vec();
        let unused = core_modules().filter(|module| !features.contains(&module.feature));
        self.add_core(&accelspec_core::SOURCES, &unused.collect_vec());
        Ok(())
    }

    /// Copies core's files, but for the modules in `unused`.
    fn add_core(&mut self, folder: &include_dir::Dir<'_>, unused: &[CoreModule<'_>]) {
        for entry in folder.entries() {
            let path = crate::load::slashed(entry.path());
            if unused.iter().any(|module| module.name == path) {
                continue;
            }
            match entry {
                include_dir::DirEntry::Dir(folder) => self.add_core(folder, unused),
                include_dir::DirEntry::File(file) => {
                    let mut text = source(file).to_owned();
                    // rustfmt looks for a module's file whether or not its feature is on.
                    for module in unused.iter().filter(|_| path == CORE_ROOT) {
                        text = text.replace(&module.declaration, "");
                    }
                    let origin = "Copied from accelspec-core.".to_owned();
                    self.add(&format!("core/src/{path}"), &[origin], &text);
                }
            }
        }
    }
}

const CORE_ROOT: &str = "lib.rs";

/// A folder of core that is behind a feature.
struct CoreModule<'a> {
    name: &'a str,
    feature: &'a str,
    declaration: String,
}

fn core_modules() -> impl Iterator<Item = CoreModule<'static>> {
    let root = accelspec_core::SOURCES.get_file(CORE_ROOT).expect("a crate has a root");
    source(root).lines().tuple_windows().filter_map(|(attribute, item)| {
        Some(CoreModule {
            name: item.strip_prefix("pub mod ")?.strip_suffix(';')?,
            feature: attribute.strip_prefix("#[cfg(feature = \"")?.strip_suffix("\")]")?,
            declaration: format!("{attribute}\n{item}\n"),
        })
    })
}

fn source<'a>(file: &'a include_dir::File<'_>) -> &'a str {
    file.contents_utf8().expect("Rust is written in UTF-8")
}

fn root_module(layout: &Layout, modules: &[Module<'_>]) -> String {
    let mut file = RustFile { text: String::new() };
    let is_crate = *layout != Layout::Module;
    if is_crate {
        file.items(quote! {
            //! What accelerator targets allow, as const tables and lookups.
            //!
            //! Each domain is a module behind the Cargo feature of the same name. Nothing here
            //! allocates or runs at start-up, and most lookups are `const fn`.
            #![no_std]
            #![forbid(unsafe_code)]
        });
    }
    for module @ Module { domain, .. } in modules {
        let name = format_ident!("{domain}");
        // In a private module of a user's crate, whatever they do not call would count as dead.
        let attribute = if is_crate {
            quote!(#[cfg(feature = #domain)])
        } else {
            quote!(#[allow(unused, clippy::all)])
        };
        let unreachable = (is_crate && module.has_empty_enum).then(|| quote!(#[allow(unused)]));
        // clippy has opinions on methods' names, which here are a user's.
        let lints =
            (is_crate && core_feature(domain) == DECLARED).then(|| quote!(#[allow(clippy::all)]));
        file.items(quote!(#attribute #unreachable #lints pub mod #name;));
    }
    let attribute = (!is_crate).then(|| quote!(#[allow(unused_imports)]));
    file.items(
        quote!(#attribute pub use accelspec_core::{Gated, Named, UnknownName, text::Excerpt};),
    );
    file.text
}

/// Appends `example` to the module documentation with which `text` starts.
fn with_example(text: &str, example: &str) -> String {
    let text = text.trim_start();
    let docs = text.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    match text.split_at(docs.map(str::len).sum()) {
        (docs, rest) if !example.is_empty() => {
            let example =
                example.lines().map(|line| format!("//! {line}").trim_end().to_owned()).join("\n");
            format!("{docs}//!\n{example}\n{rest}")
        }
        _ => text.to_owned(),
    }
}

const WORKSPACE_MANIFEST: &str = include_str!("templates/workspace.toml");
const CRATE_MANIFEST: &str = include_str!("templates/crate.toml");
const CORE_MANIFEST: &str = include_str!("templates/core.toml");

fn manifest(template: &str, name: &str, domains: &[&str]) -> String {
    let each = domains
        .iter()
        .map(|domain| format!("\n{domain} = [\"accelspec-core/{}\"]", core_feature(domain)));
    let each = each.collect::<String>();
    let in_core = domains.iter().map(|domain| core_feature(domain)).unique();
    template
        .replace("$CORE_FEATURES", &in_core.map(|feature| format!("{feature} = []\n")).join(""))
        .replace("$NAME", name)
        .replace("$OWN_VERSION", env!("CARGO_PKG_VERSION"))
        .replace("$RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"))
        .replace("$FEATURES", &format!("default = {domains:?}{each}"))
}
