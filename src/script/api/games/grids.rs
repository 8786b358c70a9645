//! Making grids, and their methods.

use crate::{
    base::{
        geometry::{Point, Rect, point},
        grid::{Cell, Grid, LONGEST_SIDE, checked_size, even_width},
        message::{Message, Text, message},
    },
    grids::{self, Operand, Operation},
    script::{
        api::{
            arguments::{A_CELL, Arguments},
            failure::Failure,
            function::{Function, function},
        },
        devices::{host::Host, meter::Meter},
        shared::Collection,
        values::{self, GridHandle, Image},
    },
};
use rhai::{Array, Dynamic};
use std::{cell::RefCell, rc::Rc};

/// Bulk work on this many cells counts as one operation.
pub const CELLS_PER_OPERATION: usize = 32;
/// A point that a method gives is a map, which takes about this much.
const POINT_BYTES: usize = 600;
const MOST_WALLS: usize = 64;

/// Asks for the memory of so many new cells, and counts the work of making them.
fn afford(meter: &Meter, cells: usize) -> Result<(), Failure> {
    meter.spend(cells / CELLS_PER_OPERATION);
    Ok(meter.afford(cells * size_of::<Cell>())?)
}

/// The grid before the dot, once `passes` over all of its cells have been counted.
fn charged(host: &Host, args: Arguments, passes: usize) -> Result<Rc<RefCell<Grid>>, Failure> {
    let grid = args.grid(0)?;
    host.meter
        .spend(passes * grid.borrow().cells().len() / CELLS_PER_OPERATION);
    Ok(grid)
}

fn named<T>(args: Arguments, result: Result<T, Message>) -> Result<T, Failure> {
    result.map_err(|why| why.about(args.signature.name()).into())
}

fn from_rows(meter: &Meter, args: Arguments, rows: &Array) -> Result<Grid, Failure> {
    let length = |row: &Dynamic| match row.items() {
        Some(items) => Some(items.len()),
        None => Some(row.as_immutable_string_ref().ok()?.chars().count()),
    };
    let wanted = Text(
        "an array of rows, each a text or an array",
        "her satırı bir metin ya da dizi olan bir dizi",
    );
    let lengths: Option<Vec<usize>> = rows.iter().map(length).collect();
    let width = named(
        args,
        even_width(lengths.ok_or_else(|| args.wrong(0, wanted))?),
    )?;
    afford(meter, named(args, checked_size(width, rows.len()))?)?;
    let mut cells = Vec::with_capacity(width * rows.len());
    for (row, number) in rows.iter().zip(1..) {
        if let Ok(text) = row.as_immutable_string_ref() {
            cells.extend(text.chars().map(Cell::Letter));
        }
        for item in row.items().iter().flat_map(|items| items.iter()) {
            let wrong = || {
                let found = values::quoted(item, 30);
                let Text(en, tr) = A_CELL;
                message!(
                    "row {number}: a cell is {en}, not {found}",
                    "{number}. satır: hücre {tr} olmalı; {found} olamaz"
                )
            };
            cells.push(named(args, values::as_cell(item).ok_or_else(wrong))?);
        }
    }
    named(args, Grid::from_cells(width, cells))
}

fn new_grid(meter: &Meter, args: Arguments) -> Result<Grid, Failure> {
    if args.has(1) {
        let side = |index: usize| {
            args.within(index, 1, LONGEST_SIDE)
                .map(|side| side as usize)
        };
        let width = side(0)?;
        let count = width * side(1)?;
        let first = args.optional(2, Arguments::cell)?.unwrap_or(Cell::Whole(0));
        afford(meter, count)?;
        return named(args, Grid::from_cells(width, vec![first; count]));
    }
    if let Some(image) = args.values[0].read_lock::<Image>() {
        let image = image.0.borrow();
        afford(meter, image.pixels.len())?;
        let cells = image.pixels.iter().map(|&color| Cell::Whole(color.into()));
        return named(
            args,
            Grid::from_cells(image.width() as usize, cells.collect()),
        );
    }
    let wanted = Text(
        "an array of rows or an image, unless a height follows",
        "ardından yükseklik gelmiyorsa satır dizisi ya da resim",
    );
    from_rows(
        meter,
        args,
        &*args.values[0]
            .items()
            .ok_or_else(|| args.wrong(0, wanted))?,
    )
}

