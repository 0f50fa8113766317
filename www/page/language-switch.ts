import { lessonFile } from "../lesson/address";
import { preference, setPreference } from "../state/preferences";
import { matchLanguage, type Language } from "../text/language";
import { pageWording, type PageText } from "../text/page";

function show(language: Language, text: PageText, menu: HTMLSelectElement): void {
  document.title = text.title;
  menu.setAttribute("aria-label", text.language);
  document.querySelector("a[data-tab]")?.setAttribute("href", lessonFile(language));
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = text[element.dataset.text as keyof PageText];
  }
}

/** The page changes only once the words are here. If they cannot be downloaded, the menu goes back. */
async function switchLanguage(menu: HTMLSelectElement): Promise<void> {
  const language = matchLanguage([menu.value]);
  const before = preference("language");
  // The choice is kept at once, so that a reload does not lose it while the words are on their way.
  setPreference("language", language);
  const text = await pageWording.load(language).catch((error: unknown) => {
    menu.value = document.documentElement.lang;
    setPreference("language", before);
    throw error;
  });
  if (menu.value !== language) return;
  // The lab follows the document's language by itself.
  document.documentElement.lang = language;
  show(language, text, menu);
}

/** Speaks the language that the reader chose before, else the browser's, and follows the menu. */
export function followLanguage(menu: HTMLSelectElement, onFailure: (error: unknown) => void): void {
  const chosen = preference("language");
  const first = matchLanguage(chosen ? [chosen] : navigator.languages);
  document.documentElement.lang = menu.value = first;
  pageWording
    .load(first)
    .then((text) => menu.value === first && show(first, text, menu))
    .catch(onFailure)
    .finally(() => menu.closest("header")?.removeAttribute("data-waiting"));
  menu.addEventListener("change", () => void switchLanguage(menu).catch(onFailure));
}
