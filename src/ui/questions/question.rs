//! A screen that is one dialog.

use crate::{
    base::{
        input::Event,
        message::{Lang, Text},
    },
    gfx::Canvas,
    ui::{
        Command, Context, Screen,
        artillery::scene::backdrop,
        widgets::{Button, Dialog},
    },
};

/// Acts on the button, and gives the command that takes the question off the screen.
type Answer = Box<dyn FnOnce(Button, &mut Context) -> Command>;

pub struct QuestionScreen {
    dialog: Dialog,
    help: Text,
    /// `None` once it is given.
    answer: Option<Answer>,
}

pub fn ask(
    dialog: Dialog,
    help: Text,
    answer: impl FnOnce(Button, &mut Context) -> Command + 'static,
) -> Box<dyn Screen> {
    Box::new(QuestionScreen {
        dialog,
        help,
        answer: Some(Box::new(answer)),
    })
}

impl Screen for QuestionScreen {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if let Some(button) = self.dialog.event(event)
            && let Some(answer) = self.answer.take()
        {
            // What the answer opens must come after the question has gone.
            let place = cx.commands.len();
            let leaving = answer(button, cx);
            cx.commands.insert(place, leaving);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        self.dialog.draw(canvas, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        self.help.get(lang).into()
    }
}
