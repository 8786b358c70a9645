//! What tells a player the keys and the weapons: on the field, at its foot, and under F1.

use super::readings;
use crate::{
    artillery::{About, Match, Mode},
    base::{
        SCREEN_WIDTH,
        geometry::{Rect, point, rect},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    ui::{
        artillery::scene::{artwork::Artwork, missiles::draw_icon},
        widgets,
    },
};

/// Each line starts with its key. A duel has only the first three.
const FIRST_KEYS: [(Text, Text); 6] = [
    (Text("← →", "← →"), Text("aim", "yön")),
    (Text("↑ ↓", "↑ ↓"), Text("speed", "hız")),
    (Text("Space", "Boşluk"), Text("throw", "at")),
    (Text("A D", "A D"), Text("walk", "yürü")),
    (Text("W", "W"), Text("jump", "zıpla")),
    (Text("Tab", "Tab"), Text("weapon", "silah")),
];
const OTHER_WAYS: Text = Text(
    "Or drag to aim, or type the angle",
    "Ekranda sürükleyin ya da açıyı yazın",
);
const AIM_REACH: i32 = 26;
const BUTTONS_TOP: i32 = 172;
const ICONS_SHOWN: usize = 20;
const MOST_BRIEFING_LINES: usize = 4;

fn panel(canvas: &mut Canvas, width: i32, top: i32, height: i32) -> Rect {
    let area = rect((SCREEN_WIDTH - width) / 2, top, width, height);
    canvas.fill(area.inset(-1, -1), color::LIGHT_BLUE);
    canvas.fill(area, color::BLACK);
    area
}

/// The highest place for a panel where it covers no person, and not the thrower's line of aim.
fn free_top(state: &Match, width: i32, height: i32) -> Option<i32> {
    let is_free = |&top: &i32| {
        let area = rect((SCREEN_WIDTH - width) / 2, top, width, height);
        let is_clear = |body: Rect| body.intersect(area).is_empty();
        let thrower = state.thrower().body();
        let aiming = Rect {
            top: thrower.top - AIM_REACH,
            ..thrower.inset(-AIM_REACH, 0)
        };
        // A health label stands just beneath each person.
        is_clear(aiming)
            && state
                .players
                .iter()
                .all(|player| is_clear(player.body().inset(-4, -10)))
    };
    let highest = readings::FOOT + 2;
    // The lowest, just above the buttons, lies on the ground and so hides the least.
    [highest, BUTTONS_TOP - height]
        .into_iter()
        .chain(highest..BUTTONS_TOP - height)
        .find(is_free)
}

/// For someone who has never thrown. With no room for it, the line of keys must do.
pub fn draw_first_keys(canvas: &mut Canvas, state: &Match, lang: Lang) {
    let Some(top) = free_top(state, 236, 34) else {
        return;
    };
    let keys = if state.mode == Mode::Duel {
        &FIRST_KEYS[..3]
    } else {
        &FIRST_KEYS[..]
    };
    let area = panel(canvas, 236, top, 34);
    let column = area.width() / keys.len() as i32;
    for ((key, meaning), index) in keys.iter().zip(0..) {
        let middle = area.left + column * index + column / 2;
        canvas.centred_label(
            point(middle, area.top + 2),
            Face::Narrow,
            key.get(lang),
            color::YELLOW,
        );
        canvas.centred_label(
            point(middle, area.top + 11),
            Face::Narrow,
            meaning.get(lang),
            color::WHITE,
        );
    }
    canvas.centred_label(
        point(area.centre().x, area.top + 23),
        Face::Narrow,
        OTHER_WAYS.get(lang),
        color::LIGHT_GRAY,
    );
}

/// A mission's goal, until its player does something.
pub fn draw_briefing(canvas: &mut Canvas, state: &Match, about: &About) {
    let mut lines = text::wrap(&about.text, 44);
    lines.truncate(MOST_BRIEFING_LINES);
    let height = 15 + 10 * lines.len() as i32;
    let top = free_top(state, 272, height).unwrap_or(readings::FOOT + 2);
    let middle = panel(canvas, 272, top, height).centre().x;
    canvas.centred_label(
        point(middle, top + 2),
        Face::Narrow,
        &text::shortened(&about.name, 44),
        color::YELLOW,
    );
    for (line, row) in lines.iter().zip(0..) {
        canvas.centred_label(
            point(middle, top + 13 + row * 10),
            Face::Narrow,
            line,
            color::WHITE,
        );
    }
}

/// A line about the other players, at the foot of the screen.
pub fn draw_status(canvas: &mut Canvas, words: &str) {
    let area = panel(
        canvas,
        Face::Narrow.measure(words) + 8,
        BUTTONS_TOP + 16,
        11,
    );
    canvas.centred_label(
        point(area.centre().x, area.top + 1),
        Face::Narrow,
        words,
        color::WHITE,
    );
}

pub fn draw_key_line(canvas: &mut Canvas, mode: Mode, lang: Lang) {
    let keys = match mode {
        Mode::Duel => Text(
            "↑↓ Speed|←→ Aim|Space Throw|Esc Leave|F1 Help",
            "↑↓ Hız|←→ Yön|Boşluk At|Esc Çık|F1 Yardım",
        ),
        Mode::Battle => Text(
            "↑↓←→ Aim|Space Throw|A/D Walk|Tab Weapon|F1 Help",
            "↑↓←→ Nişan|Boşluk At|A/D Yürü|Tab Silah|F1 Yardım",
        ),
    };
    widgets::key_line(canvas, keys, lang);
}

/// The thrower's weapons in a row, and what the one in hand does.
pub fn draw_weapon_rack(canvas: &mut Canvas, state: &Match, artwork: &Artwork) {
    let in_hand = &state.thrower().weapon;
    let owned: Vec<&String> = state
        .armoury
        .weapons_of(state.thrower())
        .map(|offer| &offer.name)
        .collect();
    let page = owned.iter().position(|name| *name == in_hand).unwrap_or(0) / ICONS_SHOWN;
    let shown = owned.chunks(ICONS_SHOWN).nth(page).unwrap_or_default();
    let mut lines = text::wrap(artwork.weapon(in_hand).map_or("", |about| &about.text), 48);
    lines.truncate(2);
    let area = panel(
        canvas,
        296,
        readings::FOOT + 2,
        18 + 10 * lines.len() as i32,
    );
    let left = area.centre().x - 7 * shown.len() as i32;
    for (name, index) in shown.iter().zip(0..) {
        let cell = rect(left + 14 * index, area.top + 2, 13, 13);
        canvas.fill(
            cell,
            if *name == in_hand {
                color::CYAN
            } else {
                color::BLUE
            },
        );
        draw_icon(
            canvas,
            cell.centre(),
            artwork.weapon(name).and_then(|about| about.icon.as_ref()),
        );
    }
    for (line, row) in lines.iter().zip(0..) {
        canvas.centred_label(
            point(area.centre().x, area.top + 17 + row * 10),
            Face::Narrow,
            line,
            color::WHITE,
        );
    }
}

pub fn help(mode: Mode, lang: Lang) -> String {
    let (opening, more) = match mode {
        Mode::Duel => (
            Text(
                "The duel\nHit the other player. Two sets win the match. The wind changes at \
                 every turn.",
                "Düello\nRakibi vurun. İki set alan maçı kazanır. Rüzgâr her turda değişir.",
            ),
            Text("", ""),
        ),
        Mode::Battle => (
            Text(
                "The battle\nThe last one standing takes the round. Damage earns money for the \
                 shop.",
                "Savaş\nAyakta kalan raundu alır. Verdiğiniz hasar dükkânda para eder.",
            ),
            Text(
                "A D        walk; with Shift, jump\nW          jump the way that you aim\nTab        next weapon; with Shift, the last\n",
                "A D        yürü; Shift ile zıpla\nW          nişan yönüne zıpla\nTab        sonraki silah; Shift ile önceki\n",
            ),
        ),
    };
    let aiming = lang.pick(
        "↑ ↓        speed; hold to go faster\n\
         ← →        direction\n\
         0-9        type angle and speed (or Ctrl+A)\n\
         Mouse      drag to aim\n\
         Space      throw (or Enter)\n",
        "↑ ↓        hız; basılı tutunca hızlanır\n\
         ← →        yön\n\
         0-9        açıyı ve hızı yaz (ya da Ctrl+A)\n\
         Fare       sürükleyerek nişan al\n\
         Boşluk     at (ya da Enter)\n",
    );
    let leaving = lang.pick(
        "Ctrl+S     send the match to a friend, as a link\nEsc        leave, and save if you like",
        "Ctrl+S     maçı arkadaşa bağlantıyla gönder\nEsc        çık; isterseniz kaydedin",
    );
    format!("{}\n{aiming}{}{leaving}", opening.get(lang), more.get(lang))
}
