import type { TimelineText } from ".";
import type { Algorithm } from "../../engine";
import { formatCount } from "../numbers";

const LOSSES: Partial<Record<Algorithm, string>> = { logistic: "交叉熵", adaline: "平方誤差" };

export default {
  timeline: "時間軸",
  curve: "時間軸上的曲線",
  mistakes: "錯誤數",
  loss: (algorithm) => LOSSES[algorithm] ?? "感知器準則",
  afterEachUpdate: (name) => `每次更新後的${name}`,
  sampled: (name) => `${name}（抽樣顯示）`,
  lowsAndHighs: (name) => `${name}（各段的最低與最高值）`,
  untilRepeat: (name) => `${name}（到開始重複為止）`,
  cycle: "循環",
  training: "訓練",
  now: "目前",
  pocket: "口袋",
  average: "平均",
  test: "測試",
  update: (place) => `第 ${place} 次更新`,
  position: (update, last, mistakes) =>
    `第 ${formatCount(update)} 次更新，共 ${formatCount(last)} 次，${formatCount(mistakes)} 個分類錯誤的點`,
} satisfies TimelineText;
