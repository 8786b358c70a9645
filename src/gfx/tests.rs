//! Drawing stays inside the viewport whatever the coordinates, and fonts and text styles work.

use super::{font::Font, *};
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        source::Source,
    },
    storage::scripts::stock,
    testing,
};
use proptest::prelude::*;

fn canvas() -> Canvas {
    Canvas::new(320, 200, stock::fonts())
}

fn extreme() -> impl Strategy<Value = i32> {
    prop_oneof![
        -50..400,
        any::<i32>(),
        prop::sample::select(vec![i32::MIN, i32::MAX, -1_000_000_000, 1_000_000_000, 0])
    ]
}

proptest! {
    #![proptest_config(testing::seeded_cases(400))]

    /// Work that grew with the coordinates would be billions of steps for each case, and this would
    /// never end.
    #[test]
    fn nothing_escapes_the_viewport(
        n in prop::array::uniform8(extreme()),
        view in (0..300, 0..180, 1..200, 1..200),
        style in 0..48_usize,
    ) {
        let mut canvas = canvas();
        let (left, top, width, height) = view;
        let area = rect(left, top, width, height);
        canvas.set_viewport(area, true);
        canvas.pen.background = 3;
        canvas.pen.thick = style % 2 == 0;
        canvas.pen.xor = style % 3 == 0;
        canvas.pen.line_pattern = LINE_PATTERNS[style % 4];
        canvas.pen.fill_pattern = FILL_PATTERNS[style % 12];
        let typefaces = [Typeface::Stroke, Typeface::BoldStroke, Typeface::Bitmap(Face::Wide)];
        canvas.pen.text.typeface = typefaces[style % 3];
        canvas.pen.text.vertical = style > 23;
        canvas.pen.text.scale = ([1.0, 40.0][style / 2 % 2], 1.0);
        canvas.pen.text.justify = (Justify::End, Justify::Middle);
        let a = point(n[0], n[1]);
        let b = point(n[2], n[3]);
        let c = point(n[4], n[5]);
        let oval = Oval { centre: a, x_radius: n[6].max(0), y_radius: n[7].max(0) };
        let image = canvas.get_image(rect(n[0] / 2, n[1] / 2, 40, 30));
        canvas.put_pixel(a, 5);
        canvas.line(a, b);
        canvas.line_to(c);
        canvas.rectangle(Rect::between(a, b));
        canvas.bar(Rect::between(b, c));
        canvas.bar_3d(Rect::between(a, c), n[6], true);
        canvas.circle(b, oval.x_radius);
        canvas.ellipse(oval, n[2].into(), n[3].into());
        canvas.fill_ellipse(oval);
        canvas.sector(oval, n[4].into(), n[5].into());
        canvas.draw_poly(&[a, b, c]);
        canvas.fill_poly(&[a, b, c, point(n[6], n[7])]);
        canvas.flood_fill(a, 15);
        canvas.put_image(b, &image, Blend::Not);
        canvas.out_text_xy(c, "Ağ♠");
        canvas.out_text("x");
        canvas.label(a, Face::Tall, "İş", 9);
        canvas.clear_viewport();
        for at in canvas.bounds().points() {
            prop_assert!(area.contains(at) || canvas.frame.surface.get(at) == 0);
        }
    }

    #[test]
    fn a_bar_is_its_columns(
        area in (-20..330, -20..210, 2..40, 1..230),
        view in (0..30, 0..30),
        pattern in any::<[u8; 8]>(),
    ) {
        let area = rect(area.0, area.1, area.2, area.3);
        let [mut whole, mut in_columns] = [canvas(), canvas()].map(|mut canvas| {
            canvas.set_viewport(rect(view.0, view.1, 280, 160), true);
            canvas.pen.background = 3;
            canvas.pen.fill_pattern = pattern;
            canvas
        });
        whole.bar(area);
        for x in area.left..=area.right {
            in_columns.bar(Rect { left: x, right: x, ..area });
        }
        prop_assert!(whole.frame == in_columns.frame);
    }

    #[test]
    fn clipping_moves_no_pixel(n in prop::array::uniform4(-300..600), radius in 0..300) {
        let draw = |canvas: &mut Canvas, shift: i32| {
            let a = point(n[0] + shift, n[1] + shift);
            let b = point(n[2] + shift, n[3] + shift);
            canvas.line(a, b);
            canvas.circle(a, radius);
            canvas.fill_poly(&[a, b, point(shift + 9, shift + 70)]);
        };
        let mut small = canvas();
        let mut large = Canvas::new(900, 900, stock::fonts());
        draw(&mut small, 0);
        draw(&mut large, 300);
        prop_assert!(small.frame.surface == large.get_image(rect(300, 300, 320, 200)));
    }
}

#[test]
fn every_font_has_its_own_turkish_letters_suits_arrows_and_boxes() {
    for font in Face::ALL.map(stock::font) {
        let letters = "çğıöşüâîûÇĞİÖŞÜÂÎÛcgiosuaCGIOSUA♠♥♦♣←↑→↓─│┌┘═║╔╝";
        let glyphs: std::collections::HashSet<_> = letters
            .chars()
            .map(|letter| font.find(letter).unwrap())
            .collect();
        assert_eq!(glyphs.len(), letters.chars().count());
    }
}

#[test]
fn a_broken_font_is_refused_with_its_line() {
    let problem = Font::parse(
        &Source::new("f", "// mine\nletters A\n........\n###\n"),
        Face::Wide,
    )
    .unwrap_err();
    assert_eq!(problem.place.unwrap().line, 4);
    assert!(problem.message.en.contains("groups of 8"));
}

#[test]
fn text_is_sized_turned_and_justified() {
    let inked = |text: TextStyle| {
        let mut canvas = canvas();
        canvas.pen.text = text;
        canvas.out_text_xy(point(100, 100), "██");
        let dots: Vec<Point> = canvas
            .bounds()
            .points()
            .filter(|&at| canvas.get_pixel(at) != 0)
            .collect();
        Rect::between(dots[0], dots[dots.len() - 1])
    };
    let double = TextStyle {
        scale: (2.0, 2.0),
        ..TextStyle::default()
    };
    assert_eq!(inked(double), rect(100, 100, 32, 16));
    assert_eq!(
        inked(TextStyle {
            vertical: true,
            ..double
        }),
        rect(100, 100, 16, 32)
    );
    assert_eq!(
        inked(TextStyle {
            justify: (Justify::Middle, Justify::End),
            ..double
        }),
        rect(84, 84, 32, 16)
    );
}

#[test]
fn a_spread_text_is_its_shifted_copies() {
    let spread = rect(-1, -2, 4, 3);
    for scale in [(1.0, 1.0), (1.0, 2.0), (2.0, 2.0)] {
        let [mut once, mut often] = [canvas(), canvas()];
        once.pen.text.scale = scale;
        often.pen.text.scale = scale;
        once.spread_text(point(9, 9), "Dağ 2!", spread);
        for shift in spread.points() {
            often.out_text_xy(point(9 + shift.x, 9 + shift.y), "Dağ 2!");
        }
        assert!(once.frame == often.frame);
    }
}

#[test]
fn a_dialog_gets_its_colours_back_and_the_picture_keeps_its_own() {
    let mut canvas = canvas();
    canvas.frame.palette.0[15] = [1, 2, 3];
    canvas.put_pixel(point(0, 0), 15);
    canvas.frame.reclaim_ega();
    assert_eq!(canvas.frame.palette.0[15], [255; 3]);
    assert_eq!(
        canvas.frame.palette.0[usize::from(canvas.get_pixel(point(0, 0)))],
        [1, 2, 3]
    );
}
