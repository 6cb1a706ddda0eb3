//! Options, reorienting, the shoulder and look hints.
