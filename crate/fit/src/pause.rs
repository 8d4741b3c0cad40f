//! Lets the fit be written as plain loops, and still be done a little at a time.
//!
//! Its long functions are `async`, and nothing ever wakes them: whoever wants more of
//! the work done polls again.

use core::future::poll_fn;
use core::task::Poll;

/// Rows that a simple loop may go through between pauses.
pub const ROWS_AT_A_TIME: usize = 2048;

/// Hands the thread back, once.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match core::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// Pauses now and then in a loop over rows.
pub async fn pause_at(row: usize) {
    if row % ROWS_AT_A_TIME == 0 {
        pause().await;
    }
}
