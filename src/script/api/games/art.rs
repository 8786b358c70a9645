//! Loading and saving the sprites and maps of `.art` files.

use crate::{
    base::{grid::Grid, problem::Problem},
    gfx::Surface,
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function, saving, workspace},
        },
        devices::{duty::Workspace, host::Host},
    },
    storage::Piece,
};
use rhai::{Array, Dynamic, Map};
use std::{cell::RefCell, rc::Rc};

const FILE_COST: usize = 10_000;

fn load<T: Clone + 'static>(
    host: &mut Host,
    read: impl FnOnce(&mut Workspace) -> Result<Vec<(String, T)>, Problem>,
) -> Result<Map, Failure> {
    host.meter.spend(FILE_COST);
    workspace(host)?;
    let pieces = host.duty.workspace_mut().map_or(Ok(Vec::new()), read)?;
    Ok(pieces
        .into_iter()
        .map(|(name, piece)| (name.into(), Dynamic::from(piece)))
        .collect())
}

type Shared<T> = Rc<RefCell<T>>;

// A variant itself fits only one lifetime, so `save` cannot take it.
fn sprite_piece(sprite: Option<&Surface>) -> Piece<'_> {
    Piece::Sprite(sprite)
}

fn map_piece(grid: Option<&Grid>) -> Piece<'_> {
    Piece::Map(grid)
}

/// `read` gives an argument's sprite or grid, and `piece` says which of the two it is.
fn save<'a, 'b, T>(
    host: &mut Host,
    args: Arguments<'a, 'b>,
    read: fn(Arguments<'a, 'b>, usize) -> Result<Shared<T>, Failure>,
    piece: fn(Option<&T>) -> Piece,
) -> Result<(), Failure> {
    host.meter.spend(FILE_COST);
    let unless_nothing = |args: Arguments<'a, 'b>, index: usize| {
        let value = (!args.values[index].is_unit()).then(|| read(args, index));
        value.transpose()
    };
    let (new, before) = (unless_nothing(args, 2)?, args.optional(3, unless_nothing)?);
    let new = new.as_ref().map(|new| new.borrow());
    let before = before
        .as_ref()
        .map(|before| before.as_ref().map(|before| before.borrow()));
    let before = before.as_ref().map(|before| piece(before.as_deref()));
    let (file, name) = (args.text(0), args.text(1));
    saving(host, format!("{file} {name}"), |own| {
        own.home
            .media()
            .change_art(&file, &own.script, &name, piece(new.as_deref()), before)
    })
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "load_sprites(file)",
        "Gives the sprites of an .art file as a map, by their names. They change in a running \
         game when the file does.",
        "Bir .art dosyasındaki sprite'ları adlarıyla, harita olarak verir. Dosya değişince \
         çalışan oyunda da değişirler.",
        "save_sprite(\"mine\", \"ship\", sprite([\"4F4\"])); put_sprite(0, 0, \
         load_sprites(\"mine\").ship);",
        |host, args| load(host, |own| own.art.sprites(
            &args.text(0),
            &own.home,
            &own.script
        ))?
    ),
    function!(
        "load_maps(file)",
        "Gives the maps of an .art file by their names, each a new grid of letters. A cell that \
         is edited in the file changes in them too.",
        "Bir .art dosyasındaki bölüm haritalarını adlarıyla verir; her biri harflerden oluşan \
         yeni bir ızgaradır. Dosyada değişen hücre onlarda da değişir.",
        "save_map(\"mine\", \"first\", grid([\"#..#\"])); print(load_maps(\"mine\").first);",
        |host, args| load(host, |own| own.art.maps(
            &args.text(0),
            &own.home,
            &own.script
        ))?
    ),
    function!(
        "save_sprite(file, name, sprite, [before])",
        "Writes one sprite into the file that load_sprites would read, and leaves the rest as it \
         is. () takes it out. With before, only the pixels that differ from that are written, so \
         another editor's changes stay.",
        "load_sprites'ın okuyacağı dosyaya bir sprite yazar; dosyanın kalanına dokunmaz. () onu \
         dosyadan çıkarır. before verilirse yalnızca ondan farklı pikseller yazılır; başka bir \
         düzenleyicinin değişiklikleri kalır.",
        "save_sprite(\"mine\", \"ship\", sprite([\".EE.\", \"4FF4\"]));",
        |host, args| save(host, args, Arguments::image, sprite_piece)?
    ),
    function!(
        "save_map(file, name, grid, [before])",
        "The same for a grid of letters.",
        "Aynısını harflerden oluşan bir ızgara için yapar.",
        "save_map(\"mine\", \"first\", grid([\"#..#\", \"####\"]));",
        |host, args| save(host, args, Arguments::grid, map_piece)?
    ),
    function!(
        "art_stamp(file)",
        "Gives a text that changes whenever the .art file does.",
        ".art dosyası her değiştiğinde değişen bir metin verir.",
        "let seen = art_stamp(\"mine\"); print(art_stamp(\"mine\") == seen);",
        |host, args| {
            host.meter.spend(FILE_COST / 10);
            let Workspace { home, script, .. } = workspace(host)?;
            let info = home
                .files
                .info(&home.media().art_path(&args.text(0), script)?);
            info.map(|info| format!("{} {}", info.bytes, info.modified_unix_nanos))
                .unwrap_or_default()
        }
    ),
    function!(
        "art_files()",
        "Gives the names of the files in the art folder, and of the stock ones.",
        "art klasöründeki ve hazır gelen dosyaların adlarını verir.",
        "print(art_files());",
        |host, _| workspace(host)?
            .home
            .media()
            .art_names()
            .into_iter()
            .map(Dynamic::from)
            .collect::<Array>()
    ),
];
