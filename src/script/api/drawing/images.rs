//! Images, the palette, the two pages, and PNG files.

use super::styles::rgb;
use crate::{
    base::{
        SCREEN_HEIGHT, SCREEN_WIDTH, VGA_SIZE,
        message::{Text, message},
        value::Value,
    },
    gfx::{Blend, Frame, Surface, palette::STANDARD},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, charged_canvas, function, workspace},
            matches::field,
        },
        devices::{host::Host, protocol::Output, screen::Screen},
    },
    storage::media::pictures::{self, LONGEST_SIDE, TRANSPARENT},
};

const BLENDS: [Blend; 6] = [
    Blend::Copy,
    Blend::Xor,
    Blend::Or,
    Blend::And,
    Blend::Not,
    Blend::Except(TRANSPARENT),
];
const FILE_COST: usize = 20_000;
/// The EGA colours and the greys come before it.
const FIRST_FREE_ENTRY: u8 = 32;

fn get_image(host: &mut Host, arguments: Arguments) -> Result<Surface, Failure> {
    let area = arguments.rect(0)?;
    if area
        .left
        .abs_diff(area.right)
        .max(area.top.abs_diff(area.bottom))
        >= LONGEST_SIDE as u32
    {
        return Err(message!(
            "get_image: an image has at most {LONGEST_SIDE} pixels a side",
            "get_image: resmin kenarı en çok {LONGEST_SIDE} piksel olabilir"
        )
        .into());
    }
    Ok(host.screen.canvas.get_image(area))
}

/// The entries that a picture may give other colours: no one can be seen to use them.
fn free_entries(screen: &Screen) -> Vec<u8> {
    let Frame { surface, palette } = &screen.canvas.frame;
    let mut is_used: [bool; 256] =
        std::array::from_fn(|entry| palette.0[entry] != STANDARD.0[entry]);
    for &entry in surface.pixels.iter().chain(screen.art_colors.keys()) {
        is_used[usize::from(entry)] = true;
    }
    (FIRST_FREE_ENTRY..TRANSPARENT)
        .filter(|&entry| !is_used[usize::from(entry)])
        .collect()
}

fn load_image(host: &mut Host, arguments: Arguments) -> Result<Surface, Failure> {
    let Some(workspace) = host.duty.workspace() else {
        return field::picture(host, arguments);
    };
    host.meter.spend(FILE_COST);
    let home = &workspace.home;
    let path = home
        .media()
        .picture_to_load(&arguments.text(0), &workspace.script)?;
    let picture = pictures::read_true_colors(&home.files, &path)?;
    let screen = &mut host.screen;
    let free = free_entries(screen);
    let entries = pictures::entries_for(&picture, &screen.canvas.frame.palette, free.clone());
    for (entry, color) in entries.into_iter().flatten() {
        if free.contains(&entry) {
            screen.set_art_color(entry, Some(color));
        }
    }
    Ok(pictures::in_palette(&picture, &screen.canvas.frame.palette))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "get_image(x1, y1, x2, y2)",
        "Gives a copy of part of the screen.",
        "Ekranın bir bölümünün kopyasını verir.",
        "let tile = get_image(0, 0, 15, 15);",
        |host, args| get_image(host, args)?
    ),
    function!(
        "put_image(x, y, image, [mode])",
        "Draws an image with COPY_PUT, XOR_PUT, OR_PUT, AND_PUT or NOT_PUT. SPRITE_PUT skips the \
         colour TRANSPARENT.",
        "Resmi COPY_PUT, XOR_PUT, OR_PUT, AND_PUT ya da NOT_PUT ile çizer. SPRITE_PUT, \
         TRANSPARENT rengini atlar.",
        "circle(8, 8, 7); put_image(100, 50, get_image(0, 0, 16, 16), XOR_PUT);",
        |host, args| {
            let blend = if args.has(3) {
                args.choice(3, &BLENDS)?
            } else {
                Blend::Copy
            };
            charged_canvas(host, 20).put_image(args.point(0)?, &args.image(2)?.borrow(), blend)
        }
    ),
    function!(
        "image_width(image)",
        "Gives an image's width.",
        "Resmin genişliğini verir.",
        "print(image_width(get_image(0, 0, 9, 4)));",
        |_, args| args.image(0)?.borrow().width()
    ),
    function!(
        "image_height(image)",
        "Gives an image's height.",
        "Resmin yüksekliğini verir.",
        "print(image_height(get_image(0, 0, 9, 4)));",
        |_, args| args.image(0)?.borrow().height()
    ),
    function!(
        "image_size(x1, y1, x2, y2)",
        "Gives the bytes that such an image takes.",
        "Böyle bir resmin kaç bayt tuttuğunu verir.",
        "print(image_size(0, 0, 9, 4));",
        |_, args| {
            let area = args.rect(0)?;
            (i64::from(area.left.abs_diff(area.right)) + 1)
                .saturating_mul(i64::from(area.top.abs_diff(area.bottom)) + 1)
        }
    ),
];

