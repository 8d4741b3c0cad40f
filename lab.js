// The lab's registry: one entry for each experiment.
//
// An entry's `make` is the whole experiment in outline: it creates a handle in Rust, and says how
// to step it and draw it. A parameter's slider, field, validation and place in a link all follow
// from its row, where `slider` is the range that can be dragged to and `range` is the range that
// can be typed.

import { MOTION_COLUMNS } from './www/core/csv.js';
import { rowOf } from './www/core/params.js';
import { drawSketch } from './www/experiments/classic/draw.js';
import { classicView } from './www/experiments/classic/view.js';
import { cloudCalls } from './www/experiments/cloud/calls.js';
import { drawCloud } from './www/experiments/cloud/draw.js';
import { cloudView } from './www/experiments/cloud/view.js';
import { mapCalls } from './www/experiments/map/calls.js';
import { drawMap } from './www/experiments/map/draw.js';
import { FlipMap, pickedStart } from './www/experiments/map/flip-map.js';
import { mapTables } from './www/experiments/map/table.js';
import { mapView } from './www/experiments/map/view.js';
import { SPANS } from './www/experiments/map/viewport.js';
import { onsetCalls } from './www/experiments/onset/calls.js';
import { chosenPoint, onsetFor, startAt } from './www/experiments/onset/choice.js';
import { drawOnset } from './www/experiments/onset/draw.js';
import { onsetTables } from './www/experiments/onset/table.js';
import { onsetView } from './www/experiments/onset/view.js';
import { RELEASE_NAMES } from './www/experiments/onset/words.js';
import { orbitCalls } from './www/experiments/orbit/calls.js';
import { ClosedPath, isMode } from './www/experiments/orbit/closed-path.js';
import { drawOrbit } from './www/experiments/orbit/draw.js';
import { OrbitMotion } from './www/experiments/orbit/motion.js';
import { orbitTables } from './www/experiments/orbit/table.js';
import { orbitView } from './www/experiments/orbit/view.js';
import { MODE_NAMES } from './www/experiments/orbit/words.js';
import { sectionCalls } from './www/experiments/section/calls.js';
import { drawSection } from './www/experiments/section/draw.js';
import {
  addedOrbits,
  MAX_ADDED,
  PoincareSection,
} from './www/experiments/section/poincare-section.js';
import { sectionTables } from './www/experiments/section/table.js';
import { sectionView } from './www/experiments/section/view.js';
import { drawSingle } from './www/experiments/single/draw.js';
import { singleView } from './www/experiments/single/view.js';
import { twinCalls } from './www/experiments/twin/calls.js';
import { drawTwins } from './www/experiments/twin/draw.js';
import { twinView } from './www/experiments/twin/view.js';
import * as rust from './www/runtime/wasm.js';

/** @import { Entry } from './www/entry.js' */

// #region entry
/** @type {Entry} */
const classic = {
  id: 'classic',
  name: { en: 'Double pendulum', es: 'Péndulo doble' },
  note: {
    en: 'So little machinery, and yet, while it has the energy, it never draws the same loop twice.',
    es: 'Tan poca maquinaria y, mientras le dura la energía, nunca dibuja dos veces el mismo bucle.',
  },
  // biome-ignore format: a table
  params: [
    { key: 'g', label: { en: 'Gravity', es: 'Gravedad' },
      default: 0.6, range: [0.1, 2], slider: { min: 0.1, max: 2, step: 0.05 } },
    { key: 'damp', label: { en: 'Speed kept (1: no friction)', es: 'Vel. conservada (1: sin rozar)' },
      default: 0.9999, range: [0.99, 1], slider: { min: 0.99, max: 1, step: 0.0001 } },
    { key: 'm2', label: { en: 'Lower mass', es: 'Masa inferior' },
      default: 10, range: [1, 40], slider: { min: 1, max: 40, step: 1 } },

    // The start has no sliders: releasing a drag sets it. These are π/2 + 0.6 and π/2 + 0.4 rad.
    { key: 'a1', label: { en: 'Upper angle', es: 'Ángulo superior' }, unit: '°',
      default: 124.37746770784939, range: [-3600, 3600], drawn: true },
    { key: 'a2', label: { en: 'Lower angle', es: 'Ángulo inferior' }, unit: '°',
      default: 112.91831180523293, range: [-3600, 3600], drawn: true },
  ],
  live: ['g', 'damp', 'm2'],
  stillAt: 19.5,
  // Its angular velocities are per unit of its own time, which is not the second.
  columns: { ...MOTION_COLUMNS, omega1: 'omega1_model_units', omega2: 'omega2_model_units' },
  creatable: true,
  view: classicView,
  // #region make
  make(values) {
    const pendulum = new rust.Classic(values);
    return {
      handle: pendulum,
      step: (time) => pendulum.step(time),
      draw(stage, values) {
        drawSketch(stage, pendulum.render(), values);
      },
      grab: () => pendulum.grab(),
      retune: (values) => pendulum.retune(values),
    };
  },
  // #endregion
};
// #endregion

