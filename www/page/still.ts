// The picture that a page shows until its lab has started. The build draws it (scripts/build/pages.js).
import { init } from "../engine";
import { describeFigure, figureOf, loadFigure } from "../plot/figure";
import { SvgPainter } from "../plot/painter/svg";
import { palettes, type ThemeName } from "../plot/theme";
import { Store } from "../state/store";
import { plotWording } from "../text/plot";

const SIZE = { width: 690, height: 540 };

async function draw(store: Store, theme: ThemeName): Promise<string> {
  const [text, painter] = [await plotWording.load("en"), new SvgPainter(SIZE)];
  await loadFigure(store);
  figureOf(store, { size: SIZE, palette: palettes[theme], text }).draw(painter);
  return painter.toSvg(describeFigure(store, text));
}

/** The opening scene, light and then dark. */
export async function stillFigures(): Promise<string> {
  await init();
  const store = new Store();
  store.load({});
  // A hidden figure's clip paths do not work, so the two must not share their names.
  const figures =
    (await draw(store, "light")) + (await draw(store, "dark")).replace(/(id="|#)clip-/g, "$1dark-clip-");
  store.free();
  return figures;
}
