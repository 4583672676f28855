//! Rendered frames, driven by real key events.
//!
//! The binary mounts this folder as a test module, so that no internals have to be public.

mod boards;
mod coach;
mod computer;
mod fit;
mod harness;
mod keyboard;
mod looks;
mod mouse;
mod properties;
mod setup;
