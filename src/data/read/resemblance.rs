//! Whether a line at the top or the bottom of a table could be one of its rows, however broken.
//!
//! Only a line that cannot is left out as a title or a footer. Any other is read, so that its fault is named.

use super::number::{is_number, unit_of};
use super::sample::{Head, Record};
use super::split::{Cursor, count_rows};
use super::words::{self, fold};

/// A column with more different cells than this, its name among them, does not hold classes.
const MOST_CLASSES: usize = 4;
const YEARS: std::ops::RangeInclusive<u32> = 1900..=2100;

/// `numeric` says of each column whether it is mostly numbers.
pub fn could_be_row(sample: &Head, numeric: &[bool], record: &Record) -> bool {
    let (pieces, last) = (pieces(record), numeric.len() - 1);
    let amounts = pieces.iter().filter(|piece| is_amount(piece)).count();
    let Some((&start, &end)) = pieces.first().zip(pieces.last()) else { return false };
    let has_separator = sample.splitter.separator.is_some();
    let is_class = |column: usize, cell: &str| {
        classes(sample, record, column).is_some_and(|classes| classes.contains(&cell))
    };

    let has_other_separator = pieces.len() == numeric.len()
        && record.cells.len() < pieces.len()
        && !record.values().any(|cell| cell.contains(' '));
    let is_mostly_numbers =
        amounts * 2 > pieces.len() && (is_amount(start) || !numeric[0] || has_other_separator);
    let is_cut_short = has_separator
        && record.numbers > 0
        && match numeric[0] {
            true => is_number(record.cell(0)),
            false => (0..=last).all(|column| !numeric[column] || !is_word(record.cell(column))),
        };
    let ends_in_class = !numeric[last]
        && (record
            .values()
            .last()
            .is_some_and(|cell| is_class(last, cell) && (has_separator || pieces.len() == 1))
            || (amounts > 0 && pieces.len() <= numeric.len() + 1 && is_class(last, end)));
    let has_class_in_place = sample.fits(record)
        && record.values().count() > 1
        && [0, last].into_iter().any(|column| is_class(column, record.cell(column)));
    is_mostly_numbers || is_cut_short || ends_in_class || has_class_in_place
}

/// Whether the record has a new word on top of a column of classes, as a header does.
pub fn names_classes(sample: &Head, record: &Record) -> bool {
    [0, sample.width - 1].into_iter().any(|column| {
        let cell = record.cell(column);
        is_word(cell)
            && !is_amount(cell)
            && classes(sample, record, column).is_some_and(|classes| !classes.contains(&cell))
    })
}

/// Whether the record's numbers are years in even steps, above numbers that are not years.
pub fn names_years(sample: &Head, record: &Record, below: &[Record]) -> bool {
    let year = |cell: &str| cell.parse().ok().filter(|year| YEARS.contains(year)).map(i64::from);
    let columns = || (0..record.cells.len()).filter(|&column| year(record.cell(column)).is_some());
    let years: Vec<i64> = record.values().filter_map(year).collect();
    years.len() == record.numbers
        && (years.len() > 1 || (years.len() == 1 && names_classes(sample, record)))
        && years.windows(2).all(|pair| pair[1] != pair[0] && pair[1] - pair[0] == years[1] - years[0])
        && below.iter().filter(|row| columns().all(|column| year(row.cell(column)).is_some())).count() * 2
            < below.len()
}

/// Where the rows start, if the first line or two only say how many rows and columns there are.
pub fn below_counts(sample: &Head, text: &str) -> Option<Cursor> {
    let mut counts = Vec::new();
    for pair in sample.records.windows(2).take(2) {
        let (record, below) = (&pair[0], pair[1].start);
        let pieces = pieces(record);
        let numbers: Vec<usize> = pieces.iter().map_while(|piece| piece.parse().ok()).collect();
        // scikit-learn's own files go on to name the classes.
        let names_classes =
            numbers.len() == 2 && pieces.len() > 3 && record.numbers == 2 && pair[1].numbers > 2;
        if !names_classes && (sample.fits(record) || numbers.len() < pieces.len() || numbers.len() > 3) {
            return None;
        }
        counts.extend(numbers);
        let rows = count_rows(text, below);
        let is_count = |count: &usize| [rows, sample.width, sample.width - 1, 2].contains(count);
        if counts.contains(&rows) && counts.iter().all(is_count) && sample.fits(&pair[1]) {
            return Some(below);
        }
    }
    None
}

/// The few values that fill a column in the other records; `None` if there are many, or none repeats.
fn classes<'a>(sample: &Head<'a>, record: &Record, column: usize) -> Option<Vec<&'a str>> {
    let (mut classes, mut count) = (Vec::new(), 0);
    let others = sample.records.iter().filter(|other| sample.fits(other) && other.cells != record.cells);
    for cell in others.map(|other| other.cell(column)).filter(|cell| !cell.is_empty()) {
        count += 1;
        if !classes.contains(&cell) {
            classes.push(cell);
        }
        if classes.len() > MOST_CLASSES {
            return None;
        }
    }
    (count > classes.len()).then_some(classes)
}

/// The record's text, split at anything that might have been meant as a separator.
fn pieces<'a>(record: &Record<'a>) -> Vec<&'a str> {
    let is_separator =
        |letter: char| letter.is_whitespace() || matches!(words::narrow(letter), ',' | ';' | '|');
    record.values().flat_map(|cell| cell.split(is_separator)).filter(|piece| !piece.is_empty()).collect()
}

/// A number, with or without a unit.
pub fn is_amount(cell: &str) -> bool {
    is_number(cell) || unit_of(cell).is_some()
}

pub fn is_word(cell: &str) -> bool {
    let is_gap = |key: String| words::is_missing(&key) || words::is_placeholder(&key);
    !is_number(cell) && !is_gap(fold(cell))
}
