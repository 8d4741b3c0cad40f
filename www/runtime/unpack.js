// A WebAssembly module travels inside its script, gzipped and in base64. A separate .wasm file
// would not load from disk, in a sandboxed frame, or from a host that lacks its MIME type.

/** @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}
