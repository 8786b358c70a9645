//! The list of the kinds of box, and the form in which one is filled in.

use crate::{
    base::{
        geometry::Rect,
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
    },
    chart::flow::Gap,
    gfx::{Canvas, Face, color},
    lang::building::{BoxKind, BoxText, Change, Sort},
    ui::widgets::{self, CANCEL, Dialog, List, OK, Skin},
};

const FACE: Face = Face::Tall;
const ROW_HEIGHT: i32 = 20;

/// What can be added, each with the key that chooses it in either language.
#[rustfmt::skip]
const KINDS: [(BoxKind, char, Text); 16] = [
    (BoxKind::Read(Sort::Whole), '1', Text("Read a number", "Sayı oku")),
    (BoxKind::Read(Sort::Words), 't', Text("Read a text", "Metin oku")),
    (BoxKind::Write, '2', Text("Write", "Yaz")),
    (BoxKind::Assign, '3', Text("Assign", "Değer ata")),
    (BoxKind::Decision, '4', Text("Decision", "Karar")),
    (BoxKind::Count, '5', Text("Loop: count from … to …", "Döngü: sayaçlı")),
    (BoxKind::While, '6', Text("Loop: while …", "Döngü: koşul doğruyken")),
    (BoxKind::DoUntil, '7', Text("Loop: repeat until …", "Döngü: … olana kadar yinele")),
    (BoxKind::DoWhile, '8', Text("Loop: repeat while …", "Döngü: … oldukça yinele")),
    (BoxKind::Each, '9', Text("Loop: for each item", "Döngü: her eleman için")),
    (BoxKind::Forever, '0', Text("Loop: for ever", "Döngü: sonsuz")),
    (BoxKind::Break, 'x', Text("Leave the loop", "Döngüden çık")),
    (BoxKind::Continue, 'n', Text("Next round", "Sonraki tura geç")),
    (BoxKind::Call, 'c', Text("Call a function", "Fonksiyon çağır")),
    (BoxKind::Return, 'r', Text("Return a value", "Değer döndür")),
    (BoxKind::Plan, 'p', Text("Plan: only words", "Taslak: yalnızca açıklama")),
];

const SORTS: [Text; 3] = [
    Text("a whole number", "tam sayı"),
    Text("any number", "ondalıklı sayı"),
    Text("a text", "metin"),
];

/// Where a form's box goes.
#[derive(Clone, Copy)]
pub enum Slot {
    Arrow(Gap),
    /// In the place of the box with this statement.
    Box(usize),
    NewFunction,
}

fn title_of(kind: BoxKind) -> Text {
    let listed = KINDS.iter().find(|(own, ..)| *own == kind);
    match (kind, listed) {
        (BoxKind::Read(_), _) => Text("Read", "Oku"),
        (_, Some(&(_, _, title))) => title,
        (BoxKind::Function, _) => Text("Function", "Fonksiyon"),
        (BoxKind::Try, _) => Text("Try", "Dene"),
        _ => Text("Decision", "Karar"),
    }
}

fn example_of(kind: BoxKind) -> Text {
    match kind {
        BoxKind::Read(_) => Text(
            "The answer is kept in the variable.",
            "Girilen değer değişkende saklanır.",
        ),
        BoxKind::Write => Text(
            "For example: \"Sum: \", total",
            "Örnek: \"Toplam: \", toplam",
        ),
        BoxKind::Assign => Text(
            "Variable: total     Value: total + 1",
            "Değişken: toplam     Değer: toplam + 1",
        ),
        BoxKind::Count => Text(
            "Both ends count. An empty step is 1.",
            "İlk ve son değer dahildir. Artış boşsa 1 olur.",
        ),
        BoxKind::Each => Text(
            "Variable: mark     In: marks",
            "Değişken: not     Dizi: notlar",
        ),
        BoxKind::Call => Text(
            "For example: circle(160, 100, 50)",
            "Örnek: circle(160, 100, 50)",
        ),
        BoxKind::Plan => Text(
            "A run stops here, and asks for the code.",
            "Program burada durur, kutunun kodunu ister.",
        ),
        BoxKind::Function => Text(
            "Put commas between the parameters.",
            "Parametreleri virgülle ayırın.",
        ),
        _ if kind.has_test() => Text(
            "For example: n > 0 and n mod 2 = 0",
            "Örnek: n > 0 ve n mod 2 = 0",
        ),
        _ => Text("", ""),
    }
}

pub struct KindList {
    slot: Slot,
    /// The words of the plan that is being given its code.
    words: String,
    list: List,
}

impl KindList {
    pub fn new(slot: Slot, words: String) -> Self {
        Self {
            slot,
            words,
            list: List::default(),
        }
    }

