// What becomes of the files that a player picks or drops.

import { checkLength, readFile, type Contents, type Order } from '../../pkg/parlour';
import decoderUrl from '../../pkg/decoder_bg.wasm?url';
import load, { decode } from '../../pkg/decoder';
import { compile } from '../browser/modules';
import { download } from '../browser/transfer';
import type { Parlour } from './parlour';
import { address } from './router.svelte';
import { messageOf } from './words';

/** Reads a file, unless it is too long for its kind. */
async function bytesOf(file: File, isSave: boolean): Promise<Uint8Array> {
  checkLength(file.name, file.size, isSave);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) throw new Error(`${file.name}: can't be read. Is it a folder?`);
  return new Uint8Array(buffer);
}

/** Reads a board, missile or Robots file, as the `kind` that is asked for or that it looks like. */
export async function contentsOf(file: File, kind?: Contents['kind']): Promise<Contents> {
  const bytes = await bytesOf(file, false);
  await load({ module_or_path: await compile(decoderUrl) });
  return readFile(file.name, decode(file.name, bytes), kind);
}

/** Shows why a file can't be used. */
export function blame(parlour: Parlour, error: unknown): void {
  parlour.notices.letter = { title: "That file can't be used", lines: [messageOf(error)] };
}

/** Merges in exports and saves, and says what came of it. */
export async function importFiles(parlour: Parlour, files: File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    const contents = await Promise.all(files.map((file) => bytesOf(file, true)));
    const names = files.map((file) => file.name);
    const lines = await parlour.read((app) => app.import(names, contents));
    parlour.notices.letter = { title: 'Import', lines };
    parlour.router.retry();
  } catch (error) {
    blame(parlour, error);
  }
}

/** Saves everything as one file. */
export async function exportAll(parlour: Parlour): Promise<void> {
  const text = await parlour.read((app) => app.export());
  const day = new Date().toLocaleDateString('sv');
  download(`parlour-${day}.json`, new Blob([text], { type: 'application/json' }));
}

/** Opens files of any kind: saves are imported, a world is shown, and a board is raided. */
export async function openFiles(parlour: Parlour, files: File[]): Promise<void> {
  if (files.some((file) => /\.json$/i.test(file.name))) return importFiles(parlour, files);
  try {
    const all = await Promise.all(files.map((file) => contentsOf(file)));
    const kinds = all
      .map((contents) => contents.kind)
      .sort()
      .join(' ');
    const order = all.reduce<Order>((whole, contents) => ({ ...whole, ...contents.order }), {});
    if (kinds === 'robots') parlour.router.go(address('robots', order));
    else if (kinds === 'board' && parlour.onBoard) parlour.onBoard(order);
    else if (kinds === 'board' || kinds === 'board missiles') {
      parlour.router.go(address('raid'), { intent: 'new', order });
    } else if (kinds !== '') {
      throw new Error('Open one Robots file, or one board file with at most one missile file.');
    }
  } catch (error) {
    blame(parlour, error);
  }
}
