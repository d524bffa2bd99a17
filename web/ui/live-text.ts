// A browser's page translation swaps text nodes for its own, and Preact would go on changing the old
// ones. So text is written as its element's `textContent`, which replaces whatever is there.

import { type ComponentChild, h, options, type VNode } from "preact";

const isText = (child: unknown): boolean => typeof child === "string" || typeof child === "number";

options.vnode = ({ type, props }: VNode<{ textContent?: string }>) => {
  const children: ComponentChild[] = [props.children].flat();
  if (typeof type !== "string" || !children.some(isText)) return;
  // Among elements, each piece of text needs an element of its own.
  if (children.some((child) => child && typeof child === "object")) {
    props.children = children.map((child) =>
      isText(child) && child !== " " ? h("x-text", null, child) : child,
    );
  } else {
    props.textContent = children.filter(isText).join("");
    props.children = null;
  }
};
