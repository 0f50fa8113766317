//! Long work that can be done a slice at a time, so that a page stays responsive meanwhile.
//!
//! Such work is an `async fn` that calls [`pause`] now and then. It never waits for anything, so it needs
//! no runtime: [`resume`] takes it to its next pause, and [`finish`] to its end.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// This many values can be copied or converted in a few milliseconds.
const VALUES_IN_A_SLICE: usize = 250_000;

/// How many rows of this width make a slice.
pub fn rows_in_a_slice(width: usize) -> usize {
    VALUES_IN_A_SLICE.div_ceil(width.max(1))
}

/// A place where the work may be put aside.
pub async fn pause() {
    let mut has_paused = false;
    let poll = |_: &mut Context| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(poll).await;
}

/// Works until the next pause, or to the result.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = resume(work.as_mut()) {
            return result;
        }
    }
}
