//! Finding out how a program starts.
//!
//! Each way to start it is a guess, and a wrong guess makes a right program fail. So a failure counts only where the
//! start is known to be meant, and the program is seen to take our size as its own. Otherwise the next way is tried.

use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, Sandbox};

use super::runs::{Runs, Stopped, size};
use super::trial::{self, Trial};
use super::{chance, sizing};
use crate::answer::FIRST_TELLING_SIZE;
use crate::start::{leetcode_calls, other_calls};
use crate::{Doubt, Goal, Mismatch, Outcome, Setup, Sizing, Start, Wishes, judge};

/// Some judges first give the number of cases, and some programs begin with a menu.
const INPUT_AFTER_A_ONE: &str = "1 n";

pub async fn best_trial(
    runs: &mut Runs<'_, impl Sandbox>,
    on_screen: BoardSize,
    wishes: &Wishes,
) -> Result<Trial, Stopped> {
    let mut launch = Launch { runs, on_screen, wishes, best: None };
    match &wishes.start {
        Some(start) => launch.try_start(start).await?,
        None => launch.try_every_start().await?,
    }
    // A test that Stop has cut short proves nothing either way.
    if launch.runs.was_stopped { Err(Stopped) } else { Ok(launch.best.expect("some start has been tried")) }
}

struct Launch<'a, 'r, S> {
    runs: &'a mut Runs<'r, S>,
    on_screen: BoardSize,
    wishes: &'a Wishes,
    best: Option<Trial>,
}

impl<S: Sandbox> Launch<'_, '_, S> {
    async fn try_every_start(&mut self) -> Result<(), Stopped> {
        self.try_leetcode().await?;
        if !sizing::has_several_sizes(&self.runs.outline) {
            self.try_at_every_size(&Start::as_script()).await?;
        }
        if self.best.as_ref().is_some_and(|trial| matches!(trial.setup.sizing, Sizing::Read(_))) {
            self.try_at_every_size(&Start::Script(INPUT_AFTER_A_ONE.into())).await?;
        }
        let (with_size, without): (Vec<Start>, Vec<Start>) =
            other_calls(&self.runs.outline).into_iter().partition(Start::passes_size);
        if !self.is_settled() {
            for start in with_size {
                self.try_at_every_size(&start).await?;
            }
            self.unless_script_prints_otherwise().await?;
        }
        self.try_as_it_is(&Start::as_script()).await?;
        for start in without {
            self.try_start(&start).await?;
        }
        Ok(())
    }

