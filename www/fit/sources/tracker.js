// The format of Tracker's own files: a .trk is XML, and a .trz is a zip that holds it and its film.

import { Parser } from 'saxen';
import { radians } from '../../core/units.js';
import { inSlices, yieldToMain } from '../../runtime/slices.js';
import { unitCalled } from '../reader/names.js';
import { UNPACK } from './archives.js';
import { bytesOf, refusal, withinLimit } from './file.js';

/** @import { TaskContext } from '../../runtime/slices.js' */
/** @import { Column, Format, Table } from '../reader/types.js' */
/** @typedef {Record<string, any>} Saved One of Tracker's objects: its `class`, and its properties. */

const BYTES_AT_ONCE = 32_000;
/** A .trz is mostly its film, which is not unpacked. */
const MAX_ARCHIVE_BYTES = 500e6;

/** @type {Format} */
export const TRACKER = {
  matches: ({ name }) => /\.tr[kz]$/i.test(name),
  async read(file, task) {
    const { name } = file;
    const files = /z$/i.test(name)
      ? await (task.unpack ?? UNPACK).trackerTabs(withinLimit(file, MAX_ARCHIVE_BYTES))
      : { bytes: await bytesOf(file) };
    if (typeof files === 'string') throw refusal(files, name);
    const tabs = Object.values(files);
    if (tabs.length > 1) throw refusal('manyTabs', name);
    const panel = tabs[0] && (await parse(tabs[0], task));
    if (!panel?.class?.endsWith('.TrackerPanel')) throw refusal('damaged', name);
    return tableOf(panel, name);
  },
};

/**
 * An `<object>` has `<property>` elements. Each holds text, an object, or more properties, which
 * are named “[7]” in an array and “item” in a list. Both of those become objects keyed by number.
 * @param {Uint8Array} bytes
 * @param {TaskContext} task
 * @returns {Promise<Saved | undefined>} Undefined if it is not whole XML.
 */
async function parse(bytes, task) {
  /** @type {{ key?: string, value?: any }[]} The open elements. */
  const open = [{}];
  const inner = () => open[open.length - 1];
  let [items, isBroken] = [0, false];
  const parser = new Parser();
  parser.on('error', () => (isBroken = true));
  parser.on('openTag', (tag, attributesOf) => {
    const { name = '', class: kind } = attributesOf();
    open.push(tag === 'object' ? { value: { class: kind } } : { key: name });
  });
  parser.on('text', (text, decode) => {
    if (text.trim()) inner().value ??= decode(text.trim());
  });
  parser.on('closeTag', () => {
    const { key, value } = open.pop() ?? {};
    const parent = inner();
    if (key === undefined) {
      parent.value = value;
      return;
    }
    if (typeof parent.value !== 'object') parent.value = Object.create(null);
    parent.value[key === 'item' ? items++ : key.replace(/^\[|\]$/g, '')] = value;
  });

  const decoder = new TextDecoder();
  let done = 0;
  const next = () => {
    parser.write(decoder.decode(bytes.subarray(done, done + BYTES_AT_ONCE), { stream: true }));
    done += BYTES_AT_ONCE;
    return isBroken || done >= bytes.length;
  };
  await inSlices(next, task, () => done / bytes.length);
  parser.end();
  return isBroken ? undefined : open[0].value;
}

/**
 * Turns a point of the picture into the calibrated axes, as they stand at that frame.
 * @type {(point: Saved, axes: Saved) => number[]}
 */
function inAxes(point, { xorigin = 0, yorigin = 0, angle = 0, xscale = 1, yscale = 1 }) {
  const [right, up] = [(point.x - xorigin) / xscale, (yorigin - point.y) / yscale];
  const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  return [right * cos + up * sin, up * cos - right * sin];
}

/**
 * What Tracker would export: t, and x and y of each point mass, at each step of the clip.
 * @type {(panel: Saved, name: string) => Promise<Table>}
 */
async function tableOf(
  { videoclip = {}, clipcontrol = {}, coords = {}, tracks = {}, length_unit },
  name,
) {
  const masses = Object.values(tracks).filter(
    (track) => track?.class?.endsWith('.PointMass') && track.framedata,
  );
  const [first, step] = [Number(videoclip.startframe ?? 0), Number(videoclip.stepsize ?? 1)];
  const end = first + step * Number(videoclip.stepcount ?? Infinity);
  const frames = [...new Set(masses.flatMap(({ framedata }) => Object.keys(framedata).map(Number)))]
    .filter((frame) => frame >= first && frame < end && (frame - first) % step === 0)
    .sort((a, b) => a - b);
  if (frames.length === 0) throw refusal('noMasses', name);

  // The axes are saved only at the frames where they change.
  const changes = Object.entries(coords.framedata ?? {}).filter(([, axes]) => axes?.xscale);
  let change = 0;
  const axesAt = frames.map((frame) => {
    while (Number(changes[change + 1]?.[0]) <= frame) change++;
    return changes[change]?.[1] ?? {};
  });
  // Until it is calibrated, Tracker calls a pixel a metre.
  const unit = Number(axesAt[0].xscale ?? 1) === 1 ? 'px' : unitCalled(length_unit ?? '');

  const timeAt = (/** @type {number} */ frame) =>
    (Number(videoclip.starttime ?? 0) + (frame - first) * clipcontrol.delta_t) / 1000;
  /** @type {Column[]} */
  const columns = [{ name: 'frame', group: '', values: Float64Array.from(frames) }];
  if (clipcontrol.delta_t > 0)
    columns.unshift({ name: 't', group: '', unit: 's', values: Float64Array.from(frames, timeAt) });
  for (const { name: group = '', framedata } of masses) {
    await yieldToMain();
    const points = frames.map((frame, row) => inAxes(framedata[frame] ?? {}, axesAt[row]));
    for (const [k, name] of ['x', 'y'].entries())
      columns.push({ name, group, unit, values: Float64Array.from(points, (point) => point[k]) });
  }
  return { columns, lines: Uint32Array.from(frames) };
}
