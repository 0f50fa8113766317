//! Lists as Python, NumPy, MATLAB and JSON write them, turned into tab-separated rows.

use std::ops::Range;

use super::error::ReadError;
use super::split::{Cursor, count_byte, is_comment};
use super::words::narrow;

/// Lines that come along when a list is copied from a program.
const OTHER_CODE: [&str; 3] = ["import ", "from ", "print("];

/// One item of an outermost list: a list of its own, or the plain values up to a line end or a semicolon.
struct Item {
    line: usize,
    /// Its place in [`Lists::cells`].
    cells: Range<usize>,
    is_list: bool,
}

#[derive(Default)]
pub struct Lists {
    /// Every value, each followed by a tab.
    cells: String,
    items: Vec<Item>,
    /// For each outermost list, the index of its first item.
    starts: Vec<usize>,
    /// Whether a list is assigned to a name.
    has_names: bool,
}

impl Lists {
    /// `None` if the text is something else.
    pub fn parse(text: &str) -> Result<Option<Self>, ReadError> {
        let rest = &text[Cursor::start(text).offset..];
        let mut parser = Parser { rest, line: 1, ..Parser::default() };
        match parser.run() {
            Some(()) => Ok(Some(parser.lists)),
            None if parser.is_shortened => Err(ReadError::ShortenedList { row: parser.line }),
            None if parser.is_surely_list => Err(ReadError::BadList { row: parser.line }),
            None => Ok(None),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.cells.split_terminator('\t')
    }

    /// The rows of one list, of a list of features with a list of labels, or of a list for each row.
    pub fn table(&self) -> Result<String, ReadError> {
        let ends = self.starts.iter().copied().skip(1).chain([self.items.len()]);
        let lists: Vec<&[Item]> =
            self.starts.iter().zip(ends).map(|(&start, end)| &self.items[start..end]).collect();
        let cells = |items: &[Item]| &self.cells[items[0].cells.start..items[items.len() - 1].cells.end];
        let is_matrix = |list: &[Item]| {
            list.len() > 1 && list.iter().all(|item| item.is_list || (self.has_names && !list[0].is_list))
        };
        let mut table = RowTexts::default();
        match lists[..] {
            [rows] => rows.iter().for_each(|row| table.push(row.line, &self.cells[row.cells.clone()], "")),
            [rows, labels] if is_matrix(rows) && count_byte(cells(labels), b'\t') == rows.len() => {
                for (row, label) in rows.iter().zip(cells(labels).split_inclusive('\t')) {
                    table.push(row.line, &self.cells[row.cells.clone()], label);
                }
            }
            [rows, labels] if is_matrix(rows) && !labels[0].is_list => {
                let found = count_byte(cells(labels), b'\t');
                return Err(ReadError::LabelCount { found, expected: rows.len() });
            }
            _ if self.has_names || lists.iter().any(|list| is_matrix(list)) => {
                return Err(ReadError::SeveralLists);
            }
            _ => lists.iter().for_each(|row| table.push(row[0].line, cells(row), "")),
        }
        Ok(table.text)
    }
}

#[derive(Default)]
struct RowTexts {
    text: String,
    lines: usize,
}

impl RowTexts {
    /// A row keeps its line's number, unless it shares that line with the row before.
    fn push(&mut self, line: usize, cells: &str, label: &str) {
        let blank_lines = line.saturating_sub(self.lines + 1);
        self.text.extend(std::iter::repeat_n("\n", blank_lines).chain([cells, label]));
        self.text.pop();
        self.text.push('\n');
        self.lines += blank_lines + 1;
    }
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    line: usize,
    lists: Lists,
    /// For each open bracket, whether it starts a list. The others belong to calls such as `array(`.
    open: Vec<bool>,
    depth: usize,
    /// Whether a plain value joins the last item.
    continues_item: bool,
    /// Whether a value outside any list is the label of the list before it, as in `[3, 4], 1`.
    takes_label: bool,
    is_surely_list: bool,
    is_shortened: bool,
}

impl<'a> Parser<'a> {
    fn run(&mut self) -> Option<()> {
        while let Some(letter) = self.rest.chars().next() {
            let is_other_code = || OTHER_CODE.iter().any(|code| self.rest.starts_with(code));
            if letter == '#' || (self.open.is_empty() && (is_comment(self.rest) || is_other_code())) {
                self.take_until(|letter| matches!(letter, '\n' | '\r'));
                continue;
            }
            if !is_punctuation(letter) {
                self.word()?;
                continue;
            }
            self.rest = &self.rest[letter.len_utf8()..];
            match narrow(letter) {
                '[' | '(' | '{' => self.open_list(),
                ']' | ')' | '}' => self.close()?,
                '\'' | '"' => {
                    let text = self.take_until(|next| narrow(next) == narrow(letter) || next == '\n');
                    self.rest = self.rest.strip_prefix(letter)?;
                    self.value(&["\"", &text.replace('"', "\"\"").replace('\t', " "), "\""].concat())?;
                }
                '\r' if self.rest.starts_with('\n') => {}
                end @ ('\n' | '\r' | ';') => {
                    self.line += usize::from(end != ';');
                    (self.continues_item, self.takes_label) = (false, false);
                }
                '=' => return None,
                _ => {}
            }
        }
        (self.open.is_empty() && !self.lists.starts.is_empty()).then_some(())
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// A value, the name of a call or of a variable, or a prompt.
    fn word(&mut self) -> Option<()> {
        let word = self.take_until(is_punctuation);
        let is_name = word.starts_with(|letter: char| letter.is_alphabetic() || letter == '_');
        if is_name && let Some(rest) = self.rest.strip_prefix('(') {
            self.rest = rest;
            self.open.push(false);
        } else if is_name && let Some(rest) = self.rest.trim_start_matches(' ').strip_prefix('=') {
            self.rest = rest;
            self.lists.has_names |= self.open.is_empty();
            if !self.open.is_empty() {
                self.skip_argument();
            }
        } else if word == "Out" && self.rest.starts_with('[') {
            self.take_until(char::is_whitespace);
        } else if word == "..." && self.depth > 0 {
            self.is_shortened = true;
            return None;
        } else if word != ">>>" && !(word == "->" && self.takes_label) {
            // A transposed array, or a dictionary.
            (word != ".T" && !word.ends_with(':')).then_some(())?;
            self.value(word)?;
        }
        Some(())
    }

    /// The value of `dtype=` or `shape=`.
    fn skip_argument(&mut self) {
        if self.rest.starts_with('(') {
            self.take_until(|letter| letter == ')');
            self.rest = self.rest.get(1..).unwrap_or_default();
        }
        self.take_until(|letter| matches!(letter, ',' | ')' | '\n'));
    }

    fn open_list(&mut self) {
        self.open.push(true);
        self.depth += 1;
        self.is_surely_list |= self.depth > 1;
        match self.depth {
            1 => self.lists.starts.push(self.lists.items.len()),
            2 => self.start_item(true),
            _ => {}
        }
        self.continues_item = false;
    }

    fn close(&mut self) -> Option<()> {
        if !self.open.pop()? {
            return Some(());
        }
        self.depth -= 1;
        (self.continues_item, self.takes_label) = (false, self.depth == 0);
        if self.depth > 1 {
            return Some(());
        }
        let items = &self.lists.items[*self.lists.starts.last()?..];
        let values = count_byte(&self.lists.cells[items.last()?.cells.clone()], b'\t');
        // One value in brackets is a unit, or an accountant's negative number.
        (values > usize::from(self.depth == 0 && items.len() == 1 && !items[0].is_list)).then_some(())
    }

    fn start_item(&mut self, is_list: bool) {
        let at = self.lists.cells.len();
        self.lists.items.push(Item { line: self.line, cells: at..at, is_list });
    }

    fn value(&mut self, text: &str) -> Option<()> {
        (self.depth > 0 || self.takes_label).then_some(())?;
        if self.depth == 1 && !self.continues_item {
            self.start_item(false);
            self.continues_item = true;
        }
        self.lists.cells.extend([text, "\t"]);
        self.lists.items.last_mut()?.cells.end = self.lists.cells.len();
        Some(())
    }
}

fn is_punctuation(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(narrow(letter), '[' | ']' | '(' | ')' | '{' | '}' | ',' | ';' | '=' | '\'' | '"')
}
