//! The shaders, and the render pipelines that are built from them.
//!
//! Each style of shape has a pipeline of its own, because a software adapter pays for every branch
//! of a shared shader on every quad.

use std::collections::HashMap;

use wgpu::{BindGroupLayout, PipelineLayout, RenderPipeline, ShaderModule, TextureFormat};

use super::Gpu;
use super::instances::Instance;

pub const SHADER_SOURCE: &str = concat!(
    include_str!("../../shaders/quad.wgsl"),
    include_str!("../../shaders/coverage.wgsl"),
    include_str!("../../shaders/color.wgsl"),
    include_str!("../../shaders/box.wgsl"),
    include_str!("../../shaders/soft.wgsl"),
    include_str!("../../shaders/stone.wgsl"),
    include_str!("../../shaders/wood.wgsl"),
    include_str!("../../shaders/picture.wgsl"),
);

/// One of the fragment shaders in `shaders/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shader {
    Box,
    /// Draws the interior of an opaque box.
    Fill,
    Soft,
    /// Draws a lit disc into the linear layer.
    LitDisc,
    /// Draws a lit disc onto the sRGB canvas.
    LitDiscEncoded,
    Wood,
    Gradient,
    /// Draws the linear layer onto the canvas, with rounded corners.
    LinearLayer,
    /// Draws the part of the linear layer that lies between its corners.
    LinearLayerInterior,
    /// Puts the canvas on a target that stores sRGB values as they are.
    Copy,
    /// Puts the canvas on a target that encodes to sRGB by itself.
    CopyDecoded,
}

impl Shader {
    pub fn reads_texture(self) -> bool {
        self.is_copy() || matches!(self, Shader::LinearLayer | Shader::LinearLayerInterior)
    }

    fn is_copy(self) -> bool {
        matches!(self, Shader::Copy | Shader::CopyDecoded)
    }

    fn entry_point(self) -> &'static str {
        match self {
            Shader::Box => "rounded_box",
            Shader::Fill => "fill",
            Shader::Soft => "soft",
            Shader::LitDisc => "lit_disc",
            Shader::LitDiscEncoded => "lit_disc_encoded",
            Shader::Wood => "wood",
            Shader::Gradient => "gradient",
            Shader::LinearLayer => "lit_picture",
            Shader::LinearLayerInterior => "lit_interior",
            Shader::Copy => "copy",
            Shader::CopyDecoded => "copy_decoded",
        }
    }

    /// The shaders that write only opaque pixels need no blending.
    fn blend_state(self) -> Option<wgpu::BlendState> {
        match self {
            Shader::Box
            | Shader::Soft
            | Shader::LitDisc
            | Shader::LitDiscEncoded
            | Shader::LinearLayer => Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Shader::Fill
            | Shader::Wood
            | Shader::Gradient
            | Shader::LinearLayerInterior
            | Shader::Copy
            | Shader::CopyDecoded => None,
        }
    }
}

pub struct Pipelines {
    gpu: Gpu,
    module: ShaderModule,
    /// The layout of the bind group through which a shader reads a texture.
    pub texture_layout: BindGroupLayout,
    cache: HashMap<(Shader, TextureFormat), RenderPipeline>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Pipelines {
        Pipelines::from_source(gpu, SHADER_SOURCE)
    }

    pub fn from_source(gpu: &Gpu, source: &str) -> Pipelines {
        let descriptor = wgpu::ShaderModuleDescriptor {
            label: Some("shapes"),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        };

        Pipelines {
            gpu: gpu.clone(),
            module: gpu.counted_device().create_shader_module(descriptor),
            texture_layout: create_texture_layout(gpu),
            cache: HashMap::new(),
        }
    }

    /// Returns the pipeline for a target of this format. It is built on first use.
    pub fn get(&mut self, shader: Shader, format: TextureFormat) -> &RenderPipeline {
        let key = (shader, format);
        if !self.cache.contains_key(&key) {
            let pipeline = self.create_pipeline(shader, format);
            self.cache.insert(key, pipeline);
        }

        &self.cache[&key]
    }

    fn create_pipeline(&self, shader: Shader, format: TextureFormat) -> RenderPipeline {
        let layout = self.create_layout(shader);
        let color_target = wgpu::ColorTargetState {
            format,
            blend: shader.blend_state(),
            write_mask: wgpu::ColorWrites::ALL,
        };

        let descriptor = wgpu::RenderPipelineDescriptor {
            label: Some(shader.entry_point()),
            layout: Some(&layout),
            vertex: self.vertex_state(shader),
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(shader.entry_point()),
                compilation_options: Default::default(),
                targets: &[Some(color_target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        };
        self.gpu
            .counted_device()
            .create_render_pipeline(&descriptor)
    }

    fn create_layout(&self, shader: Shader) -> PipelineLayout {
        let texture_layouts = [Some(&self.texture_layout)];
        let mut descriptor = wgpu::PipelineLayoutDescriptor::default();
        if shader.reads_texture() {
            descriptor.bind_group_layouts = &texture_layouts;
        }

        self.gpu
            .counted_device()
            .create_pipeline_layout(&descriptor)
    }

    /// A copy draws one triangle over the whole target. Everything else draws instanced quads.
    fn vertex_state(&self, shader: Shader) -> wgpu::VertexState<'_> {
        let (entry_point, buffers): (_, &[_]) = if shader.is_copy() {
            ("whole_target", &[])
        } else {
            ("quad", &[Some(Instance::LAYOUT)])
        };

        wgpu::VertexState {
            module: &self.module,
            entry_point: Some(entry_point),
            compilation_options: Default::default(),
            buffers,
        }
    }
}

fn create_texture_layout(gpu: &Gpu) -> BindGroupLayout {
    let texture = wgpu::BindGroupLayoutEntry {
        binding: 0,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty: wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: false },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        },
        count: None,
    };

    let descriptor = wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[texture],
    };
    gpu.counted_device().create_bind_group_layout(&descriptor)
}
