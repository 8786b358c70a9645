//! Keys, the mouse and pads, for programs that do not stop to wait.

use crate::{
    base::{
        input::{Key, Modifier},
        message::{Text, message},
        pad::{FULL_TILT, MOST_PADS, PadButton},
    },
    gfx::spots::{self, Purpose},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
        },
        devices::{host::Host, input::Button, meter::Halt, protocol::Status},
    },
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

fn key_named(args: Arguments) -> Result<Button, Failure> {
    let name = args.text(0);
    let key = Key::from_name(&name).map(|key| Button::Key(key.unshifted()));
    let wanted = Text(
        "a key's name, such as \"left\" or \"a\"",
        "\"left\" ya da \"a\" gibi bir tuş adı",
    );
    key.or_else(|| Modifier::from_name(&name).map(Button::Modifier))
        .ok_or_else(|| args.wrong(0, wanted))
}

fn mouse_button(args: Arguments) -> Result<Button, Failure> {
    match args.has(0).then(|| args.text(0)).as_deref() {
        None | Some("left") => Ok(Button::LeftMouse),
        Some("right") => Ok(Button::RightMouse),
        _ => Err(args.wrong(0, Text("\"left\" or \"right\"", "\"left\" ya da \"right\""))),
    }
}

fn pad_player(host: &mut Host, args: Arguments) -> Result<usize, Failure> {
    host.input.knows_pads = true;
    Ok(args.within(0, 0, MOST_PADS as i32 - 1)? as usize)
}

fn pad_button(host: &mut Host, args: Arguments) -> Result<Button, Failure> {
    let player = pad_player(host, args)?;
    let button = PadButton::from_name(&args.text(1)).ok_or_else(|| {
        let names = PadButton::NAMES.join(", ");
        args.wrong(1, message!("one of {names}", "şunlardan biri ({names})"))
    })?;
    Ok(Button::Pad(player, button))
}

fn pad_axis(host: &mut Host, args: Arguments) -> Result<f64, Failure> {
    let player = pad_player(host, args)?;
    let tilt = match args.text(1).as_str() {
        "x" => host.input.pads[player].x,
        "y" => host.input.pads[player].y,
        _ => return Err(args.wrong(1, Text("\"x\" or \"y\"", "\"x\" ya da \"y\""))),
    };
    host.polled(tilt != 0)?;
    Ok(f64::from(tilt) / f64::from(FULL_TILT))
}

