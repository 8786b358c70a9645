//! A table is read as its author meant it, or the script stops and names the cause.

use crate::support::Home;

#[test]
fn a_column_with_thousands_adds_up_rightly_or_its_cell_is_named() {
    let home = Home::new();
    let sum = |call: &str| {
        home.script(&format!(
            "let sum = 0; for row in {call} {{ sum += to_number(row[1]); }} print(sum);"
        ))
    };
    home.write("t.csv", "A;12.400;3,5\r\nB;850;1,25\r\n");
    assert_eq!(sum("read_csv(\"t.csv\")").ok(), "13250\n");
    home.write("t.csv", "A;12.400\nB;850");
    sum("read_csv(\"t.csv\")").fails_with(1, "row 1, column 2: '12.400' may be 12400");
    assert_eq!(sum("read_csv(\"t.csv\", \";\", \",\")").ok(), "13250\n");
    assert_eq!(sum("read_csv(\"t.csv\", \";\", \".\")").ok(), "862.4\n");
}

#[test]
fn one_column_of_decimals_is_one_column() {
    let home = Home::new();
    let script = "print(read_csv(\"t.csv\"));";
    home.write("t.csv", "Not\n85,5\n70,25\n");
    assert_eq!(
        home.script(script).ok(),
        "[[\"Not\"], [\"85,5\"], [\"70,25\"]]\n"
    );
    home.write("t.csv", "85,5\n70,25\n");
    home.script(script)
        .fails_with(1, "read_csv(\"t.csv\", \";\")");
}

#[test]
fn to_number_knows_thousands_where_they_are_certain() {
    let script =
        "print([\"2.750,50\", \"2,750.50\", \"1.200.000\", \"85,5\"].map(|t| to_number(t)));";
    assert_eq!(
        Home::new().script(script).ok(),
        "[2750.5, 2750.5, 1200000, 85.5]\n"
    );
}
