//! The report to hand in.

use crate::support::Home;

const GREETING: &str = "let name = read_line(\"Name? \"); print(\"Hello \" + name); print(1 / 0);";

#[test]
fn the_cover_is_remembered_and_the_keys_give_the_sample() {
    let home = Home::new();
    home.write("a.rhai", GREETING);
    home.run(&[
        "report",
        "a.rhai",
        "-o",
        "1.html",
        "--name",
        "Ayşe <I>",
        "--number",
        "007",
    ])
    .ok();
    home.keys(
        "line Can",
        &["report", "a.rhai", "-o", "2.html", "--programme", "Fizik"],
    )
    .ok();
    let page = home.read("2.html");
    for part in [
        "Ayşe &lt;I&gt;",
        ">007<",
        ">Fizik<",
        "Name? <kbd>Can</kbd>\nHello Can",
        "zero",
    ] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let home = Home::new();
    home.write("bad.rhai", "let = 1;");
    home.write("good.rhai", "print(6 * 7);");
    home.run(&[
        "report",
        "bad.rhai",
        "lost.rhai",
        "good.rhai",
        "-o",
        "r.html",
    ])
    .fails_with(1, "lost.rhai");
    let page = home.read("r.html");
    assert!(page.contains("bad.rhai:1") && page.contains("lost.rhai") && page.contains(">42\n"));
}

#[test]
fn the_editors_report_has_the_last_run_and_replaces_no_file() {
    let home = Home::new();
    home.write("a.rhai", GREETING);
    let report = "key ctrl+r | line Ece | line 12 | line Kimya | settle";
    let steps = format!("key f5 | settle | line Deniz | settle | {report} | {report}");
    assert_eq!(home.keys(&steps, &["edit", "a.rhai"]).status, Some(0));
    assert_eq!(home.files("reports").len(), 2);
    let page = home.read("reports/a.html");
    assert!(page.contains("<kbd>Deniz</kbd>") && page.contains(">Kimya<"));
}

#[test]
fn the_console_writes_one_too() {
    let home = Home::turkish();
    home.write("scripts/selam.rhai", "print(read_line(\"? \") + \"!\");");
    home.typing("selam\nhey\nrapor selam ödev.html\n", &["console"])
        .ok();
    assert!(home.read("ödev.html").contains("<kbd>hey</kbd>\nhey!"));
}
