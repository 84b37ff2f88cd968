// What a style sheet uses that the oldest browsers lack.
import { parse, walk } from "css-tree";
import { byName, data, descendants, lacking, lackingAtBest } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = byName(descendants(types));
// The data lists these units by family.
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** A map from each such feature to the browsers that lack it. */
export function tooNewInStyles(css) {
  const found = new Map();
  const note = (name, browsers) => browsers.length && found.set(name, browsers);
  const check = (name, feature, prefixes) => feature?.__compat && note(name, lacking(feature, prefixes));

  walk(parse(css, { parseCustomProperty: true }), function (node) {
    // What is written for one engine, the others are meant to skip.
    if (/^-(webkit|moz)-/.test(node.property ?? node.name)) return;
    switch (node.type) {
      case "Atrule":
        return check(`@${node.name}`, atRules[node.name]);
      case "Feature":
      case "FeatureFunction": {
        const name = node.name ?? node.feature;
        const rule = atRules[this.atrule.name];
        return check(
          `@${this.atrule.name} (${name})`,
          rule[name] ?? rule[`${name}_queries_for_custom_properties`],
        );
      }
      case "FeatureRange":
        return check(`@${this.atrule.name} with a range`, atRules[this.atrule.name].range_syntax);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return check(`:${node.name}`, selectors[node.name]);
      case "NestingSelector":
        return check("&", selectors.nesting);
      case "Nth":
        return node.selector && check(":nth-child(of)", selectors["nth-child"].of_syntax);
      case "Declaration": {
        const twin = this.block?.children.some((other) => other.property === `-webkit-${node.property}`);
        return check(node.property, properties[node.property], twin ? ["-webkit-"] : []);
      }
      case "Identifier": {
        const property = this.declaration?.property;
        return check(`${property}: ${node.name}`, properties[property]?.[node.name]);
      }
      case "Function":
        if (node.name in types.color && node.children.first?.name === "from")
          check(`${node.name}(from)`, types.color.rgb.relative_syntax);
        return note(`${node.name}()`, lackingAtBest(FUNCTIONS.get(node.name)));
      case "Dimension": {
        const family = UNITS.find(([pattern]) => pattern.test(node.unit))?.[1];
        return check(`the unit ${node.unit}`, types.length[family ?? node.unit]);
      }
    }
  });
  return found;
}
