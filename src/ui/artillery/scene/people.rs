//! The people, and the bomb.

use super::colors;
use crate::{
    artillery::{Look, Player, Side},
    base::geometry::{Point, point, rect},
    gfx::{Blend, CLEAR, Canvas, Pen, Surface, color},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    /// With the bomb held back, ready.
    WindingUp,
    Throwing,
    FollowingThrough,
    Flinching,
    Cheering {
        is_jumping: bool,
    },
    Scorched,
    /// 1 is to the right, and 0 is on the spot.
    Walking {
        direction: i32,
    },
    /// Out of the round.
    Gone,
}

pub struct Person<'a> {
    pub player: &'a Player,
    pub side: Side,
    pub look: &'a Look,
    pub pose: Pose,
    pub is_on_the_left: bool,
    /// The icon of the weapon in hand.
    pub held: Option<&'a Surface>,
}

/// The sprites face right. Each letter is a part: `h` hair, `s` skin, `e` eye, `c` shirt, `d` the
/// shirt's shade, `p` trousers and `b` boots.
const HEADS: [[&str; 6]; 4] = [
    [
        "..hhhhh..",
        ".hhhhhhhh",
        ".hhssss..",
        ".hssses..",
        "..ssssss.",
        "...sss...",
    ],
    [
        "..hhhhh..",
        ".hhhhhhh.",
        "hhhssss..",
        "hhssses..",
        "hh.sssss.",
        "h..sss...",
    ],
    [
        "..cccc...",
        ".ccccccdd",
        ".hhssss..",
        ".hssses..",
        "..sshhhh.",
        "...sss...",
    ],
    [
        ".hh.hh.h.",
        "hhhhhhhh.",
        "hhhssss..",
        "hhssses..",
        ".hssssss.",
        "...sss...",
    ],
];
const GRAVESTONE: [&str; 11] = [
    "...ppp...",
    "..ppppp..",
    ".ppppppb.",
    ".pppbppb.",
    ".ppbbbpb.",
    ".pppbppb.",
    ".pppbppb.",
    ".ppppppb.",
    ".ppppppb.",
    "ccccccccc",
    "ddddddddd",
];
const TRUNK: [&str; 4] = ["..dcccc..", "..dcccc..", "..dcccc..", "..ddddd.."];
const LEGS_TOGETHER: [&str; 5] = [
    "..ppppp..",
    "..pp.pp..",
    "..pp.pp..",
    "..pp.pp..",
    "..bbbbbb.",
];
const LEGS_APART: [&str; 5] = [
    "..ppppp..",
    "..pp.ppp.",
    ".pp...pp.",
    ".pp...pp.",
    "bbb...bbb",
];
const LEGS_BENT: [&str; 2] = [".ppppppp.", "bbb...bbb"];

const HAIR: [u8; 4] = [color::BROWN, color::YELLOW, color::DARK_GRAY, color::RED];
const SHIRT_SHADE: [u8; 4] = [color::CYAN, color::GREEN, color::RED, color::BROWN];

/// Where a pose puts the parts of the body, in the sprite's own pixels.
struct Limbs {
    back_hand: Point,
    front_hand: Point,
    legs: &'static [&'static str],
    /// How far the head is lowered.
    crouch: i32,
}

impl Limbs {
    fn new(
        back_hand: Point,
        front_hand: Point,
        legs: &'static [&'static str],
        crouch: i32,
    ) -> Self {
        Self {
            back_hand,
            front_hand,
            legs,
            crouch,
        }
    }

    fn for_pose(pose: Pose, ticks: u64) -> Self {
        let bob = (ticks / 16 % 2) as i32;
        match pose {
            Pose::Walking { direction: -1 | 1 } if (ticks / 5).is_multiple_of(2) => {
                Self::new(point(0, 9), point(9, 9), &LEGS_APART, 0)
            }
            Pose::Standing | Pose::Walking { .. } | Pose::Gone => {
                Self::new(point(1, 10), point(7, 10), &LEGS_TOGETHER, 0)
            }
            Pose::WindingUp => Self::new(point(-2, 2 + bob), point(10, 5), &LEGS_APART, 0),
            Pose::Throwing => Self::new(point(3, -2), point(9, 9), &LEGS_APART, 0),
            Pose::FollowingThrough => Self::new(point(0, 10), point(11, 3), &LEGS_APART, 0),
            Pose::Flinching => Self::new(point(1, 2), point(8, 3), &LEGS_BENT, 3),
            Pose::Cheering { is_jumping: true } => {
                Self::new(point(-2, -3), point(10, -3), &LEGS_APART, -2)
            }
            Pose::Cheering { is_jumping: false } => {
                Self::new(point(-2, 3), point(10, 3), &LEGS_TOGETHER, 0)
            }
            Pose::Scorched => Self::new(point(-1, 14), point(9, 14), &LEGS_BENT, 3),
        }
    }
}

