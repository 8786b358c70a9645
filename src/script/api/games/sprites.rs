//! Making and drawing sprites, grids and tile maps.

use super::grids::CELLS_PER_OPERATION;
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        grid::{Cell, Grid},
        message::{Message, Text, message},
        sizes,
    },
    gfx::{Blend, CLEAR, LARGEST_SCALE, Stamp, Surface},
    script::{
        api::{
            arguments::{Arguments, flag_option, number_option},
            failure::Failure,
            function::{Function, function},
        },
        devices::host::Host,
        shared::Collection,
        values::{self, GridHandle, Image},
    },
};
use rhai::{Array, Dynamic, ImmutableString, Map};
use std::{cell::RefCell, rc::Rc};

const TICKS_PER_FRAME: u64 = 10;
const MOST_LAYERS: usize = 16;

/// Drawing this many pixels counts as one operation.
const PIXELS_PER_OPERATION: usize = 128;
/// What a sprite takes beyond its pixels.
const SPRITE_BYTES: usize = 200;

/// A number is a colour, held within 0 to 255. A letter is read as in a sprite, or else is white.
#[inline]
fn color_of(cell: Cell) -> u8 {
    match cell {
        Cell::Whole(whole) => whole.clamp(0, 255) as u8,
        Cell::Fraction(number) => number as u8,
        Cell::Flag(flag) => 15 * u8::from(flag),
        Cell::Letter('.' | ' ') => CLEAR,
        Cell::Letter(letter) => letter.to_digit(16).unwrap_or(15) as u8,
    }
}

/// `area` must lie inside the grid.
fn picture_of(grid: &Grid, area: Rect, color: impl Fn(Cell) -> u8) -> Surface {
    let mut picture = Surface::new(area.width(), area.height());
    for (row, y) in picture
        .pixels
        .chunks_mut(area.width() as usize)
        .zip(area.top..)
    {
        for (pixel, &cell) in row.iter_mut().zip(grid.span(y, area)) {
            *pixel = color(cell);
        }
    }
    picture
}

fn cut(host: &Host, args: Arguments) -> Result<Surface, Failure> {
    let image = args.image(0)?;
    let image = image.borrow();
    let size = image.bounds();
    if args.values.len() != 5 {
        return Err(message!(
            "sprite: to cut one from an image, give x, y, width and height",
            "sprite: resimden kesmek için x, y, genişlik ve yükseklik verin"
        )
        .into());
    }
    let left = args.within(1, 0, size.right)?;
    let top = args.within(2, 0, size.bottom)?;
    let part = image.part(rect(
        left,
        top,
        args.within(3, 1, size.width() - left)?,
        args.within(4, 1, size.height() - top)?,
    ));
    host.meter.spend(part.pixels.len() / PIXELS_PER_OPERATION);
    Ok(part)
}

fn sprite(host: &Host, args: Arguments) -> Result<Surface, Failure> {
    if args.has(1) {
        return cut(host, args);
    }
    if let Some(grid) = args.values[0].read_lock::<GridHandle>() {
        let grid = grid.0.borrow();
        host.meter.spend(grid.cells().len() / CELLS_PER_OPERATION);
        return Ok(picture_of(&grid, grid.bounds(), color_of));
    }
    let texts: Option<Vec<ImmutableString>> = args.values[0].items().and_then(|rows| {
        rows.iter()
            .map(|row| row.flatten_clone().into_immutable_string().ok())
            .collect()
    });
    let texts = texts.ok_or_else(|| {
        args.wrong(
            0,
            Text(
                "an array of texts, or a grid",
                "bir metin dizisi ya da ızgara",
            ),
        )
    })?;
    let rows: Vec<&str> = texts.iter().map(ImmutableString::as_str).collect();
    host.meter.spend(
        rows.iter()
            .map(|row| 1 + row.len() / CELLS_PER_OPERATION)
            .sum(),
    );
    Ok(Surface::sprite(&rows).map_err(|why| why.about("sprite"))?)
}

fn cut_sprites(host: &Host, args: Arguments) -> Result<Array, Failure> {
    let image = args.image(0)?;
    let image = image.borrow();
    let width = args.within(1, 1, image.width())?;
    let height = args.within(2, 1, image.height())?;
    let places = rect(0, 0, image.width() / width, image.height() / height);
    let count = (places.width() * places.height()) as usize;
    host.meter
        .afford(image.pixels.len() + count * SPRITE_BYTES)?;
    host.meter
        .spend(count + image.pixels.len() / PIXELS_PER_OPERATION);
    let cut = |at: Point| {
        Dynamic::from(Image::new(image.part(rect(
            at.x * width,
            at.y * height,
            width,
            height,
        ))))
    };
    Ok(places.points().map(cut).collect())
}

