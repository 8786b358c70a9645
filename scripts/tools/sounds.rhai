// The sound editor. A sound is a tune's text, of up to four parts. The
// editor changes those parts, and then writes them as text again.

import "workshop/desk" as desk;
import "workshop/dialogs" as dialogs;
import "workshop/files" as files;
import "workshop/frame" as frame;
import "workshop/history" as history;
import "workshop/look" as look;
import "workshop/pieces" as pieces;
import "workshop/roll" as roll;
import "workshop/sliders" as sliders;
import "workshop/tunes" as tunes;

const LAST_STEP = 4095;
// The keys 1 to 8 are do, re, mi and so on.
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const TABS = #{ x: 174, y: 60, width: 320, height: 18 };

fn main() {
    set_screen(640, 480);
    let work = files::open_first("sound");
    if work == () { halt(); }
    dialogs::let_click_pass();
    let editor = share(#{ work: work, note: "", saved_at: 0, parts: [],
        version: -1, name: "", channel: 0, length: 2, octave: 2,
        cursor: #{ step: 0, pitch: 24 }, corner: #{ step: 0, pitch: 12 },
        sliders: sliders::all(), slider: 0, drag: (), playing: () });
    let buttons = all_buttons();
    loop {
        editor.read();
        draw(editor, buttons);
        wait_frame();
        for key in desk::read_keys(buttons) {
            editor.let_go();
            editor.press(key);
            editor.read();
        }
        editor.follow_mouse();
        if editor.drag == () { desk::keep_in_step(editor); }
    }
}

fn all_buttons() {
    let buttons = [look::button(4, 23, 73, "space",
            by_lang("Play", "Çal")),
        look::button(146, 412, 80, "q", by_lang("Shorter", "Kısalt")),
        look::button(230, 412, 80, "w", by_lang("Longer", "Uzat"))];
    for (preset, index) in sliders::presets() {
        buttons.push(
            look::button(82 + index * 78, 23, 73, preset[0], preset[1]));
    }
    for (way, index) in ["left", "right", "down", "up"] {
        buttons.push(
            look::button(340 + index * 39, 412, 35, "ctrl+" + way, ""));
    }
    buttons + desk::buttons().filter(|button|
        button.y > 23 && button.key != "s" || button.key in ["z", "y"])
}

// Takes the parts from the text, whenever that has changed.
fn read() {
    let work = this.work;
    if work.version == this.version { return; }
    this.version = work.version;
    this.parts = tunes::parts_of(work.paper ?? "");
    if this.name != `${work.file}/${work.name}` {
        this.name = `${work.file}/${work.name}`;
        this.channel = 0;
        this.go_to_start();
    }
}

fn go_to_start() {
    let first = this.parts[this.channel].notes.get(0);
    this.go_to(0, first?.pitch ?? 24);
}

fn go_to(step, pitch) {
    this.cursor = #{ step: clamp(step, 0, LAST_STEP),
        pitch: clamp(pitch, 0, 83) };
    this.octave = this.cursor.pitch / 12;
    this.corner = roll::corner_for(this.corner, this.cursor);
}

// Saves the parts that have changed, as one step for undo.
fn write() {
    let parts = tunes::parts_of(this.work.paper);
    let edited = this.parts;
    let changed = [0, 1, 2, 3].filter(|c| parts[c] != edited[c]);
    this.version = -1;
    if changed.is_empty() { return; }
    if changed.some(|c| !parts[c].is_exact) && !may_simplify() { return; }
    for c in changed { parts[c].text = tunes::text_of(edited[c]); }
    try {
        let tune = tunes::tune_of(parts);
        tune_parts(tune); // fails if it is too long
        this.work.paper = tune;
        history::commit(this.work);
    } catch (why) {
        this.note = `${why}`;
    }
}

fn may_simplify() {
    dialogs::confirm(by_lang("Written by hand", "Elle yazılmış"),
        by_lang("The roll cannot show all that this part's text says. "
            + "A change fits its notes to the steps, in one voice.",
            "Rulo, bu kanalın metnindeki her şeyi gösteremiyor. "
            + "Değiştirirseniz notalar adımlara oturur, tını tek olur."),
        by_lang("Change it", "Değiştir"))
}

