//! Why a script cannot be translated faithfully, and a way to write it that can.

use super::{
    phrasebook::Phrasebook,
    study::shapes::{IMAGE, WORDS},
};
use crate::{
    base::{
        message::{Message, Text, message},
        problem::Problem,
        source::{Place, Source},
    },
    lang::analysis::types::{ARRAY, BOOL, Kinds, MAP, NUMBER},
};

/// A `&'static str` is the name of the language.
#[derive(Clone, Debug)]
pub enum Refusal {
    Closure,
    Function(String, &'static str),
    /// A function or a sign that has no translation for values of these types.
    Arguments(String),
    SharedScope,
    NeedsDot(String),
    NeverCalled(String),
    MissingValue,
    Nothing,
    NoResult(String),
    /// With the function that is given both, if that is where they meet.
    TwoSorts(Kinds, Kinds, Option<String>),
    /// With the line on which a whole number gets in.
    WholeOrFraction(Option<usize>),
    LetterOrText,
    MissingField(String),
    HoldsItself,
    Ring,
    PartlyShared,
    Range,
    Step,
    LoopValue,
    Switch,
    Order,
    ChangesThis,
    GlobalTwice(String),
    Import,
    Try(&'static str),
    CaughtError,
    OddLetter(&'static str),
}

fn sort_name(kinds: Kinds) -> Text {
    let names = [
        (NUMBER, Text("a number", "sayı")),
        (WORDS, Text("text", "metin")),
        (BOOL, Text("true or false", "true ya da false")),
        (ARRAY, Text("an array", "dizi")),
        (MAP, Text("a map", "harita")),
        (IMAGE, Text("an image", "resim")),
    ];
    let found = names.into_iter().find(|(own, _)| own & kinds != 0);
    found.map_or(Text("a range", "aralık"), |(_, name)| name)
}

fn instead_of(name: &str, language: &str) -> Message {
    match name {
        "to_number" => message!(
            "use parse_int for a whole number, or parse_float for a fraction",
            "tam sayı için parse_int, ondalıklı sayı için parse_float kullanın"
        ),
        "todo" => message!(
            "this box is only a plan; write its code first",
            "bu kutu henüz taslak; önce kodunu yazın"
        ),
        "type_of" => message!(
            "keep one sort of value in each variable",
            "her değişkende tek türden değer tutun"
        ),
        "get" => message!("write list[i]", "dizi[i] yazın"),
        "set" => message!("write list[i] = value", "dizi[i] = değer yazın"),
        "read_text" | "read_lines" | "read_csv" | "write_text" | "append_text" | "file_exists"
        | "save_data" | "load_data" | "args" => message!(
            "read the data with read_line, and show the results with print",
            "veriyi read_line ile okuyun, sonuçları print ile gösterin"
        ),
        _ if language != "Pascal"
            && Phrasebook::read(include_str!("languages/pascal.txt"))
                .unit_of(name)
                .is_some() =>
        {
            message!(
                "translate it to Pascal, which has Graph and Crt; here, use print, read_line, read_int and read_float",
                "bu program yalnızca Pascal'a çevrilebilir; öbür diller için print, read_line, read_int ve read_float kullanın"
            )
        }
        _ => message!(
            "leave it out, or write it as a function of your own",
            "bu çağrıyı çıkarın ya da aynı işi yapan fonksiyonu kendiniz yazın"
        ),
    }
}

impl Refusal {
    pub fn at(&self, source: &Source, place: Place) -> Problem {
        let lead = message!("this cannot be translated", "bu satır çevrilemiyor");
        let (why, way) = self.words();
        Problem::at(lead.join(": ", &why), source, place).with_hint(Some(way))
    }

    fn words(&self) -> (Message, Message) {
        match self {
            Self::Closure => (
                message!(
                    "a function is used as a value",
                    "bir fonksiyon değer olarak kullanılıyor"
                ),
                message!(
                    "go through the items with a for loop, and call the function by its name",
                    "elemanları for döngüsüyle gezin, fonksiyonu da adıyla çağırın"
                ),
            ),
            Self::Function(name, language) => (
                message!(
                    "{name} has no match in {language}",
                    "{name} için {language} dilinde karşılık yok"
                ),
                instead_of(name, language),
            ),
            Self::Arguments(name) if name == "pad" => (
                message!(
                    "pad has no match for a text",
                    "metinlerde pad için karşılık yok"
                ),
                message!(
                    "use pad_right or pad_left",
                    "pad_right ya da pad_left kullanın"
                ),
            ),
            Self::Arguments(name) => (
                message!(
                    "{name} has no match for values of these sorts",
                    "{name} için bu türden değerlerle bir karşılık yok"
                ),
                message!(
                    "do it in smaller steps, with a loop over the items or the letters",
                    "işi küçük adımlara bölün; elemanları ya da harfleri bir döngüyle gezin"
                ),
            ),
            Self::SharedScope => (
                message!(
                    "a call with ! sees its caller's variables",
                    "! ile çağrılan fonksiyon, çağıranın değişkenlerini görür"
                ),
                message!(
                    "pass the values as arguments",
                    "değerleri argüman olarak verin"
                ),
            ),
            Self::NeedsDot(name) => (
                message!(
                    "{name} uses this, but is called without a dot",
                    "{name} this kullanıyor ama noktasız çağrılıyor"
                ),
                message!("write value.{name}(…)", "değer.{name}(…) yazın"),
            ),
            Self::NeverCalled(usage) => (
                message!(
                    "nothing calls {usage}, so the types of its values are not known",
                    "{usage} hiç çağrılmadığı için aldığı değerlerin türü bilinmiyor"
                ),
                message!(
                    "call it once in the program, or delete it",
                    "programda bir kez çağırın ya da silin"
                ),
            ),
            Self::MissingValue => (
                message!(
                    "it counts on () for a value that is missing",
                    "olmayan bir değerin () vermesine dayanıyor"
                ),
                message!(
                    "ask first with an if: key in map, or list.is_empty()",
                    "önce if ile sorun: anahtar in harita ya da dizi.is_empty()"
                ),
            ),
            Self::Nothing => (
                message!("this value may be ()", "bu değer () olabilir"),
                message!(
                    "give every let a first value, every such if an else, and every such switch a _ => arm",
                    "let ile ilk değer verin; değer veren if'e else, switch'e _ => kolu ekleyin"
                ),
            ),
            Self::NoResult(name) => (
                message!(
                    "{name} can end without a value",
                    "{name} değer döndürmeden bitebiliyor"
                ),
                message!(
                    "end every way through it with a return",
                    "her yolun sonuna değer döndüren bir return koyun"
                ),
            ),
            Self::TwoSorts(first, second, function) => {
                let (Text(a, a_tr), Text(b, b_tr)) = (sort_name(*first), sort_name(*second));
                let why = message!(
                    "one place holds both {a} and {b}, and must have one type",
                    "aynı yerde hem {a_tr} hem {b_tr} tutuluyor; oysa türü tek olmalı"
                );
                let way = match function {
                    Some(name) => message!(
                        "write one {name} for each sort",
                        "her tür için ayrı bir {name} yazın"
                    ),
                    None => message!(
                        "use a variable for each sort, or a map with a field for each",
                        "her tür için ayrı bir değişken ya da ayrı alanları olan bir harita kullanın"
                    ),
                };
                (why, way)
            }
            Self::WholeOrFraction(line) => (
                message!(
                    "this number is sometimes whole and sometimes a fraction, which divide and print differently",
                    "bu sayı bazen tam, bazen ondalıklı; ikisi farklı bölünür, farklı yazılır"
                ),
                match line {
                    Some(line) => message!(
                        "make the whole number on line {line} a fraction: put .0 after it, or to_float( ) around it",
                        "{line}. satırdaki tam sayıyı ondalıklı yapın: sonuna .0 ekleyin ya da to_float( ) içine alın"
                    ),
                    None => message!(
                        "write 0.0 for 0, and to_float(n) for n",
                        "0 yerine 0.0, n yerine to_float(n) yazın"
                    ),
                },
            ),
            Self::LetterOrText => (
                message!(
                    "this is sometimes a letter and sometimes a text",
                    "bu değer bazen harf, bazen metin"
                ),
                message!(
                    "turn each letter into a text with \"\" + letter",
                    "harfleri \"\" + harf ile metne çevirin"
                ),
            ),
            Self::MissingField(name) => (
                message!(
                    "the field {name} is not in all such maps",
                    "{name} alanı bu haritaların hepsinde yok"
                ),
                message!(
                    "give it a first value wherever such a map is made",
                    "haritanın yapıldığı her yerde bu alana bir ilk değer verin"
                ),
            ),
            Self::HoldsItself => (
                message!(
                    "a value holds others of its own kind",
                    "bir değer kendi türünden değerler tutuyor"
                ),
                message!(
                    "build the list or the tree from share(#{{ … }})",
                    "listeyi ya da ağacı share(#{{ … }}) ile kurun"
                ),
            ),
            Self::Ring => (
                message!(
                    "it goes through a whole linked structure at once",
                    "bağlı bir yapının tamamını tek seferde işliyor"
                ),
                message!(
                    "follow the links with a loop, or compare with is_same",
                    "bağları bir döngüyle izleyin ya da is_same ile karşılaştırın"
                ),
            ),
            Self::PartlyShared => (
                message!(
                    "this is sometimes shared and sometimes copied",
                    "bu değer bazen paylaşılıyor, bazen kopyalanıyor"
                ),
                message!(
                    "write share(…) wherever such an array or map is made",
                    "bu dizinin ya da haritanın yapıldığı her yerde share(…) yazın"
                ),
            ),
            Self::Range => (
                message!(
                    "a range is used as a value",
                    "bir aralık değer olarak kullanılıyor"
                ),
                message!(
                    "write it straight after in, or use sub_string or extract",
                    "aralığı doğrudan in sözcüğünden sonra yazın ya da sub_string veya extract kullanın"
                ),
            ),
            Self::Step => (
                message!(
                    "the loop's step is not a fixed whole number",
                    "döngünün adımı sabit bir tam sayı değil"
                ),
                message!("use a while loop", "while döngüsü kullanın"),
            ),
            Self::LoopValue => (
                message!("a loop gives a value", "döngü bir değer veriyor"),
                message!(
                    "set a variable, and then break",
                    "değeri bir değişkene atayıp sonra break yazın"
                ),
            ),
            Self::Switch => (
                message!(
                    "these cases have no match",
                    "bu switch kollarının karşılığı yok"
                ),
                message!("use if and else if", "if ve else if kullanın"),
            ),
            Self::Order => (
                message!(
                    "one part of the line changes what another part uses",
                    "satırın bir bölümü, öbür bölümünün kullandığı değeri değiştiriyor"
                ),
                message!(
                    "put that part into a variable first, on a line of its own",
                    "o bölümü önce ayrı bir satırda bir değişkene alın"
                ),
            ),
            Self::ChangesThis => (
                message!(
                    "this is replaced as a whole",
                    "this bütünüyle değiştiriliyor"
                ),
                message!(
                    "take the value as a parameter, and return the new one",
                    "değeri parametre olarak alıp yenisini döndürün"
                ),
            ),
            Self::GlobalTwice(name) => (
                message!(
                    "a function uses {name}, which is declared twice",
                    "bir fonksiyonun kullandığı {name} iki kez tanımlanmış"
                ),
                message!("leave out the second let", "ikinci let sözcüğünü silin"),
            ),
            Self::Import => (
                message!(
                    "it is not certain which file is meant",
                    "hangi dosyanın kastedildiği belli değil"
                ),
                message!(
                    "write import \"name\" as name; outside every block",
                    "blokların dışına import \"ad\" as ad; yazın"
                ),
            ),
            Self::Try(language) => (
                message!("{language} has no try", "{language} dilinde try yok"),
                message!(
                    "test for the case with an if, and return a value such as -1",
                    "durumu if ile sınayın ve -1 gibi bir değer döndürün"
                ),
            ),
            Self::CaughtError => (
                message!(
                    "it may catch an error of Bomba's own, which is worded otherwise there",
                    "Bomba'nın kendi hatalarını da yakalayabilir; bunların metni öbür dilde farklıdır"
                ),
                message!(
                    "write catch with no variable, and print your own message",
                    "catch sözcüğünü değişkensiz yazın, kendi iletinizi gösterin"
                ),
            ),
            Self::OddLetter(language) => (
                message!(
                    "{language} does not count this sign as one letter",
                    "{language} bu simgeyi tek harf saymaz"
                ),
                message!("leave it out of the text", "simgeyi metinden çıkarın"),
            ),
        }
    }
}
