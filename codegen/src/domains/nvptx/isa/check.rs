//! Checks the instruction set.

use std::collections::{BTreeMap, BTreeSet};

use accelspec_core::ptx::code::{
    MAX_CHOICES, MAX_LENGTH, MAX_OPERANDS, MAX_ORDERED, MAX_RULES, MAX_WORDS,
};
use accelspec_core::ptx::{Construct, Opcode, PtxasName, Word};
use accelspec_core::table::schema::Table;
use itertools::Itertools;

use super::vocabulary::check_word;
use super::{Form, Pattern, Test, Vocabulary};
use crate::domains::nvptx::gated::Gates;
use crate::domains::nvptx::schema::File;
use crate::load::Diagnostics;
use crate::load::yaml::Text;
use crate::table::requirement::{Expression, Requirement};
use crate::table::{Kind, Symbols, natural_order, no_aliases, section};

/// The checked instruction set.
pub(in crate::domains::nvptx) struct Isa {
    pub(super) vocabulary: Vocabulary,
    pub(super) words: Symbols,
    /// For each word, the spelling that differs only in letter case, such as `nan` and `NaN`.
    pub(super) other_cases: Vec<Option<String>>,
    pub(super) opcode_names: Symbols,
    pub(super) opcodes: Vec<Entry>,
    pub(super) constructs: (Symbols, Vec<Requirement>),
    pub(super) ptxas_names: (Symbols, Vec<Requirement>),
}

/// One opcode.
pub(super) struct Entry {
    pub forms: Vec<Form>,
    pub rules: Vec<Rule>,
}

pub(super) struct Rule {
    pub name: String,
    pub pattern: Pattern,
    /// There is none for what every target refuses.
    pub requirement: Option<Requirement>,
}

impl Isa {
    pub fn check(files: &mut [File], gates: &mut Gates<'_>) -> Self {
        let errors = &mut gates.context.errors;
        let vocabulary = Vocabulary::new(&*files);
        let mut uses = check_vocabulary(files, errors);
        let forms = check_forms(files, &vocabulary, &mut uses, errors);
        let kind = Kind::of(&Opcode::TABLE).case_sensitive().with_punctuation();
        let (opcode_names, forms) = Symbols::declare(kind, forms, no_aliases, errors);
        let (words, other_cases) = declare_words(uses, errors);
        let opcodes = forms.into_iter().map(|forms| Entry { forms, rules: Vec::new() }).collect();
        let probed = section(files, |file| &mut file.special_registers).collect_vec();
        let probed =
            probed.into_iter().chain(section(files, |file| &mut file.directives)).collect_vec();
        let constructs = section(files, |file| &mut file.construct_rules);
        let constructs = named_rules(&Construct::TABLE, constructs, gates);
        for (name, _) in probed.iter().filter(|(name, _)| constructs.0.find(name).is_none()) {
            gates
                .context
                .errors
                .error(name.span, format!("`{name}` has no requirement"))
                .help("give it one in `constructRules`, or have `import nvptx` measure it");
        }
        let ptxas_names =
            named_rules(&PtxasName::TABLE, section(files, |file| &mut file.ptxas_names), gates);
        let mut isa =
            Self { vocabulary, words, other_cases, opcode_names, opcodes, constructs, ptxas_names };
        isa.check_rules(files, gates);
        isa
    }

    fn check_rules(&mut self, files: &mut [File], gates: &mut Gates<'_>) {
        let gated = section(files, |file| &mut file.instruction_rules);
        let mut written = gated.map(|(name, needs)| (name, Some(needs))).collect_vec();
        written
            .extend(section(files, |file| &mut file.refused_instructions).map(|name| (name, None)));
        written.sort_by(|(a, _), (b, _)| natural_order(a, b));
        let names = written.iter().map(|(name, _)| (name.as_str(), name.span));
        gates.context.errors.check_unique("rule", names);
        for (name, needs) in written {
            let requirement = needs.map(|needs| gates.check(&name, &needs));
            if let Err(mistake) = self.add_rule(&name, requirement) {
                gates.context.errors.error(name.span, mistake);
            }
        }
    }

    fn add_rule(&mut self, name: &str, requirement: Option<Requirement>) -> Result<(), String> {
        let is_opcode = |opcode: &str| self.opcode_names.find(opcode).is_some();
        let pattern = Pattern::parse(name, &self.vocabulary, is_opcode)?;
        for test in pattern.clauses.iter().flat_map(|clause| &clause.any_of) {
            match test {
                Test::Modifier(modifier) if self.words.find(&modifier.word).is_none() => {
                    return Err(format!("no form has the modifier `{}`", modifier.word));
                }
                Test::Modifier(modifier) if modifier.place >= MAX_ORDERED => {
                    return Err(format!("over the limit of {MAX_ORDERED} modifiers of one class"));
                }
                Test::Modifier(_) => {}
                _ if requirement.is_none() => return Err("only modifiers can be refused".into()),
                Test::Count(at) | Test::Kind(at, _) | Test::Value(at, _) => {
                    if usize::from(*at) >= MAX_OPERANDS {
                        return Err(format!("over the limit of {MAX_OPERANDS} operands"));
                    }
                }
            }
        }
        let opcode = self.opcode_names.find(&pattern.opcode).expect("a pattern starts with one");
        let rules = &mut self.opcodes[opcode].rules;
        if rules.len() == MAX_RULES {
            return Err(format!("over the limit of {MAX_RULES} rules for one opcode"));
        }
        rules.push(Rule { name: name.to_owned(), pattern, requirement });
        Ok(())
    }
}

