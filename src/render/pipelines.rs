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
pub enum Program {
    Box,
    Fill,
    Soft,
    LitDisc,
    LitDiscEncoded,
    Wood,
    Gradient,
    LitPicture,
    LitInterior,
    Copy,
    CopyDecoded,
}

impl Program {
    fn entry_point(self) -> &'static str {
        match self {
            Program::Box => "rounded_box",
            Program::Fill => "fill",
            Program::Soft => "soft",
            Program::LitDisc => "lit_disc",
            Program::LitDiscEncoded => "lit_disc_encoded",
            Program::Wood => "wood",
            Program::Gradient => "gradient",
            Program::LitPicture => "lit_picture",
            Program::LitInterior => "lit_interior",
            Program::Copy => "copy",
            Program::CopyDecoded => "copy_decoded",
        }
    }

    fn is_copy(self) -> bool {
        matches!(self, Program::Copy | Program::CopyDecoded)
    }

    fn is_opaque(self) -> bool {
        self.is_copy()
            || matches!(
                self,
                Program::Fill | Program::Wood | Program::Gradient | Program::LitInterior
            )
    }

    pub fn reads_picture(self) -> bool {
        self.is_copy() || matches!(self, Program::LitPicture | Program::LitInterior)
    }
}

pub struct Pipelines {
    gpu: Gpu,
    module: ShaderModule,
    pub picture_layout: BindGroupLayout,
    built: HashMap<(Program, TextureFormat), RenderPipeline>,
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
        let picture_layout =
            gpu.create()
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                    label: None,
                    entries: &[picture],
                });
        Pipelines {
            gpu: gpu.clone(),
            module,
            picture_layout,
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
    pub fn get(&mut self, program: Program, format: TextureFormat) -> &RenderPipeline {
        if !self.built.contains_key(&(program, format)) {
            self.built
                .insert((program, format), self.build(program, format));
        }
        &self.built[&(program, format)]
    }

    fn build(&self, program: Program, format: TextureFormat) -> RenderPipeline {
        let picture = [Some(&self.picture_layout)];
        let layout = self
            .gpu
            .create()
            .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: if program.reads_picture() {
                    &picture
                } else {
                    &[]
                },
                ..Default::default()
            });
        let blend =
            (!program.is_opaque()).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        self.gpu
            .create()
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(program.entry_point()),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &self.module,
                    entry_point: Some(if program.is_copy() {
                        "whole_target"
                    } else {
                        "quad"
                    }),
                    compilation_options: Default::default(),
                    buffers: if program.is_copy() {
                        &[]
                    } else {
                        &[Some(Instance::LAYOUT)]
                    },
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.module,
                    entry_point: Some(program.entry_point()),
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
