//! What the speaker costs.

use crate::{Target, best_micros, row};
use bomba::internals::{EffectChannels, Speaker, parse_parts, tracks_of};
use std::{hint::black_box, path::Path};

const RATE: u32 = 48_000;

pub fn run(_: &Path) {
    let effects = "@ENV 10,80,60,40 @DUTY 25 @SLIDE 5 @VIB 40,7 @ARP 4,7 V80 ML O2 L8 [CDEFGAB]9";
    let parts = ["@SQUARE", "@TRIANGLE", "@SAW", "@NOISE"].map(|wave| format!("{wave} {effects}"));
    let tracks = tracks_of(&parse_parts(&parts.join("|")).expect("a sound tune"), 0.0);
    let micros = best_micros(5, 1, |_| {
        let mut speaker = Speaker::new(RATE);
        speaker.take(EffectChannels::default().start(tracks.clone()));
        black_box((0..RATE).map(|_| speaker.next_sample()).sum::<f32>());
    });
    row(
        "four channels with every effect: % of a core",
        &format!("{:.1} ms for a second", micros / 1e3),
        micros / 1e4,
        Target::AtMost(2.0),
    );
}
