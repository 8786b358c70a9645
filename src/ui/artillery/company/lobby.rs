//! What a host shows to friends: the address, the code and a QR code of both.

use crate::{
    artillery::Game,
    base::{
        geometry::{Point, Rect, point, rect},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    net::Host,
    ui::{
        artillery::{hud::readings::name_of, scene::colors},
        widgets::{self, Skin},
    },
};
use qrcode::{Color, EcLevel, QrCode};

const QR_AREA: Rect = rect(176, 18, 132, 110);
/// A camera needs so many empty modules around the code.
const QUIET_MODULES: i32 = 2;
const COLUMNS: usize = 26;

/// The screen's pixels are taller than wide, so a module is a little wider than high.
fn draw_qr_code(canvas: &mut Canvas, link: &str) {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return;
    };
    let side = code.width() as i32;
    let across = side + 2 * QUIET_MODULES;
    let (width, height) = (QR_AREA.width() / across, QR_AREA.height() / across);
    let corner = QR_AREA.centred(side * width, side * height).top_left();
    canvas.fill(QR_AREA, color::WHITE);
    for (module, index) in code.to_colors().into_iter().zip(0..) {
        if module == Color::Dark {
            let at = corner.moved(index % side * width, index / side * height);
            canvas.fill(rect(at.x, at.y, width, height), color::BLACK);
        }
    }
}

fn paragraph(canvas: &mut Canvas, at: Point, words: &str, columns: usize, ink: u8) {
    for (line, row) in text::wrap(words, columns).iter().zip(0..) {
        canvas.label(at.moved(0, row * 10), Face::Narrow, line, ink);
    }
}

pub fn draw(canvas: &mut Canvas, host: &Host, game: &Game, lang: Lang) {
    let title = lang.pick("Invite your friends", "Arkadaşlarınızı çağırın");
    let left = widgets::window(canvas, rect(4, 2, 310, 184), title, Skin::BLUE).left + 2;
    paragraph(
        canvas,
        point(left, 18),
        lang.pick("Address", "Adres"),
        COLUMNS,
        color::LIGHT_GRAY,
    );
    paragraph(
        canvas,
        point(left, 28),
        &host.invitation.address,
        COLUMNS,
        color::YELLOW,
    );
    paragraph(
        canvas,
        point(left, 48),
        lang.pick("Code", "Kod"),
        COLUMNS,
        color::LIGHT_GRAY,
    );
    canvas.label(
        point(left, 59),
        Face::Wide,
        &host.invitation.code,
        color::YELLOW,
    );
    for (side, row) in game.state().sides().zip(0..) {
        let who = match host.seats.absent[side.index()] {
            true => lang.pick("waiting…", "bekleniyor…").into(),
            false => name_of(&game.record.names, side, lang),
        };
        let line = format!("{}. {who}", side.index() + 1);
        canvas.label(
            point(left, 80 + row * 11),
            Face::Narrow,
            &line,
            colors::PLAYERS[side.index()],
        );
    }
    draw_qr_code(canvas, &host.invitation.link());
    let advice = match host.serves_page {
        true => Text(
            "Friends on this network choose Join in their own Bomba. A phone needs only to scan the square, or to open the address in its browser.",
            "Aynı ağdaki arkadaşlarınız kendi Bomba'larında Katıl'ı seçer. Telefonla kareyi okutmak ya da adresi tarayıcıda açmak yeter.",
        ),
        false => Text(
            "Friends on this network choose Join in their own Bomba. For phones, put bomba.html beside the program and host again.",
            "Aynı ağdaki arkadaşlarınız kendi Bomba'larında Katıl'ı seçer. Telefonlar için bomba.html dosyasını programın yanına koyup maçı yeniden açın.",
        ),
    };
    paragraph(
        canvas,
        point(left, 134),
        advice.get(lang),
        48,
        color::LIGHT_CYAN,
    );
    widgets::key_line(
        canvas,
        Text(
            "Ctrl+C Copy the link|Esc Back",
            "Ctrl+C Bağlantıyı kopyala|Esc Geri",
        ),
        lang,
    );
}
