//! Playing, typing and handling the window under X11.

use crate::{
    desktop::{Desktop, NO_DRIVER},
    wait_until,
};
use std::{fs, thread::sleep, time::Duration};

fn play_save_and_go_on(variables: &[(&str, &str)]) {
    let desktop = Desktop::new();
    let bomba = desktop.start(&[], variables);
    desktop.keys("Return Return Up Up Up Left space");
    let has_turned = |name: &String| {
        desktop
            .read(&format!("saves/{name}"))
            .contains(" turns: 1,")
    };
    wait_until("the turn passed", || desktop.saves().iter().any(has_turned));
    desktop.keys("Down F12");
    let state = desktop.ask("current_match().state()");
    assert!(
        state.contains("\"speed\": 53")
            && state.contains("\"speed\": 49")
            && state.contains("\"turn\": 1"),
        "{state}"
    );
    desktop.keys("F12 Escape e Escape Return");
    desktop.wait_for_exit(bomba);
    assert_eq!(
        desktop.read("err").contains("softbuffer"),
        !variables.is_empty(),
        "{}",
        desktop.read("err")
    );
    assert!(matches!(&desktop.saves()[..], [only] if !only.starts_with("autosave")));

    let _bomba = desktop.start(&[], variables);
    desktop.keys("Return F12");
    assert_eq!(desktop.ask("current_match().state()"), state);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_goes_on_through_pixels() {
    play_save_and_go_on(&[]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_goes_on_through_softbuffer() {
    play_save_and_go_on(NO_DRIVER);
}

#[test]
#[ignore = "needs Xvfb"]
fn turkish_keyboards_type_into_the_console_and_ctrl_c_stops_a_loop() {
    for layout in ["tr", "tr -variant f"] {
        let desktop = Desktop::new();
        desktop.tool(&format!("setxkbmap {layout}"));
        let _bomba = desktop.start(&["duel"], NO_DRIVER);
        desktop.keys("F12");
        assert_eq!(
            desktop.ask("if true { print(\"ğ İ ş ı { } [ ] $ #\") }"),
            "ğ İ ş ı { } [ ] $ #"
        );
        desktop.keys("quotedbl dead_circumflex a");
        assert_eq!(desktop.ask("\""), "\"â\"");
        desktop.enter("print(1); loop {}");
        wait_until("the loop ran", || desktop.read("out").ends_with("1\n"));
        desktop.keys("ctrl+c");
        wait_until("it stopped", || desktop.read("out").ends_with("Stopped.\n"));
        desktop.keys("6 asterisk 7 ctrl+a ctrl+x");
        wait_until("the system's clipboard had the text", || {
            desktop.tool("xclip -o -selection clipboard") == "6*7"
        });
        desktop.keys("ctrl+v");
        assert_eq!(desktop.ask(""), "42");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_can_be_resized_hidden_and_closed() {
    let desktop = Desktop::new();
    let bomba = desktop.start(&["duel"], &[]);
    let window = desktop.tool("xdotool getactivewindow").trim().to_owned();
    desktop.tool("xdotool keydown alt keydown Return sleep 1.5 keyup Return keyup alt");
    wait_until("it left fullscreen", || {
        !desktop
            .tool("xdotool getactivewindow getwindowgeometry")
            .contains("1366x768")
    });
    for step in 0..25 {
        desktop.tool(&format!(
            "xdotool windowsize {window} {} {} sleep 0.{:02}",
            1 + step * 379 % 900,
            1 + step * 211 % 600,
            5 + step
        ));
    }
    desktop.tool(&format!(
        "xdotool windowminimize --sync {window} sleep 0.5 windowactivate --sync {window}"
    ));
    desktop.keys("F11");
    desktop.wait_for_full_picture();
    desktop.keys("F12");
    assert_eq!(desktop.ask("current_match().state().turns"), "0");
    desktop.tool("wmctrl -c Bomba; sleep 1");
    desktop.keys("y");
    desktop.wait_for_exit(bomba);
    assert_eq!(desktop.saves().len(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_shutdown_runs_the_command_of_the_settings_once() {
    let desktop = Desktop::new();
    let _bomba = desktop.start(&["duel"], NO_DRIVER);
    desktop.keys("F12");
    assert!(
        desktop
            .ask("request_shutdown(0)")
            .contains("Command: sh -c echo called")
    );
    desktop.keys("y");
    wait_until("the stand-in was called", || {
        !desktop.read("calls").is_empty()
    });
    sleep(Duration::from_secs(1));
    assert_eq!(
        (desktop.read("calls").as_str(), desktop.saves().len()),
        ("called\n", 1)
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_shutdown_countdown_brings_a_minimised_window_back() {
    let desktop = Desktop::new();
    let _bomba = desktop.start(&["duel"], NO_DRIVER);
    desktop.keys("F12");
    desktop.ask("request_shutdown(6)");
    desktop.keys("y");
    desktop.tool("xdotool getactivewindow windowminimize --sync");
    wait_until("the window went", || desktop.lit_columns().is_none());
    desktop.wait_for_full_picture();
    assert_eq!(desktop.read("calls"), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn held_keys_and_a_still_mouse_stay_true() {
    let desktop = Desktop::new();
    desktop.tool("setxkbmap tr");
    let script = "set_bk_color(BLUE); clear_device(); let last = \"\"; loop {
        let now = `${key_down(\"!\")} ${key_down(\"ı\")} ${mouse_x()}`;
        if now != last { print(now); last = now; }
        wait_frame();
    }";
    fs::write(desktop.path("watch.rhai"), script).unwrap();
    let _bomba = desktop.start(
        &["run", desktop.path("watch.rhai").to_str().unwrap()],
        NO_DRIVER,
    );
    let wait_for = |start: &str| {
        wait_until(start, || {
            desktop
                .read("out")
                .lines()
                .last()
                .is_some_and(|last| last.starts_with(start))
        });
    };
    // The numbers are key codes: Shift, 1 and ı. The pause lets the key repeat.
    desktop.tool("xdotool keydown 50 keydown 10");
    wait_for("true false");
    desktop.tool("xdotool keyup 50 sleep 1.2 keyup 10");
    wait_for("false false");
    desktop.tool("xdotool key Caps_Lock keydown 31");
    wait_for("false true");
    desktop.tool("xdotool keyup 31 key Caps_Lock mousemove 427 384");
    wait_for("false false 80");
    desktop.keys("F11");
    wait_until("the mouse was mapped again", || {
        !desktop.read("out").ends_with(" 80\n")
    });
    desktop.keys("F11");
    wait_for("false false 80");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_running_game_takes_up_another_editors_save_and_answers_the_console() {
    let desktop = Desktop::new();
    let game = |height: u32| {
        let text = format!(
            "const UP = {height};\nlet y = 0;\nbar(0, 0, 319, 199);\n\
             loop {{ if key_hit(\"space\") {{ y += UP; print(y); }} wait_frame(); }}"
        );
        fs::write(desktop.path("game.rhai"), text).unwrap();
    };
    game(5);
    let _bomba = desktop.start(&["run", desktop.path("game.rhai").to_str().unwrap()], &[]);
    desktop.keys("space");
    wait_until("it jumped", || desktop.read("out") == "5\n");
    game(1000);
    wait_until("it jumped higher", || {
        desktop.keys("space");
        desktop.read("out").lines().any(|height| height.len() > 3)
    });
    desktop.keys("F12");
    assert_eq!(desktop.ask("y % 1000 > 0 && UP == 1000"), "true");
}

/// A thread that frees the GPU while the program ends crashes it, but only now and then.
#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_always_ends_the_program_well() {
    let desktop = Desktop::new();
    for _ in 0..20 {
        let bomba = desktop.start(&[], &[]);
        desktop.tool("wmctrl -c Bomba");
        desktop.wait_for_exit(bomba);
    }
}
