// Stretches the framebuffer over the viewport with sharp, even pixels, and adds the CRT look.

// These are set when the pipeline is built.
const CRT: bool = false;
const CURVE: f32 = 0.0;

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    // From -1 to 1 across the viewport, y downwards.
    @location(0) place: vec2<f32>,
}

// One triangle that covers the viewport.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let place = vec2<f32>(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0);
    return Corner(vec4<f32>(place.x, -place.y, 0.0, 1.0), place);
}

@fragment
fn pixel(corner: Corner) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    let bent = corner.place * (1.0 + select(0.0, CURVE, CRT) * corner.place.yx * corner.place.yx);
    let texel = (bent + 1.0) * 0.5 * size;
    let step = max(vec2<f32>(abs(dpdx(texel.x)), abs(dpdy(texel.y))), vec2<f32>(0.0001));

    // Only a screen pixel that straddles two of ours is blended, by how much of each it covers.
    let seam = floor(texel + 0.5);
    let sharp = seam + clamp((texel - seam) / step, vec2<f32>(-0.5), vec2<f32>(0.5));
    var color = textureSampleLevel(picture, smooth_sampler, sharp / size, 0.0).rgb;

    if CRT {
        let left = textureSampleLevel(picture, smooth_sampler, (texel - vec2<f32>(0.9, 0.4)) / size, 0.0).rgb;
        let right = textureSampleLevel(picture, smooth_sampler, (texel + vec2<f32>(0.9, 0.4)) / size, 0.0).rgb;
        // Scanlines fade out where a row is too thin on the screen to show one.
        let depth = 0.2 * smoothstep(2.0, 3.2, 1.0 / step.y);
        let scanline = 1.0 - depth * (1.0 + cos(texel.y * 6.2831853));
        let vignette = 1.0 - 0.08 * dot(bent, bent);
        let edge = min(texel, size - texel) / step + 0.5;
        color = (color * scanline * 1.08 + (left + right) * 0.025) * vignette * clamp(min(edge.x, edge.y), 0.0, 1.0);
    }
    return vec4<f32>(color, 1.0);
}
