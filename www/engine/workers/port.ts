// A browser's worker and Node's, behind one interface.
import type { Reply, Request } from "./messages";

export interface Port {
  postMessage(request: Request, transfer: ArrayBuffer[]): void;
  terminate(): unknown;
  /** In Node: whether the worker keeps the process alive. */
  ref?(): void;
  unref?(): void;
}

export interface Listeners {
  onReply: (reply: Reply) => void;
  onCrash: () => void;
}

interface NodeWorker extends Port {
  on(event: string, listener: (reply: Reply) => void): NodeWorker;
}

interface NodeThreads {
  Worker: new (source: string, options: object) => NodeWorker;
}

interface NodeModules {
  "node:worker_threads": NodeThreads;
  "node:os": { availableParallelism(): number };
}

/** Node's modules are looked up, not imported, so that bundlers have nothing to resolve. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  type Process = { getBuiltinModule?(name: Name): NodeModules[Name] };
  return (globalThis as { process?: Process }).process?.getBuiltinModule?.(name);
}

export function browserPort(worker: Worker, { onReply, onCrash }: Listeners): Port {
  worker.onmessage = ({ data }: MessageEvent<Reply>): void => onReply(data);
  worker.onerror = worker.onmessageerror = (event: Event): void => {
    event.preventDefault();
    onCrash();
  };
  return worker;
}

export function nodePort({ Worker }: NodeThreads, source: string, { onReply, onCrash }: Listeners): Port {
  const prelude = 'globalThis.self = process.getBuiltinModule("node:worker_threads").parentPort;';
  return new Worker(prelude + source, { eval: true, execArgv: [] })
    .on("message", onReply)
    .on("error", onCrash);
}
