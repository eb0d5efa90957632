//! Running for many generations, and skipping them once the cells repeat.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pace {
    EveryStep,
    SkipCycles,
}

pub(super) trait Stepper {
    type Snapshot;

    fn step(&mut self);
    fn snapshot(&self) -> Self::Snapshot;
    fn matches(&self, snapshot: &Self::Snapshot) -> bool;
}

/// Most boards end in still lifes and blinkers, so a look at every second generation loses nothing
/// there; any other period shows as its double.
const STRIDE: u64 = 2;
const FIRST_WINDOW: u64 = 8;

#[inline(always)]
pub(super) fn run(stepper: &mut impl Stepper, generations: u64, pace: Pace) {
    let left = match pace {
        Pace::EveryStep => generations,
        Pace::SkipCycles => run_until_repeat(stepper, generations),
    };
    for _ in 0..left {
        stepper.step();
    }
}

/// Brent's cycle detection; gives the steps still to do. The windows grow by an eighth of the age
/// and do not double, so a short cycle, the usual kind, is seen soon after it begins.
#[inline(always)]
fn run_until_repeat(stepper: &mut impl Stepper, generations: u64) -> u64 {
    let mut age = 0;
    while generations - age > FIRST_WINDOW {
        let (snapshot, snapshot_age) = (stepper.snapshot(), age);
        let window = (FIRST_WINDOW + age / 8).min(generations - age);
        for _ in 0..window / STRIDE {
            for _ in 0..STRIDE {
                stepper.step();
            }
            age += STRIDE;
            if stepper.matches(&snapshot) {
                return (generations - age) % (age - snapshot_age);
            }
        }
    }
    generations - age
}
