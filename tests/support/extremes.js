// Seeded rows and options with values from 1e-300 to 1e300.
import { algorithms } from "perceptron-lab";

const POWERS = [-300, -200, -160, -150, -20, 0, 0, 0, 20, 150, 160, 200, 300];

/** The magnitude is the whole set's, each column's, or each value's own. */
export function anyRows({ below, pick }, { dims = 1 + below(3), isSeparable = false } = {}) {
  const [rows, powers] = [2 + below(5), Array.from({ length: pick([1, dims, 18]) }, () => pick(POWERS))];
  const value = (_, at) => Number(`${pick([-7, -2.5, -1, 0, 1, 3, 8])}e${powers[at % powers.length]}`);
  const x = Float64Array.from({ length: rows * dims }, value);
  const label = (_, row) => (isSeparable ? (x[row * dims] > 0 ? 1 : -1) : pick([-1, 1]));
  return { x, y: Int8Array.from({ length: rows }, label), dims };
}

export function anyOptions({ pick }) {
  return {
    algorithm: pick(algorithms()),
    tie: pick(["mistake", "negative", "positive"]),
    learningRate: Number(`1e${pick([0, pick(POWERS)])}`),
    x0: pick([0, 1, 1, Number(`1e${pick(POWERS)}`)]),
    maxUpdates: 30,
  };
}

export const told = (data, options) =>
  JSON.stringify({ ...data, x: [...data.x], y: [...data.y], ...options });
