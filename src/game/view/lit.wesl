// Draws the dungeon under its light: near, as the tilemap's tiles; far, as one picture.
// Colours are in sRGB, as the art was drawn, until the last line of `shade`.
// Never branch on a uniform here: Mesa 22's software driver would recompile, and leak, at every draw.

@if(TILES)
import bevy_ecs_tilemap::render::shaders::{common::sprite_texture, tilemap_vertex_output::MeshVertexOutput};
@if(!TILES)
import bevy_sprite_render::mesh2d::vertex_output::VertexOutput;

struct Shading {
    ambient: vec3<f32>,
    lamps: f32,
    origin: vec2<f32>,
    uv_per_pixel: vec2<f32>,
    last_uv: vec2<f32>,
    light_per_uv: vec2<f32>,
    map_origin: vec2<f32>,
    pot: vec2<f32>,
    tiles_per_pixel: f32,
    last_light: f32,
    sharpness: f32,
    daylight: f32,
    flicker: f32,
    wave: f32,
    crest: f32,
    tinted: f32,
    seconds: f32,
    frame: u32,
}

@group(constants::LIT_GROUP) @binding(0) var<uniform> shading: Shading;
// Red: seen before. Green: light that casts no shadow. Blue: when the celebration's wave arrives.
// Alpha: half of how brightly the lamps burn just now.
@group(constants::LIT_GROUP) @binding(1) var fog_map: texture_2d<f32>;
@group(constants::LIT_GROUP) @binding(2) var smooth_sampler: sampler;
// The lamps' light, and in alpha that of the explorers' flames.
@group(constants::LIT_GROUP) @binding(3) var light_map: texture_2d<f32>;
@group(constants::LIT_GROUP) @binding(4) var tint_map: texture_2d<f32>;
@group(constants::LIT_GROUP) @binding(5) var far_map: texture_2d<f32>;

const GREY: vec3<f32> = vec3(0.3, 0.55, 0.15);
const REMEMBERED: vec3<f32> = vec3(0.31, 0.35, 0.5);
const EMBER: vec3<f32> = vec3(1.0, 0.66, 0.33);
const TORCH: vec3<f32> = vec3(1.08, 0.9, 0.6);
const GOLD: vec3<f32> = vec3(1.0, 0.72, 0.3);

// Keeps texels square, and blends only the one screen pixel that straddles two of them.
fn crisp(texel: vec2<f32>) -> vec2<f32> {
    let seam: vec2<f32> = round(texel);
    return seam + clamp((texel - seam) * shading.sharpness, vec2(-0.5), vec2(0.5));
}

fn map_uv(pixel: vec2<f32>) -> vec2<f32> {
    return (pixel - shading.origin) * shading.uv_per_pixel;
}

fn shade(albedo: vec3<f32>, glint: f32, pixel: vec2<f32>) -> vec4<f32> {
    let uv: vec2<f32> = min(map_uv(pixel), shading.last_uv);
    let fog: vec4<f32> = textureSampleLevel(fog_map, smooth_sampler, uv, 0.0);
    let light: vec4<f32> = textureSampleLevel(light_map, smooth_sampler, uv * shading.light_per_uv, 0.0);

    let behind_wave: f32 = shading.wave - fog.b;
    let reached: f32 = saturate(behind_wave * 40.0);
    let crest: f32 = reached * saturate(1.0 - behind_wave * 5.0) * shading.crest;
    let open: f32 = max(shading.daylight, reached);
    // Fading out inside the last seen tile shows nothing of the tile beyond it.
    let seen: f32 = max(smoothstep(0.5, 1.0, fog.r), open);
    let present: f32 = max(saturate(fog.g * 11.0), open);

    let grey: f32 = dot(albedo, GREY);
    let torch: f32 = min(fog.g + light.a, 1.12) * shading.flicker * (1.0 - 0.72 * open);
    let lamp: vec3<f32> = light.rgb * (fog.a * 2.0 * shading.lamps * mix(0.45, 1.0, present));
    let most: f32 = max(lamp.r, max(lamp.g, lamp.b));
    let ambient: vec3<f32> = mix(REMEMBERED, shading.ambient, open);
    // On the open map, away from Pot, this is `art::light::lit`.
    var colour: vec3<f32> = mix(mix(albedo, vec3(grey), 0.3), albedo, present) * ambient
        * ((1.0 - 0.35 * most) * (1.0 - 0.55 * torch));
    colour += (0.85 * albedo + (0.3 * grey + 0.047)) * lamp * (1.0 - 0.55 * torch);
    colour += (mix(albedo, vec3(grey), 0.15) + 0.04) * mix(EMBER, TORCH, torch) * (torch * (1.0 - 0.45 * most));
    colour += (lamp + (0.25 + 0.6 * torch)) * (glint * present);
    colour += GOLD * (crest * crest * max(grey - 0.06, 0.0) * 1.7);
    let from_pot: f32 = distance(pixel, shading.pot) * shading.tiles_per_pixel;
    colour *= seen * saturate(2.0 - 2.0 * from_pot / shading.last_light);

    let tint: vec4<f32> = textureLoad(tint_map, vec2<i32>(uv * vec2<f32>(textureDimensions(tint_map))), 0);
    let c: vec3<f32> = mix(colour, tint.rgb * (0.8 + grey * 0.45), tint.a * shading.tinted);
    // Close to the sRGB curve, and much cheaper in software.
    return vec4(c * (0.045 + c * (0.58 + c * 0.375)), 1.0);
}

