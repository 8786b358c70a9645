// The tunes and the effects are in art/rooftop-sounds.art, which the
// sound editor opens.

const SOUNDS = load_sounds("rooftop-sounds");

fn start(name) {
    let repeats = name !in ["fanfare", "lament"];
    play_sound(SOUNDS[name], #{ repeat: repeats });
}

fn effect(name) {
    play_sound(SOUNDS[name]);
}
