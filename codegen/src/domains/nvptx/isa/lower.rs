//! Lowers the instruction set to its tables.

use std::collections::BTreeSet;

use accelspec_core::ptx::code::{COUNT, NEGATED, OPERAND, OPTIONAL, modifier};
use accelspec_core::ptx::{Construct, InstructionForm, InstructionRule, Opcode, PtxasName, Word};
use itertools::Itertools;

use super::check::{Entry, Isa};
use super::{Clause, Slot, Test};
use crate::table::{Builder, children};

impl Isa {
    pub fn lower(&self, tables: &mut Builder) {
        let class = |word| self.vocabulary.class(word);
        let classes = self.words.names().filter_map(class).sorted().dedup().collect_vec();
        let number = |word| class(word).and_then(|own| classes.iter().position(|&one| one == own));
        tables
            .named(&Word::TABLE, &self.words)
            .set("other_case", &self.other_cases)
            .set("class", self.words.names().map(class))
            .set("bits", self.words.names().map(|word| self.vocabulary.width(word)))
            .set(
                "class_number",
                self.words.names().map(|word| number(word).map_or(0, |at| at + 1)),
            );

        let words = |name: &str| name.split('.').map(|word| self.word(word)).collect_vec();
        tables
            .named(&Opcode::TABLE, &self.opcode_names)
            .set("words", self.opcode_names.names().map(words))
            .set("forms", children(self.opcodes.iter().map(|entry| entry.forms.len())))
            .set("rules", children(self.opcodes.iter().map(|entry| entry.rules.len())));

        let mut texts = Vec::new();
        let mut slots = Vec::new();
        for (name, entry) in self.opcode_names.names().zip(&self.opcodes) {
            let mentions = Mentions::of(entry);
            for form in &entry.forms {
                texts.push(format!("{name}{form}"));
                slots.push(
                    form.slots.iter().flat_map(|slot| self.slot(slot, &mentions)).collect_vec(),
                );
            }
        }
        tables.keyed(&InstructionForm::TABLE, texts.len()).set("text", &texts).set("slots", &slots);
        self.lower_rules(tables);
    }

    /// The opcodes' rules, then one for each construct, then one for each name of ptxas.
    fn lower_rules(&self, tables: &mut Builder) {
        let mut names = Vec::new();
        let mut requirements = Vec::new();
        let mut clauses = Vec::new();
        for rule in self.opcodes.iter().flat_map(|entry| &entry.rules) {
            names.push(rule.name.clone());
            requirements.push(rule.requirement.as_ref());
            clauses
                .push(rule.pattern.clauses.iter().flat_map(|one| self.clause(one)).collect_vec());
        }
        let named = [
            (&Construct::TABLE, &self.constructs, ""),
            (&PtxasName::TABLE, &self.ptxas_names, "'"),
        ];
        for (table, (symbols, own), quote) in named {
            tables.named(table, symbols).set("rule", names.len()..names.len() + own.len());
            names.extend(symbols.names().map(|name| format!("{quote}{name}{quote}")));
            requirements.extend(own.iter().map(Some));
        }
        clauses.resize(names.len(), Vec::new());
        tables
            .keyed(&InstructionRule::TABLE, names.len())
            .set("name", &names)
            .set("requirement", &requirements)
            .set("clauses", &clauses);
    }

    fn word(&self, word: &str) -> u16 {
        self.words.find(word).expect("every word is declared") as u16
    }

    /// A partial name need only try the choices that rules tell apart, and these come first.
    fn slot(&self, slot: &Slot, mentions: &Mentions<'_>) -> Vec<u16> {
        let is_among = |all: &BTreeSet<&str>, word: &String| all.contains(word.as_str());
        let (told, plain): (Vec<_>, Vec<_>) =
            slot.words.iter().partition(|word| is_among(&mentions.any, word));
        let is_empty_best =
            slot.is_optional && !slot.words.iter().any(|word| is_among(&mentions.negated, word));
        let tried = if is_empty_best { 0 } else { told.len() + plain.len().min(1) };
        let head = tried as u16 | if slot.is_optional { OPTIONAL } else { 0 };
        item(head, told.into_iter().chain(plain).map(|word| self.word(word)).collect())
    }

    fn clause(&self, clause: &Clause) -> Vec<u16> {
        let mut head = if clause.is_negated { NEGATED } else { 0 };
        let mut kinds = 0;
        let mut body = Vec::new();
        for test in &clause.any_of {
            head |= match *test {
                Test::Modifier(_) => 0,
                Test::Count(_) => COUNT,
                Test::Kind(at, _) | Test::Value(at, _) => OPERAND | u16::from(at),
            };
            match test {
                Test::Modifier(one) => body.push(modifier(self.word(&one.word).into(), one.place)),
                Test::Count(number) | Test::Value(_, number) => body.push((*number).into()),
                Test::Kind(_, kind) => kinds |= 1 << *kind as u16,
            }
        }
        if head & OPERAND != 0 {
            body.insert(0, kinds);
        }
        item(head, body)
    }
}

/// The words that an opcode's rules name, and those that they name after `!`.
struct Mentions<'a> {
    any: BTreeSet<&'a str>,
    negated: BTreeSet<&'a str>,
}

impl<'a> Mentions<'a> {
    fn of(entry: &'a Entry) -> Self {
        let clauses = entry.rules.iter().flat_map(|rule| &rule.pattern.clauses);
        let words = |clause: &'a Clause| {
            clause.any_of.iter().filter_map(|test| match test {
                Test::Modifier(modifier) => Some(modifier.word.as_str()),
                _ => None,
            })
        };
        let negated = clauses.clone().filter(|clause| clause.is_negated).flat_map(words).collect();
        Self { any: clauses.flat_map(words).collect(), negated }
    }
}

fn item(head: u16, body: Vec<u16>) -> Vec<u16> {
    [vec![body.len() as u16, head], body].concat()
}
