//! What tunes sound like, heard through `--wav`, and the sound editor.

use crate::support::{Home, in_repo};
use std::fs;

const RATE: f64 = 44_100.0;

fn samples_in(home: &Home) -> Vec<f64> {
    let mut wav = hound::WavReader::open(home.path("out.wav")).unwrap();
    wav.samples::<i16>()
        .map(|sample| f64::from(sample.unwrap()) / 32_767.0)
        .collect()
}

fn heard(script: &str) -> Vec<f64> {
    let home = Home::new();
    home.write("t.rhai", script);
    home.run(&["run", "t.rhai", "--wav", "out.wav"]).ok();
    samples_in(&home)
        .into_iter()
        .skip_while(|sample| *sample == 0.0)
        .collect()
}

fn second_of(commands: &str) -> Vec<f64> {
    heard(&format!("play_sound(\"T60 ML O2 {commands} A\");"))
}

fn during(samples: &[f64], from: f64, to: f64) -> &[f64] {
    &samples[(from * RATE) as usize..(to * RATE) as usize]
}

fn hertz(samples: &[f64]) -> f64 {
    let rises: Vec<usize> = (1..samples.len())
        .filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0)
        .collect();
    match rises[..] {
        [first, .., last] => (rises.len() - 1) as f64 * RATE / (last - first) as f64,
        _ => 0.0,
    }
}

/// In percent of one channel's full volume.
fn peak(samples: &[f64]) -> f64 {
    samples
        .iter()
        .fold(0.0, |most, sample| sample.abs().max(most))
        / 0.0018
}

#[track_caller]
fn near(found: f64, wanted: f64) {
    assert!(
        (found - wanted).abs() <= 2.0 + wanted / 100.0,
        "{found} is not {wanted}"
    );
}

#[test]
fn each_command_moves_the_pitch_as_it_says() {
    for wave in ["", "@TRIANGLE", "@SAW", "@DUTY 10"] {
        near(hertz(&second_of(wave)), 440.0);
    }
    let slide = second_of("@SLIDE 12");
    near(hertz(during(&slide, 0.49, 0.51)), 622.0);
    near(hertz(during(&slide, 0.99, 1.0)), 877.0);
    let vibrato = second_of("@VIB 100,1");
    near(hertz(during(&vibrato, 0.24, 0.26)), 466.0);
    near(hertz(during(&vibrato, 0.74, 0.76)), 415.0);
    let chord = second_of("@ARP 4,7");
    for (from, wanted) in [
        (0.005, 440.0),
        (0.038, 554.0),
        (0.071, 659.0),
        (0.105, 440.0),
    ] {
        near(hertz(during(&chord, from, from + 0.025)), wanted);
    }
}

#[test]
fn each_command_shapes_the_loudness_as_it_says() {
    near(peak(&second_of("V40")), 40.0);
    let shaped = second_of("@ENV 200,200,50,200");
    for (at, wanted) in [
        (0.1, 50.0),
        (0.2, 100.0),
        (0.3, 75.0),
        (0.6, 50.0),
        (0.9, 25.0),
    ] {
        near(peak(during(&shaped, at - 0.001, at + 0.001)), wanted);
    }
    let narrow = second_of("@DUTY 25");
    let high = during(&narrow, 0.0, 1.0)
        .iter()
        .filter(|sample| **sample > 0.0)
        .count();
    near(100.0 * high as f64 / RATE, 25.0);
}

#[test]
fn the_stock_effects_keep_their_pitch_and_envelope() {
    let mut table = "# Each 50 ms of a sound: its hertz, and its loudness in percent.\n".to_owned();
    for file in ["match-sounds", "rooftop-sounds", "game-template"] {
        let art = fs::read_to_string(in_repo(&format!("art/{file}.art"))).unwrap();
        for name in art.lines().filter_map(|line| line.strip_prefix("sound ")) {
            let samples = heard(&format!("play_sound(load_sounds(\"{file}\")[\"{name}\"]);"));
            let slices = samples.chunks_exact(2205).take(16);
            let line: String = slices
                .map(|slice| format!(" {:.0}/{:.0}", hertz(slice), peak(slice)))
                .collect();
            table += &format!("{file} {name}:{line}\n");
        }
    }
    let golden = in_repo("tests/golden/sounds.txt");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(&golden, &table).unwrap();
    }
    assert_eq!(table, fs::read_to_string(golden).unwrap().replace('\r', ""));
}

