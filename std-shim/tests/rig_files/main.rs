//! Rig files, commands as text, and the files generated from them.

mod generated;