// The atlas is 64 cells of 16 texels each way, with its alpha multiplied in.
@if(TILES)
fn cell(number: u32, texel: vec2<f32>) -> vec4<f32> {
    let corner: vec2<f32> = vec2<f32>(vec2(number & 63u, number >> 6u) * 16u);
    return textureSampleLevel(sprite_texture, smooth_sampler, (corner + texel) / 1024.0, 0.0);
}

// Each pair of texels catches the light for half a second in every two minutes.
fn sparkle(pixel: vec2<f32>) -> f32 {
    let spot: vec2<u32> = vec2<u32>((pixel - shading.map_origin) * shading.tiles_per_pixel * vec2(8.0, 16.0));
    var luck: u32 = (spot.x * 0x9e3779b1u) ^ (spot.y * 0x85ebca77u);
    luck = (luck ^ (luck >> 15u)) * 0xc2b2ae3du;
    let turn: f32 = fract(f32(luck >> 12u) / 1048576.0 + shading.seconds / 120.0);
    return saturate(1.0 - abs(turn * 400.0 - 1.0));
}

// `pack` in tilemap.rs says how a tile holds its stack of cells.
@if(TILES)
@fragment
fn fragment(in: MeshVertexOutput) -> @location(0) vec4<f32> {
    // Samples stay half a texel inside the cell, so its neighbours in the atlas never show.
    let texel: vec2<f32> = clamp(crisp(in.uv.zw * 16.0), vec2(0.5), vec2(15.5));
    let index: u32 = u32(in.tile_id);
    let words: vec4<u32> = vec4<u32>(in.color + 0.5);
    let flows: u32 = (words.y >> 13u) & 1u;
    var next: vec2<u32> = vec2(index & 4095u, index >> 12u) + vec2(flows, words.y >> 14u) * shading.frame;
    var rest: vec4<u32> = (words & vec4(4095u)) + ((words >> vec4(12u)) & vec4(1u)) * shading.frame;
    var left: u32 = max(words.x >> 13u, 1u);
    // Alpha is how much of a liquid is left bare.
    var albedo: vec4<f32> = vec4(0.0);
    var liquid: f32 = f32(flows);
    // The test comes last, since a software driver runs the whole body once more after one that comes first.
    loop {
        let over: vec4<f32> = cell(next.x, texel);
        albedo = albedo * (1.0 - over.a) + vec4(over.rgb, liquid);
        next = vec2(next.y, rest.x);
        rest = rest.yzww;
        liquid = 0.0;
        left -= 1u;
        continuing {
            break if left == 0u;
        }
    }
    return shade(albedo.rgb, albedo.a * sparkle(in.position.xy), in.position.xy);
}

@if(!TILES)
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let size: vec2<f32> = vec2<f32>(textureDimensions(far_map));
    let uv: vec2<f32> = crisp(map_uv(in.position.xy) * size) / size;
    return shade(textureSampleLevel(far_map, smooth_sampler, uv, 0.0).rgb, 0.0, in.position.xy);
}