fn put_sprite(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let mut stamp = Stamp::default();
    let mut scale = 1.0;
    args.options(
        3,
        &[
            "flip_x", "flip_y", "scale", "scale_x", "scale_y", "angle", "color",
        ],
        |name, value| {
            match name {
                "flip_x" => stamp.flip_x = flag_option(name, value)?,
                "flip_y" => stamp.flip_y = flag_option(name, value)?,
                "scale" => scale = number_option(name, value, 0.0, LARGEST_SCALE)?,
                "scale_x" => stamp.scale_x = number_option(name, value, 0.0, LARGEST_SCALE)?,
                "scale_y" => stamp.scale_y = number_option(name, value, 0.0, LARGEST_SCALE)?,
                "angle" => stamp.degrees = number_option(name, value, -1e9, 1e9)?,
                _ => stamp.color = Some(number_option(name, value, 0.0, 255.0)? as u8),
            }
            Ok(())
        },
    )?;
    stamp.scale_x *= scale;
    stamp.scale_y *= scale;
    let pixels = host
        .screen
        .canvas
        .put_sprite(args.point(0)?, &args.image(2)?.borrow(), stamp);
    host.meter.spend(2 + pixels / PIXELS_PER_OPERATION);
    Ok(())
}

fn recolor(host: &Host, args: Arguments) -> Result<Surface, Failure> {
    let old = args.cells(1)?;
    let new = args.cells(2)?;
    if old.len() != new.len() {
        return Err(args.wrong(
            2,
            Text("as many colours as the old ones", "eskiler kadar renk"),
        ));
    }
    let mut table: [u8; 256] = std::array::from_fn(|color| color as u8);
    for (old, new) in old.into_iter().zip(new) {
        table[usize::from(color_of(old))] = color_of(new);
    }
    let mut sprite = args.image(0)?.borrow().clone();
    host.meter.spend(sprite.pixels.len() / PIXELS_PER_OPERATION);
    sprite
        .pixels
        .iter_mut()
        .for_each(|pixel| *pixel = table[usize::from(*pixel)]);
    Ok(sprite)
}

/// The cells that are in view, when each is `size` pixels and the grid's corner is at `at`.
fn cells_in_view(host: &Host, grid: &Grid, at: Point, size: Point) -> Rect {
    let view = host.screen.canvas.area_in_view();
    let cell = |pixel: Point| {
        point(
            pixel.x.saturating_sub(at.x).div_euclid(size.x),
            pixel.y.saturating_sub(at.y).div_euclid(size.y),
        )
    };
    let Point { x: left, y: top } = cell(view.top_left());
    let Point {
        x: right,
        y: bottom,
    } = cell(view.bottom_right());
    Rect {
        left,
        top,
        right,
        bottom,
    }
    .intersect(grid.bounds())
}

fn put_grid(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let mut scale = 1;
    let mut colors: Vec<u8> = Vec::new();
    args.options(3, &["scale", "colors"], |name, value| {
        if name == "scale" {
            scale = number_option(name, value, 1.0, LARGEST_SCALE)? as i32;
            return Ok(());
        }
        let items = value.items().filter(|items| !items.is_empty());
        let read = items.and_then(|items| {
            items
                .iter()
                .map(|item| values::as_cell(item).map(color_of))
                .collect()
        });
        colors = read.ok_or_else(|| {
            message!(
                "colors must be an array of colours",
                "colors bir renk dizisi olmalı"
            )
        })?;
        Ok(())
    })?;
    let at = args.point(0)?;
    let grid = args.grid(2)?;
    let grid = grid.borrow();
    let area = cells_in_view(host, &grid, at, point(scale, scale));
    if area.is_empty() {
        return Ok(());
    }
    let picture = match colors.len().checked_sub(1) {
        None => picture_of(&grid, area, color_of),
        Some(last) => picture_of(&grid, area, |cell| {
            let index = cell
                .whole()
                .unwrap_or_else(|| cell.number().unwrap_or_default() as i64);
            colors[sizes::count(index).min(last)]
        }),
    };
    let stamp = Stamp {
        scale_x: scale.into(),
        scale_y: scale.into(),
        ..Stamp::default()
    };
    let pixels = host.screen.canvas.put_sprite(
        at.moved(area.left * scale, area.top * scale),
        &picture,
        stamp,
    );
    host.meter
        .spend(2 + (pixels + colors.len()) / CELLS_PER_OPERATION);
    Ok(())
}

/// The pieces `name`, `name/2`, `name/3` and so on.
fn series(pieces: &Map, name: &str) -> Array {
    let later = (2_usize..).map_while(|number| pieces.get(format!("{name}/{number}").as_str()));
    pieces.get(name).into_iter().chain(later).cloned().collect()
}

