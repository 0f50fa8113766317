//! The conventions that are worth trying, the likeliest first.

use super::{Habit, Submission};
use crate::data::Dataset;
use crate::sort::sorted_by_key;
use crate::train::{Options, Order, Settings, Start, Tie, TrainError};

pub const ORDERS: [Order; 2] = [Order::Cyclic, Order::Restart];
pub const TIES: [Tie; 3] = [Tie::Mistake, Tie::Negative, Tie::Positive];
/// The usual constant input, no bias, and a threshold in place of a bias.
const CONSTANTS: [f64; 3] = [1.0, 0.0, -1.0];
/// For the runs that η changes. From zero, the perceptron's η is read off the weights instead.
const RATES: [f64; 5] = [1.0, 0.5, 0.1, 0.01, 0.001];
/// Replaying the student's own rows names no convention, so it is tried after every known order.
const COST_OF_PICKS: u32 = 20;

#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub changes: Options,
    /// How far-fetched it is: about 1 for each change.
    pub cost: u32,
    /// How the student numbers rows, if not from 1.
    pub numbering: Option<Habit>,
    /// The student's rows, counted from 1.
    pub rows: Vec<u32>,
}

pub fn candidates(
    data: &Dataset,
    options: &Options,
    submission: &Submission,
) -> Result<Vec<Candidate>, TrainError> {
    let now = options.resolve()?;
    let mut all = numberings(data, submission);
    vary(&mut all, &ORDERS, now.order, |changes, order| changes.order = Some(order));
    if submission.rows.is_some() {
        let replays = numberings(data, submission).into_iter().map(replay);
        all.extend(replays);
    }
    vary(&mut all, &TIES, now.tie, |changes, tie| changes.tie = Some(tie));
    vary(&mut all, &CONSTANTS, now.x0, |changes, x0| changes.x0 = Some(x0));
    vary(&mut all, &[false, true], now.repeat_until_correct, |changes, on| {
        changes.repeat_until_correct = Some(on)
    });
    if !now.starts_at_zero() || !now.rule().scale_free {
        vary(&mut all, &RATES, now.learning_rate, |changes, rate| changes.learning_rate = Some(rate));
    }
    vary(&mut all, &[true], now.starts_at_zero(), |changes, _| changes.start = Some(Start::Zero));
    if let Some(limit) = own_limit(&now, submission) {
        vary(&mut all, &[Some(limit)], now.max_updates, |changes, most| changes.max_updates = most);
    }
    Ok(sorted_by_key(all, |candidate| candidate.cost.into()))
}

/// Adds, for each candidate so far, one that also takes each of `values` in place of `current`.
fn vary<T: Copy + PartialEq>(all: &mut Vec<Candidate>, values: &[T], current: T, set: fn(&mut Options, T)) {
    let so_far = all.len();
    for &value in values.iter().filter(|&&value| value != current) {
        add_changed(all, so_far, &|changes| set(changes, value));
    }
}

/// Adds a copy of each of the first `count` candidates, with one more change.
fn add_changed(all: &mut Vec<Candidate>, count: usize, change: &dyn Fn(&mut Options)) {
    for at in 0..count {
        let mut candidate = all[at].clone();
        change(&mut candidate.changes);
        candidate.cost += 1;
        all.push(candidate);
    }
}

/// The student's program may have stopped at a limit of its own, or have gone on past the lab's.
fn own_limit(now: &Settings, submission: &Submission) -> Option<u32> {
    let count = submission.updates.or(submission.rows.as_ref().map(|rows| rows.len() as u32))?;
    if submission.weights.is_some() {
        return Some(count);
    }
    // Without weights to confirm it, any run would match a limit at that very count.
    now.max_updates.is_some_and(|limit| count > limit).then(|| count.saturating_mul(2))
}

/// A candidate for each way of numbering rows under which all of the student's exist.
fn numberings(data: &Dataset, submission: &Submission) -> Vec<Candidate> {
    let Some(given) = &submission.rows else { return vec![Candidate::default()] };
    let index = |numbering, row: u32| match numbering {
        None => (row as usize).checked_sub(1),
        Some(Habit::RowsFromZero) => Some(row as usize),
        Some(_) => data.source_rows.as_ref()?.binary_search(&row).ok(),
    };
    let renumber = |numbering: Option<Habit>| {
        let from_one = |&row| index(numbering, row).filter(|&at| at < data.len()).map(|at| at as u32 + 1);
        let rows = given.iter().map(from_one).collect::<Option<_>>()?;
        Some(Candidate { numbering, rows, cost: numbering.map_or(0, Habit::cost), ..Candidate::default() })
    };
    [None, Some(Habit::RowsFromZero), Some(Habit::RowsOfFile)].into_iter().filter_map(renumber).collect()
}

fn replay(candidate: Candidate) -> Candidate {
    let changes = Options::default().order(Order::Manual).picks(candidate.rows.clone());
    Candidate { changes, cost: candidate.cost + COST_OF_PICKS, ..candidate }
}

/// `options` with `changes`, less those that the new order has no use for.
pub fn changed(options: &Options, changes: &Options) -> Options {
    let mut all = changes.clone().or(options.clone());
    let applicable = all.applicable();
    for name in ["picks", "firstRow", "maxPasses", "streak"] {
        if !applicable.contains(&name) {
            all.clear(name);
        }
    }
    all
}
