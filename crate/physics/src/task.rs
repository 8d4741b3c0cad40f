//! Long work that is written as plain loops, and done a step at a time.
//!
//! The long functions are `async`, and a step ends at each [`yield_now`]. There is no
//! executor: the owner of a [`Task`] polls it again when it wants more work done.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::Cell;
use core::future::poll_fn;
use core::pin::Pin;
use core::task::{Context, Poll, Waker};

/// The fraction of a task that is done.
pub type Progress = Rc<Cell<f64>>;

/// Work that gives a `T`. Drop it to cancel it. It is not `Send`.
pub struct Task<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    progress: Progress,
}

impl<T> Task<T> {
    /// Wraps the future that `start` makes, which may report its progress.
    pub fn new<F>(start: impl FnOnce(Progress) -> F) -> Self
    where
        F: Future<Output = T> + 'static,
    {
        let progress = Progress::default();
        Self { work: Box::pin(start(progress.clone())), progress }
    }

    /// Roughly the fraction of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.get()
    }

    /// Works until the next [`yield_now`]. The last step gives the result.
    ///
    /// # Panics
    /// If it has already given its result.
    pub fn step(&mut self) -> Option<T> {
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(result) = self.work.as_mut().poll(&mut context) else {
            return None;
        };
        self.progress.set(1.0);
        Some(result)
    }

    /// Does all the work that is left, as a part of another task.
    pub(crate) async fn join(self) -> T {
        self.work.await
    }

    /// Does all the work that is left.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}

/// Ends the task's current step.
pub async fn yield_now() {
    let mut poll = Poll::Pending;
    poll_fn(|_| core::mem::replace(&mut poll, Poll::Ready(()))).await;
}

/// Ends the step now and then, in a loop that does little for each `index`.
pub async fn yield_sometimes(index: usize) {
    if index % 2048 == 0 {
        yield_now().await;
    }
}
