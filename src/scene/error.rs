//! Why a link, an attribute or an object is not a scene.

use serde::Serialize;

use crate::data::DataError;
use crate::data::generate::GenerateError;
use crate::train::TrainError;

/// Names are spelt as they were given: kebab-case in a link, camelCase in an object.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SceneError {
    #[error("A scene has no setting named “{field}”.")]
    UnknownField { field: String },
    #[error("{field} cannot be “{value}”{expected}.")]
    BadField { field: String, value: String, expected: Expected },
    #[error("{field} is a setting of generated data, and does not apply to these rows.")]
    NotGenerated { field: String },
    #[error("split makes a test set, but this scene has one already. Remove one of them.")]
    TwoTestSets,
    #[error(
        "This scene lacks the rows of “{source_name}”. Pass them as data, or use a link made with Share."
    )]
    #[serde(rename_all = "camelCase")]
    DataNotLoaded { source_name: String },
    #[error("This link is damaged. Ask for it again, and copy all of it.")]
    DamagedLink,
    #[error("This link is cut short. A whole link ends with “v=1”.")]
    CutLink,
    #[error("This scene was made by a newer Perceptron Lab (version {version}). Open it there.")]
    NewerVersion { version: String },
    #[error(transparent)]
    #[serde(untagged)]
    Data(#[from] DataError),
    #[error(transparent)]
    #[serde(untagged)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    #[serde(untagged)]
    Train(#[from] TrainError),
}

/// What a field takes. It is shown as the end of a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Expected {
    #[error(": it takes true or false")]
    Flag,
    #[error(": it takes finite numbers")]
    Number,
    #[error(": it takes whole numbers from 0 to 4294967295")]
    WholeNumber,
    #[error(": it takes text")]
    Text,
    #[error(": it takes a list")]
    List,
    #[error(": it takes a list of {length}")]
    Items { length: usize },
    #[error(": the choices are {}", choices.join(", "))]
    Choice { choices: Vec<&'static str> },
    #[error("")]
    Other,
}
