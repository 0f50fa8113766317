// The lesson inside the lab's own page, where the lab keeps its scene and its history meanwhile.
import { fromLink } from "../engine";
import type { Store } from "../state/store";
import type { Language } from "../text/language";
import { Wording } from "../text/wording";
import { isPlainClick } from "./click";
import { startFigures } from "./figures";
import "./lesson.css";
import { holdInView } from "./place";

const articles = new Wording<string>({
  en: () => import("virtual:lesson/en"),
  "zh-Hans": () => import("virtual:lesson/zh-Hans"),
  "zh-Hant": () => import("virtual:lesson/zh-Hant"),
});

/** The band of the window that says which chapter is being read. */
const READING_LINE = "-20% 0px -79% 0px";

export class LessonTab {
  readonly element = document.createElement("div");
  readonly #store: Store;
  readonly #reading = new IntersectionObserver((entries) => this.#onReading(entries), {
    rootMargin: READING_LINE,
  });
  #language?: Language;
  /** The chapter on screen. When the scene names another, the page goes there. */
  #chapter?: string;

  constructor(store: Store) {
    this.#store = store;
    this.element.addEventListener("click", (event) => this.#onClick(event));
  }

  /** Catches up with the scene's chapter and the page's language. */
  async follow(): Promise<void> {
    const { host, scene } = this.#store;
    if (host.language !== this.#language) await this.#load(host.language);
    else if (scene.chapter && scene.chapter !== this.#chapter) this.#goTo(scene.chapter);
  }

  async #load(language: Language): Promise<void> {
    const html = await articles.load(language);
    if (language !== this.#store.host.language || language === this.#language) return;
    const chapter = this.#store.scene.chapter;
    this.#language = language;
    this.#reading.disconnect();
    this.element.innerHTML = html;
    await startFigures(this.element);
    if (chapter) this.#goTo(chapter);
    for (const section of this.element.querySelectorAll("section")) this.#reading.observe(section);
  }

  #goTo(chapter: string): void {
    this.#chapter = chapter;
    const section = [...this.element.querySelectorAll("section")].find(({ id }) => id === chapter);
    if (!section) return;
    holdInView(section);
    section.focus({ preventScroll: true });
  }

  #onReading(entries: IntersectionObserverEntry[]): void {
    const section = entries.filter(({ isIntersecting }) => isIntersecting).at(-1)?.target;
    if (!section || this.element.hidden) return;
    this.#chapter = section.id || undefined;
    this.#store.look({ chapter: this.#chapter });
  }

  #onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>("[data-chapter], .to-lab");
    if (!link || !isPlainClick(event)) return;
    event.preventDefault();
    if (link.dataset.chapter) this.#goTo(link.dataset.chapter);
    else this.#store.look({ tab: undefined, chapter: undefined, ...fromLink(link.hash) });
  }
}
