//! LIBSVM: a label, then `index:value` for each feature that is not zero.

use super::column::ColumnId;
use super::error::ReadError;
use super::note::Note;
use super::number::{Marks, Parsed, is_number};
use super::sample::SAMPLE_BYTES;
use super::split::{Cursor, is_comment, start_of};
use super::table::Table;
use super::words::excerpt;
use super::{Opening, Rows};
use crate::data::Dataset;

/// How many lines tell whether a file is in this format.
const TELLING_LINES: usize = 20;

/// The features of every row. The labels are the table's one column.
#[derive(Default)]
pub struct Sparse {
    indices: Vec<u32>,
    values: Vec<f64>,
    /// Where each row ends in `indices` and `values`.
    ends: Vec<usize>,
    /// Every index that some row has, in order.
    pub used: Vec<u32>,
}

impl Sparse {
    pub fn row(&self, row: usize) -> impl Iterator<Item = (u32, f64)> {
        let start = row.checked_sub(1).map_or(0, |above| self.ends[above]);
        (start..self.ends[row]).map(|at| (self.indices[at], self.values[at]))
    }

    pub fn counts_from_zero(&self) -> bool {
        self.used.first() == Some(&0)
    }

    fn push(&mut self, line: &str, row: usize) -> Result<(), ReadError> {
        let start = self.indices.len();
        let mut highest = None;
        for token in tokens(line).skip(1) {
            let is_new =
                |&(index, _): &(u32, f64)| Some(index) > highest || !self.indices[start..].contains(&index);
            let (index, value) =
                pair(token).filter(is_new).ok_or_else(|| ReadError::BadPair { row, text: excerpt(token) })?;
            highest = highest.max(Some(index));
            self.indices.push(index);
            self.values.push(value);
            if let Err(place) = self.used.binary_search(&index) {
                self.used.insert(place, index);
                Table::check_width(self.used.len())?;
            }
        }
        self.ends.push(self.indices.len());
        Ok(Dataset::check_size(1, self.values.len().max(1))?)
    }
}

struct Libsvm;

pub fn matches(text: &str) -> bool {
    let text = start_of(text, SAMPLE_BYTES);
    let mut cursor = Cursor::start(text);
    let lines = std::iter::from_fn(|| cursor.line(text)).filter(|line| tokens(line).nth(1).is_some());
    lines.take(TELLING_LINES).map(|line| if has_pairs(line) { 1 } else { -1 }).sum::<i32>() > 0
}

pub fn open(text: &str) -> Opening {
    let mut table = Table::new(Vec::new(), 1, Marks::POINT);
    table.sparse = Some(Sparse::default());
    let (mut cursor, mut title) = (Cursor::start(text), Vec::new());
    let mut next = cursor;
    while let Some(line) = next.line(text) {
        match tokens(line).next() {
            Some(first) if is_number(first) || has_pairs(line) => break,
            Some(_) => title.push(line),
            None => {}
        }
        cursor = next;
    }
    table.notes.extend(title.first().map(|first| Note::Title { count: title.len(), text: excerpt(first) }));
    Opening { rows: Box::new(Libsvm), cursor, table, dims: 1 }
}

impl Rows for Libsvm {
    fn read(
        &self,
        text: &str,
        cursor: &mut Cursor,
        until: usize,
        table: &mut Table,
    ) -> Result<(), ReadError> {
        while cursor.offset < until {
            let (row, line) = (cursor.row, cursor.line(text).unwrap_or_default());
            let Some(label) = tokens(line).next() else { continue };
            let is_unlabelled = pair(label).is_some();
            table.push(row, &[if is_unlabelled { "" } else { label }])?;
            table.sparse.get_or_insert_default().push(line, row)?;
        }
        Ok(())
    }
}

/// The label and the pairs, without a comment or a ranking task's query number.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split_ascii_whitespace()
        .take_while(|token| !is_comment(token))
        .filter(|token| !token.starts_with("qid:"))
}

fn has_pairs(line: &str) -> bool {
    tokens(line).nth(1).is_some() && tokens(line).skip(1).take(4).all(|token| pair(token).is_some())
}

fn pair(token: &str) -> Option<(u32, f64)> {
    let (index, text) = token.split_once(':')?;
    let unusual = || if let Parsed::Number(value) = Marks::POINT.parse(text) { Some(value) } else { None };
    Some((index.parse().ok()?, Marks::POINT.parse_plain(text).or_else(unusual)?))
}

/// The first few indices, to list in a message.
pub fn ids(used: &[u32]) -> Vec<ColumnId> {
    used.iter().take(TELLING_LINES).map(|&index| ColumnId { number: index as usize, name: None }).collect()
}
