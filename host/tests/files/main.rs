//! Users' files, the scorer, the scenes and the commands that show them.

mod bake;
mod fixture;
mod gltf;
mod gltf_posing;
mod input_fields;
mod manual;
mod obj;
mod output;
mod playhead;
mod program;
mod rig_level;
mod scenes;
mod score;
mod score_inside;
mod score_motion;
mod third_party;
mod track_names;
mod walk;
