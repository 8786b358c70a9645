use super::*;

/// Rows are parted by ` / ` and cells by `|`.
fn read(text: &str) -> Result<String, String> {
    let table = Table::new("t.csv", text, None).map_err(|why| why.en)?;
    let columns = Columns::of(&table, None);
    let mut rows = Vec::new();
    for (y, row) in table.rows().enumerate() {
        let cells = row.iter().enumerate();
        let cells: Result<Vec<_>, _> = cells.map(|(x, cell)| columns.settled(cell, y, x)).collect();
        rows.push(cells.map_err(|why| why.en)?.join("|"));
    }
    Ok(rows.join(" / "))
}

#[test]
fn a_table_is_cut_as_its_author_meant() {
    let cases = [
        ("Not\n85,5\n70,25\n", "Not / 85,5 / 70,25"),
        ("85,5\n70\n90,25", "85,5 / 70 / 90,25"),
        ("Tutar\n1.250,50\n3,5", "Tutar / 1.250,50 / 3,5"),
        (
            "Not\n85,5\ngirmedi, raporlu\n70,25",
            "Not / 85,5 / girmedi, raporlu / 70,25",
        ),
        ("x,y\n85,5\n70,25", "x|y / 85|5 / 70|25"),
        ("1,2,3\n4,5,6", "1|2|3 / 4|5|6"),
        ("name,note\nAli,good; neat", "name|note / Ali|good; neat"),
        (
            "Ali,good; neat\nCan,bad; slow",
            "Ali|good; neat / Can|bad; slow",
        ),
        ("ad;not\nKaya, Can;3,5", "ad|not / Kaya, Can|3,5"),
        (
            "Notlar, güz\nAli;3,5\nCan;4,5",
            "Notlar, güz / Ali|3,5 / Can|4,5",
        ),
        (
            "Class list\nname,mark\nAli,85",
            "Class list / name|mark / Ali|85",
        ),
        ("Ad\nKaya, Can\nEce\nAli", "Ad / Kaya, Can / Ece / Ali"),
        ("name, mark\nAli, 85", "name| mark / Ali| 85"),
        ("a\tb\n1,5\t2,5", "a|b / 1,5|2,5"),
        (
            "\"Kaya; Can\",85\n\"Ak; Ece\",90",
            "Kaya; Can|85 / Ak; Ece|90",
        ),
    ];
    for (text, wanted) in cases {
        assert_eq!(read(text).as_deref(), Ok(wanted), "{text}");
    }
}

#[test]
fn thousands_are_told_from_decimals_by_the_other_cells() {
    let cases = [
        ("A;12.400;3,5\nB;850;1,25", "A|12400|3,5 / B|850|1,25"),
        ("A;12.400\nB;1.200.000", "A|12400 / B|1.200.000"),
        ("A;12.400;3,5\nB;0.5;1,25", "A|12.400|3,5 / B|0.5|1,25"),
        ("A,\"12,400\",3.5", "A|12400|3.5"),
        ("pi,3.142", "pi|3.142"),
        ("pi;3,142", "pi|3,142"),
    ];
    for (text, wanted) in cases {
        assert_eq!(read(text).as_deref(), Ok(wanted), "{text}");
    }
}

#[test]
fn a_table_that_cannot_tell_is_refused_with_both_calls() {
    for text in [
        "85,5\n70,25",
        "Fizik 101, Vize\nNot\n85,5\n90\n70,25",
        "Not (vize, final)\n85,5\n90,5",
        "Ad\nKaya, Can\nAk, Ece",
    ] {
        let why = read(text).unwrap_err();
        assert!(why.contains(r#"read_csv("t.csv", ",")"#), "{why}");
        assert!(why.contains(r#"read_csv("t.csv", ";")"#), "{why}");
    }
    let why = read("A;850\nB;12.400").unwrap_err();
    assert!(
        why.starts_with("row 2, column 2: '12.400' may be 12400"),
        "{why}"
    );
    assert!(
        why.contains(r#"read_csv("t.csv", ";", ",") for 12400"#),
        "{why}"
    );
}

#[test]
fn times_lists_and_quotes_do_not_decide_what_a_number_means() {
    for text in [
        "Fee\n\"1,250\"\n\"12,400\"\n950",
        "Ad;Saat;Burs\nAli;09.30;1.250\nCan;13.15;950",
        "Name,Groups,GPA\nAli,\"1,2\",3.125",
        "Name,Missed,Fee\nAli,\"1,2\",\"1,250\"",
    ] {
        assert!(read(text).unwrap_err().contains("may be"), "{text}");
    }
}
