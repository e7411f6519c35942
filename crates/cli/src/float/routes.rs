//! `float route` and `float routes`.

use accelspec_commands::Reply;
use accelspec_core::float::{Cause, Format, Mode, Step, Target};
use accelspec_core::text::counted;
use itertools::Itertools;
use serde_json::{Value, json};

use super::steps::{self, by_width};
use crate::show::with_heading;

type Pair<'t> = (Format<'t>, Format<'t>);

pub fn route<'t>(target: Target<'t>, pair @ (from, to): Pair<'t>, mode: Mode) -> Reply {
    let reply = match target.check(from, to, mode) {
        Ok(route) => {
            let manner = match mode {
                Mode::Plain => "",
                Mode::Strict => " strictly",
                Mode::Saturating => " with saturation",
            };
            let count = counted(route.steps().len(), "step");
            let ptx =
                target.ptx_for(route).map(|ptx| format!(", from PTX {ptx}")).unwrap_or_default();
            let answer = format!("{target} converts {from} to {to}{manner} in {count}{ptx}");
            Reply::yes_or_no(true, answer).table(route.steps().iter().map(steps::row))
        }
        Err(cause) => Reply::yes_or_no(false, refusal(target, pair, cause)),
    };
    reply.json(route_json(target, pair, mode))
}

pub fn routes(target: Target<'_>, mode: Mode) -> Reply {
    let pairs = target.pairs().sorted_by_key(|(from, to)| (by_width(from), by_width(to)));
    let rows = pairs.clone().map(|(from, to)| {
        let answer = match target.check(from, to, mode) {
            Ok(route) => route.to_string(),
            Err(cause @ Cause::Declared(_)) => format!("unsupported: {cause}"),
            Err(cause) => format!("no {mode} route: {cause}"),
        };
        [from.to_string(), to.to_string(), answer]
    });
    let json: Value = pairs.map(|pair| route_json(target, pair, mode)).collect();
    Reply::done()
        .table(with_heading(["from", "to", "route"], rows))
        .json(json!({ "target": target.name(), "mode": mode.name(), "routes": json }))
}

fn refusal<'t>(
    target: Target<'t>,
    pair: Pair<'t>,
    cause: Cause<'t, Format<'t>, Step<'t>>,
) -> String {
    let mut text = String::new();
    cause.explain(&mut text, target, pair.into()).expect("a string takes any text");
    text
}

fn route_json<'t>(target: Target<'t>, pair @ (from, to): Pair<'t>, mode: Mode) -> Value {
    let outcome = target.check(from, to, mode);
    let mut json = json!({
        "target": target.name(),
        "from": from.name(),
        "to": to.name(),
        "mode": mode.name(),
        "supported": outcome.is_ok(),
        "steps": steps::to_json(outcome.iter().flat_map(|route| route.steps())),
        "ptx": outcome.ok().and_then(|route| target.ptx_for(route)).map(|ptx| ptx.to_string()),
    });
    if let Err(cause) = outcome {
        json["cause"] = match cause {
            Cause::NoFormat(_) => "no_format",
            Cause::Declared(_) => "declared",
            Cause::NotStrict(_) => "not_strict",
            Cause::NotSaturating(_) => "not_saturating",
            Cause::OnlySaturates(_) => "only_saturates",
        }
        .into();
        json["reason"] = refusal(target, pair, cause).into();
    }
    json
}