#[test]
fn parts_repeat_together_and_an_effect_cuts_nothing_off() {
    let music = heard(
        r#"play_sound("T60 ML V50 O2 A8 | V0 C", #{ repeat: true }); delay(1200); play_sound("T60 ML V30 O2 A16"); delay(800);"#,
    );
    for (at, wanted) in [(0.1, 50.0), (0.7, 0.0), (1.1, 50.0), (1.7, 0.0)] {
        near(peak(during(&music, at, at + 0.02)), wanted);
    }
    assert!((peak(during(&music, 1.3, 1.35)) - 50.0).abs() > 5.0);
}

#[test]
fn a_running_game_plays_what_is_saved_even_where_two_sounds_were_alike() {
    let samples = heard(
        r#"for name in ["a", "b"] { save_sound("mine", name, "T60 ML O2 A"); }
        let sounds = load_sounds("mine");
        play_sound(sounds.a, #{ repeat: true });
        save_sound("mine", "a", "T60 ML O3 A");
        for frame in 0..120 { wait_frame(); }
        stop_sound(); play_sound(sounds.b);"#,
    );
    for (at, wanted) in [(0.0, 440.0), (1.8, 880.0), (2.5, 440.0)] {
        near(hertz(during(&samples, at, at + 0.05)), wanted);
    }
}

#[test]
fn a_wrong_tune_names_its_place_in_a_script_and_in_a_file() {
    let home = Home::new();
    home.script("play_sound(\"C @DUTY 100 D\");").fails_with(
        1,
        "character 3 of the tune: @DUTY needs a number from 1 to 99",
    );
    home.write("art/a.art", "version 2\n\nsound hop\nC [D\n");
    home.script("load_sounds(\"a\");")
        .fails_with(1, "sound hop: character 3 of the tune");
}

#[test]
fn the_users_own_sound_takes_a_stock_ones_place_in_a_duel() {
    let home = Home::new();
    home.write(
        "art/match-sounds.art",
        "version 2\n\nsound throw\nT60 ML O2 A\n",
    );
    home.keys("key space | wait 20", &["duel", "--wav", "out.wav"])
        .ok();
    near(hertz(&samples_in(&home)), 440.0);
}

fn edited(home: &Home, steps: &str) -> String {
    let steps = format!("wait 9 | {} | wait 9", steps.replace(" | ", " | wait 4 | "));
    home.keys(&steps, &["run", "sounds", "a"]).ok();
    home.read("art/a.art")
}

fn with_sound(tune: &str) -> Home {
    let home = Home::new();
    home.write("art/a.art", format!("version 2\n\nsound one\n{tune}\n"));
    home
}

#[test]
fn the_editor_takes_notes_from_keys_and_the_mouse_and_undoes_them() {
    let home = with_sound("T120");
    let file = edited(
        &home,
        "key 1 | key 3 | key 0 | key w | key 8 | key f | drag 179 401 209 401",
    );
    assert!(
        file.ends_with("T120 L16 MN\nO2 C8 E8 P8 O3 C8. P8.\n| T120 L16 MN\nO1 C4\n"),
        "{file}"
    );
    assert_eq!(edited(&home, "key k | click 515 128 | key z | key z"), file);
    assert!(
        edited(&home, "key j | click 572 128")
            .contains("T120 L16 ML V50 @DUTY 25 @ENV 0,200,0,0 @SLIDE 17\n")
    );
}

#[test]
fn a_part_that_the_roll_cannot_show_changes_only_with_consent() {
    let home = with_sound("L12 C D V50 E | O1 C");
    assert!(edited(&home, "key 1 | key esc").ends_with("L12 C D V50 E | O1 C\n"));
    assert!(edited(&home, "key f | key 5").contains("L12 C D V50 E\n| T120"));
}
