"""Runs a user's Python program and writes its records, which `crates/trace/src/lib.rs` describes.

The worker restores a snapshot of memory before each run. Nothing here has to be undone, and a module's variables
always begin a run as `runner.prepare` left them.
"""
