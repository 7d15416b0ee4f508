// What becomes of the files that a player picks or drops.

import { checkLength, readFile, type Contents, type Order } from '../../pkg/parlour';
import { download, pickFiles, textOf } from '../browser/transfer';
import type { Parlour } from './parlour';
import { address } from './router.svelte';
import { messageOf } from './words';

/** What stands in a text for bytes that are no character. */
const UNDECODED = '\ufffd';

/** Refuses a file that the browser can't read. */
function refuse(file: File): never {
  throw new Error(`${file.name}: can't be read. Is it a folder?`);
}

/** Reads a save or an export, unless it is too long. */
async function bytesOf(file: File): Promise<Uint8Array> {
  checkLength(file.name, file.size, true);
  return new Uint8Array(await file.arrayBuffer().catch(() => refuse(file)));
}

/** Reads a board, missile or Robots file, as the `kind` that is asked for or that it looks like. */
async function contentsOf(
  parlour: Parlour,
  file: File,
  kind?: Contents['kind'],
): Promise<Contents> {
  checkLength(file.name, file.size, false);
  const text = await textOf(file).catch(() => refuse(file));
  if (text.includes(UNDECODED)) {
    parlour.tell(
      `Some of ${file.name} isn't UTF-8, and shows as ${UNDECODED}. Save it as UTF-8 to mend that.`,
    );
  }
  return readFile(file.name, text, kind);
}

/** Shows why a file can't be used. */
function blame(parlour: Parlour, error: unknown): void {
  parlour.notices.letter = { title: "That file can't be used", lines: [messageOf(error)] };
}

/** Has the player pick a file of one `kind`, and reads it. Gives nothing if it can't be used. */
export async function pickContents(
  parlour: Parlour,
  kind: Contents['kind'],
): Promise<{ name: string; order: Order } | undefined> {
  const [file] = await pickFiles(false);
  try {
    return file && { name: file.name, order: (await contentsOf(parlour, file, kind)).order };
  } catch (error) {
    blame(parlour, error);
  }
}

/** Merges in exports and saves, and says what came of it. */
export async function importFiles(parlour: Parlour, files: File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    const contents = await Promise.all(files.map(bytesOf));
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
    const all = await Promise.all(files.map((file) => contentsOf(parlour, file)));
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
