// The saves' files, in IndexedDB. Where that is refused they last as long as the tab does.

import { openDB, type IDBPDatabase } from 'idb';
import type { FileStore } from '../../pkg/parlour';
import type { Locks } from './locks';

/** The database and its one store. Both names are kept for good. */
const DATABASE = 'parlour';
const FILES = 'files';
/** How long opening may take, in milliseconds. Some browsers never answer. */
const PATIENCE = 5000;
/** What the player is told when there is no database. */
const REFUSED =
  "This browser doesn't let Parlour store anything, so your games last only until you close this tab. You can export them from Games.";

/** One file as it is stored. */
interface Stored {
  name: string;
  text: string;
  /** When it was written, in milliseconds. */
  written: number;
}

/** The little that is asked of a database. */
interface Backend {
  /** The names, the last written last. */
  all(): Promise<string[]>;
  get(name: string): Promise<Stored | undefined>;
  put(file: Stored): Promise<unknown>;
  delete(name: string): Promise<unknown>;
}

/** Opens the database. */
function connect(): Promise<IDBPDatabase> {
  const opened = openDB(DATABASE, 1, {
    upgrade(database) {
      database.createObjectStore(FILES, { keyPath: 'name' }).createIndex('written', 'written');
    },
  });
  const late = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE));
  return Promise.race([opened, late]);
}

/** A backend in IndexedDB. It connects anew after a failure, as a phone may drop a hidden tab's. */
async function inDatabase(): Promise<Backend> {
  let database = await connect();
  const retried = <T>(work: () => Promise<T>): Promise<T> =>
    work().catch(async () => {
      database.close();
      database = await connect();
      return work();
    });
  return {
    all: () =>
      retried(async () => (await database.getAllKeysFromIndex(FILES, 'written')) as string[]),
    get: (name) => retried(async () => (await database.get(FILES, name)) as Stored | undefined),
    put: (file) => retried(async () => database.put(FILES, file)),
    delete: (name) => retried(async () => database.delete(FILES, name)),
  };
}

/** A backend in memory. */
function inMemory(): Backend {
  const files = new Map<string, Stored>();
  return {
    all: () =>
      Promise.resolve(
        [...files.values()]
          .sort((one, other) => one.written - other.written)
          .map((file) => file.name),
      ),
    get: (name) => Promise.resolve(files.get(name)),
    put: (file) => Promise.resolve(files.set(file.name, file)),
    delete: (name) => Promise.resolve(files.delete(name)),
  };
}

/** Throws a failure of the database again, in words for the player. */
function explain(error: unknown): never {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  throw new Error(isFull ? "The browser's storage is full" : "The browser's storage failed");
}

/** Opens the files, and has `tell` say so if they won't last. */
export async function openStore(locks: Locks, tell: (notice: string) => void): Promise<FileStore> {
  const backend = await inDatabase().catch(() => {
    tell(REFUSED);
    locks.keepToThisTab();
    return inMemory();
  });
  let written = 0;
  return {
    list: () => backend.all().catch(explain),
    async read(name) {
      const file = await backend.get(name).catch(() => Promise.reject(new Error("can't be read")));
      // Whatever else is there has to count as damaged, and not as absent.
      return file && (typeof file.text === 'string' ? file.text : '');
    },
    async write(name, text) {
      if (locks.isLost(name)) throw new Error('Another tab has taken this game over');
      written = Math.max(Date.now(), written + 1);
      await backend.put({ name, text, written }).catch(explain);
    },
    async remove(name) {
      if (!locks.isLost(name)) await backend.delete(name).catch(explain);
    },
    lock: (name, waits) => locks.take(name, waits),
  };
}
