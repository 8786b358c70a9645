//! The benchmarks' and fuzzers' way in. It is no public interface, and changes freely.

pub use crate::{
    app::Opening,
    artillery::{Action, Game, MatchEvent, Mode, Seat, Setup, Side},
    base::{
        geometry::{point, rect},
        message::Lang,
        source::Source,
    },
    gfx::{Blend, Canvas, FILL_PATTERNS, Face},
    script::{Pace, Recycling, Sandbox, assets::equip, check},
    sound::{EffectChannels, Speaker, parse_parts, tracks_of},
    storage::{Home, MatchRequest, scripts::stock::fonts},
    testing::{TestApp, Wires, disk_home, new_sandbox},
    ui::Activity,
    window::ChangeDetector,
};

/// Each takes any bytes as a file of its kind, and uses whatever is accepted. None may panic or
/// hang.
pub mod readers {
    use super::{Canvas, Face, Lang, Sandbox, Source, fonts, point};
    use crate::{
        base::text,
        chart::{export, picture},
        gfx::{Fonts, font::Font},
        net::letter::{Letter, Retelling},
        sound::{Sound, Speaker, parse_music},
        storage::{Preferences, Replay, Save, Stored},
        ui::{
            artillery::{ReplayView, Scenery},
            sharing::charting,
        },
    };
    use std::sync::Arc;

    thread_local! {
        static FONTS: Arc<Fonts> = fonts();
        static SANDBOX: Sandbox = super::new_sandbox();
    }

    fn source(bytes: &[u8]) -> Source {
        Source::new(
            "fuzz",
            &text::cleaned(&crate::base::encoding::decode(bytes)),
        )
    }

    fn canvas() -> Canvas {
        Canvas::new(320, 200, FONTS.with(Arc::clone))
    }

    pub fn save(bytes: &[u8]) {
        let Ok(Save {
            mut game, saved_at, ..
        }) = Save::parse(&source(bytes).text, "fuzz")
        else {
            return;
        };
        SANDBOX.with(|sandbox| {
            let mut scenery = Scenery::default();
            scenery.tick(game.state(), &[], sandbox);
            scenery.draw(
                &mut canvas(),
                game.state(),
                &game.record.names,
                true,
                Lang::Tr,
            );
            let _ = (
                game.fire(game.state().thrower().aim, sandbox),
                saved_at.file_stem(),
            );
            let written = Save::of(&game, saved_at)
                .to_bytes()
                .expect("a loaded game can be saved");
            Save::parse(&crate::base::encoding::decode(&written), "again")
                .expect("and loaded again");
        });
    }

    pub fn replay(bytes: &[u8]) {
        let Ok(replay) = Replay::parse(&source(bytes).text, "fuzz") else {
            return;
        };
        SANDBOX.with(|sandbox| {
            let Ok(ReplayView { mut playback, .. }) = ReplayView::new(replay, "fuzz", sandbox)
            else {
                return;
            };
            while !playback.is_finished() {
                playback.step(sandbox);
            }
        });
    }

    /// The bytes are messages, each after a byte of its length. A seated guest sends them to the host,
    /// and so does a stranger. Then a host sends them to a guest.
    pub fn messages(bytes: &[u8]) {
        SANDBOX.with(|sandbox| crate::testing::table::feed(bytes, sandbox));
    }

    pub fn letter(bytes: &[u8]) {
        let Ok(letter) = Letter::read(&source(bytes).text) else {
            return;
        };
        SANDBOX.with(|sandbox| {
            let Ok(mut retelling) = Retelling::new(letter, sandbox) else {
                return;
            };
            while !retelling.is_done() && retelling.step(sandbox).is_ok() {}
            let _ = retelling.finish();
        });
    }

    pub fn settings(bytes: &[u8]) {
        let _ = Preferences::parse(&source(bytes)).map_err(|problem| problem.report(Lang::Tr));
    }

    pub fn keys(bytes: &[u8]) {
        let _ = crate::platform::key_file::parse(&source(bytes))
            .map_err(|problem| problem.report(Lang::Tr));
    }

    pub fn font(bytes: &[u8]) {
        if let Ok(font) =
            Font::parse(&source(bytes), Face::Wide).map_err(|problem| problem.report(Lang::Tr))
        {
            Canvas::new(32, 8, Arc::new(Fonts::new(|_| font.clone()))).label(
                point(-3, 0),
                Face::Wide,
                "Ağé€",
                1,
            );
        }
    }

    pub fn music(bytes: &[u8]) {
        let Ok(music) = parse_music(&source(bytes).text) else {
            return;
        };
        let mut speaker = Speaker::new(8000);
        speaker.take(Sound::Tune(music.notes));
        assert!((0..500).all(|_| speaker.next_sample().abs() <= 1.0));
    }

    pub fn chart(bytes: &[u8]) {
        let source = source(bytes);
        for problem in super::check(&source, &super::disk_home("/no such home".as_ref())) {
            problem.report(Lang::Tr);
        }
        let Ok(charts) = charting::charts(&source, None, Lang::Tr) else {
            return;
        };
        let _ = (export::svg(&charts), export::mermaid(&charts));
        charts
            .iter()
            .for_each(|chart| picture::draw(&mut canvas(), chart, point(0, 0), Some(0)));
    }
}
