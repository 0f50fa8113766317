//! Which lines of a file are its title, its header, its rows and its footer.

use super::error::ReadError;
use super::note::Note;
use super::number::is_number;
use super::resemblance::{could_be_row, is_amount, is_word, names_classes, names_years};
use super::sample::{Head, Record};
use super::split::{Cursor, count_byte, filled_width, unescape};
use super::words::{self, excerpt};

/// The most lines below a table that can be its footer.
const FOOTER_LINES: usize = 20;

pub struct Layout<'a> {
    sample: &'a Head<'a>,
    /// Whether each column is mostly numbers.
    numeric: Vec<bool>,
    header: Option<usize>,
    first_row: usize,
}

impl<'a> Layout<'a> {
    /// `has_header` is what the user said, if anything. The sample must have a record.
    pub fn new(sample: &'a Head<'a>, has_header: Option<bool>) -> Self {
        let numeric = (0..sample.width).map(|column| is_numeric(sample, column)).collect();
        let mut layout = Self { sample, numeric, header: None, first_row: 0 };
        let records = &sample.records;
        let first_full = records.iter().position(|record| layout.is_full(record)).unwrap_or(0);
        layout.header = match has_header {
            Some(false) => None,
            Some(true) => layout.find_header().or(Some(first_full)),
            None => layout.find_header(),
        };
        let below = layout.header.map_or(0, |header| header + 1);
        let starts_rows = |record: &Record| match has_header {
            Some(false) => layout.is_full(record) || layout.could_be_row(record),
            _ => layout.resembles_row(record) || layout.could_be_row(record),
        };
        let first_row = (below..records.len()).find(|&at| starts_rows(&records[at]));
        layout.first_row = first_row.unwrap_or(below);
        layout
    }

