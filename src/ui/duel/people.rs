//! The two people, and the bomb.

use super::colors;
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

/// The sprites face right. Each letter is a part: `h` hair, `s` skin, `e` eye, `c` shirt, `d` the
/// shirt's shade, `p` trousers and `b` boots.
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
            Pose::Standing => Self::new(point(1, 10), point(7, 10), &LEGS_TOGETHER, 0),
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

/// A thrower faces the way of the throw. Anyone else faces the opponent.
fn faces_right(player: &Player, side: Side, pose: Pose) -> bool {
    let is_throwing = matches!(
        pose,
        Pose::WindingUp | Pose::Throwing | Pose::FollowingThrough
    );
    if is_throwing && player.aim.angle != 90 {
        !(90..270).contains(&player.aim.angle)
    } else {
        side == Side::Left
    }
}

/// The colour of one of a sprite's letters.
fn part_color(part: u8, side: Side, pose: Pose) -> u8 {
    if pose == Pose::Scorched {
        return match part {
            b'e' => color::WHITE,
            b's' => colors::SMOKE + 1,
            _ => colors::SMOKE,
        };
    }
    match part {
        b'h' => HAIR[side.index()],
        b's' => colors::SKIN,
        b'c' => colors::PLAYERS[side.index()],
        b'd' => SHIRT_SHADE[side.index()],
        b'p' => color::LIGHT_GRAY,
        _ => color::BLACK,
    }
}

pub fn draw_person(canvas: &mut Canvas, player: &Player, side: Side, pose: Pose, ticks: u64) {
    let limbs = Limbs::for_pose(pose, ticks);
    let is_mirrored = !faces_right(player, side, pose);
    let on_screen = |at: Point| {
        let x = if is_mirrored { 8 - at.x } else { at.x };
        player.at.moved(x, at.y)
    };
    let rows = HEADS[side.index()].iter().chain(&TRUNK).chain(limbs.legs);
    for (y, row) in rows.enumerate() {
        for (x, part) in row.bytes().enumerate() {
            if part != b'.' {
                let at = point(x as i32, y as i32 + limbs.crouch);
                canvas.put_pixel(on_screen(at), part_color(part, side, pose));
            }
        }
    }
    for (shoulder_x, hand) in [(2, limbs.back_hand), (6, limbs.front_hand)] {
        let shoulder = point(shoulder_x, 6 + limbs.crouch);
        // The sleeve covers a third of the arm.
        let cuff = point((shoulder.x * 2 + hand.x) / 3, (shoulder.y * 2 + hand.y) / 3);
        canvas.pen = Pen {
            color: part_color(b's', side, pose),
            ..Pen::default()
        };
        canvas.line(on_screen(shoulder), on_screen(hand));
        canvas.pen.color = part_color(b'c', side, pose);
        canvas.line(on_screen(shoulder), on_screen(cuff));
    }
    if pose == Pose::WindingUp {
        let above_hand = on_screen(limbs.back_hand).moved(0, -3);
        draw_bomb(canvas, above_hand, color::BLACK, ticks);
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
