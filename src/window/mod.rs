//! The window. The app runs on a thread of its own, so nothing that the screen does can change
//! its speed.

mod app_thread;
mod audio;
mod desktop;
mod fit;
mod gpu;
pub mod icon;
mod keyboard;
mod mouse;
mod pads;
mod presenter;
mod software;
#[cfg(windows)]
#[allow(unsafe_code)]
mod stray_console;
mod view;
mod watchdog;

use crate::{
    base::{
        input::Event,
        message::{Lang, Message, message},
        problem::Problem,
    },
    platform::Session,
};
#[cfg(any(test, feature = "internals"))]
pub use app_thread::ChangeDetector;
use app_thread::{AppThread, Input, Signal};
use keyboard::Keyboard;
use mouse::Mouse;
use presenter::caught;
use view::View;
use winit::{
    application::ApplicationHandler,
    event::{ElementState, Ime, MouseButton, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    window::WindowId,
};

struct WindowHandler {
    lang: Lang,
    app_thread: AppThread,
    view: Option<View>,
    keyboard: Keyboard,
    mouse: Mouse,
    failure: Option<Message>,
}

impl WindowHandler {
    fn send(&self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.app_thread.send(Input::Event(event));
        }
    }

    fn set_visible(&self, is_visible: bool) {
        self.app_thread.send(Input::Visible(is_visible));
        if is_visible && let Some(view) = &self.view {
            view.window.request_redraw();
        }
    }

    fn map_mouse(&mut self) {
        let view_and_pointer = self.view.as_ref().zip(self.mouse.pointer);
        if let Some(pixel) = view_and_pointer.and_then(|(view, pointer)| view.pixel_at(pointer)) {
            let moved = self.mouse.move_to(pixel);
            self.send(moved);
        }
    }

    fn follow_window(&mut self) {
        let origin = self
            .view
            .as_ref()
            .and_then(|view| view.window.inner_position().ok());
        self.mouse.follow_window(origin);
        self.map_mouse();
    }

    fn fail(&mut self, why: &str, event_loop: &ActiveEventLoop) {
        self.failure = Some(message!(
            "the window cannot be drawn ({why}); --headless needs none",
            "pencere çizilemiyor ({why}); --headless pencere istemez"
        ));
        event_loop.exit();
    }
}

impl ApplicationHandler<Signal> for WindowHandler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_some() {
            return;
        }
        match View::open(event_loop, self.app_thread.first_picture.clone(), self.lang) {
            Ok(view) => self.view = Some(view),
            Err(why) => self.fail(&why, event_loop),
        }
        self.follow_window();
        self.set_visible(true);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match (signal, &mut self.view) {
            (Signal::Ended, _) => event_loop.exit(),
            (Signal::Attention, Some(view)) => view.come_forward(),
            (Signal::NewPicture, Some(view)) => {
                let mapping = view.mapping();
                if let Some(picture) = self.app_thread.take_picture() {
                    view.show(picture);
                }
                if view.mapping() != mapping {
                    self.map_mouse();
                }
            }
            (_, None) => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(view) = self.view.as_mut().filter(|view| view.window.id() == id) else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => self.send([Event::Close]),
            WindowEvent::DroppedFile(path) => {
                self.send([Event::Dropped(path.to_string_lossy().into())])
            }
            WindowEvent::RedrawRequested => {
                if let Err(why) = view.redraw(event_loop) {
                    self.fail(&why, event_loop);
                }
            }
            WindowEvent::Resized(size) => {
                self.set_visible(size.width > 0 && size.height > 0);
                self.follow_window();
            }
            WindowEvent::Moved(_) => self.follow_window(),
            WindowEvent::Occluded(is_hidden) => self.set_visible(!is_hidden),
            WindowEvent::Focused(true) => {
                self.set_visible(true);
                self.send([Event::FocusGained]);
            }
            WindowEvent::Focused(false) => {
                if view.window.is_minimized() == Some(true) {
                    self.set_visible(false);
                }
                let releases = self.keyboard.release_all();
                self.send(releases);
                self.send([Event::FocusLost]);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let events = self.keyboard.set_modifiers(modifiers.state());
                self.send(events);
            }
            // Keys that were already down when the window got the focus were not meant for it.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                // The pointer gets out of the way of someone who is using the keys.
                view.window.set_cursor_visible(false);
                let events = self.keyboard.translate(&event);
                self.send(events);
            }
            WindowEvent::Ime(Ime::Commit(text)) => self.send(keyboard::taps(&text)),
            WindowEvent::CursorMoved { position, .. } => {
                view.window.set_cursor_visible(true);
                self.mouse.pointer = Some(position);
                self.map_mouse();
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => match state {
                ElementState::Pressed => self.send([Event::MouseDown(self.mouse.pixel)]),
                ElementState::Released => self.send([Event::MouseUp(self.mouse.pixel)]),
            },
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Right,
                ..
            } => self.send([Event::RightButton(state.is_pressed())]),
            WindowEvent::MouseWheel { delta, .. } => {
                let turned = self.mouse.turn_wheel(delta);
                self.send(turned);
            }
            _ => {}
        }
    }

    /// After Cmd+Q on a Mac the process ends as soon as this returns, so work is rescued here.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
        self.app_thread.stop(None);
    }
}

/// Whether the script or the replay succeeded.
/// After a double click on Windows, the console closes with the program, so a failure gets a box.
pub fn alert_if_started_alone(_words: &str) {
    #[cfg(windows)]
    stray_console::alert(_words);
}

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
        app_thread,
        view: None,
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        failure: None,
    };
    let crash = caught(|| {
        event_loop
            .run_app(&mut handler)
            .map_err(|error| error.to_string())
    })
    .err();
    // Closing the window gives the desktop back before anything is reported.
    handler.view = None;
    handler.app_thread.stop(crash);
    let succeeded = handler.app_thread.outcome?;
    handler.failure.map_or(Ok(succeeded), |why| Err(why.into()))
}
