//! Which columns are the features.

use super::error::ReadError;
use super::facts::ColumnKind;
use super::kinds::kinds;
use super::note::Note;
use super::options::{ColumnRef, ColumnSource, ReadOptions};
use super::table::Table;
use super::words::excerpt;

/// The features that were asked for, or else every column of measurements, with notes on the others.
pub fn choose(
    table: &Table,
    label: usize,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Vec<ColumnSource>, ReadError> {
    let wanted = options.features.as_deref();
    if let Some(sparse) = &table.sparse {
        return choose_sparse(&sparse.used, wanted, notes);
    }
    let columns = match wanted {
        Some(wanted) => find_each(table, label, wanted)?,
        None => measurements(table, label, options, notes)?,
    };
    if columns.is_empty() {
        let mut others = table.filled_columns();
        others.retain(|&column| column != label);
        return Err(ReadError::ChooseFeatures { columns: table.ids(&others) });
    }
    let mut features = Vec::new();
    for at in columns {
        let (column, source) = (&table.columns[at], source(table, at));
        match (column.kind(), column.values()) {
            (ColumnKind::Number, _) => features.push(source),
            (ColumnKind::Empty, _) => return Err(ReadError::EmptyColumn { column: column.id.clone() }),
            (_, None) => return Err(ReadError::TooManyCategories { column: column.id.clone() }),
            (_, Some(values)) => features.extend(
                values
                    .iter()
                    .map(|tally| ColumnSource { value: Some(column.name_of(tally.cell)), ..source.clone() }),
            ),
        }
    }
    Ok(features)
}

pub fn source(table: &Table, column: usize) -> ColumnSource {
    ColumnSource { column: column + 1, name: table.columns[column].id.name.clone(), value: None }
}

fn find_each(table: &Table, label: usize, wanted: &[ColumnRef]) -> Result<Vec<usize>, ReadError> {
    let mut is_taken = vec![false; table.columns.len()];
    is_taken[label] = true;
    let take = |column: &ColumnRef| {
        let at = table.find(column)?;
        let was_taken = std::mem::replace(&mut is_taken[at], true);
        if was_taken {
            Err(ReadError::ColumnUsedTwice { column: table.columns[at].id.clone() })
        } else {
            Ok(at)
        }
    };
    wanted.iter().map(take).collect()
}

/// Whether a column of this kind is a feature when none are chosen.
pub fn is_default(kind: ColumnKind, options: &ReadOptions) -> bool {
    let is_doubtful =
        matches!(kind, ColumnKind::MaybeIdentifier | ColumnKind::MaybeDate | ColumnKind::OtherLabel);
    kind == ColumnKind::Number || (is_doubtful && options.guesses())
}

/// A column that may or may not be a measurement is a question for the user.
fn measurements(
    table: &Table,
    label: usize,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Vec<usize>, ReadError> {
    let mut columns = Vec::new();
    for (at, kind) in kinds(table, Some(label)).into_iter().enumerate().filter(|&(at, _)| at != label) {
        let (cells, column) = (&table.columns[at], table.columns[at].id.clone());
        match (kind, options.guesses()) {
            (ColumnKind::MaybeIdentifier, false) => return Err(ReadError::MaybeIdentifier { column }),
            (ColumnKind::MaybeIdentifier, true) => notes.push(Note::MaybeIdentifier { column }),
            (ColumnKind::MaybeDate, false) => return Err(ReadError::MaybeDates { column }),
            (ColumnKind::MaybeDate, true) => notes.push(Note::MaybeDates { column }),
            (ColumnKind::WithUnits, false) if let Some(first) = cells.first_unit() => {
                let text = excerpt(&cells.name_of(first.cell));
                return Err(ReadError::NumberWithUnit { row: first.row, column, text });
            }
            (ColumnKind::Empty, _) if column.name.is_none() => {} // Only a stray separator.
            _ if is_default(kind, options) => {}
            _ => notes.push(Note::ColumnLeftOut { column, kind }),
        }
        columns.extend(is_default(kind, options).then_some(at));
    }
    Ok(columns)
}

fn choose_sparse(
    used: &[u32],
    wanted: Option<&[ColumnRef]>,
    notes: &mut Vec<Note>,
) -> Result<Vec<ColumnSource>, ReadError> {
    let source = |column: usize| ColumnSource { column, name: None, value: None };
    let highest = used.last().map_or(0, |&index| index as usize);
    let Some(wanted) = wanted else {
        let count = highest - used.iter().filter(|&&index| index > 0).count();
        notes.extend((count > 0).then_some(Note::UnusedColumns { count }));
        return Ok(used.iter().map(|&index| source(index as usize)).collect());
    };
    let find = |column: &ColumnRef| {
        let name = column.to_string();
        let index = name.parse().ok().filter(|&index| index <= highest);
        index.map(source).ok_or_else(|| ReadError::NoSuchColumn {
            text: excerpt(&name),
            columns: super::libsvm::ids(used),
        })
    };
    wanted.iter().map(find).collect()
}
