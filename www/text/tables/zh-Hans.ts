import type { TablesText } from ".";

export default {
  run: "本次运行的各次更新",
  update: "#",
  updateInFull: "更新",
  row: "行",
  score: "得分",
  mistakes: "分错",
  pocketed: "已放进口袋",
  undone: "已撤回",
  noUpdates: "这次运行没有任何更新。",

  points: "数据点",
  label: "y",
  cell: (feature, row) => `第 ${row} 行的 ${feature}`,
  relabel: (row, label) => `${label}：更改第 ${row} 行的标签`,
  erase: (row) => `删除第 ${row} 行`,
  add: "添加一个点",
  moreFeatures: (shown, all) => `共 ${all} 个特征，显示前 ${shown} 个。`,
} satisfies TablesText;