/// Reports what is defined twice, and returns the words that have a class.
fn check_vocabulary(files: &mut [File], errors: &mut Diagnostics) -> Vec<Text> {
    let parts = section(files, |file| &mut file.form_parts).map(|(name, _)| name).collect_vec();
    let mut words =
        section(files, |file| &mut file.operand_types).map(|(name, _)| name).collect_vec();
    for (at, (class, members)) in section(files, |file| &mut file.ordered_modifiers).enumerate() {
        if at + 1 == MAX_ORDERED {
            errors
                .error(class.span, format!("over the limit of {MAX_ORDERED} classes, with types"));
        }
        words.extend(members);
    }
    for (noun, names) in [("part", &parts), ("ordered modifier", &words)] {
        errors.check_unique(noun, names.iter().map(|name| (name.as_str(), name.span)));
    }
    words
}

/// The distinct forms of each opcode. It adds their words to `uses`.
fn check_forms(
    files: &mut [File],
    vocabulary: &Vocabulary,
    uses: &mut Vec<Text>,
    errors: &mut Diagnostics,
) -> Vec<(Text, Vec<Form>)> {
    let mut opcodes = BTreeMap::<String, (Text, Vec<Form>)>::new();
    let mut seen = BTreeSet::new();
    for (key, texts) in section(files, |file| &mut file.instructions) {
        let names = key.split('|').map(str::trim).collect_vec();
        let words = names.iter().flat_map(|name| name.split('.'));
        if let Err(mistake) = words.clone().try_for_each(|word| check_word(word).map(drop)) {
            errors.error(key.span, mistake);
            continue;
        }
        uses.extend(words.map(|word| key.derived(word)));
        let longest = names.iter().map(|name| name.split('.').count()).max().unwrap_or(0);
        for text in texts.iter() {
            let parsed = Form::parse(text, vocabulary);
            let checked = parsed.and_then(|forms| {
                forms.into_iter().map(|form| within_limits(form, longest)).try_collect()
            });
            let forms: Vec<_> = checked.unwrap_or_else(|mistake| {
                errors.error(text.span, mistake);
                Vec::new()
            });
            let words = forms.iter().flat_map(|form| &form.slots).flat_map(|slot| &slot.words);
            uses.extend(
                words.filter(|&word| seen.insert(word.clone())).map(|word| text.derived(word)),
            );
            for &name in &names {
                let entry = opcodes
                    .entry(name.to_owned())
                    .or_insert_with(|| (key.derived(name), Vec::new()));
                entry.1.extend(forms.iter().cloned());
            }
        }
    }
    for (_, forms) in opcodes.values_mut() {
        forms.sort_by(|a, b| a.slots.cmp(&b.slots));
        forms.dedup_by(|a, b| a.slots == b.slots);
    }
    opcodes.into_values().collect()
}

fn within_limits(form: Form, opcode_length: usize) -> Result<Form, String> {
    if opcode_length + form.slots.len() > MAX_LENGTH {
        return Err(format!("over the limit of {MAX_LENGTH} words in an instruction"));
    }
    if form.slots.iter().any(|slot| slot.words.len() > MAX_CHOICES) {
        return Err(format!("over the limit of {MAX_CHOICES} choices for one modifier"));
    }
    Ok(form)
}

/// Two words that differ only in letter case share a row, since a table of names cannot hold both.
fn declare_words(mut uses: Vec<Text>, errors: &mut Diagnostics) -> (Symbols, Vec<Option<String>>) {
    uses.sort_by_cached_key(|word| (word.to_ascii_lowercase(), word.to_string()));
    uses.dedup();
    let mut entries = Vec::new();
    for spellings in uses.chunk_by(|a, b| a.eq_ignore_ascii_case(b)) {
        if let Some(third) = spellings.get(2) {
            errors.error(
                third.span,
                format!("`{third}` differs only in letter case from two other modifiers"),
            );
        }
        entries.push((spellings[0].clone(), spellings.get(1).map(Text::to_string)));
    }
    if let Some((word, _)) = entries.get(MAX_WORDS) {
        errors.error(word.span, format!("over the limit of {MAX_WORDS} modifiers"));
    }
    Symbols::declare(Kind::of(&Word::TABLE).with_punctuation(), entries, no_aliases, errors)
}

fn named_rules(
    table: &Table,
    entries: impl Iterator<Item = (Text, Expression)>,
    gates: &mut Gates<'_>,
) -> (Symbols, Vec<Requirement>) {
    let kind = Kind::of(table).case_sensitive().with_punctuation();
    let (names, written) = Symbols::declare(kind, entries, no_aliases, &mut gates.context.errors);
    let requirements =
        names.names().zip(&written).map(|(name, needs)| gates.check(name, needs)).collect();
    (names, requirements)
}
