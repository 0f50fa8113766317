//! The fields of a scene besides its data and its options. A line here is all that a new one needs:
//! links, attributes, JSON and the TypeScript type follow from it.

use serde::Deserialize;

use super::experiment::{Factor, Measure, Results};
use crate::data::read::ColumnRef;
use crate::practice::{PaperOrder, PaperRule};
use crate::train::Tie;

/// What is shown, and how. Each field that is left out has the value of [`Details::default`].
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Details {
    /// Seeds generated data and the split; 1 by default.
    pub data_seed: Option<u32>,
    /// The share of the rows that is set aside as a test set.
    pub split: Option<f64>,
    /// The address of a data file, in place of `data`.
    pub src: Option<String>,
    /// How `src` or a public data set is read: the label's column, by name or number.
    pub label: Option<ColumnRef>,
    /// The features' columns.
    pub features: Option<Vec<ColumnRef>>,
    /// The class that becomes +1.
    pub positive: Option<String>,
    /// The class that becomes −1.
    pub negative: Option<String>,
    /// The encoding of `src`; UTF-8 by default.
    pub encoding: Option<String>,
    /// The name of the file that the rows were imported from.
    pub file: Option<String>,
    /// The key under which this browser keeps rows that the address leaves out.
    pub file_id: Option<String>,
    /// The limit came with a built-in set or was raised for these rows, so other data do not inherit it.
    pub limit_for_data: bool,
    /// The number of updates made at the moment shown.
    pub update: u32,
    /// A teacher's title, as plain text.
    pub heading: String,
    /// A teacher's remark, as plain text.
    pub note: String,
    pub tab: Tab,
    /// The lesson's chapter, by the name in its address.
    pub chapter: Option<String>,
    /// The settings of a worksheet, as in [`Sheet`](crate::practice::Sheet).
    pub sheet_seed: Option<u32>,
    pub sheet_problems: Option<u32>,
    pub sheet_rows: Option<u32>,
    pub sheet_updates: Option<u32>,
    pub sheet_algorithm: PaperRule,
    pub sheet_order: PaperOrder,
    pub sheet_tie: Tie,
    /// Whether the worksheet's answer key is shown.
    pub sheet_key: bool,
    /// By default it follows the number of features.
    pub view: Option<View>,
    /// The two features on the axes, counted from 1.
    pub axes: Option<(u32, u32)>,
    /// The plot's left, right, bottom and top, in the data's units.
    pub window: Option<(f64, f64, f64, f64)>,
    /// The yaw and the pitch of the view in space.
    pub turn: Option<(f64, f64)>,
    /// Overlays that are switched on.
    pub overlays: Vec<Overlay>,
    /// Overlays that are switched off.
    pub hide: Vec<Overlay>,
    pub panel: SidePanel,
    pub curve: CurveKind,
    /// How fast the run plays; 1 by default.
    pub speed: Option<f64>,
    /// An experiment's runs for each setting; 1,000 by default.
    pub runs: Option<u32>,
    /// Gives every run of an experiment its own seeds; 1 by default.
    pub experiment_seed: Option<u32>,
    /// Every run gets the lab's own rows, though a generator or a split could give it fresh ones.
    pub same_data: bool,
    /// What to set side by side, on the same seeds: each of `choices`.
    pub compare: Option<Factor>,
    pub choices: Vec<String>,
    /// What to put on the horizontal axis: each of `values`.
    pub sweep: Option<Factor>,
    pub values: Vec<f64>,
    /// By default the updates, or the error where the limit fixes those.
    pub measure: Option<Measure>,
    /// Which one the measure `weight` is: 0 is the bias.
    pub weight: u32,
    pub results: Results,
    /// While the lab shows one run of an experiment: each setting that opening it changed, as `name:before:after`.
    pub opened: Vec<String>,
}

impl Details {
    /// Fills in the defaults that are not zero or empty, so that equal meanings compare equal.
    pub(super) fn resolved(self) -> Self {
        Self { data_seed: Some(self.data_seed()), speed: self.speed.or(Some(1.0)), ..self }
    }

    pub fn data_seed(&self) -> u32 {
        self.data_seed.unwrap_or(1)
    }

    /// Whether the numbers, each of the right kind, can also be shown.
    pub(super) fn is_in_range(&self) -> bool {
        let spans = |low: f64, high: f64| low < high && (high - low).is_finite();
        self.speed.is_none_or(|speed| speed > 0.0)
            && self.axes.is_none_or(|(across, up)| across > 0 && up > 0)
            && self.window.is_none_or(|(left, right, bottom, top)| spans(left, right) && spans(bottom, top))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    #[default]
    Lab,
    Lesson,
    Experiments,
    Worksheet,
}

/// How the rows are laid out on the plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Plane,
    Line,
    Distance,
    Slice,
    Space,
    Weights,
}

/// A part of the plot that can be switched on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Overlay {
    Sides,
    Mistakes,
    Before,
    Normal,
    Answer,
    ByAnswer,
    Target,
    Test,
    RowNumbers,
    Vectors,
    Margin,
    Witness,
    BestLine,
    Alphas,
}

/// The panel beside the plot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SidePanel {
    #[default]
    Step,
    Proof,
    Table,
    Points,
    Test,
    Case,
    Dual,
    Practice,
}

/// What the timeline draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CurveKind {
    #[default]
    Mistakes,
    Loss,
}
