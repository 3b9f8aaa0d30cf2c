//! One pipeline for each look, because a software adapter pays for every branch of a shared shader on every quad.

use std::collections::HashMap;

use wgpu::{BindGroupLayout, RenderPipeline, ShaderModule, TextureFormat};

use super::Gpu;
use super::instances::Instance;

const SOURCE: &str = concat!(
    include_str!("../../shaders/quad.wgsl"),
    include_str!("../../shaders/coverage.wgsl"),
    include_str!("../../shaders/color.wgsl"),
    include_str!("../../shaders/box.wgsl"),
    include_str!("../../shaders/soft.wgsl"),
    include_str!("../../shaders/stone.wgsl"),
    include_str!("../../shaders/wood.wgsl"),
    include_str!("../../shaders/picture.wgsl"),
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shader {
    Box,
    Fill,
    Soft,
    LitDisc,
    LitDiscEncoded,
    Wood,
    Gradient,
    LinearLayer,
    LinearLayerInterior,
    Copy,
    CopyDecoded,
}

impl Shader {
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

    fn is_copy(self) -> bool {
        matches!(self, Shader::Copy | Shader::CopyDecoded)
    }

    fn is_opaque(self) -> bool {
        self.is_copy()
            || matches!(
                self,
                Shader::Fill | Shader::Wood | Shader::Gradient | Shader::LinearLayerInterior
            )
    }

    pub fn reads_texture(self) -> bool {
        self.is_copy() || matches!(self, Shader::LinearLayer | Shader::LinearLayerInterior)
    }
}

pub struct Pipelines {
    gpu: Gpu,
    module: ShaderModule,
    pub texture_layout: BindGroupLayout,
    built: HashMap<(Shader, TextureFormat), RenderPipeline>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Pipelines {
        Pipelines::from_source(gpu, SOURCE)
    }

    fn from_source(gpu: &Gpu, source: &str) -> Pipelines {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = gpu
            .create()
            .create_shader_module(wgpu::ShaderModuleDescriptor {
                label: Some("shapes"),
                source,
            });
        let picture = wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty: wgpu::BindingType::Texture {
                sample_type: wgpu::TextureSampleType::Float { filterable: false },
                view_dimension: wgpu::TextureViewDimension::D2,
                multisampled: false,
            },
            count: None,
        };
        let texture_layout =
            gpu.create()
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                    label: None,
                    entries: &[picture],
                });
        Pipelines {
            gpu: gpu.clone(),
            module,
            texture_layout,
            built: HashMap::new(),
        }
    }

    /// The real shaders, with one piece of their text replaced.
    #[cfg(test)]
    pub fn altered(gpu: &Gpu, from: &str, to: &str) -> Pipelines {
        assert!(SOURCE.contains(from));
        Pipelines::from_source(gpu, &SOURCE.replace(from, to))
    }

    /// Builds the pipeline on first use.
    pub fn get(&mut self, shader: Shader, format: TextureFormat) -> &RenderPipeline {
        if !self.built.contains_key(&(shader, format)) {
            self.built
                .insert((shader, format), self.build(shader, format));
        }
        &self.built[&(shader, format)]
    }

    fn build(&self, shader: Shader, format: TextureFormat) -> RenderPipeline {
        let picture = [Some(&self.texture_layout)];
        let layout = self
            .gpu
            .create()
            .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: if shader.reads_texture() {
                    &picture
                } else {
                    &[]
                },
                ..Default::default()
            });
        let blend = (!shader.is_opaque()).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        self.gpu
            .create()
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(shader.entry_point()),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &self.module,
                    entry_point: Some(if shader.is_copy() {
                        "whole_target"
                    } else {
                        "quad"
                    }),
                    compilation_options: Default::default(),
                    buffers: if shader.is_copy() {
                        &[]
                    } else {
                        &[Some(Instance::LAYOUT)]
                    },
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.module,
                    entry_point: Some(shader.entry_point()),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        format,
                        blend,
                        write_mask: wgpu::ColorWrites::ALL,
                    })],
                }),
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
    }
}
