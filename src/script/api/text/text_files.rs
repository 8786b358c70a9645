//! Reading and writing .txt and .csv files.

use crate::{
    base::{
        message::Text,
        numerals::DecimalMark,
        sizes,
        table::{self, Columns, Table},
    },
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function, saving, workspace},
        },
        devices::{
            host::Host,
            meter::{Halt, Meter},
        },
    },
    storage::files::LARGEST_TEXT,
};
use rhai::{Array, Dynamic};

/// What a visit to the disk counts as, in operations.
const DISK_COST: usize = 2000;
/// Decoding holds up to about this many bytes for each of the file's.
const DECODING_BYTES: usize = 8;
/// The bytes that a text takes in an array, beyond its letters.
const PIECE: usize = size_of::<Dynamic>() + 72;

fn read_text(host: &Host, args: Arguments) -> Result<String, Failure> {
    let workspace = workspace(host)?;
    let home = &workspace.home;
    host.meter.spend(DISK_COST);
    let path = home
        .data()
        .find_text_file(&workspace.script, &args.text(0))?;
    let size = home.files.info(&path).map_or(0, |info| info.bytes);
    let size = sizes::length(size.min(LARGEST_TEXT));
    host.meter.spend(size / 16);
    host.meter.afford(size * DECODING_BYTES)?;
    Ok(home.data().read_text_file(&path)?)
}

/// Adds an item, if there is memory for it and for the array's growth.
fn push(meter: &Meter, array: &mut Array, item: Dynamic) -> Result<(), Halt> {
    meter.spend(1);
    if array.len() == array.capacity() {
        meter.afford(array.len() * size_of::<Dynamic>())?;
    }
    array.push(item);
    Ok(())
}

fn texts<'a>(meter: &Meter, pieces: impl Iterator<Item = &'a str>) -> Result<Dynamic, Halt> {
    let mut array = Array::new();
    for piece in pieces {
        meter.afford(PIECE + piece.len())?;
        push(meter, &mut array, piece.into())?;
    }
    Ok(Dynamic::from_array(array))
}

fn read_lines(host: &Host, args: Arguments) -> Result<Dynamic, Failure> {
    let words = read_text(host, args)?;
    let lines = texts(&host.meter, words.trim_end_matches('\n').lines())?;
    Ok(lines)
}

fn separator(args: Arguments) -> Result<Option<u8>, Failure> {
    if !args.has(1) {
        return Ok(None);
    }
    let wanted = Text(
        "one sign, such as \";\", \",\" or \"\\t\"",
        "\";\", \",\" ya da \"\\t\" gibi tek bir işaret",
    );
    let sign = table::as_separator(&args.text(1)).ok_or_else(|| args.wrong(1, wanted))?;
    Ok(Some(sign))
}

fn decimal_mark(args: Arguments, index: usize) -> Result<DecimalMark, Failure> {
    match args.text(index).as_str() {
        "." => Ok(DecimalMark::Dot),
        "," => Ok(DecimalMark::Comma),
        _ => Err(args.wrong(index, Text("\".\" or \",\"", "\".\" ya da \",\""))),
    }
}

fn read_csv(host: &Host, args: Arguments) -> Result<Dynamic, Failure> {
    let separator = separator(args)?;
    let decimal_mark = args.optional(2, decimal_mark)?;
    let (name, words) = (args.text(0), read_text(host, args)?);
    let table = Table::new(&name, &words, separator).map_err(|why| why.about(&name))?;
    let columns = Columns::of(&table, decimal_mark);
    let mut rows = Array::new();
    for (y, row) in table.rows().enumerate() {
        host.meter.afford(row.len() * PIECE)?;
        let cells = row.iter().enumerate();
        let cells: Result<Vec<_>, _> = cells.map(|(x, cell)| columns.settled(cell, y, x)).collect();
        let cells = cells.map_err(|why| why.about(&name))?;
        let cells = texts(&host.meter, cells.iter().map(AsRef::as_ref))?;
        push(&host.meter, &mut rows, cells)?;
    }
    Ok(Dynamic::from_array(rows))
}

fn write_text(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let (name, words) = (args.text(0), args.text(1));
    host.meter.spend(DISK_COST + words.len() / 16);
    saving(host, name.clone(), |own| {
        own.home
            .data()
            .write_text_file(&own.script, &name, &words, &mut own.appended_files)
    })
}

fn append_text(host: &mut Host, args: Arguments) -> Result<(), Failure> {
    let (name, words) = (args.text(0), args.text(1));
    host.meter.spend(DISK_COST);
    let written = saving(host, name.clone(), |own| {
        own.home
            .data()
            .append_text_file(&own.script, &name, &words, &mut own.appended_files)
    })?;
    host.meter.spend(written / 16);
    Ok(())
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "read_text(name)",
        "Gives the text of a .txt or .csv file: one that the script wrote, or one beside it. Of \
         two, it reads the newer.",
        "Bir .txt ya da .csv dosyasının metnini verir. Betiğin yazdığı dosyalara ve yanındakilere \
         bakar; ikisi de varsa yeni olanı okur.",
        "write_text(\"note.txt\", \"Merhaba\"); print(read_text(\"note.txt\"));",
        |host, args| read_text(host, args)?
    ),
    function!(
        "file_exists(name)",
        "Tells whether read_text would find a file of this name.",
        "read_text fonksiyonunun bu adda bir dosya bulup bulamayacağını söyler.",
        "if file_exists(\"marks.txt\") { print(read_text(\"marks.txt\")); }",
        |host, args| {
            host.meter.spend(DISK_COST);
            let own = workspace(host)?;
            own.home.data().has_text_file(&own.script, &args.text(0))?
        }
    ),
    function!(
        "read_lines(name)",
        "Gives a file's lines as an array, without the empty ones at its end.",
        "Dosyanın satırlarını dizi olarak verir; sondaki boş satırları almaz.",
        "write_text(\"names.txt\", \"Ali\\nAyşe\\n\"); print(read_lines(\"names.txt\"));",
        |host, args| read_lines(host, args)?
    ),
    function!(
        "read_csv(name, [separator], [decimal_mark])",
        "Gives a table as an array of rows of texts. It finds out whether semicolons, tabs or \
         commas part the cells, and gives 12.400 as 12400 if the dot is for thousands. to_number \
         makes a cell a number.",
        "Tabloyu satır dizisi olarak verir; her hücre bir metindir. Ayırıcının noktalı virgül, \
         sekme ya da virgül olduğunu kendisi bulur. Nokta binlik ayırıcıysa 12.400'ü 12400 olarak \
         verir. to_number hücreyi sayıya çevirir.",
        "write_text(\"marks.csv\", \"Ali;3,5\"); print(read_csv(\"marks.csv\")[0]);",
        |host, args| read_csv(host, args)?
    ),
    function!(
        "write_text(name, text)",
        "Writes a .txt or .csv file in the script's own data folder, in place of the old one.",
        "Betiğin kendi veri klasörüne bir .txt ya da .csv dosyası yazar; eskisi silinir.",
        "write_text(\"note.txt\", \"Merhaba\");",
        |host, args| write_text(host, args)?
    ),
    function!(
        "append_text(name, text)",
        "Adds text to the end of a file in the script's own data folder. A file beside the script \
         is copied there first, and its last line is ended.",
        "Betiğin veri klasöründeki dosyanın sonuna metin ekler. Dosya betiğin yanındaysa önce \
         oraya kopyalanır; eklenen metin yeni bir satırdan başlar.",
        "append_text(\"scores.txt\", \"Ali 120\\n\");",
        |host, args| append_text(host, args)?
    ),
];
