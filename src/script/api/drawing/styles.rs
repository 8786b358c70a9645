//! The Graph unit's colours, styles, viewport and text.

use crate::{
    base::{message::Text, text, value::Value},
    gfx::{
        Canvas, FILL_PATTERNS, Face, Justify, LINE_PATTERNS, Pen, Typeface, palette::FIRST_SPARE,
    },
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
        },
        devices::{host::Host, protocol::Layout},
    },
};

const USER_FILL: usize = 12;
const NARROW_FONT: i32 = 11;
/// It passes over the whole screen.
const COST_OF_XOR_TEXT: usize = 200;
const HORIZONTAL: [Justify; 3] = [Justify::Start, Justify::Middle, Justify::End];
const VERTICAL: [Justify; 3] = [Justify::End, Justify::Middle, Justify::Start];

fn number_in<T: PartialEq>(table: &[T], entry: &T) -> Value {
    table
        .iter()
        .position(|known| known == entry)
        .unwrap_or(table.len())
        .into()
}

pub fn rgb(arguments: Arguments, first: usize) -> Result<[u8; 3], Failure> {
    Ok([
        arguments.color(first)?,
        arguments.color(first + 1)?,
        arguments.color(first + 2)?,
    ])
}

fn set_fill_pattern(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let rows = match arguments.value(0)? {
        Value::List(rows) => rows
            .iter()
            .map(|row| Some(row.whole_in("", 0, 255).ok()? as u8))
            .collect(),
        _ => None,
    };
    let wanted = Text(
        "an array of eight numbers from 0 to 255",
        "0 ile 255 arasında sekiz sayılık bir dizi",
    );
    host.screen.user_fill = rows
        .and_then(|rows: Vec<u8>| rows.try_into().ok())
        .ok_or_else(|| arguments.wrong(0, wanted))?;
    host.screen.canvas.pen.fill_color = arguments.color(1)?;
    host.screen.canvas.pen.fill_pattern = host.screen.user_fill;
    Ok(())
}

fn set_text_style(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let font = arguments.within(0, 0, NARROW_FONT)?;
    let size = f64::from(arguments.within(2, 0, 40)?);
    let style = &mut host.screen.canvas.pen.text;
    // Size 4 is the ordinary size of Borland's stroke fonts, whose capitals are then about 20
    // pixels high.
    let (typeface, scale) = match font {
        0 => (Typeface::Bitmap(Face::Wide), size.max(1.0)),
        NARROW_FONT => (Typeface::Bitmap(Face::Narrow), size.max(1.0)),
        2 => (Typeface::Stroke, (size / 4.0).max(1.0)),
        1 | 4 | 7 | 10 => (Typeface::BoldStroke, 1.4 + size * 0.4),
        _ => (Typeface::Stroke, 1.4 + size * 0.4),
    };
    let keeps_user_size = size == 0.0 && !matches!(typeface, Typeface::Bitmap(_));
    style.scale = if keeps_user_size {
        host.screen.user_text_scale
    } else {
        (scale, scale)
    };
    style.typeface = typeface;
    style.vertical = arguments.flag(1)?;
    host.screen.font_number = font;
    host.screen.font_size = size as i32;
    Ok(())
}

fn set_user_char_size(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let ratio = |index: usize| -> Result<f64, Failure> {
        Ok((3.0 * f64::from(arguments.within(index, 1, 1000)?)
            / f64::from(arguments.within(index + 1, 1, 1000)?))
        .clamp(0.2, 40.0))
    };
    host.screen.user_text_scale = (ratio(0)?, ratio(2)?);
    if !matches!(host.screen.canvas.pen.text.typeface, Typeface::Bitmap(_)) {
        host.screen.canvas.pen.text.scale = host.screen.user_text_scale;
    }
    Ok(())
}