const worlds = [
  { label: { en: 'Moon', es: 'Luna' }, values: { g: 1.62 } },
  { label: { en: 'Mars', es: 'Marte' }, values: { g: 3.71 } },
  { label: { en: 'Earth', es: 'Tierra' }, values: { g: 9.8 } },
  { label: { en: 'Jupiter', es: 'Júpiter' }, values: { g: 24.79 } },
];

// biome-ignore format: a table
const builds = [
  { label: { en: 'Point masses', es: 'Masas puntuales' }, values: { c1: 1, c2: 1, i1: 0, i2: 0 } },
  { label: { en: 'Uniform bars', es: 'Barras uniformes' }, values: { c1: 1 / 2, c2: 1 / 2, i1: 1 / 12, i2: 1 / 12 } },
];

/** @type {Entry['params']} The pendulum itself, in SI units. */
// biome-ignore format: a table
const machine = [
  { key: 'm1', symbol: 'm₁', label: { en: 'Upper mass', es: 'Masa superior' }, unit: 'kg',
    default: 1, range: [0.01, 100], slider: { min: 0.5, max: 5, step: 0.1 } },
  { key: 'm2', symbol: 'm₂', label: { en: 'Lower mass', es: 'Masa inferior' }, unit: 'kg',
    default: 1, range: [0.01, 100], slider: { min: 0.5, max: 5, step: 0.1 } },
  { key: 'l1', symbol: 'l₁', label: { en: 'Upper rod', es: 'Varilla superior' }, unit: 'm',
    default: 1, range: [0.01, 10], slider: { min: 0.05, max: 1.6, step: 0.01 } },
  { key: 'l2', symbol: 'l₂', label: { en: 'Lower rod', es: 'Varilla inferior' }, unit: 'm',
    default: 0.8, range: [0.01, 10], slider: { min: 0.05, max: 1.6, step: 0.01 }, presets: builds },
  { key: 'g', symbol: 'g', label: { en: 'Gravity', es: 'Gravedad' }, unit: 'm/s²',
    default: 9.8, range: [0, 100], slider: { min: 1, max: 25, step: 0.1 }, presets: worlds },
];

/** @type {(params: Entry['params']) => Entry['params']} */
const folded = (params) => params.map((param) => ({ ...param, folded: true }));

/** @type {typeof folded} Links leave these out while they have their defaults. */
const advanced = (params) => folded(params).map((param) => ({ ...param, optional: true }));

/** @type {Entry['params']} How each arm's mass is spread. A uniform bar has 1/2 and 1/12. */
// biome-ignore format: a table
const arms = advanced([
  { key: 'c1', symbol: 'c₁', label: { en: 'Centre of mass ÷ l₁', es: 'Centro de masas ÷ l₁' },
    default: 1, range: [0.001, 2], slider: { min: 0.2, max: 1, step: 0.05 } },
  { key: 'c2', symbol: 'c₂', label: { en: 'Centre of mass ÷ l₂', es: 'Centro de masas ÷ l₂' },
    default: 1, range: [0.001, 2], slider: { min: 0.2, max: 1, step: 0.05 } },
  { key: 'i1', symbol: 'i₁', label: { en: 'Inertia ÷ m₁l₁²', es: 'Inercia ÷ m₁l₁²' },
    default: 0, range: [0, 10], slider: { min: 0, max: 0.25, step: 0.005 } },
  { key: 'i2', symbol: 'i₂', label: { en: 'Inertia ÷ m₂l₂²', es: 'Inercia ÷ m₂l₂²' },
    default: 0, range: [0, 10], slider: { min: 0, max: 0.25, step: 0.005 } },
]);

