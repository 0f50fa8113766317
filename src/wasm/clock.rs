//! The clock by which long work is cut into slices.

use wasm_bindgen::JsCast;
use web_sys::Performance;

use super::convert::get;

thread_local! {
    // A worker and Node have no `window`, but every host has `performance` on its global object.
    static PERFORMANCE: Performance = get(&js_sys::global(), "performance").unchecked_into();
}

/// Milliseconds since the page, the worker or the process started.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
