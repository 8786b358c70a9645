//! The menu bar. Its table also gives the editor's keys and its help.

use super::tour::Stride;
use crate::{
    base::{
        geometry::{Point, Rect, point, rect},
        input::{Chord, Event, Key, Press},
        message::{Lang, Text},
        text,
    },
    gfx::{Canvas, Face, color},
    ui::{
        sharing::parcel::Parcel,
        widgets::{self, List, Skin, cycled},
    },
};

const FACE: Face = Face::Tall;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    New,
    Open,
    Save,
    SaveAs,
    SaveAll,
    TurnTab(i32),
    CloseTab,
    Leave,
    Indent,
    Rename,
    FindInFiles,
    Definition,
    JumpBack,
    /// A key that the text itself knows.
    Type(&'static str),
    Paste,
    Complete,
    Find,
    FindNext,
    Replace,
    GoTo,
    RunFast,
    Step(Stride),
    StepBack(Stride),
    /// By so many calls outwards.
    Caller(isize),
    Watch,
    TraceTable,
    Breakpoint,
    Stop,
    ScriptScreen,
    Check,
    Fix,
    Chart,
    Inspect,
    Report,
    HandOver(Parcel),
    Task(TaskAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskAction {
    /// Checks the answer. Once that has passed, it goes on.
    Check,
    Hint,
    /// Makes one report of the chapter's answers.
    HandIn,
    Example,
    Enlarge,
    /// By so many lines.
    Scroll(i32),
    StartOver,
    /// Lists the older answers that came in with a zip.
    OtherAnswers,
    Next,
    Previous,
}

/// The action, its label, and its keys.
pub type Item = (MenuAction, Text, &'static [&'static str]);

pub type Menus = &'static [(Text, &'static [Item])];

