//! Controllers that move a value toward a goal.