    pub fn rows(&self) -> &'a [Record<'a>] {
        &self.sample.records[self.first_row..]
    }

    /// Where the rows start: just below the title and the header.
    pub fn start(&self, text: &str) -> Cursor {
        let Some(above) = self.sample.records[..self.first_row].last() else { return self.sample.top };
        let mut cursor = above.start;
        self.sample.splitter.split(text, &mut cursor, &mut Vec::new());
        cursor
    }

    /// How many features there are by default, at the least: the label and a row number may be numbers too.
    pub fn fewest_dims(&self) -> usize {
        let is_whole = |column: usize| self.rows().iter().all(|row| row.cell(column).parse::<i64>().is_ok());
        let numbers = self.numeric_columns().count();
        let has_label = numbers == self.numeric.len() || self.numeric_columns().any(is_whole);
        numbers.saturating_sub(usize::from(has_label) + usize::from(self.numeric[0] && self.has_row_names()))
    }

    /// The columns' names; none without a header.
    pub fn names(&self, text: &str) -> Result<Vec<String>, ReadError> {
        let Some(header) = self.header.map(|at| &self.sample.records[at]) else {
            return Ok(self.names_in_comment(text));
        };
        let (found, expected) = (header.cells.len(), self.sample.width);
        // R gives its column of row names no cell in the header.
        let unnamed = self.leaves_out_row_names(header).then(String::new);
        if found < expected && unnamed.is_none() {
            return Err(ReadError::RaggedRow { row: header.start.row, found, expected });
        }
        let names = header.cells[..filled_width(&header.cells)].iter().map(|cell| unescape(cell));
        Ok(unnamed.into_iter().chain(names).collect())
    }

    /// The header's cells, to know it by if it comes again. A header of numbers could be a row, and has none.
    pub fn header_cells(&self) -> Vec<String> {
        let header = self.header.map(|at| &self.sample.records[at]);
        let header = header.filter(|header| header.values().any(is_word));
        header
            .iter()
            .flat_map(|header| &header.cells[..filled_width(&header.cells)])
            .map(|cell| unescape(cell))
            .collect()
    }

    pub fn title(&self) -> Option<Note> {
        let mut above = (0..self.first_row).filter(|&at| Some(at) != self.header);
        let first = &self.sample.records[above.next()?];
        Some(Note::Title { count: above.count() + 1, text: summary(first) })
    }

    /// Where the rows end, and a note on what follows them.
    pub fn footer(&self, text: &str) -> (usize, Option<Note>) {
        let top = self.rows().first().map_or(text.len(), |row| row.start.offset);
        let (mut end, mut count, mut note) = (text.len(), 0, None);
        while count < FOOTER_LINES {
            let above = text[..end].trim_end();
            let start = above.rfind(['\n', '\r']).map_or(0, |line_end| line_end + 1);
            let line = &text[start..end];
            let record = Record::new(Cursor { offset: start, row: 0 }, self.sample.splitter.cells(line));
            let ends_quoted_text = count_byte(line, b'"') % 2 == 1;
            if start <= top || ends_quoted_text || !(record.cells.is_empty() || self.is_footer(&record)) {
                break;
            }
            if !record.cells.is_empty() {
                count += 1;
                note = Some(Note::Footer { count, text: summary(&record) });
            }
            end = start;
        }
        (end, note)
    }

    fn is_footer(&self, record: &Record) -> bool {
        let column = record.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let first = record.cell(column);
        let above = self.rows().iter().take_while(|row| row.start.offset < record.start.offset);
        let is_new_word = is_word(first) && above.into_iter().all(|row| row.cell(column) != first);
        let is_remark =
            (!self.resembles_row(record) || record.values().count() == 1) && !self.could_be_row(record);
        is_new_word && (words::names_total(first) || is_remark)
    }

    /// Of the records above the first clean row, the one with the most different names.
    fn find_header(&self) -> Option<usize> {
        let records = &self.sample.records;
        let is_clean = |at: usize| self.is_clean_row(&records[at]) && !self.is_header(at);
        let first_clean = (0..records.len()).find(|&at| is_clean(at)).unwrap_or(records.len());
        let candidates = (0..first_clean).filter(|&at| self.is_header(at));
        if self.numeric_columns().next().is_none() {
            return candidates.into_iter().find(|&at| self.is_full(&records[at]));
        }
        candidates.max_by_key(|&at| {
            let cells =
                &records[at].cells[..filled_width(&records[at].cells).min(self.sample.width).min(100)];
            let repeats =
                (0..cells.len()).filter(|&at| cells[at].is_empty() || cells[..at].contains(&cells[at]));
            (cells.len() - repeats.count(), !self.could_be_row(&records[at]))
        })
    }

    fn is_header(&self, at: usize) -> bool {
        let (record, below) = (&self.sample.records[at], &self.sample.records[at + 1..]);
        let is_unique = |column: usize| {
            below.iter().all(|row| row.cell(column) != record.cell(column) || row.cells == record.cells)
        };
        if !self.could_name_columns(record, below.first()) {
            return false;
        }
        let numeric = self.numeric_columns().count();
        if numeric == 0 {
            return (0..record.cells.len()).all(|column| record.cell(column).is_empty() || is_unique(column));
        }
        let named = self.numeric_columns().filter(|&column| is_word(record.cell(column))).count();
        // Among words, "y" is more likely to mean yes.
        let names_label = |column: usize| {
            let cell = record.cell(column);
            words::names_label(cell) && (cell.len() > 1 || self.numeric[column]) && is_unique(column)
        };
        let is_broken_row = || {
            self.numeric_columns().any(|column| is_amount(record.cell(column)))
                && self.could_be_row(record)
                && !names_classes(self.sample, record)
        };
        (((named > 0 && record.numbers == 0) || named * 2 > numeric) && !is_broken_row())
            || (0..self.sample.width).any(names_label)
            || (at == 0 && counts_columns(record) && is_unique(record.cells.len() - 1))
            || names_years(self.sample, record, below)
    }

    /// Whether the record is wide enough for a header. A narrow one right on top of the rows counts, to
    /// be refused later: the rows may have been split at their decimal commas.
    fn could_name_columns(&self, record: &Record, next: Option<&Record>) -> bool {
        let (found, expected) = (record.cells.len(), self.sample.width);
        let is_on_top =
            next.is_some_and(|row| row.start.row == record.start.row + 1 && self.is_clean_row(row));
        record.values().count() >= expected.min(2)
            && match self.sample.splitter.separator {
                Some(_) => found >= expected || is_on_top,
                None => found == expected || (is_on_top && self.leaves_out_row_names(record)),
            }
    }

    /// NumPy writes the header as a comment, and some tables name their first column "#".
    fn names_in_comment(&self, text: &str) -> Vec<String> {
        let above = text[..self.rows().first().map_or(0, |row| row.start.offset)].trim_end();
        let line = above.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{FEFF}');
        let cells = self.sample.splitter.commented_cells(line);
        let is_name = |cell: &&str| !is_number(cell) && !cell.contains(':');
        let is_header = filled_width(&cells) == self.sample.width && cells.iter().all(is_name);
        if is_header { cells.into_iter().map(unescape).collect() } else { Vec::new() }
    }

    /// Whether the first column rises through whole numbers, or holds words that never repeat.
    fn has_row_names(&self) -> bool {
        let firsts = self.first_cells();
        let rises =
            |pair: &[&str]| matches!((pair[0].parse::<u32>(), pair[1].parse()), (Ok(a), Ok(b)) if a < b);
        if self.numeric[0] { firsts.windows(2).all(rises) } else { all_differ(&firsts) }
    }

    /// Whether a header is one cell short because the first column names the rows. pandas and R print blanks
    /// above that column, and after a shuffle its numbers are in no order.
    fn leaves_out_row_names(&self, header: &Record) -> bool {
        let is_shuffled = || {
            let firsts = self.first_cells();
            firsts.iter().all(|cell| cell.parse::<u32>().is_ok()) && all_differ(&firsts)
        };
        header.cells.len() + 1 == self.sample.width
            && (self.has_row_names() || (self.sample.is_indented(header) && is_shuffled()))
    }

    fn first_cells(&self) -> Vec<&'a str> {
        self.sample.records.iter().filter(|record| self.is_clean_row(record)).map(|row| row.cell(0)).collect()
    }

    fn is_full(&self, record: &Record) -> bool {
        self.sample.fits(record) && record.values().count() >= self.sample.width.min(2)
    }

    fn could_be_row(&self, record: &Record) -> bool {
        could_be_row(self.sample, &self.numeric, record)
    }

    fn is_clean_row(&self, record: &Record) -> bool {
        self.is_full(record) && self.numeric_columns().all(|column| !is_word(record.cell(column)))
    }

    /// Near enough to a row that a fault in it must be reported rather than skipped.
    fn resembles_row(&self, record: &Record) -> bool {
        let numbers = self.numeric_columns().filter(|&column| is_number(record.cell(column))).count();
        self.is_clean_row(record)
            || (self.is_full(record) && numbers * 2 >= self.numeric_columns().count())
            || record.numbers * 2 > self.sample.width
    }

    fn numeric_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.numeric.len()).filter(|&column| self.numeric[column])
    }
}

fn is_numeric(sample: &Head, column: usize) -> bool {
    let rows = || sample.records.iter().filter(|record| record.numbers > 0 && sample.fits(record));
    let count = |test: fn(&str) -> bool| rows().filter(|row| test(row.cell(column))).count();
    count(is_number) >= count(is_word).max(1)
}

fn all_differ(cells: &[&str]) -> bool {
    (0..cells.len()).all(|at| !cells[..at].contains(&cells[at]))
}

/// pandas names unnamed columns 0, 1, 2, …
fn counts_columns(record: &Record) -> bool {
    record.values().count() > 2 && record.values().enumerate().all(|(at, cell)| cell.parse() == Ok(at))
}

fn summary(record: &Record) -> String {
    excerpt(&record.values().collect::<Vec<_>>().join(" "))
}
