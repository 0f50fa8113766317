//! LIBSVM and ARFF.

use perceptron_lab::data::read::ReadOptions;
use serde_json::json;

use crate::{assert_refused, named, notes, plain, reading};

#[test]
fn libsvm_keeps_the_columns_in_use() {
    let text = "# made by hand\n+1 2:0.5 9:-1 # first\n-1\r\n\n1 qid:3 4:2e1 2:1\n";
    let read = plain(text);
    assert_eq!(read.data.x(), [0.5, 0.0, -1.0, 0.0, 0.0, 0.0, 1.0, 20.0, 0.0]);
    assert_eq!(read.data.y(), [1, -1, 1]);
    assert_eq!(read.data.about.source_columns, Some(vec![2, 4, 9]));
    assert_eq!(notes(&read), json!([{"code": "unused-columns", "count": 6}]));
    let chosen = reading(text, ReadOptions { features: named(&["9", "2"]), ..ReadOptions::default() });
    assert_eq!(chosen.data.x(), [-1.0, 0.5, 0.0, 0.0, 0.0, 1.0]);
    assert_eq!(plain("1 0:3 4000000000:1\n0 0:4").data.dims(), 2);
}

#[test]
fn libsvm_faults_name_their_row() {
    assert_refused("1 1:2\n0 1:3\n1 1:x\n", "“1:x” in row 3");
    assert_refused("1 1:2\n0 1:3 1:4\n", "“1:4” in row 2");
}

#[test]
fn a_column_of_times_is_not_libsvm() {
    assert_eq!(plain("5 10:30 1\n6 11:45 0").data.x(), [5.0, 6.0]);
}

#[test]
fn arff_rows_may_be_quoted_missing_or_sparse() {
    let head = "% notes\n@RELATION loans\n@attribute 'net pay' REAL\n@attribute Class{'not ok', ok}\n\
        @attribute debt numeric\n@DATA\n";
    let read = plain(&format!("{head}1.5, 'not ok', 2\n% more\n?,ok,3\n{{1 ok, 2 7}}\n{{0 4}}\n"));
    assert_eq!((read.data.x(), read.data.y()), (&[1.5, 2.0, 0.0, 7.0, 4.0, 0.0][..], &[-1, 1, -1][..]));
    assert_eq!(read.data.about.feature_names.unwrap(), ["net pay", "debt"]);
    assert_refused(&format!("{head}1,ok\n"), "values in row 7 is 2");
    assert_refused(&format!("{head}{{3 1}}\n"), "“3 1” in row 7");
    assert_refused(head, "no rows");
}

#[test]
fn libsvm_of_other_kinds_is_refused_by_name() {
    assert_refused("1,3 1:2 2:1\n2 1:3\n1 2:4\n", "multi-label LIBSVM file: row 1 has the labels “1,3”");
    assert_refused("3 2 4\n2 1:3\n1, 3 1:2 2:1\n1 2:4\n", "row 3 has the labels “1, 3”");
    assert_refused("1 0:1 1:4 2:6 3:1\n-1 0:2 1:6 2:18 3:0\n1 0:3 1:1 2:0 3:1\n", "precomputed kernel");
}

#[test]
fn arff_comments_escapes_and_weights() {
    let text = "@relation r % a remark\n@attribute 'it\\'s 5%' numeric % in {0,1}\n\
        @attribute class {'no\\'t',\n  yes} % more\n@data\n1,'no\\'t'\n3,yes % odd\n5,\"no't\",{5}\n{0 2, 1 yes}, {0.5}\n4 yes {1}\n";
    let read = plain(text);
    assert_eq!((read.data.x(), read.data.y()), (&[1.0, 3.0, 5.0, 2.0, 4.0][..], &[-1, 1, -1, 1, 1][..]));
    assert_eq!(read.data.about.feature_names.as_ref().unwrap(), &["it's 5%"]);
    assert_eq!(notes(&read), json!([{"code": "row-weights", "count": 2, "row": 8}]));
}

#[test]
fn arff_declared_types_win_over_guesses() {
    let head = "@relation r\n@attribute tag {#1,NA,'?'}\n@attribute a numeric\n@attribute colour {1,2,3}\n\
        @attribute zip string\n@attribute day date yyyyMMdd\n@attribute on {0,1}\n@attribute class {a,A}\n@data\n";
    let text =
        format!("{head}#1,5,1,10115,20240514,0,a\nNA,6,3,20095,20240515,1,A\n'?',7,2,80331,20240601,1,a\n");
    let read = plain(&text);
    assert_eq!((read.data.x(), read.data.y()), (&[5.0, 0.0, 6.0, 1.0, 7.0, 1.0][..], &[1, -1, 1][..]));
    let kinds: Vec<_> = notes(&read).as_array().unwrap().iter().map(|note| note["kind"].clone()).collect();
    assert_eq!(kinds, ["text", "text", "text", "date"]);
    let chosen =
        reading(&text, ReadOptions { features: named(&["tag", "colour"]), ..ReadOptions::default() });
    let names = ["tag=#1", "tag=NA", "tag=?", "colour=1", "colour=3", "colour=2"];
    assert_eq!(chosen.data.about.feature_names.unwrap(), names);
    assert_refused(&format!("{head}NA,6,4,x,1,1,A\n"), "“4” in row 10, column 3 (colour) is not among");
    assert_refused("@relation r\n@attribute bag relational\n@data\n", "row 2 is not a numeric");
}
