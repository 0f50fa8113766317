// Which options go together, and what they come to.
import { ruleOf } from "./rules";
import type { Algorithm, Order } from "./wasm/core.js";

export { applicableOptions, optionNames, resolveOptions } from "./wasm/core.js";

export const applicableOrders = (algorithm: Algorithm): Order[] => ruleOf({ algorithm }).orders;