/// The last is for a task alone, and its keys then go before the others'.
const MENUS: [(Text, &[Item]); 6] = [
    (
        Text("File", "Dosya"),
        &[
            (MenuAction::New, Text("New", "Yeni"), &["Ctrl+N"]),
            (MenuAction::Open, Text("Open", "Aç"), &["F3", "Ctrl+O"]),
            (MenuAction::Save, Text("Save", "Kaydet"), &["F2", "Ctrl+S"]),
            (
                MenuAction::SaveAs,
                Text("Save as", "Farklı kaydet"),
                &["Shift+F2"],
            ),
            (
                MenuAction::SaveAll,
                Text("Save all", "Tümünü kaydet"),
                &["Ctrl+Shift+S"],
            ),
            (
                MenuAction::TurnTab(1),
                Text("Next tab", "Sonraki sekme"),
                &["Alt+PageDown"],
            ),
            (
                MenuAction::TurnTab(-1),
                Text("Tab before", "Önceki sekme"),
                &["Alt+PageUp"],
            ),
            (
                MenuAction::CloseTab,
                Text("Close the tab", "Sekmeyi kapat"),
                &["Alt+Q"],
            ),
            (
                MenuAction::Report,
                Text("Report to hand in", "Teslim raporu"),
                &["Ctrl+R", "Alt+P"],
            ),
            (
                MenuAction::HandOver(Parcel::Cartridge),
                Text("Pack a cartridge", "Kartuş yap"),
                &["Alt+K"],
            ),
            (
                MenuAction::HandOver(Parcel::Page),
                Text("Export a web page", "Web sayfası yap"),
                &["Alt+W"],
            ),
            (MenuAction::Leave, Text("Leave", "Çık"), &["Esc", "Alt+X"]),
        ],
    ),
    (
        Text("Edit", "Metin"),
        &[
            (
                MenuAction::Type("Ctrl+Z"),
                Text("Undo", "Geri al"),
                &["Ctrl+Z"],
            ),
            (
                MenuAction::Type("Ctrl+Y"),
                Text("Redo", "Yinele"),
                &["Ctrl+Y"],
            ),
            (MenuAction::Type("Ctrl+X"), Text("Cut", "Kes"), &["Ctrl+X"]),
            (
                MenuAction::Type("Ctrl+C"),
                Text("Copy", "Kopyala"),
                &["Ctrl+C"],
            ),
            (MenuAction::Paste, Text("Paste", "Yapıştır"), &["Ctrl+V"]),
            (
                MenuAction::Type("Ctrl+A"),
                Text("Select all", "Tümünü seç"),
                &["Ctrl+A"],
            ),
            (
                MenuAction::Complete,
                Text("Complete (or Tab)", "Tamamla (ya da Tab)"),
                &["Ctrl+Space"],
            ),
            (
                MenuAction::Indent,
                Text("Indent the text", "Girintileri düzenle"),
                &["Alt+H"],
            ),
            (
                MenuAction::Rename,
                Text("Rename", "Adını değiştir"),
                &["Alt+N"],
            ),
        ],
    ),
    (
        Text("Search", "Ara"),
        &[
            (MenuAction::Find, Text("Find", "Bul"), &["Ctrl+F"]),
            (
                MenuAction::FindNext,
                Text("Find next", "Sonrakini bul"),
                &["Ctrl+L"],
            ),
            (
                MenuAction::Replace,
                Text("Replace", "Değiştir"),
                &["Ctrl+H"],
            ),
            (
                MenuAction::GoTo,
                Text("Go to line", "Satıra git"),
                &["Ctrl+G"],
            ),
            (
                MenuAction::FindInFiles,
                Text("Find in all files", "Tüm dosyalarda bul"),
                &["Ctrl+Shift+F"],
            ),
            (
                MenuAction::Definition,
                Text("Go to the definition", "Tanıma git"),
                &["Ctrl+J"],
            ),
            (
                MenuAction::JumpBack,
                Text("Come back", "Geri dön"),
                &["Alt+J"],
            ),
        ],
    ),
    (
        Text("Run", "Çalıştır"),
        &[
            (
                MenuAction::Step(Stride::ToBreakpoint),
                Text("Run, or go on", "Çalıştır, sürdür"),
                &["F5", "Ctrl+F9"],
            ),
            (
                MenuAction::RunFast,
                Text("Run at full speed", "Tam hızla çalıştır"),
                &["Ctrl+F5"],
            ),
            (MenuAction::Stop, Text("Stop", "Durdur"), &["Ctrl+F2"]),
            (
                MenuAction::ScriptScreen,
                Text("Script's screen", "Betiğin ekranı"),
                &["Shift+F5", "Alt+F5"],
            ),
            (MenuAction::Check, Text("Check", "Denetle"), &["Ctrl+K"]),
            (
                MenuAction::Fix,
                Text("Mend this line", "Bu satırı düzelt"),
                &["Ctrl+D"],
            ),
            (
                MenuAction::Chart,
                Text("Flow chart", "Akış şeması"),
                &["F4"],
            ),
        ],
    ),
    (
        Text("Debug", "İzle"),
        &[
            (
                MenuAction::Step(Stride::Into),
                Text("Step into", "İçine adımla"),
                &["F7"],
            ),
            (
                MenuAction::Step(Stride::Over),
                Text("Step over", "Üstünden adımla"),
                &["F8"],
            ),
            (
                MenuAction::Step(Stride::Out),
                Text("Step out", "Fonksiyondan çık"),
                &["Ctrl+U"],
            ),
            (
                MenuAction::StepBack(Stride::Into),
                Text("Step back", "Geri adımla"),
                &["Shift+F7"],
            ),
            (
                MenuAction::StepBack(Stride::Over),
                Text("Back, over calls", "Üstünden geri adımla"),
                &["Shift+F8"],
            ),
            (
                MenuAction::StepBack(Stride::ToBreakpoint),
                Text("Back to a stop", "Önceki kesmeye"),
                &["Ctrl+Shift+F8"],
            ),
            (
                MenuAction::Breakpoint,
                Text("Breakpoint", "Kesme noktası"),
                &["Ctrl+F8"],
            ),
            (
                MenuAction::Inspect,
                Text("Open a variable", "Değişkeni incele"),
                &["Ctrl+F7"],
            ),
            (
                MenuAction::Watch,
                Text("Watch a value", "İfade izle"),
                &["Alt+Z"],
            ),
            (
                MenuAction::Caller(1),
                Text("The caller", "Çağırana bak"),
                &["Ctrl+Down"],
            ),
            (
                MenuAction::Caller(-1),
                Text("The called", "Çağrılana bak"),
                &["Ctrl+Up"],
            ),
            (
                MenuAction::TraceTable,
                Text("Trace table", "İzleme tablosu"),
                &["Shift+F4"],
            ),
        ],
    ),
    (
        Text("Task", "Görev"),
        &[
            (
                MenuAction::Task(TaskAction::Check),
                Text("Check my answer", "Yanıtımı denetle"),
                &["F3", "Ctrl+Enter"],
            ),
            (
                MenuAction::Task(TaskAction::Hint),
                Text("Hint", "İpucu"),
                &["F2"],
            ),
            (
                MenuAction::Task(TaskAction::Example),
                Text("Run the example", "Örneği çalıştır"),
                &["Ctrl+E"],
            ),
            (
                MenuAction::Task(TaskAction::Enlarge),
                Text("Picture, large", "Resmi büyüt"),
                &["Ctrl+B"],
            ),
            (
                MenuAction::Task(TaskAction::Scroll(-8)),
                Text("Lesson up", "Dersin yukarısı"),
                &["Alt+Up"],
            ),
            (
                MenuAction::Task(TaskAction::Scroll(8)),
                Text("Lesson down", "Dersin aşağısı"),
                &["Alt+Down"],
            ),
            (
                MenuAction::Task(TaskAction::Next),
                Text("Next task", "Sonraki görev"),
                &["Alt+Right"],
            ),
            (
                MenuAction::Task(TaskAction::Previous),
                Text("Task before", "Önceki görev"),
                &["Alt+Left"],
            ),
            (
                MenuAction::Task(TaskAction::StartOver),
                Text("Start over", "Baştan başla"),
                &["Shift+F3"],
            ),
            (
                MenuAction::Task(TaskAction::OtherAnswers),
                Text("My other answers", "Öbür yanıtlarım"),
                &["Alt+O"],
            ),
            (
                MenuAction::Task(TaskAction::HandIn),
                Text("Hand the chapter in", "Bölümü teslim et"),
                &["Ctrl+R"],
            ),
        ],
    ),
];

