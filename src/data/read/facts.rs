//! What errors, notes and previews say about a column.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ColumnId {
    /// From 1.
    pub number: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ColumnKind {
    Number,
    Text,
    Date,
    RowNumber,
    Empty,
    /// Numbers that look like identifiers.
    MaybeIdentifier,
    /// Numbers that could all be a spreadsheet's day numbers.
    MaybeDate,
    /// Numbers such as "44 kg".
    WithUnits,
    /// The label of another task.
    OtherLabel,
}

/// One of a column's values, how many rows have it, and the first that does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Class {
    pub name: String,
    pub count: usize,
    pub row: usize,
}
