//! The clock by which long work is cut into slices.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // web-sys reaches this through a window or a worker's scope. Node has neither, but has the same global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Milliseconds since the page, the worker or the process started.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