/// A fraction lies in the cell that it has entered.
#[inline]
fn coordinate(args: Arguments, index: usize) -> Result<i64, Failure> {
    args.values[index]
        .as_int()
        .or_else(|_| Ok(args.number(index)?.floor() as i64))
}

/// The index of the cell that two arguments name.
#[inline]
fn index_at(grid: &Grid, args: Arguments, index: usize) -> Result<usize, Failure> {
    let x = coordinate(args, index)?;
    let y = coordinate(args, index + 1)?;
    named(args, grid.index(x, y).ok_or_else(|| grid.outside(x, y)))
}

#[inline]
fn get(args: Arguments) -> Result<Dynamic, Failure> {
    let grid = args.grid(0)?;
    let grid = grid.borrow();
    if args.has(3)
        && grid
            .index(coordinate(args, 1)?, coordinate(args, 2)?)
            .is_none()
    {
        return Ok(args.values[3].flatten_clone());
    }
    Ok(values::from_cell(grid.cells()[index_at(&grid, args, 1)?]))
}

/// The whole grid, unless four arguments from `index` on give two corners.
fn area(grid: &Grid, args: Arguments, index: usize) -> Result<Rect, Failure> {
    match args.values.len() - index {
        0 => Ok(grid.bounds()),
        4 => args.rect(index),
        _ => named(
            args,
            Err(message!(
                "a part needs all of x1, y1, x2 and y2",
                "bir bölüm için x1, y1, x2 ve y2 birlikte verilmeli"
            )),
        ),
    }
}

/// Works with the grid and another, which may be the same one.
fn with_other<T>(
    host: &Host,
    args: Arguments,
    index: usize,
    work: impl FnOnce(&mut Grid, &Grid) -> T,
) -> Result<T, Failure> {
    let grid = args.grid(0)?;
    let other = args.grid(index)?;
    host.meter
        .spend(other.borrow().cells().len() / CELLS_PER_OPERATION);
    if !Rc::ptr_eq(&grid, &other) {
        return Ok(work(&mut grid.borrow_mut(), &other.borrow()));
    }
    afford(&host.meter, other.borrow().cells().len())?;
    let copy = other.borrow().clone();
    Ok(work(&mut grid.borrow_mut(), &copy))
}

fn combine(host: &Host, args: Arguments, operation: Operation) -> Result<(), Failure> {
    if args.values[1].is::<GridHandle>() {
        return named(
            args,
            with_other(host, args, 1, |grid, other| {
                grids::combine(grid, operation, Operand::Grid(other))
            })?,
        );
    }
    let wanted = Text("a number or a grid", "bir sayı ya da ızgara");
    let number = values::as_cell(args.values[1]).ok_or_else(|| args.wrong(1, wanted))?;
    named(
        args,
        grids::combine(
            &mut charged(host, args, 1)?.borrow_mut(),
            operation,
            Operand::Number(number),
        ),
    )
}

fn remap(host: &Host, args: Arguments) -> Result<(), Failure> {
    let Some(table) = args.values[1].fields() else {
        let table = args.cells(1)?;
        host.meter.spend(table.len() / CELLS_PER_OPERATION);
        return named(
            args,
            grids::remap(&mut charged(host, args, 1)?.borrow_mut(), &table),
        );
    };
    if !table.values().all(|value| values::as_cell(value).is_some()) {
        return Err(args.wrong(
            1,
            Text(
                "a map of numbers or letters",
                "sayılardan ya da harflerden oluşan bir harita",
            ),
        ));
    }
    for cell in charged(host, args, 8)?.borrow_mut().cells_mut() {
        *cell = table
            .get(cell.to_string().as_str())
            .and_then(values::as_cell)
            .unwrap_or(*cell);
    }
    Ok(())
}

fn neighbours(host: &Host, args: Arguments) -> Result<Grid, Failure> {
    let grid = charged(host, args, 2)?;
    afford(&host.meter, 2 * grid.borrow().cells().len())?;
    let mut weights = [1, 1, 1, 1, 0, 1, 1, 1, 1].map(Cell::Whole);
    if args.has(1) {
        let wrong = |_| {
            args.wrong(
                1,
                Text("an array of nine numbers", "dokuz sayılık bir dizi"),
            )
        };
        weights = args.cells(1)?.try_into().map_err(wrong)?;
    }
    let wraps = args.optional(2, Arguments::flag)?.unwrap_or(false);
    named(args, grids::neighbours(&grid.borrow(), weights, wraps))
}

