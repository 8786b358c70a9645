//! Offers a script the data that it seems to have had in another place.

use super::question::ask;
use crate::{
    base::{
        message::{Message, Text, message},
        problem::Problem,
        source::Source,
        text,
    },
    storage::EarlierData,
    ui::{
        Command, Context, Destination, Screen,
        widgets::{CANCEL, Dialog, NO, YES},
    },
};

const HELP: Text = Text(
    "Earlier data\nA script keeps its scores and files by where it lies. A script much like \
     this one is gone, and has left some behind. Yes makes them this one's.",
    "Önceki veriler\nBetiklerin puanları ve dosyaları, betiğin bulunduğu yere göre saklanır. Buna çok \
     benzeyen bir betik artık yerinde değil, ama verileri duruyor. Evet derseniz bu betiğe geçer.",
);

fn finding(earlier: &EarlierData) -> Message {
    let letters: Vec<char> = earlier.origin.chars().collect();
    // A path's end tells the most.
    let end: String = letters[letters.len().saturating_sub(120)..]
        .iter()
        .collect();
    let origin = text::cell(&end);
    message!(
        "data was found that was saved by {origin}",
        "şu betiğin kaydettiği veriler bulundu: {origin}"
    )
}

/// Before a script starts. Data that is certainly its own is simply taken. Gives what the user must
/// be asked about.
pub fn settle(script: &Source, cx: &mut Context) -> Option<EarlierData> {
    let earlier = cx.home.data().earlier_data(script)?;
    if earlier.is_certain {
        cx.checked(cx.home.data().take_earlier_data(&earlier, script));
        return None;
    }
    if !cx.is_dialogue {
        return Some(earlier);
    }
    // A question would take a line that is meant for the script.
    let hint = message!(
        "if it is this script's, start the script once in a window and answer Yes",
        "bu betiğe aitse betiği bir kez pencerede başlatın ve Evet deyin"
    );
    let warning = Problem::in_file(finding(&earlier), &script.name).with_hint(Some(hint));
    cx.command(Command::Log(warning.into_warning()));
    cx.checked(cx.home.data().leave_earlier_data(script, true));
    None
}

/// With `arguments`, the script is run after the answer.
pub fn screen(
    script: Source,
    earlier: EarlierData,
    arguments: Option<Vec<String>>,
) -> Box<dyn Screen> {
    let name = script.stem();
    let question = message!(
        "'{name}' may be a script that was moved: ",
        "'{name}' taşınmış bir betik olabilir; "
    )
    .join("", &finding(&earlier))
    .join(
        "\n",
        &message!("Use that data?", "Bu veriler kullanılsın mı?"),
    );
    let dialog = Dialog::new(
        Text("Earlier data", "Önceki veriler"),
        question,
        &[YES, NO, CANCEL],
    );
    ask(dialog, HELP, move |button, cx| {
        let answered = match button {
            YES => cx.home.data().take_earlier_data(&earlier, &script),
            NO => cx.home.data().leave_earlier_data(&script, false),
            _ => return Command::Close,
        };
        match cx.checked(answered).and(arguments) {
            Some(arguments) => Command::Replace(Destination::Run {
                source: script,
                arguments,
            }),
            None => Command::Close,
        }
    })
}
