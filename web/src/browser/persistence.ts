// Keeping the saves from a browser that clears the storage of sites that haven't been visited lately.

/** The key under which it is noted that the browser was asked. */
const ASKED = 'parlour-asked-to-persist';
/** The key under which it is noted that the player was advised. */
const ADVISED = 'parlour-advised';
/** How long after a move the browser is asked, in milliseconds. The move shows first. */
const AFTER_MOVE = 200;

/** Notes `key`, and tells whether that is the first time. */
function isFirst(notes: Storage, key: string): boolean {
  if (notes.getItem(key) !== null) return false;
  notes.setItem(key, 'yes');
  return true;
}

/** Asks for persistent storage, once a visit. A browser may grant later what it denies at first. */
export function askToPersist(): void {
  try {
    if (!isFirst(sessionStorage, ASKED)) return;
    const persist = navigator.storage.persist.bind(navigator.storage);
    setTimeout(() => void persist().catch(() => false), AFTER_MOVE);
  } catch {
    // A browser that can't be asked has denied it.
  }
}

/** Tells, at most once, that there are saves which the browser hasn't promised to keep. */
export async function needsAdvice(): Promise<boolean> {
  try {
    if (sessionStorage.getItem(ASKED) === null) return false;
    const isKept = 'storage' in navigator && (await navigator.storage.persisted());
    return !isKept && isFirst(localStorage, ADVISED);
  } catch {
    return false;
  }
}
