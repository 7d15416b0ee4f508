// Getting WebAssembly from the host.
//
// A module's address has a hash of its contents, so a page gets those of its own release or none.

/** The one type that a browser compiles as it arrives, and keeps compiled for the next visit. */
const STREAMED = 'application/wasm';
/** What is said of a part that fails to load. A host that has a newer release lacks the old parts. */
export const NOT_LOADED =
  "A part of the app didn't load. Check the connection, and reload if that doesn't help.";

/** Fetches and compiles a module, whichever type the host gives it. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(url);
    return await (response.headers.get('content-type') === STREAMED
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (cause) {
    throw new Error(NOT_LOADED, { cause });
  }
}

/** A module that is fetched when it is first needed. */
export class LazyModule {
  #compiled: Promise<WebAssembly.Module> | undefined;

  /** Notes its address. */
  constructor(private readonly url: string) {}

  /** Gives the compiled module. After a failure, the next call tries again. */
  load(): Promise<WebAssembly.Module> {
    return (this.#compiled ??= compile(this.url).catch((error: unknown) => {
      this.#compiled = undefined;
      throw error;
    }));
  }
}
