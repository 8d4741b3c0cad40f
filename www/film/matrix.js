// Takes the turning and mirroring out of an MP4 or MOV file, without copying its frames.

/** A track's matrix, in fixed point, followed by its width and height, ends its `tkhd` box. */
const IDENTITY = [1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30];
const FROM_THE_END = 44;

/**
 * Where each box with this path of types ends.
 * @type {(file: Blob, path: string[], from: number, to: number) => AsyncGenerator<number>}
 */
async function* endsOf(file, [wanted, ...inner], from, to) {
  for (let at = from; at + 16 <= to; ) {
    const head = new DataView(await file.slice(at, at + 16).arrayBuffer());
    const type = String.fromCharCode(...new Uint8Array(head.buffer, 4, 4));
    const isLong = head.getUint32(0) === 1;
    const end = at + ((isLong ? Number(head.getBigUint64(8)) : head.getUint32(0)) || to - at);
    if (type === wanted && inner.length === 0) yield end;
    else if (type === wanted) yield* endsOf(file, inner, at + (isLong ? 16 : 8), end);
    at = end;
  }
}

/** @param {Blob} file */
export async function withoutMatrix(file) {
  const identity = new DataView(new ArrayBuffer(4 * IDENTITY.length));
  for (const [i, value] of IDENTITY.entries()) identity.setInt32(4 * i, value);
  let plain = file;
  for await (const end of endsOf(file, ['moov', 'trak', 'tkhd'], 0, file.size)) {
    const at = end - FROM_THE_END;
    const parts = [plain.slice(0, at), identity, plain.slice(at + identity.byteLength)];
    plain = new Blob(parts, { type: file.type });
  }
  return plain;
}