/** @type {Entry['params']} Friction at the pivot and at the elbow. */
// biome-ignore format: a table
const joints = advanced([
  { key: 'b1', symbol: 'b₁', label: { en: 'Viscous friction, pivot', es: 'Rozamiento viscoso sup.' },
    unit: 'N·m·s', default: 0, range: [0, 10], slider: { min: 0, max: 0.2, step: 0.002 } },
  { key: 'b2', symbol: 'b₂', label: { en: 'Viscous friction, elbow', es: 'Rozamiento viscoso inf.' },
    unit: 'N·m·s', default: 0, range: [0, 10], slider: { min: 0, max: 0.2, step: 0.002 } },
  { key: 'f1', label: { en: 'Dry friction, pivot', es: 'Rozamiento seco sup.' },
    unit: 'N·m', default: 0, range: [0, 10], slider: { min: 0, max: 0.5, step: 0.005 } },
  { key: 'f2', label: { en: 'Dry friction, elbow', es: 'Rozamiento seco inf.' },
    unit: 'N·m', default: 0, range: [0, 10], slider: { min: 0, max: 0.5, step: 0.005 } },
]);

/** @type {Entry['params']} The starting angles. */
// biome-ignore format: a table
const pose = [
  { key: 'a1', symbol: 'θ₁', label: { en: 'Upper angle', es: 'Ángulo superior' }, unit: '°',
    default: 120, range: [-3600, 3600], slider: { min: -180, max: 180, step: 1 } },
  { key: 'a2', symbol: 'θ₂', label: { en: 'Lower angle', es: 'Ángulo inferior' }, unit: '°',
    default: -20, range: [-3600, 3600], slider: { min: -180, max: 180, step: 1 } },
];

/** @type {Entry['params']} The twin's offset, the starting velocities and the damping. */
// biome-ignore format: a table
const launch = folded([
  { key: 'offset', label: { en: 'Twin’s offset', es: 'Perturbación inicial' }, unit: 'rad',
    default: 1e-6, range: [0, 1], slider: { min: 1e-12, max: 0.1, step: 'powers of ten' } },
  { key: 'w1', symbol: 'ω₁', label: { en: 'Upper angular velocity', es: 'Vel. angular superior' },
    unit: 'rad/s', default: 0, range: [-100, 100], slider: { min: -15, max: 15, step: 0.1 } },
  { key: 'w2', symbol: 'ω₂', label: { en: 'Lower angular velocity', es: 'Vel. angular inferior' },
    unit: 'rad/s', default: 0, range: [-100, 100], slider: { min: -15, max: 15, step: 0.1 } },
  { key: 'damping', label: { en: 'Damping', es: 'Amortiguamiento' }, unit: '1/s',
    default: 0, range: [0, 10], slider: { min: 0, max: 1, step: 0.01 } },
]);

/** @type {Entry} */
const twin = {
  id: 'twin',
  name: { en: 'Twin pendulums', es: 'Péndulos gemelos' },
  note: {
    en: 'Two joints are enough for chaos. The hollow twin starts almost in the same place.',
    es: 'Dos articulaciones bastan para el caos. El péndulo hueco empieza casi en el mismo sitio.',
  },
  // biome-ignore format: a table
  params: [
    ...pose,
    ...machine,
    ...launch,
    ...arms,
    ...joints,
    { key: 'integrator', label: { en: 'Integrator', es: 'Integrador' }, default: 'rk4',
      choices: {
        rk4: { en: 'Runge–Kutta (RK4)', es: 'Runge–Kutta (RK4)' },
        semi: { en: 'Semi-implicit Euler', es: 'Euler semiimplícito' },
        euler: { en: 'Euler', es: 'Euler' },
        gauss: { en: 'Gauss–Legendre', es: 'Gauss-Legendre' },
        taylor: { en: 'Taylor (own steps)', es: 'Taylor (paso propio)' },
      },
      folded: true },
    { key: 'dt', label: { en: 'Time step', es: 'Paso de integración' }, unit: 's',
      default: 1e-4, range: [1e-6, 0.1], slider: { min: 1e-6, max: 0.1, step: 'powers of ten' },
      folded: true },
  ],
  stillAt: 12.3,
  stepKey: 'dt',
  columns: { ...MOTION_COLUMNS, energy: 'energy_J', drift: 'drift', gap: 'gap_rad' },
  creatable: true,
  calls: twinCalls,
  view: twinView,
  make(values) {
    const pair = new rust.Twin(values);
    return {
      handle: pair,
      pendulums: 2,
      step: (time) => pair.step(time),
      draw: (stage) => drawTwins(stage, pair.render(), values),
      motion: () => pair.motion(),
      skip: (time) => pair.skip(time),
      seek: (time) => pair.seek(time),
      grab: (bob) => pair.grab(bob),
    };
  },
};

