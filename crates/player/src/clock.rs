//! Turns time into moves.

/// A playback speed, on a logarithmic scale of 0.5, 1, 2, 5, 10 and so on to a million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u8);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub const TOP_NOTCH: u8 = 19;
    /// 200 a second. A race counts checks, and it takes several to make a step.
    pub const USUAL_IN_RACE: Self = Self(8);

    pub fn at_notch(notch: u8) -> Self {
        Self(notch.min(Self::TOP_NOTCH))
    }

    /// Faster by some notches, or slower by a negative number of them.
    pub fn shifted(self, notches: i8) -> Self {
        Self::at_notch(self.0.saturating_add_signed(notches))
    }

    pub fn notch(self) -> u8 {
        self.0
    }

    pub fn per_second(self) -> f64 {
        // Counted in tenths, the scale is 1, 2, 5, 10, 20, 50 and so on, of which the first two are left out.
        let place = u32::from(self.0) + 2;
        let tenths = [1, 2, 5][place as usize % 3] * 10u32.pow(place / 3);
        f64::from(tenths) / 10.0
    }

    pub fn pace(self) -> Pace {
        match self.per_second() {
            ..=3.0 => Pace::Calm,
            ..=100.0 => Pace::Brisk,
            _ => Pace::Blur,
        }
    }
}

/// How much of what happens the eye can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Paused, or slow enough to read each sentence and to animate each move.
    Calm,
    /// Moves can be followed, but text would flicker and large fills would flash.
    Brisk,
    /// Only the board and the counters are worth drawing.
    Blur,
}

/// A longer gap between frames means a hidden tab or a stall, and must not become a leap.
const LONGEST_FRAME: f64 = 0.1;
/// The first move comes at most this long after Play, however low the speed.
const FIRST_MOVE: f64 = 0.2;

#[derive(Default)]
pub struct Clock {
    /// The part of a move that is due.
    due: f64,
    /// The seconds that are left of a rest.
    resting: f64,
}

impl Clock {
    pub fn started(speed: Speed) -> Self {
        Self { due: (1.0 - FIRST_MOVE * speed.per_second()).max(0.0), resting: 0.0 }
    }

    /// How many moves are due after `seconds` more.
    pub fn tick(&mut self, seconds: f64, speed: Speed) -> u64 {
        let seconds = seconds.min(LONGEST_FRAME);
        if self.resting > 0.0 && speed.pace() != Pace::Blur {
            self.resting -= seconds;
            return 0;
        }
        self.resting = 0.0;
        self.due += seconds * speed.per_second();
        let moves = self.due.floor();
        self.due -= moves;
        moves as u64
    }

    pub fn rest(&mut self, seconds: f64) {
        *self = Self { due: 0.0, resting: seconds };
    }
}
