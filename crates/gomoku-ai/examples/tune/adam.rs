//! Gradient descent, by Adam with weight decay.

pub(crate) struct Adam {
    /// The running mean of each gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    pub(crate) fn new(count: usize) -> Self {
        Self {
            means: vec![0.0; count],
            squares: vec![0.0; count],
        }
    }

    /// Moves `values` by about `rate` against their `gradients`, which are sums over a batch.
    pub(crate) fn step(&mut self, values: &mut [f32], gradients: &[f32], rate: f32) {
        let (epsilon, decay) = (crate::env("EPS", 0.1), crate::env("DECAY", 0.05));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in values.iter_mut().zip(gradients).zip(moments) {
            // The offset keeps idle moments out of the subnormal range, where arithmetic is slow.
            let gradient = gradient + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.01 * (gradient * gradient - *square);
            // The large epsilon slows the weights that few samples bear on.
            *value -= rate * (*mean / (square.sqrt() + epsilon) + decay * *value);
        }
    }
}
