// What a chart is: two axes and some marks. It holds no pixels and no colours, so it suits any size and theme.

import type { Box, Painter, Point } from "../painter/painter";
import type { Palette } from "../theme";
import type { Axis, Scale, Values } from "./scale";

export type { Axis, Values };
export type ColorName = keyof Palette;

export interface Chart {
  /** Its text alternative, and the heading of an exported figure. */
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  /** From back to front. */
  readonly marks: readonly Mark[];
  /** Names the marks in a row above the chart, and not beside each line. */
  readonly legend?: boolean;
  /** On screen it has no names or axis titles, because the words beside it are its key. */
  readonly compact?: boolean;
  /** What lies after the cursor matters as much as what lies before, so it is not faded. */
  readonly unfaded?: boolean;
}

/** A chart laid out in pixels. */
export interface Frame {
  /** The area between the axes. */
  readonly box: Box;
  readonly x: Scale;
  readonly y: Scale;
  readonly palette: Palette;
}

export interface Look {
  /** A mark without a label is left out of read-outs and tables. */
  readonly label?: string;
  readonly color: ColorName;
  readonly dash?: readonly number[];
}

export interface Mark extends Look {
  /** The places at which it has a value, in rising order. */
  readonly stops: Values;
  /** The values that each axis should make room for. */
  readonly extent: { readonly x: readonly Values[]; readonly y: readonly Values[] };
  draw(painter: Painter, frame: Frame): void;
  /** Its value at the stop with this index. */
  read(index: number, format: (value: number) => string): string;
  /** What that stop covers, where that is more than one x. */
  place?(index: number): string;
  /** The line that its label should lie beside, and that other labels should keep clear of. */
  path?(frame: Frame): Point[];
  /** The areas that labels should keep clear of. */
  boxes?(frame: Frame): Box[];
  /** Draws a sample of itself for a legend, where a stretch of line would not do. */
  readonly swatch?: (painter: Painter, box: Box, palette: Palette) => void;
}

/** The pairs in pixels. One that cannot be shown (not finite, or not positive on a log axis) is left out. */
export function toPixels(frame: Frame, x: Values, y: Values): Point[] {
  const points = Array.from(x, (value, at): Point => [frame.x.toPixel(value), frame.y.toPixel(y[at])]);
  return points.filter(([left, top]) => Number.isFinite(left + top));
}
