//! Lays a text out on a display's cells, as the emitted `render` does.

use super::points::Points;
use super::table::Segments;
use super::table::wiring::Shape;

pub struct Cells {
    pub shapes: Vec<Shape>,
    /// The characters that are blank only because the table lacks them.
    pub lacking: Vec<char>,
}

impl Cells {
    pub fn new(table: &Segments, text: &str, points: &Points) -> Cells {
        let point = Shape::POINT.0 * u8::from(table.wiring.can_show(Shape::POINT));
        let shape_of =
            |character: char| table.glyph(&character.to_string()).map(|glyph| glyph.shape);
        let lone_point = shape_of('.').or((point != 0).then_some(Shape::POINT));

        let mut shapes: Vec<Shape> = Vec::new();
        let mut lacking: Vec<char> = Vec::new();
        for character in text.chars() {
            let is_point = points.all().contains(&character);
            match shapes.last_mut() {
                Some(Shape(lit)) if is_point && !*lit & point != 0 => *lit |= point,
                _ => {
                    let shape = if is_point { lone_point } else { shape_of(character) };
                    // A space is meant to be blank.
                    lacking.extend((shape.is_none() && character != ' ').then_some(character));
                    shapes.push(shape.unwrap_or_default());
                }
            }
        }
        Cells { shapes, lacking }
    }
}
