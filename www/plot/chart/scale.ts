import { nice, range, ticks } from "d3-array";
import { formatValue } from "../../text/numbers";
import { clamp } from "../geometry";

export type Values = ArrayLike<number>;

/** Without `min` or `max`, that end fits the marks. A linear vertical axis then includes zero. */
export interface Axis {
  readonly title?: string;
  readonly min?: number;
  readonly max?: number;
  readonly log?: boolean;
  /** Counts: ticks fall on whole numbers only. */
  readonly whole?: boolean;
  /** In place of the ticks that the axis would choose. */
  readonly ticks?: readonly number[];
  /** For ticks and read-outs alike. */
  readonly format?: (value: number) => string;
}

type Span = readonly [low: number, high: number];

/** Rasterisers lose a line whose end is astronomically far outside the picture. */
const FARTHEST_PIXEL = 1e6;

/** One axis's invertible map between values and pixels, with its ticks. */
export class Scale {
  readonly min: number;
  readonly max: number;
  readonly ticks: readonly number[];
  readonly format: (value: number) => string;
  readonly #log: boolean;
  readonly #pixels: Span;

  /** `pixels` are where `min` and `max` go; ticks are about `spacing` pixels apart. */
  constructor(axis: Axis, values: readonly Values[], pixels: Span, spacing: number) {
    const count = Math.max(1, Math.round(Math.abs(pixels[1] - pixels[0]) / spacing));
    [this.min, this.max] = domain(axis, values, count);
    this.ticks = axis.ticks ?? chooseTicks(axis, [this.min, this.max], count);
    this.format = formatOf(axis);
    this.#log = axis.log ?? false;
    this.#pixels = pixels;
  }

  /** NaN for a value that has no place on this axis. */
  toPixel(value: number): number {
    const [low, high, at] = [this.#warp(this.min), this.#warp(this.max), this.#warp(value)];
    if (!Number.isFinite(at)) return NaN;
    const [start, end] = this.#pixels;
    const pixel = start + ((at - low) / (high - low)) * (end - start);
    return clamp(pixel, -FARTHEST_PIXEL, FARTHEST_PIXEL);
  }

  /** The value at a pixel, kept within the axis. */
  toValue(pixel: number): number {
    const [start, end] = this.#pixels;
    const share = clamp((pixel - start) / (end - start), 0, 1);
    return this.#log
      ? this.min ** (1 - share) * this.max ** share
      : this.min * (1 - share) + this.max * share;
  }

  /** Halving keeps the difference of two huge values finite. */
  #warp(value: number): number {
    return this.#log ? Math.log10(value) : value / 2;
  }
}

export function formatOf(axis: Axis): (value: number) => string {
  return axis.format ?? formatValue;
}

function domain(axis: Axis, values: readonly Values[], count: number): Span {
  let [low, high] = [axis.min ?? Infinity, axis.max ?? -Infinity];
  for (const value of values.flatMap((list) => Array.from(list))) {
    if (!Number.isFinite(value) || (axis.log && value <= 0)) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (low > high) low = high = [low, high].find(Number.isFinite) ?? Number(axis.log ?? false);
  const [roundLow, roundHigh] = axis.log ? roundLog([low, high]) : roundLinear([low, high], count);
  const min = axis.min ?? roundLow;
  return [min, axis.max !== undefined && axis.max > min ? axis.max : roundHigh];
}

function roundLinear([low, high]: Span, count: number): Span {
  const top = high > low ? high : low + (Math.abs(low) || 1);
  // Rounding to the ticks of a short axis could leave half of it empty.
  const rounded = nice(low, top, Math.max(count, 5));
  return rounded.every(Number.isFinite) ? rounded : [low, top];
}

function roundLog([low, high]: Span): Span {
  const steps = logSteps([low / 10, Math.min(high * 10, Number.MAX_VALUE)], [1, 2, 5]);
  const bottom = steps.filter((step) => step <= low).at(-1) ?? low;
  return [bottom, steps.find((step) => step >= high && step > bottom) ?? high];
}

function chooseTicks(axis: Axis, [min, max]: Span, count: number): number[] {
  if (axis.log) return logTicks([min, max], count);
  const found = ticks(min, max, axis.whole ? Math.min(count, max - min) : count);
  const kept = axis.whole ? found.filter(Number.isInteger) : found;
  return kept.length < 2 ? [min, max] : kept;
}

function logTicks(span: Span, count: number): number[] {
  const fine = logSteps(span, [1, 2, 5]);
  const powers = logSteps(span, [1]);
  if (fine.length <= count + 2 || powers.length < 2) return fine;
  const every = Math.ceil(powers.length / (count + 1));
  return powers.filter((_, at) => at % every === 0);
}

/** Each leading digit times each power of ten, within the span. */
function logSteps([low, high]: Span, digits: readonly number[]): number[] {
  return range(Math.floor(Math.log10(low || Number.MIN_VALUE)), Math.floor(Math.log10(high)) + 1)
    .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
    .filter((step) => step > 0 && step >= low && step <= high);
}
