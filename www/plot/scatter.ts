// Draws a glyph at each row's spot: as outlines when they are few, and else as one kept image.

import type { Memo } from "./memo";
import type { Painter, Point } from "./painter/painter";
import { rasterize, type Scatter } from "./raster";
import { drawGlyphs } from "./symbols";

/** `inputs` are whatever `glyphOf` reads, so that the image is made again when they change. */
export function scatter(painter: Painter, memo: Memo, name: string, rows: Scatter, inputs: unknown[]): void {
  const key = [rows.spots, JSON.stringify(rows.glyphs), painter.ratio, painter.mostSymbols, ...inputs];
  const groups = memo.get(`${name} outlines`, key, () => groupByGlyph(rows, painter.mostSymbols));
  if (groups) return rows.glyphs.forEach((glyph, at) => drawGlyphs(painter, glyph, groups[at]));
  const { canvas, box } = memo.get<ReturnType<typeof rasterize>>(`${name} image`, key, (old) =>
    rasterize(rows, painter.ratio, old),
  );
  painter.image(canvas, box);
}

/** Nothing, if more than `most` rows are to be drawn. */
function groupByGlyph({ spots, glyphs, glyphOf }: Scatter, most: number): Point[][] | undefined {
  const groups = glyphs.map((): Point[] => []);
  let count = 0;
  for (const index of spots.drawn) {
    const glyph = glyphOf(index);
    if (glyph < 0) continue;
    if (++count > most) return undefined;
    groups[glyph].push(spots.at(index));
  }
  return groups;
}
