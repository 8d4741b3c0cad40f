// Finds ffmpeg, which the command needs for films. The tests skip those without it, but CI insists.

import { ToolError } from '../shell.js';
import { findProgram, installWithApt } from './programs.js';

export const findFfmpeg = () => findProgram(['ffmpeg', 'ffmpeg.exe']);

export function ensureFfmpeg() {
  if (!findFfmpeg()) installWithApt('ffmpeg');
  if (!findFfmpeg()) throw new ToolError('ffmpeg could not be found. Install it, on the PATH.');
}
