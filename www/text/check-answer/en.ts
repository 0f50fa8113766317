import lab from "../lab/en";
import { formatCount, formatExact } from "../numbers";
import options from "../options/en";
import { plural } from "../wording";

export default {
  title: "Check my answer",
  algorithms: lab.algorithms,
  introduction: (algorithm: string, rows: number): string =>
    `Ran your own ${algorithm} code on the ${plural(rows, "row")} now in the lab? Fill in whatever it printed; one box is enough.`,
  fields: {
    updates: {
      name: "Updates",
      about: "How many times the weights changed.",
    },
    weights: {
      name: "Final weights",
      about: "As printed, with the bias first or last.",
    },
    rows: {
      name: "Rows updated on",
      about: "In turn, counted from 0 or from 1. The first few will do.",
    },
  },
  check: "Check",
  searching: "Trying the conventions…",

  same: "That is the lab’s answer too",
  otherConventions: "That is right, under other conventions",
  validOrder: "That is a valid run, in an order of its own",
  eitherOne: "Any one of these gives it.",
  countAlone: "A count can match by chance. Add your weights to be sure.",
  runGives: (updates: number): string => `This run makes ${plural(updates, "update")} and answers`,
  showRun: "Show this run in the lab",

  orders: { ...lab.orderInForce, manual: "The rows that you listed, each a mistake when its turn came." },
  ties: {
    mistake: "A score of zero is a mistake: y·score ≤ 0.",
    negative: "A score of zero means −1: sign(0) = −1.",
    positive: "A score of zero means +1: sign(0) = +1.",
  },
  constant: (x0: number): string =>
    x0 === 0 ? "There is no bias: x₀ = 0." : `The constant input is x₀ = ${formatExact(x0)}.`,
  rate: (rate: string): string => `The learning rate is η = ${rate}.`,
  repeats: (isOn: boolean): string =>
    isOn ? "It updates on the same row until that is right." : "It moves on after each update.",
  startsAtZero: "The weights start at zero.",
  limit: (updates: number): string => `It stops after at most ${plural(updates, "update")}.`,
  habits: {
    "rows-from-zero": "Your rows count from 0; the lab’s count from 1.",
    "rows-of-file": "Your rows are numbered as in the file.",
    "bias-last": "You print the bias last; the lab prints it first.",
    "bias-left-out": "You print the weights without the bias.",
    "classes-swapped": "Every weight has the other sign: your +1 is the lab’s −1.",
    "last-weights": "You print the last weights, not the pocket’s or the average.",
    "counts-one-more": "Your count is one too high, as when the last, clean check is counted.",
    "counts-visits": "You count visits (every row looked at), not updates.",
    "counts-passes": "You count passes through the rows, not updates.",
  },

  partAt: (update: number): string => `The two runs part at update ${formatCount(update)}`,
  leavesKnownOrders: (update: number): string =>
    `If you meant a fixed order, your run leaves it at update ${formatCount(update)}.`,
  nearestHas: "The run that follows yours furthest has these conventions:",
  bothHold: "Before that update, both hold",
  yourRow: (update: number, row: number, typed?: number): string =>
    `Your update ${formatCount(update)} is on row ${row}${typed === undefined ? "" : ` (your ${typed})`}.`,
  hasScore: (label: string, score: string): string => `It has the label ${label} and the score ${score}.`,
  isMistake: (label: string, score: string): string =>
    `With the label ${label} and the score ${score}, it is a mistake.`,
  isNoMistake: (label: string, score: string): string =>
    `With the label ${label} and the score ${score}, it is no mistake: look at your test for one, and at the update before.`,
  labRow: (row: number): string => `The lab takes row ${row}.`,
  showMoment: "Show that moment in the lab",

  noMatch: "No usual convention gives that",
  partlyAgrees: {
    rows: "Your rows are those of the run below, but the rest differs. Look at how you update, count and print.",
    weights: "Your weights are those of the run below, but the count differs.",
    updates: "Your count is that of the run below, but the weights differ.",
  },
  usualCounts: "Updates under the usual orders, and rules for a zero score",
  order: options.fields.order.name,
  orderNames: options.orders,
  tieNames: options.ties,
  yourWeights: (mistakes: number): string =>
    mistakes === 0
      ? "Your weights get every row right, so they may well come from a valid run in another order."
      : `With the bias first, your weights get ${plural(mistakes, "row")} wrong.`,
  giveRows:
    "A random order cannot be guessed. List the rows that your code updated on, and the lab will follow it step by step.",
};
