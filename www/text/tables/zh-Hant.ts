import type { TablesText } from ".";

export default {
  run: "本次執行的各次更新",
  update: "#",
  updateInFull: "更新",
  row: "列",
  score: "分數",
  mistakes: "分錯",
  pocketed: "已放進口袋",
  undone: "已撤回",
  noUpdates: "這次執行沒有任何更新。",

  points: "資料點",
  label: "y",
  cell: (feature, row) => `第 ${row} 列的 ${feature}`,
  relabel: (row, label) => `${label}：更改第 ${row} 列的標籤`,
  erase: (row) => `刪除第 ${row} 列`,
  add: "新增一個點",
  moreFeatures: (shown, all) => `共 ${all} 個特徵，顯示前 ${shown} 個。`,
} satisfies TablesText;
