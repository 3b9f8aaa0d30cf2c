//! The shaders, and the render pipelines that are built from them.
//!
//! Each style of shape has a pipeline of its own, because a software adapter pays for every branch
//! of a shared shader on every quad.

use std::collections::HashMap;

use wgpu::{
    BindGroupLayout, BlendFactor, BlendState, PipelineLayout, RenderPipeline, ShaderModule,
    TextureFormat,
};

use super::Gpu;
use super::instances::Instance;
use crate::scene::{Grain, Symbol};

pub const SHADER_SOURCE: &str = concat!(
    include_str!("../../shaders/quad.wgsl"),
    include_str!("../../shaders/coverage.wgsl"),
    include_str!("../../shaders/color.wgsl"),
    include_str!("../../shaders/noise.wgsl"),
    include_str!("../../shaders/box.wgsl"),
    include_str!("../../shaders/soft.wgsl"),
    include_str!("../../shaders/light.wgsl"),
    include_str!("../../shaders/lens.wgsl"),
    include_str!("../../shaders/ink.wgsl"),
    include_str!("../../shaders/grain.wgsl"),
    include_str!("../../shaders/slab.wgsl"),
    include_str!("../../shaders/copy.wgsl"),
);

/// One of the fragment shaders in `shaders/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shader {
    Box,
    /// Draws the pixels that an opaque box covers whole.
    Fill,
    Soft,
    Light,
    Halo,
    /// Draws any part of a slab.
    SlabEdge(Grain),
    /// Draws the part of a slab's face that lies clear of its edge.
    SlabFace(Grain),
    Lens,
    LensShadow,
    PrintedDisc,
    Handwriting(Symbol),
    /// Puts the canvas on a target that stores sRGB values as they are.
    Copy,
    /// Puts the canvas on a target that encodes to sRGB by itself.
    CopyDecoded,
}

impl Shader {
    fn is_copy(self) -> bool {
        matches!(self, Shader::Copy | Shader::CopyDecoded)
    }

    fn entry_point(self) -> &'static str {
        match self {
            Shader::Box => "rounded_box",
            Shader::Fill => "fill",
            Shader::Soft => "soft",
            Shader::Light => "light",
            Shader::Halo => "halo",
            Shader::SlabEdge(_) => "slab_edge",
            Shader::SlabFace(_) => "slab_face",
            Shader::Lens => "lens",
            Shader::LensShadow => "lens_shadow",
            Shader::PrintedDisc => "printed_disc",
            Shader::Handwriting(Symbol::Cross) => "handwritten_cross",
            Shader::Handwriting(Symbol::Nought) => "handwritten_nought",
            Shader::Copy => "copy",
            Shader::CopyDecoded => "copy_decoded",
        }
    }

    /// The values of the shader's `override` constants.
    fn constants(self) -> Vec<(&'static str, f64)> {
        match self {
            Shader::SlabEdge(grain) | Shader::SlabFace(grain) => {
                vec![("GRAIN", f64::from(grain as u8))]
            }
            _ => Vec::new(),
        }
    }

    /// The shaders that write only opaque pixels need no blending.
    fn blend_state(self) -> Option<BlendState> {
        match self {
            Shader::Box
            | Shader::Soft
            | Shader::SlabEdge(_)
            | Shader::Lens
            | Shader::PrintedDisc
            | Shader::Handwriting(_) => Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Shader::Light => Some(color_blend(BlendFactor::Dst, BlendFactor::One)),
            Shader::Halo => Some(color_blend(BlendFactor::One, BlendFactor::OneMinusSrc)),
            Shader::LensShadow => Some(color_blend(BlendFactor::Zero, BlendFactor::Src)),
            Shader::Fill | Shader::SlabFace(_) | Shader::Copy | Shader::CopyDecoded => None,
        }
    }
}

/// Adds the shader's colour and the canvas's, each times its factor. The alpha stays opaque.
fn color_blend(src_factor: BlendFactor, dst_factor: BlendFactor) -> BlendState {
    let color = wgpu::BlendComponent {
        src_factor,
        dst_factor,
        operation: wgpu::BlendOperation::Add,
    };

    BlendState {
        color,
        alpha: wgpu::BlendComponent::OVER,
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
        if !self.is_built(shader, format) {
            let pipeline = self.create_pipeline(shader, format);
            self.cache.insert(key, pipeline);
        }

        &self.cache[&key]
    }

    pub fn is_built(&self, shader: Shader, format: TextureFormat) -> bool {
        self.cache.contains_key(&(shader, format))
    }

    fn create_pipeline(&self, shader: Shader, format: TextureFormat) -> RenderPipeline {
        let layout = self.create_layout(shader);
        let color_target = wgpu::ColorTargetState {
            format,
            blend: shader.blend_state(),
            write_mask: wgpu::ColorWrites::ALL,
        };

        let constants = shader.constants();
        let compilation_options = wgpu::PipelineCompilationOptions {
            constants: &constants,
            ..Default::default()
        };

        let descriptor = wgpu::RenderPipelineDescriptor {
            label: Some(shader.entry_point()),
            layout: Some(&layout),
            vertex: self.vertex_state(shader),
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(shader.entry_point()),
                compilation_options,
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
        if shader.is_copy() {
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
