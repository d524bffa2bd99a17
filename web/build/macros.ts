// Finds the text to translate with Lingui's macros, and replaces each message with an identifier.
// `languages.ts` then swaps that for the translation.

import { type PluginObj, transformAsync, types } from "@babel/core";
import lingui from "@lingui/babel-plugin-lingui-macro";
import { makeConfig } from "@lingui/conf";

export const MACROS = { corePackage: ["#i18n"], jsxPackage: ["#trans"] };

export interface Message {
  id: string;
  english: string;
  /** Its placeholders, in the order that their values are passed. */
  values: string[];
  /** How many JSX elements it has. They follow the values, each as a function of its contents. */
  tags: number;
}

export const MESSAGE_NAME = /__message_[0-9a-f]+/g;

function fieldsOf(node: types.Node | undefined): Map<string, types.Expression> {
  const fields = new Map<string, types.Expression>();
  for (const field of types.isObjectExpression(node) ? node.properties : []) {
    if (!types.isObjectProperty(field) || !types.isExpression(field.value)) continue;
    const { key } = field;
    fields.set(
      types.isIdentifier(key) ? key.name : "value" in key ? `${key.value}` : "",
      field.value,
    );
  }
  return fields;
}

function withContents(element: types.Expression): types.Expression {
  types.assertJSXElement(element);
  const contents = types.identifier("contents");
  element.openingElement.attributes.push(
    types.jsxAttribute(types.jsxIdentifier("children"), types.jsxExpressionContainer(contents)),
  );
  return types.arrowFunctionExpression([contents], element);
}

function replacementFor(
  descriptor: types.Node | undefined,
  messages: Map<string, Message>,
): types.Expression {
  const fields = fieldsOf(descriptor);
  const [id, english] = [fields.get("id"), fields.get("message")];
  types.assertStringLiteral(id);
  types.assertStringLiteral(english);
  const [values, tags] = [fieldsOf(fields.get("values")), fieldsOf(fields.get("components"))];
  const name = types.identifier(`__message_${Buffer.from(id.value).toString("hex")}`);
  messages.set(name.name, {
    id: id.value,
    english: english.value,
    values: [...values.keys()],
    tags: tags.size,
  });
  const passed = [...values.values(), ...Array.from(tags.values(), withContents)];
  return passed.length > 0 ? types.callExpression(name, passed) : name;
}

/** Takes out the calls to Lingui's runtime that its macros have put in. */
function replacingMessages(messages: Map<string, Message>): PluginObj {
  return {
    post({ path }) {
      path.traverse({
        ImportDeclaration(found) {
          if (found.node.source.value.startsWith("@lingui/")) found.remove();
        },
        CallExpression(found) {
          if (types.matchesPattern(found.node.callee, "_i18n._"))
            found.replaceWith(replacementFor(found.node.arguments[0], messages));
        },
        JSXElement(found) {
          const { name, attributes } = found.node.openingElement;
          const [spread] = attributes;
          if (types.isJSXIdentifier(name, { name: "_Trans" }) && types.isJSXSpreadAttribute(spread))
            found.replaceWith(
              types.jsxExpressionContainer(replacementFor(spread.argument, messages)),
            );
        },
      });
    },
    visitor: {},
  };
}

/** A module's code, with a name standing for each of its messages. */
export interface Marked {
  code: string;
  messages: Map<string, Message>;
}

const linguiConfig = makeConfig({ locales: ["en"], macro: MACROS });

export async function markMessages(source: string, filename: string): Promise<Marked> {
  const messages = new Map<string, Message>();
  const result = await transformAsync(source, {
    filename,
    configFile: false,
    babelrc: false,
    parserOpts: { plugins: ["typescript", "jsx"] },
    plugins: [[lingui, { linguiConfig, stripMessageField: false }], replacingMessages(messages)],
  });
  const imports = ['import { pluralIn as _pluralIn } from "/ui/plural.ts";'];
  // The macros take their whole import away, with any names in it that are not macros.
  const names = /\{([^}]*)\} from "#i18n"/.exec(source)?.[1]?.match(/\b(locale|LOCALES)\b/g);
  if (names) imports.push(`import { ${names} } from "#i18n";`);
  return { code: imports.join("") + result?.code, messages };
}
