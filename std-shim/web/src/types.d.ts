export type Vector3 = [x: number, y: number, z: number];
export type Quaternion = [x: number, y: number, z: number, w: number];

/** An array, a typed array, or an object such as a three.js vector. */
export type Vector2Like = ArrayLike<number> | { x: number; y: number };
/** An array, a typed array, or an object such as a three.js vector. */
export type Vector3Like = ArrayLike<number> | { x: number; y: number; z: number };
/** An array of x, y, z and w, or an object such as a three.js quaternion. */
export type QuaternionLike = ArrayLike<number> | { x: number; y: number; z: number; w: number };
export type Bytes = Uint8Array | ArrayBuffer;

export type Preset = "third_person" | "shoulder" | "arena" | "squad" | "vehicle" | "side_scroller" | "top_down" | "coop";

/** What the game reports in one tick. */
export interface Input {
  /** Where the hero stands. Leave it out only for players who share a view, and give those as `targets`. */
  feet?: Vector3Like;
  /** The look stick as it comes from the pad, -1 to 1. Right and up are positive. */
  stick?: Vector2Like;
  /** Degrees of mouse movement since the last tick. Right and up are positive. */
  mouse?: Vector2Like;
  /** The movement stick, -1 to 1, which the view's `movement` hands back as a direction. */
  movement?: Vector2Like;
  /** The direction that the hero faces. */
  facing?: Vector3Like;
  /** Whether the hero is off the ground. */
  airborne?: boolean;
  /** The player's state, such as "swim", by which cameras are filtered. */
  state?: string;
  /** Who the hero is. When it changes, the camera cuts or flies to the new one. */
  hero?: string;
  /** The view's width over its height. The default is 16:9. */
  aspect?: number;
  /** Wall-clock seconds since the last tick. In slow motion the stick then looks round at its usual speed. */
  realDt?: number;
  /** Which way is up, as on a small planet. */
  up?: Vector3Like;
  /** Metres from the feet to the pivot, in place of the rig's, as for crouching. A change is eased. */
  pivotHeight?: number;
  /** The metres of boom that the player wants, as from a mouse wheel. A change is eased. */
  boomLength?: number;
  /** The lift, train or turntable that the camera should ride with. */
  platform?: { name: string; position: Vector3Like; rotation?: QuaternionLike };
  /** Enemies and other named things. One that is no longer listed is gone. */
  targets?: readonly Target[];
  /** Poses for cameras with the `supplied` behaviour. */
  poses?: readonly { camera: string; position: Vector3Like; rotation?: QuaternionLike; fovYDegrees?: number }[];
  /** How much of each of the rig's modifiers the game wants, 0 to 1. */
  modifiers?: Readonly<Record<string, number>>;
}

/** Something besides the hero that cameras may frame or follow. */
export interface Target {
  name: string;
  position: Vector3Like;
  rotation?: QuaternionLike;
  /** Of its sphere. The default is 0.5 m. */
  radius?: number;
  /** How much it counts. The default is 1, and at 0 it is never framed. */
  weight?: number;
  /** 0 to 255. Where not everything fits in the frame, higher tiers win. */
  tier?: number;
  /** Damps an animated joint: what is framed holds still while it is within `inner`, and keeps within `outer` of it. */
  joint?: readonly [inner: number, outer: number];
}

/** What to draw, and what the game may want to know. */
export interface View {
  position: Vector3;
  /** The camera looks down its own -Z, with +Y up. */
  rotation: Quaternion;
  forward: Vector3;
  fovYDegrees: number;
  /** The whole height of the frame, if the lens is orthographic. Draw with this then, and not the field of view. */
  orthographicHeight: number | undefined;
  /** The distance to the near plane. Draw with this one: it is the one that is kept clear. */
  near: number;
  aspect: number;
  /** The line through the crosshair, without shake. It starts level with the hero. */
  aimRay: { origin: Vector3; direction: Vector3 };
  /** The level directions for the movement stick pushed up and pushed right. They hold across a change of camera. */
  basis: { forward: Vector3; right: Vector3 };
  /** The way that the movement stick asks the hero to go, as long as its deflection. */
  movement: Vector3;
  /** The hero's feet at the moment of this view. Between ticks, draw the hero here. */
  hero: Vector3;
  /** How far to fade the hero out as the lens nears the body: 0 is solid, 1 is gone. */
  heroFade: number;
  /** The characters and thin objects that hide the hero, by the ids of their surfaces. */
  occluders: { id: number; fade: number }[];
  /** From a combat camera: how far to turn the fighters left in this tick, to line them up with the shot. */
  lineUpDegrees: number;
  /** A doorway of the rig that lies between the eye and the hero, so that the game can hold the door. */
  doorway: string | undefined;
  /** The rig's camera that is shown, or is being blended to. */
  camera: string;
  /** Cuts so far. When it changes, reset whatever spans frames, such as motion blur. */
  cuts: number;
  /** Ticks so far. */
  tick: number;
  /** What happened in this tick. A tick that is run again gives the same numbers, so repeats can be dropped. */
  events: { what: "activated" | "cut" | "blend_ended" | "finished"; camera: string; tick: number; sequence: number }[];
  /** What had to be dropped or worked round, such as "HERO_JUMPED". */
  warnings: string[];
}

export interface Surface {
  /** One or more of `Layer`. */
  layers: number;
  /** The game's own number for the object, which comes back in contacts and in the view's `occluders`. */
  id: number;
}

/** What a sweep met. */
export interface Contact extends Surface {
  /** How much of the way is free, 0 to 1. */
  fraction: number;
  /** How deep the sphere is in the surface before it moves. It is 0 for one that starts clear. */
  depth: number;
  /** Away from the surface, on the side that the sweep came from. */
  normal: Vector3;
}

/** What one frame has to do. */
export interface Frame {
  /** How many ticks to run. */
  ticks: number;
  /** Where to draw, from 0 at the start of the last tick to 1 at its end. */
  alpha: number;
  /** Seconds that were dropped, because catching up on them would make the next frame late too. */
  dropped: number;
}
