import { html, type TemplateResult } from "lit";

import type { Scene } from "../engine";
import type { Part } from "../state/host";
import type { Store } from "../state/store";
import "./explanation/explanation";
import { whenLoaded } from "./on-demand";

export type PanelName = NonNullable<Scene["panel"]>;

interface SidePanel {
  name: PanelName;
  /** It is offered when this part is shown. */
  part: Part;
  /** Under "More" rather than a tab of its own. */
  tucked?: boolean;
  render: (store: Store) => unknown;
}

/** A panel that cannot be downloaded gives way to the first one. */
const downloaded = (
  store: Store,
  tag: string,
  load: () => Promise<unknown>,
  content: TemplateResult,
): unknown => whenLoaded(store, tag, load, content, { panel: undefined });

/** The panels beside the plot, in the order of their tabs. Each has its title in the lab's text. */
const SIDE_PANELS: readonly SidePanel[] = [
  {
    name: "step",
    part: "explanation",
    render: (store): TemplateResult => html`<pl-explanation .store=${store}></pl-explanation>`,
  },
  {
    name: "proof",
    part: "proof",
    render: (store) =>
      downloaded(
        store,
        "pl-proof",
        () => import("./proof/proof"),
        html`<pl-proof .store=${store}></pl-proof>`,
      ),
  },
  {
    name: "table",
    part: "table",
    render: (store) =>
      downloaded(
        store,
        "pl-run-table",
        () => import("./tables/run-table"),
        html`<pl-run-table .store=${store}></pl-run-table>`,
      ),
  },
  {
    name: "dual",
    part: "proof",
    tucked: true,
    render: (store) =>
      downloaded(store, "pl-dual", () => import("./proof/dual"), html`<pl-dual .store=${store}></pl-dual>`),
  },
  {
    name: "points",
    part: "data",
    tucked: true,
    render: (store) =>
      downloaded(
        store,
        "pl-points-table",
        () => import("./tables/points-table"),
        html`<pl-points-table .store=${store}></pl-points-table>`,
      ),
  },
  {
    name: "test",
    part: "data",
    tucked: true,
    render: (store) =>
      downloaded(
        store,
        "pl-test-set",
        () => import("./import/test-set"),
        html`<pl-test-set .store=${store}></pl-test-set>`,
      ),
  },
  {
    name: "case",
    part: "data",
    tucked: true,
    render: (store) =>
      downloaded(
        store,
        "pl-new-case",
        () => import("./import/new-case"),
        html`<pl-new-case .store=${store}></pl-new-case>`,
      ),
  },
  {
    name: "practice",
    part: "data",
    tucked: true,
    render: (store) =>
      downloaded(
        store,
        "pl-practice",
        () => import("./practice/practice"),
        html`<pl-practice .store=${store}></pl-practice>`,
      ),
  },
];

export function offeredPanels(store: Store): SidePanel[] {
  // A scene that names a tucked panel gets it, as a figure made for practice should.
  return SIDE_PANELS.filter(
    ({ name, part, tucked }) => store.host.parts.has(part) || (tucked && name === store.scene.panel),
  );
}
