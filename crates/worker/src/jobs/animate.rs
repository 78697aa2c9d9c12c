use nqueens_animation::Animation;
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::protocol::report_progress;

/// Draws some steps of a search as a GIF.
#[derive(Serialize, Deserialize)]
pub struct Animate(pub Animation);

impl Job for Animate {
    type Output = Option<Vec<u8>>;

    fn run(self) -> Self::Output {
        let Self(animation) = self;
        animation.gif(&report_progress)
    }
}
