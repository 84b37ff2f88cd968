// What scripts use that the oldest browsers lack. Their syntax is left out, since Vite lowers that.
//
// A bundle has no types. So `Promise.withResolvers` is known exactly, but `x.union` is judged by its name: it is
// too new if no object of the oldest browsers has such a member, and the scripts define none.
import { parseSync, Visitor } from "vite";
import { byName, children, data, descendants, lacking, lackingAtBest } from "./support.js";

const OWNERS = new Map([
  ...children(data.api),
  ...children(data.javascript.builtins),
  ...children(data.api.Window),
]);
for (const name of ["Window", "Document", "Navigator", "Crypto", "Performance", "History", "Location"])
  OWNERS.set(name.toLowerCase(), { ...data.api[name], ...(name === "Window" && Object.fromEntries(OWNERS)) });
const MEMBERS = byName(
  [...children(data.api), ...descendants(data.javascript.builtins)].flatMap(([, owner]) => children(owner)),
);

/** A map from each such feature to the browsers that lack it. */
export function tooNewInScripts(scripts) {
  const globals = new Set();
  const members = [];
  const own = new Set();
  const define = ({ key }) => own.add(key.name);
  const visitor = new Visitor({
    CallExpression: ({ callee }) => globals.add(callee.name),
    NewExpression: ({ callee }) => globals.add(callee.name),
    MemberExpression: ({ object, property, computed }) => {
      globals.add(object.name);
      if (!computed && property.type === "Identifier") members.push([object.name, property.name]);
    },
    ObjectExpression: ({ properties }) => properties.filter(({ key }) => key).forEach(define),
    MethodDefinition: define,
    PropertyDefinition: define,
  });
  for (const code of scripts) visitor.visit(parseSync("page.js", code).program);

  const found = new Map();
  const note = (name, browsers) => browsers.length && found.set(name, browsers);
  for (const name of globals) if (OWNERS.has(name)) note(name, lacking(OWNERS.get(name)));
  for (const [object, name] of members) {
    const owner = OWNERS.get(object);
    const exact = owner?.[`${name}_static`] ?? owner?.[name];
    if (exact?.__compat) note(`${object}.${name}`, lacking(exact));
    else if (!own.has(name)) note(`.${name}`, lackingAtBest(MEMBERS.get(name)));
  }
  return found;
}
