// The WebAssembly module's exports. They work once `engineFrom` has started it.

export * from '../../build/wasm/pendulum.js';
