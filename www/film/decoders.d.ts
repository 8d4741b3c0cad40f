// How a film is opened and decoded, and what is kept of one.

import type { Film, Frame, Track } from './types.js';

/** What is known of a film before any frame is decoded. */
export interface Header extends Omit<Film, 'frames'> {
  /** Its file's name. The example's is empty. */
  name: string;
  /** Tells this film from another, whatever its file is called. */
  fingerprint: string;
  /** How many times slower than life it plays, if its file says so. */
  slowed?: number;
}

export interface OpenFilm extends Header, Film {}

/** A film that a page can also draw. */
export interface DrawableFilm extends OpenFilm {
  reader(): Reader;
}

/** Gives frames one at a time, in any order. Going forwards is quickest. */
export interface Reader {
  /** Undefined for a frame that cannot be decoded. A picture is valid until the next call. */
  read(row: number): Promise<Picture | undefined>;
  close(): void;
}

export interface Picture {
  /** Draws it upright, from the origin to `width` and `height`. */
  draw(context: CanvasRenderingContext2D, width: number, height: number): void | Promise<void>;
  /** The decoder's own pixels, if the tracker can take them as they are. */
  planes?: Omit<Frame, 'row'>;
}

/** What a source keeps of its film. It is stored, so a change of shape needs a migration. */
export interface Filmed extends Pick<Header, 'fingerprint' | 'slowed'> {
  track: Track;
}
