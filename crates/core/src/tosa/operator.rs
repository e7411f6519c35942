//! Operators and their arguments.

use core::fmt;
use core::ops::RangeInclusive;

use super::{Enum, Level, Limit, Rule, SCHEMA, Signature, Type, Version};

crate::choice! {
    /// The part that an argument plays.
    pub enum Role {
        /// An operand.
        Input = "input",
        /// A setting that is fixed in the graph.
        Attribute = "attribute",
        /// A result.
        Output = "output",
    }
}

crate::choice! {
    /// What sort of value an argument is.
    #[non_exhaustive]
    pub enum Kind {
        /// A tensor.
        Tensor = "tensor",
        /// Any number of tensors.
        TensorList = "tensor list",
        /// A list of sizes.
        Shape = "shape",
        /// Any number of shapes.
        ShapeList = "shape list",
        /// One number or truth value.
        Scalar = "scalar",
        /// A value of an enumeration.
        Enum = "enum",
        /// Text.
        String = "string",
        /// A nested graph.
        Graph = "graph",
    }
}

crate::table! {
    /// A family of operators.
    pub struct Group: Enum("operator group") in SCHEMA {}
}

crate::table! {
    /// An operator.
    pub struct Op: Enum("operator").section("operators") in SCHEMA {
        /// The family that it is listed under.
        pub group: One<row Group> = Note,
        /// For a private operator, the `domain_name` of the `custom` operators that carry it.
        pub custom_domain: Option<str> = Exact + in_spec,
        /// The `operator_name` of those, if it is not the operator's own name.
        pub custom_name: Option<str> = Exact + in_spec,
        /// The arguments whose types MLIR's table lists, if they are not those of its signatures.
        mlir_collects: Option<str> = Exact,
        /// The names of its arguments.
        argument_names: List<str> = Note,
        /// Those that go by their position: operands, results, graphs and listed attributes.
        positional: List<str> = Exact,
        /// Those that may not be left out.
        mandatory: Set<str> = Forbids,
        /// Its inputs, then its attributes, then its outputs.
        pub arguments: List<row Argument> = Derived,
        /// What a level bounds in it, beside the ranks of its arguments.
        pub level_rules: List<row LevelRule> = Derived,
        /// The conditions on its arguments, and the result that it computes.
        rules: List<row Rule> = Derived,
        /// All its signatures, whatever they need.
        signatures: List<row Signature> = Derived,
        /// How many types each of its signatures lists.
        pub arity: One<usize> = Derived,
    }
}

crate::table! {
    /// An input, attribute or output of an operator.
    pub struct Argument: Keyed("argument").presence(Change::Ceiling).part("arguments") in SCHEMA {
        /// The operator that has it.
        pub op: One<row Op> = Exact + key,
        /// Its name in the specification.
        pub name: One<str> = Exact + key,
        /// Its place among the operator's arguments.
        pub position: One<usize> = Implied,
        /// Whether it is an input, an attribute or an output.
        pub role: One<enum Role> = Exact,
        /// What sort of value it is.
        pub kind: One<enum Kind> = Exact,
        /// For the kind `enum`, which one.
        pub enumeration: Option<row Enum> = Exact,
        /// The position in a signature of its element type, if signatures decide that.
        pub slot: Option<usize> = Forbids,
        /// Whether signatures list that type for it, and not for another argument.
        pub is_in_signature: One<bool> = Implied,
        /// Its dimensions, as numbers or names.
        pub shape: List<str> = Forbids,
        /// The names of its values.
        pub elements: List<str> = Forbids,
        /// Whether it may be left out.
        pub is_optional: One<bool> = Implied,
        /// The first version that has it, if it came after its operator.
        pub since: Option<row Version> = Floor,
        /// Whether it is a list of values that their scales may follow.
        pub has_scale: One<bool> = Exact,
        /// The element types that it may have whatever the signature, if the spec names them.
        pub type_rule: Option<row TypeRule> = Derived,
        /// Its ranks at each level, if the spec states them.
        rank_rules: List<row RankRule> = Derived,
        /// On which targets it is a compile-time constant, if on any.
        pub constant: Option<row Constant> = Derived,
    }
}

crate::table! {
    /// The element types of an argument that no signature lists.
    pub struct TypeRule: Keyed("type rule").presence(Change::Forbids).part("arguments") in SCHEMA {
        /// The argument.
        pub argument: One<row Argument> = Exact + key,
        /// The types that it may have.
        pub types: Set<row Type> = Allows,
    }
}

crate::table! {
    /// The ranks of an argument at one level.
    struct RankRule: Keyed("rank rule").presence(Change::Forbids).part("arguments") in SCHEMA {
        /// The argument.
        argument: One<row Argument> = Exact + key,
        /// The level.
        level: One<row Level> = Exact + key,
        /// The lowest rank.
        lowest: One<u64> = Floor,
        /// The highest rank.
        highest: One<u64> = Ceiling,
    }
}

crate::table! {
    /// When an argument is a compile-time constant.
    pub struct Constant:
        Keyed("constant rule").presence(Change::Forbids).part("arguments") in SCHEMA {
        /// The argument.
        pub argument: One<row Argument> = Exact + key,
        /// The targets on which it must be one.
        pub when: One<Requirement> = Forbids,
        /// The targets on which it need not be after all.
        pub unless: Option<Requirement> = Allows,
    }
}

crate::table! {
    /// A quantity in an operator that must not pass a limit of the target's level.
    pub struct LevelRule:
        Keyed("level rule").presence(Change::Forbids).part("arguments") in SCHEMA {
        /// The operator that has the rule.
        pub op: One<row Op> = Exact + key,
        /// The quantity as the specification names it, such as `dilation_y * KH`.
        pub name: One<str> = Exact + key,
        /// The limit.
        pub limit: One<row Limit> = Exact + key,
        /// The quantity, compiled.
        code: List<u64> = Derived,
    }
}

impl<'t> Op<'t> {
    /// The argument with this name, in any letter case.
    #[inline]
    pub const fn argument(self, name: &str) -> Option<Argument<'t>> {
        let mut position = 0;
        while position < self.arguments().len() {
            let argument = self.arguments().get(position);
            if argument.name().eq_ignore_ascii_case(name) {
                return Some(argument);
            }
            position += 1;
        }
        None
    }

    /// The arguments whose types a signature lists, in that order.
    #[inline]
    pub fn signature_arguments(self) -> impl Iterator<Item = Argument<'t>> + Clone {
        self.arguments().iter().filter(|argument| argument.is_in_signature())
    }
}

impl<'t> Argument<'t> {
    /// The ranks that it may have at `level`, if the specification says.
    #[inline]
    pub const fn ranks(self, level: Level<'t>) -> Option<RangeInclusive<u64>> {
        if self.rank_rules().is_empty() {
            return None;
        }
        let rule = self.rank_rules().get(level.index());
        Some(rule.lowest()..=rule.highest())
    }
}

/// Such as `weight of conv2d`.
impl fmt::Display for Argument<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.name(), self.op())
    }
}

/// Such as `stride_y <= max_stride`.
impl fmt::Display for LevelRule<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} <= {}", self.name(), self.limit())
    }
}
