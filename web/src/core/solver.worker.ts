// A worker: it does one job at a time, each with the compiled module of its solver.
//
// While it works it posts the share that is done, as a number. A failure is left uncaught, as the
// page then starts another worker. A solver that gets its known answer wrong does no job.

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

/** What a worker posts: the share that is done, an answer, or that the browser miscalculates. */
export type Report = number | Answered | 'unsound';

/** The memory of each solver that has run here. */
const memories = new Set<WebAssembly.Memory>();

/** Tells whether a solver gets its known answer right. A wrong sum may also end in a trap. */
function passesCheck(subject: Subject): boolean {
  try {
    return BINDINGS[subject].isSound();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return false;
    throw error;
  }
}

/** Does a job. Gives nothing if its solver miscalculates. */
function work({ subject, module, question }: Job): Uint8Array | undefined {
  const { initSync, sample, answer } = BINDINGS[subject];
  // Only the first call makes an instance.
  const { memory } = initSync({ module });
  const isNew = !memories.has(memory);
  memories.add(memory);
  if (isNew && !passesCheck(subject)) return undefined;
  const asked = typeof question === 'number' ? sample(question) : question;
  if (asked) return answer(asked);
  // After the last sample the hot code has been through the optimiser, which has faults of its own.
  return passesCheck(subject) ? new Uint8Array() : undefined;
}

onmessage = ({ data }: MessageEvent<Job>) => {
  const reply = work(data);
  const memory = [...memories].reduce((sum, it) => sum + it.buffer.byteLength, 0);
  if (reply) postMessage({ reply, memory } satisfies Report, { transfer: [reply.buffer] });
  else postMessage('unsound' satisfies Report);
};
