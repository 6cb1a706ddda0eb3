//! Draws a frame with OpenGL.

use std::ops::Range;

use eframe::glow::{self, HasContext};
use glam::{DQuat, DVec3, Mat3};

use super::meshes::{Meshes, Ranges, Vertex};
use dollygrip_host_lib::layout::Lens;

/// As many as the shader has room for.
const MOST_SHADOWS: usize = 12;

/// As the shader numbers them.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Level,
    Character,
    Line,
    Sky,
    Crease,
}

/// A mesh in a place.
#[derive(Clone)]
pub struct Draw {
    pub range: Range<i32>,
    pub style: Style,
    pub position: DVec3,
    pub rotation: DQuat,
    pub tint: [f32; 3],
    /// 0 is solid, and 1 is gone.
    pub fade: f32,
}

impl Draw {
    pub fn new(range: Range<i32>, style: Style) -> Self {
        Self { range, style, position: DVec3::ZERO, rotation: DQuat::IDENTITY, tint: [1.0; 3], fade: 0.0 }
    }
}

/// All that one frame shows.
pub struct Picture {
    pub lens: Lens,
    pub draws: Vec<Draw>,
    /// In pairs.
    pub lines: Vec<Vertex>,
    pub shadows: Vec<DVec3>,
    /// The level is cut away above this.
    pub ceiling: f32,
    /// How far off the haze becomes thick, in metres.
    pub haze: f32,
}

/// Its objects last until it is replaced, or as long as the window's context.
pub struct Renderer {
    program: glow::Program,
    meshes: (glow::VertexArray, glow::Buffer),
    /// For what changes in each frame.
    stream: (glow::VertexArray, glow::Buffer),
    pub ranges: Ranges,
}

fn bytes(vertices: &[Vertex]) -> Vec<u8> {
    vertices.as_flattened().as_flattened().iter().flat_map(|number| number.to_ne_bytes()).collect()
}

