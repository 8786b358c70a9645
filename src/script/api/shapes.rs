//! The Graph unit's shapes.

use super::{
    Function,
    arguments::{Arguments, Failure},
};
use crate::{
    base::value::Value,
    gfx::{Canvas, Oval},
    script::host::Host,
};

/// What drawing costs, counted as a script's operations.
const OUTLINE: usize = 10;
const AREA: usize = 100;
const FLOOD: usize = 1000;

/// The canvas, with the work paid for.
pub fn paid(host: &mut Host, cost: usize) -> &mut Canvas {
    host.meter.spend(cost);
    &mut host.canvas
}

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
    let (start, end) = (arguments.angle(2)?, arguments.angle(3)?);
    host.arc = [oval.centre, oval.rim(start), oval.rim(end)];
    draw(paid(host, FLOOD), oval, start, end);
    Ok(())
}

pub const FUNCTIONS: &[Function] = functions! {
    "put_pixel(x, y, color)", "Paints one pixel.", "Tek bir pikseli boyar.",
        "put_pixel(160, 100, YELLOW);" => |h, a| h.canvas.put_pixel(a.point(0)?, a.color(2)?);
    "get_pixel(x, y)", "Gives a pixel's colour.", "Bir pikselin rengini verir.",
        "print(get_pixel(0, 0));" => |h, a| h.canvas.get_pixel(a.point(0)?);
    "line(x1, y1, x2, y2)", "Draws a line between two points.", "İki nokta arasına çizgi çizer.",
        "line(0, 0, 319, 199);" => |h, a| paid(h, OUTLINE).line(a.point(0)?, a.point(2)?);
    "move_to(x, y)", "Moves the current position.", "Geçerli konumu taşır.",
        "move_to(20, 20); line_to(90, 60);" => |h, a| h.canvas.pen.position = a.point(0)?;
    "move_rel(dx, dy)", "Moves the current position by a distance.", "Geçerli konumu verilen uzaklık kadar taşır.",
        "move_rel(10, 5);" => |h, a| h.canvas.pen.position = h.canvas.pen.position.moved(a.coordinate(0)?, a.coordinate(1)?);
    "line_to(x, y)", "Draws from the current position to a point, and moves there.", "Geçerli konumdan bir noktaya çizer ve oraya gider.",
        "line_to(100, 50);" => |h, a| paid(h, OUTLINE).line_to(a.point(0)?);
    "line_rel(dx, dy)", "Draws a distance on from the current position.", "Geçerli konumdan verilen uzaklığa çizer.",
        "line_rel(40, 40);" => |h, a| {
            let to = h.canvas.pen.position.moved(a.coordinate(0)?, a.coordinate(1)?);
            paid(h, OUTLINE).line_to(to)
        };
    "get_x()", "Gives the current position's x.", "Geçerli konumun x değerini verir.",
        "print(get_x());" => |h, _| h.canvas.pen.position.x;
    "get_y()", "Gives the current position's y.", "Geçerli konumun y değerini verir.",
        "print(get_y());" => |h, _| h.canvas.pen.position.y;
    "rectangle(x1, y1, x2, y2)", "Draws a rectangle's outline.", "Dikdörtgen çerçevesi çizer.",
        "rectangle(20, 20, 300, 180);" => |h, a| paid(h, OUTLINE).rectangle(a.rect(0)?);
    "bar(x1, y1, x2, y2)", "Fills a rectangle with the fill style.", "Dikdörtgeni dolgu stiliyle doldurur.",
        "bar(20, 20, 120, 80);" => |h, a| paid(h, OUTLINE).bar(a.rect(0)?);
    "bar_3d(x1, y1, x2, y2, depth, top)", "Draws a bar with a side, and with a top if top is true.", "Yan yüzlü bir çubuk çizer; top true ise üst yüzünü de.",
        "bar_3d(40, 80, 90, 180, 15, true);" => |h, a| paid(h, AREA).bar_3d(a.rect(0)?, a.coordinate(4)?, a.flag(5)?);
    "circle(x, y, radius)", "Draws a circle.", "Çember çizer.",
        "circle(160, 100, 50);" => |h, a| paid(h, OUTLINE).circle(a.point(0)?, a.radius(2)?);
    "arc(x, y, start, end, radius)", "Draws part of a circle. Degrees count anticlockwise from the right.", "Çember yayı çizer. Dereceler sağdan başlar, saatin tersine artar.",
        "arc(160, 100, 0, 90, 50);" => |h, a| slice(h, a, h.canvas.round(a.point(0)?, a.radius(4)?), Canvas::ellipse)?;
    "ellipse(x, y, start, end, x_radius, y_radius)", "Draws an ellipse, or part of one.", "Elips ya da elips yayı çizer.",
        "ellipse(160, 100, 0, 360, 80, 40);" => |h, a| slice(h, a, oval(a, 4)?, Canvas::ellipse)?;
    "fill_ellipse(x, y, x_radius, y_radius)", "Draws a filled ellipse.", "Dolu elips çizer.",
        "fill_ellipse(160, 100, 80, 40);" => |h, a| paid(h, AREA).fill_ellipse(oval(a, 2)?);
    "pie_slice(x, y, start, end, radius)", "Draws a filled slice of a circle.", "Dolu daire dilimi çizer.",
        "pie_slice(160, 100, 30, 330, 60);" => |h, a| slice(h, a, h.canvas.round(a.point(0)?, a.radius(4)?), Canvas::sector)?;
    "sector(x, y, start, end, x_radius, y_radius)", "Draws a filled slice of an ellipse.", "Dolu elips dilimi çizer.",
        "sector(160, 100, 0, 120, 90, 50);" => |h, a| slice(h, a, oval(a, 4)?, Canvas::sector)?;
    "get_arc_coords()", "Gives the last arc's #{ x, y, x_start, y_start, x_end, y_end }.", "Son yayın #{ x, y, x_start, y_start, x_end, y_end } değerlerini verir.",
        "arc(160, 100, 0, 90, 50); print(get_arc_coords().x_end);" => |h, _| {
            let ends = ["", "_start", "_end"].into_iter().zip(h.arc);
            Value::Map(ends.flat_map(|(end, at)| [(format!("x{end}"), at.x.into()), (format!("y{end}"), at.y.into())]).collect())
        };
    "draw_poly([count], points)", "Joins points with lines. Repeat the first point to close the shape.", "Noktaları çizgilerle birleştirir. Şekli kapatmak için ilk noktayı yineleyin.",
        "draw_poly([[20, 90], [60, 20], [100, 90]]);" => |h, a| {
            let corners = a.corners()?;
            paid(h, OUTLINE * corners.len()).draw_poly(&corners)
        };
    "fill_poly([count], points)", "Draws a filled polygon.", "Dolu çokgen çizer.",
        "fill_poly([[20, 90], [60, 20], [100, 90]]);" => |h, a| {
            let corners = a.corners()?;
            paid(h, AREA * corners.len()).fill_poly(&corners)
        };
    "flood_fill(x, y, border)", "Fills outwards from a point as far as the border's colour.", "Bir noktadan başlayıp sınır rengine kadar doldurur.",
        "circle(160, 100, 50); flood_fill(160, 100, WHITE);" => |h, a| paid(h, FLOOD).flood_fill(a.point(0)?, a.color(2)?);
    "clear_device()", "Fills the screen with the background colour.", "Ekranı arka plan rengiyle doldurur.",
        "clear_device();" => |h, _| paid(h, OUTLINE).clear_device();
    "clear_view_port|clear_viewport()", "Fills the viewport with the background colour.", "Görüş alanını arka plan rengiyle doldurur.",
        "clear_view_port();" => |h, _| paid(h, OUTLINE).clear_viewport();
};
