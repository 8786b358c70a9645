//! The settings screen. The console's `set` uses the same table.

use super::{
    Command, Context, Screen,
    duel::backdrop,
    widgets::{self, Form, Row, cycled},
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text},
    },
    gfx::{Canvas, palette::Monitor},
    sound::{Note, Sound},
    storage::LOUDEST,
};

pub struct Setting {
    /// Its name in the console.
    pub name: &'static str,
    label: Text,
    note: Text,
    pub choices: &'static [Text],
    pub get: fn(&Context) -> usize,
    pub set: fn(&mut Context, usize),
}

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
            cx.command(Command::Sound(Sound::Tune(vec![Note {
                hertz: 660.0,
                seconds: 0.08,
            }])));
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

impl Setting {
    pub fn shown(&self, cx: &Context) -> &'static str {
        cx.say(self.choices[(self.get)(cx)])
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    form: Form,
}

impl Screen for SettingsScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if event.key() == Some(Key::Esc) {
            cx.command(Command::Close);
        } else if let Some(step) = self
            .form
            .event(event, SETTINGS.len())
            .filter(|_| !event.is_repeat())
        {
            let Setting {
                choices, get, set, ..
            } = SETTINGS[self.form.list.selected];
            // The volume stops at its ends, so that one press too many is never a blast.
            let is_scale = choices.len() == LEVELS.len();
            let scaled = get(cx)
                .saturating_add_signed(step as isize)
                .min(choices.len() - 1);
            set(
                cx,
                if is_scale {
                    scaled
                } else {
                    cycled(get(cx), step, choices.len())
                },
            );
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let rows = SETTINGS
            .each_ref()
            .map(|setting| Row::Choice(setting.label, setting.shown(cx).into()));
        backdrop::draw(canvas);
        self.form.draw(
            canvas,
            Text("Settings", "Ayarlar"),
            &rows,
            cx.say(SETTINGS[self.form.list.selected].note),
            cx.lang,
        );
        widgets::key_line(
            canvas,
            Text(
                "↑↓ Line|←→ Change|Esc Back",
                "↑↓ Satır|←→ Değiştir|Esc Geri",
            ),
            cx.lang,
        );
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Settings\nThey are kept in settings.ron, in the home folder.",
            "Ayarlar\nAna klasördeki settings.ron dosyasında saklanır.",
        )
        .into()
    }
}
