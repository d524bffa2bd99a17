// Wraps the production worker so that it remembers no address's codes, as if each request met a new instance.
export * from "./index.js";
export { default } from "./index.js";

const { has } = Set.prototype;
Set.prototype.has = function (value) {
  return (
    !/^\S* [A-Z]{4}-[A-Z]{4}$/.test(typeof value === "string" ? value : "") && has.call(this, value)
  );
};
