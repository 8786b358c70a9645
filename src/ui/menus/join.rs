//! Joining a friend's match: by its address and code, or by pasting its link.

use crate::{
    artillery::{Mode, Seat},
    base::{
        input::{Event, Key},
        message::{Lang, Message, Text, message},
    },
    gfx::Canvas,
    net::{Guest, GuestState, Invitation, letter},
    script::assets,
    ui::{
        Activity, Command, Context, Destination, Screen,
        artillery::scene::backdrop,
        widgets::{Button, CANCEL, Dialog},
    },
};

const TITLE: Text = Text("Join a friend", "Arkadaşa katıl");
const JOIN: Button = Button {
    label: Text("Join", "Katıl"),
    keys: "jk",
};
const ADDRESS: usize = 0;
const CODE: usize = 1;
const NAME: usize = 2;

pub struct Join {
    form: Dialog,
    seat: Seat,
    /// With what is shown until the host answers.
    knocking: Option<(Guest, Dialog)>,
}

impl Join {
    /// With a `seat`, the command line or a link has said all, and it knocks at once.
    pub fn new(invitation: Invitation, seat: Option<Seat>, cx: &mut Context) -> Self {
        let mut progress = cx.home.profile().progress().unwrap_or_default();
        let own_name = progress.choices(Mode::Battle).names.first().cloned();
        let name = seat
            .as_ref()
            .and_then(|seat| seat.name.clone())
            .or(own_name);
        let advice = message!(
            "Type what the host's screen shows. A match that came in a chat can be pasted here too.",
            "Ev sahibinin ekranındaki bilgileri yazın. Sohbetten gelen bir maçı da buraya yapıştırabilirsiniz."
        );
        let form = Dialog::new(TITLE, advice, &[JOIN, CANCEL])
            .with_field(Text("Address", "Adres"), &invitation.address)
            .with_field(Text("Code", "Kod"), &invitation.code)
            .with_field(Text("Your name", "Adınız"), &name.unwrap_or_default());
        let mut screen = Self {
            form,
            seat: seat.clone().unwrap_or_default(),
            knocking: None,
        };
        if seat.is_some() {
            screen.knock(cx);
        } else if !invitation.address.is_empty() {
            screen.form.focus_on(CODE);
        }
        screen
    }

    fn knock(&mut self, cx: &mut Context) {
        match Invitation::typed(&self.form.field(ADDRESS), &self.form.field(CODE)) {
            Err(why) => self.form.refuse(why, ADDRESS),
            Ok(invitation) => {
                let address = &invitation.address;
                let waiting = Dialog::new(
                    TITLE,
                    message!(
                        "Connecting to {address}…",
                        "{address} adresine bağlanılıyor…"
                    ),
                    &[CANCEL],
                );
                self.knocking = Some((
                    Guest::knock(cx.network.clone(), invitation, &self.form.field(NAME)),
                    waiting,
                ));
            }
        }
    }

    fn give_up(&mut self, why: Message, cx: &mut Context) {
        cx.commands
            .extend([Command::Log(why.clone().into()), Command::SetFailed(true)]);
        self.form.refuse(why, CODE);
    }
}

impl Screen for Join {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        if let Some((_, waiting)) = &mut self.knocking {
            if waiting.event(event).is_some() && event.key() != Some(Key::Enter) {
                self.knocking = None;
            }
            return;
        }
        match event {
            Event::Paste(words) if letter::is_in(words) => {
                cx.command(Command::Replace(Destination::Letter(words.clone())))
            }
            _ => match self.form.event(event) {
                Some(JOIN) if letter::is_in(&self.form.field(ADDRESS)) => cx.command(
                    Command::Replace(Destination::Letter(self.form.field(ADDRESS))),
                ),
                Some(JOIN) => self.knock(cx),
                Some(_) => cx.command(Command::Close),
                None => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some((mut guest, waiting)) = self.knocking.take() else {
            return;
        };
        match (guest.receive(), guest.state.clone()) {
            (Some(mut game), _) => {
                let mut seat = Seat {
                    name: game.seats[guest.side.index()].name.clone(),
                    ..self.seat.clone()
                };
                assets::equip_seats([&mut seat], &cx.home);
                game.reseat(
                    game.state()
                        .sides()
                        .map(|side| (side == guest.side).then(|| seat.clone())),
                );
                let joined = Destination::Joined(Box::new((guest, game)));
                cx.commands
                    .extend([Command::SetFailed(false), Command::Replace(joined)]);
            }
            (None, GuestState::Failed(why)) => self.give_up(why, cx),
            (None, _) => self.knocking = Some((guest, waiting)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        self.knocking
            .as_ref()
            .map_or(&self.form, |(_, waiting)| waiting)
            .draw(canvas, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "Join a friend\nThe host chooses New game or Battle, and makes a player a friend on the network. Both machines must be on one network. Far apart, play by link.",
            "Arkadaşa katıl\nEv sahibi Yeni oyun ya da Savaş ekranında bir oyuncuyu ağdaki arkadaş yapar. İki makine aynı ağda olmalıdır. Uzaktaysanız bağlantıyla oynayın.",
        ).into()
    }

    fn activity(&self) -> Activity {
        match self.knocking {
            Some(_) => Activity::WaitingForOthers,
            None => Activity::WaitingForUser,
        }
    }
}
