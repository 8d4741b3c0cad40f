// A WebAssembly module travels inside its script, gzipped and in base64. A separate .wasm file
// would not load from disk, in a sandboxed frame, or from a host that lacks its MIME type.

/** @param {string | Uint8Array<ArrayBuffer>} packed */
export function unpack(packed) {
  const text = typeof packed === 'string' ? atob(packed) : '';
  const gzipped =
    typeof packed !== 'string'
      ? packed
      : new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}