fn press(key) {
    this.note = if key in ["z", "y", "delete", "ctrl+s"] {
        desk::note_for(this.work, key)
    } else { "" };
    switch key {
        "z" => history::undo(this.work),
        "y" => history::redo(this.work),
        "o" | "esc" => desk::leave_file(this, key == "esc"),
        _ => pieces::press(this.work, key)
    }
    if this.work.paper == () { return; }
    let step = this.cursor.step;
    let pitch = this.cursor.pitch;
    switch key {
        "left" => this.go_to(step - 1, pitch),
        "right" => this.go_to(step + 1, pitch),
        "up" => this.go_to(step, pitch + 1),
        "down" => this.go_to(step, pitch - 1),
        "ctrl+left" => this.scroll(-16, 0),
        "ctrl+right" => this.scroll(16, 0),
        "ctrl+up" => this.scroll(0, 12),
        "ctrl+down" => this.scroll(0, -12),
        "home" => this.go_to(0, pitch),
        "end" => this.go_to(this.parts[this.channel].steps, pitch),
        "q" => this.length = max(this.length - 1, 1),
        "w" => this.length = min(this.length + 1, 32),
        "f" => this.channel = (this.channel + 1) % 4,
        "space" => this.play_or_stop(),
        "enter" => if !this.take_note(this.cursor) { this.enter(pitch); },
        "0" => this.rest(step, step + this.length),
        "backspace" => {
            let start = max(step - this.length, 0);
            this.rest(start, start);
        }
        "shift+up" => this.slider = max(this.slider - 1, 0),
        "shift+down" => this.slider = min(this.slider + 1, 13),
        "shift+left" => this.nudge(-1),
        "shift+right" => this.nudge(1),
        "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" => this.enter(
            min(this.octave * 12 + SCALE[parse_int(key) - 1], 83)),
        _ => this.take_preset(key)
    }
}

fn scroll(steps, pitches) {
    this.corner.step += steps;
    this.corner.pitch += pitches;
    this.go_to(this.cursor.step + steps, this.cursor.pitch + pitches);
}

