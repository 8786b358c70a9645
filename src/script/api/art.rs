//! Loading and saving the sprites and maps of `.art` files.

use super::{
    arguments::Arguments,
    failure::Failure,
    function::{Function, function, workspace},
};
use crate::{
    base::problem::Problem,
    script::devices::host::{Host, Workspace},
    storage::Piece,
};
use rhai::{Array, Dynamic, Map};

const FILE_COST: usize = 10_000;

fn load<T: Clone + 'static>(
    host: &mut Host,
    read: impl FnOnce(&mut Workspace) -> Result<Vec<(String, T)>, Problem>,
) -> Result<Map, Failure> {
    host.meter.spend(FILE_COST);
    workspace(host)?;
    let pieces = host.workspace.as_mut().map_or(Ok(Vec::new()), read)?;
    Ok(pieces
        .into_iter()
        .map(|(name, piece)| (name.into(), Dynamic::from(piece)))
        .collect())
}

fn save(host: &Host, args: Arguments, piece: Piece) -> Result<(), Failure> {
    host.meter.spend(FILE_COST);
    let Workspace { home, script, .. } = workspace(host)?;
    Ok(home.change_art(&args.text(0), script, &args.text(1), piece)?)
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
        "save_sprite(file, name, sprite)",
        "Writes one sprite into a file of the art folder, and leaves the rest of the file as it \
         is. () takes it out.",
        "art klasöründeki dosyaya bir sprite yazar; dosyanın kalanına dokunmaz. () onu dosyadan \
         çıkarır.",
        "save_sprite(\"mine\", \"ship\", sprite([\".EE.\", \"4FF4\"]));",
        |host, args| {
            let sprite = (!args.values[2].is_unit())
                .then(|| args.image(2))
                .transpose()?;
            let sprite = sprite.as_ref().map(|sprite| sprite.borrow());
            save(host, args, Piece::Sprite(sprite.as_deref()))?
        }
    ),
    function!(
        "save_map(file, name, grid)",
        "The same for a grid of letters.",
        "Aynısını harflerden oluşan bir ızgara için yapar.",
        "save_map(\"mine\", \"first\", grid([\"#..#\", \"####\"]));",
        |host, args| {
            let grid = (!args.values[2].is_unit())
                .then(|| args.grid(2))
                .transpose()?;
            let grid = grid.as_ref().map(|grid| grid.borrow());
            save(host, args, Piece::Map(grid.as_deref()))?
        }
    ),
    function!(
        "art_files()",
        "Gives the names of the files in the art folder, and of the stock ones.",
        "art klasöründeki ve hazır gelen dosyaların adlarını verir.",
        "print(art_files());",
        |host, _| workspace(host)?
            .home
            .art_names()
            .into_iter()
            .map(Dynamic::from)
            .collect::<Array>()
    ),
];
