import { zipSync } from "fflate";
import { init, loadRealData, previewData, readData, sheetNames, train } from "perceptron-lab";
import { beforeAll, describe, expect, test } from "vitest";

import { workbook } from "../support/workbook.js";

beforeAll(() => init());

const LOANS = "age,pay,ok\n23,1.5,no\n41,8,yes\n";
const rowsOf = ({ x, y }) => ({ x: [...x], y: [...y] });
const LOAN_ROWS = { x: [23, 1.5, 41, 8], y: [-1, 1] };
const failure = (file, options) =>
  readData(file, options).then(
    () => undefined,
    (error) => error,
  );

describe("files", () => {
  test("may be text, any bytes or a Blob", async () => {
    const padded = Buffer.from(`xx${LOANS}`).subarray(2);
    for (const file of [LOANS, padded, new TextEncoder().encode(LOANS).buffer, new Blob([LOANS])]) {
      expect(await readData(file)).toMatchObject({
        dims: 2,
        featureNames: ["age", "pay"],
        classNames: ["no", "yes"],
      });
      expect(rowsOf(await readData(file))).toEqual(LOAN_ROWS);
    }
    expect((await failure(42)).code).toBe("not-a-file");
  });

  test("are decoded as told, and never guessed at", async () => {
    const table = (yes, no) => Buffer.from([...Buffer.from("1,"), ...yes, ...Buffer.from("\n2,"), ...no]);
    const files = {
      GB18030: table([0xca, 0xc7], [0xb7, 0xf1]),
      Big5: table([0xac, 0x4f], [0xa7, 0x5f]),
      "UTF-16": Buffer.from("1,是\n2,否", "utf16le"),
    };
    for (const [encoding, bytes] of Object.entries(files)) {
      expect((await readData(bytes, { encoding })).classNames).toEqual(["否", "是"]);
      expect((await failure(bytes)).message).toMatch(/choose (its|that) encoding/i);
    }
    expect((await failure(files.Big5, { encoding: "big6" })).code).toBe("unknown-encoding");
  });

  test("keep characters and accents whole, wherever the text is cut into pieces", async () => {
    const text = "1.5,cafe\u0301\n2.5,茶😀\n3.5,café\n".repeat(20_000);
    for (const file of [text, Buffer.from(text)])
      expect((await readData(file)).classNames).toEqual(["café", "茶😀"]);
  });

  test("fail with a code, their facts and a message", async () => {
    const error = await failure(`${LOANS}30,lots,no\n`);
    expect(error).toMatchObject({
      name: "Error",
      code: "not-a-number",
      row: 4,
      column: { number: 2, name: "pay" },
    });
    expect((await failure(LOANS, { lable: 1 })).message).toContain("lable");
    expect((await failure(LOANS, { label: -1 })).code).toBe("bad-argument");
    expect((await failure(new Uint8Array(200_000_001))).code).toBe("file-too-large");
  });

  test("take a class as a number, and a test file like its training set", async () => {
    const like = await readData("d,a\n1,0.5\n5,0.7\n7,0.2", { label: "d", positive: 1, negative: 5 });
    expect(rowsOf(await readData("a,d\n0.1,5\n0.3,7", { like }))).toEqual({ x: [0.1], y: [-1] });
  });

  test("report progress and can be cancelled when large", async () => {
    const large = "0.25,1\n0.75,0\n".repeat(150_000);
    const shares = [];
    expect((await readData(large, { onProgress: (share) => shares.push(share) })).y).toHaveLength(300_000);
    expect(shares.length).toBeGreaterThan(2);
    expect(shares.at(-1)).toBe(1);
    const cancel = new AbortController();
    expect((await failure(large, { signal: cancel.signal, onProgress: () => cancel.abort() })).name).toBe(
      "AbortError",
    );
  });

  test("can be previewed when they need a choice", async () => {
    const { label, rows, columns } = await previewData("kind,mass\nowl,5\nhawk,6\nkite,\nowl,7");
    expect({ label, rows }).toEqual({ label: 1, rows: 4 });
    expect(columns[0].classes.map(({ name, count }) => `${count} ${name}`)).toEqual([
      "2 owl",
      "1 hawk",
      "1 kite",
    ]);
    expect(columns[1]).toMatchObject({ kind: "number", isFeature: true, cells: ["5", "6", "", "7"] });
  });
});

describe("workbooks", () => {
  const loans = [
    ["Loans"],
    [],
    [null, "day", "age", "pay", "ok"],
    [null, new Date(0), 23, 0.1 * 15 + 2e-16, false],
    [null, new Date(864e5), "41", 8, true],
  ];

  test("meet the same rules as text", async () => {
    const data = await readData(workbook({ Notes: [["Read me"]], Loans: loans }));
    expect(rowsOf(data)).toEqual(LOAN_ROWS);
    expect([...data.sourceRows]).toEqual([4, 5]);
    expect(data.notes.map((note) => note.kind ?? note.code)).toEqual(["title", "date"]);
  });

  test("with several tables need a sheet, by name or number", async () => {
    const file = workbook({
      Old: [
        [1, 0],
        [2, 1],
      ],
      New: loans,
    });
    expect(await sheetNames(file)).toEqual(["Old", "New"]);
    expect((await failure(file)).message).toBe("Choose a sheet: Old, New.");
    for (const sheet of ["new", 2]) expect(rowsOf(await readData(file, { sheet }))).toEqual(LOAN_ROWS);
    expect((await failure(file, { sheet: "Next" })).code).toBe("no-such-sheet");
  });

  test("may be large", async () => {
    const rows = Array.from({ length: 12_000 }, (_, row) => [row / 8, row % 2]);
    expect((await readData(workbook({ Rows: rows }))).x.at(-1)).toBe(11_999 / 8);
  });

  test("that are damaged, old or other archives are named as such", async () => {
    expect((await failure(workbook({ Loans: loans }).slice(0, 300))).code).toBe("bad-workbook");
    expect((await failure(zipSync({ "a.csv": Buffer.from(LOANS) }))).code).toBe("bad-workbook");
    expect((await failure(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0))).code).toBe("old-workbook");
  });
});

describe("real data", () => {
  test("have their published sizes", async () => {
    const size = async (...choice) => {
      const { y, dims } = await loadRealData(...choice);
      return [y.length, y.filter((label) => label > 0).length, dims];
    };
    expect(await size("penguins")).toEqual([274, 123, 2]);
    expect(await size("iris")).toEqual([100, 50, 2]);
    expect(await size("iris", { positive: "virginica", features: [1, 2, 3, 4] })).toEqual([150, 50, 4]);
    expect(await size("digits")).toEqual([364, 182, 2]);
    expect(await size("digit-pixels")).toEqual([364, 182, 64]);
    await expect(loadRealData("mnist")).rejects.toThrow("penguins, iris");
  });

  test("show what standardising is for", async () => {
    const penguins = await loadRealData("penguins");
    expect([train(penguins).updates, train(penguins, { standardize: true }).updates]).toEqual([6937, 3]);
  });
});

test("a caller's data set must agree with its own names", () => {
  const data = { x: [1, 2], y: [1], dims: 2 };
  expect(() => train({ ...data, featureNames: ["a"] })).toThrow("featureNames");
  expect(() => train({ ...data, sourceRows: [1, 2] })).toThrow("sourceRows");
  expect(() => train({ ...data, x: { length: 1e9 } })).toThrow("arrays x and y");
});
