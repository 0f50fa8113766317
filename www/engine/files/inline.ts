// The engine's files for builds that cannot count on fetching anything: the library and the single files.
import { type Listeners, type Port, browserPort, nodeModule, nodePort } from "../workers/port";

let workerAddress: string | undefined;

export async function compile(): Promise<WebAssembly.Module> {
  const { default: address } = await import("../wasm/core_bg.wasm?url&inline");
  // A host's Content-Security-Policy may forbid fetching a data: address, so it is decoded here.
  const text = atob(address.slice(address.indexOf(",") + 1));
  return WebAssembly.compile(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}

/** A classic worker from a blob is the one kind that works on file://, in a sandbox and across origins. */
export async function startWorker(listeners: Listeners): Promise<Port> {
  const { default: source } = await import("../worker?script");
  const threads = nodeModule("node:worker_threads");
  if (threads) return nodePort(threads, source, listeners);
  workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return browserPort(new Worker(workerAddress), listeners);
}
