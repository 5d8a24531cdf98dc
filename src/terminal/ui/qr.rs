//! A link for a phone to scan from the screen.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::layout::paint;

/// Draws light blocks on black, so that the code also scans on a dark terminal without colours.
pub fn qr_code(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(url, qrcode::EcLevel::L) else {
        return Vec::new();
    };
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = anstyle::AnsiColor::BrightWhite.on(anstyle::AnsiColor::Black);
    picture.lines().map(|line| paint(style, line)).collect()
}
