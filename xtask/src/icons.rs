//! Renders the icon as a PNG for a phone's home screen.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// The pages' light background.
pub const BACKGROUND: [u8; 3] = [0xfa, 0xf6, 0xec];
/// The share of the width that the icon fills. A launcher may crop to a circle of 80% of it.
const ICON_SHARE: f32 = 0.62;

pub fn png(svg: &[u8], pixels: u32) -> Result<Vec<u8>> {
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    let mut picture = Pixmap::new(pixels, pixels).context("an icon has a size")?;
    let [red, green, blue] = BACKGROUND;
    picture.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    let (size, margin) = (pixels as f32 * ICON_SHARE, pixels as f32 * (1.0 - ICON_SHARE) / 2.0);
    let scale = size / tree.size().width();
    let place = Transform::from_scale(scale, scale).post_translate(margin, margin);
    resvg::render(&tree, place, &mut picture.as_mut());
    Ok(picture.encode_png()?)
}
