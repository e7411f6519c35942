//! Gathers the files of a spec, and tells which domain each is for.

use std::path::Path;

use accelspec_core::text::nearest;
use itertools::Itertools;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::Error;
use crate::domains::{domain_names, schema_of, serves};
use crate::load::yaml::{self, Loader};
use crate::load::{SourceFile, of_domain, read, refuse_large, slashed};

/// The YAML files that together make a spec.
///
/// Each call that adds files adds a layer, whose entries replace those of the same name before it.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
    layers: u32,
}

impl Sources {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the `.yaml` and `.yml` files below `folder`, which holds a folder for each domain.
    pub fn with_folder(mut self, folder: impl AsRef<Path>) -> Result<Self, Error> {
        let (folder, before) = (folder.as_ref(), self.files.len());
        refuse_part_of_a_spec(folder)?;
        self.walk(folder, folder)?;
        if self.files.len() == before {
            let example = folder.join("tosa").join("mine.yaml");
            let (folder, example) = (folder.display(), example.display());
            return Err(Error::Refused(format!("{folder} holds no spec file, such as {example}")));
        }
        self.refuse_stray_files()
    }

    /// Adds the files that `folder` has of one domain, if it has any.
    pub fn with_domain(mut self, folder: &Path, domain: &str) -> Result<Self, Error> {
        refuse_part_of_a_spec(folder)?;
        if folder.join(domain).exists() {
            self.walk(folder, &folder.join(domain))?;
        }
        Ok(self)
    }

    fn walk(&mut self, root: &Path, folder: &Path) -> Result<(), Error> {
        self.layers += 1;
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
            let entry = match entry {
                // A link to nothing, such as an editor's lock, matters only if it would be read.
                Err(error) if error.path().is_some_and(is_idle_link) => continue,
                entry => entry?,
            };
            if entry.file_type().is_file() && is_yaml(entry.path()) {
                let path = slashed(entry.path().strip_prefix(root).unwrap_or(entry.path()));
                self.add(path, entry.path().display().to_string(), read(entry.path())?)?;
            }
        }
        Ok(())
    }

    /// Adds files held in memory, each a path such as `tosa/mine.yaml` and a text. Messages show
    /// them as lying in the folder `origin`.
    pub fn with_files<'a>(
        mut self,
        origin: &str,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Error> {
        self.layers += 1;
        for (path, text) in files {
            self.add(path.to_owned(), format!("{origin}/{path}"), text.to_owned())?;
        }
        self.refuse_stray_files()
    }

    /// Keeps only the files of one domain, and of those that it builds on.
    #[must_use]
    pub fn only(mut self, domain: &str) -> Self {
        self.files.retain(|file| serves(&file.domain, domain));
        self
    }

    /// The files of one domain, each with the number by which a [`Span`] names it.
    pub(crate) fn of_domain(
        &self,
        domain: &str,
    ) -> impl DoubleEndedIterator<Item = (u32, &SourceFile)> {
        of_domain(&self.files, domain)
    }

    /// The files, in the order of adding.
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    /// The folders that are not those of a bundled domain.
    pub(crate) fn declared_domains(&self) -> impl Iterator<Item = &str> {
        let folders = self.files.iter().map(|file| file.domain.as_str()).unique();
        folders.filter(|&folder| domain_names().all(|bundled| bundled != folder))
    }

    /// Fails for a file that is in no domain's folder, so that a misspelt one is not passed over.
    fn refuse_stray_files(self) -> Result<Self, Error> {
        for folder in self.declared_domains() {
            let mut files = self.of_domain(folder).map(|(_, file)| file).peekable();
            let shown = files.peek().map_or("", |file| &file.shown);
            let is_declared = files.any(|file| yaml::may_have_key(&file.text, "domain"));
            let help = match nearest(folder, domain_names().map(|name| (name, name))) {
                _ if is_declared && !folder.is_empty() => continue,
                _ if is_declared => "a spec is the folder above its domains' folders".to_owned(),
                Some(name) => format!("did you mean the folder `{name}`?"),
                None => format!(
                    "a spec holds the folders {}, and any in which a file has the key `domain`",
                    domain_names().join(", ")
                ),
            };
            return Err(Error::Refused(format!("{shown} is not in a domain's folder; {help}")));
        }
        Ok(self)
    }

    fn add(&mut self, path: String, shown: String, mut text: String) -> Result<(), Error> {
        let domain = path.split_once('/').map_or("", |(folder, _)| folder).to_owned();
        refuse_large(text.len(), &shown)?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        self.files.push(SourceFile { domain, path, shown, text, layer: self.layers });
        Ok(())
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    extension == "yaml" || extension == "yml"
}

fn is_idle_link(path: &Path) -> bool {
    let is_named_as_domain = domain_names().any(|domain| path.ends_with(domain));
    path.is_symlink() && (is_hidden(path) || !(is_yaml(path) || is_named_as_domain))
}

/// Fails for a file or a domain's folder, where the folder of a whole spec is wanted.
fn refuse_part_of_a_spec(path: &Path) -> Result<(), Error> {
    let is_domain = |path: &Path| domain_names().any(|domain| path.ends_with(domain));
    let holds_domain = domain_names().any(|domain| path.join(domain).exists());
    let what = match path.is_file() {
        true => "a file",
        false if is_domain(path) && !holds_domain => "a domain's folder",
        false => return Ok(()),
    };
    let help = match path.ancestors().find(|path| is_domain(path)).and_then(Path::parent) {
        Some(root) if root.as_os_str().is_empty() => "pass `.`".to_owned(),
        Some(root) => format!("pass `{}`", root.display()),
        None => "move it to a folder such as `mine/tosa`, and pass `mine`".to_owned(),
    };
    Err(Error::Refused(format!(
        "{} is {what}, but a spec is the folder above its domains' folders; {help}",
        path.display()
    )))
}

/// Reads each of a domain's files as its schema type, without the checks that span files.
pub fn load_files<T: DeserializeOwned>(sources: &Sources, domain: &str) -> Result<Vec<T>, Error> {
    let mut errors = Default::default();
    let mut loader = Loader::new(schema_of(domain));
    let files = sources.of_domain(domain);
    let loaded = files.filter_map(|(index, file)| loader.file(index, &file.text, &mut errors));
    let bodies = loaded.map(|(_, body)| body).collect();
    errors.refuse(sources.files()).map(|()| bodies)
}
