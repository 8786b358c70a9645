//! Asking who hands a report in, and telling where the report has gone.

use crate::{
    base::message::{Text, message},
    storage::Cover,
    ui::{
        Command, Context,
        widgets::{CANCEL, Dialog, OK},
    },
};
use std::path::PathBuf;

pub fn remembered(cx: &mut Context) -> Cover {
    let progress = cx.checked(cx.home.profile().progress());
    progress.unwrap_or_default().cover
}

pub fn dialog(title: Text, note: Text, cover: &Cover) -> Dialog {
    Dialog::new(title, note, &[OK, CANCEL])
        .with_field(Text("Name", "Ad soyad"), &cover.name)
        .with_field(Text("Number", "Numara"), &cover.number)
        .with_field(Text("Programme", "Bölümünüz"), &cover.programme)
}

/// What the dialog holds. It is remembered for the next report.
pub fn answered(dialog: &Dialog, cx: &mut Context) -> Cover {
    let [name, number, programme] = [0, 1, 2].map(|index| dialog.field(index).trim().into());
    let cover = Cover {
        name,
        number,
        programme,
    };
    let profile = cx.home.profile();
    cx.checked(profile.change_progress(|progress| progress.cover = cover.clone()));
    cover
}

pub fn deliver(path: PathBuf, cx: &mut Context) {
    let shown = cx.home.shown(&path);
    cx.commands.extend([
        Command::Print(format!("{}\n", path.display())),
        Command::Notice(message!("Report: {shown}", "Rapor: {shown}")),
        Command::Deliver(path),
    ]);
}
