// Describes how a film was read.

import { significant, whole } from '../core/format.js';
import { describe, describeFit } from '../fit/reader/describe.js';
import { translator } from '../fit/words.js';
import { HOW } from './words.js';

/** @type {typeof describe} For a film, or for a table. */
export function describeSource(source, tracks, analysis, locale) {
  if (!source.film) return describe(source, tracks, analysis, locale);
  const text = translator(locale);
  const { track, slowed: stated } = source.film;
  const { rate, ownRate = rate } = tracks;
  const found = {
    size: `${track.width}\u00a0×\u00a0${track.height}`,
    found: whole(track.theta1.filter(Number.isFinite).length),
    frames: whole(track.t.length),
  };
  const slowed = (rate / ownRate) * (analysis?.slowed ?? 1);
  const clock = {
    own: significant(ownRate, 3, locale),
    rate: significant(ownRate * slowed, 3, locale),
    times: significant(slowed, 3, locale),
  };
  const isStated = stated !== undefined && tracks.slowed === stated;
  const how = slowed === 1 ? HOW.trueSpeed : isStated ? HOW.statedSlow : HOW.slow;
  return [
    [text(HOW.tracking), text(HOW.found, found)],
    [text(HOW.clock), text(how, clock)],
    ...describeFit(tracks, analysis, locale),
  ];
}
