import { clamp, contains } from "./geometry";
import type { Box, Point } from "./painter/painter";

/** With more rows than this in view, each is a speck, and a mistake is a colour in place of a halo. */
const MOST_WITH_HALOS = 30_000;

/** With more than this, words and lines cannot keep clear of the points, and get an outline instead. */
const MOST_TO_AVOID = 1200;

/** Rows are drawn in this many rounds, so that in a sorted file one class does not bury the other. */
const ROUNDS = 8;

type Coordinate = (index: number) => number;

/** Where a data set's rows are on the screen. Indices count from 0. */
export class Spots {
  /** x, y, x, y, … */
  readonly pixels: Float32Array;
  readonly labels: Int8Array;
  readonly area: Box;
  readonly inView: number = 0;
  /** The rows in view; none if they are crowded. */
  readonly sparseRows: number[] = [];
  readonly #share: number;
  #drawn?: Uint32Array;

  /** `share` is how much of the area the rows may spread over. Each row is asked for `x` before `y`. */
  constructor(labels: Int8Array, area: Box, x: Coordinate, y: Coordinate, share = 1) {
    const pixels = new Float32Array(2 * labels.length);
    for (let index = 0; index < labels.length; index++) {
      pixels[2 * index] = x(index);
      pixels[2 * index + 1] = y(index);
      const isInView = contains(area, pixels[2 * index], pixels[2 * index + 1]);
      if (isInView && this.inView++ < MOST_TO_AVOID) this.sparseRows.push(index);
    }
    if (this.isCrowded) this.sparseRows = [];
    [this.pixels, this.labels, this.area, this.#share] = [pixels, labels, area, share];
  }

  get length(): number {
    return this.labels.length;
  }

  /** How far apart the rows in view would be, if they were spread evenly. */
  get room(): number {
    return Math.sqrt((this.#share * this.area.width * this.area.height) / Math.max(1, this.inView));
  }

  /** Of a symbol: the more crowded the plot, the smaller. It moves in steps, so images can be reused. */
  get radius(): number {
    return clamp(Math.round(4 * this.room ** 0.42) / 4, 0.75, 5.5);
  }

  get isCrowded(): boolean {
    return this.inView > MOST_TO_AVOID;
  }

  get isDust(): boolean {
    return this.inView > MOST_WITH_HALOS;
  }

  /** The rows in view, in the order to draw them. Of specks, one for each pixel is enough. */
  get drawn(): Uint32Array {
    return (this.#drawn ??= this.#chooseDrawn());
  }

  #chooseDrawn(): Uint32Array {
    const { pixels, area, length, isDust } = this;
    const columns = Math.ceil(area.x + area.width) + 1;
    const taken = new Uint8Array(isDust ? columns * Math.ceil(area.y + area.height + 1) : 0);
    const drawn = new Uint32Array(this.inView);
    let count = 0;
    for (let round = 0; round < ROUNDS; round++) {
      for (let index = round; index < length; index += ROUNDS) {
        const pixel = Math.floor(pixels[2 * index + 1]) * columns + Math.floor(pixels[2 * index]);
        if (!this.isInView(index) || (isDust && taken[pixel])) continue;
        if (isDust) taken[pixel] = 1;
        drawn[count++] = index;
      }
    }
    return drawn.subarray(0, count);
  }

  at(index: number): Point {
    return [this.pixels[2 * index], this.pixels[2 * index + 1]];
  }

  isInView(index: number): boolean {
    return contains(this.area, this.pixels[2 * index], this.pixels[2 * index + 1]);
  }

  /** The nearest row in view and within `reach`; of repeated points, the last. */
  nearest([x, y]: Point, reach: number): number | undefined {
    let [best, least]: [number | undefined, number] = [undefined, reach * reach];
    for (let index = 0; index < this.length; index++) {
      const squared = (this.pixels[2 * index] - x) ** 2 + (this.pixels[2 * index + 1] - y) ** 2;
      if (squared <= least && this.isInView(index)) [best, least] = [index, squared];
    }
    return best;
  }
}
