// The stages of a recording: a file, a source of numbers, and the tracks that are fitted.

import type { Problem } from '../../core/problems.js';
import type { Filmed } from '../../film/decoders.js';
import type { TaskContext } from '../../runtime/slices.js';
import type { UNPACK } from '../sources/archives.js';
import type { Angles, Known } from '../types.js';

/** The part of a browser's `File` that the formats use. */
export interface InputFile {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBuffer | Uint8Array>;
}

/** A kind of file, and how to get numbers from it. */
export interface Format {
  matches(file: InputFile): boolean;
  read(file: InputFile, task: Opening): Promise<Table>;
}

export interface Opening extends TaskContext {
  /** In place of the one in archives.js, which blocks until it is done. */
  unpack?: typeof UNPACK;
}

/** A recording as numbers. It is stored as it is, so a change of shape needs a migration. */
export interface Source extends Table {
  /** The files that it came from. Pasted text has an empty name. */
  names: string[];
  isExample?: boolean;
  /** If its columns were tracked in a film. */
  film?: Filmed;
}

export type Unit = 's' | 'ms' | 'us' | 'ns' | 'min' | 'deg' | 'rad' | 'm' | 'cm' | 'mm' | 'px';

export interface Column {
  /** Its heading. Like `group`, it is the file's own text, and may be anything or empty. */
  name: string;
  /** Its track or its file, which tells it from another column with the same heading. */
  group: string;
  unit?: Unit;
  /** NaN where there is no number. */
  values: Float64Array;
  /** Cells that are neither numbers nor marks of a missed frame, and the first of them. */
  unread?: { count: number; line: number; text: string };
  /** Those cells by row, in case they name tracks. They are dropped once the file is read. */
  words?: string[];
}

export interface Table {
  /** Equally long. */
  columns: Column[];
  /** The line of its file that each row is on. */
  lines: Uint32Array;
}

/** Which columns hold what, counted from 0. These are also the keys of `--columns`. */
export interface Layout {
  /** The clock's column, or −1 if each row is a frame. */
  t: number;
  clock: 's' | 'ms' | 'us' | 'ns' | 'min' | 'frames';

  /** Either two angles… */
  theta1?: number;
  theta2?: number;
  unit?: 'deg' | 'rad';
  /** In place of a unit: how many of an encoder's counts make a turn. */
  turn?: number;
  /** What the second is measured from, and whether it turns the other way. */
  second?: 'absolute' | 'relative' | 'absolute-reversed' | 'relative-reversed';
  /** What each reads when the pendulum hangs, in degrees. */
  zero1?: number;
  zero2?: number;

  /** …or the elbow, the tip and perhaps the pivot, which is −1 if it is not to be used. */
  x1?: number;
  y1?: number;
  x2?: number;
  y2?: number;
  x0?: number;
  y0?: number;
  down?: '-y' | '+y' | '-x' | '+x';
}

/** What a person has decided. The reader works out the rest. */
export interface Choices extends Partial<Layout> {
  /** The true frames a second. */
  rate?: number;
  /** How many times slower than life the file's own clock runs. It comes before `rate`. */
  slowed?: number;
  from?: number;
  to?: number;
  /** The rows of a film that are not to be fitted. */
  leftOut?: number[];
}

/** The rows that have a time, earliest first, and those times in seconds. */
export interface Timeline {
  layout: Pick<Layout, 't' | 'clock'>;
  rows: Uint32Array;
  t: Float64Array;
  /** Frames a second: the rate that is used, and the rate of the file's own clock, if any. */
  rate: number;
  ownRate?: number;
  slowed?: number;
  cautions: Problem[];
}

/** The arms as the tracked points show them, in the file's unit of length. */
export interface ArmLengths {
  upper: number;
  lower: number;
  /** The relative standard error of `upper`, which is large if the elbow's arc is short. */
  relativeError: number;
}

/** A source, read: both arms' angles from straight down, in radians, against time. */
export interface Tracks extends Angles, Known, Pick<Timeline, 'rows' | 't' | 'rate' | 'ownRate'> {
  layout: Layout;
  /** If the source has points. */
  arms?: ArmLengths;
  cautions: Problem[];
}
