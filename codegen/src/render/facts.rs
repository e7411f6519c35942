//! `facts.txt`: every fact of a domain by name, on a line of its own, for people to review.

use accelspec_core::table::schema::Shape;
use foldhash::HashMap;
use itertools::Itertools;

use crate::table::{ColumnReader, Reader, TableReader};

/// The text of the file.
pub(crate) fn listing(domain: Reader<'_>) -> String {
    let mut text = String::new();
    for table in domain.tables().filter(|table| table.schema.presence.is_fact()) {
        text.push('\n');
        list(table, &mut text);
    }
    text
}

fn list(table: TableReader<'_>, text: &mut String) {
    let mut columns = table.fact_columns().map(Words::new).collect_vec();
    for (row, aliases) in table.rows().zip(table.aliases()) {
        let subject = on_one_line([table.schema.noun, &table.label(row)].join(" "));
        let subject = subject.trim_end();
        let start = text.len();
        for alias in aliases {
            text.extend([subject, ": alias = ", alias, "\n"]);
        }
        for words in &mut columns {
            let name = words.column.schema.name;
            let numbers = words.column.numbers(row);
            match words.column.schema.shape {
                Shape::List if numbers.len() == 0 => {}
                Shape::List => {
                    let values = numbers.map(|number| words.of(number).to_owned()).join(", ");
                    text.extend([subject, ": ", name, " = [", &values, "]\n"]);
                }
                shape => {
                    let verb = if shape == Shape::Set { " has " } else { " = " };
                    for number in numbers {
                        text.extend([subject, ": ", name, verb, words.of(number), "\n"]);
                    }
                }
            }
        }
        if text.len() == start {
            text.extend([subject, "\n"]);
        }
    }
}

/// A column's values as text. Most come many times.
struct Words<'t> {
    column: ColumnReader<'t>,
    known: HashMap<u64, String>,
}

impl<'t> Words<'t> {
    fn new(column: ColumnReader<'t>) -> Self {
        Self { column, known: HashMap::default() }
    }

    fn of(&mut self, number: u64) -> &str {
        self.known
            .entry(number)
            .or_insert_with(|| on_one_line(self.column.value(number).to_string()))
    }
}

fn on_one_line(text: String) -> String {
    if text.contains('\n') { text.replace('\n', "\\n") } else { text }
}
