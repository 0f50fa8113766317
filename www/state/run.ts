import { Trainer, sceneData, sceneOptions } from "../engine";
import type { Curve, Dataset, Options, Result, Scene, SceneData, Settings, StepDetail } from "../engine";
import { resolveOptions } from "../engine/options";
import { approach } from "../engine/preparation";
import { takeTurn } from "../engine/turn";
import { type RuleInfo, ruleOf } from "../engine/rules";
import { Moment } from "./moment";
import { Verdict } from "./verdict";

/** What was made ahead for a run on large data. `start` is the solution, if least squares took long. */
interface Prepared {
  trainer: Trainer;
  start?: Options["start"];
}

/** How long a run is explored at a time. It leaves most of a frame for drawing. */
export const SLICE_MILLISECONDS = 6;

/** Whether the rule's answer is something other than its last weights. */
export const hasOwnAnswer = ({ rule }: Run): boolean => rule.answer !== "last";

/** One scene's data and trainer. A long run becomes known slice by slice. */
export class Run {
  /** The rows as they were made or read. */
  readonly rows: SceneData;
  /** The training rows, with the names to show. */
  data: Dataset;
  readonly test?: Dataset;
  readonly target?: SceneData["target"];
  /** The options as given, with the built-in data's own limit. */
  readonly options: Options;
  trainer: Trainer;
  readonly settings: Settings;
  readonly rule: RuleInfo;
  /** The result as far as the run is known. */
  outcome: Result;
  /** Whether the end and the whole curve are known. The curve takes longer. */
  isExplored = false;
  /** Whether the run is cut short where it begins to repeat itself. Its `stop` is then `update-limit`. */
  endsAtCycle = false;
  readonly verdict: Verdict = new Verdict(this);
  readonly #scene: Scene;
  readonly #start: Options["start"];
  #curve?: Curve;
  #isFreed = false;

  constructor(scene: Scene, rows: SceneData = sceneData(scene), prepared?: Prepared) {
    [this.#scene, this.rows] = [scene, rows];
    ({ train: this.data, test: this.test, target: this.target } = rows);
    this.options = sceneOptions(scene);
    this.#start = prepared?.start ?? this.options.start;
    this.trainer = prepared?.trainer ?? this.newTrainer();
    this.settings = resolveOptions(this.options);
    this.rule = ruleOf(this.settings);
    this.outcome = this.trainer.outcome();
  }

  get curve(): Curve {
    return (this.#curve ??= this.trainer.curve());
  }

  /** Whether the end is known. */
  get finished(): boolean {
    return this.outcome.stop !== null;
  }

  explore(milliseconds: number): void {
    this.isExplored = this.trainer.explore(milliseconds);
    if (!this.finished) this.outcome = this.trainer.outcome();
    this.#curve = undefined;
  }

  /** Waits for the whole curve of a finished run. */
  async completeCurve(): Promise<void> {
    while (this.finished && !this.isExplored && !this.#isFreed) {
      this.explore(SLICE_MILLISECONDS);
      await takeTurn();
    }
  }

  /**
   * Ends a run that is known to repeat at the update that closes its first cycle, since the default limit
   * would only show that cycle again and again. If `needed` lies later, the run goes on to its limit.
   * True if the run's length has changed.
   */
  fitToCycle(needed: number): boolean {
    const end = this.#cycleEnd;
    const endsAtCycle = end !== undefined && needed <= end;
    if (endsAtCycle === this.endsAtCycle) return false;
    const trainer = this.newTrainer(endsAtCycle ? { maxUpdates: end } : {});
    this.trainer.free();
    [this.trainer, this.outcome, this.endsAtCycle] = [trainer, trainer.outcome(), endsAtCycle];
    this.explore(SLICE_MILLISECONDS);
    return true;
  }

  /** Undefined where the user has said when to stop, and where an answer goes on changing after the cycle. */
  get #cycleEnd(): number | undefined {
    const { maxUpdates, maxPasses, streak } = this.options;
    const hasChosenEnd = [maxUpdates, maxPasses, streak].some((limit) => limit !== undefined);
    const mayGoOn = !this.finished || this.outcome.stop === "update-limit";
    const cycle = mayGoOn && !hasChosenEnd && !hasOwnAnswer(this) ? this.verdict.cycle.value : undefined;
    const end = cycle ? cycle.from + cycle.period : Infinity;
    return end < (this.settings.maxUpdates ?? 0) ? end : undefined;
  }

  /** The same run, unexplored, for a caller that must outlive this one and will free it. */
  copy(): Run {
    const trainer = this.newTrainer(this.endsAtCycle ? { maxUpdates: this.outcome.updates } : {});
    const copy = new Run(this.#scene, this.rows, { trainer, start: this.#start });
    return Object.assign(copy, { data: this.data, endsAtCycle: this.endsAtCycle });
  }

  /** A trainer of the same run, which the caller must free. */
  newTrainer(changes: Options = {}): Trainer {
    return new Trainer(this.data, { ...this.options, start: this.#start, ...changes }, this.test);
  }

  /** The moment after `update` updates, or the latest that is known. */
  momentAt(update: number): Moment {
    return new Moment(this, Math.min(update, this.outcome.updates));
  }

  /** As many of `count` updates as can be described in about this long, which on large data may be none yet. */
  describeSome(from: number, count: number, milliseconds: number): StepDetail[] {
    const deadline = performance.now() + milliseconds;
    const steps: StepDetail[] = [];
    if (!approach(this.trainer, from - 1, milliseconds)) return steps;
    for (let update = from; update < from + count; update++) {
      steps.push(...this.trainer.describe(update, 1));
      if (performance.now() > deadline) break;
    }
    return steps;
  }

  /** A row's number as the user knows it: its place in their file. `row` counts from 1. */
  rowNumber(row: number): number {
    return this.data.sourceRows?.[row - 1] ?? row;
  }

  /** The row that the user knows by this number, if there is one. */
  rowOfNumber(number: number): number | undefined {
    const { sourceRows, y } = this.data;
    const row = sourceRows ? sourceRows.indexOf(number) + 1 : number;
    return Number.isInteger(row) && row >= 1 && row <= y.length ? row : undefined;
  }

  free(): void {
    this.#isFreed = true;
    this.verdict.free();
    this.trainer.free();
  }
}