    /// Gives the form for the kind that is chosen.
    pub fn event(&mut self, event: &Event) -> Option<BoxForm> {
        let by_key = KINDS
            .iter()
            .position(|&(_, key, _)| event.unshifted_key() == Some(Key::Char(key)));
        let (kind, ..) = KINDS[by_key.or_else(|| self.list.event(event, KINDS.len()))?];
        let words = self.words.clone();
        Some(BoxForm::new(
            self.slot,
            &BoxText {
                words,
                ..BoxText::empty(kind)
            },
        ))
    }

    pub fn is_outside(&self, event: &Event) -> bool {
        matches!(event, Event::MouseDown(at) if !self.list.area().contains(*at))
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let title = match self.slot {
            Slot::Box(_) => lang.pick("What does this box do?", "Bu kutu ne yapacak?"),
            _ => lang.pick("Add a box", "Kutu ekle"),
        };
        let area = canvas
            .bounds()
            .centred(290, KINDS.len() as i32 * ROW_HEIGHT + 28);
        let inside = widgets::window(canvas, area, title, Skin::GRAY);
        let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let (_, key, title) = KINDS[index];
            let is_selected = index == self.list.selected;
            let [key_ink, ink] = if is_selected {
                [color::WHITE; 2]
            } else {
                [color::RED, color::BLACK]
            };
            canvas.label(
                cell.top_left().moved(8, 3),
                FACE,
                &key.to_ascii_uppercase().to_string(),
                key_ink,
            );
            canvas.label(cell.top_left().moved(28, 3), FACE, title.get(lang), ink);
        };
        self.list.draw(
            canvas,
            inside,
            ROW_HEIGHT,
            KINDS.len(),
            Some(color::GREEN),
            draw_row,
        );
        widgets::key_line(
            canvas,
            Text("↑↓ Choose|Enter Add|Esc Back", "↑↓ Seç|Enter Ekle|Esc Geri"),
            lang,
        );
    }
}

pub struct BoxForm {
    pub slot: Slot,
    pub kind: BoxKind,
    pub dialog: Dialog,
}

impl BoxForm {
    pub fn new(slot: Slot, text: &BoxText) -> Self {
        let mut dialog =
            Dialog::new(title_of(text.kind), example_of(text.kind), &[OK, CANCEL]).wide();
        for (&label, field) in text.kind.fields().iter().zip(&text.fields) {
            dialog = dialog.with_field(label, field);
        }
        dialog = dialog.with_field(Text("In words", "Açıklama"), &text.words);
        if let BoxKind::Read(sort) = text.kind {
            dialog = dialog.with_choice(Text("It is", "Türü"), &SORTS, sort as usize);
        }
        Self {
            slot,
            kind: text.kind,
            dialog,
        }
    }

    /// A new box with nothing to fill in needs no form.
    pub fn is_ready(&self) -> bool {
        self.kind.fields().is_empty() && self.kind != BoxKind::Plan
    }

    pub fn change(&self) -> Change {
        let count = self.kind.fields().len();
        let text = BoxText {
            kind: match self.kind {
                BoxKind::Read(_) => BoxKind::Read(Sort::ALL[self.dialog.chosen(0)]),
                kind => kind,
            },
            fields: (0..count).map(|index| self.dialog.field(index)).collect(),
            words: self.dialog.field(count),
        };
        match self.slot {
            Slot::Arrow(gap) => Change::Insert(gap, text),
            Slot::Box(statement) => Change::Rewrite(statement, text),
            Slot::NewFunction => Change::AddFunction(text),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        self.dialog.draw(canvas, lang);
        let keys = Text(
            "Enter Next field, or done|↑↓ Field|Esc Cancel",
            "Enter Sonraki alan ya da tamam|↑↓ Alan|Esc Vazgeç",
        );
        widgets::key_line(canvas, keys, lang);
    }

    /// It stays open with all that was typed. A mistake in code has a place; the others are the form's own.
    pub fn refuse(&mut self, problem: &Problem) {
        let why = match (problem.place, self.kind) {
            (None, _) => problem.message.clone(),
            (_, BoxKind::Write) => message!(
                "This cannot be read. Put words in quotes, and commas between the values: \"Sum: \", total",
                "Okunamadı. Sözcükleri tırnak içine alın, değerleri virgülle ayırın: \"Toplam: \", toplam"
            ),
            (_, BoxKind::Call | BoxKind::Function | BoxKind::Return) => problem.message.clone(),
            _ => message!(
                "This cannot be read. A sign, a bracket or a quote may be missing.",
                "Okunamadı. Bir işleç, parantez ya da tırnak unutulmuş olabilir."
            ),
        };
        // The first of two fields is a name, which the form has checked itself.
        let field = usize::from(problem.place.is_some() && self.kind.fields().len() > 1);
        self.dialog.refuse(why, field);
    }
}