fn noise(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    const LARGEST: i32 = 1_000_000_000;
    let grid = charged(host, args, 2)?;
    let low = args.within(1, -LARGEST, LARGEST)?;
    let range = low..=args.within(2, low, LARGEST)?;
    match args.optional(3, |args, index| args.within(index, 1, LARGEST))? {
        Some(size @ 2..) => {
            grids::smooth_noise(&mut grid.borrow_mut(), range, size, &mut host.random)
        }
        _ => grids::random_cells(&mut grid.borrow_mut(), range, &mut host.random),
    }
    Ok(())
}

/// Each as `#{ x, y }`.
pub fn points(meter: &Meter, points: impl IntoIterator<Item = Point>) -> Result<Array, Failure> {
    let mut all = Array::new();
    for Point { x, y } in points {
        meter.spend(2);
        meter.afford(POINT_BYTES + all.len() * size_of::<Dynamic>())?;
        let fields = [("x", x), ("y", y)]
            .map(|(name, number)| (name.into(), Dynamic::from_int(number.into())));
        all.push(Dynamic::from_map(fields.into()));
    }
    Ok(all)
}

/// The values that a search looks for, or cannot pass.
pub fn kinds(args: Arguments, index: usize) -> Result<Vec<Cell>, Failure> {
    let wanted = || message!("at most {MOST_WALLS} values", "en çok {MOST_WALLS} değer");
    Some(args.cells(index)?)
        .filter(|kinds| kinds.len() <= MOST_WALLS)
        .ok_or_else(|| args.wrong(index, wanted()))
}

fn path(host: &Host, args: Arguments) -> Result<Array, Failure> {
    let grid = charged(host, args, 8)?;
    let grid = grid.borrow();
    let steps = grids::shortest_path(
        &grid,
        index_at(&grid, args, 1)?,
        index_at(&grid, args, 3)?,
        &kinds(args, 5)?,
    );
    points(&host.meter, steps)
}

fn find_all(host: &Host, args: Arguments) -> Result<Array, Failure> {
    let wanted = kinds(args, 1)?;
    let grid = charged(host, args, wanted.len())?;
    let grid = grid.borrow();
    let cells = grid
        .cells()
        .iter()
        .zip(0..)
        .filter(|(cell, _)| wanted.contains(cell));
    points(
        &host.meter,
        cells.map(|(_, index)| point(index % grid.width(), index / grid.width())),
    )
}

pub const FUNCTIONS: &[Function] = &[function!(
    "grid(width, [height], [value])",
    "Makes a grid, filled with the value or with 0. grid(rows) makes one from an array of texts \
     or of arrays, and grid(image) from an image's colours. Passing or assigning a grid never \
     copies it. 'help grids' lists its methods.",
    "Değerle ya da 0 ile dolu bir ızgara kurar. grid(satırlar) metin ya da dizi satırlarından, \
     grid(resim) resmin renklerinden kurar. Izgara, fonksiyona verilince ya da atanınca \
     kopyalanmaz. Metotları için: yardım ızgaralar.",
    "let level = grid([\"#..#\", \"####\"]); print(level);",
    |host, args| new_grid(&host.meter, args)?
)];

