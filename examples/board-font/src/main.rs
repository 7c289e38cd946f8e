include!(concat!(env!("OUT_DIR"), "/font.rs"));

fn main() {
    let codes = ["-", "4", "2"].map(|glyph| board_font_encode(glyph).unwrap());
    println!("{codes:02X?}");
}