pub fn menus(has_task: bool) -> Menus {
    &MENUS[..MENUS.len() - usize::from(!has_task)]
}

pub fn press(keys: &str) -> Press {
    Press::from_name(keys).unwrap_or(Press::plain(Key::Esc))
}

fn items(menus: Menus) -> impl DoubleEndedIterator<Item = &'static Item> {
    menus.iter().flat_map(|(_, items)| *items)
}

/// Those of an item's keys that a later menu has not taken.
fn keys_of(&(action, _, keys): &Item, menus: Menus) -> Vec<&'static str> {
    let is_own = |keys: &&str| action_for(&Event::Press(press(keys)), menus) == Some(action);
    keys.iter().copied().filter(is_own).collect()
}

pub fn action_for(event: &Event, menus: Menus) -> Option<MenuAction> {
    let Event::Press(pressed) = event else {
        return None;
    };
    items(menus)
        .rfind(|(_, _, keys)| {
            keys.iter().any(|keys| {
                press(keys)
                    == Press {
                        repeat: false,
                        ..*pressed
                    }
            })
        })
        .map(|&(action, ..)| action)
}

pub fn help(menus: Menus, lang: Lang) -> String {
    let lines = items(menus).map(|item| {
        format!(
            "\n{:<18}{}",
            keys_of(item, menus).join(", "),
            item.1.get(lang)
        )
    });
    let heading = lang.pick(
        "The editor\nF1 on a name explains it. F10 opens the menu.",
        "Düzenleyici\nBir adın üstünde F1 onu anlatır. F10 menüyü açar.",
    );
    lines.fold(heading.to_owned(), |all, line| all + line.as_str())
}

fn title_area(index: usize, lang: Lang) -> Rect {
    let width = |(title, _): &(Text, _)| FACE.measure(title.get(lang)) + 2 * FACE.width();
    rect(
        FACE.width() + MENUS[..index].iter().map(width).sum::<i32>(),
        0,
        width(&MENUS[index]),
        FACE.height(),
    )
}

fn title_at(at: Point, menus: Menus, lang: Lang) -> Option<usize> {
    (0..menus.len()).find(|&index| title_area(index, lang).contains(at))
}

