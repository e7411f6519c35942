//! `accelspec tosa`.

mod check;
mod describe;
mod model;

use accelspec_commands::Reply;
use accelspec_model::rows::{Op, Requirement, Tables, Target, Version};
use anyhow::Result;
use serde_json::{Value, json};

use crate::query::Questions;
use crate::show::names;
use check::Call;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Is an operator with these types legal on a target? If not, what is missing?
    #[command(visible_alias = "supports")]
    Check {
        #[command(flatten)]
        call: Call,
        /// Such as TOSA-1.0+pro_int+int16. The level is 8k unless it says +none
        #[arg(long)]
        target: String,
    },
    /// What does an operator with these types need?
    Requires(Call),
    /// Show an operator's arguments, rules and signatures
    Describe {
        /// Such as gather
        op: String,
        /// Show only what holds on this target
        #[arg(long)]
        target: Option<String>,
    },
    /// List the operators, or describe one
    Ops {
        /// Such as gather
        op: Option<String>,
        /// Show only the signatures that this target allows
        #[arg(long)]
        target: Option<String>,
    },
    /// List the versions, profiles, extensions, restrictions and levels that targets are made of
    Targets,
    /// Does a model run on a target, and which are the least targets that run it?
    Model(model::Args),
}

impl Questions for Command {
    const BAKED: Tables = accelspec::tosa::TABLES;

    fn run(self, tables: Tables) -> Result<Reply> {
        let parse =
            |name: Option<String>| name.map(|name| Target::parse(tables, &name)).transpose();
        Ok(match self {
            Self::Check { call, target } => call.check(Target::parse(tables, &target)?)?,
            Self::Requires(call) => call.requires(tables)?,
            Self::Describe { op, target } | Self::Ops { op: Some(op), target } => {
                describe::operator(Op::named(tables, &op)?, parse(target)?)
            }
            Self::Ops { op: None, target } => describe::operators(tables, parse(target)?),
            Self::Targets => describe::targets(tables),
            Self::Model(args) => args.run(tables)?,
        })
    }
}

fn any_of(requirement: Requirement) -> Value {
    Value::from_iter(requirement.alternatives().map(|alternative| {
        let since = alternative.conditions().find_map(Version::from_condition);
        let all_of =
            alternative.conditions().filter(|&part| Version::from_condition(part).is_none());
        json!({ "since": since.map(Version::name), "all_of": names(all_of) })
    }))
}

fn draft_json(draft: Version) -> Value {
    json!({ "version": draft.name(), "revision": draft.revision() })
}
