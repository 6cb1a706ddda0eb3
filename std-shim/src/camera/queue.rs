//! The commands that wait for the next tick.

use core::ops::Deref;

use dollygrip_core::Command;

use crate::Error;

/// Without an allocator, a tick takes this many commands. With one, it allocates only for more.
const MOST: usize = 16;

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the large one is there to keep off the heap")]
pub(super) enum Queue {
    Inline(heapless::Vec<Command, MOST>),
    #[cfg(feature = "std")]
    Growing(Vec<Command>),
}

/// Does the same to either kind of list.
macro_rules! either {
    ($queue:expr, $list:ident => $action:expr) => {
        match $queue {
            Queue::Inline($list) => $action,
            #[cfg(feature = "std")]
            Queue::Growing($list) => $action,
        }
    };
}

impl Queue {
    pub fn inline() -> Self {
        Self::Inline(heapless::Vec::new())
    }

    pub fn roomiest() -> Self {
        #[cfg(feature = "std")]
        return Self::Growing(Vec::with_capacity(MOST));
        #[cfg(not(feature = "std"))]
        Self::inline()
    }

    pub fn push(&mut self, command: Command) -> Result<(), Error> {
        match self {
            Self::Inline(list) => list.push(command).map_err(|_| Error::TooMany { what: "commands", most: MOST })?,
            #[cfg(feature = "std")]
            Self::Growing(list) => list.push(command),
        }
        Ok(())
    }

    pub fn retain(&mut self, keep: impl FnMut(&Command) -> bool) {
        either!(self, list => list.retain(keep));
    }

    pub fn truncate(&mut self, length: usize) {
        either!(self, list => list.truncate(length));
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }
}

impl Deref for Queue {
    type Target = [Command];

    fn deref(&self) -> &[Command] {
        either!(self, list => list)
    }
}
