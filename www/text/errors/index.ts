import type { Language } from "../language";
import { Wording } from "../wording";

type SentenceByCode = Partial<Record<string, (facts: never) => string>>;

const errorWording = new Wording<SentenceByCode>({
  // The engine's own messages are the English text.
  en: () => Promise.resolve({ default: {} }),
  "zh-Hans": () => import("./zh-Hans"),
  "zh-Hant": () => import("./zh-Hant"),
});

/** At hand even with no connection. Older browsers try a module again only after a reload. */
const LOAD_FAILED: Record<Language, string> = {
  en: "Part of the lab could not be loaded. Reconnect and try again, or reload the page.",
  "zh-Hans": "实验室的部分内容加载失败。请恢复网络连接后重试，或刷新页面。",
  "zh-Hant": "實驗室的部分內容載入失敗。請恢復網路連線後再試一次，或重新整理頁面。",
};

/** Anything thrown, as a sentence for the reader. */
export async function describeError(error: unknown, language: Language): Promise<string> {
  if (!(error instanceof Error)) return String(error);
  const code = "code" in error ? String(error.code) : "";
  if (code === "load-failed") return LOAD_FAILED[language];
  const offline: SentenceByCode = { "download-failed": () => LOAD_FAILED[language] };
  const sentences = await errorWording.load(language).catch(() => offline);
  const sentence = sentences[code]?.(error as never) ?? error.message;
  // Where several files were opened together, the error says which one it is about.
  return "fileName" in error
    ? `${String(error.fileName)}${language === "en" ? ": " : "："}${sentence}`
    : sentence;
}