    /// A function may be right, and the script around it may still print something wrong.
    async fn unless_script_prints_otherwise(&mut self) -> Result<(), Stopped> {
        let is_ours_to_choose = self.wishes.source.is_none();
        let Some(mut trial) = self.best.take_if(|trial| trial.judgement.is_right() && is_ours_to_choose) else {
            return Ok(());
        };
        let script =
            self.runs.untraced(&Setup::new(Start::as_script(), Sizing::Passed), size(FIRST_TELLING_SIZE)).await?;
        if let Some(other) = judge::wrong_part_of(&script.printed, self.runs.language) {
            trial.judgement = trial.judgement.doubted(Doubt::TwoAnswers { other });
        }
        self.best = Some(trial);
        Ok(())
    }

    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|trial| !is_open(trial))
    }

    /// Keeps a trial if it says more than those before it. Of two that say nothing, a script is the one to show.
    fn offer(&mut self, trial: Trial) {
        let is_script = |trial: &Trial| matches!(trial.setup.start, Start::Script(_));
        if self.best.as_ref().is_none_or(|best| !is_open(&trial) || is_script(&trial) && !is_script(best)) {
            self.best = Some(trial);
        }
    }

    /// Every one of LeetCode's functions that the program has must be right.
    async fn try_leetcode(&mut self) -> Result<(), Stopped> {
        for start in leetcode_calls(&self.runs.outline, self.runs.language) {
            let trial = self.hold(Setup::new(start, Sizing::Passed)).await?;
            let is_right = trial.judgement.is_right();
            if self.best.is_none() || !is_right {
                self.best = Some(trial);
            }
            if !is_right {
                break;
            }
        }
        let has_other_type = |trial: &mut Trial| matches!(trial.outcome(), Outcome::Wrong(_, Mismatch::Type));
        if self.runs.language.judges_class.is_none()
            && let Some(as_leetcode) = self.best.take_if(has_other_type)
        {
            self.best = Some(self.unless_only_named_so(as_leetcode).await?);
        }
        Ok(())
    }

    /// Where LeetCode has no class of its own, any script may have a function of that name. It is judged as a script
    /// if it does more than print one value, as someone does who tries out an answer for LeetCode.
    async fn unless_only_named_so(&mut self, as_leetcode: Trial) -> Result<Trial, Stopped> {
        let several = sizing::has_several_sizes(&self.runs.outline);
        let loose = Start::Expression(as_leetcode.setup.start.text(self.runs.language));
        self.try_start(&if several { loose } else { Start::as_script() }).await?;
        let Some(script) = self.best.take().filter(|script| !is_open(script)) else { return Ok(as_leetcode) };
        let sample = script.judgement.verdict.sample.as_ref();
        let shows_bare_value = sample
            .is_some_and(|sample| sample.given.starts_with('[') || sample.given.parse::<u64>().is_ok())
            && script.setup.printers.len() <= 1;
        if script.judgement.is_right() && shows_bare_value {
            return Ok(Trial { judgement: script.judgement.doubted(Doubt::NotForLeetCode), ..script });
        }
        Ok(script)
    }

    async fn try_start(&mut self, start: &Start) -> Result<(), Stopped> {
        self.try_at_every_size(start).await?;
        self.try_as_it_is(start).await
    }

    async fn try_at_every_size(&mut self, start: &Start) -> Result<(), Stopped> {
        if self.is_settled() {
            return Ok(());
        }
        for sizing in sizing::candidates(self.runs, start).await? {
            let trial = self.hold(Setup::new(start.clone(), sizing)).await?;
            let trial = self.unless_replacing_broke_it(trial).await?;
            let trial = self.unless_unproven(trial).await;
            self.offer(trial);
            if self.is_settled() {
                break;
            }
        }
        Ok(())
    }

    /// Tries a start that could not be given a size, at the one that it has by itself.
    async fn try_as_it_is(&mut self, start: &Start) -> Result<(), Stopped> {
        // A size with a telling name has been replaced already, and may be too large to run.
        let outline = &self.runs.outline;
        let was_replaced =
            self.best.is_some() && sizing::has_named_size(outline) && !sizing::has_several_sizes(outline);
        if self.is_settled() || start.passes_size() || was_replaced {
            return Ok(());
        }
        let own = sizing::own_size(self.runs, start, self.on_screen).await?;
        let trial = self.hold(Setup::new(start.clone(), Sizing::Fixed(own))).await?;

        // A program that reads its size has none of its own, unless it ignores what it reads and is right.
        let is_reader = |best: &Trial| best.setup.start == *start && matches!(best.setup.sizing, Sizing::Read(_));
        let reads_size = self.best.as_ref().is_some_and(is_reader);
        if !reads_size || trial.judgement.is_right() && self.ignores_input(&trial).await? {
            let trial = self.unless_unproven(trial).await;
            self.offer(trial);
        }
        Ok(())
    }

    async fn ignores_input(&mut self, trial: &Trial) -> Result<bool, Stopped> {
        let one = self.runs.untraced(&trial.setup, size(FIRST_TELLING_SIZE)).await?;
        let other = self.runs.untraced(&trial.setup, size(FIRST_TELLING_SIZE + 1)).await?;
        Ok(one.printed == other.printed)
    }

    async fn hold(&mut self, setup: Setup) -> Result<Trial, Stopped> {
        if !chance::is_left_to_chance(self.runs, &setup, self.wishes).await? {
            let trial = trial::hold(self.runs, setup.clone(), self.wishes).await?;
            // A program may need its random numbers at some sizes only.
            let seeks_one_board = trial.judgement.goal() == Some(Goal::OneBoard);
            if !(seeks_one_board && self.runs.has_drawn_random_number) {
                return Ok(trial);
            }
        }
        chance::hold(self.runs, setup, self.on_screen, self.wishes).await
    }

    /// Replacing a size is unsound if the program also depends on it in another way. It is then run as it is.
    async fn unless_replacing_broke_it(&mut self, trial: Trial) -> Result<Trial, Stopped> {
        let (Sizing::Replaced { .. }, Some(own)) = (&trial.setup.sizing, trial.setup.own_size()) else {
            return Ok(trial);
        };
        let is_unsound = sizing::is_also_written_elsewhere(&self.runs.outline, &trial.setup.sizing);
        let has_other_error = matches!(trial.outcome(), Outcome::Error(at, _) if *at != own);
        let is_unread = is_unsound && (is_open(&trial) || *trial.outcome() == Outcome::Undecided(Doubt::GaveUp));
        if !(is_unsound && trial.outcome().failing_size().is_some() || has_other_error || is_unread) {
            return Ok(trial);
        }
        let as_it_is = self.hold(Setup::new(trial.setup.start.clone(), Sizing::Fixed(own))).await?;
        let fails_too = as_it_is.outcome().failing_size().is_some();
        Ok(if is_unsound || !fails_too { as_it_is } else { trial })
    }

    /// Takes back a failure that may come from our own call or input.
    async fn unless_unproven(&mut self, mut trial: Trial) -> Trial {
        let has_given_up = matches!(trial.outcome(), Outcome::Undecided(Doubt::GaveUp));
        let has_passed = trial.judgement.verdict.passed.iter().any(|size| size.get() >= FIRST_TELLING_SIZE);
        let has_solved = trial.judgement.verdict.luck.iter().any(|luck| luck.solved > 0);
        if trial.outcome().failing_size().is_none() && !has_given_up || has_solved {
            return trial;
        }
        let is_proven = match (&trial.setup.start, trial.outcome()) {
            _ if self.wishes.start.is_some() => true,
            (_, Outcome::Error(_, Ending::Raised { line: 0, .. })) => false,
            // A script that is run as it is, with nothing read, fails by itself.
            (Start::Script(_), Outcome::Error(..) | Outcome::OverLimit(..))
                if !matches!(trial.setup.sizing, Sizing::Read(_)) =>
            {
                true
            }
            (Start::Call(call), _) if !call.looks_like_search && !has_passed => false,
            _ => trial.judgement.has_full_board() || sizing::is_taken_as_size(self.runs, &trial.setup).await,
        };
        if !is_proven {
            let is_read = matches!(trial.setup.sizing, Sizing::Read(_));
            trial.judgement = if is_read { Doubt::SizeNotTaken } else { Doubt::NoAnswer }.into();
        }
        trial
    }
}

/// Whether another start might still tell more.
fn is_open(trial: &Trial) -> bool {
    matches!(
        trial.outcome(),
        Outcome::Undecided(
            Doubt::NoAnswer | Doubt::SizeNotTaken | Doubt::OnlyYesOrNo | Doubt::Unfinished(_, Ending::NoInput { .. })
        )
    )
}
