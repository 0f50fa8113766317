import type { CheckAnswerText } from ".";
import lab from "../lab/zh-Hans";
import { formatCount, formatExact } from "../numbers";
import options from "../options/zh-Hans";

export default {
  title: "核对我的答案",
  algorithms: lab.algorithms,
  introduction: (algorithm, rows) =>
    `用自己写的代码（${algorithm}）跑过实验室里的这 ${formatCount(rows)} 行数据了吗？填入它的输出，只填一项也可以。`,
  fields: {
    updates: {
      name: "更新次数",
      about: "权重一共改变了多少次。",
    },
    weights: {
      name: "最终权重",
      about: "照输出填写，偏置在前在后均可。",
    },
    rows: {
      name: "更新所用的行",
      about: "按先后顺序，从 0 或从 1 数起均可。只填开头几个也行。",
    },
  },
  check: "核对",
  searching: "正在逐一尝试各种约定…",

  same: "与实验室的答案一致",
  otherConventions: "答案正确，只是约定不同",
  validOrder: "这是一次正确的运行，只是顺序不同",
  eitherOne: "下面任何一种都能得到它。",
  countAlone: "次数可能只是碰巧相同。再填上权重就能确定。",
  runGives: (updates) => `这次运行共更新 ${formatCount(updates)} 次，答案是`,
  showRun: "在实验室中查看这次运行",

  orders: { ...lab.orderInForce, manual: "按你列出的行更新；轮到它们时，每一行确实都是误分类点。" },
  ties: {
    mistake: "得分为零算分错：y·得分 ≤ 0。",
    negative: "得分为零判为 −1：sign(0) = −1。",
    positive: "得分为零判为 +1：sign(0) = +1。",
  },
  constant: (x0) => (x0 === 0 ? "没有偏置：x₀ = 0。" : `常数输入是 x₀ = ${formatExact(x0)}。`),
  rate: (rate) => `学习率是 η = ${rate}。`,
  repeats: (isOn) => (isOn ? "在同一行上反复更新，直到它被分对。" : "每次更新后就转到别的行。"),
  startsAtZero: "权重从零开始。",
  limit: (updates) => `最多更新 ${formatCount(updates)} 次就停止。`,
  habits: {
    "rows-from-zero": "你的行号从 0 数起，实验室从 1 数起。",
    "rows-of-file": "你的行号是文件中的行号。",
    "bias-last": "你把偏置放在最后，实验室放在最前。",
    "bias-left-out": "你输出的权重不含偏置。",
    "classes-swapped": "每个权重的符号都相反：你的 +1 是实验室的 −1。",
    "last-weights": "你输出的是最后的权重，而不是口袋里的或平均的权重。",
    "counts-one-more": "你多数了一次，例如把最后那次没有错误的检查也算了进去。",
    "counts-visits": "你数的是访问次数（看过的每一行），而不是更新次数。",
    "counts-passes": "你数的是轮数，而不是更新次数。",
  },

  partAt: (update) => `两次运行在第 ${formatCount(update)} 次更新时出现分歧`,
  leavesKnownOrders: (update) =>
    `如果你本想用固定顺序，那么你的运行在第 ${formatCount(update)} 次更新时偏离了它。`,
  nearestHas: "与你的运行吻合最久的是这组约定：",
  bothHold: "在这次更新之前，两边的权重都是",
  yourRow: (update, row, typed) =>
    `你的第 ${formatCount(update)} 次更新用的是第 ${row} 行${typed === undefined ? "" : `（你写作 ${typed}）`}。`,
  hasScore: (label, score) => `它的标签是 ${label}，得分是 ${score}。`,
  isMistake: (label, score) => `它的标签是 ${label}，得分是 ${score}，确实是误分类点。`,
  isNoMistake: (label, score) =>
    `它的标签是 ${label}，得分是 ${score}，并不是误分类点：请检查判断误分类的条件，以及上一次更新。`,
  labRow: (row) => `实验室用的是第 ${row} 行。`,
  showMoment: "在实验室中查看这一刻",

  noMatch: "常见的约定都得不到这个答案",
  partlyAgrees: {
    rows: "你的行号与下面这次运行一致，其余却不同。请检查更新、计数和输出的代码。",
    weights: "你的权重与下面这次运行一致，次数却不同。",
    updates: "你的次数与下面这次运行一致，权重却不同。",
  },
  usualCounts: "各种常见顺序、得分为零的各种判法下的更新次数",
  order: options.fields.order.name,
  orderNames: options.orders,
  tieNames: options.ties,
  yourWeights: (mistakes) =>
    mistakes === 0
      ? "你的权重把每一行都分对了，很可能来自另一种顺序下的正确运行。"
      : `按偏置在前来读，你的权重分错了 ${formatCount(mistakes)} 行。`,
  giveRows: "随机顺序是猜不出来的。列出你的代码更新所用的行，实验室就能一步步跟着核对。",
} satisfies CheckAnswerText;