/// Each is found only with a grid before its dot, so its name is free for other values.
pub const METHODS: &[Function] = &[
    function!(
        "get(g, x, y, [outside])",
        "Gives a cell, counting from 0. One outside the grid is an error, unless you say what it \
         should give.",
        "Bir hücreyi verir; sayma 0'dan başlar. Izgaranın dışı hatadır; outside verilirse o değer \
         döner.",
        "let g = grid(3, 2, 7); print(g.get(2, 1)); print(g.get(9, 9, 0));",
        |_, args| get(args)?
    ),
    function!(
        "set(g, x, y, value)",
        "Changes a cell to a number, a letter, true or false.",
        "Bir hücreye sayı, harf, true ya da false yazar.",
        "let g = grid(3, 2); g.set(1, 0, 5); print(g);",
        |_, args| {
            let grid = args.grid(0)?;
            let index = index_at(&grid.borrow(), args, 1)?;
            grid.borrow_mut().cells_mut()[index] = args.cell(3)?;
        }
    ),
    function!(
        "width(g)",
        "Gives the number of columns. g.width does too.",
        "Sütun sayısını verir. g.width de aynıdır.",
        "print(grid(3, 2).width);",
        |_, args| args.grid(0)?.borrow().width()
    ),
    function!(
        "height(g)",
        "Gives the number of rows. g.height does too.",
        "Satır sayısını verir. g.height de aynıdır.",
        "print(grid(3, 2).height);",
        |_, args| args.grid(0)?.borrow().height()
    ),
    function!(
        "is_inside(g, x, y)",
        "Tells whether the grid has such a cell.",
        "Izgarada böyle bir hücre olup olmadığını söyler.",
        "print(grid(3, 2).is_inside(3, 0));",
        |_, args| args
            .grid(0)?
            .borrow()
            .index(coordinate(args, 1)?, coordinate(args, 2)?)
            .is_some()
    ),
    function!(
        "copy(g, [x1], [y1], [x2], [y2])",
        "Gives a new grid with the same cells, or with those between two corners.",
        "Aynı hücrelerle ya da iki köşe arasındakilerle yeni bir ızgara verir.",
        "let g = grid([\"abc\", \"def\"]); print(g.copy(1, 0, 2, 1));",
        |host, args| {
            let grid = args.grid(0)?;
            let grid = grid.borrow();
            let part = area(&grid, args, 1)?;
            let inside = part.intersect(grid.bounds());
            afford(
                &host.meter,
                if inside.is_empty() {
                    0
                } else {
                    (inside.width() * inside.height()) as usize
                },
            )?;
            named(args, grids::part(&grid, part))?
        }
    ),
    function!(
        "paste(g, x, y, other, [skipped])",
        "Copies another grid in, with its corner at x, y. Its cells of the skipped value are left \
         out.",
        "Başka bir ızgarayı, köşesi x, y'ye gelecek biçimde içine kopyalar. skipped değerindeki \
         hücreler atlanır.",
        "let g = grid(4, 3); g.paste(1, 1, grid(2, 2, 7)); print(g);",
        |host, args| {
            let at = args.point(1)?;
            let skipped = args.optional(4, Arguments::cell)?;
            with_other(host, args, 3, |grid, other| {
                grids::paste(grid, at, other, skipped)
            })?
        }
    ),
    function!(
        "fill(g, value, [x1], [y1], [x2], [y2])",
        "Gives the value to every cell, or to those between two corners.",
        "Bütün hücrelere ya da iki köşe arasındakilere değeri yazar.",
        "let g = grid(4, 3); g.fill(1, 0, 2, 3, 2); print(g);",
        |host, args| {
            let grid = args.grid(0)?;
            let part = area(&grid.borrow(), args, 2)?.intersect(grid.borrow().bounds());
            host.meter.spend(if part.is_empty() {
                0
            } else {
                (part.width() * part.height()) as usize / CELLS_PER_OPERATION
            });
            // A wrong argument's message may show this very grid, so it is read first.
            let cell = args.cell(1)?;
            grids::fill(&mut grid.borrow_mut(), part, cell);
        }
    ),
    function!(
        "shift(g, dx, dy, [value])",
        "Moves every cell to the right and down. What leaves comes back on the other side, unless \
         you give a value for the gap.",
        "Bütün hücreleri sağa ve aşağı kaydırır. Çıkanlar öbür yandan girer; value verilirse \
         boşalan yer onunla dolar.",
        "let g = grid([\"ab..\"]); g.shift(1, 0); print(g);",
        |host, args| {
            let (step, gap) = (args.point(1)?, args.optional(3, Arguments::cell)?);
            grids::shift(&mut charged(host, args, 1)?.borrow_mut(), step, gap)
        }
    ),
    function!(
        "add(g, other)",
        "Adds a number to every cell, or another grid of the same size cell by cell.",
        "Her hücreye bir sayıyı ya da aynı boydaki başka bir ızgaranın o hücresini ekler.",
        "let g = grid(2, 2, 1); g.add(g); g.add(5); print(g);",
        |host, args| combine(host, args, Operation::Add)?
    ),
    function!(
        "multiply(g, other)",
        "Multiplies every cell by a number, or by another grid's cell.",
        "Her hücreyi bir sayıyla ya da başka bir ızgaranın o hücresiyle çarpar.",
        "let g = grid(2, 2, 3); g.multiply(0.5); print(g);",
        |host, args| combine(host, args, Operation::Multiply)?
    ),
    function!(
        "remap(g, table)",
        "Changes each cell n to table[n]; one beyond an end of the table takes that end. With a \
         map, each cell is looked up by its letter.",
        "Değeri n olan her hücreyi table[n] yapar; tablonun dışında kalan, en yakın ucu alır. \
         Tablo haritaysa hücre harfiyle aranır.",
        "let g = grid([[0, 1, 2]]); g.remap([BLACK, RED, YELLOW]); print(g);",
        |host, args| remap(host, args)?
    ),
    function!(
        "neighbours(g, [weights], [wraps])",
        "Gives a new grid with the sum of the eight cells around each. Nine weights, row by row, \
         make it another sum. If it wraps, the edges meet.",
        "Her hücrenin çevresindeki sekiz hücrenin toplamını yeni bir ızgarada verir. Satır satır \
         dokuz ağırlık verilebilir. wraps true ise kenarlar birleşir.",
        "print(grid(3, 3, 1).neighbours());",
        |host, args| neighbours(host, args)?
    ),
    function!(
        "noise(g, low, high, [size])",
        "Fills the grid with random whole numbers. With a size, they form smooth hills about that \
         many cells across.",
        "Izgarayı rastgele tam sayılarla doldurur. size verilirse sayılar, yaklaşık o genişlikte \
         yumuşak tepeler oluşturur.",
        "let g = grid(320, 200); g.noise(16, 31, 40); put_grid(0, 0, g);",
        |host, args| noise(host, args)?
    ),
    function!(
        "flood(g, x, y, value)",
        "Gives the value to the patch of like cells around x, y, and tells how many they were.",
        "x, y çevresinde birbirine bitişik aynı değerli hücrelere value yazar; sayılarını verir.",
        "let g = grid([\"..#.\"]); print(g.flood(0, 0, '~')); print(g);",
        |host, args| {
            let grid = charged(host, args, 4)?;
            let start = index_at(&grid.borrow(), args, 1)?;
            let new = args.cell(3)?;
            grids::flood(&mut grid.borrow_mut(), start, new)
        }
    ),
    function!(
        "path(g, x1, y1, x2, y2, walls)",
        "Gives the shortest way between two cells, with both ends, as an array of #{ x, y }; it \
         is empty if there is none. walls is a value, an array or a text of letters.",
        "İki hücre arasındaki en kısa yolu, iki ucuyla birlikte #{ x, y } dizisi olarak verir; \
         yol yoksa dizi boştur. walls bir değer, dizi ya da harflerden oluşan metindir.",
        "print(grid([\".#.\", \"...\"]).path(0, 0, 2, 0, \"#\"));",
        |host, args| path(host, args)?
    ),
    function!(
        "find_all(g, values)",
        "Gives #{ x, y } for each cell that holds the value, or one of several.",
        "Değeri ya da değerlerden birini taşıyan her hücre için #{ x, y } verir.",
        "print(grid([\".@.\"]).find_all('@'));",
        |host, args| find_all(host, args)?
    ),
    function!(
        "count(g, value)",
        "Gives the number of cells that hold the value.",
        "Değeri taşıyan hücrelerin sayısını verir.",
        "print(grid([\"#..#\"]).count('#'));",
        |host, args| {
            let wanted = args.cell(1)?;
            charged(host, args, 1)?
                .borrow()
                .cells()
                .iter()
                .filter(|&&cell| cell == wanted)
                .count()
        }
    ),
    function!(
        "sum(g)",
        "Gives the sum of all cells.",
        "Bütün hücrelerin toplamını verir.",
        "print(grid(3, 2, 7).sum());",
        |host, args| named(args, grids::sum(&charged(host, args, 1)?.borrow()))?
    ),
    function!(
        "rows(g)",
        "Gives an array of the rows: a text for one of letters, and else an array.",
        "Satırları dizi olarak verir: harflerden oluşan satır metin, diğerleri dizi olur.",
        "print(grid(2, 2).rows());",
        |host, args| {
            let grid = charged(host, args, 2)?;
            afford(&host.meter, grid.borrow().cells().len())?;
            grid.borrow()
                .rows()
                .map(values::row_value)
                .collect::<Array>()
        }
    ),
];
