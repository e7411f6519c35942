//! What a domain's checks work with.

use std::sync::Arc;

use crate::load::yaml::Layers;
use crate::load::{Diagnostics, SourceFile};
use crate::table::Packed;
use crate::table::requirement::Removal;

/// What checking a domain produces beside the domain itself.
#[cfg_attr(test, derive(Default))]
pub(crate) struct Context {
    pub errors: Diagnostics,
    pub removals: Vec<Removal>,
    pub layers: Layers,
    /// The tables of the domains that the one being checked builds on.
    pub earlier: Vec<Arc<Packed>>,
}

impl Context {
    pub fn new(files: &[SourceFile], earlier: Vec<Arc<Packed>>) -> Self {
        let errors = Diagnostics::for_files(files);
        Self { errors, removals: Vec::new(), layers: Layers::default(), earlier }
    }

    /// The tables of `domain`, if the spec has it. The domain being checked must list it in `NEEDS`.
    pub fn tables(&self, domain: &str) -> Option<Arc<Packed>> {
        self.earlier.iter().find(|packed| packed.schema().name == domain).cloned()
    }
}

/// One section of all of a domain's files, taken out of them.
pub(crate) fn section<File, Section: Default + IntoIterator>(
    files: &mut [File],
    of: impl Fn(&mut File) -> &mut Section,
) -> impl Iterator<Item = Section::Item> {
    files.iter_mut().flat_map(move |file| std::mem::take(of(file)))
}
