//! Ties a board to a component and to the browser's frames.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::prelude::*;

use super::Board;

/// After a stall the game carries on from where it was, rather than leaping ahead.
const LONGEST_FRAME: f64 = 0.1;

type Frame = Box<dyn FnMut(&mut Board, f64)>;

/// A board that lives as long as its component.
#[derive(Default)]
pub struct Live {
    /// Give this to an element of class `defense-board` that has a size.
    pub node: NodeRef,
    pub board: RefCell<Option<Board>>,
    on_frame: RefCell<Option<Frame>>,
    request: RefCell<Option<AnimationFrame>>,
}

impl Live {
    fn schedule(self: &Rc<Self>, last: f64) {
        let weak = Rc::downgrade(self);
        self.request.replace(Some(request_animation_frame(move |time| {
            let Some(live) = weak.upgrade() else { return };
            let seconds = ((time - last) / 1000.0).clamp(0.0, LONGEST_FRAME);
            if let (Some(board), Some(on_frame)) =
                (&mut *live.board.borrow_mut(), &mut *live.on_frame.borrow_mut())
            {
                board.age(seconds);
                on_frame(board, seconds);
            }
            live.schedule(time);
        })));
    }
}

/// Calls `on_frame` before each frame, with the seconds since the one before.
#[hook]
pub fn use_board(on_frame: Frame) -> Rc<Live> {
    let live = use_memo((), |()| Live::default());
    live.on_frame.replace(Some(on_frame));
    let mounted = live.clone();
    use_effect_with((), move |()| {
        mounted.board.replace(mounted.node.cast().map(Board::new));
        mounted.schedule(f64::INFINITY);
        move || drop(mounted.request.take())
    });
    live
}
