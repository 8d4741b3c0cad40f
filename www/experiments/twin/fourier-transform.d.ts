// The part of fourier-transform that spectrum.js uses. The package has no types of its own.

declare module 'fourier-transform' {
  /** The amplitude of each frequency below half the sampling rate. The next call overwrites them. */
  export default function rfft(samples: ArrayLike<number>): Float64Array;
}
