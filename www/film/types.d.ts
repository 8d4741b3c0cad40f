// What the decoders give the tracker, and what the tracker gives the page and the command.

import type { TaskContext } from '../runtime/slices.js';

/** In the upright picture's pixels, from its top left corner, with y down. */
export type Point = [x: number, y: number];

/** A film that is open. It can be decoded any number of times. */
export interface Film {
  /** The upright picture's size, in square pixels. */
  width: number;
  height: number;
  /** Each frame's time in the film, in seconds, rising. A frame's place here is its *row*. */
  times: Float64Array;
  /** The rows of its key frames, if `frames` skips ahead to them. The tracker then asks for less. */
  keyRows?: ArrayLike<number>;
  /** The frames in order. One that cannot be decoded is left out. */
  frames(request: FrameRequest): AsyncIterable<Frame>;
}

export interface FrameRequest {
  /** Rising. The other frames need not be copied or converted. */
  rows: Uint32Array;
  /** The tracker needs only this fraction of the upright size. Reduce only if that is cheaper. */
  scale: number;
  signal?: AbortSignal;
}

/** Eight bits a sample. An alpha channel or plane is ignored. */
export type PixelFormat =
  'I420' | 'I420A' | 'I422' | 'I444' | 'NV12' | 'RGBA' | 'RGBX' | 'BGRA' | 'BGRX';

/**
 * A whole picture, as it is cheapest to hand over: the tracker turns, stretches and reduces it.
 * It is valid until the next frame is asked for.
 */
export interface Frame {
  row: number;
  format: PixelFormat;
  /** The size of these pixels, before they are turned. */
  width: number;
  height: number;
  /** To stand them upright: turn them clockwise by these degrees, and then mirror left and right. */
  rotation: 0 | 90 | 180 | 270;
  flip: boolean;
  /** As a `VideoFrame`'s. */
  allocationSize(): number;
  copyTo(bytes: Uint8Array): Promise<PlaneLayout[]> | PlaneLayout[];
}

/** The pivot, the elbow and the tip. */
export type Pose = [pivot: Point, elbow: Point, tip: Point];

export interface TrackOptions extends TaskContext {
  /** For when the tracker cannot find them: where they are in the frame nearest to `at` seconds. */
  points?: Pose;
  at?: number;
  /** The stretch to track, in the film's seconds. The other rows are NaN. */
  from?: number;
  to?: number;
  /** The text of `bundled:www/film/track-worker.js`. Without it, the work is done in time slices. */
  workerScript?: string;
  /** Called some ten times a second, with a small upright picture and what was found in it. */
  onPreview?(preview: Preview): void;
}

export interface Preview {
  row: number;
  /** RGBA, for an `ImageData`. It shows the whole upright picture. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
  /** Absent while the pendulum is being sought, and where it is lost. */
  pose?: Pose;
}

/** A row for every frame. Plain data, which can be stored. All but `t` are NaN where it is lost. */
export interface Track {
  width: number;
  height: number;
  /** The film's own times. */
  t: Float64Array;
  /** Radians within ±π from straight down, positive to the right, with the camera's shake undone. */
  theta1: Float64Array;
  theta2: Float64Array;
  /** Each arm's length in pixels, with the shake undone. They vary if the camera is at a slant. */
  upper: Float64Array;
  lower: Float64Array;
  /** Where the pivot (0), the elbow (1) and the tip (2) are in each frame, for drawing over it. */
  x0: Float64Array;
  y0: Float64Array;
  x1: Float64Array;
  y1: Float64Array;
  x2: Float64Array;
  y2: Float64Array;
  /** What the camera's shake adds to both angles in each frame, in radians. */
  roll: Float64Array;
}

/** The `key` of the `TrackRefusal` that `trackFilm` rejects with. Three points may mend the last two. */
export type TrackRefusalKey =
  /** Under 30 frames, in the film or in the stretch. */
  | 'shortFilm'
  /** Nothing in the picture moves. */
  | 'nothingMoves'
  /** The camera pans, zooms or shakes too much for the picture to be steadied. */
  | 'cameraMoves'
  /** One arm swings, with no second arm on it. */
  | 'oneArm'
  /** The points are outside the picture or on top of one another, or no arms are there. */
  | 'badPoints'
  /** Something moves, but not as two arms on a fixed pivot. */
  | 'noPendulum'
  /** It found two arms, but could follow them in too few frames. */
  | 'lostArms';
