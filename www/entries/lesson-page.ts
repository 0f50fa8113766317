// The lesson's own pages. They are whole without this script, which brings their figures to life.
import "../element";
import { startFigures } from "../lesson/figures";
import { holdInView } from "../lesson/place";
import { setPreference } from "../state/preferences";

for (const link of document.querySelectorAll<HTMLAnchorElement>(".editions a")) {
  link.addEventListener("click", () => {
    setPreference("language", link.hreflang);
    link.hash = location.hash;
  });
}

const chapter = document.getElementById(location.hash.slice(1));
if (chapter) holdInView(chapter);
void startFigures(document.body);
