//! Undo and redo, as whole texts of the rig.

#[derive(Default)]
pub struct History {
    pub undo: Vec<String>,
    pub redo: Vec<String>,
    /// While a gesture such as a drag goes on: whether it has made its one step yet.
    gesture: Option<bool>,
}

impl History {
    /// Notes the text that a change has replaced.
    pub fn changed(&mut self, before: String) {
        self.redo.clear();
        if self.gesture.as_mut().is_none_or(|has_step| !std::mem::replace(has_step, true)) {
            self.undo.push(before);
        }
    }

    pub fn hold_gesture(&mut self, held: bool) {
        self.gesture = held.then(|| self.gesture.unwrap_or_default());
    }
}
