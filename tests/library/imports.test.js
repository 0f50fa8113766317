// ESLint holds the order of the folders in www/. This holds the files within them to one direction too.
import { dirname, join } from "node:path/posix";

import ts from "typescript";
import { expect, test } from "vitest";

/**
 * A translation takes its type from the index that loads it. The dialogs for opening a file lead on to
 * one another.
 */
const EXEMPT = /^www\/(text\/.*\/zh-|ui\/import\/)/;

/** Each file's imports from among `files`, those of types and the dynamic ones included. */
function importsOf(files) {
  const resolve = (file, name) => {
    const path = join(dirname(file), name);
    return [`${path}.ts`, join(path, "index.ts")].filter((candidate) => files.includes(candidate));
  };
  const namesIn = (file) => ts.preProcessFile(ts.sys.readFile(file)).importedFiles;
  return new Map(
    files.map((file) => [file, namesIn(file).flatMap(({ fileName }) => resolve(file, fileName))]),
  );
}

/** The files that can be reached from themselves. */
function inCircles(imports) {
  return [...imports.keys()].filter((file) => {
    const reached = new Set(imports.get(file));
    for (const other of reached) imports.get(other).forEach((next) => reached.add(next));
    return reached.has(file);
  });
}

test("no file imports itself by way of others, not even for a type", () => {
  const files = ts.sys.readDirectory("www", [".ts"]).filter((file) => !EXEMPT.test(file));
  const imports = importsOf(files);
  expect(imports.get("www/state/store.ts")).toContain("www/state/playback.ts");
  expect(inCircles(imports)).toEqual([]);

  imports.get("www/state/playback.ts").push("www/state/store.ts");
  expect(inCircles(imports)).toEqual(["www/state/playback.ts", "www/state/store.ts"]);
});
