import type { Dataset, Settings, Trainer } from "../engine";
import { inputFactors } from "../engine/view";
import { ruleOf } from "../engine/rules";
import { formatExact, formatLabel, formatNumber, subscript } from "./numbers";

/** How a course writes the same mathematics. */
export interface Notation {
  weights: string;
  score: string;
  rate: string;
  /** What a mistake adds to the weights, before the rate. */
  correction: string;
  /** The label as 0 or 1, which logistic regression aims at. */
  target: string;
  /** Li Hang writes the bias after the other weights. */
  biasLast: boolean;
  label: (label: number) => string;
  weightName: (index: number) => string;
}

const USUAL: Notation = {
  weights: "w",
  score: "w·x",
  rate: "η",
  correction: "y·x",
  target: "t",
  biasLast: false,
  label: formatLabel,
  weightName: (index) => `w${subscript(index)}`,
};

const CS229: Notation = {
  ...USUAL,
  weights: "θ",
  score: "θᵀx",
  rate: "α",
  correction: "(y − h)·x",
  target: "y",
  label: (label) => (label > 0 ? "1" : "0"),
  weightName: (index) => `θ${subscript(index)}`,
};

const LI_HANG: Notation = {
  ...USUAL,
  score: "w·x + b",
  biasLast: true,
  weightName: (index) => (index === 0 ? "b" : USUAL.weightName(index)),
};

function courseNotation({ course, algorithm, x0, scale }: Settings): Notation {
  if (course === "cs229" && !ruleOf({ algorithm }).needsSignedLabels) return CS229;
  // The first weight is the b of w·x + b only where its input is 1, and the book has no other case.
  return course === "li-hang" && x0 === 1 && scale === 1 ? LI_HANG : USUAL;
}

/** A weight takes the number of its feature, which need not be its place. Products of features go by place. */
export const weightNumber = (
  { settings, data }: { settings: Settings; data?: Named },
  index: number,
): number => (settings.degree === 1 ? data?.featureNumbers?.[index - 1] : undefined) ?? index;

/** Given the data, the weights' names follow the features' numbers. */
export function notationFor(settings: Settings, data?: Named): Notation {
  const notation = courseNotation(settings);
  if (!data?.featureNumbers) return notation;
  return { ...notation, weightName: (index) => notation.weightName(weightNumber({ settings, data }, index)) };
}

/** The first weight's name: `bias` where that is all it adds to a score, or else the input that it multiplies. */
export const biasName = ({ x0, scale }: Settings, bias: string): string =>
  x0 * scale === 1 ? bias : `x₀ = ${formatNumber(x0 * scale)}`;

/** A class's CSS class and its sign in running text, as the plot draws it. */
export const classMark = (label: number): [colour: string, shape: string] =>
  label > 0 ? ["positive", "○"] : ["negative", "✕"];

/** Longer lists end in an ellipsis; the export has every weight. */
export const MAX_WEIGHTS_SHOWN = 16;

/** The indices of the first `limit` weights, in the order in which the course writes them. */
export function weightOrder(notation: Notation, count: number, limit = MAX_WEIGHTS_SHOWN): number[] {
  const indices = Array.from({ length: Math.min(count, limit) }, (_, index) => index);
  return notation.biasLast && count <= limit ? [...indices.slice(1), 0] : indices;
}

export function formatVector(values: readonly number[], limit = MAX_WEIGHTS_SHOWN): string {
  return `(${values.slice(0, limit).map(formatExact).join(", ")}${values.length > limit ? ", …" : ""})`;
}

/** `w = (−3, 1, 1)`, or `w = (1, 1), b = −3`. */
export function formatWeights(notation: Notation, weights: readonly number[]): string {
  if (!notation.biasLast) return `${notation.weights} = ${formatVector(weights)}`;
  return `w = ${formatVector(weights.slice(1))}, b = ${formatExact(weights[0] ?? 0)}`;
}

type Named = Pick<Dataset, "featureNames" | "featureNumbers">;

/** A feature's column name, or else x₁, x₂, …; `index` counts from 0. */
export const featureName = (data: Named, index: number): string =>
  data.featureNames?.[index] ?? `x${subscript(data.featureNumbers?.[index] ?? index + 1)}`;

const superscript = (power: number): string =>
  String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

type Trained = { data: Named; trainer: Trainer };

function productName(data: Named, factors: readonly number[]): string {
  const names = [...new Set(factors)].map((feature) => {
    const power = factors.filter((factor) => factor === feature).length;
    return featureName(data, feature - 1) + (power > 1 ? superscript(power) : "");
  });
  return names.join(data.featureNames ? "·" : "") || "x₀";
}

/** The name of the input that one weight multiplies: x₀, x₁, x₂, x₁², x₁x₂, … */
export const inputName = ({ data, trainer }: Trained, index: number): string =>
  productName(data, [...inputFactors(trainer, index)]);

export const inputNames = ({ data, trainer }: Trained): string[] =>
  [[], ...trainer.terms()].map((factors) => productName(data, factors));

/** A row's coefficient in the dual form. CS229 has α for the rate, and so writes β. */
export const dualSymbol = ({ rate }: Notation): string => (rate === "α" ? "β" : "α");
