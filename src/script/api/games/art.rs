//! Loading and saving the pieces of `.art` files.

use crate::{
    base::{
        grid::Grid,
        message::{Text, message},
        problem::Problem,
    },
    gfx::{Surface, palette::STANDARD},
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function, saving, workspace},
        },
        devices::{duty::Workspace, host::Host},
        shared::Collection,
        values,
    },
    storage::{
        Art, Piece,
        media::art::{Colors, color_entry, color_text},
    },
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
    if let Some(own) = host.duty.workspace_mut() {
        own.art.install_colors(&mut host.screen);
    }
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
    change(
        host,
        &args.text(0),
        &args.text(1),
        piece(new.as_deref()),
        before,
    )
}

fn change(
    host: &mut Host,
    file: &str,
    name: &str,
    piece: Piece,
    before: Option<Piece>,
) -> Result<(), Failure> {
    host.meter.spend(FILE_COST);
    saving(host, format!("{file} {name}"), |own| {
        own.home
            .media()
            .change_art(file, &own.script, name, piece, before)
    })
}

fn read(host: &Host, file: &str) -> Result<Art, Failure> {
    host.meter.spend(FILE_COST);
    let own = workspace(host)?;
    Ok(own.home.media().art(file, &own.script)?)
}

/// A sprite that came from a PNG brings its colours into the file.
fn save_sprite(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let mut colors = host.screen.art_colors.clone();
    let sprite = args.image(2).ok();
    colors.retain(|&entry, color| {
        *color != STANDARD.0[usize::from(entry)]
            && sprite
                .as_ref()
                .is_some_and(|sprite| sprite.borrow().pixels.contains(&entry))
    });
    let file = args.text(0);
    if !colors.is_empty() {
        let known = read(host, &file)
            .map(|art| art.colors())
            .unwrap_or_default();
        let differs = |(entry, color): (&u8, _)| known.get(entry).is_some_and(|own| own != color);
        if colors.iter().any(differs) && !workspace(host)?.art.shows(&file) {
            return Err(message!(
                "save_sprite: the file has other colours in this sprite's entries; call load_sprites before load_image",
                "save_sprite: bu sprite'ın palet girişlerinde dosyanın başka renkleri var; load_image'den önce load_sprites'ı çağırın"
            ).into());
        }
        colors.retain(|entry, _| !known.contains_key(entry));
    }
    if !colors.is_empty() {
        change(
            host,
            &file,
            "palette",
            Piece::Palette(&colors),
            Some(Piece::Palette(&Colors::new())),
        )?;
    }
    save(host, args, Arguments::image, sprite_piece)
}

fn save_sound(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let tune =
        |index: usize| (args.has(index) && !args.values[index].is_unit()).then(|| args.text(index));
    let (new, before) = (tune(2), tune(3));
    let before = args.has(3).then_some(Piece::Sound(before.as_deref()));
    change(
        host,
        &args.text(0),
        &args.text(1),
        Piece::Sound(new.as_deref()),
        before,
    )
}

fn palette(args: Arguments, index: usize) -> Result<Colors, Failure> {
    let wanted = Text(
        "a map as load_palette gives",
        "load_palette'in verdiği gibi bir harita",
    );
    let map = args.values[index]
        .fields()
        .ok_or_else(|| args.wrong(index, wanted))?;
    let entries = map
        .iter()
        .map(|(entry, color)| color_entry(entry, &values::shown(color, 20)));
    Ok(entries
        .collect::<Result<_, _>>()
        .map_err(|why| why.about("save_palette"))?)
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "load_sprites(file)",
        "Gives the sprites of an .art file as a map, by their names, and puts its palette on \
         the screen. They change in a running game when the file does.",
        "Bir .art dosyasındaki sprite'ları adlarıyla, harita olarak verir; paletini de ekrana \
         yükler. Dosya değişince \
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
        |host, args| save_sprite(host, args)?
    ),
    function!(
        "save_map(file, name, grid, [before])",
        "The same for a grid of letters.",
        "Aynısını harflerden oluşan bir ızgara için yapar.",
        "save_map(\"mine\", \"first\", grid([\"#..#\", \"####\"]));",
        |host, args| save(host, args, Arguments::grid, map_piece)?
    ),
    function!(
        "load_sounds(file)",
        "Gives the sounds of an .art file by their names, each a tune's text. play_sound plays them \
         as the file has them now.",
        "Bir .art dosyasındaki sesleri adlarıyla verir; her biri bir ezgi metnidir. play_sound onları \
         dosyadaki son hâlleriyle çalar.",
        "play_sound(load_sounds(\"match-sounds\").blast);",
        |host, args| load(host, |own| own.art.sounds(
            &args.text(0),
            &own.home,
            &own.script
        ))?
    ),
    function!(
        "save_sound(file, name, tune, [before])",
        "Writes one sound into the file, or with () takes it out. With before, a version that another \
         editor has saved since is kept under a new name.",
        "Dosyaya bir ses yazar; () onu çıkarır. before verilirse, başka bir düzenleyicinin bu arada \
         kaydettiği sürüm yeni bir adla saklanır.",
        "save_sound(\"mine\", \"coin\", \"L32 O3 B > E8\");",
        |host, args| save_sound(host, args)?
    ),
    function!(
        "load_palette(file)",
        "Gives the file's own colours, as a map from an entry's number to a text such as \"FF8800\".",
        "Dosyanın kendi renklerini verir: palet girişinin numarasından \"FF8800\" gibi bir metne \
         giden bir harita.",
        "print(load_palette(\"rooftops\"));",
        |host, args| {
            let colors = read(host, &args.text(0))?.palette.into_iter();
            colors
                .map(|(entry, color)| (entry.to_string().into(), color_text(color).into()))
                .collect::<Map>()
        }
    ),
    function!(
        "save_palette(file, colors, [before])",
        "Writes such a map into the file. With before, only what differs from that is written.",
        "Böyle bir haritayı dosyaya yazar. before verilirse yalnızca ondan farklı olanlar yazılır.",
        "save_palette(\"mine\", #{ \"40\": \"FF8800\" });",
        |host, args| {
            let (new, before) = (palette(args, 1)?, args.optional(2, palette)?);
            change(
                host,
                &args.text(0),
                "palette",
                Piece::Palette(&new),
                before.as_ref().map(Piece::Palette),
            )?
        }
    ),
    function!(
        "load_solid(file)",
        "Gives the letters of the tiles that are marked solid, as a text for tiles_under.",
        "Katı diye işaretlenen karoların harflerini, tiles_under'a verilecek bir metin olarak verir.",
        "print(load_solid(\"game-template\"));",
        |host, args| String::from_iter(read(host, &args.text(0))?.solid)
    ),
    function!(
        "save_solid(file, letters, [before])",
        "Writes those letters into the file. With before, only what differs from that is written.",
        "Bu harfleri dosyaya yazar. before verilirse yalnızca ondan farklı olanlar yazılır.",
        "save_solid(\"mine\", \"#=\");",
        |host, args| {
            let before = args.has(2).then(|| args.text(2));
            change(
                host,
                &args.text(0),
                "solid",
                Piece::Solid(&args.text(1)),
                before.as_deref().map(Piece::Solid),
            )?
        }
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
