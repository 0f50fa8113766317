import { generators, type Generator, type Scene, type Slider } from "../engine";
import { DEFAULT_DATA, isDataset } from "../engine/scene";

/** The generator behind a scene's rows, if they are generated. */
export function generatorOf({ data = DEFAULT_DATA, src }: Scene): Generator | undefined {
  if (isDataset(data) || src !== undefined) return undefined;
  if (typeof data === "object") return data;
  const known = generators().find(({ name }) => name === data);
  return known && { generator: known.name };
}

/** The generator's settings, each with its value. A range stretches to a value from a link. */
export function slidersOf(generator: Generator): (Slider & { value: number })[] {
  const sliders = generators().find(({ name }) => name === generator.generator)?.settings ?? [];
  const valueOf = (slider: Slider): number => generator[slider.setting] ?? slider.default;
  const size = sliders.find(({ setting }) => setting === "n");
  return sliders.map((slider) => {
    const value = valueOf(slider);
    const most = slider.setting === "flips" && size ? Math.min(slider.max, valueOf(size)) : slider.max;
    return { ...slider, value, min: Math.min(slider.min, value), max: Math.max(most, value) };
  });
}