fn frames_of(host: &Host, args: Arguments) -> Result<Array, Failure> {
    let wanted = Text(
        "a map from load_sprites or load_maps",
        "load_sprites ya da load_maps'ten gelen bir harita",
    );
    let pieces = args.values[0]
        .fields()
        .ok_or_else(|| args.wrong(0, wanted))?;
    let name = args.text(1);
    if !pieces.contains_key(name.as_str()) {
        return Err(args.wrong(
            1,
            Text(
                "the name of one of the map's pieces",
                "haritadaki parçalardan birinin adı",
            ),
        ));
    }
    let frames = series(&pieces, &name);
    host.meter.spend(frames.len());
    Ok(frames)
}

/// Each tile that has frames, with the one for this tick.
fn moving_tiles(tiles: &Map, tick: u64) -> Vec<(char, Dynamic)> {
    let with_frame = |second: &str| {
        let name = second.strip_suffix("/2")?;
        let letter = name.parse().ok()?;
        let frames = series(tiles, name);
        let index = (tick / TICKS_PER_FRAME).checked_rem(frames.len() as u64)?;
        Some((letter, frames.get(sizes::length(index))?.clone()))
    };
    tiles.keys().filter_map(|name| with_frame(name)).collect()
}

/// One grid, or an array of them from the back to the front.
fn layers(args: Arguments) -> Result<Vec<Rc<RefCell<Grid>>>, Failure> {
    let Some(items) = args.values[2].items() else {
        return Ok(vec![args.grid(2)?]);
    };
    let grids: Option<_> = items
        .iter()
        .map(|item| Some(item.read_lock::<GridHandle>()?.0.clone()))
        .collect();
    let wanted = Text(
        "a grid, or an array of up to 16 grids",
        "bir ızgara ya da en çok 16 ızgaralık bir dizi",
    );
    grids
        .filter(|_| items.len() <= MOST_LAYERS)
        .ok_or_else(|| args.wrong(2, wanted))
}