/** @type {Entry} */
const section = {
  id: 'section',
  name: { en: 'Poincaré section', es: 'Sección de Poincaré' },
  note: {
    en: 'A dot each time the upper rod passes the bottom in one direction. Order draws curves, and chaos scatters.',
    es: 'Un punto cada vez que la varilla superior pasa por abajo en un sentido. El orden traza curvas, y el caos dispersa.',
  },
  // biome-ignore format: a table
  params: [
    // The energy above hanging at rest: 1 lifts both rods level, and 2 stands them upright.
    { key: 'energy', label: { en: 'Energy (1 lifts both rods level)', es: 'Energía (1: en horizontal)' },
      default: 0.25, range: [0, 5], slider: { min: 0, max: 2.5, step: 0.01 } },
    { key: 'points', label: { en: 'Points per orbit', es: 'Puntos por órbita' }, whole: true,
      default: 500, range: [1, 5000], slider: { min: 100, max: 2000, step: 100 },
      folded: true },
    { key: 'orbits', label: { en: 'Added orbits (θ₂:ω₂)', es: 'Órbitas añadidas (θ₂:ω₂)' },
      default: '', mostPairs: MAX_ADDED, units: ['°', 'rad/s'],
      folded: true, drawn: true },
    ...folded(machine),
    ...arms,
  ],
  stillAt: 6,
  calls: sectionCalls,
  tables: sectionTables,
  view: sectionView,
  make(values, earlier) {
    const orbits = new rust.Section(values, addedOrbits(values).flat());
    const crossings = new PoincareSection(orbits, values, earlier);
    return {
      handle: orbits,
      step: (time) => orbits.step(time),
      draw: (stage) => drawSection(stage, orbits.render(), crossings, orbits.time),
      background: () => crossings,
    };
  },
};

/** @type {Entry} */
const cloud = {
  id: 'cloud',
  name: { en: 'A cloud of pendulums', es: 'Una nube de péndulos' },
  shortName: { en: 'Cloud of pendulums', es: 'Nube de péndulos' },
  note: {
    en: 'Each dot is the tip of one pendulum. They start almost in the same place, and never collide.',
    es: 'Cada punto es el extremo de un péndulo. Salen casi del mismo sitio, y nunca chocan.',
  },
  // biome-ignore format: a table
  params: [
    { key: 'count', label: { en: 'Pendulums', es: 'Péndulos' }, whole: true,
      default: 10000, range: [1, 200000], slider: { min: 1000, max: 200000, step: 1000 } },
    { ...launch[0], label: { en: 'Spread of the starts', es: 'Dispersión inicial' }, folded: false },
    ...pose,
    ...folded(machine),
    ...launch.slice(1),
    ...arms,
  ],
  stillAt: 16,
  calls: cloudCalls,
  view: cloudView,
  make(values) {
    const row = new rust.Cloud(values);
    return {
      handle: row,
      pendulums: Number(values.count),
      step: (time) => row.step(time),
      draw: (stage) => drawCloud(stage, row.render(), row, values),
      grab: (bob) => row.grab(bob),
    };
  },
};

