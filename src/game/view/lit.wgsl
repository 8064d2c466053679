// Draws the dungeon under its light: near, as the tilemap's tiles; far, as one picture.

#ifdef TILES
#import bevy_ecs_tilemap::common::{sprite_texture, sprite_sampler}
#import bevy_ecs_tilemap::vertex_output::MeshVertexOutput
#else
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#endif

struct Lighting {
    origin: vec2<f32>,
    uv_per_pixel: vec2<f32>,
    last_uv: vec2<f32>,
    sharpness: f32,
    daylight: f32,
    flicker: f32,
    wave: f32,
    crest: f32,
    tinted: f32,
}

@group(#{LIT_GROUP}) @binding(0) var<uniform> lighting: Lighting;
// Red: seen before. Green: torchlight. Blue: when the celebration's wave arrives.
@group(#{LIT_GROUP}) @binding(1) var light_map: texture_2d<f32>;
@group(#{LIT_GROUP}) @binding(2) var smooth_sampler: sampler;
@group(#{LIT_GROUP}) @binding(3) var tint_map: texture_2d<f32>;
@group(#{LIT_GROUP}) @binding(4) var far_map: texture_2d<f32>;

const REMEMBERED: vec3<f32> = vec3(0.13, 0.18, 0.36);
const EMBER: vec3<f32> = vec3(1.35, 0.55, 0.22);
const TORCH: vec3<f32> = vec3(1.8, 1.3, 0.7);
const GOLD: vec3<f32> = vec3(1.0, 0.55, 0.12);

// Keeps texels square, and blends only the one screen pixel that straddles two of them.
fn crisp(uv: vec2<f32>, size: vec2<f32>) -> vec2<f32> {
    let texel: vec2<f32> = uv * size;
    let seam: vec2<f32> = round(texel);
    return (seam + clamp((texel - seam) * lighting.sharpness, vec2(-0.5), vec2(0.5))) / size;
}

fn map_uv(pixel: vec2<f32>) -> vec2<f32> {
    return (pixel - lighting.origin) * lighting.uv_per_pixel;
}

fn shade(albedo: vec3<f32>, uv: vec2<f32>) -> vec4<f32> {
    let light: vec4<f32> = textureSampleLevel(light_map, smooth_sampler, min(uv, lighting.last_uv), 0.0);
    // Fading out inside the last seen tile shows nothing of the tile beyond it.
    let seen: f32 = smoothstep(0.5, 0.95, light.r);
    let glow: f32 = light.g * lighting.flicker;
    let grey: f32 = dot(albedo, vec3(0.3, 0.55, 0.15));
    let memory: vec3<f32> = mix(albedo, vec3(grey), 0.6) * REMEMBERED;
    let torch: vec3<f32> = (albedo + 0.03 * albedo / (grey + 0.03)) * mix(EMBER, TORCH, glow) * glow;
    let night: vec3<f32> = (memory * (1.0 - light.g) + torch) * seen;

    let behind_wave: f32 = lighting.wave - light.b;
    let reached: f32 = saturate(behind_wave * 40.0);
    let crest: f32 = reached * saturate(1.0 - behind_wave * 5.0) * lighting.crest;
    let day: vec3<f32> = albedo + torch * 0.25 + GOLD * crest * crest * (grey * 3.2 + 0.03);
    let colour: vec3<f32> = mix(night, day, max(lighting.daylight, reached));

    // No branch on a uniform here: Mesa 22's software driver would recompile, and leak, at every draw.
    let tint: vec4<f32> = textureLoad(tint_map, vec2<i32>(uv * vec2<f32>(textureDimensions(tint_map))), 0);
    return vec4(mix(colour, tint.rgb * (0.7 + grey * 1.5), tint.a * lighting.tinted), 1.0);
}

#ifdef TILES
@fragment
fn fragment(in: MeshVertexOutput) -> @location(0) vec4<f32> {
    let uv: vec2<f32> = crisp(in.uv.xy, vec2(16.0));
    let albedo: vec4<f32> = textureSampleLevel(sprite_texture, sprite_sampler, uv, in.tile_id, 0.0);
    return shade(albedo.rgb, map_uv(in.position.xy));
}
#else
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let uv: vec2<f32> = map_uv(in.position.xy);
    let size: vec2<f32> = vec2<f32>(textureDimensions(far_map));
    return shade(textureSampleLevel(far_map, smooth_sampler, crisp(uv, size), 0.0).rgb, uv);
}
#endif
