//! The first records of a table, and the separator that makes most sense of them.

use super::number::is_number;
use super::split::{Cursor, Splitter, filled_width, start_of};

const RECORDS: usize = 200;
/// Very wide tables are judged on fewer records. The limit is in bytes, so that every separator gets the same.
const BYTES: usize = 100_000;
const FEWEST_RECORDS: usize = 8;
/// The sample is taken from this much of the text.
pub const SAMPLE_BYTES: usize = 4_000_000;

pub struct Record<'a> {
    pub start: Cursor,
    pub cells: Vec<&'a str>,
    pub numbers: usize,
}

impl<'a> Record<'a> {
    pub fn new(start: Cursor, cells: Vec<&'a str>) -> Self {
        Self { start, numbers: cells.iter().filter(|cell| is_number(cell)).count(), cells }
    }

    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or_default()
    }

    /// The cells that are not empty.
    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }
}

pub struct Head<'a> {
    pub splitter: Splitter,
    /// Where the sample starts.
    pub top: Cursor,
    text: &'a str,
    pub records: Vec<Record<'a>>,
    /// The usual number of cells in a row, without the empty ones at its end.
    pub width: usize,
    /// The same, with them.
    pub padded_width: usize,
}

impl<'a> Head<'a> {
    pub fn new(text: &'a str, top: Cursor, splitter: Splitter) -> Self {
        let (text, mut cursor) = (start_of(text, SAMPLE_BYTES), top);
        let (mut records, mut cells) = (Vec::new(), Vec::new());
        while cursor.offset < text.len()
            && records.len() < if cursor.offset - top.offset < BYTES { RECORDS } else { FEWEST_RECORDS }
        {
            let start = cursor;
            splitter.split(text, &mut cursor, &mut cells);
            if !cells.is_empty() {
                records.push(Record::new(start, cells.clone()));
            }
        }
        let rows = &records[first_with_number(&records)..];
        let width = commonest(&rows.iter().map(|row| filled_width(&row.cells)).collect::<Vec<_>>());
        let padded_width = commonest(&rows.iter().map(|row| row.cells.len()).collect::<Vec<_>>()).max(width);
        Self { splitter, top, text, records, width, padded_width }
    }

    pub fn is_indented(&self, record: &Record) -> bool {
        self.text[record.start.offset..].starts_with(' ')
    }

    /// Tries each separator, and keeps the first that does best.
    pub fn best(text: &'a str, cursor: Cursor) -> Self {
        let mut best = Self::new(text, cursor, Splitter::at_each(b'\t'));
        let mut best_score = best.score();
        let others = [b';', b',', b'|'].map(Splitter::at_each).into_iter().chain([Splitter::at_runs(b" \t")]);
        for sample in others.map(|splitter| Self::new(text, cursor, splitter)) {
            let score = sample.score();
            if score > best_score {
                (best, best_score) = (sample, score);
            }
        }
        // Splitting at everything would also split decimal commas, so it has to win by far.
        let mixed = Self::new(text, cursor, Splitter::at_runs(b" \t,;\""));
        if best_score > 0 && mixed.score() * 2 > best_score * 3 { mixed } else { best }
    }

    /// Two points for each row of the usual width, or one if it has numbers that are still joined.
    pub fn score(&self) -> usize {
        if self.width < 2 {
            return 0;
        }
        let records = &self.records[first_with_number(&self.records).saturating_sub(1)..];
        // A header may name a last column, such as remarks, that most rows leave off.
        let named = if self.splitter.separator.is_some() { filled_width(&records[0].cells) } else { 0 };
        let rows =
            records.iter().filter(|row| self.fits(row) || (self.width..=named).contains(&row.cells.len()));
        rows.map(|row| if row.values().any(holds_joined_numbers) { 1 } else { 2 }).sum()
    }

    pub fn fits(&self, record: &Record) -> bool {
        record.cells.len() >= self.width && filled_width(&record.cells) <= self.padded_width
    }
}

fn first_with_number(records: &[Record]) -> usize {
    records.iter().position(|record| record.numbers > 0).unwrap_or(0)
}

/// The last of the commonest widths, since titles come first.
fn commonest(widths: &[usize]) -> usize {
    let count = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.iter().copied().max_by_key(count).unwrap_or(0)
}

fn holds_joined_numbers(cell: &str) -> bool {
    !is_number(cell) && cell.split([' ', '\t', ';', ',']).all(|part| part.is_empty() || is_number(part))
}