fn put_note(start, length, pitch) {
    let part = this.parts[this.channel];
    this.parts[this.channel].notes = tunes::with_note(part.notes,
        #{ start: start, length: length, pitch: pitch });
}

fn hear(pitch) {
    let note = #{ start: 0, length: min(this.length, 8), pitch: pitch };
    let part = this.parts[this.channel] + #{ notes: [note] };
    play_sound(tunes::text_of(part));
}

// Writes a note at the cursor, which then moves past it.
fn enter(pitch) {
    let octave = this.octave;
    this.put_note(this.cursor.step, this.length, pitch);
    this.hear(pitch);
    this.write();
    this.go_to(this.cursor.step + this.length, pitch);
    this.octave = octave;
}

// Takes away the note at a place. Gives false if there is none.
fn take_note(place) {
    let part = this.parts[this.channel];
    let note = tunes::note_at(part, place.step);
    if note?.pitch != place.pitch { return false; }
    this.parts[this.channel].notes = tunes::cleared(part.notes,
        note.start, note.length);
    this.write();
    true
}

fn rest(start, next) {
    let notes = this.parts[this.channel].notes;
    this.parts[this.channel].notes = tunes::cleared(notes, start,
        this.length);
    this.write();
    this.go_to(next, this.cursor.pitch);
}

fn take_preset(key) {
    let preset = sliders::presets().find(|preset| preset[0] == key);
    if preset == () { return; }
    let parts = tunes::parts_of(this.work.paper);
    parts[this.channel].notes = [];
    // In a tune it keeps the others' tempo
    let other = parts.find(|part| !part.notes.is_empty());
    let text = if other == () { preset[2] }
        else { `T${other.tempo}` + preset[2].sub_string(4) };
    parts[this.channel].text = text;
    this.work.paper = tunes::tune_of(parts);
    history::commit(this.work);
    this.read();
    this.go_to_start();
    play_sound(text);
}

// The tempo is that of all the parts.
fn set_slider(value) {
    let field = this.sliders[this.slider].field;
    for channel in 0..4 {
        let is_used = this.parts[channel].text != "" || channel == 0;
        if channel == this.channel || field == "tempo" && is_used {
            this.parts[channel][field] = value;
        }
    }
}

fn nudge(by) {
    let slider = this.sliders[this.slider];
    this.set_slider(sliders::stepped(slider,
        this.parts[this.channel][slider.field], by));
    this.write();
    this.hear_change();
}

// An effect is heard whole, and of a tune only one note.
fn hear_change() {
    if this.parts[this.channel].notes.len() in 1..=4 {
        play_sound(tunes::text_of(this.parts[this.channel]));
    } else {
        this.hear(this.cursor.pitch);
    }
}

fn last_step() {
    this.parts.reduce(|most, part| max(most, part.steps), 0)
}

// The step that is being played, or ().
fn playing_step() {
    if this.playing == () { return (); }
    let seconds = (millis() - this.playing.since) / 1000.0;
    let step = this.playing.from + seconds * this.parts[0].tempo / 15;
    if step < this.last_step() { step } else { () }
}

// From the cursor, or from the start if no note follows that.
fn play_or_stop() {
    let was_playing = this.playing_step() != ();
    stop_sound();
    this.playing = ();
    if was_playing { return; }
    let from = this.cursor.step;
    let has_more = this.parts.some(|part|
        part.notes.some(|note| note.start + note.length > from));
    if !has_more { from = 0; }
    play_sound(this.work.paper,
        #{ from: from * 15.0 / this.parts[0].tempo });
    this.playing = #{ from: from, since: millis() };
}

fn follow_mouse() {
    let turn = mouse_wheel().sign();
    if look::has_mouse(look::box(8, 62, 120, 240)) && this.drag == () {
        if mouse_hit() { pieces::click(this.work); }
        if turn != 0 && this.work.paper != () {
            pieces::step(this.work, turn);
        }
    }
    if this.work.paper == () {
        if mouse_hit() && look::has_mouse(roll::BOX) { this.press("n"); }
        return;
    }
    if turn != 0 && look::has_mouse(roll::BOX) {
        this.scroll(0, -12 * turn);
    }
    if mouse_hit() { this.grip(); }
    if this.drag == "slider" {
        this.set_slider(
            sliders::value_under_mouse(this.sliders[this.slider]));
    } else if this.drag != () {
        this.stretch_note();
    }
    if !mouse_down() { this.let_go(); }
}

fn grip() {
    if look::has_mouse(TABS) { this.channel = (mouse_x() - TABS.x) / 80; }
    if look::has_mouse(sliders::BOX) {
        this.slider = sliders::row_under_mouse();
        this.drag = "slider";
    }
    if look::has_mouse(roll::BOX) {
        let place = roll::place_under_mouse(this.corner);
        this.go_to(place.step, place.pitch);
        if this.take_note(place) { return; }
        this.drag = #{ notes: this.parts[this.channel].notes };
        this.hear(place.pitch);
    }
}

// Dragging to the right gives the new note its length.
fn stretch_note() {
    let at = this.cursor;
    let steps = roll::place_under_mouse(this.corner).step - at.step;
    if steps > 0 { this.length = steps + 1; }
    this.parts[this.channel].notes = this.drag.notes;
    this.put_note(at.step, this.length, at.pitch);
}

fn let_go() {
    if this.drag == () { return; }
    if this.drag == "slider" { this.hear_change(); }
    this.drag = ();
    this.write();
    this.read();
}

fn draw(editor, buttons) {
    let work = editor.work;
    look::backdrop("sound", [
        [by_lang("Space", "Boşluk"), by_lang("Play", "Çal")],
        ["1 2 3 4 5 6 7", by_lang("Notes", "Nota")],
        ["Enter", by_lang("Put, take", "Koy, sil")],
        ["F", by_lang("Channel", "Kanal")],
        ["Tab", by_lang("Next", "Sonraki")],
        ["O", by_lang("Open", "Aç")],
        ["Esc", by_lang("Leave", "Çık")]]);
    frame::draw_file(work);
    look::panel(136, 46, 368, 392,
        if work.paper == () { "Bomba" } else { work.name });
    look::panel(504, 46, 136, 392, by_lang("Voice", "Tını"));
    look::draw_buttons(buttons, "");
    frame::draw_status(work.problem, editor.note, by_lang(
        "A click puts or takes a note, and a drag stretches it. "
        + "0 is a rest. Shift+arrows move the sliders.",
        "Tık nota koyar ya da siler, sürükleme uzatır. "
        + "0 es koyar. Shift+oklar sürgüleri oynatır."));
    if work.paper == () {
        return frame::draw_welcome("sound", roll::BOX);
    }
    for (ink, channel) in roll::INKS {
        let x = TABS.x + channel * 80;
        let is_open = channel == editor.channel;
        look::fill(x, TABS.y, 78, 18, if is_open { ink } else { BLACK });
        look::small(x + 9, TABS.y + 4,
            by_lang("Channel ", "Kanal ") + channel,
            if is_open { BLACK } else { ink });
    }
    let step = editor.playing_step();
    let shown = (step ?? editor.cursor.step).to_int();
    if editor.drag == () {
        editor.corner = roll::corner_for(editor.corner,
            editor.cursor + #{ step: shown });
    }
    roll::draw(editor, step);
    sliders::draw(editor.sliders, editor.parts[editor.channel],
        editor.slider, roll::INKS[editor.channel]);
}
