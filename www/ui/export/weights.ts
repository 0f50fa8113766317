import type { Store } from "../../state/store";
import { inputNames } from "../../text/notation";
import { textFile } from "./download";

/** The result at the moment shown, with the settings that say what the weights apply to. */
export function weightsFile({ moment, run }: Store): Blob {
  const { weights, ...result } = moment.result;
  const lastRow = result.lastRow && run.rowNumber(result.lastRow);
  const record = {
    inputs: inputNames(run),
    weights,
    classNames: run.data.classNames,
    ...result,
    lastRow,
    // These hold the limit at which a repeating run was cut, so they give this result again.
    settings: run.trainer.settings,
  };
  return textFile(`${JSON.stringify(record, undefined, 2)}\n`, "application/json");
}
