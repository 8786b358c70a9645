//! The Graph unit's shapes.

use crate::{
    base::{
        geometry::{Point, point},
        value::Value,
    },
    gfx::{Canvas, Oval},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, charged_canvas, function},
        },
        devices::host::Host,
    },
};

/// What drawing costs, counted as a script's operations.
const OUTLINE: usize = 10;
const AREA: usize = 100;
const FLOOD: usize = 1000;

/// The second radius follows the first.
fn oval(arguments: Arguments, x_radius: usize) -> Result<Oval, Failure> {
    Ok(Oval {
        centre: arguments.point(0)?,
        x_radius: arguments.radius(x_radius)?,
        y_radius: arguments.radius(x_radius + 1)?,
    })
}

/// Draws the part between the angles of arguments 2 and 3, and keeps its ends for `get_arc_coords`.
fn slice(
    host: &mut Host,
    arguments: Arguments,
    oval: Oval,
    draw: fn(&mut Canvas, Oval, f64, f64),
) -> Result<(), Failure> {
    let start = arguments.angle(2)?;
    let end = arguments.angle(3)?;
    host.screen.arc = [oval.centre, oval.rim(start), oval.rim(end)];
    draw(charged_canvas(host, FLOOD), oval, start, end);
    Ok(())
}

/// Where the pen goes. A later relative step starts from this very pixel.
fn step_to(host: &mut Host, args: Arguments) -> Result<Point, Failure> {
    host.screen.exact_position = None;
    args.point(0)
}

