import { readFileSync } from "node:fs";

import { checkAnswer, experiment, generate, histogram, init, summarize, train } from "perceptron-lab";
import { beforeAll, describe, expect, test, vi } from "vitest";

import * as jobs from "../../www/engine/jobs";

vi.mock("../../www/engine/jobs", { spy: true });

beforeAll(() => init());

const POCKET = { algorithm: "pocket", maxUpdates: 20 };
/** Too large to be prepared on the calling thread. */
const LARGE = { generator: "blobs", n: 3000, dims: 10, testSize: 100 };

describe("experiment", () => {
  test("each run's seeds give it again", async () => {
    const source = { generator: "noisy", testSize: 100 };
    const { runs, total } = await experiment(source, POCKET, { runs: 30 });
    expect([runs.length, total, new Set(runs.map((run) => run.seed)).size]).toEqual([30, 30, 30]);
    for (const run of runs) {
      const made = generate(source, run.dataSeed);
      expect(run).toMatchObject(train(made.train, { ...POCKET, seed: run.seed }, made.test));
    }
  });

  test("the option seed chooses the runs, and more runs begin with the same ones", async () => {
    const { train: rows } = generate("separable");
    const seeds = async (seed, runs) =>
      (await experiment(rows, { order: "shuffle-once", seed }, { runs })).runs.map((run) => run.seed);
    expect((await seeds(5, 10)).slice(0, 4)).toEqual(await seeds(5, 4));
    expect(await seeds(6, 4)).not.toEqual(await seeds(5, 4));
  });

  test("a tiny experiment starts no worker", async () => {
    vi.mocked(jobs.workersAllowed).mockClear();
    await experiment("and", {}, { runs: 1 });
    expect(jobs.workersAllowed).not.toHaveBeenCalled();
  });

  test("a bound in many dimensions is found in a worker, though the rows are few", async () => {
    vi.mocked(jobs.runJob).mockClear();
    const source = { generator: "worst-case", dims: 60 };
    await experiment(source, { maxUpdates: 1 }, { runs: 1, bound: true });
    expect(jobs.runJob).toHaveBeenCalled();
  });

  test("the results are the same with no workers, one, or many", async () => {
    const repeat = () => experiment(LARGE, POCKET, { runs: 12, curves: true });
    vi.mocked(jobs.workersAllowed).mockResolvedValue(false);
    vi.mocked(jobs.runJob).mockClear();
    const here = await repeat();
    expect(jobs.runJob).not.toHaveBeenCalled();
    vi.mocked(jobs.workersAllowed).mockReset();
    for (const workers of [1, 5]) {
      vi.mocked(jobs.workerCount).mockReturnValue(workers);
      expect(await repeat()).toEqual(here);
    }
    expect(jobs.runJob).toHaveBeenCalled();
    vi.mocked(jobs.workerCount).mockReset();
  });

  test.each([
    ["on this thread", "noisy"],
    ["in workers", LARGE],
  ])("it reports progress and can be cancelled %s", async (_, source) => {
    const stopper = new AbortController();
    const onProgress = vi.fn(() => stopper.abort());
    const running = experiment(source, POCKET, { runs: 100_000, signal: stopper.signal, onProgress });
    await expect(running).rejects.toMatchObject({ name: "AbortError" });
    expect(onProgress.mock.calls[0][0]).toMatchObject({ total: 100_000, runs: expect.any(Array) });
  });

  test.each([
    [{}, { runs: 100_001 }, /runs is 100001.*100000/],
    [{}, { runs: 2.5 }, /runs is 2.5/],
    [{}, {}, /runs is not valid/],
    [{}, undefined, /runs is not valid/],
    [{ learningRat: 1 }, { runs: 1 }, /learningRat/],
    [{ start: [1] }, { runs: 5 }, /start has 1 weights/],
  ])("the options %j and the settings %j are refused", async (options, settings, message) => {
    for (const source of ["noisy", LARGE]) {
      const refusal = { code: expect.any(String), message: expect.stringMatching(message) };
      await expect(experiment(source, options, settings)).rejects.toMatchObject(refusal);
    }
  });
});

test("summaries and histograms keep the limited runs apart", async () => {
  const { runs } = await experiment("thin-margin", { maxUpdates: 20 }, { runs: 200 });
  const read = (run) => run.updates;
  const limited = runs.filter((run) => run.stop === "update-limit").length;
  expect(limited).toBeGreaterThan(0);
  const summary = summarize(runs, read);
  expect(summary).toMatchObject({ count: 200, limited, max: 20 });
  expect(summary.mean).toBeCloseTo(runs.reduce((sum, run) => sum + run.updates, 0) / 200, 10);
  expect(histogram([{ runs, read }]).counts[0].limited.at(-1)).toBe(limited);
  expect(summarize(runs, (run) => run.testError)).toBeUndefined();
});

test("checkAnswer names the convention behind a result", async () => {
  const { train: rows } = generate("li-hang");
  const { matches } = await checkAnswer(rows, {}, { weights: [0.1, 0.1, -0.3] });
  expect(matches).toMatchObject([{ changes: { learningRate: 0.1 }, habits: ["bias-last"], updates: 7 }]);
  await expect(checkAnswer(rows, {}, {})).rejects.toMatchObject({ code: "empty-answer" });
});

test.each([10, 100])("the manual's figures for a random line and %d points are today's", async (n) => {
  const manual = readFileSync(new URL("../../docs/coursework.md", import.meta.url), "utf8");
  const { runs } = await experiment(
    { generator: "random-line", n, testSize: 1000 },
    { course: "lfd" },
    { runs: 1000 },
  );
  const mean = (read) => Number(summarize(runs, read).mean.toPrecision(4));
  expect(manual).toContain(`${mean((run) => run.updates)} updates`);
  expect(manual).toContain(`A test error of ${mean((run) => run.testError)} `);
});
