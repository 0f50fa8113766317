import type { Frame, Look, Mark } from "./chart";

export interface Span extends Look {
  readonly from: number;
  readonly to: number;
}

/** Shades the chart from one x to another, and underlines that part of the axis. */
export function span({ from, to, ...look }: Span): Mark {
  return {
    ...look,
    stops: [],
    extent: { x: [[from, to]], y: [] },
    read: (_, format) => `${format(from)} – ${format(to)}`,
    draw(painter, { box, x, palette }: Frame): void {
      const shaded = { ...box, x: x.toPixel(from), width: x.toPixel(to) - x.toPixel(from) };
      painter.rect(shaded, { fill: palette[look.color], opacity: 0.1 });
      painter.rect({ ...shaded, y: box.y + box.height, height: 2.5 }, { fill: palette[look.color] });
    },
  };
}
