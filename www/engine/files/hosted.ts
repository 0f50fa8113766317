// The engine's files for index.html and embed.html, which fetch them from their own site.
import { loadError } from "../errors";
import address from "../wasm/core_bg.wasm?url&no-inline";
import HostedWorker from "../worker?worker";
import { type Listeners, type Port, browserPort } from "../workers/port";

// Vite hands over the error of any failed `import()` before it is thrown, so that it can be given a code.
addEventListener("vite:preloadError", ({ payload }) => Object.assign(payload, { code: "load-failed" }));

function loadFailed(): never {
  throw loadError(address);
}

/** Compiles the module while it downloads. Browsers allow that only if the host sends the right type. */
export async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(address).catch(loadFailed);
  const type = response.headers.get("content-type");
  // Some hosts answer for a missing file with their home page.
  if (!response.ok || type?.startsWith("text/html")) loadFailed();
  try {
    return await (type === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw error;
    return loadFailed();
  }
}

/** A worker from the site's own origin, which a strict Content-Security-Policy allows. */
export function startWorker(listeners: Listeners): Promise<Port> {
  return Promise.resolve(browserPort(new HostedWorker(), listeners));
}
