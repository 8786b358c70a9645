//! The table of the menus, which also gives the editor's keys and its help.

use super::tour::Stride;
use crate::{
    base::{
        input::{Event, Key, Press},
        message::{Lang, Text},
    },
    ui::sharing::parcel::Parcel,
};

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
    Translate,
    SaveTranslation,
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
pub const MENUS: [(Text, &[Item]); 6] = [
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
                MenuAction::SaveTranslation,
                Text("Save the translation", "Çeviriyi kaydet"),
                &["Alt+Y"],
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
            (
                MenuAction::HandOver(Parcel::Program),
                Text("Export a program", "Program yap"),
                &["Alt+G"],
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
            (
                MenuAction::Translate,
                Text("C, Pascal, steps…", "C, Pascal, algoritma…"),
                &["Alt+V"],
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
pub fn keys_of(&(action, _, keys): &Item, menus: Menus) -> Vec<&'static str> {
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
