//! The screen that asks for a report's cover, and then writes the report.

use super::{cover, report::Report};
use crate::{
    base::{
        input::{Event, Key},
        message::{Lang, Text, message},
        problem::Problem,
        source::Source,
    },
    gfx::Canvas,
    lang::translate::Target,
    script::Pace,
    storage::Cover,
    ui::{
        Activity, Command, Context, Screen,
        artillery::scene::backdrop,
        widgets::{self, Dialog, OK},
    },
};
use std::path::PathBuf;

const TITLE: Text = Text("Report", "Rapor");
/// None, and then the first four of `Target::ALL`.
const LANGUAGES: [Text; 5] = [
    Text("none", "yok"),
    Target::C.title(),
    Target::Pascal.title(),
    Target::CSharp.title(),
    Target::Python.title(),
];
const STEPS_PER_TICK: usize = 8;

pub struct Reporting {
    report: Report,
    cover: Cover,
    /// `None` once the cover is settled.
    dialog: Option<Dialog>,
    /// With none named, it gets a new file in `reports/`.
    file: Option<PathBuf>,
}

impl Reporting {
    pub fn new(
        scripts: Vec<Result<Source, Problem>>,
        file: Option<PathBuf>,
        cx: &mut Context,
    ) -> Result<Self, Problem> {
        if scripts.iter().all(Result::is_err) {
            let no_script = || {
                message!(
                    "name a script: report guess",
                    "bir betik adı yazın: rapor tahmin"
                )
                .into()
            };
            return Err(scripts
                .into_iter()
                .find_map(Result::err)
                .unwrap_or_else(no_script));
        }
        let cover = cover::remembered(cx);
        let note = Text(
            "The script's latest run goes in as its sample.",
            "Betiğin son çalışması örnek olarak eklenir.",
        );
        let dialog = cover::dialog(TITLE, note, &cover)
            .with_option(Target::Steps.title(), false)
            .with_choice(Text("Translation", "Çeviri"), &LANGUAGES, 0);
        let mut report = Report::new(scripts, &cx.home, cx.lang);
        report.samples = cx.samples.values().cloned().collect();
        Ok(Self {
            report,
            cover,
            dialog: (!cx.is_dialogue).then_some(dialog),
            file,
        })
    }

    /// The file's path, once it is written.
    fn advance(&mut self, cx: &Context) -> Result<Option<PathBuf>, Problem> {
        for _ in 0..STEPS_PER_TICK {
            if !self
                .report
                .advance(cx.environment(), || cx.spawn_unattended(Pace::Simulated))?
            {
                return self.write(cx).map(Some);
            }
        }
        Ok(None)
    }

    fn write(&self, cx: &Context) -> Result<PathBuf, Problem> {
        let page = self.report.page(&self.cover)?;
        let files = &cx.home.files;
        match &self.file {
            Some(path) => files
                .write_output(path, page.as_bytes())
                .map(|()| path.clone()),
            None => files.write_unique(
                &cx.home.path("reports"),
                self.report.titles()[0],
                "html",
                page.as_bytes(),
            ),
        }
    }
}

impl Screen for Reporting {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let Some(dialog) = &mut self.dialog else {
            return cx
                .commands
                .extend((event.key() == Some(Key::Esc)).then_some(Command::Close));
        };
        match dialog.event(event) {
            Some(OK) => {
                self.cover = cover::answered(dialog, cx);
                let language = dialog
                    .chosen(1)
                    .checked_sub(1)
                    .map(|index| Target::ALL[index]);
                let steps = dialog.is_ticked(0).then_some(Target::Steps);
                self.report.targets = steps.into_iter().chain(language).collect();
                self.dialog = None;
            }
            Some(_) => cx.command(Command::Close),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.dialog.is_some() {
            return;
        }
        let Some(written) = self.advance(cx).transpose() else {
            return;
        };
        cx.command(Command::Close);
        cx.commands
            .extend(self.report.problems.drain(..).map(Command::Problem));
        if let Some(path) = cx.checked(written) {
            cover::deliver(path, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        match &self.dialog {
            Some(dialog) => dialog.draw(canvas, cx.lang),
            None => widgets::progress_box(canvas, cx.say(TITLE), self.report.percent(), cx.lang),
        }
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "A report\nOne page with a cover, a sample run, the source and its flow charts. It \
             goes into the home folder's reports/. Open it in a browser to print it.",
            "Rapor\nKapak, örnek çalıştırma, kaynak kod ve akış şemalarından oluşan tek bir \
             sayfadır. Ana klasördeki reports/ içine yazılır. Yazdırmak için tarayıcıda açın.",
        )
        .into()
    }

    fn activity(&self) -> Activity {
        if self.dialog.is_some() {
            Activity::WaitingForUser
        } else {
            Activity::Exporting
        }
    }
}