/// A thrower faces the way of the throw, and a walker the way of the walk. Anyone else faces the
/// middle.
fn faces_right(person: &Person) -> bool {
    let angle = person.player.aim.angle;
    match person.pose {
        Pose::Walking { direction } if direction != 0 => direction > 0,
        Pose::WindingUp | Pose::Throwing | Pose::FollowingThrough | Pose::Walking { .. }
            if angle != 90 =>
        {
            !(90..270).contains(&angle)
        }
        _ => person.is_on_the_left,
    }
}

/// The colour of one of a sprite's letters.
fn part_color(part: u8, person: &Person) -> u8 {
    let look = person.look;
    let side = person.side.index();
    match (part, person.pose) {
        (b'e', Pose::Scorched) => color::WHITE,
        (b's', Pose::Scorched) => colors::SMOKE + 1,
        (_, Pose::Scorched) => colors::SMOKE,
        (b'p', Pose::Gone) => color::LIGHT_GRAY,
        (b'b', Pose::Gone) => color::DARK_GRAY,
        (b'h', _) => look.hair.unwrap_or(HAIR[side]),
        (b's', _) => look.skin.unwrap_or(colors::SKIN),
        (b'c', _) => look.shirt.unwrap_or(colors::PLAYERS[side]),
        (b'd', _) => look.shirt.unwrap_or(SHIRT_SHADE[side]),
        (b'p', _) => look.trousers.unwrap_or(color::LIGHT_GRAY),
        _ => color::BLACK,
    }
}

pub fn draw_person(canvas: &mut Canvas, person: &Person, ticks: u64) {
    let limbs = Limbs::for_pose(person.pose, ticks);
    let is_mirrored = !faces_right(person);
    let on_screen = |at: Point| {
        let x = if is_mirrored { 8 - at.x } else { at.x };
        person.player.at.moved(x, at.y)
    };
    let mut draw_rows = |rows: &[&str], top: i32| {
        for (row, y) in rows.iter().zip(top..) {
            for (part, x) in row.bytes().zip(0..).filter(|&(part, _)| part != b'.') {
                canvas.put_pixel(on_screen(point(x, y)), part_color(part, person));
            }
        }
    };
    if person.pose == Pose::Gone {
        return draw_rows(&GRAVESTONE, 4);
    }
    draw_rows(&TRUNK, limbs.crouch + 6);
    draw_rows(limbs.legs, limbs.crouch + 10);
    match person
        .look
        .head
        .as_ref()
        .filter(|_| person.pose != Pose::Scorched)
    {
        None => draw_rows(&HEADS[person.side.index()], limbs.crouch),
        // A tall head, or a hat, grows upwards.
        Some(head) => {
            for at in head.bounds().points().filter(|&at| head.get(at) != CLEAR) {
                canvas.put_pixel(
                    on_screen(at.moved(0, limbs.crouch + 6 - head.height())),
                    head.get(at),
                );
            }
        }
    }
    for (shoulder_x, hand) in [(2, limbs.back_hand), (6, limbs.front_hand)] {
        let shoulder = point(shoulder_x, 6 + limbs.crouch);
        // The sleeve covers a third of the arm.
        let cuff = point((shoulder.x * 2 + hand.x) / 3, (shoulder.y * 2 + hand.y) / 3);
        canvas.pen = Pen {
            color: part_color(b's', person),
            ..Pen::default()
        };
        canvas.line(on_screen(shoulder), on_screen(hand));
        canvas.pen.color = part_color(b'c', person);
        canvas.line(on_screen(shoulder), on_screen(cuff));
    }
    let hand = on_screen(limbs.back_hand);
    match person.held {
        _ if person.pose != Pose::WindingUp => {}
        Some(icon) => canvas.put_image(
            hand.moved(-icon.width() / 2, 1 - icon.height()),
            icon,
            Blend::Except(CLEAR),
        ),
        None => draw_bomb(canvas, hand.moved(0, -3), color::BLACK, ticks),
    }
}

/// A pale rim keeps it visible against the night, and its fuse turns as it flies.
pub fn draw_bomb(canvas: &mut Canvas, at: Point, ink: u8, spin: u64) {
    canvas.disc(at, 3, colors::SMOKE + 1);
    canvas.disc(at, 2, ink);
    canvas.put_pixel(at.moved(-1, -1), color::WHITE);
    let directions = [point(0, -1), point(1, -1), point(0, -1), point(-1, -1)];
    let fuse = directions[(spin / 6 % 4) as usize];
    canvas.put_pixel(at.moved(fuse.x * 2, fuse.y * 3), colors::MOON);
    let spark = at.moved(fuse.x * 3, fuse.y * 5);
    let flicker = if spin % 6 < 3 {
        color::YELLOW
    } else {
        color::WHITE
    };
    canvas.fill(rect(spark.x - 1, spark.y, 3, 1), colors::FLAME);
    canvas.fill(rect(spark.x, spark.y - 1, 1, 3), flicker);
}
