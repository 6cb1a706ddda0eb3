use std::io::Read;

use dollygrip_host_lib::files::walk::{Columns, Row, Walk, Writer};
use glam::{dvec2, dvec3};
use proptest::prelude::*;

use crate::fixture::{assert_refused, rows, walk};

const CLEAN: &str = "t,x,y,z,stick_x,state\n0.0,1.5,0,-3.25,0,run\n0.5,2.0,0,-1203.5,-0.5,\n";

fn without_lines(rows: Vec<Row>) -> Vec<Row> {
    rows.into_iter().map(|row| Row { line: 0, ..row }).collect()
}

#[test]
fn spreadsheets_forms_give_the_clean_files_rows() {
    let clean = without_lines(rows(CLEAN).unwrap());
    assert_eq!((clean[1].t, clean[1].feet, clean[1].stick), (0.5, dvec3(2.0, 0.0, -1203.5), dvec2(-0.5, 0.0)));
    assert_eq!(clean[1].state.as_deref(), Some("run"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let texts = [
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace(',', "\t").replace('.', ","),
        CLEAN.replace(',', " , "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace('\n', "\n\n  \n,,,\n"),
        CLEAN.replace('-', "−"),
        CLEAN.replace("t,x,y,z,stick_x", "T,X,Y,Z,Stick X"),
        CLEAN.replace("2.0", "2").replace("1.5", "1.5E+00"),
        CLEAN.trim_end_matches([',', '\n']).into(),
        format!("\u{feff}{CLEAN}"),
        format!("sep=,\nThe 3\" gap; take 2\n\n{CLEAN}"),
        "\"state\",comment,z,y,x,stick_x,t\nrun,\"a,\nb\",\"-3,25\",0,\"1,5\",0,0\n,,\"-1203,5\",0,2,\"-0,5\",\"0,5\""
            .into(),
    ];
    let marked = format!("\u{feff}{CLEAN}");
    let wide = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
        assert_eq!(without_lines(rows(&bytes).unwrap()), clean, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_bad_row_is_named_by_line_column_and_cause() {
    for (row, expected) in [
        ("1,NaN,0,0,0,", "column x: `NaN` is not a finite number"),
        ("1,0,-inf,0,0,", "column y: `-inf` is not a finite number"),
        ("1,0,0,1e30,0,", "column z: `1e30` is outside"),
        ("1,0,0,#DIV/0!,0,", "column z: `#DIV/0!` is not a number"),
        ("1,,0,0,0,", "column x: the cell is empty"),
        ("1,0,0,0,127,", "column stick_x: `127` is outside -1 to 1"),
        ("0.4,0,0,0,0,", "column t: time goes backwards, to 0.4 from 0.5 on line 5"),
        ("86401,0,0,0,0,", "column t: the walk is longer than the limit"),
        ("1,\"1,234.5\",0,0,0,", "column x: `1,234.5` is not a number; save it without thousands separators"),
        ("1,\"1,234\",0,0,0,", "column x: `1,234` has another decimal mark than `0.0` on line 3"),
        ("1,5,0,0,0,0,", "the header has 6 cells and this row has 7"),
        ("1,0,0,0", "the header has 6 cells and this row has 4"),
        ("1,0,0,0,0,\"aim", "a quote opens here and never closes"),
    ] {
        assert_refused(rows(format!("{}{row}", CLEAN.replace('\n', "\r\n\r\n"))), &format!("w.csv:7: {expected}"));
    }
}

#[test]
fn a_doubtful_file_is_refused_and_not_guessed_at() {
    for (text, expected) in [
        ("", "w.csv: the file is empty"),
        ("t\0,\0x\0,\0y\0,\0z\0\n\0", "w.csv:1: this is not UTF-8 text"),
        ("t,x,y,z\n0,0,0,0\n", "w.csv: a walk needs two rows or more"),
        ("Title\ntime,x,y,z\n", "w.csv:2: no column named t"),
        ("t,x,y,z,stik_x\n", "w.csv:1: column `stik_x`: did you mean `stick_x`?"),
        ("t,x,y,z,facing (rad)\n", "did you mean `facing`?"),
        ("t,x,y,z,X\n", "column `X` appears twice"),
        ("t,x,y,z,grunt.x\n", "KIND.NAME.FIELD"),
        ("t,x,y,z,target.a.x,target.a.y\n", "column `target.a.z` is missing"),
        ("t,x,y,z,target.a.x,target.a.y,target.a.z\n0,0,0,0,1,,1", "w.csv:2: column target.a.y: empty"),
        ("t,x,y,z,grounded\n0,0,0,0,0.5", "column grounded: `0.5` is neither 0 nor 1"),
        ("t\tx\ty\tz\n0\t1,200\t0\t0\n1\t900\t0\t0\n", "w.csv:2: `1,200` could be a fraction or thousands"),
        ("t;x;y;z\n0;1.200;0;0\n1;900;0;0\n", "w.csv:2: `1.200` could be a fraction or thousands"),
        ("PK\x03\x04", "save it as CSV"),
    ] {
        assert_refused(rows(text), expected);
    }
    assert_refused(rows(b"t,x,y,z,state\n0,0,0,0,caf\xe9"), "w.csv:2: column state: the cell is not UTF-8");
}

#[test]
fn tracks_are_found_whatever_their_order_and_case() {
    let header = "t,x,y,z,Target.Grunt.001.Tier,target.grunt.001.z,target.grunt.001.y,target.grunt.001.x";
    let walk = walk(format!("{header},mover.a.x,mover.a.y,mover.a.z\n0,0,0,0,2,5,4,3,,,\n1,0,0,0,,,,,1,1,1")).unwrap();
    let grunt = &walk.columns.tracks[1];
    assert_eq!((grunt.kind.as_str(), grunt.name.as_str()), ("target", "grunt.001"));
    let rows: Vec<Row> = walk.rows.map(Result::unwrap).collect();
    let point = rows[0].tracks[1].as_ref().unwrap();
    assert_eq!((point.position, grunt.field(point, "tier")), (dvec3(3.0, 4.0, 5.0), Some(2.0)));
    assert!(rows[0].tracks[0].is_none() && rows[1].tracks[0].is_some() && rows[1].tracks[1].is_none());
}

#[test]
fn rows_arrive_before_an_endless_source_ends() {
    let endless = CLEAN.as_bytes().chain(std::io::repeat(b'7'));
    let mut rows = Walk::read("w.csv", endless).unwrap().rows;
    assert_eq!(rows.nth(1).unwrap().unwrap().t, 0.5);
    assert_refused(rows.next().unwrap(), "w.csv:4: the line is longer than the limit");
    assert!(rows.next().is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn written_text_is_no_formula_and_reads_back(text in "[-=+@'\",;a1é]([-='\",;\n\t a1é]{0,5}[a'\"])?", x in -1e7..1e7) {
        let first = Row { feet: dvec3(x, 0.0, 0.0), state: Some(text.clone()), command: Some(text), ..Row::default() };
        let written = vec![first.clone(), Row { t: 1.0 / 60.0, command: None, ..first }];
        let mut writer = Writer::new(vec![], &Columns { state: true, command: true, ..Columns::default() }).unwrap();
        written.iter().for_each(|row| writer.write(row).unwrap());
        let bytes = writer.finish().unwrap();
        let record = csv::Reader::from_reader(&bytes[..]).records().next().unwrap().unwrap();
        prop_assert!(record.iter().skip(4).all(|cell| !cell.starts_with(['=', '+', '-', '@', '1'])));
        prop_assert_eq!(without_lines(rows(bytes).unwrap()), written);
    }
}

#[test]
fn a_value_that_rounding_left_just_out_of_range_is_read_as_the_end_of_it() {
    let text = "t,x,y,z,stick_x,move_y,modifier.aim.weight,pivot_height\n0,0,0,0,1.0000001,-1.00003,1.0000001,-1e-9\n";
    let row = &rows(format!("{text}1,0,0,0,,,,\n")).unwrap()[0];
    assert_eq!((row.stick.x, row.movement.y, row.modifiers[0], row.inputs.pivot_height), (1.0, -1.0, 1.0, Some(0.0)));
    assert_refused(rows(format!("{text}1,0,0,0,1.001,,,\n")), "column stick_x: `1.001` is outside -1 to 1");
}
