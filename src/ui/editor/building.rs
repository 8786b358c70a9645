//! What the keys do in the flow chart. Each change becomes one edit of the text, which Ctrl+Z
//! takes back.

use super::{
    Editor,
    box_forms::{BoxForm, KindList, Slot},
    chart_view::{ChartAction, ChartView},
    menu::MenuAction,
    popup::Popup,
};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Message, Text, message},
        problem::Problem,
    },
    chart::flow::Gap,
    lang::building::{self, BoxKind, BoxText, Change},
    script,
    ui::{Command, Context},
};

pub const HELP: Text = Text(
    "The flow chart\n\
     ↑ ↓            choose a box or an arrow\n\
     Enter          on an arrow, add a box; on a box, change it\n\
     Del            delete the box, with all that is inside it\n\
     M              move it: choose an arrow, and press Enter\n\
     Ctrl+C, X, V   copy, cut and paste\n\
     Ctrl+Z, Y      undo and redo\n\
     F              add a function\n\
     Tab            the next function\n\
     Ctrl+J         go into the function that the box calls\n\
     Backspace      come back\n\
     ← → PgUp PgDn  scroll\n\
     F5, F7, F8     run and step; the yellow box is the next to run\n\
     Space          go to the box's code\n\
     Esc, F4        back to the text\n\
     A click on an arrow adds a box. A box can be dragged onto an arrow.",
    "Akış şeması\n\
     ↑ ↓            kutu ya da ok seç\n\
     Enter          okta kutu ekler, kutuda onu değiştirir\n\
     Del            kutuyu içindekilerle birlikte sil\n\
     M              taşı: bir ok seçip Enter'a basın\n\
     Ctrl+C, X, V   kopyala, kes, yapıştır\n\
     Ctrl+Z, Y      geri al, yinele\n\
     F              fonksiyon ekle\n\
     Tab            sonraki fonksiyon\n\
     Ctrl+J         kutunun çağırdığı fonksiyona gir\n\
     Backspace      geri dön\n\
     ← → PgUp PgDn  kaydır\n\
     F5, F7, F8     çalıştır, adımla; sarı kutu sıradaki adımdır\n\
     Boşluk         kutunun koduna git\n\
     Esc, F4        metne dön\n\
     Oka tıklayınca kutu eklenir. Kutular bir oka sürüklenebilir.",
);

impl Editor {
    pub(super) fn editable_chart(&self) -> Option<&ChartView> {
        self.chart.as_ref().filter(|chart| chart.is_editable)
    }

    fn selected_statement(&self) -> Option<usize> {
        self.editable_chart()?.selected_box()?.item.statement
    }

    pub(super) fn open_chart(&mut self, lang: Lang) {
        let place = self.lit_place().unwrap_or(self.cursor_place());
        match ChartView::to_build(&self.buffer.source(), Some(place), lang) {
            Ok(chart) => self.chart = Some(chart),
            Err(problem) => {
                self.chart = None;
                self.show_problem(problem);
            }
        }
    }

    /// Draws the chart of the text as it is now, or closes it if the text has no chart.
    pub(super) fn renew_chart(&mut self, lang: Lang) {
        let renewed = self
            .editable_chart()
            .map(|chart| chart.renewed(&self.buffer.source(), lang));
        self.chart = renewed.and_then(Result::ok);
        self.chart_revision = self.buffer.document.revision();
    }

    fn change_chart(&mut self, change: &Change, lang: Lang) -> Result<(), Problem> {
        let changed = script::change_chart(&self.buffer.source(), change)?;
        self.buffer.document.change_to(&changed.text);
        self.renew_chart(lang);
        let Some(chart) = &mut self.chart else {
            return Ok(());
        };
        match change {
            // The next box usually follows this one, or goes inside it.
            Change::Insert(..) | Change::AddFunction(_) => {
                chart.show_place(changed.focus);
                chart.go_to_next_gap();
            }
            Change::Delete(_) => {}
            _ => chart.show_place(changed.focus),
        }
        Ok(())
    }

    fn try_change(&mut self, change: Change, lang: Lang) {
        if let Err(problem) = self.change_chart(&change, lang) {
            self.note(problem.message.clone());
        }
    }

    /// Gives the form back if its box cannot be made as it is.
    pub(super) fn submit_box(&mut self, mut form: BoxForm, lang: Lang) {
        let Err(problem) = self.change_chart(&form.change(), lang) else {
            return;
        };
        if form.is_ready() {
            return self.note(problem.message.clone());
        }
        form.refuse(&problem);
        self.popup = Some(Popup::Box(Box::new(form)));
    }

    /// Opens the chosen box's form. A plan is first asked what kind of box it is to be.
    pub(super) fn edit_box(&mut self) {
        let Some(statement) = self.selected_statement() else {
            return;
        };
        let text = script::box_text(&self.buffer.source(), statement);
        self.popup = Some(match text.kind {
            BoxKind::Plan => Popup::Kinds(KindList::new(Slot::Box(statement), text.words)),
            _ => Popup::Box(Box::new(BoxForm::new(Slot::Box(statement), &text))),
        });
    }

    fn open_selected(&mut self, lang: Lang) {
        let Some(chart) = &mut self.chart else { return };
        match (chart.selected_gap(), chart.moving) {
            _ if !chart.is_editable => _ = chart.go_into_call(),
            (Some(gap), Some(statement)) => self.move_box(statement, gap, lang),
            (None, Some(_)) => self.note(Self::where_to_move()),
            _ if self.selected_statement().is_some() => self.edit_box(),
            _ => {
                let gap = self.editable_chart().and_then(ChartView::nearest_gap);
                self.popup =
                    gap.map(|gap| Popup::Kinds(KindList::new(Slot::Arrow(gap), String::new())));
            }
        }
    }

