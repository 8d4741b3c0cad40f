#!/usr/bin/env node
// The package's command. It is bundled into lib/, beside dist/.

import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { LabError } from '../../www/core/problems.js';
import { main, ToolError } from '../shell.js';
import { copy } from './copy.js';
import { csv } from './csv.js';
import { fit } from './fit.js';
import { key } from './key.js';
import { serveCommand } from './serve.js';
import { track } from './track.js';

const HELP = `Double Pendulum Lab

  pendulum-lab [serve] [--host [ADDRESS]] [--port N]
      Serves the lab to this computer alone. With --host, also to others on the
      network, such as a phone.

  pendulum-lab copy DIR [--force]
      Puts the lab's files in DIR, ready to publish with a site. Only --force
      overwrites files that are not an earlier copy of the lab.

  pendulum-lab csv LINK --until SECONDS [--every SECONDS] [--dialect point|comma]
      Prints the run of a link or a query as CSV, by default every 0.01 s.
      The comma dialect has decimal commas, and semicolons between fields.
      Quote the link: pendulum-lab csv "a1=90&a2=90" --until 20 > run.csv

  pendulum-lab csv LINK --table crossings|pixels|family|sweep [--dialect point|comma]
      Prints the data behind a figure, as its Save CSV does: the crossings of
      experiment=section, the pixels of map, the two modes' families of orbit, or
      the sweep of onset. The default is --table run, as above.

  pendulum-lab fit FILE... [--json] [--length L] [--slowed N] [--rate HZ] [--from S] [--to S]
                           [--g G] [--points "X,Y X,Y X,Y" --at S] [--columns LIST]
      Fits the model to a real pendulum. Give a film (MP4, MOV or WebM, which needs
      ffmpeg), or a table of two angles or of the positions of the elbow and the tip,
      in one file or two (text, .xlsx, or Tracker's .trk).
      --length is the ruler's distance from pivot to elbow, such as "17.2 ± 0.1 cm",
      and measures g. --slowed says how many times slower than life the file's clock
      runs. --rate is the true frames a second, for a file with no clock.
      If it cannot find the pendulum in a film, --points gives the pixels of the pivot,
      the elbow and the tip in the upright picture, --at that time of the film.
      It says how it read a table, and --columns changes that: t=1,theta1=2,theta2=3,
      or t=none,x1=3,y1=4,x2=5,y2=6, with any of x0 y0 down clock unit second zero1 zero2.

  pendulum-lab fit --each FILE... [--dialect point|comma] [the options above]
      Fits each film or table by itself, and prints a row of CSV for each, with the
      reason where one is refused: pendulum-lab fit --each films/* > class.csv

  pendulum-lab track FILM [--points "X,Y X,Y X,Y" --at S] [--slowed N] [--from S] [--to S]
      Prints the time and both arms' angles in every frame, as CSV. Angles are radians
      from straight down, positive to the right, and empty where the arms were lost.

  pendulum-lab key N|LINK
      Prints the worksheet's answers for the pair with the digit N, or those of
      parts 3 and 5 for the run of a student's link. For a link to the onset
      experiment it prints the homework's answers, and for one that hides
      values, those values.

  pendulum-lab --help | --version
`;

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  serve: (args) => serveCommand(DIST, args),
  copy: (args) => copy(DIST, args),
  csv,
  fit,
  track,
  key,
};

process.stdout.on('error', (error) => {
  // The program that reads the output, such as `head`, has closed the pipe.
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

await main(async () => {
  const args = process.argv.slice(2);
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h'))
    return console.log(HELP);
  if (args.includes('--version') || args.includes('-v')) return console.log(manifest.version);

  const name = args.length === 0 || args[0].startsWith('-') ? 'serve' : String(args.shift());
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new ToolError(
      `There is no command "${name}". There are serve, copy, csv, fit, track and key; see --help.`,
    );
  }
  await COMMANDS[name](args).catch((error) => {
    // Errors from bad input or the file system have clear messages, and need no stack trace.
    throw error instanceof LabError || error.syscall ? new ToolError(error.message) : error;
  });
});
