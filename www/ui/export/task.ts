// Files being made. Each goes on until it is saved or cancelled, whatever else is pressed or closed.
import { css, html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { until } from "lit/directives/until.js";

import type { Store } from "../../state/store";
import { describeError } from "../../text/errors";
import { exportWording } from "../../text/export";
import type { Panel } from "../panel";
import { download } from "./download";
import type { Watch } from "./pace";

export type MakeFile = (watch: Required<Watch>) => Blob | Promise<Blob>;

export const taskStyles = css`
  /* On a phone the dialog scrolls, and the progress must not be below its edge. */
  .tasks {
    position: sticky;
    bottom: -20px;
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  .task {
    display: flex;
    gap: 12px;
    align-items: center;
    padding-block: 8px;
  }
  .task label {
    flex: 1;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--ink);
  }
  [role="alert"]:not(:empty) {
    padding-block: 8px;
  }
`;

interface Task {
  name: string;
  stopper: AbortController;
  /** There is none until the work has proved slow enough to report. */
  share?: number;
}

const running = new Set<Task>();
/** The dialogs that are open. While there is none, the lab's notice speaks for the tasks. */
const openViews = new Set<Tasks>();
/** A figure of the lesson has a store of its own, so the notice may be in any of several. */
let noticeStore: Store | undefined;

const askBeforeLeaving = (event: Event): void => event.preventDefault();

function showTasks(store: Store): void {
  for (const view of openViews) view.refresh();
  if (running.size > 0) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
  noticeStore?.setAside("export", undefined);
  noticeStore = openViews.size > 0 || running.size === 0 ? undefined : store;
  const tasks = [...running];
  const cancel = (): void => tasks.forEach(({ stopper }) => stopper.abort());
  noticeStore?.setAside("export", {
    sentence: exportWording.sentence((text) => text.stillMaking(tasks.map(({ name }) => name))),
    actions: [{ label: exportWording.sentence((text) => text.cancel), perform: cancel }],
  });
}

/** A dialog's view of the files being made: a progress bar for each, and the last error. */
export class Tasks implements ReactiveController {
  readonly #host: Panel<unknown>;
  #error?: Promise<string>;

  constructor(host: Panel<unknown>) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    openViews.add(this);
    showTasks(this.#host.store);
  }

  hostDisconnected(): void {
    openViews.delete(this);
    showTasks(this.#host.store);
  }

  refresh(): void {
    this.#host.requestUpdate();
  }

  /** Makes a file and offers it to the user. */
  async save(name: string, make: MakeFile): Promise<void> {
    const { store } = this.#host;
    const task: Task = { name, stopper: new AbortController() };
    const { signal } = task.stopper;
    const end = (): void => void (running.delete(task) && showTasks(store));
    const onProgress = (share: number): void => {
      task.share = share;
      for (const view of openViews) view.refresh();
    };
    signal.addEventListener("abort", end);
    running.add(task);
    this.#error = undefined;
    showTasks(store);
    try {
      const file = await make({ signal, onProgress });
      if (!signal.aborted) download(name, file);
    } catch (error) {
      const [view = this] = openViews;
      if (!signal.aborted) view.fail(error);
    }
    end();
  }

  fail(error: unknown): void {
    const { store, isConnected } = this.#host;
    if (!isConnected) return store.notify({ error });
    this.#error = describeError(error, store.host.language);
    this.refresh();
  }

  render(): TemplateResult {
    const slow = [...running].filter(({ share }) => share !== undefined);
    return html`<div class="tasks">
      ${repeat(
        slow,
        (task) => task,
        (task) => this.#progress(task),
      )}
      <p role="alert" class="danger">${this.#error ? until(this.#error) : nothing}</p>
    </div>`;
  }

  #progress({ name, share, stopper }: Task): TemplateResult {
    const { language } = this.#host.store.host;
    const [making, cancel] = [
      exportWording.sentence((text) => text.making(name)),
      exportWording.sentence((text) => text.cancel),
    ].map((sentence) => until(sentence(language)));
    return html`<div class="task">
      <label class="hint">${making}<progress value=${share || nothing}></progress></label>
      <button class="button" @click=${() => stopper.abort()}>${cancel}</button>
    </div>`;
  }
}
