// The parts of gifenc that the lab uses. Its main file cannot be imported by name in Node.

declare module 'gifenc/dist/gifenc.esm.js' {
  type Palette = number[][];

  export function quantize(rgba: Uint8Array, colours: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
