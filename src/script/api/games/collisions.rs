//! Whether boxes, sprites and tiles touch.

use super::grids::{self, CELLS_PER_OPERATION};
use crate::{
    artillery::RulesLevel,
    base::{
        geometry::{Rect, point},
        message::{Message, Text, message},
    },
    gfx,
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
        },
        devices::host::Host,
        shared::Collection,
        values,
    },
};
use rhai::{Array, Dynamic};

/// What a pair of indexes takes in the answer.
const PAIR_BYTES: usize = 200;

/// Its right and bottom edges lie just outside it.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    fn read(value: &Dynamic, level: RulesLevel) -> Result<Self, Message> {
        let map = value.fields();
        let field = |name: &str| {
            let number = map.as_ref().and_then(|map| values::as_real(map.get(name)?));
            number.filter(|number| number.is_finite()).ok_or_else(|| {
                let found = values::quoted(value, 60);
                message!(
                    "a box is a map with the numbers x, y, width and height; {name} is missing \
                     from {found}",
                    "kutu, x, y, width ve height sayılarını içeren bir haritadır; şunda {name} \
                     yok: {found}"
                )
            })
        };
        let left = field("x")?;
        let top = field("y")?;
        // A negative side reaches back from the corner, as it does when it is drawn.
        let edges = |start: f64, side: f64| match side < 0.0 && level.has_even_geometry() {
            true => (start + side, start),
            false => (start, start + side),
        };
        let (left, right) = edges(left, field("width")?);
        let (top, bottom) = edges(top, field("height")?);
        Ok(Self {
            left,
            top,
            right,
            bottom,
        })
    }

    fn touches(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

fn area(args: Arguments, index: usize) -> Result<Area, Failure> {
    Ok(Area::read(args.values[index], args.level)
        .map_err(|why| why.about(args.signature.name()))?)
}

fn areas(host: &Host, args: Arguments, index: usize) -> Result<Vec<Area>, Failure> {
    let items = args.values[index].items();
    let items =
        items.ok_or_else(|| args.wrong(index, Text("an array of boxes", "bir kutu dizisi")))?;
    host.meter.spend(items.len());
    let areas: Result<Vec<Area>, Message> = items
        .iter()
        .map(|item| Area::read(item, args.level))
        .collect();
    Ok(areas.map_err(|why| why.about(args.signature.name()))?)
}

fn collisions(host: &mut Host, args: Arguments) -> Result<Array, Failure> {
    const MOST_BOXES: usize = 10_000;
    let first = areas(host, args, 0)?;
    let second = args.optional(1, |args, index| areas(host, args, index))?;
    let others = second.as_ref().unwrap_or(&first);
    if first.len().max(others.len()) > MOST_BOXES {
        return Err(message!(
            "collisions: an array may have {MOST_BOXES} boxes",
            "collisions: bir dizide en çok {MOST_BOXES} kutu olabilir"
        )
        .into());
    }
    host.meter
        .spend(first.len() * others.len() / (2 * CELLS_PER_OPERATION));
    let mut pairs = Array::new();
    for (index, &own) in first.iter().enumerate() {
        let start = if second.is_some() { 0 } else { index + 1 };
        for other in (start..others.len()).filter(|&other| own.touches(others[other])) {
            host.meter.spend(1);
            host.meter
                .afford(PAIR_BYTES + pairs.len() * size_of::<Dynamic>())?;
            pairs.push(Dynamic::from_array(vec![
                (index as i64).into(),
                (other as i64).into(),
            ]));
        }
    }
    Ok(pairs)
}

fn tiles_under(host: &Host, args: Arguments) -> Result<Array, Failure> {
    let grid = args.grid(0)?;
    let grid = grid.borrow();
    let size = f64::from(args.within(1, 1, 256)?);
    let Area {
        left,
        top,
        right,
        bottom,
    } = area(args, 2)?;
    let wanted = grids::kinds(args, 3)?;
    let under = Rect {
        left: (left / size).floor() as i32,
        top: (top / size).floor() as i32,
        right: ((right / size).ceil() - 1.0) as i32,
        bottom: ((bottom / size).ceil() - 1.0) as i32,
    };
    let under = under.intersect(grid.bounds());
    if under.is_empty() {
        return Ok(Array::new());
    }
    host.meter
        .spend((under.width() * under.height()) as usize / 8);
    grids::points(
        &host.meter,
        under
            .points()
            .filter(|&at| grid.get(at).is_some_and(|cell| wanted.contains(&cell))),
    )
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "boxes_touch(a, b)",
        "Tells whether two boxes overlap. A box is any map with x, y, width and height.",
        "İki kutunun üst üste gelip gelmediğini söyler. x, y, width ve height alanları olan her \
         harita kutudur.",
        "let a = #{ x: 0, y: 0, width: 8, height: 8 }; print(boxes_touch(a, a + #{ x: 7 }));",
        |_, args| area(args, 0)?.touches(area(args, 1)?)
    ),
    function!(
        "touching(boxes, box)",
        "Gives the indexes of the boxes in an array that overlap one box.",
        "Dizideki kutulardan, verilen kutuyla üst üste gelenlerin indislerini verir.",
        "let a = #{ x: 0, y: 0, width: 8, height: 8 }; print(touching([a + #{ x: 50 }, a], a));",
        |host, args| {
            let own = area(args, 1)?;
            let others = areas(host, args, 0)?.into_iter().zip(0..);
            others
                .filter(|(other, _)| own.touches(*other))
                .map(|(_, index)| Dynamic::from_int(index))
                .collect::<Array>()
        }
    ),
    function!(
        "collisions(boxes, [others])",
        "Gives a pair of indexes [i, j] for each two boxes that overlap: one from each array, or \
         both from the only one.",
        "Üst üste gelen her iki kutu için [i, j] indis çiftini verir: iki diziden birer kutu ya \
         da tek diziden iki kutu.",
        "let a = #{ x: 0, y: 0, width: 8, height: 8 }; print(collisions([a, a]));",
        |host, args| collisions(host, args)?
    ),
    function!(
        "sprites_touch(x1, y1, first, x2, y2, second)",
        "Tells whether two sprites, drawn at these places, would have a pixel in common.",
        "Bu yerlere çizilen iki sprite'ın ortak bir pikseli olup olmayacağını söyler.",
        "let s = sprite([\"F.\", \".F\"]); print(sprites_touch(0, 0, s, 1, 0, s));",
        |host, args| {
            let [from, to] = [args.point(0)?, args.point(3)?];
            let [first, second] = [args.image(2)?, args.image(5)?];
            let [first, second] = [first.borrow(), second.borrow()];
            host.meter
                .spend(first.pixels.len().min(second.pixels.len()) / (4 * CELLS_PER_OPERATION));
            gfx::sprites_touch(
                &first,
                &second,
                point(to.x.saturating_sub(from.x), to.y.saturating_sub(from.y)),
            )
        }
    ),
    function!(
        "tiles_under(grid, size, box, values)",
        "Gives #{ x, y } for each cell under a box that holds one of the values. Each cell is \
         size pixels, and the grid's corner is at 0, 0.",
        "Kutunun altında kalan ve değerlerden birini taşıyan her hücre için #{ x, y } verir. \
         Hücreler size piksel boyundadır; ızgaranın köşesi 0, 0'dadır.",
        "print(tiles_under(grid([\".#\"]), 16, #{ x: 10, y: 0, width: 8, height: 8 }, \"#\"));",
        |host, args| tiles_under(host, args)?
    ),
];
