//! Predictions judged at an update of a run, and worksheets.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, set, throw, to_js, to_js_with_nulls};
use super::dataset::dataset_to_js;
use super::trainer::Trainer;
use crate::practice::prediction::Question;
use crate::practice::{PracticeError, Problem, Sheet};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A data set, how to train on it, and the answer key. */
export interface Problem {
    data: Dataset;
    options: Options;
    steps: StepDetail[];
    outcome: Outcome;
}

/** A worksheet's defaults, and the least and the greatest of each count. */
export type SheetChoices = { defaults: Sheet } & Record<'problems' | 'rows' | 'updates', [number, number]>;";

fn question(trainer: &mut Trainer, updates: f64) -> Result<Question, JsValue> {
    Question::after(trainer.inner_mut(), updates as u64).ok_or_else(|| throw(PracticeError::NothingToPredict))
}

/// The update that follows `updates` others, as something to predict. At the end there is none.
#[wasm_bindgen(js_name = nextQuestion, unchecked_return_type = "Question | undefined")]
pub fn next_question(trainer: &mut Trainer, updates: f64) -> JsValue {
    to_js(&Question::after(trainer.inner_mut(), updates as u64))
}

#[wasm_bindgen(js_name = judgeRow, unchecked_return_type = "RowVerdict")]
pub fn judge_row(trainer: &mut Trainer, updates: f64, row: usize) -> Result<JsValue, JsValue> {
    Ok(to_js(&question(trainer, updates)?.judge_row(trainer.inner_mut(), row).map_err(throw)?))
}

#[wasm_bindgen(js_name = judgeWeights, unchecked_return_type = "WeightsVerdict")]
pub fn judge_weights(trainer: &mut Trainer, updates: f64, typed: &[f64]) -> Result<JsValue, JsValue> {
    Ok(to_js(&question(trainer, updates)?.judge_weights(trainer.inner_mut(), typed).map_err(throw)?))
}

#[wasm_bindgen(js_name = judgeKeep, unchecked_return_type = "KeepVerdict | undefined")]
pub fn judge_keep(trainer: &mut Trainer, updates: f64, kept: bool) -> Result<JsValue, JsValue> {
    Ok(to_js(&question(trainer, updates)?.judge_keep(kept)))
}

#[wasm_bindgen(js_name = sheetChoices, unchecked_return_type = "SheetChoices")]
pub fn sheet_choices() -> JsValue {
    let choices = Object::new().into();
    set(&choices, "defaults", to_js(&Sheet::default()));
    for (name, range) in [("problems", Sheet::PROBLEMS), ("rows", Sheet::ROWS), ("updates", Sheet::UPDATES)] {
        set(&choices, name, to_js(&range.into_inner()));
    }
    choices
}

#[wasm_bindgen(unchecked_return_type = "Problem[]")]
pub fn worksheet(#[wasm_bindgen(unchecked_param_type = "Sheet")] sheet: &JsValue) -> Result<Array, JsValue> {
    let problems = from_js::<Sheet>("sheet", sheet)?.make().map_err(throw)?;
    Ok(problems.iter().map(problem_to_js).collect())
}

fn problem_to_js(problem: &Problem) -> JsValue {
    let object = Object::new().into();
    set(&object, "data", dataset_to_js(&problem.data));
    set(&object, "options", to_js(&problem.options));
    set(&object, "steps", to_js(&problem.steps));
    set(&object, "outcome", to_js_with_nulls(&problem.outcome));
    object
}
