//! Renders a test film through ffmpeg, and prints its true l1, l2, mu and kappa.
//!
//! ```sh
//! cargo run --release --example film -- OUT.mp4 --seed 3 --size 1920x1080 --rate 60 --seconds 20
//! ```

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/track/studio/mod.rs"]
mod studio;

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

use studio::{Scene, Studio};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let option = |name: &str| arguments.iter().skip_while(|it| *it != name).nth(1);
    let path = arguments.first().ok_or("name the file to write")?;
    let size = option("--size").map_or("640x360", String::as_str);
    let (width, height) = size.split_once('x').ok_or("write the size as 640x360")?;
    let seed = option("--seed").map_or(Ok(0), |it| it.parse())?;

    let mut scene = Scene::new(seed, None, [width.parse()?, height.parse()?]);
    scene.rate = option("--rate").map_or(Ok(scene.rate), |it| it.parse())?;
    scene.seconds = option("--seconds").map_or(Ok(scene.seconds), |it| it.parse())?;
    let Scene { width, height, rate, .. } = scene;
    let input =
        format!("-f rawvideo -pix_fmt yuv420p -s {width}x{height} -r {rate} -i -");
    let mut ffmpeg = Command::new("ffmpeg")
        .args(format!("-v error -y {input} -preset veryfast -g {rate:.0}").split(' '))
        .arg(path)
        .stdin(Stdio::piped())
        .spawn()?;

    let studio = Studio::new(scene);
    let mut pipe = ffmpeg.stdin.take().ok_or("ffmpeg has no input")?;
    for row in 0..studio.frames() {
        pipe.write_all(&studio.render(row))?;
    }
    drop(pipe);
    if !ffmpeg.wait()?.success() {
        return Err("ffmpeg failed".into());
    }
    println!("{:?}", studio.scene.numbers());
    Ok(())
}
