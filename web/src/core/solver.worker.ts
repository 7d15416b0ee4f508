// A worker: it does one job at a time, each with the compiled module of its solver.
//
// While it works it posts the share that is done, as a number. A failure is left uncaught, as the
// page then starts another worker.

import * as battleships from '../../pkg/battleships';
import * as mastermind from '../../pkg/mastermind';
import * as robots from '../../pkg/robots';

/** The JavaScript side of each solver's module. */
const BINDINGS = { mastermind, battleships, robots };

/** A game that has a solver. */
export type Subject = keyof typeof BINDINGS;

/** What a worker is sent. */
export interface Job {
  subject: Subject;
  module: WebAssembly.Module;
  /** A question, or the number of one of the solver's own samples. */
  question: Uint8Array | number;
}

/** What a worker posts when it has done a job. */
export interface Answered {
  /** It is empty if there is no sample of that number. */
  reply: Uint8Array;
  /** The bytes of memory that it has grown to, which it can't give back. */
  memory: number;
}

/** The memory of each solver that has run here. */
const memories = new Set<WebAssembly.Memory>();

onmessage = ({ data: { subject, module, question } }: MessageEvent<Job>) => {
  const { initSync, sample, answer } = BINDINGS[subject];
  // Only the first call makes an instance.
  memories.add(initSync({ module }).memory);
  const asked = typeof question === 'number' ? sample(question) : question;
  const reply = asked ? answer(asked) : new Uint8Array();
  const memory = [...memories].reduce((sum, it) => sum + it.buffer.byteLength, 0);
  postMessage({ reply, memory } satisfies Answered, { transfer: [reply.buffer] });
};
