//! Stage 5: lets every reader try the text, reads it with the best one, and accounts for every line.

mod roles;
pub mod scan;
pub mod source;
mod survey;
mod twins;
