// Simulated recordings, written as people's programs write them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { inRepo } from '../../tools/shell.js';
import { readTracks } from '../../www/fit/reader/read.js';
import { PENDULUM, record } from '../../www/fit/sources/example.js';
import { openSource } from '../../www/fit/sources/source.js';

/** The pendulum in every file of tests/fixtures/layouts. */
export const LAYOUT_TRUTH = { l1: 0.25, l2: 0.13333, mu: 0.48214, kappa: 1.17857 };

export const layoutPath = (name) => inRepo('tests/fixtures/layouts', name);
export const layout = (name) => new TextDecoder().decode(readFileSync(layoutPath(name)));

export const deg = (angle) => (angle * 180) / Math.PI;
export const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** Each frame has its number `n`, time `t`, angles `a` and `b`, and points with y up. */
export async function framesOf(camera = {}, params = {}) {
  const options = { seconds: 5, rate: 60, noise: 0.2, ...camera };
  const { t, theta1, theta2 } = await record({ ...PENDULUM, ...params }, options);
  return Array.from(t, (t, n) => {
    const [a, b] = [theta1[n], theta2[n]];
    const [x1, y1] = [PENDULUM.l1 * Math.sin(a), -PENDULUM.l1 * Math.cos(a)];
    return {
      n,
      t,
      a,
      b,
      x1,
      y1,
      x2: x1 + PENDULUM.l2 * Math.sin(b),
      y2: y1 - PENDULUM.l2 * Math.cos(b),
    };
  });
}

const written = (cell) => {
  if (typeof cell !== 'number') return cell;
  return Number.isNaN(cell) ? '' : String(Number(cell.toFixed(5)));
};

export function textOf(header, frames, cellsOf, separator = ',') {
  const rows = frames.map((frame) => cellsOf(frame).map(written).join(separator));
  return `${[...(header ? [header] : []), ...rows].join('\n')}\n`;
}

export const fileOf = (content, name = 'file') => new File([content], name);

export async function read(texts, choices) {
  const files = [texts].flat().map((text, i) => fileOf(text, `file${i + 1}`));
  return readTracks(await openSource(files), choices);
}

/** Checks that the times and angles are the simulated ones, or their mirror image. */
export function assertRecovers(recording, frames, { degrees = 1, seconds = 1e-3 } = {}) {
  const rate = 1 / frames[1].t;
  const pairs = Array.from(recording.t, (t, row) => {
    const frame = frames[Math.round(t * rate)];
    assert.ok(Math.abs(frame?.t - t) < seconds, `no frame is at ${t} s`);
    return [
      [recording.theta1[row], frame.a],
      [recording.theta2[row], frame.b],
    ];
  }).flat();
  const agreeing = [1, -1].map(
    (sense) =>
      pairs.filter(([found, real]) => Math.abs(deg(wrap(sense * found - real))) < degrees).length,
  );
  assert.ok(
    Math.max(...agreeing) > 0.85 * 2 * frames.length,
    `${agreeing} of ${2 * frames.length} agree`,
  );
}

export function assertWithin(found, truth, share) {
  for (const [key, value] of Object.entries(truth))
    assert.ok(Math.abs(found[key] / value - 1) < share, `${key} is ${found[key]}, not ${value}`);
}

export const faultPath = (name) => inRepo('tests/fixtures/faults', name);

/** An .xlsx file, from each sheet's name and rows. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const cell = (value, row, column) => {
    const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    return typeof value === 'number'
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const rowOf = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cell(value, row, column)).join('')}</row>`;
  const schemas = 'http://schemas.openxmlformats.org';
  const kinds = `${schemas}/officeDocument/2006/relationships`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${kinds}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Type="${kinds}/worksheet" Target="worksheets/${i}.xml"/>`).join('')}</Relationships>`,
  };
  for (const [i, name] of names.entries())
    parts[`xl/worksheets/${i}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData></worksheet>`;
  return zipOf(parts);
}

export const zipOf = (texts) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(texts).map(([path, t]) => [path, Buffer.from(t)]))),
  );

/**
 * A .trk file. `masses` has each one's `[x, y]` in the picture by frame, and `axes` the calibration
 * by the frame at which it changes.
 */
export function trackerFileOf({ clip, frameMs, axes, masses, unit = 'm' }) {
  const property = (name, content) => `<property name="${name}">${content}</property>\n`;
  const all = (values) =>
    Object.entries(values)
      .map(([name, value]) => property(name, value))
      .join('');
  const object = (kind, values) =>
    `<object class="org.opensourcephysics.${kind}">\n${all(values)}</object>`;
  const byFrame = (items, objectOf) =>
    Object.entries(items)
      .map(([frame, item]) => property(`[${frame}]`, objectOf(item)))
      .join('');
  const step = ([x, y]) => object('cabrillo.tracker.PointMass$FrameData', { x, y });
  const tracks = [
    object('cabrillo.tracker.CoordAxes', { name: 'axes' }),
    ...Object.entries(masses).map(([name, points]) =>
      object('cabrillo.tracker.PointMass', { name, framedata: byFrame(points, step) }),
    ),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${object('cabrillo.tracker.TrackerPanel', {
    videoclip: object('media.core.VideoClip', clip),
    clipcontrol: object('media.core.StepperClipControl', { delta_t: frameMs }),
    coords: object('media.core.ImageCoordSystem', {
      framedata: byFrame(axes, (each) => object('media.core.ImageCoordSystem$FrameData', each)),
    }),
    length_unit: unit,
    tracks: tracks.map((track) => property('item', track)).join(''),
  })}`;
}
