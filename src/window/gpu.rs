//! Presents through pixels, with a shader of our own for the 4:3 stretch and the CRT look.

use super::{
    fit::{CURVE, Fit},
    presenter::{Presenter, caught},
    watchdog::Watchdog,
};
use crate::gfx::Frame;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    time::{Duration, Instant},
};
use winit::window::Window;

const SETTLING: Duration = Duration::from_millis(100);

/// What a pipeline was built for: the framebuffer's size, and whether it has the CRT look.
type Purpose = ((u32, u32), bool);

pub struct Gpu {
    window: Arc<Window>,
    /// `None` after the watchdog has destroyed it, until the next frame.
    device: Option<Device>,
    /// The window's size, and since when it has had it.
    steady: ((u32, u32), Instant),
}

impl Gpu {
    pub fn new(window: Arc<Window>) -> Result<Self, String> {
        Ok(Self {
            device: Some(Device::new(window.clone())?),
            window,
            steady: ((0, 0), Instant::now()),
        })
    }
}

impl Presenter for Gpu {
    fn present(&mut self, frame: &Frame, fit: &Fit) -> Result<(), String> {
        // One change of size is seldom alone, and each that meets a frame costs a device: see the
        // watchdog.
        if self.steady.0 != (fit.window_width, fit.window_height) {
            self.steady = ((fit.window_width, fit.window_height), Instant::now());
        }
        if self.steady.1.elapsed() < SETTLING {
            std::thread::sleep(SETTLING / 10);
            self.window.request_redraw();
            return Ok(());
        }
        let mut device = self
            .device
            .take()
            .map_or_else(|| Device::new(self.window.clone()), Ok)?;
        let rendered = caught(|| device.render(frame, fit, &self.window));
        if device.watchdog.has_fired() {
            // wgpu may panic while it lets go of a destroyed device.
            let _ = catch_unwind(AssertUnwindSafe(move || drop(device)));
            self.window.request_redraw();
            return Ok(());
        }
        self.device = Some(device);
        rendered
    }

    fn curves(&self) -> bool {
        true
    }
}

struct Device {
    /// Before `pixels`, so that the window's own thread is the last to hold the device.
    watchdog: Watchdog,
    pixels: Pixels<'static>,
    window_size: (u32, u32),
    pipeline: Option<(Purpose, wgpu::RenderPipeline, wgpu::BindGroup)>,
}

impl Device {
    fn new(window: Arc<Window>) -> Result<Self, String> {
        let window_size = (
            window.inner_size().width.max(1),
            window.inner_size().height.max(1),
        );
        let builder = PixelsBuilder::new(
            1,
            1,
            SurfaceTexture::new(window_size.0, window_size.1, window.clone()),
        );
        let pixels = builder.build().map_err(|error| error.to_string())?;
        Ok(Self {
            watchdog: Watchdog::new(&window, pixels.device().clone()),
            pixels,
            window_size,
            pipeline: None,
        })
    }

    fn build_pipeline(&self, crt: bool) -> (wgpu::RenderPipeline, wgpu::BindGroup) {
        let device = self.pixels.device();
        let source = include_str!("screen.wgsl")
            .replace("CRT: bool = false", &format!("CRT: bool = {crt}"))
            .replace("CURVE: f32 = 0.0", &format!("CURVE: f32 = {CURVE}"));
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                buffers: &[],
                compilation_options: Default::default(),
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                targets: &[Some(self.pixels.render_texture_format().into())],
                compilation_options: Default::default(),
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let linear = wgpu::FilterMode::Linear;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        let view = self.pixels.texture().create_view(&Default::default());
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&view),
                },
                wgpu::BindGroupEntry {
                    binding: 1,
                    resource: wgpu::BindingResource::Sampler(&sampler),
                },
            ],
        });
        (pipeline, bindings)
    }

    fn render(&mut self, frame: &Frame, fit: &Fit, window: &Window) -> Result<(), String> {
        let size = (frame.surface.width() as u32, frame.surface.height() as u32);
        let window_size = (fit.window_width, fit.window_height);
        if std::mem::replace(&mut self.window_size, window_size) != window_size {
            self.pixels
                .resize_surface(window_size.0, window_size.1)
                .map_err(|error| error.to_string())?;
        }
        let (purpose, pipeline, bindings) = match self
            .pipeline
            .take()
            .filter(|(purpose, ..)| *purpose == (size, fit.crt))
        {
            Some(built) => built,
            None => {
                self.pixels
                    .resize_buffer(size.0, size.1)
                    .map_err(|error| error.to_string())?;
                let (pipeline, bindings) = self.build_pipeline(fit.crt);
                ((size, fit.crt), pipeline, bindings)
            }
        };
        frame.write_rgba(self.pixels.frame_mut());
        let render = || {
            self.pixels.render_with(|encoder, view, _| {
                let ops = wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                };
                let target = wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops,
                };
                let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                    color_attachments: &[Some(target)],
                    ..Default::default()
                });
                let area = fit.picture;
                pass.set_viewport(
                    area.left as f32,
                    area.top as f32,
                    area.width() as f32,
                    area.height() as f32,
                    0.0,
                    1.0,
                );
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &bindings, &[]);
                pass.draw(0..3, 0..1);
                // On Wayland this holds redraws back while the window cannot be seen. One would
                // block.
                window.pre_present_notify();
                Ok(())
            })
        };
        let rendered = self.watchdog.watch(window_size, render);
        self.pipeline = Some((purpose, pipeline, bindings));
        rendered.map_err(|error| error.to_string())
    }
}
