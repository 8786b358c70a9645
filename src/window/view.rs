//! The window itself, and whatever draws into it.

use super::{
    app_thread::Picture,
    fit::Fit,
    gpu::Gpu,
    icon,
    presenter::{Presenter, caught},
    software::Software,
};
use crate::{
    base::{
        geometry::Point,
        message::{Lang, message},
    },
    platform::streams,
};
use std::sync::Arc;
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, UserAttentionType, Window},
};

pub struct View {
    /// Before the window, so that it is dropped first.
    presenter: Option<Box<dyn Presenter>>,
    pub window: Arc<Window>,
    picture: Picture,
    lang: Lang,
}

fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

fn new_window(event_loop: &ActiveEventLoop, is_fullscreen: bool) -> Result<Arc<Window>, String> {
    let attributes = Window::default_attributes()
        .with_title("Bomba")
        .with_window_icon(icon::for_window())
        .with_inner_size(LogicalSize::new(800, 600))
        .with_fullscreen(fullscreen(is_fullscreen));
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "bomba", "bomba");
    let window = event_loop
        .create_window(attributes)
        .map_err(|error| error.to_string())?;
    // A Mac's dead keys work only through its input method.
    window.set_ime_allowed(cfg!(target_os = "macos"));
    Ok(Arc::new(window))
}

impl View {
    pub fn open(
        event_loop: &ActiveEventLoop,
        picture: Picture,
        lang: Lang,
    ) -> Result<Self, String> {
        let window = new_window(event_loop, picture.fullscreen)?;
        let mut view = Self {
            presenter: None,
            window: window.clone(),
            picture,
            lang,
        };
        if std::env::var_os("BOMBA_NO_GPU").is_some() {
            view.draw_without_gpu("BOMBA_NO_GPU")?;
            return Ok(view);
        }
        match caught(|| Gpu::new(window)) {
            Ok(gpu) => view.presenter = Some(Box::new(gpu)),
            Err(why) => view.give_up_gpu(&why, event_loop)?,
        }
        Ok(view)
    }

    fn draw_without_gpu(&mut self, why: &str) -> Result<(), String> {
        let notice = message!(
            "No GPU ({why}); drawing through softbuffer.",
            "GPU yok ({why}); softbuffer ile çiziliyor."
        );
        streams::warn(notice.get(self.lang));
        self.presenter = Some(Box::new(Software::new(self.window.clone())?));
        Ok(())
    }

    fn give_up_gpu(&mut self, why: &str, event_loop: &ActiveEventLoop) -> Result<(), String> {
        self.presenter = None;
        // GDI cannot draw on a window that has ever had a flip-model swap chain.
        if cfg!(windows) {
            self.window = new_window(event_loop, self.picture.fullscreen)?;
        }
        self.draw_without_gpu(why)
    }

    pub fn show(&mut self, picture: Picture) {
        if picture.fullscreen != self.picture.fullscreen {
            self.window.set_fullscreen(fullscreen(picture.fullscreen));
        }
        self.window.request_redraw();
        self.picture = picture;
    }

    fn fit(&self) -> Option<Fit> {
        let PhysicalSize { width, height } = self.window.inner_size();
        Fit::new(width, height, self.picture.crt)
    }

    fn present(&mut self) -> Result<(), String> {
        match (self.fit(), &mut self.presenter) {
            (Some(fit), Some(presenter)) => caught(|| presenter.present(&self.picture.frame, &fit)),
            _ => Ok(()),
        }
    }

    pub fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let Err(why) = self.present() else {
            return Ok(());
        };
        // A GPU can be lost in mid-game, as when a laptop wakes.
        self.give_up_gpu(&why, event_loop)?;
        self.present()
    }

    /// All that decides which pixel lies under a place in the window, but for the window's size.
    pub fn mapping(&self) -> (i32, bool) {
        (self.picture.frame.surface.height(), self.picture.crt)
    }

    pub fn pixel_at(&self, pointer: PhysicalPosition<f64>) -> Option<Point> {
        let is_curved = self.presenter.as_ref()?.curves();
        let bounds = self.picture.frame.surface.bounds();
        Some(
            self.fit()?
                .pixel_at(pointer.x, pointer.y, bounds, is_curved),
        )
    }

    /// A system may refuse to raise a window, but each can flash it.
    pub fn come_forward(&self) {
        self.window.set_minimized(false);
        self.window
            .request_user_attention(Some(UserAttentionType::Critical));
        self.window.focus_window();
    }
}