impl Renderer {
    pub fn new(gl: &glow::Context, meshes: &Meshes) -> Result<Self, String> {
        // SAFETY: the context is current, and the attributes' offsets and stride are those of `Vertex`.
        unsafe {
            let program = gl.create_program()?;
            let sources = [
                (glow::VERTEX_SHADER, include_str!("scene.vert")),
                (glow::FRAGMENT_SHADER, include_str!("scene.frag")),
            ];
            for (kind, source) in sources {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, source);
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(gl.get_shader_info_log(shader));
                }
                gl.attach_shader(program, shader);
            }
            for (index, name) in (0..).zip(["position", "normal", "colour"]) {
                gl.bind_attrib_location(program, index, name);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program));
            }
            let upload = |vertices: &[Vertex]| {
                let (array, buffer) = (gl.create_vertex_array()?, gl.create_buffer()?);
                gl.bind_vertex_array(Some(array));
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes(vertices), glow::STATIC_DRAW);
                for index in 0..3 {
                    gl.enable_vertex_attrib_array(index);
                    gl.vertex_attrib_pointer_f32(
                        index,
                        3,
                        glow::FLOAT,
                        false,
                        size_of::<Vertex>() as i32,
                        12 * index as i32,
                    );
                }
                Ok::<_, String>((array, buffer))
            };
            Ok(Self { program, meshes: upload(&meshes.vertices)?, stream: upload(&[])?, ranges: meshes.ranges.clone() })
        }
    }

    /// One for other meshes. If that works, this one must not paint again.
    pub fn replaced(&self, gl: &glow::Context, meshes: &Meshes) -> Result<Self, String> {
        let new = Self::new(gl, meshes)?;
        // SAFETY: the context is the one that made these objects, and the frame that last used them has been drawn.
        unsafe {
            gl.delete_program(self.program);
            for (array, buffer) in [self.meshes, self.stream] {
                gl.delete_vertex_array(array);
                gl.delete_buffer(buffer);
            }
        }
        Ok(new)
    }

    /// Into the viewport that egui has set.
    pub fn paint(&self, gl: &glow::Context, picture: &Picture) {
        let Picture { lens, draws, lines, shadows, ceiling, haze } = picture;
        let floats = |vector: DVec3| vector.as_vec3().to_array();
        let sky = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]].map(|corner| [floats(lens.through(corner, 100.0)); 3]);
        let (solid, mut faded): (Vec<_>, Vec<_>) =
            draws.iter().filter(|it| it.fade < 1.0).partition(|it| it.fade <= 0.0);
        faded.sort_by(|a, b| b.position.distance(lens.eye).total_cmp(&a.position.distance(lens.eye)));
        let shadows = Vec::from_iter(shadows.iter().take(MOST_SHADOWS).map(|feet| floats(*feet)));
        // SAFETY: the context is the one that made these objects, and each range lies in the buffer that is bound.
        unsafe {
            let at = |name| gl.get_uniform_location(self.program, name);
            let (place, turn, tint, style) = (at("place"), at("turn"), at("tint"), at("style"));
            let draw = |mode, draw: &Draw| {
                let ([x, y, z], [red, green, blue]) = (floats(draw.position), draw.tint);
                gl.uniform_3_f32(place.as_ref(), x, y, z);
                gl.uniform_matrix_3_f32_slice(
                    turn.as_ref(),
                    false,
                    &Mat3::from_quat(draw.rotation.as_quat()).to_cols_array(),
                );
                gl.uniform_4_f32(tint.as_ref(), red, green, blue, 1.0 - draw.fade);
                gl.uniform_1_i32(style.as_ref(), draw.style as i32);
                gl.draw_arrays(mode, draw.range.start, draw.range.end - draw.range.start);
            };
            gl.use_program(Some(self.program));
            gl.uniform_3_f32_slice(at("eye").as_ref(), &floats(lens.eye));
            let to_view = Mat3::from_quat(lens.rotation.inverse().as_quat()).to_cols_array();
            gl.uniform_matrix_3_f32_slice(at("to_view").as_ref(), false, &to_view);
            gl.uniform_3_f32_slice(at("lens").as_ref(), &floats(lens.half.recip().extend(lens.near)));
            gl.uniform_1_i32(at("orthographic").as_ref(), lens.is_orthographic.into());
            gl.uniform_1_f32(at("ceiling").as_ref(), *ceiling);
            gl.uniform_1_f32(at("haze").as_ref(), *haze);
            gl.uniform_3_f32_slice(at("feet").as_ref(), shadows.as_flattened());
            gl.uniform_1_i32(at("standing").as_ref(), shadows.len() as i32);
            gl.blend_func_separate(glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE);
            gl.depth_mask(true);
            gl.clear(glow::DEPTH_BUFFER_BIT);

            gl.bind_vertex_array(Some(self.stream.0));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.stream.1));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes(&[sky.as_slice(), lines].concat()), glow::STREAM_DRAW);
            draw(glow::TRIANGLES, &Draw::new(0..3, Style::Sky));

            gl.enable(glow::DEPTH_TEST);
            gl.depth_func(glow::LEQUAL);
            gl.bind_vertex_array(Some(self.meshes.0));
            gl.enable(glow::POLYGON_OFFSET_FILL);
            gl.polygon_offset(1.0, 2.0);
            solid.into_iter().for_each(|each| draw(glow::TRIANGLES, each));
            gl.disable(glow::POLYGON_OFFSET_FILL);
            draw(glow::LINES, &Draw::new(self.ranges.creases.clone(), Style::Crease));
            // Depth first, so that only the nearest surface of a faded thing is blended.
            for (each, shown) in faded.into_iter().flat_map(|each| [(each, false), (each, true)]) {
                gl.color_mask(shown, shown, shown, shown);
                draw(glow::TRIANGLES, each);
            }

            // A line that is behind something still shows, faintly.
            gl.bind_vertex_array(Some(self.stream.0));
            gl.depth_mask(false);
            for (test, fade) in [(glow::GREATER, 0.7), (glow::LEQUAL, 0.0)] {
                gl.depth_func(test);
                draw(glow::LINES, &Draw { fade, ..Draw::new(3..3 + lines.len() as i32, Style::Line) });
            }
            gl.depth_mask(true);
            gl.disable(glow::DEPTH_TEST);
        }
    }
}
