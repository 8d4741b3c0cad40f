//! Every arrangement of a frame's bytes shows the same upright picture.

use pendulum_track::{Film, Format, Frame, PlaneLayout, Step, Tracker};

const UPRIGHT: [usize; 2] = [960, 640];
/// Red, green, blue and grey: as RGB, and as YUV.
const RGB: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [128; 3]];
const YUV: [[u8; 3]; 4] =
    [[81, 90, 240], [145, 54, 34], [41, 240, 110], [126, 128, 128]];

/// A frame whose quarters, once it is upright, have those colours in reading order. Its
/// pixels are not square, and its lines are padded.
fn encode(format: Format, rotation: u16, flip: bool) -> (Frame, Vec<u8>) {
    let (width, height) = (900, 500);
    let quarter = |right: bool, down: bool| {
        let (right, down) = (0..rotation / 90).fold((right, down), |(x, y), _| (!y, x));
        usize::from(right != flip) + 2 * usize::from(down)
    };
    let (mut bytes, mut planes) = (vec![0; 7], Vec::new());
    let mut plane = |[across, down]: [usize; 2], sample: &dyn Fn(usize) -> Vec<u8>| {
        let (columns, lines) = (width / across, height / down);
        planes.push(PlaneLayout {
            offset: bytes.len(),
            stride: columns * sample(0).len() + 12,
        });
        for y in 0..lines {
            bytes.extend(
                (0..columns)
                    .flat_map(|x| sample(quarter(2 * x >= columns, 2 * y >= lines))),
            );
            bytes.extend([0; 12]);
        }
    };
    match format {
        Format::Rgbx => plane([1, 1], &|k| [0, 1, 2, 0].map(|c| RGB[k][c]).into()),
        Format::Bgrx => plane([1, 1], &|k| [2, 1, 0, 0].map(|c| RGB[k][c]).into()),
        _ => plane([1, 1], &|k| vec![YUV[k][0]]),
    }
    let mut chroma = |block| (1..3).for_each(|c| plane(block, &|k| vec![YUV[k][c]]));
    match format {
        Format::I420 => chroma([2, 2]),
        Format::I422 => chroma([2, 1]),
        Format::I444 => chroma([1, 1]),
        Format::Nv12 => plane([2, 2], &|k| YUV[k][1..].into()),
        Format::Rgbx | Format::Bgrx => {}
    }
    (Frame { row: 0, format, width, height, planes, rotation, flip }, bytes)
}

#[test]
fn every_format_turn_and_mirror_stands_upright() {
    use Format::{Bgrx, I420, I422, I444, Nv12, Rgbx};
    let formats = [I420, I422, I444, Nv12, Rgbx, Bgrx].into_iter().cycle();
    for (case, format) in (0..8).zip(formats) {
        let (rotation, flip) = (90 * (case % 4), case >= 4);
        let [width, height] = UPRIGHT.map(|side| side as u32);
        let mut tracker = Tracker::new(
            Film { width, height, rows: 0..100, key_rows: Vec::new() },
            None,
        );
        while !matches!(tracker.step(), Step::WantsFrame) {}
        let (frame, bytes) = encode(format, rotation, flip);
        tracker.give(&frame, &bytes);
        tracker.step();

        let preview = tracker.take_preview().unwrap();
        let (width, height) = (preview.width, preview.pixels.len() / 4 / preview.width);
        assert!((width as f32 / height as f32 - 1.5).abs() < 0.01);
        for (k, colour) in RGB.iter().enumerate() {
            let (x, y) =
                (width * (9 + 2 * (k % 2)) / 20, height * (9 + 2 * (k / 2)) / 20);
            let seen = &preview.pixels[4 * (y * width + x)..][..3];
            let is_near = seen.iter().zip(colour).all(|(a, b)| a.abs_diff(*b) < 5);
            assert!(
                is_near,
                "{format:?}, {rotation}°, {flip}: {seen:?} for {colour:?}"
            );
        }
    }
}
