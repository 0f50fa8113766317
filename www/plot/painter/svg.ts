import { escapeMarkup } from "../../text/escape";
import { FONT_FAMILY } from "../theme";
import { Painter, TEXT_HALO_WIDTH, TEXT_SIZE, tracePolygons } from "./painter";
import type { Box, Path, Pen, Point, Size, Style, TextStyle } from "./painter";

type Attributes = Record<string, string | number | undefined>;

/** Images inside a figure are sharp at up to this magnification. */
const IMAGE_RATIO = 2;

/** Writes SVG text with attributes only, so that it also shows under a strict content security policy. */
export class SvgPainter extends Painter {
  readonly mostSymbols = 10_000;
  readonly #parts: string[] = [];

  constructor(size: Size) {
    super(size, IMAGE_RATIO);
  }

  shape(trace: (pen: Pen) => void, { fill, stroke, width, dash, opacity }: Style): void {
    const d = pathData(trace);
    if (d === "") return;
    const outline = stroke ? { stroke, "stroke-width": width, "stroke-dasharray": dash?.join(" ") } : {};
    this.#parts.push(element("path", { d, fill, ...outline, opacity }));
  }

  text(content: string, [x, y]: Point, style: TextStyle): void {
    if (!isPlace(x, y)) return;
    const { color, size, bold, align, halo, upward, opacity } = style;
    const attributes = {
      x,
      y,
      // More programs understand a shift than dominant-baseline.
      dy: "0.35em",
      fill: color,
      "font-size": size,
      "font-weight": bold ? 600 : undefined,
      "text-anchor": align,
      transform: upward ? `rotate(-90 ${round(x)} ${round(y)})` : undefined,
      opacity,
    };
    // The halo is a text of its own: a program that does not know paint-order would stroke over the letters.
    const outline = { ...attributes, fill: undefined, stroke: halo, "stroke-width": TEXT_HALO_WIDTH };
    if (halo) this.#parts.push(element("text", outline, escapeXml(content)));
    this.#parts.push(element("text", attributes, escapeXml(content)));
  }

  image(source: HTMLCanvasElement, { x, y, width, height }: Box): void {
    const href = source.toDataURL();
    this.#parts.push(element("image", { x, y, width, height, preserveAspectRatio: "none", href }));
  }

  clip({ x, y, width, height }: Box, draw: () => void, radius = 0): void {
    this.#drawWithin(element("rect", { x, y, width, height, rx: radius }), draw);
  }

  clipTo(polygons: readonly Path[], draw: () => void): void {
    this.#drawWithin(element("path", { d: pathData((pen) => tracePolygons(pen, polygons)) }), draw);
  }

  #drawWithin(outline: string, draw: () => void): void {
    // The name comes from the shape, so figures that share a page cannot take each other's.
    const id = `clip-${hash(outline)}`;
    const definition = element("clipPath", { id }, outline);
    if (!this.#parts.includes(definition)) this.#parts.push(definition);
    this.#parts.push(`<g clip-path="url(#${id})">`);
    draw();
    this.#parts.push("</g>");
  }

  /** The whole figure. `title` is its text alternative. */
  toSvg(title?: string): string {
    const { width, height } = this;
    const attributes = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${round(width)} ${round(height)}`,
      role: "img",
      fill: "none",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      "font-family": FONT_FAMILY,
      "font-size": TEXT_SIZE,
    };
    const titles = title === undefined ? [] : [element("title", {}, escapeXml(title))];
    return element("svg", attributes, ["", ...titles, ...this.#parts, ""].join("\n"));
  }
}

/** A place that has overflowed is left out, as a canvas leaves it out. */
const isPlace = (x: number, y: number): boolean => Number.isFinite(round(x) + round(y));

function pathData(trace: (pen: Pen) => void): string {
  let data = "";
  const to = (command: "M" | "L", x: number, y: number, rest = ""): void => {
    if (isPlace(x, y)) data += `${data ? command : "M"}${round(x)} ${round(y)}${rest}`;
  };
  trace({
    moveTo: (x, y) => to("M", x, y),
    lineTo: (x, y) => to("L", x, y),
    closePath: () => (data &&= `${data}Z`),
    circle(x, y, radius): void {
      const r = round(radius);
      to("M", x + r, y, `a${r} ${r} 0 0 1 ${-2 * r} 0a${r} ${r} 0 0 1 ${2 * r} 0`);
    },
  });
  return data;
}

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? round(value) : escapeXml(value)}"`;
  });
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

function hash(text: string): string {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Characters that XML forbids, even escaped, become spaces. */
function escapeXml(text: string): string {
  return escapeMarkup(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
}
