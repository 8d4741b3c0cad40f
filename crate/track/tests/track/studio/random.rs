/// Knuth's linear congruential generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut random = Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        random.between(0.0, 1.0);
        random
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        self.0 =
            self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        least + (most - least) * (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// With this probability a number up to `most`, and otherwise zero.
    pub fn perhaps(&mut self, probability: f64, most: f64) -> f64 {
        f64::from(self.chance(probability)) * self.between(0.2 * most, most)
    }

    pub fn sign(&mut self) -> f64 {
        self.between(-1.0, 1.0).signum()
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.between(0.0, all.len() as f64) as usize]
    }

    /// Nearly normal, with a variance of 1.
    pub fn normal(&mut self) -> f64 {
        (0..3).map(|_| self.between(-1.0, 1.0)).sum()
    }

    /// Red, green and blue.
    pub fn colour(&mut self, darkest: f64, lightest: f64) -> [u8; 3] {
        let (grey, tint) =
            (self.between(darkest, lightest), self.one_of(&[8.0, 30.0, 90.0]));
        [(); 3].map(|()| (grey + self.between(-tint, tint)) as u8)
    }
}
