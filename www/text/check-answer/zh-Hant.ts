import type { CheckAnswerText } from ".";
import lab from "../lab/zh-Hant";
import { formatCount, formatExact } from "../numbers";
import options from "../options/zh-Hant";

export default {
  title: "核對我的答案",
  algorithms: lab.algorithms,
  introduction: (algorithm, rows) =>
    `用自己寫的程式（${algorithm}）跑過實驗室裡的這 ${formatCount(rows)} 列資料了嗎？填入它的輸出，只填一項也可以。`,
  fields: {
    updates: {
      name: "更新次數",
      about: "權重一共改變了多少次。",
    },
    weights: {
      name: "最終權重",
      about: "照輸出填寫，偏差項在前在後皆可。",
    },
    rows: {
      name: "更新所用的列",
      about: "依先後順序，從 0 或從 1 算起皆可。只填開頭幾個也行。",
    },
  },
  check: "核對",
  searching: "正在逐一嘗試各種約定…",

  same: "與實驗室的答案一致",
  otherConventions: "答案正確，只是約定不同",
  validOrder: "這是一次正確的執行，只是順序不同",
  eitherOne: "下面任何一種都能得到它。",
  countAlone: "次數可能只是碰巧相同。再填上權重就能確定。",
  runGives: (updates) => `這次執行共更新 ${formatCount(updates)} 次，答案是`,
  showRun: "在實驗室中查看這次執行",

  orders: { ...lab.orderInForce, manual: "依你填入的列號更新；輪到它們時，每一列確實都分類錯誤。" },
  ties: {
    mistake: "分數為零算分錯：y·分數 ≤ 0。",
    negative: "分數為零判為 −1：sign(0) = −1。",
    positive: "分數為零判為 +1：sign(0) = +1。",
  },
  constant: (x0) => (x0 === 0 ? "沒有偏差項：x₀ = 0。" : `常數輸入是 x₀ = ${formatExact(x0)}。`),
  rate: (rate) => `學習率是 η = ${rate}。`,
  repeats: (isOn) => (isOn ? "在同一列上反覆更新，直到它被分對。" : "每次更新後就換到別的列。"),
  startsAtZero: "權重從零開始。",
  limit: (updates) => `最多更新 ${formatCount(updates)} 次就停止。`,
  habits: {
    "rows-from-zero": "你的列號從 0 算起，實驗室從 1 算起。",
    "rows-of-file": "你的列號是檔案中的列號。",
    "bias-last": "你把偏差項放在最後，實驗室放在最前。",
    "bias-left-out": "你輸出的權重不含偏差項。",
    "classes-swapped": "每個權重的正負號都相反：你的 +1 是實驗室的 −1。",
    "last-weights": "你輸出的是最後的權重，而不是口袋裡的或平均的權重。",
    "counts-one-more": "你多算了一次，例如把最後那次沒有錯誤的檢查也算了進去。",
    "counts-visits": "你算的是拜訪次數（看過的每一列），而不是更新次數。",
    "counts-passes": "你算的是回合數，而不是更新次數。",
  },

  partAt: (update) => `兩次執行在第 ${formatCount(update)} 次更新時出現分歧`,
  leavesKnownOrders: (update) =>
    `如果你原本想用固定順序，那麼你的執行在第 ${formatCount(update)} 次更新時偏離了它。`,
  nearestHas: "與你的執行吻合最久的是這組約定：",
  bothHold: "在這次更新之前，兩邊的權重都是",
  yourRow: (update, row, typed) =>
    `你的第 ${formatCount(update)} 次更新用的是第 ${row} 列${typed === undefined ? "" : `（你寫作 ${typed}）`}。`,
  hasScore: (label, score) => `它的標籤是 ${label}，分數是 ${score}。`,
  isMistake: (label, score) => `它的標籤是 ${label}，分數是 ${score}，確實分類錯誤。`,
  isNoMistake: (label, score) =>
    `它的標籤是 ${label}，分數是 ${score}，並沒有分類錯誤：請檢查判斷錯誤的條件，以及上一次更新。`,
  labRow: (row) => `實驗室用的是第 ${row} 列。`,
  showMoment: "在實驗室中查看這一刻",

  noMatch: "常見的約定都得不到這個答案",
  partlyAgrees: {
    rows: "你的列號與下面這次執行一致，其餘卻不同。請檢查更新、計數和輸出的程式碼。",
    weights: "你的權重與下面這次執行一致，次數卻不同。",
    updates: "你的次數與下面這次執行一致，權重卻不同。",
  },
  usualCounts: "各種常見順序、分數為零的各種判法下的更新次數",
  order: options.fields.order.name,
  orderNames: options.orders,
  tieNames: options.ties,
  yourWeights: (mistakes) =>
    mistakes === 0
      ? "你的權重把每一列都分對了，很可能來自另一種順序下的正確執行。"
      : `以偏差項在前來讀，你的權重分錯了 ${formatCount(mistakes)} 列。`,
  giveRows: "隨機順序是猜不出來的。填入你的程式更新所用的列，實驗室就能一步步跟著核對。",
} satisfies CheckAnswerText;
