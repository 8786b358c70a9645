//! Making, sharing, joining and sorting arrays.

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
        devices::{host::Host, meter::Meter},
        shared::{Collection, Shared},
        values::{self, GridHandle},
    },
};
use rhai::{Array, Dynamic, ImmutableString};
use std::collections::HashMap;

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
        .items()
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
        .items()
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

fn share(host: &Host, args: Arguments) -> Result<Dynamic, Failure> {
    let value = &args.values[0];
    if value.items().is_none() && value.fields().is_none() {
        let wanted = Text(
            "an array or a map, such as #{ value: 5 }",
            "bir dizi ya da #{ değer: 5 } gibi bir harita",
        );
        return Err(args.wrong(0, wanted));
    }
    Ok(host.heap.share(value.flatten_clone()))
}

fn is_same(args: Arguments) -> Result<bool, Failure> {
    // `()` is the end of a list. A plain array or map has no identity to ask about.
    let identity = |index: usize| match Shared::of(args.values[index]) {
        None if !args.values[index].is_unit() => Err(args.wrong(
            index,
            Text(
                "a value that share has made, or ()",
                "share ile oluşturulmuş bir değer ya da ()",
            ),
        )),
        shared => Ok(shared.map(|shared| shared.identity())),
    };
    Ok(identity(0)? == identity(1)?)
}

fn separate_copy(host: &Host, value: &Dynamic) -> Result<Dynamic, Failure> {
    let mut grids = HashMap::new();
    let mut refusal = Ok(());
    let copy = host.heap.separate_copy(value, &mut |part| {
        let Some(GridHandle(grid)) = part.read_lock::<GridHandle>().map(|grid| grid.clone()) else {
            return;
        };
        refusal = refusal.and(host.meter.afford(size_of_val(grid.borrow().cells())));
        if refusal.is_ok() {
            let own = grids
                .entry(grid.as_ptr())
                .or_insert_with(|| GridHandle::new(grid.borrow().clone()));
            *part = Dynamic::from(own.clone());
        }
    });
    Ok(refusal.map(|()| copy)?)
}

pub const FUNCTIONS: &[Function] = &[
    function!(
        "share(value)",
        "Gives an array or a map that is never copied: every variable and parameter that gets it \
         means the same one. So does every array or map that is put into it.",
        "Hiç kopyalanmayan bir dizi ya da harita verir: onu alan her değişken ve parametre aynı \
         değeri gösterir. İçine konan diziler ve haritalar da böyle olur.",
        "let a = share([1]); let b = a; b.push(2); print(a);",
        |host, args| share(host, args)?
    ),
    function!(
        "copy(value)",
        "Gives a separate copy of a shared value, and of all that is in it. The copy is shared too.",
        "Paylaşılan değerin, içindekilerle birlikte ayrı bir kopyasını verir. Kopya da paylaşılan \
         bir değerdir.",
        "let a = share([1]); let b = a.copy(); b.push(2); print(a);",
        |host, args| separate_copy(host, args.values[0])?
    ),
    function!(
        "is_same(a, b)",
        "Tells whether a and b are one shared value. With ==, two that only look alike are equal too.",
        "a ile b aynı paylaşılan değer mi, onu söyler. == ise içeriği aynı olan iki ayrı değeri de eşit sayar.",
        "let a = share([1]); print([is_same(a, a), is_same(a, a.copy())]);",
        |_, args| is_same(args)?
    ),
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
