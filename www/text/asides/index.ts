import { Wording } from "../wording";
import type english from "./en";

export type AsidesText = typeof english;

export const asidesWording = new Wording<AsidesText>({
  en: () => import("./en"),
  "zh-Hans": () => import("./zh-Hans"),
  "zh-Hant": () => import("./zh-Hant"),
});