/// Draws an argument's text, with its letters composed and the work paid for.
fn letter(host: &mut Host, args: Arguments, index: usize, draw: impl FnOnce(&mut Canvas, &str)) {
    let words = text::composed(&args.text(index));
    let canvas = &mut host.screen.canvas;
    let is_plain = canvas.pen.text.scale == (1.0, 1.0);
    let xor = canvas.pen.xor;
    canvas.pen.xor &= args.level.has_even_geometry();
    let extra = if canvas.pen.xor { COST_OF_XOR_TEXT } else { 0 };
    host.meter
        .spend(extra + words.len() * if is_plain { 1 } else { 50 });
    draw(canvas, &words);
    canvas.pen.xor = xor;
    host.note_layout(|| Layout::Lettering(words));
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "set_color(color)",
        "Sets the colour of lines and text: 0 to 255.",
        "Çizgi ve yazı rengini ayarlar: 0-255.",
        "set_color(LIGHT_RED); circle(160, 100, 40);",
        |host, args| host.screen.canvas.pen.color = args.color(0)?
    ),
    function!(
        "get_color()",
        "Gives the drawing colour.",
        "Çizim rengini verir.",
        "print(get_color());",
        |host, _| host.screen.canvas.pen.color
    ),
    function!(
        "set_bk_color(color)",
        "Sets the colour for clearing, and for the gaps in fill patterns.",
        "Silmede ve desen boşluklarında kullanılan rengi ayarlar.",
        "set_bk_color(BLUE); clear_device();",
        |host, args| host.screen.canvas.pen.background = args.color(0)?
    ),
    function!(
        "get_bk_color()",
        "Gives the background colour.",
        "Arka plan rengini verir.",
        "print(get_bk_color());",
        |host, _| host.screen.canvas.pen.background
    ),
    function!(
        "rgb(red, green, blue)",
        "Gives the standard palette's nearest colour. Each part is 0 to 255.",
        "Standart paletteki en yakın rengi verir. Her bileşen 0-255.",
        "set_color(rgb(255, 150, 0));",
        |host, args| {
            host.meter.spend(10);
            host.screen
                .usual_palette()
                .nearest(rgb(args, 0)?, FIRST_SPARE.into())
        }
    ),
    function!(
        "set_line_style(style, pattern, thickness)",
        "Sets dashes and width. The 16 bits of pattern count only with USER_BIT_LN.",
        "Çizgi desenini ve kalınlığını ayarlar. 16 bitlik pattern yalnızca USER_BIT_LN ile \
         kullanılır.",
        "set_line_style(DASHED_LN, 0, THICK_WIDTH); line(20, 50, 300, 50);",
        |host, args| {
            let pattern = LINE_PATTERNS
                .get(args.within(0, 0, 4)? as usize)
                .copied()
                .unwrap_or(args.whole(1)? as u16);
            host.screen.canvas.pen.line_pattern = pattern;
            host.screen.canvas.pen.thick = args.within(2, 0, 3)? > 1;
        }
    ),
    function!(
        "get_line_settings()",
        "Gives #{ style, pattern, thickness }.",
        "#{ style, pattern, thickness } verir.",
        "print(get_line_settings().thickness);",
        |host, _| {
            let Pen {
                line_pattern,
                thick,
                ..
            } = host.screen.canvas.pen;
            let thickness: i32 = if thick { 3 } else { 1 };
            Value::map([
                ("style", number_in(&LINE_PATTERNS, &line_pattern)),
                ("pattern", i32::from(line_pattern).into()),
                ("thickness", thickness.into()),
            ])
        }
    ),
    function!(
        "set_write_mode(mode)",
        "With XOR_PUT, drawing a line or a stroke font's text a second time takes it away.",
        "XOR_PUT ile bir çizgiyi ya da çizgisel bir yazıyı ikinci kez çizmek onu siler.",
        "set_write_mode(XOR_PUT); line(0, 0, 99, 99); line(0, 0, 99, 99);",
        |host, args| host.screen.canvas.pen.xor = args.choice(0, &[false, true])?
    ),
    function!(
        "set_fill_style(pattern, color)",
        "Sets the pattern and the colour of fills.",
        "Dolgu desenini ve rengini ayarlar.",
        "set_fill_style(HATCH_FILL, GREEN); bar(20, 20, 120, 80);",
        |host, args| {
            let pattern = FILL_PATTERNS
                .get(args.within(0, 0, USER_FILL as i32)? as usize)
                .copied()
                .unwrap_or(host.screen.user_fill);
            host.screen.canvas.pen.fill_pattern = pattern;
            host.screen.canvas.pen.fill_color = args.color(1)?;
        }
    ),
    function!(
        "set_fill_pattern(rows, color)",
        "Fills with your own pattern: eight rows of eight bits.",
        "Kendi deseninizle doldurur: sekiz bitlik sekiz satır.",
        "set_fill_pattern([0x66, 0xFF, 0xFF, 0x7E, 0x3C, 0x18, 0, 0], RED); bar(0, 0, 99, 99);",
        |host, args| set_fill_pattern(host, args)?
    ),
    function!(
        "get_fill_pattern()",
        "Gives your own pattern's eight rows.",
        "Kendi deseninizin sekiz satırını verir.",
        "print(get_fill_pattern());",
        |host, _| Value::list(host.screen.user_fill.map(i32::from))
    ),
    function!(
        "get_fill_settings()",
        "Gives #{ pattern, color }.",
        "#{ pattern, color } verir.",
        "print(get_fill_settings().color);",
        |host, _| {
            Value::map([
                (
                    "pattern",
                    number_in(&FILL_PATTERNS, &host.screen.canvas.pen.fill_pattern),
                ),
                ("color", i32::from(host.screen.canvas.pen.fill_color).into()),
            ])
        }
    ),
    function!(
        "set_view_port|set_viewport(x1, y1, x2, y2, clip)",
        "Moves the origin to (x1, y1). With clip, nothing is drawn outside.",
        "Başlangıç noktasını (x1, y1) yapar. clip true ise dışına çizilmez.",
        "set_view_port(60, 40, 260, 160, true); circle(0, 0, 50);",
        |host, args| host
            .screen
            .canvas
            .set_viewport(args.rect(0)?, args.flag(4)?)
    ),
    function!(
        "get_view_settings()",
        "Gives #{ x1, y1, x2, y2, clip }.",
        "#{ x1, y1, x2, y2, clip } verir.",
        "print(get_view_settings().x2);",
        |host, _| {
            let area = host.screen.canvas.viewport().area;
            let clips = host.screen.canvas.viewport().clips;
            Value::map([
                ("x1", area.left.into()),
                ("y1", area.top.into()),
                ("x2", area.right.into()),
                ("y2", area.bottom.into()),
                ("clip", clips.into()),
            ])
        }
    ),
    function!(
        "set_aspect_ratio(x, y)",
        "Makes circles, arcs and pie slices x/y as high as wide. With 5, 6 they look round on \
         the 4:3 screen.",
        "Çember, yay ve dilimlerin yüksekliğini enlerinin x/y katı yapar. 5, 6 ile 4:3 ekranda \
         yuvarlak görünürler.",
        "set_aspect_ratio(5, 6); circle(160, 100, 60);",
        |host, args| host.screen.canvas.pen.aspect =
            (args.within(0, 1, 65_535)?, args.within(1, 1, 65_535)?)
    ),
    function!(
        "get_aspect_ratio()",
        "Gives [x, y]. They start equal.",
        "[x, y] verir. Başlangıçta eşittirler.",
        "print(get_aspect_ratio());",
        |host, _| Value::list([
            host.screen.canvas.pen.aspect.0,
            host.screen.canvas.pen.aspect.1
        ])
    ),
    function!(
        "get_max_x()",
        "Gives the last column: 319, or 639 on the large screen.",
        "Son sütunu verir: 319; büyük ekranda 639.",
        "line(0, 0, get_max_x(), 0);",
        |host, _| host.screen.canvas.bounds().right
    ),
    function!(
        "get_max_y()",
        "Gives the last row: 199, or 479 on the large screen.",
        "Son satırı verir: 199; büyük ekranda 479.",
        "line(0, 0, 0, get_max_y());",
        |host, _| host.screen.canvas.bounds().bottom
    ),
    function!(
        "get_max_color()",
        "Gives the last colour: 255.",
        "Son rengi verir: 255.",
        "print(get_max_color());",
        |_, _| u8::MAX
    ),
    function!(
        "graph_defaults()",
        "Puts colours, styles and the viewport back as they start.",
        "Renkleri, stilleri ve görüş alanını başlangıç haline döndürür.",
        "graph_defaults();",
        |host, _| host.screen.canvas.reset_state()
    ),
];