fn key_spot(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let canvas = &mut host.screen.canvas;
    let area = args.rect(0)?.intersect(canvas.bounds());
    let name = args.text(4);
    let wanted = Text(
        "a key's name, such as \"Enter\", \"a\" or \"←→\", or \"keyboard\"",
        "\"Enter\", \"a\", \"←→\" gibi bir tuş adı ya da \"keyboard\"",
    );
    let keys =
        (name != "keyboard").then(|| spots::keys_in(&name).ok_or_else(|| args.wrong(4, wanted)));
    match keys.transpose()? {
        _ if area.is_empty() => {}
        Some(keys) => canvas.spots.mark_keys(area, &keys),
        None => canvas.spots.mark(area, Purpose::Typing),
    }
    host.meter.spend(name.len() + 10);
    Ok(())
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
        "Tells whether a key is held right now. \"shift\" and \"ctrl\" are keys too.",
        "Bir tuşun şu an basılı olup olmadığını söyler. \"shift\" ve \"ctrl\" de sorulabilir.",
        "if key_down(\"left\") { print(\"<\"); }",
        |host, args| host.polled(host.input.is_held(key_named(args)?))?
    ),
    function!(
        "key_hit(name)",
        "Tells whether a key went down in this frame. Holding it does not count again.",
        "Bir tuşa bu karede basılıp basılmadığını söyler. Basılı tutmak yeniden sayılmaz.",
        "if key_hit(\"space\") { print(\"jump\"); }",
        |host, args| host.polled(host.input.was_hit(key_named(args)?))?
    ),
    function!(
        "key_repeat(name)",
        "Is true in the frame in which a key goes down, and 15 times a second once it has been held \
         for a moment.",
        "Tuşa basılan karede true verir; tuş basılı tutulursa kısa bir aradan sonra saniyede 15 kez \
         daha.",
        "if key_repeat(\"down\") { print(\"next\"); }",
        |host, args| host.polled(host.input.was_hit_or_repeats(key_named(args)?))?
    ),
    function!(
        "pad_down(player, button)",
        "Tells whether a gamepad's button is held: left, right, up, down, a, b, x, y, l, r, start or \
         back. Players are 0 to 3, and the stick presses the directions too.",
        "Oyun kolunun bir düğmesinin basılı olup olmadığını söyler: left, right, up, down, a, b, x, \
         y, l, r, start ya da back. Oyuncular 0-3'tür; çubuk da yön düğmelerine basar.",
        "if pad_down(0, \"left\") { print(\"<\"); }",
        |host, args| {
            let button = pad_button(host, args)?;
            host.polled(host.input.is_held(button))?
        }
    ),
    function!(
        "pad_hit(player, button)",
        "Tells whether a gamepad's button went down in this frame.",
        "Oyun kolunun bir düğmesine bu karede basılıp basılmadığını söyler.",
        "if pad_hit(0, \"a\") { print(\"jump\"); }",
        |host, args| {
            let button = pad_button(host, args)?;
            host.polled(host.input.was_hit(button))?
        }
    ),
    function!(
        "pad_axis(player, axis)",
        "Gives the stick's \"x\" or \"y\", from -1 to 1. Positive is right and down, and the cross \
         counts as a full tilt.",
        "Çubuğun \"x\" ya da \"y\" eksenini verir: -1 ile 1 arası. Sağ ve aşağı artıdır; yön \
         düğmeleri tam yatırmak sayılır.",
        "let x = 160; x += 3 * pad_axis(0, \"x\");",
        |host, args| pad_axis(host, args)?
    ),
    function!(
        "show_menu(items, [options])",
        "Shows a list of texts over the picture, and waits for the keys, the mouse or a pad to \
         choose one. Gives its index, or () after Esc. Options: title, selected, and x and y of its \
         middle.",
        "Resmin üstünde bir metin listesi gösterir; tuşlarla, fareyle ya da oyun koluyla birinin \
         seçilmesini bekler. Seçilenin sırasını, Esc'den sonra () verir. Seçenekler: title, selected \
         ve ortasının x ile y'si.",
        "print(show_menu([\"Play\", \"Quit\"], #{ title: \"Snake\" }));",
        |host, args| super::menu::show(host, args)?
    ),
    function!(
        "clear_keys()",
        "Forgets the keys that are waiting for read_key and read_line, as after a game.",
        "read_key ve read_line için bekleyen tuşları unutur; örneğin oyun bittikten sonra.",
        "clear_keys();",
        |host, _| drop(host.input.take_unread())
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
        "mouse_down([button])",
        "Tells whether a mouse button is held: \"left\", unless you say \"right\".",
        "Fare düğmesinin basılı olup olmadığını söyler: sol düğme ya da \"right\" ile sağ düğme.",
        "if mouse_down() { circle(mouse_x(), mouse_y(), 5); }",
        |host, args| host.polled(host.input.is_held(mouse_button(args)?))?
    ),
    function!(
        "mouse_hit([button])",
        "Tells whether a mouse button went down in this frame.",
        "Fare düğmesine bu karede basılıp basılmadığını söyler.",
        "if mouse_hit(\"right\") { clear_device(); }",
        |host, args| host.polled(host.input.was_hit(mouse_button(args)?))?
    ),
    function!(
        "mouse_wheel()",
        "Gives how far the wheel turned in this frame: 3 for a click down, -3 for one up.",
        "Tekerleğin bu karede ne kadar döndüğünü verir: aşağı bir tık 3, yukarı bir tık -3.",
        "let top = 0; top += mouse_wheel();",
        |host, _| {
            host.polled(host.input.wheel() != 0)?;
            host.input.wheel()
        }
    ),
    function!(
        "key_spot(x1, y1, x2, y2, key)",
        "Makes a click or a tap on this part of the screen count as a key, until the screen is \
         cleared. With \"keyboard\", a tap there brings up a phone's keyboard.",
        "Ekran silinene kadar, bu bölgeye tıklamayı ya da dokunmayı bir tuşa basmak sayar. \
         \"keyboard\" verilirse dokunuş telefonun klavyesini açar.",
        "rectangle(0, 170, 59, 199); key_spot(0, 170, 59, 199, \"left\");",
        |host, args| key_spot(host, args)?
    ),
    function!(
        "wait_frame()",
        "Shows the picture and waits for the next frame: there are 60 a second.",
        "Resmi gösterir ve sonraki kareyi bekler: saniyede 60 kare vardır.",
        "for x in 0..60 { put_pixel(x, 100, WHITE); wait_frame(); }",
        |host, _| host.wait_frame()?
    ),
];
