// Every feature of the library at one size and at ten times that, to find work that grows too fast.
import * as lab from "perceptron-lab";

import { makeData } from "./data.js";

/** @typedef {import("perceptron-lab").Dataset} Dataset */
/** @typedef {{ work: string, rows: number, prepare: (rows: number) => () => unknown }} Feature */

/** @type {(rows: number, dims?: number, noise?: number) => Dataset} Short decimals, as files have them. */
function shortData(rows, dims = 5, noise = 0.05) {
  const data = makeData({ rows, dims, noise, margin: 0.01, seed: 3 });
  return { ...data, x: data.x.map((value) => Math.round(value * 1e4) / 1e4) };
}

/** @type {(work: string, rows: number, act: (data: Dataset) => unknown, dims?: number, noise?: number) => Feature} */
function onData(work, rows, act, dims, noise) {
  /** @type {Feature["prepare"]} */
  const prepare = (count) => act.bind(undefined, shortData(count, dims, noise));
  return { work, rows, prepare };
}

/** @type {(name: string, line: (features: number[], label: number) => string, top?: string) => Feature} */
function reading(name, line, top = "") {
  /** @type {Feature["prepare"]} */
  const prepare = (rows) => {
    const { x, y } = shortData(rows, 2);
    const text = top + Array.from(y, (label, row) => line([x[2 * row], x[2 * row + 1]], label)).join("\n");
    return () => lab.readData(text);
  };
  return { work: `Reading ${name}`, rows: 30_000, prepare };
}

const ORDERS = /** @type {const} */ ([
  "restart",
  "shuffle-once",
  "shuffle-each-pass",
  "random-draw",
  "random-mistake",
]);
const ARFF_TOP = "@relation r\n@attribute a real\n@attribute b real\n@attribute y {-1,1}\n@data\n";

/** @type {(work: string, options: import("perceptron-lab").Options) => Feature} */
const training = (work, options) =>
  onData(`${work}, 5,000 updates`, 30_000, (data) => lab.train(data, { maxUpdates: 5000, ...options }));

/** @type {Feature[]} */
export const features = [
  ...lab.algorithms().map((algorithm) => training(`\`${algorithm}\``, { algorithm })),
  ...ORDERS.map((order) => training(`\`${order}\``, { order })),
  training("`stopAtMistakes`", { stopAtMistakes: 1 }),
  training("`least-squares`", { start: "least-squares" }),
  training("`standardize` and `degree` 3", { standardize: true, degree: 3 }),
  onData("`analyze`, separable", 30_000, (data) => lab.analyze(data), 5, 0),
  onData("`analyze`, noisy", 30_000, (data) => lab.analyze(data)),
  onData("`fewestMistakes`", 500, (data) => lab.fewestMistakes(data), 2),
  onData("`checkAnswer`, with no match", 400, (data) => lab.checkAnswer(data, {}, { updates: 1 }), 5, 0),
  onData("`experiment`, 200 Pocket runs", 1000, (data) =>
    lab.experiment(data, { algorithm: "pocket" }, { runs: 200 }),
  ),
  onData("`toLink`, then `fromLink`", 1000, (data) => lab.fromLink(lab.toLink({ data }))),
  onData("A scene to JSON and back", 10_000, (data) => lab.sceneFromJson(lab.sceneToJson({ data }))),
  { work: "`generate`, noisy", rows: 30_000, prepare: (n) => () => lab.generate({ generator: "noisy", n }) },
  reading("CSV with words for labels", (features, label) => `${features},${label > 0 ? "yes" : "no"}`),
  reading("decimal commas", (features, label) => `${features.join(";").replaceAll(".", ",")};${label}`),
  reading("`.dat`", (features, label) => `${features.join("  ")}\t${label}`),
  reading("LIBSVM", ([first, second], label) => `${label} 1:${first} 2:${second}`),
  reading("ARFF", (features, label) => `${features},${label}`, ARFF_TOP),
];
