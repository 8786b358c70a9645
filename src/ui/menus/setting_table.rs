//! The user's settings, for their screen and for the console's `set`.

use crate::{
    base::message::{Lang, Text},
    gfx::palette::Monitor,
    sound::{Note, Sound},
    storage::LOUDEST,
    ui::{
        context::{Command, Context},
        widgets::cycled,
    },
};

pub struct Setting {
    /// Its name in the console.
    pub name: &'static str,
    pub label: Text,
    pub note: Text,
    pub choices: &'static [Text],
    pub get: fn(&Context) -> usize,
    pub set: fn(&mut Context, usize),
}

/// Lets the user hear a new volume.
const TEST_BEEP: Note = Note::plain(660.0, 0.08);

const OFF_ON: &[Text] = &[Text("off", "kapalı"), Text("on", "açık")];

const MONITORS: [Monitor; 3] = [Monitor::Color, Monitor::Green, Monitor::Amber];

const LEVELS: [Text; LOUDEST as usize + 1] = {
    let digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    let mut levels = [Text("", ""); LOUDEST as usize + 1];
    let mut index = 0;
    while index < levels.len() {
        levels[index] = Text(digits[index], digits[index]);
        index += 1;
    }
    levels
};

pub const SETTINGS: [Setting; 7] = [
    Setting {
        name: "lang",
        label: Text("Language", "Dil"),
        note: Text(
            "L on the start screen switches it too.",
            "Açılış ekranında L tuşu da değiştirir.",
        ),
        choices: &[Text("English", "English"), Text("Türkçe", "Türkçe")],
        get: |cx| cx.lang.pick(0, 1),
        set: |cx, choice| cx.set_lang([Lang::En, Lang::Tr][choice]),
    },
    Setting {
        name: "fullscreen",
        label: Text("Fullscreen", "Tam ekran"),
        note: Text(
            "F11 or Alt+Enter switches it anywhere.",
            "F11 ya da Alt+Enter her yerde değiştirir.",
        ),
        choices: OFF_ON,
        get: |cx| cx.preferences.fullscreen.into(),
        set: |cx, choice| cx.prefer(|preferences| preferences.fullscreen = choice == 1),
    },
    Setting {
        name: "crt",
        label: Text("CRT look", "Tüplü ekran"),
        note: Text(
            "Scanlines, a little glow and curve.",
            "Tarama çizgileri, hafif ışıma ve bombe.",
        ),
        choices: OFF_ON,
        get: |cx| cx.preferences.crt.into(),
        set: |cx, choice| cx.prefer(|preferences| preferences.crt = choice == 1),
    },
    Setting {
        name: "monitor",
        label: Text("Monitor", "Monitör"),
        note: Text(
            "Screenshots keep their colours.",
            "Ekran görüntüleri renkli kalır.",
        ),
        choices: &[
            Text("colour", "renkli"),
            Text("green", "yeşil"),
            Text("amber", "kehribar"),
        ],
        get: |cx| cx.preferences.monitor as usize,
        set: |cx, choice| cx.prefer(|preferences| preferences.monitor = MONITORS[choice]),
    },
    Setting {
        name: "sound",
        label: Text("Sound", "Ses"),
        note: Text("F6 switches it anywhere.", "F6 her yerde açar ve kapatır."),
        choices: OFF_ON,
        get: |cx| (!cx.preferences.mute).into(),
        set: |cx, choice| cx.prefer(|preferences| preferences.mute = choice == 0),
    },
    Setting {
        name: "volume",
        label: Text("Volume", "Ses düzeyi"),
        note: Text(
            "A PC speaker is louder than it looks.",
            "PC hoparlörü göründüğünden gürültülüdür.",
        ),
        choices: &LEVELS,
        get: |cx| cx.preferences.volume.into(),
        set: |cx, choice| {
            cx.prefer(|preferences| preferences.volume = choice as u8);
            cx.command(Command::Sound(Sound::Tune(vec![TEST_BEEP])));
        },
    },
    Setting {
        name: "flashes",
        label: Text("Flash and shake", "Parlama, sarsıntı"),
        note: Text(
            "Blasts light the sky and shake the city.",
            "Patlamalar göğü aydınlatır, şehri sarsar.",
        ),
        choices: OFF_ON,
        get: |cx| cx.preferences.flashes.into(),
        set: |cx, choice| cx.prefer(|preferences| preferences.flashes = choice == 1),
    },
];

/// Those that few need, and that only the console and the file have.
const ADVANCED_SETTINGS: [Setting; 2] = [
    Setting {
        name: "force_shutdown",
        label: Text("Force shutdown", "Zorla kapat"),
        note: Text(
            "Other programs get no chance to save.",
            "Diğer programlar kaydetme fırsatı bulamaz.",
        ),
        choices: OFF_ON,
        get: |cx| cx.preferences.force_shutdown.into(),
        set: |cx, choice| cx.prefer(|preferences| preferences.force_shutdown = choice == 1),
    },
    Setting {
        name: "loop_plans",
        label: Text("Loop plans", "Döngü planları"),
        note: Text(
            "Loops over plain numbers run faster.",
            "Yalnızca sayı kullanan döngüler hızlanır.",
        ),
        choices: OFF_ON,
        get: |cx| cx.preferences.loop_plans.into(),
        set: |cx, choice| cx.prefer(|preferences| preferences.loop_plans = choice == 1),
    },
];

pub fn all() -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().chain(&ADVANCED_SETTINGS)
}

impl Setting {
    pub fn shown(&self, cx: &Context) -> &'static str {
        cx.say(self.choices[(self.get)(cx)])
    }

    /// Moves to the choice `step` places on.
    pub fn change(&self, step: i32, cx: &mut Context) {
        let current = (self.get)(cx);
        let count = self.choices.len();
        // The volume does not wrap round, so that one press too many never makes it loudest.
        let is_volume = count == LEVELS.len();
        let choice = if is_volume {
            current.saturating_add_signed(step as isize).min(count - 1)
        } else {
            cycled(current, step, count)
        };
        (self.set)(cx, choice);
    }
}