pub const LETTERING: &[Function] = &[
    function!(
        "out_text_xy(x, y, text)",
        "Draws text at a point.",
        "Bir noktaya yazı çizer.",
        "out_text_xy(100, 90, \"Merhaba, dünya!\");",
        |host, args| {
            let at = args.point(0)?;
            letter(host, args, 2, |canvas, words| canvas.out_text_xy(at, words))
        }
    ),
    function!(
        "out_text(text)",
        "Draws text at the current position, and moves on past it.",
        "Geçerli konuma yazı çizer ve sonuna ilerler.",
        "out_text(\"Bom\"); out_text(\"ba\");",
        |host, args| letter(host, args, 0, Canvas::out_text)
    ),
    function!(
        "set_text_style(font, direction, size)",
        "Chooses a font, HORIZ_DIR or VERT_DIR, and a size. DEFAULT_FONT and NARROW_FONT are \
         dots; the others are strokes.",
        "Yazı tipini, yönü (HORIZ_DIR, VERT_DIR) ve boyu seçer. DEFAULT_FONT ile NARROW_FONT \
         noktalı, diğerleri çizgiseldir.",
        "set_text_style(TRIPLEX_FONT, HORIZ_DIR, 4); out_text_xy(20, 80, \"Çağrı\");",
        |host, args| set_text_style(host, args)?
    ),
    function!(
        "set_text_justify(horizontal, vertical)",
        "Chooses which part of the text lands on the point.",
        "Yazının hangi kısmının noktaya geleceğini seçer.",
        "set_text_justify(CENTER_TEXT, CENTER_TEXT); out_text_xy(160, 100, \"orta\");",
        |host, args| {
            host.screen.canvas.pen.text.justify =
                (args.choice(0, &HORIZONTAL)?, args.choice(1, &VERTICAL)?)
        }
    ),
    function!(
        "set_user_char_size(mult_x, div_x, mult_y, div_y)",
        "Stretches a stroke font by two fractions.",
        "Çizgisel yazı tipini iki kesirle ölçekler.",
        "set_text_style(SANS_SERIF_FONT, 0, 4); set_user_char_size(2, 1, 1, 2); \
         out_text(\"geniş\");",
        |host, args| set_user_char_size(host, args)?
    ),
    function!(
        "get_text_settings()",
        "Gives #{ font, direction, size, horizontal, vertical }.",
        "#{ font, direction, size, horizontal, vertical } verir.",
        "print(get_text_settings().size);",
        |host, _| {
            let style = host.screen.canvas.pen.text;
            let font = host.screen.font_number;
            let size = host.screen.font_size;
            let across = number_in(&HORIZONTAL, &style.justify.0);
            let down = number_in(&VERTICAL, &style.justify.1);
            Value::map([
                ("font", font.into()),
                ("direction", i32::from(style.vertical).into()),
                ("size", size.into()),
                ("horizontal", across),
                ("vertical", down),
            ])
        }
    ),
    function!(
        "text_width(text)",
        "Gives the text's width in pixels.",
        "Yazının piksel genişliğini verir.",
        "print(text_width(\"Bomba\"));",
        |host, args| host
            .screen
            .canvas
            .pen
            .text
            .width_of(&text::composed(&args.text(0)))
    ),
    function!(
        "text_height(text)",
        "Gives the text's height in pixels.",
        "Yazının piksel yüksekliğini verir.",
        "print(text_height(\"Bomba\"));",
        |host, _| host.screen.canvas.pen.text.height()
    ),
];
