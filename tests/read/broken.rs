//! A broken row is named wherever it is, and only what cannot be a row is left out.

use perceptron_lab::data::read::{ReadOptions, Separator};
use serde_json::json;

use crate::{assert_refused, failure, notes, plain, reading};

const ROWS: &str = "2.3,8.8,yes\n2.7,3.4,no\n2.9,3.5,no\n5.2,5.7,yes\n4.4,6.3,yes\n2.1,1.2,no\n";
const HEADER: &str = "age,salary,approved\n";

#[test]
fn a_broken_row_is_named_at_either_end() {
    let slips =
        ["3.3", "3.3,8.1", "3.3,yes", "yes", "33y,8.1k,yes", "3.3;8.1;yes", "3.3 8.1 yes", "3.3,8.1yes"];
    for slip in slips.into_iter().chain(["3,3,8,1,yes", "about 3,8.1,yes", "x;8.1;no"]) {
        for rows in [ROWS.to_owned(), ROWS.replace("yes", "1").replace("no", "0")] {
            let slip = if rows == ROWS { slip.into() } else { slip.replace("yes", "1").replace("no", "0") };
            for (text, row) in [
                (format!("{HEADER}{slip}\n{rows}"), 2),
                (format!("{slip}\n{rows}"), 1),
                (format!("{HEADER}{rows}{slip}\n"), 8),
                (format!("{rows}{slip}"), 7),
            ] {
                let error = serde_json::to_value(failure(&text, ReadOptions::default())).unwrap();
                assert_eq!(error["row"], row, "{error} for {text:?}");
            }
        }
    }
    assert_refused(&format!("{HEADER}old,high,yes\n{ROWS}"), "“old” in row 2");
    assert_refused(&format!("{HEADER}{ROWS}old,high,yes\n"), "“old” in row 8");
    assert_refused("a b y\nold high 1\n2 3 1\n4 5 0\n6 7 1\n", "“old” in row 2");
    assert_refused("name,a,b,ok\nAnn,1,2,no\nBo,3,4,yes\nCy,5,6,no\nDi,7", "row 5");
}

#[test]
fn titles_and_footers_with_numbers_in_them_are_still_left_out() {
    for line in [
        "Table 1",
        "2024 results",
        "Lab 3 of 2024",
        "n = 6",
        "Page 1 of 1",
        "[6 rows x 3 columns]",
        "2024-05-14",
    ] {
        for text in
            [format!("{line}\n\n{ROWS}"), format!("{line}\n{HEADER}{ROWS}"), format!("{ROWS}{line}\n")]
        {
            assert_eq!(plain(&text).data.len(), 6, "{text}");
        }
    }
    assert_eq!(plain(&format!("{HEADER}years,1000 USD,yes/no\n{ROWS}")).data.len(), 6);
}

#[test]
fn numbers_with_units_are_not_left_out_as_text() {
    let rows = |cells: [&str; 5]| {
        cells.iter().zip(1..).map(|(cell, row)| format!("2.{row},{cell},{}\n", row % 2)).collect::<String>()
    };
    assert_refused(&rows(["30", "37", "44k", "51", "lots"]), "“44k” in row 3");
    assert_refused(&rows(["30", "37k", "44k", "51K", "1.2M"]), "“37k” in row 2");
    assert_refused(
        &rows(["30 kg", "37.5 kg", "44 kg", "51 kg", "58 kg"]),
        "“30 kg” in row 1, column 2 is a number with a unit",
    );
    assert_eq!(plain(&rows(["1st", "2nd", "3rd", "1st", "2nd"])).data.dims(), 1);
}

#[test]
fn broken_rows_are_left_out_when_asked() {
    let skipping = ReadOptions { skip_broken: Some(true), ..ReadOptions::default() };
    let read = reading(&format!("{HEADER}3.3\n{ROWS}4,lots,no\n5,,no\n1,2,3,no\n"), skipping.clone());
    assert_eq!(read.data.source_rows, Some(vec![3, 4, 5, 6, 7, 8]));
    let missing = json!({"code": "missing-values", "count": 1, "rows": [10]});
    assert_eq!(notes(&read), json!([missing, {"code": "broken-rows", "count": 3, "rows": [2, 9, 11]}]));
    assert_eq!(reading("1 1:2\n0 3:1 2:x\n0 1:3\n", skipping).data.x(), [2.0, 3.0]);
}

#[test]
fn a_repeated_header_is_left_out() {
    for again in [HEADER, "\u{FEFF}age,salary,approved\n"] {
        let read = plain(&[HEADER, ROWS, again, ROWS].concat());
        assert_eq!(
            (read.data.len(), notes(&read)),
            (12, json!([{"code": "repeated-header", "count": 1, "row": 8}]))
        );
    }
    assert_eq!(plain("a,y\n1.5,0\n2.5,1\na,y\n3.5,1\n").data.y(), [-1, 1, 1]);
}

#[test]
fn a_count_line_is_left_out_only_if_it_is_right() {
    for counts in ["6\n", "6 2\n", "6,3\n", "2\n6\n", "6\n2\n"] {
        for text in [[counts, ROWS].concat(), [counts, ROWS].concat().replace(',', " ")] {
            let read = plain(&text);
            assert_eq!((read.data.len(), &notes(&read)[0]["code"]), (6, &json!("count-line")), "{text}");
        }
    }
    assert_refused(&["7 2\n", ROWS].concat(), "row 1");
}

#[test]
fn a_header_may_be_years() {
    for header in ["2019,2020,approved\n", "2020,2015,2010\n", "2020,pay,ok\n"] {
        assert_eq!(plain(&[header, ROWS].concat()).data.about.feature_names.unwrap()[0], header[..4]);
    }
    assert_eq!(plain("2019,2020,1\n2001,2007,0\n1999,2011,1\n").data.len(), 3);
}

#[test]
fn wide_rows_are_split_at_commas_and_not_inside_their_names() {
    let row = |row: usize| format!("{},Red Apple{}\n", row % 2, format!(",0.{row}").repeat(120));
    assert_eq!(plain(&(0..220).map(row).collect::<String>()).data.dims(), 120);
}

#[test]
fn the_separator_can_be_stated() {
    let options = ReadOptions { separator: Some(Separator::Colon), ..ReadOptions::default() };
    assert_eq!(reading(&ROWS.replace(',', ":"), options).data.x(), plain(ROWS).data.x());
}
