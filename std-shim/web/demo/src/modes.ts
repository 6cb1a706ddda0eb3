/** The cameras that the visitor can choose. */

import arena from "../../../../core/presets/arena.toml";
import shoulder from "../../../../core/presets/shoulder.toml";
import topDown from "../../../../core/presets/top_down.toml";
import firstPerson from "../rigs/first_person.toml";
import thirdPerson from "../rigs/third_person.toml";
import zones from "../rigs/zones.toml";

export interface Mode {
  label: string;
  about: string;
  /** The text of its rig file. */
  rig: string;
  /** Whose view is drawn: dollygrip's, the spring arm's, or both. */
  shows: "ours" | "arm" | "both";
}

export const MODES: readonly [Mode, ...Mode[]] = [
  {
    label: "Third person",
    about: "Try to catch it out: back into a corner, or swing the view past the pillars.",
    rig: thirdPerson,
    shows: "ours",
  },
  {
    label: "Side by side",
    about: "Both have the same hero and the same heading. Watch each as a wall or a pillar comes behind.",
    rig: thirdPerson,
    shows: "both",
  },
  {
    label: "Spring arm",
    about: "The usual way: sweep a ball back from the hero, and put the camera where it stops.",
    rig: thirdPerson,
    shows: "arm",
  },
  {
    label: "Shoulder",
    about: "A short boom for aiming. It never turns by itself, and it tucks in beside walls.",
    rig: shoulder,
    shows: "ours",
  },
  {
    label: "First person",
    about: "The view slides along the boom to the hero's eyes, and the hero fades as it arrives.",
    rig: firstPerson,
    shows: "ours",
  },
  {
    label: "Zones",
    about: "The village directs: a dolly track follows you along the cloister, and a lookout watches the terrace.",
    rig: zones,
    shows: "ours",
  },
  {
    label: "Arena",
    about: "It backs away until the hero and the wisps round the fountain all fit in the frame.",
    rig: arena,
    shows: "ours",
  },
  { label: "Top down", about: "An orthographic lens that leads the run.", rig: topDown, shows: "ours" },
];
