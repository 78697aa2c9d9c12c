//! A range of steps as a looping GIF, at about the speed of playback.

use nqueens_animation::Animation;
use nqueens_engine::recipe::Recipe;
use nqueens_worker::Animate;

use super::range::StepRange;
use crate::platform::browser::boot;
use crate::platform::browser::files::{self, Download};
use crate::platform::pool::Pool;
use crate::platform::task::Task;
use crate::views::watch::SearchPlayback;

/// About how many pixels wide the picture is.
const PIXELS: usize = 480;
const LARGEST_SQUARE_PIXELS: usize = 120;

pub async fn save(
    playback: SearchPlayback,
    recipe: Recipe,
    range: &StepRange,
    pool: &Pool,
    task: Task,
) -> Result<(), String> {
    let square_pixels = (PIXELS / recipe.problem.size().get()).min(LARGEST_SQUARE_PIXELS) as u32;
    let queen = files::coverage(&boot::url_of("queen.svg"), square_pixels).await.map_err(|_| t!(save_failed))?;
    let centiseconds = ((100.0 / playback.speed.get_untracked().per_second()) as u16).clamp(4, 200);
    let job = Animate(Animation { recipe, from: range.from.clone(), steps: range.steps, centiseconds, queen });
    let Ok(Some(gif)) = pool.run_with_progress(&job, task.reporter()).await else { return Err(t!(worker_died)) };
    Download::of(&gif).save(&format!("{}.gif", range.name)).map_err(|_| t!(save_failed))
}