fn set_screen(host: &mut Host, arguments: Arguments) -> Result<(), Failure> {
    let size = (arguments.coordinate(0)?, arguments.coordinate(1)?);
    if size != (SCREEN_WIDTH, SCREEN_HEIGHT) && size != VGA_SIZE {
        let (width, height) = size;
        return Err(message!(
            "set_screen: the screen is 320, 200 or 640, 480, not {width}, {height}",
            "set_screen: ekran ya 320, 200 ya da 640, 480 olur; {width}, {height} olamaz"
        )
        .into());
    }
    host.meter.spend(200);
    host.set_screen(size.0, size.1);
    Ok(())
}

pub const SCREEN: &[Function] = &[
    function!(
        "set_screen(width, height)",
        "Starts afresh on a black screen: 640, 480 with 80 columns and 30 rows of text, or 320, \
         200.",
        "Boş, siyah bir ekranla baştan başlar: 80 sütun ve 30 satır metin alan 640, 480 ya da \
         320, 200.",
        "set_screen(640, 480); circle(320, 240, 200);",
        |host, args| set_screen(host, args)?
    ),
    function!(
        "set_rgb_palette(index, red, green, blue)",
        "Changes a colour everywhere on screen at once. Each part is 0 to 63, as on a VGA card.",
        "Bir rengi tüm ekranda bir anda değiştirir. VGA kartındaki gibi her bileşen 0-63.",
        "set_rgb_palette(BLACK, 0, 0, 20);",
        |host, args| {
            // Like the card, it reads only the low six bits.
            host.screen.canvas.frame.palette.0[usize::from(args.color(0)?)] =
                rgb(args, 1)?.map(|part| (u32::from(part & 63) * 255 / 63) as u8)
        }
    ),
    function!(
        "get_rgb_palette(index)",
        "Gives a colour's [red, green, blue], each 0 to 63.",
        "Bir rengin [kırmızı, yeşil, mavi] bileşenlerini verir: 0-63.",
        "print(get_rgb_palette(BROWN));",
        |host, args| Value::list(
            host.screen.canvas.frame.palette.0[usize::from(args.color(0)?)]
                .map(|part| i32::from(part >> 2))
        )
    ),
    function!(
        "set_palette(index, color)",
        "Makes an entry of the palette show one of the standard colours.",
        "Paletin bir girişine standart renklerden birini verir.",
        "set_palette(BLACK, BLUE);",
        |host, args| host.screen.canvas.frame.palette.0[usize::from(args.color(0)?)] =
            STANDARD.0[usize::from(args.color(1)?)]
    ),
    function!(
        "set_all_palette(colors)",
        "Calls set_palette for each colour of an array, from entry 0. -1 leaves an entry alone.",
        "Dizideki her renk için, 0. girişten başlayarak set_palette çağırır. -1 girişi \
         değiştirmez.",
        "set_all_palette([BLUE, -1, YELLOW]);",
        |host, args| {
            let Value::List(colors) = args.value(0)? else {
                return Err(args.wrong(0, Text("an array", "bir dizi")));
            };
            for (entry, color) in host.screen.canvas.frame.palette.0.iter_mut().zip(colors) {
                *entry = STANDARD
                    .0
                    .get(color.whole_in("colors", -1, 255)? as usize)
                    .copied()
                    .unwrap_or(*entry);
            }
        }
    ),
    function!(
        "get_palette()",
        "Gives the nearest standard colour of each of the 256 entries.",
        "256 girişin her birine en yakın standart rengi verir.",
        "print(get_palette()[4]);",
        |host, _| {
            let entries = charged_canvas(host, 3000)
                .frame
                .palette
                .0
                .into_iter()
                .zip(STANDARD.0)
                .zip(0..);
            Value::list(entries.map(|((now, standard), index): (_, i32)| {
                if now == standard {
                    index
                } else {
                    STANDARD.nearest(now, 256).into()
                }
            }))
        }
    ),
    function!(
        "get_palette_size()",
        "Gives the number of colours: 256.",
        "Renk sayısını verir: 256.",
        "print(get_palette_size());",
        |host, _| host.screen.canvas.frame.palette.0.len() as i64
    ),
    function!(
        "rotate_palette(first, last)",
        "Moves each colour from first to last one entry on: motion with no drawing.",
        "first ile last arasındaki renkleri birer giriş kaydırır: çizmeden hareket.",
        "rotate_palette(212, 255);",
        |host, args| {
            let first = args.color(0)?;
            host.screen.canvas.frame.palette.0
                [usize::from(first)..=args.within(1, first.into(), 255)? as usize]
                .rotate_right(1)
        }
    ),
    function!(
        "reset_palette()",
        "Brings the standard colours back.",
        "Standart renkleri geri getirir.",
        "reset_palette();",
        |host, _| {
            host.screen.art_colors.clear();
            host.screen.canvas.frame.palette = STANDARD
        }
    ),
    function!(
        "set_active_page(page)",
        "Chooses the page to draw on: 0 or 1.",
        "Çizilecek sayfayı seçer: 0 ya da 1.",
        "set_active_page(1); circle(160, 100, 50); set_visual_page(1);",
        |host, args| host.screen.draw_on_page(args.within(0, 0, 1)?)
    ),
    function!(
        "set_visual_page(page)",
        "Chooses the page to show: 0 or 1.",
        "Gösterilecek sayfayı seçer: 0 ya da 1.",
        "set_visual_page(0);",
        |host, args| host.screen.show_page(args.within(0, 0, 1)?)
    ),
    function!(
        "save_image(name, [image])",
        "Writes the screen, or an image, as a PNG in the pictures folder.",
        "Ekranı ya da bir resmi pictures klasörüne PNG olarak yazar.",
        "circle(160, 100, 50); save_image(\"ring\");",
        |host, args| {
            let shown = host.screen.shown_frame();
            let frame = if args.has(1) {
                Frame {
                    surface: args.image(1)?.borrow().clone(),
                    ..shown
                }
            } else {
                shown
            };
            host.meter.spend(FILE_COST);
            let own = workspace(host)?;
            // In an image, TRANSPARENT is no colour. On the screen it is one.
            let bytes = match args.has(1) {
                true => pictures::sprite_png_bytes(&frame)?,
                false => pictures::png_bytes(&frame)?,
            };
            let path = own
                .home
                .media()
                .save_picture(&args.text(0), &own.script, &bytes)?;
            host.link.send(Output::Picture(path))
        }
    ),
    function!(
        "load_image(name)",
        "Reads a PNG from beside the script or from the pictures folder. Its colours take unused \
         entries of the palette. If too few are left, and in a hook, it gets the nearest colours.",
        "Betiğin yanındaki ya da pictures klasöründeki bir PNG'yi okur. Renkleri paletin kullanılmayan \
         girişlerine yerleşir. Yeterince giriş kalmadıysa ve kancalarda en yakın renkler kullanılır.",
        "save_image(\"blank\"); put_image(0, 0, load_image(\"blank\"));",
        |host, args| load_image(host, args)?
    ),
];
