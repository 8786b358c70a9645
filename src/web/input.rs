//! From the page's letters about keys and the pointer to our events.

use crate::base::{
    geometry::point,
    input::{Event, Key, Modifier, Press, Touch},
};

/// `flags` has `c`, `a` and `s` for the modifiers, `r` for a repeat, and `ı` if Shift makes an I of
/// that.
fn press(flags: &str, name: &str) -> Option<Press> {
    let has = |flag: char| flags.contains(flag);
    let mut press = Press::held_with(Key::from_name(name)?, has('c'), has('a'), has('s'));
    press.repeat = has('r');
    if has('ı') {
        press.unshifted = Key::Char('ı');
    }
    Some(press)
}

pub fn event(words: &[&str], bytes: &[u8]) -> Option<Event> {
    let at = |x: &str, y: &str| Some(point(x.parse().ok()?, y.parse().ok()?));
    Some(match *words {
        ["press", flags, name] => Event::Press(press(flags, name)?),
        ["release", flags, name] => Event::Release(press(flags, name)?.unshifted),
        ["modifier", name, state] => Event::Modifier(Modifier::from_name(name)?, state == "down"),
        ["paste"] => Event::Paste(String::from_utf8_lossy(bytes).into()),
        ["down", x, y] => Event::MouseDown(at(x, y)?),
        ["up", x, y] => Event::MouseUp(at(x, y)?),
        ["move", x, y] => Event::MouseMove(at(x, y)?),
        ["touch", what, x, y] => {
            let touch = match what {
                "down" => Touch::Down,
                "move" => Touch::Move,
                "up" => Touch::Up,
                _ => Touch::Cancel,
            };
            Event::Touch(touch, at(x, y)?)
        }
        ["right", state] => Event::RightButton(state == "down"),
        ["wheel", lines] => Event::Wheel(lines.parse().ok()?),
        ["blur"] => Event::FocusLost,
        ["focus"] => Event::FocusGained,
        _ => return None,
    })
}
