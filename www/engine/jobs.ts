// The one way to run slow work off the page's thread. The jobs are listed in job-table.ts.
import type { jobs } from "./job-table";
import { takeTurn } from "./turn";
import type { JobName, JobRequest, Report } from "./workers/messages";
import { pack } from "./workers/parcel";
import { withThread } from "./workers/pool";
import type { Thread } from "./workers/thread";

export { workerCount, workersAllowed } from "./workers/pool";

type Job<Name extends JobName> = (typeof jobs)[Name];
type Input<Name extends JobName> = Parameters<Job<Name>>[0];
type Output<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
type Progress<Name extends JobName> =
  Job<Name> extends (input: never, report: (progress: infer P) => void) => unknown ? P : never;

export interface JobOptions<P = never> {
  /** Aborting rejects at once with the signal's reason, and ends the worker if the job has begun. */
  signal?: AbortSignal;
  onProgress?: (progress: P) => void;
}

/** Many jobs may share a signal, and Node warns past ten listeners, so each signal gets just one. */
const cancellers = new WeakMap<AbortSignal, Set<() => void>>();

function cancellersOf(signal: AbortSignal): Set<() => void> {
  const known = cancellers.get(signal);
  if (known) return known;
  const added = new Set<() => void>();
  signal.addEventListener("abort", () => added.forEach((cancel) => cancel()));
  cancellers.set(signal, added);
  return added;
}

async function runHere(request: JobRequest, { signal, onProgress }: JobOptions<unknown>): Promise<unknown> {
  const { perform } = await import("./workers/messages");
  // Lets the page paint, and the user cancel, between one job and the next.
  await takeTurn();
  signal?.throwIfAborted();
  return perform(request, (progress) => {
    onProgress?.(progress);
    signal?.throwIfAborted();
  });
}

function run(request: JobRequest, options: JobOptions<unknown>): Promise<unknown> {
  const { signal, onProgress } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let busy: Thread | undefined;
    const cancel = (): void => {
      busy?.stop(signal?.reason);
      reject(signal?.reason as Error);
    };
    const onAbort = signal && cancellersOf(signal).add(cancel);
    withThread(request.name, async (thread) => {
      try {
        signal?.throwIfAborted();
        if (!thread) return await runHere(request, options);
        const { content, transfer } = await pack(request.input, signal);
        signal?.throwIfAborted();
        busy = thread;
        return await thread.ask({ ...request, input: content }, onProgress, transfer);
      } finally {
        onAbort?.delete(cancel);
      }
    }).then(resolve, reject);
  });
}

/** Runs a job in a worker, or on this thread where workers are forbidden. Errors keep their code and facts. */
export function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  { onProgress, ...options }: JobOptions<Progress<Name>> = {},
): Promise<Output<Name>> {
  return run({ name, input }, { ...options, onProgress: onProgress as Report }) as Promise<Output<Name>>;
}
