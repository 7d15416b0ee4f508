// Files and text on their way in and out: the picker, a download, and sharing.

/** How long a download is given to start, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/** Has the player pick files. It gives none if they cancel. */
export function pickFiles(multiple: boolean): Promise<File[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple, hidden: true });
  // iOS may drop an input that isn't in the document, and then never says what was picked. It isn't
  // put in an open dialog, as that may close while the picker shows.
  document.body.append(input);
  return new Promise((picked) => {
    input.onchange = input.oncancel = () => {
      picked([...(input.files ?? [])]);
      input.remove();
    };
    input.click();
  });
}

/** Saves a file. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** Shows a phone's share sheet. Tells whether the player got to see one. */
async function showSheet(text: string): Promise<boolean> {
  if (!('share' in navigator) || !matchMedia('(pointer: coarse)').matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // A player who closes the sheet has changed their mind, and needs no other way.
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** Offers `text` to a phone's other apps, or else copies it. Tells which, or that neither worked. */
export async function offer(text: string): Promise<'shared' | 'copied' | 'refused'> {
  if (await showSheet(text)) return 'shared';
  try {
    // Without HTTPS there is no clipboard, which fails here too.
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}
