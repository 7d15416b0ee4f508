// Turning a file's bytes into text, with a module that loads when the first file is opened.

import load, { decodeFile } from '../../pkg/decoder';
import decoderUrl from '../../pkg/decoder_bg.wasm?url';
import { LazyModule } from './modules';

/** The module. */
const DECODER = new LazyModule(decoderUrl);

/** Decodes the file called `name`, as the terminal programs do. */
export async function decode(name: string, bytes: Uint8Array): Promise<string> {
  await load({ module_or_path: await DECODER.load() });
  return decodeFile(name, bytes);
}
