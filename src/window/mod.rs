//! The window. The app runs on a thread of its own, so nothing that the screen does can change
//! its speed.

mod app_thread;
mod audio;
mod desktop;
mod fit;
mod gpu;
pub mod icon;
mod keyboard;
mod presenter;
mod software;
#[cfg(windows)]
#[allow(unsafe_code)]
mod stray_console;
mod watchdog;

use crate::{
    base::{
        geometry::Point,
        input::Event,
        message::{Lang, Message, message},
        problem::Problem,
    },
    platform::{Session, streams},
};
#[cfg(any(test, feature = "internals"))]
pub use app_thread::ChangeDetector;
use app_thread::{Input, Picture, Signal};
use fit::Fit;
use keyboard::Keyboard;
use presenter::{Presenter, caught};
use std::sync::{Arc, Mutex, mpsc::Sender};
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize},
    event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Fullscreen, Window, WindowId},
};

const LINES_PER_WHEEL_CLICK: f64 = 3.0;
const PIXELS_PER_WHEEL_LINE: f64 = 16.0;

struct WindowHandler {
    lang: Lang,
    inputs: Sender<Input>,
    /// The app leaves its newest picture here, so a slow screen skips frames and queues none.
    newest: Arc<Mutex<Option<Picture>>>,
    picture: Picture,
    /// Before the window, so that it is dropped first.
    presenter: Option<Box<dyn Presenter>>,
    window: Option<Arc<Window>>,
    keyboard: Keyboard,
    mouse: Point,
    wheel: f64,
    failure: Option<Message>,
}

fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

