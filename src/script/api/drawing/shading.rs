//! Dithered mixtures of two colours, for skies and ground.

use crate::{
    base::{geometry::Rect, message::Text, value::Value},
    gfx::Canvas,
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, charged_canvas, function},
        },
        devices::host::Host,
    },
};

/// Four rows of a pattern, for each number of quarters from 0 to 4.
const QUARTERS: [[u8; 4]; 5] = [
    [0; 4],
    [0x88, 0, 0x22, 0],
    [0xAA, 0x55, 0xAA, 0x55],
    [0x77, 0xFF, 0xDD, 0xFF],
    [0xFF; 4],
];

fn mix(canvas: &mut Canvas, first: u8, second: u8, rows: [u8; 4]) {
    canvas.pen.background = first;
    canvas.pen.fill_color = second;
    canvas.pen.fill_pattern = std::array::from_fn(|row| rows[row % 4]);
}

fn gradient(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let wanted = Text(
        "an array of 1 to 64 colours",
        "1-64 renkten oluşan bir dizi",
    );
    let colors = match args.value(0)? {
        Value::List(items) if (1..=64).contains(&items.len()) => items,
        _ => return Err(args.wrong(0, wanted)),
    };
    let read = |color: &Value| color.whole_in("color", 0, 255).map(|color| color as u8);
    let colors: Vec<u8> = colors.iter().map(read).collect::<Result<_, _>>()?;
    let band_height = args.within(1, 1, 480)?;
    let canvas = charged_canvas(host, 500);
    let pen = canvas.pen;
    let bands = (4 * (colors.len() - 1)).max(1);
    for band in 0..bands {
        let second = colors[(band / 4 + 1).min(colors.len() - 1)];
        mix(canvas, colors[band / 4], second, QUARTERS[band % 4]);
        let top = band as i32 * band_height;
        let is_last = band + 1 == bands;
        let bottom = if is_last {
            canvas.bounds().bottom
        } else {
            top + band_height - 1
        };
        canvas.bar(Rect {
            top,
            bottom: bottom.max(top),
            ..canvas.bounds()
        });
    }
    canvas.pen = pen;
    Ok(())
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "set_ink(color)",
        "Makes both lines and fills this plain colour.",
        "Çizgileri de dolguları da bu düz renk yapar.",
        "set_ink(YELLOW); fill_ellipse(160, 100, 20, 20);",
        |host, args| {
            let pen = &mut host.screen.canvas.pen;
            pen.color = args.color(0)?;
            pen.fill_color = pen.color;
            pen.fill_pattern = [0xFF; 8];
        }
    ),
    function!(
        "set_fill_mix(first, second, quarters)",
        "Makes fills a mixture, with 0 to 4 quarters of the second colour. The first becomes the \
         background colour.",
        "Dolguyu iki rengin karışımı yapar; ikinci renk dörtte 0 ile 4 arasında pay alır. Birinci \
         renk zemin rengi olur.",
        "set_fill_mix(BLUE, CYAN, 2); bar(0, 0, 99, 99);",
        |host, args| mix(
            &mut host.screen.canvas,
            args.color(0)?,
            args.color(1)?,
            args.choice(2, &QUARTERS)?
        )
    ),
    function!(
        "gradient(colors, band_height)",
        "Fills the screen from the top, fading from each colour to the next in four bands.",
        "Ekranı yukarıdan aşağı doldurur; her renkten sonrakine dört şeritte geçer.",
        "gradient([BLACK, BLUE, LIGHT_BLUE, LIGHT_CYAN], 14);",
        |host, args| gradient(host, args)?
    ),
];
