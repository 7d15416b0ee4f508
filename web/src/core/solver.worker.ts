// A worker: it gets the compiled engines, and then answers one question at a time.
//
// While it works it posts the share that is done, as a number. A failure is left uncaught, as the
// page then starts another worker.

import { answer, initSync, type InitOutput } from '../../pkg/parlour';

/** What a worker posts when it has an answer. */
export interface Answered {
  reply: Uint8Array;
  /** The bytes of memory that it has grown to, which it can't give back. */
  memory: number;
}

/** The running engines. */
let engines: InitOutput | undefined;

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Uint8Array>) => {
  if (data instanceof Uint8Array) {
    const reply = answer(data);
    const answered: Answered = { reply, memory: engines?.memory.buffer.byteLength ?? 0 };
    postMessage(answered, { transfer: [reply.buffer] });
  } else {
    engines = initSync({ module: data });
  }
};
