//! The stored forms of the field: its ground, its things and its pictures.

use super::{convert::Freeze, v2};
use crate::{
    artillery::{FIELD, Ground, MOST_PLAYERS, Mask, MixedColors, Run, Side, Terrain, Thing},
    base::{
        message::{Message, message},
        value::Value,
    },
    gfx::Surface,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use image::{
    ExtendedColorType, ImageEncoder, ImageFormat, ImageReader, Limits,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use std::io::Cursor;

const LONGEST_SIDE: u32 = 2048;

fn damaged_picture() -> Message {
    message!("a picture in it is damaged", "içindeki bir resim bozuk")
}

impl Freeze for Surface {
    type Frozen = v2::Picture;

    fn freeze(&self) -> Self::Frozen {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up);
        // Writing to memory fails only for a picture with no pixels, which nothing makes.
        let _ = encoder.write_image(
            &self.pixels,
            self.width() as u32,
            self.height() as u32,
            ExtendedColorType::L8,
        );
        STANDARD.encode(png)
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        let png = STANDARD.decode(frozen).map_err(|_| damaged_picture())?;
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        let mut limits = Limits::default();
        limits.max_image_width = Some(LONGEST_SIDE);
        limits.max_image_height = Some(LONGEST_SIDE);
        reader.limits(limits);
        let picture = reader.decode().map_err(|_| damaged_picture())?.into_luma8();
        let mut surface = Self::new(picture.width() as i32, picture.height() as i32);
        surface.pixels = picture.into_raw();
        Ok(surface)
    }
}

impl Freeze for Mask {
    type Frozen = Vec<v2::Run>;

    fn freeze(&self) -> Self::Frozen {
        let runs = self.runs().into_iter();
        runs.map(|run| (run.y as u8, run.left as u16, run.right as u16))
            .collect()
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        let mut mask = Self::default();
        for (y, left, right) in frozen {
            let y = Value::from(i32::from(y)).whole_in("y", 0, FIELD.bottom)?;
            mask.add_run(Run {
                y,
                left: left.into(),
                right: right.into(),
            });
        }
        Ok(mask)
    }
}

impl Freeze for Terrain {
    type Frozen = v2::Terrain;

    fn freeze(&self) -> Self::Frozen {
        v2::Terrain {
            heights: self.heights().to_vec(),
            craters: self.craters().iter().map(Freeze::freeze).collect(),
            ground: self.ground().map(Ground::freeze),
        }
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        Self::rebuilt(
            frozen.heights,
            Freeze::thaw(frozen.craters)?,
            Freeze::thaw(frozen.ground)?,
        )
    }
}

impl Freeze for Ground {
    type Frozen = v2::Ground;

    fn freeze(&self) -> Self::Frozen {
        v2::Ground {
            colors: self.colors.freeze(),
            loose: self.loose.freeze(),
            anchors: self.anchors.freeze(),
            is_disturbed: self.is_disturbed,
        }
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        let colors = Surface::thaw(frozen.colors)?;
        if colors.bounds() != FIELD {
            return Err(damaged_picture());
        }
        Ok(Self {
            colors,
            loose: Mask::thaw(frozen.loose)?,
            anchors: Mask::thaw(frozen.anchors)?,
            is_disturbed: frozen.is_disturbed,
        })
    }
}

impl Freeze for MixedColors {
    type Frozen = Vec<[u8; 3]>;

    fn freeze(&self) -> Self::Frozen {
        self.0.clone()
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        Ok(Self(frozen))
    }
}

impl Freeze for Side {
    type Frozen = v2::Side;

    fn freeze(&self) -> Self::Frozen {
        self.index() as u8
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        let side = Self::from_value(&i32::from(frozen).into(), "player", MOST_PLAYERS)?;
        Ok(side.unwrap_or_default())
    }
}

impl Freeze for Thing {
    type Frozen = v2::Thing;

    fn freeze(&self) -> Self::Frozen {
        v2::Thing {
            script: self.script.clone(),
            fields: self.to_value().freeze(),
        }
    }

    fn thaw(frozen: Self::Frozen) -> Result<Self, Message> {
        Self::from_value(
            Value::thaw(frozen.fields)?,
            &frozen.script,
            Side::LEFT,
            MOST_PLAYERS,
        )
    }
}
