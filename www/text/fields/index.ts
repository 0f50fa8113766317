import { Wording } from "../wording";
import type english from "./en";

export type FieldsText = typeof english;

export const fieldsWording = new Wording<FieldsText>({
  en: () => import("./en"),
  "zh-Hans": () => import("./zh-Hans"),
  "zh-Hant": () => import("./zh-Hant"),
});
