// Getting WebAssembly from the host.

/** Fetches and compiles a module. It takes bytes, as not every host knows the type to stream. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error("A part of the app didn't arrive. Check the connection, and reload.");
  return WebAssembly.compile(await response.arrayBuffer());
}
