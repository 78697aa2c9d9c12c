//! What is found out about a program after its verdict: a mend for one that failed, and measurements of one that is right.

use nqueens_debugger::{Instruction, Mend, Outcome, Profile, Reply, Stage, Verdict};

use super::examination::Examination;
use super::speed;

#[derive(Clone, Default, PartialEq)]
pub struct FollowUp {
    pub experiments: Experiments,
    /// The last hint that the user has asked for.
    pub hint: HintLevel,
    pub has_shown_fault: bool,
    pub profile: Option<Profile>,
    pub is_measuring_cancelled: bool,
}

#[derive(Clone, PartialEq)]
pub enum Experiments {
    /// The experiments have not ended. Before they begin, none is planned yet.
    Looking {
        tried: usize,
        planned: usize,
    },
    Cancelled,
    Fruitless,
    Mended(Mend),
}

impl Default for Experiments {
    fn default() -> Self {
        Self::Looking { tried: 0, planned: 0 }
    }
}

/// The hints, in the order in which they are given.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum HintLevel {
    #[default]
    Step,
    Line,
    Change,
}

impl FollowUp {
    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Experimenting { tried, planned } => self.experiments = Experiments::Looking { tried, planned },
            Reply::Mended(mend) => self.experiments = mend.map_or(Experiments::Fruitless, Experiments::Mended),
            Reply::Profiled(profile) => self.profile = Some(profile),
            _ => {}
        }
    }

    pub fn is_looking(&self) -> bool {
        matches!(self.experiments, Experiments::Looking { .. })
    }

    pub fn mend(&self) -> Option<&Mend> {
        if let Experiments::Mended(mend) = &self.experiments { Some(mend) } else { None }
    }

    pub fn is_measuring(&self) -> bool {
        !self.is_measuring_cancelled && self.profile.as_ref().is_none_or(|profile| !profile.is_complete)
    }
}

impl Examination {
    /// The verdict on the program as it is now, if experiments or measurements can add to it. They cannot for a
    /// history, a random program or a safety test by itself.
    fn verdict_to_follow_up(self) -> Option<Verdict> {
        let has_search = self.wishes.with(|wishes| wishes.stage != Some(Stage::Test));
        self.verdict()
            .filter(|verdict| verdict.luck.is_empty() && has_search && self.language().is_some() && !self.is_stale())
    }

    pub fn can_be_mended(self) -> bool {
        self.verdict_to_follow_up().is_some_and(|verdict| verdict.outcome.failing_size().is_some())
    }

    pub fn is_mending(self) -> bool {
        self.can_be_mended() && self.follow_up.with(FollowUp::is_looking)
    }

    pub fn mend(self) -> Option<Mend> {
        self.follow_up.with(|follow_up| follow_up.mend().cloned()).filter(|_| self.can_be_mended())
    }

    pub fn instruction_for_mend(self) -> Option<Instruction> {
        let verdict = Box::new(self.verdict()?);
        Some(Instruction::Mend { program: self.program()?, setup: self.setup(), verdict, wishes: self.wishes.get() })
    }

    pub fn can_be_measured(self) -> bool {
        self.verdict_to_follow_up().is_some_and(|verdict| verdict.outcome == Outcome::Right)
    }

    pub fn profile(self) -> Option<Profile> {
        self.follow_up.with(|follow_up| follow_up.profile.clone()).filter(|_| self.can_be_measured())
    }

    pub fn instruction_for_measuring(self) -> Option<Instruction> {
        let (program, (_, goal)) = (self.program()?, self.verdict()?.reading?);
        Some(Instruction::Measure { listings: speed::listings(program.runtime), program, setup: self.setup()?, goal })
    }
}
