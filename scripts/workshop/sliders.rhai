// The sound editor's sliders, and the effects that a sound can start
// from.

import "workshop/look" as look;

export const BOX = #{ x: 512, y: 62, width: 120, height: 364 };
const ROW = 26;
const MILLIS = [0, 5, 10, 20, 40, 60, 80, 100, 150, 200, 300, 400, 600,
    800, 1000, 1500, 2000];

// Each has a part's field, a label, and the values that it stops at.
fn all() {
    let percent = stops(0, 100, 5);
    let semitones = stops(-12, 12, 1);
    [["tempo", "Tempo", stops(40, 255, 5)],
        ["wave", by_lang("Wave", "Dalga"),
            ["square", "triangle", "saw", "noise"]],
        ["volume", by_lang("Volume", "Düzey"), percent],
        ["duty", by_lang("Duty", "Doluluk"), stops(5, 50, 5)],
        ["attack", by_lang("Attack", "Yükseliş"), MILLIS],
        ["decay", by_lang("Decay", "Düşüş"), MILLIS],
        ["sustain", by_lang("Sustain", "Kalış"), percent],
        ["release", by_lang("Release", "Sönüş"), MILLIS],
        ["slide", by_lang("Slide", "Kayma"), stops(-36, 36, 1)],
        ["vibrato", "Vibrato", stops(0, 200, 10)],
        ["vibrato_speed", by_lang("Its speed", "Hızı"), stops(1, 30, 1)],
        ["arpeggio_1", by_lang("Arpeggio 1", "Arpej 1"), semitones],
        ["arpeggio_2", by_lang("Arpeggio 2", "Arpej 2"), semitones],
        ["gap", by_lang("Gap", "Ara"), [0, 1, 2]]
    ].map(|row| #{ field: row[0], label: row[1], stops: row[2] })
}

fn stops(first, last, step) {
    let values = [];
    for value in range(first, last + 1, step) { values.push(value); }
    values
}

// Each has a key, a label and a tune.
fn presets() {
    [["j", by_lang("Jump", "Zıpla"),
            "T240 ML V70 @DUTY 25 @ENV 0,200,0 @SLIDE 17 O2 C8."],
        ["k", by_lang("Coin", "Para"),
            "T240 ML V60 @ENV 0,300,0 O3 B16 O4 E4"],
        ["b", by_lang("Blast", "Patla"),
            "T180 ML @NOISE @ENV 0,600,0 @SLIDE -24 O2 G2"],
        ["l", by_lang("Laser", "Lazer"),
            "T240 ML @SAW V70 @ENV 0,200,0 @SLIDE -30 O4 A8."],
        ["p", by_lang("Power", "Güç"),
            "T240 ML V60 @ENV 0,0,100,150 @SLIDE 12 @ARP 4,7 O2 G2"]]
}

// The stop that a value is at, or the next one above it.
fn place_of(slider, value) {
    if slider.field == "wave" { return slider.stops.index_of(value); }
    let index = slider.stops.index_of(|stop| stop >= value);
    if index < 0 { slider.stops.len() - 1 } else { index }
}

fn stepped(slider, value, by) {
    let last = slider.stops.len() - 1;
    slider.stops[clamp(place_of(slider, value) + by, 0, last)]
}

fn row_under_mouse() {
    (mouse_y() - BOX.y) / ROW
}

fn value_under_mouse(slider) {
    let share = clamp((mouse_x() - BOX.x - 4) / 112.0, 0.0, 1.0);
    slider.stops[round(share * (slider.stops.len() - 1)).to_int()]
}

fn shown(value) {
    switch value {
        "square" => by_lang("square", "kare"),
        "triangle" => by_lang("triangle", "üçgen"),
        "saw" => by_lang("saw", "testere"),
        "noise" => by_lang("noise", "gürültü"),
        _ => `${value}`
    }
}

fn draw(sliders, part, chosen, color) {
    for (slider, row) in sliders {
        let y = BOX.y + row * ROW;
        let value = part[slider.field];
        let ink = if row == chosen { YELLOW } else { LIGHT_CYAN };
        let text = shown(value);
        look::small(BOX.x + 2, y + 1, slider.label, ink);
        look::small(BOX.x + 118 - text.len() * 6, y + 1, text, WHITE);
        let x = 112 * place_of(slider, value) / (slider.stops.len() - 1);
        look::fill(BOX.x + 4, y + 16, 113, 3, BLACK);
        look::fill(BOX.x + 4, y + 16, x + 1, 3, color);
        look::fill(BOX.x + 1 + x, y + 12, 7, 11, ink);
    }
}