/** @type {Entry} */
const map = {
  id: 'map',
  name: { en: 'The map of all starts', es: 'El mapa de las condiciones iniciales' },
  shortName: { en: 'Map of all starts', es: 'Mapa de inicios' },
  note: {
    en: 'Each pixel is one pendulum, let go from rest, and coloured by how soon it goes over the top, or parts from its twin.',
    es: 'Cada píxel es un péndulo soltado desde el reposo; su color indica cuánto tarda en pasar por arriba, o en separarse de su gemelo.',
  },
  // biome-ignore format: a table
  params: [
    ...machine,
    { key: 'until', label: { en: 'Longest wait', es: 'Espera máxima' }, unit: 's',
      default: 20, range: [0.1, 1000], slider: { min: 2, max: 60, step: 1 },
      folded: true, drawn: true },
    { key: 'a1', label: { en: 'Centre, θ₁', es: 'Centro, θ₁' }, unit: '°',
      default: 0, range: [-360, 360], slider: { min: -180, max: 180, step: 1 },
      folded: true, drawn: true },
    { key: 'a2', label: { en: 'Centre, θ₂', es: 'Centro, θ₂' }, unit: '°',
      default: 0, range: [-360, 360], slider: { min: -180, max: 180, step: 1 },
      folded: true, drawn: true },
    { key: 'span', label: { en: 'Width of the view', es: 'Anchura de la vista' }, unit: '°',
      default: 360, range: SPANS, slider: { min: SPANS[0], max: 100, step: 'powers of ten' },
      folded: true, drawn: true },
    { key: 'pick', label: { en: 'Start to try (θ₁:θ₂)', es: 'Punto que probar (θ₁:θ₂)' },
      default: '', mostPairs: 1, units: ['°', '°'],
      folded: true, drawn: true },
    { key: 'colour', label: { en: 'Coloured by', es: 'Color según' }, default: 'flip',
      choices: {
        flip: { en: 'First flip', es: 'Paso por arriba' },
        parting: { en: 'Parting of twins', es: 'Separación de los gemelos' },
      },
      folded: true, drawn: true, optional: true },
    { ...launch[0], optional: true, appliesIf: ({ colour }) => colour === 'parting' },
    ...arms,
  ],
  live: ['a1', 'a2', 'span', 'until'],
  stillAt: 0,
  calls: mapCalls,
  tables: mapTables,
  view: mapView,
  make(values, earlier) {
    const pendulum = new rust.Pick(pickedStart(values));
    let flips = new FlipMap(values, earlier);
    return {
      handle: pendulum,
      idle: !values.pick,
      step: (time) => pendulum.step(time),
      draw: (stage) => drawMap(stage, pendulum.render(), flips),
      retune: (values) => (flips = new FlipMap(values, flips)),
      background: () => flips,
    };
  },
};

/** @type {(key: string, changes?: object) => Entry['params'][number]} One of the twin's rows. */
const like = (key, changes) => ({ ...rowOf(twin.params, key), ...changes });

/** @type {Entry} */
const single = {
  id: 'single',
  name: { en: 'Single pendulum', es: 'Péndulo simple' },
  note: {
    en: 'One rod is never chaotic. The gap to its hollow twin grows only in proportion to time.',
    es: 'Una sola varilla nunca es caótica. La separación de su gemelo hueco solo crece en proporción al tiempo.',
  },
  params: [
    like('a1', { symbol: 'θ', label: { en: 'Angle', es: 'Ángulo' } }),
    like('l1', { symbol: 'l', label: { en: 'Rod', es: 'Varilla' }, presets: [] }),
    like('g'),
    like('offset'),
    like('w1', { symbol: 'ω', label: { en: 'Angular velocity', es: 'Vel. angular' } }),
    like('damping'),
  ],
  stillAt: 12.3,
  columns: { t: 't_s', theta1: 'theta1_rad', omega1: 'omega1_rad_s', gap: 'gap_rad' },
  view: singleView,
  make(values) {
    const pair = new rust.Single(values);
    return {
      handle: pair,
      pendulums: 2,
      step: (time) => pair.step(time),
      draw: (stage) => drawSingle(stage, pair.render()),
      motion: () => pair.motion(),
      grab: () => pair.grab(),
    };
  },
};

