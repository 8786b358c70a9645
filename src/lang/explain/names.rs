//! What other languages call things, and advice that needs only a name.

use super::advice::Advice;
use crate::base::message::{Message, message};

/// Other languages' functions, and what to write. `_` stands for the value that they work on.
const FOREIGN_FUNCTIONS: [(&str, &str); 35] = [
    ("rand randint randrange rastgele", "random(6), random(1, 6)"),
    ("srand", "randomize()"),
    ("seed", "randomize(7)"),
    (
        "fopen open assign assignfile rewrite reset fclose closefile",
        "write_text(\"a.txt\", text), read_text(\"a.txt\")",
    ),
    ("fprintf fputs fwrite", "append_text(\"a.txt\", text)"),
    (
        "fscanf fgets fread feof",
        "for line in read_lines(\"a.txt\") { … }",
    ),
    (
        "malloc calloc",
        "share(#{ value: 0, next: () }), array_of(10, 0)",
    ),
    (
        "printf puts println cout putchar log yaz yazdır yazdir echo",
        "print(`x = ${x}`)",
    ),
    (
        "scanf cin read input gets getline oku prompt",
        "let n = read_int(\"? \"); let s = read_line(\"? \");",
    ),
    ("getchar", "read_key()"),
    ("length size count strlen sizeof uzunluk", "_.len()"),
    ("add append push_back ekle", "_.push(x)"),
    ("str string inttostr itoa", "_.to_string()"),
    ("atoi strtoint val parseint number", "parse_int(_)"),
    (
        "float atof double strtofloat parsefloat",
        "to_number(_), _.to_float()",
    ),
    (
        "upper toupper upcase uppercase touppercase",
        "_.to_upper(), to_upper_tr(_)",
    ),
    (
        "lower tolower lowercase tolowercase",
        "_.to_lower(), to_lower_tr(_)",
    ),
    ("strip", "_.trim()"),
    (
        "substr substring copy slice mid",
        "_.sub_string(0, 3), _.extract(0, 3)",
    ),
    ("indexof index pos strstr", "_.index_of(x)"),
    ("includes has", "x in _"),
    ("sorted", "_.order()"),
    ("reversed", "_.reverse()"),
    ("sum", "_.reduce(|a, b| a + b, 0)"),
    ("inc", "x += 1"),
    ("dec", "x -= 1"),
    ("fabs", "abs(x)"),
    ("strcmp equals", "a == b"),
    ("strcat concat", "a + b"),
    ("enumerate", "for (x, i) in _ { … }"),
    ("foreach", "for x in _ { … }"),
    ("isdigit", "c >= '0' && c <= '9'"),
    ("items", "_.keys(), _.values()"),
    ("setlength", "array_of(10, 0)"),
    ("system cls", "clr_scr()"),
];

/// Other languages' words for values.
pub(super) const FOREIGN_VALUES: [(&str, &str); 7] = [
    ("True TRUE", "true"),
    ("False FALSE", "false"),
    ("None NULL undefined", "()"),
    ("pi Pi M_PI", "PI"),
    ("self", "this"),
    ("endl", "\"\\n\""),
    ("pass", "{}"),
];

/// The colours by their Turkish names, without accents.
pub(super) const TURKISH_COLORS: [(&str, &str); 11] = [
    ("siyah", "BLACK"),
    ("lacivert", "BLUE"),
    ("mavi", "LIGHT_BLUE"),
    ("yesil", "GREEN"),
    ("turkuaz camgobegi", "CYAN"),
    ("kirmizi", "RED"),
    ("mor eflatun", "MAGENTA"),
    ("kahverengi", "BROWN"),
    ("gri", "LIGHT_GRAY"),
    ("sari", "YELLOW"),
    ("beyaz", "WHITE"),
];

pub(super) fn listed(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    let (_, code) = table
        .iter()
        .find(|(names, _)| names.split(' ').any(|own| own == name))?;
    Some(code)
}

pub fn write(code: &str) -> Message {
    message!("write {code}", "şöyle yazın: {code}")
}

pub fn foreign_function(name: &str, value: &str) -> Option<Message> {
    let code = listed(&FOREIGN_FUNCTIONS, &name.to_lowercase())?;
    Some(write(
        &code
            .replace("_.", &format!("{value}."))
            .replace("(_)", &format!("({value})"))
            .replace(" _", &format!(" {value}")),
    ))
}

pub fn unknown_alias(alias: &str) -> Advice {
    Advice::new(
        "imports",
        message!(
            "nothing is imported as '{alias}'",
            "'{alias}' adıyla bir şey içe aktarılmamış"
        ),
        write(&format!("import \"{alias}\" as {alias};")),
    )
}

pub fn ambiguous_method(name: &str, [first, second]: [&str; 2]) -> Advice {
    Advice::new(
        "imports",
        message!(
            "'{name}' is in both {first} and {second}, so it is not clear which this method means",
            "'{name}' hem {first} hem {second} dosyasında var; hangisinin kastedildiği belli değil"
        ),
        message!(
            "rename one of them, or keep the function in a field of the value: #{{ {name}: || … }}",
            "birinin adını değiştirin ya da fonksiyonu değerin bir alanında tutun: #{{ {name}: || … }}"
        ),
    )
}

pub fn variable_in_hook(name: &str) -> Advice {
    Advice::new(
        "hooks",
        message!(
            "a hook cannot use the variable {name}: a save would not hold it",
            "kanca {name} değişkenini kullanamaz: kayıtta bu değişken saklanmaz"
        ),
        message!(
            "keep the value in this, as this.{name}; if it never changes, make it a const",
            "değeri this içinde, this.{name} olarak tutun; hiç değişmiyorsa const yapın"
        ),
    )
}

pub fn barred_in_hooks(name: &str) -> Advice {
    Advice::new(
        "hooks",
        message!(
            "rules and bots cannot use {name}: a replay must repeat them exactly",
            "kurallar ve botlar {name} kullanamaz: tekrar, onları aynen yinelemek zorunda"
        ),
        message!(
            "they may draw, calculate, print, and keep values in this",
            "çizebilir, hesaplayabilir, yazdırabilir ve this içinde değer saklayabilirler"
        ),
    )
}
