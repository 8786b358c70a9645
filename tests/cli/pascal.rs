//! A textbook's Pascal and QBasic carry over with their meaning.

use crate::support::Home;

fn printed(script: &str) -> String {
    Home::new().script(script).ok()
}

#[test]
fn graphs_and_crts_names_work_in_any_letter_case() {
    let script = "Clrscr(); SETCOLOR(lightRED); let d = DetectGraph(); textcolor(Red + Blink);
        print([XORPut, grOk, Frac(2.5), GraphErrorMsg(GraphResult()), getCOLOR(), d.driver]);";
    assert_eq!(printed(script), "[1, 0, 0.5, \"No error\", 12, 9]\n");
    let ran = Home::new().script("print(1); Halt(3); print(2);");
    assert_eq!((ran.out.as_str(), ran.status), ("1\n", Some(1)));
}

#[test]
fn a_textbooks_first_line_gives_the_screen_that_its_picture_needs() {
    for (opening, size) in [
        ("InitGraph(VGA, VGAHi, \"\")", "[639, 479]\n"),
        ("let mode; InitGraph(Detect, mode, \"\")", "[639, 479]\n"),
        ("InitGraph(CGA, 1, \"\")", "[319, 199]\n"),
        ("init_graph()", "[319, 199]\n"),
    ] {
        assert_eq!(
            printed(&format!("{opening}; print([GetMaxX(), GetMaxY()]);")),
            size
        );
    }
    let script = "text_mode(80); goto_xy(80, 1); let x = where_x(); goto_xy(1, 2); print(x);";
    assert_eq!(printed(script), "80\n");
}

#[test]
fn a_tunes_tempo_and_length_last_into_the_next() {
    let script = "fn took(tune) { let start = millis(); play(tune); (millis() - start + 25) / 50 * 50 }
        print([took(\"G\"), took(\"L8\"), took(\"G\"), took(\"T60\"), took(\"G\"), took(\"MB G\"), took(\"G\")]);";
    assert_eq!(printed(script), "[500, 0, 250, 0, 500, 0, 0]\n");
}

#[test]
fn stroke_text_drawn_twice_in_xor_mode_is_gone() {
    let script =
        "fn ink() { let n = 0; for y in 0..80 { for x in 0..200 { n += get_pixel(x, y); } } n }
        SetTextStyle(TriplexFont, HorizDir, 4); SetWriteMode(XORPut);
        OutTextXY(5, 5, \"Bomba\"); let once = ink(); OutTextXY(5, 5, \"Bomba\");
        print([once > 0, ink()]);";
    assert_eq!(printed(script), "[true, 0]\n");
}
