// Files and text on their way in and out: the picker, a download, and sharing.

/** How long a download is given to start, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/** Has the player pick files. It gives none if they cancel. */
export function pickFiles(multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  return new Promise((picked) => {
    input.onchange = input.oncancel = () => picked([...(input.files ?? [])]);
    input.click();
  });
}

/** Saves a file. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** Offers `text` to a phone's other apps, or else copies it. Tells which, or that neither worked. */
export async function offer(text: string): Promise<'shared' | 'copied' | 'refused'> {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      await navigator.share({ text });
      return 'shared';
    }
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch (error) {
    // A player who closes the sheet has changed their mind, and needs no other way.
    return error instanceof DOMException && error.name === 'AbortError' ? 'shared' : 'refused';
  }
}
