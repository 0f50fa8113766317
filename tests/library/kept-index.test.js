import { expect, test } from "vitest";

import { latestVersions, withinLimits } from "../../www/address/kept-index";

const MB = 1_000_000;
const ids = (entries) => entries.map(({ id }) => id);

test("past 500 MB the rows used longest ago go, but never the ones in use", () => {
  const entries = ["new", "middle", "old"].map((id) => ({ id, bytes: 200 * MB }));
  expect(ids(withinLimits(entries))).toEqual(["new", "middle"]);
  expect(ids(withinLimits([{ id: "huge", bytes: 600 * MB }, ...entries]))).toEqual(["huge"]);
});

test("many edits of one file push out its earlier edits, and no other file", () => {
  const edits = Array.from({ length: 1500 }, (_, age) => ({ id: `edit ${age}`, original: "a", bytes: 100 }));
  const kept = withinLimits([...edits, { id: "a", bytes: 100 }, { id: "b", bytes: 100 }]);
  expect(ids(kept)).toEqual([...ids(edits.slice(0, 998)), "a", "b"]);
  expect(ids(latestVersions(kept))).toEqual(["edit 0", "b"]);
});
