//! The two people, and the bomb.

use super::inks;
use crate::{
    base::geometry::{Point, point, rect},
    duel::{Player, Side},
    gfx::{Canvas, Pen, color},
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
}

/// Facing right: hair, skin, eye, shirt, its shade, trousers, boots.
const HEADS: [[&str; 6]; 2] = [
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

const HAIR: [u8; 2] = [color::BROWN, color::YELLOW];
const SHIRT_SHADE: [u8; 2] = [color::CYAN, color::GREEN];

pub fn draw_person(canvas: &mut Canvas, player: &Player, side: Side, pose: Pose, ticks: u64) {
    // The back hand, the front hand, the legs, and how far the head is lowered.
    let (back, front, legs, drop): (_, _, &[&str], i32) = match pose {
        Pose::Standing => ((1, 10), (7, 10), &LEGS_TOGETHER, 0),
        Pose::WindingUp => ((-2, 2 + (ticks / 16 % 2) as i32), (10, 5), &LEGS_APART, 0),
        Pose::Throwing => ((3, -2), (9, 9), &LEGS_APART, 0),
        Pose::FollowingThrough => ((0, 10), (11, 3), &LEGS_APART, 0),
        Pose::Flinching => ((1, 2), (8, 3), &LEGS_BENT, 3),
        Pose::Cheering { is_jumping: true } => ((-2, -3), (10, -3), &LEGS_APART, -2),
        Pose::Cheering { is_jumping: false } => ((-2, 3), (10, 3), &LEGS_TOGETHER, 0),
        Pose::Scorched => ((-1, 14), (9, 14), &LEGS_BENT, 3),
    };
    let who = side.index();
    let faces_right = if matches!(
        pose,
        Pose::WindingUp | Pose::Throwing | Pose::FollowingThrough
    ) && player.aim.angle != 90
    {
        !(90..270).contains(&player.aim.angle)
    } else {
        side == Side::Left
    };
    let place = |(x, y): (i32, i32)| player.at.moved(if faces_right { x } else { 8 - x }, y);
    let ink = |part: u8| match part {
        b'e' if pose == Pose::Scorched => color::WHITE,
        b's' if pose == Pose::Scorched => inks::SMOKE + 1,
        _ if pose == Pose::Scorched => inks::SMOKE,
        b'h' => HAIR[who],
        b's' => inks::SKIN,
        b'c' => inks::PLAYERS[who],
        b'd' => SHIRT_SHADE[who],
        b'p' => color::LIGHT_GRAY,
        _ => color::BLACK,
    };
    let rows = HEADS[who].iter().chain(&TRUNK).chain(legs);
    for (y, row) in (drop..).zip(rows) {
        for (x, part) in (0..).zip(row.bytes()).filter(|&(_, part)| part != b'.') {
            canvas.put_pixel(place((x, y)), ink(part));
        }
    }
    for (shoulder, hand) in [((2, 6 + drop), back), ((6, 6 + drop), front)] {
        canvas.pen = Pen {
            color: ink(b's'),
            ..Pen::default()
        };
        canvas.line(place(shoulder), place(hand));
        canvas.pen.color = ink(b'c');
        canvas.line(
            place(shoulder),
            place(((shoulder.0 * 2 + hand.0) / 3, (shoulder.1 * 2 + hand.1) / 3)),
        );
    }
    if pose == Pose::WindingUp {
        draw_bomb(canvas, place(back).moved(0, -3), color::BLACK, ticks);
    }
}

/// A pale rim keeps it visible against the night, and its fuse turns as it flies.
pub fn draw_bomb(canvas: &mut Canvas, at: Point, ink: u8, spin: u64) {
    canvas.disc(at, 3, inks::SMOKE + 1);
    canvas.disc(at, 2, ink);
    canvas.put_pixel(at.moved(-1, -1), color::WHITE);
    let turn = [point(0, -1), point(1, -1), point(0, -1), point(-1, -1)][(spin / 6 % 4) as usize];
    canvas.put_pixel(at.moved(turn.x * 2, turn.y * 3), inks::MOON);
    let spark = at.moved(turn.x * 3, turn.y * 5);
    canvas.fill(rect(spark.x - 1, spark.y, 3, 1), inks::FLAME);
    canvas.fill(
        rect(spark.x, spark.y - 1, 1, 3),
        if spin % 6 < 3 {
            color::YELLOW
        } else {
            color::WHITE
        },
    );
}