/// F10, Alt with a title's first letter, or a click on a title.
pub fn opened_by(event: &Event, menus: Menus, lang: Lang) -> Option<Menu> {
    let index = match (event, event.chord()) {
        (Event::MouseDown(at), _) => title_at(*at, menus, lang)?,
        (_, Some((Chord::Plain, Key::F(10)))) => 0,
        (_, Some((Chord::Alt, Key::Char(letter)))) => menus.iter().position(|(title, _)| {
            text::folded(title.get(lang)).starts_with(&text::folded(&letter.to_string()))
        })?,
        _ => return None,
    };
    Some(Menu {
        menus,
        index,
        list: List::default(),
    })
}

pub struct Menu {
    menus: Menus,
    index: usize,
    list: List,
}

pub enum Outcome {
    StillOpen,
    Closed(Option<MenuAction>),
}

impl Menu {
    pub fn event(&mut self, event: &Event, lang: Lang) -> Outcome {
        let items = MENUS[self.index].1;
        let turned = |step: i32| Self {
            menus: self.menus,
            index: cycled(self.index, step, self.menus.len()),
            list: List::default(),
        };
        *self = match (event.key(), opened_by(event, self.menus, lang)) {
            (Some(Key::Esc | Key::F(10)), _) => return Outcome::Closed(None),
            (Some(Key::Left), _) => turned(-1),
            (Some(Key::Right), _) => turned(1),
            (_, Some(other)) => other,
            _ => {
                let action = self
                    .list
                    .event(event, items.len())
                    .map(|chosen| items[chosen].0)
                    .or_else(|| action_for(event, self.menus));
                return if action.is_some() || matches!(event, Event::MouseDown(_)) {
                    Outcome::Closed(action)
                } else {
                    Outcome::StillOpen
                };
            }
        };
        Outcome::StillOpen
    }

    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) {
        let title = title_area(self.index, lang);
        let items = MENUS[self.index].1;
        canvas.fill(title, color::GREEN);
        canvas.label(
            title.top_left().moved(FACE.width(), 0),
            FACE,
            MENUS[self.index].0.get(lang),
            color::WHITE,
        );
        let area = rect(
            (title.left - FACE.width()).min(canvas.bounds().width() - 36 * FACE.width()),
            FACE.height(),
            35 * FACE.width(),
            (items.len() as i32 + 1) * FACE.height() + 12,
        );
        let inside = widgets::window(
            canvas,
            area,
            "",
            Skin {
                border: color::BLACK,
                ..Skin::GRAY
            },
        );
        self.list.draw(
            canvas,
            inside.moved(0, -2),
            FACE.height(),
            items.len(),
            Some(color::GREEN),
            |canvas, index, cell| {
                let label = items[index].1;
                let keys = keys_of(&items[index], self.menus);
                let (ink, key_ink) = if index == self.list.selected {
                    (color::WHITE, color::WHITE)
                } else {
                    (color::BLACK, color::RED)
                };
                canvas.label(
                    cell.top_left().moved(FACE.width(), 1),
                    FACE,
                    label.get(lang),
                    ink,
                );
                canvas.label(
                    point(cell.right - 4 - FACE.measure(keys[0]), cell.top + 1),
                    FACE,
                    keys[0],
                    key_ink,
                );
            },
        );
    }
}

pub fn draw_bar(canvas: &mut Canvas, menus: Menus, lang: Lang) {
    canvas.fill(
        rect(0, 0, canvas.bounds().width(), FACE.height()),
        color::LIGHT_GRAY,
    );
    for (index, (title, _)) in menus.iter().enumerate() {
        let at = title_area(index, lang).top_left().moved(FACE.width(), 1);
        canvas.label(at, FACE, title.get(lang), color::BLACK);
        canvas.label(
            at,
            FACE,
            &title.get(lang).chars().take(1).collect::<String>(),
            color::RED,
        );
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_key_in_the_table_is_a_real_one() {
        let menus = super::menus(true);
        for item in super::items(menus) {
            assert!(
                item.2
                    .iter()
                    .all(|keys| super::Press::from_name(keys).is_some()),
                "{item:?}"
            );
            assert!(!super::keys_of(item, menus).is_empty(), "{item:?}");
        }
    }
}
