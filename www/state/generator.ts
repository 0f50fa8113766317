import { generators, type Generator, type Scene, type Setting, type Slider } from "../engine";
import { DEFAULT_DATA, isDataset } from "../engine/scene";
import type { EditOptions, Store } from "./store";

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

/** `undefined` brings back the setting's default. */
export function setGeneratorSetting(
  store: Store,
  setting: Setting,
  value: number | undefined,
  how?: EditOptions,
): void {
  const generator = generatorOf(store.scene);
  if (!generator) return;
  const sliders = slidersOf(generator);
  const sliderOf = (name: Setting): (typeof sliders)[number] | undefined =>
    sliders.find((slider) => slider.setting === name);
  const size = setting === "n" ? (value ?? sliderOf("n")?.default) : undefined;
  const fewerFlips = size !== undefined && (sliderOf("flips")?.value ?? 0) > size ? { flips: size } : {};
  const startFits = setting !== "dims" || !Array.isArray(store.scene.start);
  const data = { ...generator, ...fewerFlips, [setting]: value };
  if (value === undefined) delete data[setting];
  store.edit({ data, picks: undefined, start: startFits ? store.scene.start : undefined }, how);
}
