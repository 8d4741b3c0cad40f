// What passes between track.js and the engine, which may be in a worker.

import type { Frame, Pose, Preview, TrackRefusalKey } from './types.js';

/** crate/track documents `Film`, `Hint` and `Frame`. */
export interface Start {
  module: WebAssembly.Module;
  film: { width: number; height: number; rows: { start: number; end: number }; keyRows: number[] };
  hint?: { row: number; joints: Pose };
  wantsPreviews: boolean;
}

export interface Given {
  frame: Omit<Frame, 'allocationSize' | 'copyTo'> & { planes: PlaneLayout[] };
  bytes: Uint8Array<ArrayBuffer>;
}

/** With neither, it says that the pass has ended. */
export type Message = { start?: Start; given?: Given };

export type Need =
  | { wants: 'pass'; rows: number[] }
  | { wants: 'frame' }
  | { wants: 'nothing'; refusal?: TrackRefusalKey; numbers: Float32Array };

export interface Reply {
  need: Need;
  preview?: Preview;
  /** The frame's bytes, to be used again. */
  bytes?: Uint8Array<ArrayBuffer>;
}

/** It answers each message in turn. */
export interface Engine {
  send(message: Message): Promise<Reply>;
  close(): void;
}
