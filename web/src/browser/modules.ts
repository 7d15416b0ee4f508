// Getting WebAssembly from the host.

/** The one type that a browser compiles as it arrives, and keeps compiled for the next visit. */
const STREAMED = 'application/wasm';

/** Fetches and compiles a module, whichever type the host gives it. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    throw new Error("A part of the app didn't arrive. Check the connection, and reload.");
  }
  return response.headers.get('content-type') === STREAMED
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
