//! From a rule's text to its syntax tree.

use proc_macro2::{TokenStream, TokenTree};

use super::Source;
use crate::load::Diagnostic;

// These keep syn's recursion, and the evaluator's, well within a thread's stack.
const MAX_BYTES: usize = 1000;
const MAX_DEPTH: usize = 12;
const MAX_SIGNS: usize = 100;

/// The signs and keywords of the language. Others could lead syn into types, items or patterns.
const SIGNS: &str = "+-*/%<>=!&|.,";
const KEYWORDS: [&str; 4] = ["if", "else", "true", "false"];

pub(super) fn expression(source: &Source) -> Result<syn::Expr, Diagnostic> {
    let whole = 0..source.text.len();
    if whole.end > MAX_BYTES {
        return Err(source.error(&whole, "over the limit of 1,000 bytes in a rule"));
    }
    let tokens: TokenStream = source.text.parse().map_err(|error: proc_macro2::LexError| {
        let at = error.span().byte_range().start;
        let message = match source.text.get(at..).and_then(|rest| rest.chars().next()) {
            Some(sign) if !"()[]{}".contains(sign) => format!("`{sign}` has no meaning in a rule"),
            _ => "a bracket has no partner".to_owned(),
        };
        source.error(&(at..source.text.len()), message)
    })?;
    screen(source, tokens.clone(), 0, &mut 0)?;
    syn::parse2(tokens).map_err(|error| source.error(&error.span().byte_range(), error.to_string()))
}

/// Refuses the tokens that no rule has, and counts in `signs` those that nest expressions.
fn screen(
    source: &Source,
    tokens: TokenStream,
    depth: usize,
    signs: &mut usize,
) -> Result<(), Diagnostic> {
    for token in tokens {
        let part = token.span().byte_range();
        let is_allowed = match &token {
            TokenTree::Group(_) if depth == MAX_DEPTH => {
                return Err(source.error(&part, "over the limit of 12 brackets inside each other"));
            }
            TokenTree::Group(group) => {
                *signs += 1;
                screen(source, group.stream(), depth + 1, signs)?;
                true
            }
            TokenTree::Punct(sign) => {
                // A `<` may open a type, which takes syn far more stack.
                *signs +=
                    if sign.as_char() == '<' { 4 } else { usize::from(sign.as_char() != ',') };
                SIGNS.contains(sign.as_char())
            }
            TokenTree::Ident(word) if KEYWORDS.iter().any(|keyword| word == keyword) => {
                *signs += 1;
                true
            }
            TokenTree::Ident(_) => syn::parse2::<syn::Ident>(token.clone().into()).is_ok(),
            TokenTree::Literal(_) => true,
        };
        if !is_allowed {
            let mut error = source.error(&part, format!("a rule cannot have `{token}`"));
            if token.to_string() == "type" {
                error.help(
                    "a tensor's type is its `.element`, and an argument so named is `r#type`",
                );
            }
            return Err(error);
        }
        if *signs > MAX_SIGNS {
            let mut error = source.error(&part, "the rule has too many operations");
            error.help("split it into several rules");
            return Err(error);
        }
    }
    Ok(())
}
