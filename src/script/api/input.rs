//! Keys and the mouse, for programs that do not stop to wait.

use super::function::{Function, function};
use crate::{
    base::{input::Key, message::Text},
    script::devices::{host::Host, meter::Halt, protocol::Status},
};

pub fn read_key(host: &mut Host) -> Result<String, Halt> {
    loop {
        if let Some(key) = host.input.peek_key() {
            host.input.next_event();
            return Ok(key.name());
        }
        host.wait(&Status::Input(None))?;
    }
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "key_pressed|kbhit()",
        "Tells whether a key is waiting for read_key.",
        "read_key için bekleyen bir tuş olup olmadığını söyler.",
        "if key_pressed() { print(read_key()); }",
        |host, _| {
            let is_waiting = host.input.peek_key().is_some();
            host.polled(is_waiting)?
        }
    ),
    function!(
        "key_down(name)",
        "Tells whether a key is held right now.",
        "Bir tuşun şu an basılı olup olmadığını söyler.",
        "if key_down(\"left\") { print(\"<\"); }",
        |host, args| {
            let key = Key::from_name(&args.text(0)).ok_or_else(|| {
                args.wrong(
                    0,
                    Text(
                        "a key's name, such as \"left\" or \"a\"",
                        "\"left\" ya da \"a\" gibi bir tuş adı",
                    ),
                )
            })?;
            host.polled(host.input.is_held(key))?
        }
    ),
    function!(
        "mouse_x()",
        "Gives the mouse's x.",
        "Farenin x konumunu verir.",
        "put_pixel(mouse_x(), mouse_y(), WHITE);",
        |host, _| host.input.mouse.x
    ),
    function!(
        "mouse_y()",
        "Gives the mouse's y.",
        "Farenin y konumunu verir.",
        "print(mouse_y());",
        |host, _| host.input.mouse.y
    ),
    function!(
        "mouse_down()",
        "Tells whether the mouse button is held.",
        "Fare düğmesinin basılı olup olmadığını söyler.",
        "if mouse_down() { circle(mouse_x(), mouse_y(), 5); }",
        |host, _| host.polled(host.input.is_button_down())?
    ),
    function!(
        "wait_frame()",
        "Shows the picture and waits for the next frame: there are 60 a second.",
        "Resmi gösterir ve sonraki kareyi bekler: saniyede 60 kare vardır.",
        "for x in 0..60 { put_pixel(x, 100, WHITE); wait_frame(); }",
        |host, _| {
            host.screen.is_animated = true;
            host.sleep_ticks(1)?
        }
    ),
];
