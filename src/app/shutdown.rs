//! The shutdown timer. A script can only ask; the confirmation and the countdown are the app's
//! own.

use super::{App, Modal, RunState};
use crate::{
    base::{
        clock::Moment,
        geometry::point,
        input::Event,
        message::{Lang, Text, message},
    },
    gfx::{Canvas, Justify, Pen, TextStyle, color},
    sound::{Note, Sound},
    ui::{
        Command,
        widgets::{self, Dialog, NO, Skin, YES},
    },
};

const COUNTDOWN_MILLIS: i64 = 30_000;
const TITLE: Text = Text("Shutdown", "Bilgisayarı kapat");

impl App {
    /// When the timer next needs attention, if it is set.
    pub fn shutdown_due(&self) -> Option<Moment> {
        match self.modal {
            Some(Modal::Countdown(end)) => Some(end),
            _ => self.cx.shutdown_at,
        }
    }

    pub(super) fn confirm_shutdown(&mut self, at: Moment) {
        let is_today = at.local().date() == self.cx.clock.now.local().date();
        let [en, tr] = ["%Y-%m-%d %H:%M:%S", "%d.%m.%Y %H:%M:%S"]
            .map(|full| at.format(if is_today { "%H:%M:%S" } else { full }));
        let command = self.cx.preferences.shutdown_command().join(" ");
        let question = message!(
            "Shut this computer down at {en}?\nCommand: {command}",
            "Bilgisayar {tr} olunca kapatılsın mı?\nKomut: {command}"
        );
        let question = match self.platform.only_pretends() {
            true => message!(
                "Shut down at {en}?\nA web page only pretends: the computer stays on.",
                "Saat {tr} olunca kapatılsın mı?\nWeb sayfası yalnızca öyleymiş gibi yapar: \
                 bilgisayar açık kalır."
            ),
            false => question,
        };
        self.print(
            &format!(
                "{} {}\n",
                question.get(self.cx.lang),
                self.cx.lang.pick("(y/n)", "(e/h)")
            ),
            color::YELLOW,
        );
        self.cover(Modal::ConfirmShutdown(
            Dialog::new(TITLE, question, &[YES, NO]),
            at,
        ));
    }

    pub(super) fn confirm_quit(&mut self) {
        let time = self.cx.shutdown_at.unwrap_or_default().format("%H:%M");
        let question = message!(
            "The shutdown timer is set for {time}. If you quit, the timer will be lost. Quit?",
            "Kapatma zamanlayıcısı {time} için kurulu. Çıkarsanız zamanlayıcı kaybolur. Çıkılsın \
             mı?"
        );
        self.print(&format!("{}\n", question.get(self.cx.lang)), color::YELLOW);
        self.cover(Modal::ConfirmQuit(Dialog::new(TITLE, question, &[YES, NO])));
    }

    pub(super) fn answer_about_shutdown(&mut self, event: &Event) {
        let Some(Modal::ConfirmShutdown(dialog, _) | Modal::ConfirmQuit(dialog)) = &mut self.modal
        else {
            return;
        };
        // Ctrl+C is the way out of a script that asks again and again.
        let Some(button) = dialog.event(event).or(event.is_ctrl('c').then_some(NO)) else {
            return;
        };
        let modal = self.modal.take();
        self.uncover();
        match (modal, button) {
            (Some(Modal::ConfirmShutdown(_, at)), YES) => self.cx.shutdown_at = Some(at),
            (Some(Modal::ConfirmQuit(_)), YES) => self.go_on_quitting(),
            _ if event.is_ctrl('c') => self.route(event),
            _ => {}
        }
    }

    /// Whether the countdown is up and has taken the event.
    pub(super) fn countdown_event(&mut self, event: &Event) -> bool {
        let is_counting = matches!(self.modal, Some(Modal::Countdown(_)));
        if is_counting && (event.is_any_key() || matches!(event, Event::Close | Event::Line(_))) {
            self.cx.shutdown_at = None;
            self.uncover();
            self.cx.command(Command::Notice(message!(
                "The shutdown is cancelled",
                "Kapatma iptal edildi"
            )));
        }
        is_counting && *event != Event::Close
    }

    pub(super) fn update_shutdown(&mut self) {
        if let Some(why) = self.platform.shutdown_failure() {
            self.cx.command(Command::Problem(
                message!(
                    "the shutdown command failed",
                    "kapatma komutu başarısız oldu"
                )
                .join(": ", &why)
                .into(),
            ));
        }
        let now = self.cx.clock.now;
        if self
            .shutdown_due()
            .is_none_or(|due| now.unix_millis < due.unix_millis)
            || (self.run_state == RunState::Ended && !self.cx.is_dialogue)
        {
            return;
        }
        let was_counting = matches!(self.modal, Some(Modal::Countdown(_)));
        // A computer that goes off with work unsaved is worse than one that stays on.
        let rescued = self.rescue().map_err(|mut problem| {
            problem.hint = Some(message!(
                "the shutdown is cancelled, since this could not be saved",
                "bu kaydedilemediği için kapatma iptal edildi"
            ));
            problem
        });
        let is_safe = self.cx.checked(rescued).is_some();
        if is_safe && !was_counting {
            self.cover(Modal::Countdown(now.plus_millis(COUNTDOWN_MILLIS)));
            self.platform.request_attention();
            return self.platform.sound(Sound::Tune(
                [880.0, 0.0, 880.0]
                    .map(|hertz| Note::plain(hertz, 0.15))
                    .into(),
            ));
        }
        self.cx.shutdown_at = None;
        self.uncover();
        if is_safe && self.platform.only_pretends() {
            self.cx.command(Command::Notice(message!(
                "A web page only pretends to shut down",
                "Web sayfası bilgisayarı gerçekten kapatmaz"
            )));
        } else if is_safe {
            self.platform
                .shut_down(&self.cx.preferences.shutdown_command());
        }
    }
}

pub fn draw_countdown(canvas: &mut Canvas, seconds: i64, lang: Lang) {
    let face = widgets::face_for(canvas);
    let inside = widgets::window(
        canvas,
        canvas
            .bounds()
            .centred(42 * face.width(), 11 * face.height()),
        TITLE.get(lang),
        Skin::RED,
    );
    let middle = inside.centre();
    let above = point(middle.x, inside.top + 4);
    let below = point(middle.x, inside.bottom - face.height() - 2);
    canvas.centred_label(
        above,
        face,
        lang.pick(
            "The computer is about to shut down",
            "Bilgisayar kapanmak üzere",
        ),
        color::WHITE,
    );
    canvas.centred_label(
        below,
        face,
        lang.pick(
            "Press any key to cancel",
            "İptal için herhangi bir tuşa basın",
        ),
        color::WHITE,
    );
    let scale = f64::from(face.height() / 2);
    let text = TextStyle {
        scale: (scale, scale),
        justify: (Justify::Middle, Justify::Middle),
        ..TextStyle::default()
    };
    canvas.pen = Pen {
        color: color::YELLOW,
        text,
        ..Pen::default()
    };
    canvas.out_text_xy(middle.moved(0, 2), &seconds.to_string());
}
