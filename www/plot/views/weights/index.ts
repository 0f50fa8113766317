import type { Context, Picture } from "../../frame";
import { drawBars } from "./bars";
import { drawImages } from "./images";

/** The weights themselves: named bars, or an image where the features are pixels. */
export default function weights(context: Context): Picture {
  const { scene, run } = context.state;
  const arePixels =
    scene.data === "digit-pixels" && context.model.weights.length === 65 && run.data.dims === 64;
  return { draw: (painter) => (arePixels ? drawImages : drawBars)(painter, context) };
}