/** @type {(values: import('./www/core/params.js').Values) => boolean} */
const isNearStart = (values) => !isMode(values);

/** @type {Entry} */
const orbit = {
  id: 'orbit',
  name: { en: 'Periodic orbits', es: 'Órbitas periódicas' },
  note: {
    en: 'Let go from just the right pose, it comes to rest again and retraces its path for ever.',
    es: 'Si se suelta desde la posición justa, vuelve a detenerse y desanda su camino para siempre.',
  },
  // biome-ignore format: a table
  params: [
    { ...rowOf(section.params, 'energy'), appliesIf: isMode,
      default: 0.4, range: [0.001, 2], slider: { min: 0.01, max: 1.5, step: 0.01 } },
    { key: 'mode', label: { en: 'Normal mode', es: 'Modo normal' }, default: 'none',
      choices: MODE_NAMES, folded: true, drawn: true },
    like('a1', { default: 153.678, appliesIf: isNearStart, folded: true, drawn: true }),
    like('a2', { default: -42.8672, appliesIf: isNearStart, folded: true, drawn: true }),
    { key: 'period', label: { en: 'Period sought (0: shortest)', es: 'Periodo buscado (0: el menor)' },
      unit: 's', default: 0, range: [0, 30], slider: { min: 0, max: 30, step: 0.1 },
      appliesIf: isNearStart, folded: true, drawn: true, optional: true },
    { key: 'nudge', label: { en: 'Nudge to θ₁', es: 'Empujón a θ₁' }, unit: '°',
      default: 0, range: [-10, 10], slider: { min: 0, max: 1, step: 0.01 },
      folded: true, drawn: true, optional: true },
    ...folded(machine),
    ...arms,
  ],
  stillAt: 1.5,
  calls: orbitCalls,
  tables: orbitTables,
  view: orbitView,
  make(values, earlier) {
    const path = new ClosedPath(values, earlier);
    const motion = new OrbitMotion(values, path);
    return {
      handle: motion,
      get idle() {
        return !path.orbit;
      },
      get period() {
        return values.nudge ? undefined : path.orbit?.period;
      },
      prepare: () => motion.prepare(),
      step: (time) => motion.step(time),
      draw: (stage) => drawOrbit(stage, motion, values),
      background: () => path,
    };
  },
};

/** @type {Entry} */
const onset = {
  id: 'onset',
  name: { en: 'Where chaos begins', es: 'Dónde empieza el caos' },
  note: {
    en: 'The rate λ at which twins part, for four ways of letting go. At each vertical line, a normal mode’s stability changes.',
    es: 'La tasa λ a la que se separan los gemelos, para cuatro maneras de soltarlos. En cada línea vertical cambia la estabilidad de un modo normal.',
  },
  // biome-ignore format: a table
  params: [
    { key: 'release', label: { en: 'Release to try', es: 'Manera de soltarlo' }, default: 'upper',
      choices: RELEASE_NAMES, folded: true, drawn: true },
    { key: 'energy', label: { en: 'Energy to try', es: 'Energía que probar' },
      default: 0.5, range: [0, 2], slider: { min: 0, max: 2, step: 0.01 },
      folded: true, drawn: true },
    ...machine,
    { key: 'count', label: { en: 'Starts in each row', es: 'Puntos por fila' }, whole: true,
      default: 40, range: [2, 1000], slider: { min: 10, max: 200, step: 10 },
      folded: true, drawn: true },
    { key: 'until', label: { en: 'Measure over', es: 'Medir durante' }, unit: 's',
      default: 1000, range: [1, 1e5], slider: { min: 200, max: 4000, step: 100 },
      folded: true },
    ...arms,
  ],
  stillAt: 0,
  calls: onsetCalls,
  tables: onsetTables,
  view: onsetView,
  make(values, earlier) {
    const sweeps = onsetFor(values, earlier);
    const pendulum = new rust.Pick(startAt(sweeps, chosenPoint(sweeps, values)));
    return {
      handle: pendulum,
      step: (time) => pendulum.step(time),
      draw: (stage) => drawOnset(stage, pendulum.render(), sweeps, values),
      background: () => sweeps,
    };
  },
};

export const experiments = [classic, twin, section, cloud, map, single, orbit, onset];
