//! Making, joining and sorting arrays.

use crate::{
    base::{
        alphabet,
        message::{Text, message},
        sizes,
    },
    script::{
        api::{
            arguments::Arguments,
            failure::Failure,
            function::{Function, function},
        },
        devices::meter::Meter,
        values,
    },
};
use rhai::{Array, Dynamic, ImmutableString};

const AN_ARRAY: Text = Text("an array", "bir dizi");
const ITEM: usize = size_of::<Dynamic>();
/// Making a sort key holds up to about this many bytes for each of its text's.
const KEY_BYTES: usize = 16;

fn array_of(meter: &Meter, args: Arguments) -> Result<Dynamic, Failure> {
    let count = args.whole(0)?;
    if count < 0 {
        return Err(args.wrong(0, Text("0 or more", "0 ya da daha büyük")));
    }
    let count = sizes::count(count);
    // The first copy shows what each will take.
    let before = meter.bytes_left();
    let first = args.values[1].flatten_clone();
    let each = ITEM + before.saturating_sub(meter.bytes_left());
    let bytes = count.saturating_mul(each);
    meter.afford(bytes)?;
    meter.spend(bytes / 256);
    Ok(Dynamic::from_array(vec![first; count]))
}

fn join(meter: &Meter, args: Arguments) -> Result<String, Failure> {
    let items = args.values[0]
        .read_lock::<Array>()
        .ok_or_else(|| args.wrong(0, AN_ARRAY))?;
    let separator = args.text(1);
    let mut joined = String::new();
    for (index, item) in items.iter().enumerate() {
        let gap = if index > 0 { separator.as_str() } else { "" };
        // A piece that is cut short here is also too long to be afforded.
        let piece = values::shown(item, meter.bytes_left() / 2);
        let added = gap.len() + piece.len();
        meter.afford(joined.len() + 2 * added)?;
        meter.spend(1 + added / 64);
        joined.push_str(gap);
        joined.push_str(&piece);
    }
    Ok(joined)
}

fn sortable_text(item: &Dynamic) -> Result<ImmutableString, Failure> {
    if let Some(words) = item.read_lock::<ImmutableString>() {
        return Ok(ImmutableString::clone(&words));
    }
    if let Ok(letter) = item.as_char() {
        return Ok(letter.to_string().into());
    }
    let found = values::quoted(item, 30);
    let why = message!(
        "only texts and letters can be sorted, not {found}; sort() orders numbers",
        "yalnızca metinler ve harfler sıralanabilir, {found} sıralanamaz; sayıları sort() sıralar"
    );
    Err(why.about("sort_tr").into())
}

fn sort_tr(meter: &Meter, args: Arguments) -> Result<Dynamic, Failure> {
    let items = args.values[0]
        .read_lock::<Array>()
        .ok_or_else(|| args.wrong(0, AN_ARRAY))?;
    let each = size_of::<(alphabet::SortKey, usize)>() + ITEM;
    meter.afford(items.len().saturating_mul(each))?;
    let mut keyed = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let words = sortable_text(item)?;
        meter.afford((words.len() + 1).saturating_mul(KEY_BYTES))?;
        meter.spend(10 + words.len() / 4);
        keyed.push((alphabet::sort_key(&words), index));
    }
    // The index keeps equal items in their order.
    keyed.sort_unstable();
    let sorted: Array = keyed
        .iter()
        .map(|(_, index)| items[*index].flatten_clone())
        .collect();
    Ok(Dynamic::from_array(sorted))
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "array_of(count, value)",
        "Gives an array of count copies of the value.",
        "Değerin count tane kopyasından oluşan bir dizi verir.",
        "let board = array_of(3, array_of(3, 0)); print(board);",
        |host, args| array_of(&host.meter, args)?
    ),
    function!(
        "join(array, [separator])",
        "Gives the items as one text, with the separator between them if there is one.",
        "Öğeleri tek bir metin olarak verir; ayırıcı verilirse aralarına onu koyar.",
        "print(join([1, 2, 3], \", \"));",
        |host, args| join(&host.meter, args)?
    ),
    function!(
        "sort_tr(array)",
        "Gives a copy of an array of texts, in the order of the Turkish alphabet.",
        "Metin dizisinin Türk alfabesine göre sıralanmış bir kopyasını verir.",
        "print(sort_tr([\"Zeynep\", \"Çağla\", \"İpek\", \"Işıl\"]));",
        |host, args| sort_tr(&host.meter, args)?
    ),
];