/// Where the pen goes by a relative step. Fractions are kept, so that many small steps add up.
fn step_by(host: &mut Host, args: Arguments) -> Result<Point, Failure> {
    let from = host.screen.canvas.pen.position;
    let rounded_step = from.moved(args.coordinate(0)?, args.coordinate(1)?);
    if !host.duty.level().keeps_pen_fractions() {
        return Ok(rounded_step);
    }
    let pixel = |(x, y): (f64, f64)| point(args.pixel(x), args.pixel(y));
    // Something else may have moved the pen since, as `out_text` does.
    let exact = host
        .screen
        .exact_position
        .filter(|&exact| pixel(exact) == from);
    let (x, y) = exact.unwrap_or((from.x.into(), from.y.into()));
    let to = (x + args.number(0)?, y + args.number(1)?);
    // Far off the screen a step is cut short, and then its fractions mean nothing.
    let is_near = pixel(to)
        .x
        .abs_diff(rounded_step.x)
        .max(pixel(to).y.abs_diff(rounded_step.y))
        <= 1;
    host.screen.exact_position = is_near.then_some(to);
    Ok(if is_near { pixel(to) } else { rounded_step })
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "put_pixel(x, y, color)",
        "Paints one pixel.",
        "Tek bir pikseli boyar.",
        "put_pixel(160, 100, YELLOW);",
        |host, args| host.screen.canvas.put_pixel(args.point(0)?, args.color(2)?)
    ),
    function!(
        "get_pixel(x, y)",
        "Gives a pixel's colour.",
        "Bir pikselin rengini verir.",
        "print(get_pixel(0, 0));",
        |host, args| host.screen.canvas.get_pixel(args.point(0)?)
    ),
    function!(
        "line(x1, y1, x2, y2)",
        "Draws a line between two points.",
        "İki nokta arasına çizgi çizer.",
        "line(0, 0, 319, 199);",
        |host, args| charged_canvas(host, OUTLINE).line(args.point(0)?, args.point(2)?)
    ),
    function!(
        "move_to(x, y)",
        "Moves the current position.",
        "Geçerli konumu taşır.",
        "move_to(20, 20); line_to(90, 60);",
        |host, args| host.screen.canvas.pen.position = step_to(host, args)?
    ),
    function!(
        "move_rel(dx, dy)",
        "Moves the current position by a distance.",
        "Geçerli konumu verilen uzaklık kadar taşır.",
        "move_rel(10, 5);",
        |host, args| host.screen.canvas.pen.position = step_by(host, args)?
    ),
    function!(
        "line_to(x, y)",
        "Draws from the current position to a point, and moves there.",
        "Geçerli konumdan bir noktaya çizer ve oraya gider.",
        "line_to(100, 50);",
        |host, args| {
            let to = step_to(host, args)?;
            charged_canvas(host, OUTLINE).line_to(to)
        }
    ),
    function!(
        "line_rel(dx, dy)",
        "Draws a distance on from the current position.",
        "Geçerli konumdan verilen uzaklığa çizer.",
        "line_rel(40, 40);",
        |host, args| {
            let to = step_by(host, args)?;
            charged_canvas(host, OUTLINE).line_to(to)
        }
    ),
    function!(
        "get_x()",
        "Gives the current position's x.",
        "Geçerli konumun x değerini verir.",
        "print(get_x());",
        |host, _| host.screen.canvas.pen.position.x
    ),
    function!(
        "get_y()",
        "Gives the current position's y.",
        "Geçerli konumun y değerini verir.",
        "print(get_y());",
        |host, _| host.screen.canvas.pen.position.y
    ),
    function!(
        "rectangle(x1, y1, x2, y2)",
        "Draws a rectangle's outline.",
        "Dikdörtgen çerçevesi çizer.",
        "rectangle(20, 20, 300, 180);",
        |host, args| charged_canvas(host, OUTLINE).rectangle(args.rect(0)?)
    ),
    function!(
        "bar(x1, y1, x2, y2)",
        "Fills a rectangle with the fill style.",
        "Dikdörtgeni dolgu stiliyle doldurur.",
        "bar(20, 20, 120, 80);",
        |host, args| charged_canvas(host, OUTLINE).bar(args.rect(0)?)
    ),
    function!(
        "bar_3d(x1, y1, x2, y2, depth, top)",
        "Draws a bar with a side, and with a top if top is true.",
        "Yan yüzlü bir çubuk çizer; top true ise üst yüzünü de.",
        "bar_3d(40, 80, 90, 180, 15, true);",
        |host, args| charged_canvas(host, AREA).bar_3d(
            args.rect(0)?,
            args.coordinate(4)?,
            args.flag(5)?
        )
    ),
    function!(
        "circle(x, y, radius)",
        "Draws a circle.",
        "Çember çizer.",
        "circle(160, 100, 50);",
        |host, args| charged_canvas(host, OUTLINE).circle(args.point(0)?, args.radius(2)?)
    ),
    function!(
        "arc(x, y, start, end, radius)",
        "Draws part of a circle. Degrees count anticlockwise from the right.",
        "Çember yayı çizer. Dereceler sağdan başlar, saatin tersine artar.",
        "arc(160, 100, 0, 90, 50);",
        |host, args| slice(
            host,
            args,
            host.screen.canvas.round(args.point(0)?, args.radius(4)?),
            Canvas::ellipse
        )?
    ),
    function!(
        "ellipse(x, y, start, end, x_radius, y_radius)",
        "Draws an ellipse, or part of one.",
        "Elips ya da elips yayı çizer.",
        "ellipse(160, 100, 0, 360, 80, 40);",
        |host, args| slice(host, args, oval(args, 4)?, Canvas::ellipse)?
    ),
    function!(
        "fill_ellipse(x, y, x_radius, y_radius)",
        "Draws a filled ellipse.",
        "Dolu elips çizer.",
        "fill_ellipse(160, 100, 80, 40);",
        |host, args| charged_canvas(host, AREA).fill_ellipse(oval(args, 2)?)
    ),
    function!(
        "pie_slice(x, y, start, end, radius)",
        "Draws a filled slice of a circle.",
        "Dolu daire dilimi çizer.",
        "pie_slice(160, 100, 30, 330, 60);",
        |host, args| slice(
            host,
            args,
            host.screen.canvas.round(args.point(0)?, args.radius(4)?),
            Canvas::sector
        )?
    ),
    function!(
        "sector(x, y, start, end, x_radius, y_radius)",
        "Draws a filled slice of an ellipse.",
        "Dolu elips dilimi çizer.",
        "sector(160, 100, 0, 120, 90, 50);",
        |host, args| slice(host, args, oval(args, 4)?, Canvas::sector)?
    ),
    function!(
        "get_arc_coords()",
        "Gives the last arc's #{ x, y, x_start, y_start, x_end, y_end }.",
        "Son yayın #{ x, y, x_start, y_start, x_end, y_end } değerlerini verir.",
        "arc(160, 100, 0, 90, 50); print(get_arc_coords().x_end);",
        |host, _| {
            let ends = ["", "_start", "_end"].into_iter().zip(host.screen.arc);
            Value::Map(
                ends.flat_map(|(end, at)| {
                    [
                        (format!("x{end}"), at.x.into()),
                        (format!("y{end}"), at.y.into()),
                    ]
                })
                .collect(),
            )
        }
    ),
    function!(
        "draw_poly([count], points)",
        "Joins points with lines. Repeat the first point to close the shape.",
        "Noktaları çizgilerle birleştirir. Şekli kapatmak için ilk noktayı yineleyin.",
        "draw_poly([[20, 90], [60, 20], [100, 90]]);",
        |host, args| {
            let corners = args.corners()?;
            charged_canvas(host, OUTLINE * corners.len()).draw_poly(&corners)
        }
    ),
    function!(
        "fill_poly([count], points)",
        "Draws a filled polygon.",
        "Dolu çokgen çizer.",
        "fill_poly([[20, 90], [60, 20], [100, 90]]);",
        |host, args| {
            let corners = args.corners()?;
            charged_canvas(host, AREA * corners.len()).fill_poly(&corners)
        }
    ),
    function!(
        "flood_fill(x, y, border)",
        "Fills outwards from a point as far as the border's colour.",
        "Bir noktadan başlayıp sınır rengine kadar doldurur.",
        "circle(160, 100, 50); flood_fill(160, 100, WHITE);",
        |host, args| charged_canvas(host, FLOOD).flood_fill(args.point(0)?, args.color(2)?)
    ),
    function!(
        "clear_device()",
        "Fills the screen with the background colour.",
        "Ekranı arka plan rengiyle doldurur.",
        "clear_device();",
        |host, _| charged_canvas(host, OUTLINE).clear_device()
    ),
    function!(
        "clear_view_port|clear_viewport()",
        "Fills the viewport with the background colour.",
        "Görüş alanını arka plan rengiyle doldurur.",
        "clear_view_port();",
        |host, _| charged_canvas(host, OUTLINE).clear_viewport()
    ),
];
