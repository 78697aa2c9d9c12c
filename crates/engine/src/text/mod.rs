//! Boards as people write them: reading, writing, and checking a program's output.
//!
//! ```
//! use nqueens_engine::{BoardSize, text};
//!
//! let reading = text::read(b"['.Q..', '...Q', 'Q...', '..Q.']", BoardSize::CHESS, None).unwrap();
//! let board = reading.boards[0].as_ref().unwrap();
//! assert_eq!(text::write(board, text::Format::Columns).unwrap(), "[1, 3, 0, 2]");
//! ```

mod check;
mod decode;
mod errors;
mod form;
mod read;
mod write;

#[doc(hidden)]
pub use check::paste;
pub use check::{Checker, CountCheck, Diagnosis, Flaw, FlawKind, Report, Resemblance, check};
#[doc(hidden)]
pub use decode::decode;
pub use errors::{Cause, MAX_BYTES, Malformed, Refusal};
pub use form::{Form, Scope};
#[doc(hidden)]
pub use read::choose::scan;
pub use read::{Reading, read};
pub use write::{Format, write, write_as};
