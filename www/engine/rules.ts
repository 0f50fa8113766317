// The learning rules, as each describes itself in Rust. The page asks what a rule does, and never tests its name.
import { ruleInfo, type Algorithm, type RuleInfo } from "./wasm/core.js";

export type { AnswerKind, RuleInfo, Stage } from "./wasm/core.js";
export { algorithms } from "./wasm/core.js";

const known = new Map<Algorithm | undefined, RuleInfo>();

/** The rule of some settings, options or scene. Where they name none, it is the default rule. */
export function ruleOf({ algorithm }: { algorithm?: Algorithm }): RuleInfo {
  const rule = known.get(algorithm) ?? ruleInfo(algorithm);
  known.set(algorithm, rule);
  return rule;
}

/** Whether it is PLA and no more: the same updates, and the last weights as its answer. */
export const isPlainPerceptron = ({ followsPla, answer }: RuleInfo): boolean =>
  followsPla && answer === "last";
