//! The entries for LLVM's intrinsics and clang's builtins.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::load::yaml::{Map, Text};
use crate::table::requirement::Expression;

/// The compiler that `intrinsics` were measured with.
pub const LLC: &str = "llc";
/// The compiler that `builtins` were measured with.
pub const CLANG: &str = "clang";

/// A compiler. Nothing is known of its intrinsics or builtins on a target that it lacks.
#[derive(Deserialize, JsonSchema)]
pub struct Compiler {
    /// The one of the `llvmReleases` that it is part of.
    pub llvm: Text,
    /// The targets that it knows, if not that release's.
    pub targets: Option<Vec<Text>>,
}

/// An `llvm.nvvm.*` intrinsic, named without its suffix.
///
/// A form of it is an overload's suffix, such as `f16.p1`, or one value of an immediate, such as
/// `argument 5 = 3`. Arguments count from 0.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Intrinsic {
    /// Where llc selects some form of it and ptxas assembles the result.
    pub requires: Option<Expression>,
    /// Whether that is nowhere. It then has no `requires`.
    pub unusable: bool,
    /// Where llc selects it, if ptxas refuses some of that.
    pub selected: Option<Expression>,
    /// The suffixes that need just what the intrinsic does.
    pub overloads: Vec<Text>,
    /// The forms that need more.
    pub stricter: Map<Expression>,
    /// The forms that work nowhere.
    pub refused: Vec<Text>,
}

/// A builtin of clang.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Builtin {
    /// Its type, in clang's letters.
    pub signature: String,
    /// What clang asks for. Any target will do if this is left out.
    pub requires: Option<Expression>,
    /// Whether no call to it becomes an object file.
    pub unusable: bool,
    /// What llc and ptxas ask for the code that clang makes of it, if they disagree with clang.
    pub back_end: Option<Expression>,
}

/// How `import nvptx` calls intrinsics or builtins that take no call with plain arguments.
#[derive(Deserialize, JsonSchema)]
pub struct Call {
    /// What a call must look like. Answers repeat it.
    pub about: String,
    /// The intrinsics, without suffixes, or the builtins. A final `*` stands for any ending.
    pub names: Vec<Text>,
    /// The arguments of an intrinsic that must be certain constants.
    #[serde(default)]
    pub constants: Vec<Constant>,
    /// The triple to compile an intrinsic for, if not `nvptx64-nvidia-cuda`.
    pub triple: Option<String>,
    /// A whole module, in LLVM IR for an intrinsic and in C for a builtin. Every global name in it
    /// starts with `probe`, and `NAME` stands for the name. In IR, `RETURNS` is the result's type,
    /// `ARGUMENTS` are `%a0` and so on, and `PARAMETERS` are those of them that it does not define.
    pub source: Option<String>,
}

impl Call {
    /// Whether it lists `name`.
    pub fn is_for(&self, name: &str) -> bool {
        self.names.iter().any(|listed| crate::table::fits_pattern(listed, name))
    }
}

/// One argument of a call.
#[derive(Deserialize, JsonSchema)]
pub struct Constant {
    /// Its position, from 0.
    pub argument: usize,
    /// Its value.
    pub value: i64,
}

/// The name of the form in which an immediate has one value.
pub fn argument_form(argument: usize, value: i64) -> String {
    format!("argument {argument} = {value}")
}

/// Whether `form` is such a name, and so no suffix.
pub fn is_argument_form(form: &str) -> bool {
    let numbers = form.strip_prefix("argument ").and_then(|rest| rest.split_once(" = "));
    numbers.is_some_and(|(at, value)| at.parse::<usize>().is_ok() && value.parse::<i64>().is_ok())
}
