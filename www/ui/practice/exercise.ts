import { judgeKeep, judgeRow, judgeWeights } from "../../engine/practice";
import type { KeepVerdict, Question, RowVerdict, WeightsVerdict } from "../../engine/practice";
import type { Run } from "../../state/run";

export type ExerciseStage = "row" | "weights" | "keep";

/** What there is to say about the latest answer. */
export type Remark =
  | ({ about: "row"; picked: number } & RowVerdict)
  | ({ about: "weights" } & WeightsVerdict)
  | ({ about: "keep" } & KeepVerdict)
  | { about: "typing"; fault: "noSuchRow" | "needsNumbers" };

/** A learner's way through the questions about one update. */
export class Exercise {
  readonly run: Run;
  readonly question: Question;
  readonly stages: ExerciseStage[];
  remark?: Remark;
  /** No wrong answer so far, and none given away. */
  isFlawless = true;
  #answered = 0;

  constructor(run: Run, question: Question) {
    this.run = run;
    this.question = question;
    this.stages = ["weights"];
    if (question.rowTask.find !== "nothing") this.stages.unshift("row");
    if (question.toBeat !== undefined) this.stages.push("keep");
  }

  /** Undefined once every question is answered. */
  get stage(): ExerciseStage | undefined {
    return this.stages[this.#answered];
  }

  pickRow(picked: number | undefined): void {
    if (picked === undefined) return void (this.remark = { about: "typing", fault: "noSuchRow" });
    const verdict = judgeRow(this.run.trainer, this.#updatesBefore, picked);
    this.#settle({ about: "row", picked, ...verdict }, ["right", "also-mistake"].includes(verdict.verdict));
  }

  /** Bias first, with `undefined` for what is not a number. */
  giveWeights(typed: (number | undefined)[]): void {
    if (!typed.every((weight) => weight !== undefined)) {
      return void (this.remark = { about: "typing", fault: "needsNumbers" });
    }
    const verdict = judgeWeights(this.run.trainer, this.#updatesBefore, Float64Array.from(typed));
    this.#settle({ about: "weights", ...verdict }, verdict.verdict === "right");
  }

  /** A yes or a no leaves nothing to try again, so either ends the stage. */
  sayKept(kept: boolean): void {
    const verdict = judgeKeep(this.run.trainer, this.#updatesBefore, kept);
    if (!verdict) return;
    this.remark = { about: "keep", ...verdict };
    this.isFlawless &&= verdict.right;
    this.#answered++;
  }

  reveal(): void {
    this.remark = undefined;
    this.isFlawless = false;
    this.#answered++;
  }

  get #updatesBefore(): number {
    return this.question.step.update - 1;
  }

  #settle(remark: Remark, isRight: boolean): void {
    this.remark = remark;
    this.isFlawless &&= isRight;
    if (isRight) this.#answered++;
  }
}
