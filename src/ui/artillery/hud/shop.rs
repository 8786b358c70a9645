//! The shop between a battle's rounds.

use super::{battle_readings::LONGEST_WEAPON_NAME, readings::name_of};
use crate::{
    artillery::{Action, Game, Match, Offer},
    base::{
        geometry::{Rect, point, rect},
        input::{Event, Key},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    sound::{Sound, parse_music},
    ui::{
        Command, Context,
        artillery::scene::{artwork::Artwork, colors, missiles::draw_icon},
        widgets::{self, List, Skin},
    },
};

const ROW_HEIGHT: i32 = 13;
const ROWS: i32 = 9;
const READY_BUTTON: Rect = rect(240, 16, 66, 12);
/// The right edges of the columns, from a row's left.
const COLUMNS: [(i32, Text); 3] = [
    (170, Text("Price", "Fiyat")),
    (218, Text("Pack", "Adet")),
    (278, Text("Yours", "Elde")),
];

#[derive(Default)]
pub struct Shop {
    list: List,
    /// The game before each of this shopper's purchases, and how many actions it had after it.
    receipts: Vec<(Game, usize)>,
}

fn wares(state: &Match) -> Vec<&Offer> {
    state
        .armoury
        .offers()
        .iter()
        .filter(|offer| !offer.is_endless())
        .collect()
}

fn chime(tune: &str, cx: &mut Context) {
    cx.command(Command::Sound(Sound::Silence));
    cx.commands
        .extend(parse_music(tune).map(|music| Command::Sound(Sound::Tune(music.notes))));
}

impl Shop {
    /// Whether the shopper is done.
    pub fn event(&mut self, event: &Event, game: &mut Game, cx: &mut Context) -> bool {
        let is_on_button = matches!(event, Event::MouseDown(at) if READY_BUTTON.contains(*at));
        let key = event.key().filter(|_| !event.is_repeat());
        if is_on_button || key == Some(Key::Char(' ')) {
            *self = Self::default();
            return true;
        }
        if matches!(key, Some(Key::Backspace | Key::Delete)) {
            self.take_back(game);
        } else {
            let selected = self.list.selected;
            let chosen = self.list.event(event, wares(game.state()).len());
            // A first click only shows what the weapon does.
            if let Some(index) = chosen.filter(|&index| index == selected) {
                self.buy(index, game, cx);
            }
        }
        false
    }

    fn buy(&mut self, index: usize, game: &mut Game, cx: &mut Context) {
        let name = wares(game.state())[index].name.clone();
        let before = game.clone();
        if game.act(Action::Buy(name), &*cx.sandbox).is_ok() {
            self.receipts.push((before, game.record.actions.len()));
            chime("T255 O4 L32 E > C", cx);
        } else {
            chime("T255 O0 L8 G", cx);
        }
    }

    /// Undoes the last purchase, unless something else has happened since.
    fn take_back(&mut self, game: &mut Game) {
        if let Some((before, actions)) = self.receipts.pop()
            && actions == game.record.actions.len()
        {
            *game = before;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, artwork: &Artwork, lang: Lang) {
        let state = &game.state();
        let inside = widgets::window(
            canvas,
            rect(4, 2, 310, 184),
            lang.pick("Shop", "Dükkân"),
            Skin::BLUE,
        );
        let name = name_of(&game.record.names, state.turn, lang);
        let money = format!("{} {}", lang.pick("Money:", "Para:"), state.thrower().money);
        canvas.label(
            point(inside.left + 2, 17),
            Face::Narrow,
            &name,
            colors::PLAYERS[state.turn.index()],
        );
        canvas.label(
            point(inside.left + 100, 17),
            Face::Narrow,
            &money,
            color::YELLOW,
        );
        canvas.fill(READY_BUTTON, color::GREEN);
        canvas.centred_label(
            point(READY_BUTTON.centre().x, 17),
            Face::Narrow,
            lang.pick("Ready", "Hazırım"),
            color::WHITE,
        );
        for (right, title) in COLUMNS {
            let left = inside.left + right - Face::Narrow.measure(title.get(lang));
            canvas.label(
                point(left, 29),
                Face::Narrow,
                title.get(lang),
                color::LIGHT_BLUE,
            );
        }
        let wares = wares(state);
        let rows = rect(inside.left, 39, inside.width(), ROWS * ROW_HEIGHT);
        self.list.draw(
            canvas,
            rows,
            ROW_HEIGHT,
            wares.len(),
            Some(color::CYAN),
            |canvas, index, cell| {
                draw_row(
                    canvas,
                    state,
                    wares[index],
                    artwork,
                    cell,
                    index == self.list.selected,
                );
            },
        );
        let about = wares
            .get(self.list.selected)
            .and_then(|offer| artwork.weapon(&offer.name));
        let lines = text::wrap(about.map_or("", |about| &about.text), 48);
        for (line, row) in lines.iter().zip(0..2) {
            canvas.label(
                point(inside.left + 2, rows.bottom + 4 + row * 10),
                Face::Narrow,
                line,
                color::LIGHT_CYAN,
            );
        }
        widgets::key_line(
            canvas,
            Text(
                "Enter Buy|Del Take back|Space Ready|Esc Leave",
                "Enter Al|Del Geri ver|Boşluk Hazırım|Esc Çık",
            ),
            lang,
        );
    }
}

fn draw_row(
    canvas: &mut Canvas,
    state: &Match,
    offer: &Offer,
    artwork: &Artwork,
    cell: Rect,
    is_selected: bool,
) {
    let about = artwork.weapon(&offer.name);
    let ink = match (
        state
            .armoury
            .check_purchase(&offer.name, state.thrower())
            .is_ok(),
        is_selected,
    ) {
        (true, _) => color::WHITE,
        (false, true) => color::BLUE,
        (false, false) => colors::SMOKE + 1,
    };
    draw_icon(
        canvas,
        point(cell.left + 8, cell.top + 6),
        about.and_then(|about| about.icon.as_ref()),
    );
    let name = text::shortened(
        about.map_or(&offer.name, |about| &about.name),
        LONGEST_WEAPON_NAME + 4,
    );
    canvas.label(
        point(cell.left + 19, cell.top + 2),
        Face::Narrow,
        &name,
        ink,
    );
    let owned = offer.owned_by(state.thrower());
    let figures = [
        (offer.price, ink),
        (offer.count, ink),
        (owned, color::YELLOW),
    ];
    for ((right, _), (figure, ink)) in COLUMNS
        .into_iter()
        .zip(figures)
        .filter(|(_, (figure, _))| *figure > 0)
    {
        let figure = figure.to_string();
        let left = cell.left + right - Face::Narrow.measure(&figure);
        canvas.label(point(left, cell.top + 2), Face::Narrow, &figure, ink);
    }
}
