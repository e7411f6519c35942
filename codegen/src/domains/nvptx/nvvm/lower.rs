//! From the checked intrinsics and builtins to their tables.

use accelspec_core::nvptx::{Builtin, Compiler, Intrinsic, IntrinsicForm};
use itertools::Itertools;

use super::{Nvvm, schema};
use crate::domains::nvptx::catalog::Catalog;
use crate::table::{Builder, children, owners};

impl Nvvm {
    pub fn lower(&self, catalog: &Catalog, tables: &mut Builder) {
        let compilers = || self.compilers.iter();
        let known = compilers().map(|compiler| {
            (0..catalog.sms.len()).map(|sm| compiler.targets.contains(&sm)).collect_vec()
        });
        tables
            .named(&Compiler::TABLE, &self.compiler_names)
            .set("llvm", compilers().map(|compiler| compiler.llvm))
            .set("targets", compilers().map(|compiler| &compiler.targets))
            .set("knows_target", known);

        let note = |name| Some(&self.calls.iter().find(|call| call.is_for(name))?.about);
        let intrinsics = || self.intrinsics.iter();
        let counts = || intrinsics().map(|intrinsic| intrinsic.forms.len());
        let llc = self.compiler_names.find(schema::LLC);
        tables
            .named(&Intrinsic::TABLE, &self.intrinsic_names)
            .set("requirement", intrinsics().map(|intrinsic| &intrinsic.requirement))
            .set("selected", intrinsics().map(|intrinsic| &intrinsic.selected))
            .set("note", self.intrinsic_names.names().map(note))
            .set("forms", children(counts()))
            .set("compiler", intrinsics().map(|_| llc));

        let forms = || intrinsics().flat_map(|intrinsic| &intrinsic.forms);
        tables
            .keyed(&IntrinsicForm::TABLE, forms().count())
            .set("intrinsic", owners(counts()))
            .set("name", forms().map(|(name, _)| name))
            .set("is_overload", forms().map(|(name, _)| !schema::is_argument_form(name)))
            .set("requirement", forms().map(|(_, requirement)| requirement));

        let builtins = || self.builtins.iter();
        let clang = self.compiler_names.find(schema::CLANG);
        tables
            .named(&Builtin::TABLE, &self.builtin_names)
            .set("requirement", builtins().map(|builtin| &builtin.requirement))
            .set("signature", builtins().map(|builtin| &builtin.signature))
            .set("clang_requirement", builtins().map(|builtin| &builtin.in_clang))
            .set("back_end", builtins().map(|builtin| &builtin.back_end))
            .set("note", self.builtin_names.names().map(note))
            .set("compiler", builtins().map(|_| clang));
    }
}