    fn where_to_move() -> Message {
        message!(
            "Choose the arrow that it goes to",
            "Kutunun gideceği oku seçin"
        )
    }

    fn move_box(&mut self, statement: usize, gap: Gap, lang: Lang) {
        self.chart.iter_mut().for_each(|chart| chart.moving = None);
        self.try_change(Change::Move(statement, gap), lang);
    }

    fn add_function(&mut self) {
        let form = BoxForm::new(Slot::NewFunction, &BoxText::empty(BoxKind::Function));
        self.popup = Some(Popup::Box(Box::new(form)));
    }

    fn copy_box(&mut self, cuts: bool, cx: &mut Context) {
        let Some(statement) = self.selected_statement() else {
            return self.note(message!("Choose a box first", "Önce bir kutu seçin"));
        };
        cx.command(Command::Copy(
            building::copied(&self.buffer.source(), statement) + "\n",
        ));
        match cuts {
            true => self.try_change(Change::Delete(statement), cx.lang),
            false => self.note(message!(
                "Copied. Paste it on an arrow",
                "Kopyalandı. Bir okun üstüne yapıştırın"
            )),
        }
    }

    /// Carries out a menu's action that means something else in a chart. False for any other.
    pub(super) fn execute_in_chart(&mut self, action: MenuAction, cx: &mut Context) -> bool {
        let Some(chart) = &mut self.chart else {
            return false;
        };
        match action {
            MenuAction::Definition => _ = chart.go_into_call(),
            MenuAction::JumpBack => chart.come_back(),
            MenuAction::Type(_) | MenuAction::Fix if !chart.is_editable => {}
            MenuAction::Type("Ctrl+C") => self.copy_box(false, cx),
            MenuAction::Type("Ctrl+X") => self.copy_box(true, cx),
            MenuAction::Type("Ctrl+A") | MenuAction::Complete => {}
            _ => return false,
        }
        true
    }

    pub(super) fn chart_event(&mut self, event: &Event, cx: &mut Context) {
        let statement = self.selected_statement();
        let Some(chart) = &mut self.chart else { return };
        let gap = chart.nearest_gap();
        let key = event
            .unshifted_key()
            .filter(|_| chart.is_editable && !event.is_repeat());
        match (event, key, statement) {
            (Event::Paste(code), ..) => gap
                .into_iter()
                .for_each(|gap| self.try_change(Change::Paste(gap, code.clone()), cx.lang)),
            (_, Some(Key::Delete), Some(statement)) => {
                self.try_change(Change::Delete(statement), cx.lang)
            }
            (_, Some(Key::Char('m')), Some(_)) => {
                chart.moving = statement;
                self.note(Self::where_to_move());
            }
            (_, Some(Key::Char('f')), _) => self.add_function(),
            _ => match chart.event(event) {
                Some(ChartAction::Close) => self.chart = None,
                Some(ChartAction::Source(place)) => {
                    if chart.is_editable {
                        self.buffer.document.go_to_place(place);
                    }
                    self.chart = None;
                }
                Some(ChartAction::Open) => self.open_selected(cx.lang),
                Some(ChartAction::Move(statement, gap)) => self.move_box(statement, gap, cx.lang),
                Some(ChartAction::AddFunction) => self.add_function(),
                None => {}
            },
        }
    }

    pub(super) fn chart_hints(&self, chart: &ChartView) -> Text {
        match (chart.selected_box().is_some(), self.lesson.is_some()) {
            _ if !chart.is_editable => {
                Text("↑↓ Box|←→ Scroll|Esc Text", "↑↓ Kutu|←→ Kaydır|Esc Metin")
            }
            _ if chart.moving.is_some() => Text(
                "↑↓ Choose an arrow|Enter Put it there|Esc Leave it",
                "↑↓ Ok seç|Enter Oraya taşı|Esc Vazgeç",
            ),
            (true, true) => Text(
                "Enter Edit|Del Delete|M Move|Ctrl+C Copy|Ctrl+Z Undo|F3 Check|F5 Run|F4 Text",
                "Enter Düzenle|Del Sil|M Taşı|Ctrl+Z Geri al|F3 Denetle|F5 Çalıştır|F4 Metin",
            ),
            (true, false) => Text(
                "Enter Edit|Del Delete|M Move|Ctrl+C Copy|Ctrl+Z Undo|F5 Run|F7 Step|Esc Text",
                "Enter Düzenle|Del Sil|M Taşı|Ctrl+C Kopyala|Ctrl+Z Geri al|F5 Çalıştır|F4 Metin",
            ),
            (false, true) => Text(
                "Enter Add a box|Ctrl+V Paste|Ctrl+Z Undo|F2 Hint|F3 Check|F5 Run|F4 Text",
                "Enter Kutu ekle|Ctrl+Z Geri al|F2 İpucu|F3 Denetle|F5 Çalıştır|F4 Metin",
            ),
            (false, false) => Text(
                "Enter Add a box|Ctrl+V Paste|Ctrl+Z Undo|F2 Save|F5 Run|F7 Step|Esc Text",
                "Enter Kutu ekle|Ctrl+V Yapıştır|Ctrl+Z Geri al|F5 Çalıştır|F7 Adım|F4 Metin",
            ),
        }
    }
}
