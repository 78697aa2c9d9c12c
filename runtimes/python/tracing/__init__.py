"""Runs a user's Python program and writes its trace. `crates/debugger/src/trace/mod.rs` describes the format."""
