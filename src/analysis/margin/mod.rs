//! The shortest w with y·(w·x) ≥ 1 on every row, whose direction is w* and whose length is 1/γ.

mod active_set;

use crate::score::vector::{column_normalizers, normalizer};
use crate::score::{Rows, dot};
use active_set::search_scaled;

pub enum Found {
    /// Rows that are proven to be inseparable.
    Witness(Vec<usize>),
    /// Weights that have yet to be checked and, if they are the shortest, the rows that hold them in place.
    Weights { weights: Vec<f64>, support: Option<Vec<usize>> },
}

/// Searches on the rows as they are, since γ depends on the size of each column.
pub fn search(rows: &Rows) -> Found {
    search_scaled(rows, &vec![normalizer(rows.largest()); rows.width()])
}

/// Searches with the columns centred and of equal size. That changes which separator is the shortest,
/// but not whether there is one, and it works where the sizes differ by too much for f64.
pub fn search_conditioned(rows: &Rows) -> Found {
    let centre = exact_centre(rows);
    let values =
        rows.values().iter().zip(centre.iter().cycle()).map(|(value, centre)| value - centre).collect();
    let centred = Rows::new(values, rows.labels().to_vec(), rows.width());
    match search_scaled(&centred, &column_normalizers(centred.values(), rows.width())) {
        Found::Weights { mut weights, .. } => {
            let offset = dot(&weights, &centre);
            if offset != 0.0 {
                weights[0] -= offset / rows.row(0)[0];
            }
            Found::Weights { weights, support: None }
        }
        witness => witness,
    }
}

/// The first row's value in each column that stays within half of it, where subtracting is exact
/// (Sterbenz's lemma); 0 in the others. Only a bias can make up for a shift.
fn exact_centre(rows: &Rows) -> Vec<f64> {
    let first = rows.row(0);
    let centre = |(column, &value): (usize, &f64)| {
        let near = |row| (rows.row(row)[column] - value).abs() < value.abs() / 2.0;
        if column > 0 && first[0] != 0.0 && (0..rows.len()).all(near) { value } else { 0.0 }
    };
    first.iter().enumerate().map(centre).collect()
}
