// Between a tune's text and the piano roll's parts. tune_parts reads a
// part, and the functions here change it and write it again. A step is a
// sixteenth note.

export const NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#",
    "A", "A#", "B"];
// Each length that one note can have, in steps and as it is written.
const LENGTHS = [[16, "1"], [12, "2."], [8, "2"], [6, "4."], [4, "4"],
    [3, "8."], [2, "8"], [1, ""]];

// Always four. Each keeps its text, for as long as it is not changed.
fn parts_of(tune) {
    let texts = tune.split("|");
    while texts.len() < 4 { texts.push(""); }
    let parts = tune_parts(join(texts, "|"));
    for index in 0..4 { parts[index].text = trimmed(texts[index]); }
    parts
}

fn trimmed(text) {
    text.trim();
    text
}

fn tune_of(parts) {
    let texts = parts.map(|part| part.text);
    while texts.len() > 1 && texts[-1] == "" { texts.pop(); }
    trimmed(join(texts, "\n| "))
}

// The commands that give a part its sound. What is usual is left out.
fn voice_of(part) {
    let text = `T${part.tempo} L16 ` + ["ML", "MN", "MS"][part.gap];
    if part.wave != "square" { text += " @" + part.wave.to_upper(); }
    if part.volume != 100 { text += ` V${part.volume}`; }
    if part.duty != 50 { text += ` @DUTY ${part.duty}`; }
    let shape = [part.attack, part.decay, part.sustain, part.release];
    if shape != [0, 0, 100, 0] { text += " @ENV " + join(shape, ","); }
    if part.slide != 0 { text += ` @SLIDE ${part.slide}`; }
    if part.vibrato != 0 || part.vibrato_speed != 6 {
        text += ` @VIB ${part.vibrato},${part.vibrato_speed}`;
    }
    if part.arpeggio_1 != 0 || part.arpeggio_2 != 0 {
        text += ` @ARP ${part.arpeggio_1},${part.arpeggio_2}`;
    }
    text
}

// A long note is several, tied together.
fn spelled(name, steps, tie) {
    let words = [];
    for length in LENGTHS {
        while steps >= length[0] {
            words.push(name + length[1]);
            steps -= length[0];
        }
    }
    join(words, tie)
}

// It ends on a whole beat, so that it keeps time when it repeats.
fn text_of(part) {
    let words = [];
    let step = 0;
    let octave = -1;
    for note in part.notes {
        let pitch = clamp(note.pitch, 0, 83);
        words.push(spelled("P", note.start - step, " "));
        if pitch / 12 != octave {
            octave = pitch / 12;
            words.push(`O${octave}`);
        }
        words.push(spelled(NAMES[pitch % 12], note.length, "&"));
        step = note.start + note.length;
    }
    words.push(spelled("P", (4 - step % 4) % 4, " "));
    let notes = join(words.filter(|word| word != ""), " ");
    let lines = [voice_of(part)] + wrap_text(notes, 70);
    trimmed(join(lines, "\n"))
}

fn note_at(part, step) {
    part.notes.find(|note| step in note.start..note.start + note.length)
}

// The notes, with those steps silent. One that reaches in is cut short.
fn cleared(notes, start, length) {
    let kept = [];
    for note in notes {
        if note.start < start {
            let room = start - note.start;
            kept.push(note + #{ length: min(note.length, room) });
        } else if note.start >= start + length {
            kept.push(note);
        }
    }
    kept
}

// A channel plays one note at a time.
fn with_note(notes, note) {
    let all = cleared(notes, note.start, note.length) + [note];
    all.sort(|a, b| a.start - b.start);
    all
}

fn test_a_part_reads_back_as_it_was_written() {
    let part = parts_of("T90 MS @SAW V40 @ENV 5,80,60 @ARP 4,7")[0];
    part.notes = with_note([], #{ start: 3, length: 21, pitch: 37 });
    let again = tune_parts(text_of(part))[0];
    assert_eq(again + #{ text: part.text, steps: 0 }, part);
}
