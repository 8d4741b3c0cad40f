// Runs in the page: the baseline for a film. It decodes every frame, and looks at none.

import { BlobSource, EncodedPacketSink, Input, MP4 } from 'mediabunny';

const chooser = Object.assign(document.createElement('input'), { type: 'file', id: 'baseline' });
document.body.append(chooser);

export async function decodeAlone() {
  const source = new BlobSource(/** @type {FileList} */ (chooser.files)[0]);
  const [video] = await new Input({ source, formats: [MP4] }).getVideoTracks();
  const decoder = new VideoDecoder({ output: (frame) => frame.close(), error: reportError });
  decoder.configure(/** @type {VideoDecoderConfig} */ (await video.getDecoderConfig()));
  for await (const packet of new EncodedPacketSink(video).packets())
    decoder.decode(packet.toEncodedVideoChunk());
  await decoder.flush();
}
