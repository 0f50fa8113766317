//! Data as students hold them: printed lists, quoted rows, and two files that make one data set.

use perceptron_lab::data::read::{ReadError, ReadOptions, Reader, Reading, Second};

use crate::{assert_refused, plain};

const X: [f64; 6] = [3.0, 3.0, 4.0, 3.5, 1.0, -1.0];
const Y: [i8; 3] = [1, 1, -1];

fn joined(text: &str, second: Second) -> Result<Reading, ReadError> {
    let mut reader = Reader::with_second(text.into(), second, ReadOptions::default())?;
    while reader.advance()? < 1.0 {}
    reader.finish()
}

#[test]
fn lists_as_programs_write_them() {
    for text in [
        "[[3, 3, 1], [4, 3.5, 1], [1, -1, -1]]",
        "data = [\r\n  [3, 3, 1],  # first\r\n  [4, 3.5, 1],\r\n  [1, -1, -1],\r\n]\r\n",
        "[[ 3.   3.   1. ]\n [ 4.   3.5\n   1. ]\n [ 1.  -1.  -1. ]]",
        "Out[3]: array([[ 3. ,  3. ,  1. ],\n [ 4. ,  3.5,  1. ],\n [ 1. , -1. , -1. ]], dtype=float32)",
        "[((3, 3), 'yes'), ((4, 3.5), 'yes'), ((1, -1), 'no')]",
        "[(np.float64(3.0), 3, True), (4, 3.5, True), (1, -1, False)]",
        "import numpy as np\nX = np.array([[3, 3], [4, 3.5], [1, -1]])\ny = np.array([1, 1, -1])",
        "T = {((3, 3), +1), ((4, 3.5), +1), ((1, -1), −1)}",
        "D = [3 3 1; 4 3.5 1; 1 -1 -1];",
        "[3, 3, 1]\n[4, 3.5, 1]\n[1, -1, -1]",
        "(3, 3), 1\n(4, 3.5), 1\n(1, -1), -1",
        "[[3，3，1]，[4，3.5，1]，[1，-1，-1]]",
        "[[\"a\", \"b\", \"y\"], [3, 3, 1], [4, 3.5, 1], [1, -1, 0]]",
        "\"3,3,1\"\n\"4,3.5,1\"\n\"1,-1,0\"\n",
        "\"a;b;\"\"y\"\"\"\r\n\"3;3;1\"\r\n\"4;3,5;1\"\r\n\"1;-1;0\"",
    ] {
        let data = plain(text).data;
        assert_eq!((data.x(), data.y()), (&X[..], &Y[..]), "{text}");
    }
}

#[test]
fn brackets_that_are_no_list() {
    assert_eq!(plain("(3),2,1\n(4),1,0\n").data.x(), [-3.0, 2.0, -4.0, 1.0]);
    assert_eq!(plain("[Data]\nsize(cm),[kg],ok\n3,2,1\n4,1,0\n").data.x(), [3.0, 2.0, 4.0, 1.0]);
}

#[test]
fn faulty_lists_are_named() {
    assert_refused("[[3, 3, 1],\n\n [4, 1],\n [1, 1, -1]]", "values in row 3 is 2");
    assert_refused("[[3, 3, 1],\n [4, 3, 1],\n [1, 1, -1]", "cannot be read at line 3");
    assert_refused("[[3 3 1]\n ...\n [1 1 -1]]", "leaves values out (“...” in line 2)");
    assert_refused(
        "X = [[3, 3], [4, 3], [1, 1]]\ny = [1, -1]",
        "labels is 2, but the number of rows of features is 3",
    );
    assert_refused("a = [3, 4, 1]\nb = [3, 3, 1]\ny = [1, 1, -1]", "several lists");
    assert_refused("pos = [[3, 3], [4, 3]]\nneg = [[1, 1], [0, 1]]", "several lists");
}

#[test]
fn tables_that_pandas_shortened_are_refused() {
    let rows =
        "    a    b  y\n0  1.5  2.0  1\n1  2.5  1.0 -1\n.. ...  ... ..\n98 3.5  1.0  1\n99 0.5  4.0 -1\n";
    assert_refused(rows, "leaves values out (“...” in line 4)");
    assert_refused("\ta\tb\ty\n0\t1\t2\t1\n...\t...\t...\t...\n99\t3\t1\t0\n", "“...” in line 3");
    assert_refused("   a  ...  z  y\n0  3  ...  2  1\n1  5  ...  1  0\n", "“...” in line 2");
    assert_refused("a,b,y\n3,2,1\n...,5,1\n4,1,0\n", "in row 3, column 1 (a) is not a number");
}

#[test]
fn a_printed_table_with_shuffled_rows_keeps_its_header_and_loses_its_index() {
    let data = plain("    a    b  y\n17  3  3.0  1\n3   4  3.5  1\n42  1 -1.0  0\n").data;
    assert_eq!((data.x(), data.y()), (&X[..], &Y[..]));
    assert_eq!(plain("Some results\n17 3 1\n3 4 1\n42 1 0\n").data.x(), [17.0, 3.0, 3.0, 4.0, 42.0, 1.0]);
}

#[test]
fn labels_in_a_file_of_their_own() {
    let labels = [
        "1\n1\n0\n",
        "1 1 -1",
        "1,1,0\n",
        "[1, 1, 0]",
        "ok\nyes\nyes\nnot so\n",
        ",y\n0,1\n1,1\n2,0\n",
        " 1.0e+00\n 1.0e+00\n 0.0e+00",
    ];
    for features in ["3,3\n4,3.5\n1,-1\n", "a b\n3 3\n4 3.5\n1 -1", "[[3, 3], [4, 3.5], [1, -1]]"] {
        for labels in labels {
            let data = joined(features, Second::Labels(labels.into())).unwrap().data;
            assert_eq!((data.x(), data.y()), (&X[..], &Y[..]), "{features} with {labels}");
        }
    }
    assert_eq!(joined("3\n4\n1\n", Second::Labels("1\n1\n0".into())).unwrap().data.x(), [3.0, 4.0, 1.0]);
    let failure = |labels: &str| joined("3,3\n4,3\n1,1", Second::Labels(labels.into())).unwrap_err();
    assert_eq!(failure("1\n1\n0\n1"), ReadError::LabelCount { found: 4, expected: 3 });
    assert_eq!(failure("2,1\n0,1\n1,0"), ReadError::NotOneLabel { row: 1 });
}

#[test]
fn a_file_for_each_class() {
    for (positives, negatives) in [("3 3\n4 3.5\n", "1,-1\n"), ("a,b\n3,3\n4,3.5", "b,a\n-1,1")] {
        let data = joined(positives, Second::Negatives(negatives.into())).unwrap().data;
        assert_eq!((data.x(), data.y()), (&X[..], &Y[..]), "{positives}");
        assert!(data.source_rows.unwrap().is_sorted_by(|a, b| a < b));
    }
    let labelled = joined("3,3,1\n4,3,1", Second::Negatives("1,1,0\n0,2,0".into())).unwrap().data;
    assert_eq!((labelled.dims(), labelled.y()), (2, &[1, 1, -1, -1][..]));
    let unlike = joined("3 3\n4 3", Second::Negatives("1 1 1\n2 2 2".into()));
    assert_eq!(unlike.unwrap_err(), ReadError::UnlikeFiles { found: 3, expected: 2 });
}
