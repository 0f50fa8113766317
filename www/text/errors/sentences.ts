import type { EngineError, FileError } from "../../engine";
import type { SceneFailure } from "../../engine/scene-json";
import type * as core from "../../engine/wasm/core.js";
import type { PlanError } from "../../state/experiment/plan";
import type { PartError } from "../../state/host";

/** A sentence for each code of an error type, written from that error's facts. index.ts has the one that must work offline. */
export type Sentences<Failure extends { code: string }> = {
  [Case in Failure as Exclude<Case["code"], "load-failed">]: (facts: Case) => string;
};

/** The errors of experiments and of checking an answer, less those that they pass on from other areas. */
export type ExperimentFailure =
  Exclude<core.ExperimentError | core.CheckError, core.GenerateError | core.TrainError> | PlanError;

/** Every error that the page can meet, so that a missing translation is a type error. */
export type ErrorText = Sentences<
  | core.AnalysisError
  | core.GenerateError
  | core.ArgumentError
  | core.DataError
  | core.PracticeError
  | core.ReadError
  | FileError
  | core.TrainError
  | SceneFailure
  | EngineError
  | PartError
  | ExperimentFailure
>;
