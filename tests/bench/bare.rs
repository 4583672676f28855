//! The yardstick: a bare ratatui loop, with nine boxes and a cursor.

use std::io;

use crossterm::event::{self, KeyCode};
use ratatui::prelude::*;
use ratatui::widgets::Block;

/// With this argument, the benchmark's own executable is the bare loop.
pub const ARGUMENT: &str = "--bare-loop";

pub fn run() -> io::Result<()> {
    ratatui::run(|terminal| {
        let mut cursor = 4;
        loop {
            terminal.draw(|frame| draw(frame, cursor))?;
            match event::read()?.as_key_event().map(|key| key.code) {
                Some(KeyCode::Left) => cursor -= 1,
                Some(KeyCode::Right) => cursor += 1,
                Some(KeyCode::Char('q')) => return Ok(()),
                _ => {}
            }
        }
    })
}

fn draw(frame: &mut Frame, cursor: usize) {
    let rows = Layout::vertical([Constraint::Length(7); 3]).areas::<3>(frame.area());
    let boxes = rows.map(|row| Layout::horizontal([Constraint::Length(15); 3]).areas::<3>(row));
    for (index, &area) in boxes.as_flattened().iter().enumerate() {
        let colour = if index == cursor {
            Color::Yellow
        } else {
            Color::Reset
        };
        frame.render_widget(Block::bordered().border_style(colour), area);
    }
}
