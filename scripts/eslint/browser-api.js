// An ESLint rule against browser features that are newer than the floor. TypeScript's `lib` holds the
// language to a year, but its DOM types have no versions, so those are looked up in MDN's data.
import compat from "@mdn/browser-compat-data/forLegacyNode";

import { floor } from "../floor.js";

/** @typedef {import("@mdn/browser-compat-data/types").Identifier} Feature */
/** @import ts from "typescript" */

/**
 * @param {Feature | undefined} feature
 * @returns {string[]} The browsers of the floor that lack it.
 */
function lacking(feature) {
  /** @type {import("@mdn/browser-compat-data/types").SupportBlock | undefined} */
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = (/** @type {[string, number]} */ [browser, version]) =>
    [support[/** @type {keyof typeof floor} */ (browser)] ?? []]
      .flat()
      .filter(({ flags, prefix, alternative_name: alias }) => !flags && !prefix && !alias)
      .some(({ version_added: added }) => parseFloat(String(added).replace("≤", "")) <= version);
  return Object.entries(floor)
    .filter((entry) => !has(entry))
    .map((entry) => entry.join(" "));
}

/**
 * @param {ts.Type} type
 * @param {ts.TypeChecker} checker
 * @returns {string[]} Its name and its ancestors'. MDN lists a mixin's members under the classes that use it.
 */
function lineage(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((member) => lineage(member, checker));
  // A generic class and the type of `this` keep their ancestors on the declared type.
  const symbol = type.getSymbol();
  const bases = symbol && checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes();
  return [symbol?.name ?? "", ...(bases ?? []).flatMap((base) => lineage(base, checker))];
}

/** @type {Record<string, Feature | undefined>} */
const globals = { ...compat.api.Window, ...compat.api, ...compat.javascript.builtins };

/** @type {import("eslint").Rule.RuleModule} */
export const browserApi = {
  meta: { messages: { tooNew: "{{name}} is missing from {{browsers}}." } },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    /** @type {(node: import("estree").Identifier, features: () => (Feature | undefined)[]) => void} */
    const check = (node, features) => {
      /** @type {ts.Declaration | undefined} */
      const declaration = getSymbolAtLocation(node)?.declarations?.[0];
      if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
      const browsers = lacking(features().find(Boolean)).join(" and ");
      if (browsers) context.report({ node, messageId: "tooNew", data: { name: node.name, browsers } });
    };
    return {
      MemberExpression({ object, property }) {
        if (property.type !== "Identifier") return;
        const { name } = property;
        // Naming a method by a symbol that a browser lacks does no harm.
        if (object.type === "Identifier" && object.name === "Symbol") return;
        const owner = object.type === "Identifier" ? globals[object.name] : undefined;
        check(property, () => [
          owner?.[`${name}_static`],
          owner?.[name],
          ...lineage(getTypeAtLocation(object), program.getTypeChecker()).map(
            (type) => globals[type]?.[name],
          ),
        ]);
      },
      ":matches(CallExpression, NewExpression) > Identifier.callee, MemberExpression > Identifier.object"(
        /** @type {import("estree").Identifier} */ node,
      ) {
        check(node, () => [globals[node.name]]);
      },
    };
  },
};