fn put_map(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let wanted = || {
        args.wrong(
            3,
            Text(
                "an array or a map of sprites",
                "sprite'lardan oluşan bir dizi ya da harita",
            ),
        )
    };
    let list = args.values[3].items();
    let map = args.values[3].fields();
    let sprite = |tile: &Dynamic| tile.read_lock::<Image>().map(|image| image.clone());
    let moving = map
        .as_ref()
        .map_or(Vec::new(), |map| moving_tiles(map, host.clock.tick));
    host.meter
        .spend(map.as_ref().map_or(0, |map| map.len() / 16));
    let tile_for = |cell: Cell| match (cell, &list, &map) {
        (Cell::Letter(letter), _, Some(map)) => {
            let frame = moving
                .iter()
                .find(|(tile, _)| *tile == letter)
                .map(|(_, frame)| frame);
            sprite(frame.or_else(|| map.get(&*letter.encode_utf8(&mut [0; 4])))?)
        }
        (_, _, Some(map)) => sprite(map.get(cell.to_string().as_str())?),
        (_, Some(list), _) => sprite(list.get(sizes::index(cell.whole()?)?)?),
        _ => None,
    };
    let named = map
        .iter()
        .flat_map(|map| map.iter())
        .filter(|(name, _)| name.chars().count() == 1 || name.parse::<i64>().is_ok());
    let mut tiles = list
        .iter()
        .flat_map(|list| list.iter())
        .chain(named.map(|(_, tile)| tile));
    let size = match (
        args.optional(4, |args, index| args.within(index, 1, 256))?,
        tiles.find_map(sprite),
    ) {
        _ if list.is_none() && map.is_none() => return Err(wanted()),
        (Some(side), _) => point(side, side),
        (None, Some(first)) => first.0.borrow().bounds().bottom_right().moved(1, 1),
        (None, None) => {
            let why: Message = message!(
                "put_map: there is no tile; in a map of sprites, a tile's name is the letter that \
                 stands for it",
                "put_map: hiç karo yok; sprite haritasında karonun adı, onu gösteren harftir"
            );
            return Err(why.into());
        }
    };
    let at = args.point(0)?;
    for grid in layers(args)? {
        let grid = grid.borrow();
        for cell in cells_in_view(host, &grid, at, size).points() {
            host.meter.spend(1);
            if let Some(tile) = grid.get(cell).and_then(tile_for) {
                let tile = tile.0.borrow();
                host.meter
                    .spend(tile.pixels.len() / (8 * PIXELS_PER_OPERATION));
                // A larger tile is cut to size, so that no map costs more than a screenful.
                let shown = tile.bounds().intersect(rect(0, 0, size.x, size.y));
                let cut = (shown != tile.bounds()).then(|| tile.part(shown));
                host.screen.canvas.put_image(
                    at.moved(cell.x * size.x, cell.y * size.y),
                    cut.as_ref().unwrap_or(&tile),
                    Blend::Except(CLEAR),
                );
            }
        }
    }
    Ok(())
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "sprite(rows, [x], [y], [width], [height])",
        "Makes a sprite from an array of texts, in which a hexadecimal digit is a colour and a \
         dot is clear, or from a grid. With four more values, it cuts one from an image.",
        "Metin dizisinden ya da ızgaradan sprite yapar; metinde onaltılık rakam renk, nokta \
         saydamdır. Dört değer daha verilirse resimden keser.",
        "let ship = sprite([\".EE.\", \"4FF4\"]); put_sprite(10, 20, ship);",
        |host, args| sprite(host, args)?
    ),
    function!(
        "cut_sprites(image, width, height)",
        "Cuts a whole image into an array of sprites, row by row.",
        "Resmin tamamını satır satır keser; bir sprite dizisi verir.",
        "print(cut_sprites(get_image(0, 0, 31, 15), 16, 16).len());",
        |host, args| cut_sprites(host, args)?
    ),
    function!(
        "put_sprite(x, y, sprite, [options])",
        "Draws a sprite from its top left corner. Options: flip_x, flip_y, scale (up to 256), \
         scale_x, scale_y, angle (degrees, anticlockwise about its middle) and color (one for all its pixels).",
        "Sprite'ı sol üst köşesinden başlayarak çizer. Seçenekler: flip_x, flip_y, scale (en çok \
         256), scale_x, scale_y, angle (derece; ortası çevresinde, saatin tersi yönde) ve color (tek renk).",
        "put_sprite(10, 20, sprite([\".EE.\", \"4FF4\"]), #{ scale: 8, angle: 90 });",
        |host, args| put_sprite(host, args)?
    ),
    function!(
        "recolor(sprite, old, new)",
        "Gives a copy of a sprite with one colour, or an array of them, changed for others.",
        "Sprite'ın, bir rengi ya da bir dizi rengi yenileriyle değişmiş kopyasını verir.",
        "put_sprite(0, 0, recolor(sprite([\"4F4\"]), RED, BLUE));",
        |host, args| recolor(host, args)?
    ),
    function!(
        "put_grid(x, y, grid, [options])",
        "Draws each number of a grid as a pixel of that colour; TRANSPARENT is skipped. Options: \
         scale, and colors, an array in which each number is looked up.",
        "Izgaradaki her sayıyı o renkte bir piksel olarak çizer; TRANSPARENT atlanır. Seçenekler: \
         scale ve her sayının rengini veren colors dizisi.",
        "put_grid(0, 0, grid([[0, 1], [1, 0]]), #{ scale: 8, colors: [BLUE, YELLOW] });",
        |host, args| put_grid(host, args)?
    ),
    function!(
        "put_map(x, y, grid, tiles, [size])",
        "Draws a sprite for each cell in view: from a map by the cell's letter, or from an array \
         by its number. A cell with no sprite stays clear. Tiles are as large as the first, and \
         one with frames moves. An array of grids is drawn as layers.",
        "Görünen her hücre için bir sprite çizer: haritadan harfine, diziden sayısına göre. \
         Sprite'ı olmayan hücre boş kalır. Karolar ilk karonun boyundadır; kareleri \
         olan karo oynar. Izgara dizisi kat kat çizilir.",
        "put_map(0, 0, grid([\"#.#\"]), #{ \"#\": sprite([\"66\", \"66\"]) });",
        |host, args| put_map(host, args)?
    ),
    function!(
        "frames_of|layers_of(pieces, name)",
        "Gives the pieces called name, name/2, name/3 and so on as an array: a sprite's frames, or a \
         map's layers.",
        "Adı name, name/2, name/3... olan parçaları dizi olarak verir: bir sprite'ın karelerini ya da \
         bir haritanın katlarını.",
        "print(frames_of(#{ a: sprite([\"1\"]), \"a/2\": sprite([\"2\"]) }, \"a\").len());",
        |host, args| frames_of(host, args)?
    ),
    function!(
        "set_camera(x, y)",
        "Moves the view, so that all later drawing at x, y lands in the top left corner. \
         set_camera(0, 0) puts it back.",
        "Görüntüyü kaydırır: bundan sonra x, y noktasına çizilen sol üst köşeye düşer. \
         set_camera(0, 0) eski hâline getirir.",
        "set_camera(1000, 0); circle(1160, 100, 50);",
        |host, args| host.screen.canvas.set_camera(args.point(0)?)
    ),
];
