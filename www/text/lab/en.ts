import rules from "../rules/en";
import { ruleNames } from "../rules/words";
import { phrase, type Phrase } from "../wording";

export default {
  close: "Close",
  more: "More",
  openInLab: "Open in the lab ↗",
  settings: "Data and algorithm",

  transport: "Run",
  play: "Play",
  pause: "Pause",
  step: "Step",
  back: "Back",
  reset: "Reset",
  toEnd: "Run to end",
  updateOf: (update: unknown, total: string): Phrase => phrase`Update ${update} of ${total}`,
  speed: "Speed",
  everyVisit: "Every visit",
  fastest: "Fastest",

  morePanels: "More panels",
  panels: {
    step: "This step",
    proof: "Proof",
    table: "Table",
    points: "Points",
    test: "Test set",
    case: "New case",
    dual: "Dual view",
    practice: "Practice",
  },

  data: "Data",
  openData: "Open or paste your data…",
  dataNames: {
    separable: "Separable",
    "thin-margin": "Thin margin",
    noisy: "Noisy",
    xor: "XOR",
    ring: "Ring",
  },
  dataSettings: {
    n: "Points",
    flips: "Flipped labels",
    margin: "Margin",
    dims: "Features",
    testSize: "Test points",
    radius: "Radius",
    thickness: "Thickness",
    separation: "Separation",
  },
  newSample: "New sample",
  editPoints: "Edit",
  moreSettings: "Adjust…",
  fewerSettings: "Fewer",

  algorithm: "Algorithm",
  moreAlgorithms: "More algorithms",
  rules,
  algorithms: ruleNames(rules),

  conventions: "Conventions",
  courses: {
    none: "Default",
    lfd: "Learning From Data",
    ntu: "NTU Foundations",
    cs229: "CS229",
    "li-hang": "Li Hang",
  },
  orderInForce: {
    cyclic: "Rows in turn, round and round.",
    restart: "Back to row 1 after each update.",
    "shuffle-once": "Rows in one shuffled order.",
    "shuffle-each-pass": "Rows shuffled for each pass.",
    "random-mistake": "A random mistake each update.",
    "random-draw": "A random row each visit.",
    manual: "You pick each mistake.",
  },
  tieInForce: {
    mistake: "A point on the line is a mistake.",
    negative: "A zero score means −1.",
    positive: "A zero score means +1.",
  },
  notationInForce: { cs229: "Written with θ and 0/1 labels.", "li-hang": "Written with w and b." },
  allOptions: "All options",
  checkAnswer: "Check my answer…",
};
