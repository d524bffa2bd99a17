// Wraps the production worker, inside workerd, so that its time runs 15 times as fast.
export * from "./index.js";
export { default } from "./index.js";

const [realTimeout, realNow] = [setTimeout, Date.now];
let start;
globalThis.setTimeout = (job, delay) => realTimeout(job, delay / 15);
Date.now = () => {
  start ||= realNow();
  return start + (realNow() - start) * 15;
};
