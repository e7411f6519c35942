//! One generated Rust file.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

const WIDTH: usize = 100;

/// The text of a generated file, added to item by item.
pub(crate) struct RustFile {
    pub text: String,
}

impl RustFile {
    pub fn new(about: &str) -> Self {
        // prettyplease and rustfmt break some lines differently.
        let mut file = Self { text: String::new() };
        let about =
            about.trim().lines().map(|line| format!(" {}", line.trim()).trim_end().to_owned());
        file.items(quote!(#(#![doc = #about])* #![cfg_attr(rustfmt, rustfmt::skip)]));
        file
    }

    /// Adds items, after a blank line.
    pub fn items(&mut self, items: TokenStream) {
        let file = syn::parse2(items).expect("emitters write valid Rust");
        self.text.push('\n');
        self.text += &prettyplease::unparse(&file);
    }

    /// Adds `static NAME: [ITEM; N]`, with as many items on a line as fit. prettyplease would give
    /// each a line of its own, and parsing them all for it would take most of a run.
    pub fn array(&mut self, name: &Ident, of: &str, items: impl ExactSizeIterator<Item: Item>) {
        self.text += &format!("\npub(super) static {name}: [{of}; {}] = [", items.len());
        let mut line_start = 0;
        for item in items {
            if line_start == 0 || self.text.len() - line_start > WIDTH - 22 {
                line_start = self.text.len();
                self.text.push_str("\n   ");
            }
            self.text.push(' ');
            item.write(&mut self.text);
            self.text.push(',');
        }
        self.text.push_str("\n];\n");
    }
}

/// An expression in an array.
pub(crate) trait Item {
    fn write(self, text: &mut String);
}

impl Item for u64 {
    fn write(self, text: &mut String) {
        text.push_str(itoa::Buffer::new().format(self));
    }
}

/// The pieces of the expression.
impl<const N: usize> Item for [&str; N] {
    fn write(self, text: &mut String) {
        text.extend(self);
    }
}

impl Item for String {
    fn write(self, text: &mut String) {
        text.push_str(&self);
    }
}