impl WindowHandler {
    fn send(&self, event: Event) {
        // An app that has ended says so through the event loop.
        let _ = self.inputs.send(Input::Event(event));
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let attributes = Window::default_attributes()
            .with_title("Bomba")
            .with_window_icon(icon::for_window())
            .with_inner_size(LogicalSize::new(800, 600))
            .with_fullscreen(fullscreen(self.picture.fullscreen));
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "bomba", "bomba");
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| error.to_string())?,
        );
        self.window = Some(window.clone());
        if std::env::var_os("BOMBA_NO_GPU").is_some() {
            return self.fall_back("BOMBA_NO_GPU");
        }
        match caught(|| gpu::Gpu::new(window)) {
            Ok(gpu) => self.presenter = Some(Box::new(gpu)),
            Err(why) => self.fall_back(&why)?,
        }
        Ok(())
    }

    fn fall_back(&mut self, why: &str) -> Result<(), String> {
        streams::warn(
            message!(
                "No GPU ({why}); drawing through softbuffer.",
                "GPU yok ({why}); softbuffer ile çiziliyor."
            )
            .get(self.lang),
        );
        self.presenter = None;
        self.presenter = self
            .window
            .clone()
            .map(software::Software::new)
            .transpose()?
            .map(|software| Box::new(software) as _);
        Ok(())
    }

    fn fit(&self) -> Option<Fit> {
        let PhysicalSize { width, height } = self.window.as_ref()?.inner_size();
        Fit::new(width, height, self.picture.crt)
    }

    fn redraw(&mut self) -> Result<(), String> {
        let (Some(fit), Some(presenter)) = (self.fit(), &mut self.presenter) else {
            return Ok(());
        };
        let Err(why) = caught(|| presenter.present(&self.picture.frame, &fit)) else {
            return Ok(());
        };
        // A GPU can be lost in mid-game, as when a laptop wakes.
        self.fall_back(&why)?;
        self.presenter.as_mut().map_or(Ok(()), |presenter| {
            presenter.present(&self.picture.frame, &fit)
        })
    }

    fn check(&mut self, result: Result<(), String>, event_loop: &ActiveEventLoop) {
        if let Err(why) = result {
            self.failure = Some(message!(
                "the window cannot be drawn ({why}); --headless needs none",
                "pencere çizilemiyor ({why}); --headless pencere istemez"
            ));
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Signal> for WindowHandler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = self.open(event_loop);
            self.check(opened, event_loop);
            let _ = self.inputs.send(Input::Visible(true));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        let Signal::NewPicture = signal else {
            return event_loop.exit();
        };
        let Some(picture) = self.newest.lock().ok().and_then(|mut newest| newest.take()) else {
            return;
        };
        if let Some(window) = &self.window {
            if picture.fullscreen != self.picture.fullscreen {
                window.set_fullscreen(fullscreen(picture.fullscreen));
            }
            window.request_redraw();
        }
        self.picture = picture;
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // The pointer gets out of the way of someone who is using the keys.
        if let (WindowEvent::KeyboardInput { .. } | WindowEvent::CursorMoved { .. }, Some(window)) =
            (&event, &self.window)
        {
            window.set_cursor_visible(matches!(event, WindowEvent::CursorMoved { .. }));
        }
        match event {
            WindowEvent::CloseRequested => self.send(Event::Close),
            WindowEvent::RedrawRequested => {
                let drawn = self.redraw();
                self.check(drawn, event_loop);
            }
            WindowEvent::Resized(size) => {
                let _ = self
                    .inputs
                    .send(Input::Visible(size.width > 0 && size.height > 0));
                if let Some(window) = &self.window {
                    window.request_redraw();
                }
            }
            WindowEvent::Occluded(is_hidden) => _ = self.inputs.send(Input::Visible(!is_hidden)),
            WindowEvent::Focused(true) => {
                let _ = self.inputs.send(Input::Visible(true));
                self.send(Event::FocusGained);
            }
            WindowEvent::Focused(false) => {
                self.keyboard
                    .release_all()
                    .into_iter()
                    .chain([Event::FocusLost])
                    .for_each(|event| self.send(event));
                if self
                    .window
                    .as_ref()
                    .and_then(|window| window.is_minimized())
                    == Some(true)
                {
                    let _ = self.inputs.send(Input::Visible(false));
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // Keys that were already down when the window got the focus were not meant for it.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self
                .keyboard
                .translate(&event)
                .into_iter()
                .for_each(|event| self.send(event)),
            WindowEvent::CursorMoved { position, .. } => {
                let is_curved = self
                    .presenter
                    .as_ref()
                    .is_some_and(|presenter| presenter.curves());
                let Some(at) = self.fit().map(|fit| {
                    fit.pixel_at(
                        position.x,
                        position.y,
                        self.picture.frame.surface.bounds(),
                        is_curved,
                    )
                }) else {
                    return;
                };
                if std::mem::replace(&mut self.mouse, at) != at {
                    self.send(Event::MouseMove(at));
                }
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                self.send(if state == ElementState::Pressed {
                    Event::MouseDown(self.mouse)
                } else {
                    Event::MouseUp(self.mouse)
                });
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, clicks) => {
                        f64::from(clicks) * LINES_PER_WHEEL_CLICK
                    }
                    MouseScrollDelta::PixelDelta(distance) => distance.y / PIXELS_PER_WHEEL_LINE,
                };
                if self.wheel.abs() >= 1.0 {
                    self.send(Event::Wheel(self.wheel.clamp(-100.0, 100.0) as i32));
                    self.wheel = self.wheel.fract();
                }
            }
            _ => {}
        }
    }
}

/// Whether the script or the replay succeeded.
pub fn run(session: Session) -> Result<bool, Problem> {
    let no_display = || {
        message!(
            "there is no display to open a window on; use --headless",
            "pencere açılacak bir ekran yok; --headless kullanın"
        )
    };
    let event_loop = caught(|| {
        EventLoop::<Signal>::with_user_event()
            .build()
            .map_err(|error| error.to_string())
    })
    .map_err(|_| no_display())?;
    let lang = session.launch.lang;
    let app_thread = app_thread::start(session, event_loop.create_proxy())?;
    #[cfg(windows)]
    stray_console::close();
    let mut handler = WindowHandler {
        lang,
        inputs: app_thread.inputs.clone(),
        newest: app_thread.newest.clone(),
        picture: app_thread.first_picture.clone(),
        presenter: None,
        window: None,
        keyboard: Keyboard::default(),
        mouse: Default::default(),
        wheel: 0.0,
        failure: None,
    };
    let crash = caught(|| {
        event_loop
            .run_app(&mut handler)
            .map_err(|error| error.to_string())
    })
    .err();
    let failure = handler.failure.take();
    // Closing the window gives the desktop back before anything is reported.
    drop(handler);
    let succeeded = app_thread.finish(crash)?;
    failure.map_or(Ok(succeeded), |why| Err(why.into()))
}
