/** A lint rule: a script uses nothing that the oldest browsers lack. */

import { API } from "typescript/sync";
import { checkFunctions } from "./styles.js";
import { allLacking, byName, checker, data, lacking } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const owners = { ...data.api, ...builtins.Intl, ...builtins };
const members = new Map();
for (const owner of Object.values(owners)) byName(owner, 1, members);

const PATTERN_SYNTAX = [
  [/(?<!\\)\(\?<[=!]/, "looking behind in a pattern", patterns.lookbehind_assertion],
  [/(?<!\\)\(\?[ims-]+:/, "flags inside a pattern", patterns.modifier],
];

/** A browser that ignores these, or has no mouse to send them, draws much the same page. */
const POLISH = new Set([
  "autocapitalize",
  "contextmenu",
  "enterkeyhint",
  "fontKerning",
  "imageSmoothingQuality",
  "spellcheck",
  "wheel",
]);

function eventFeature(name) {
  return POLISH.has(name) ? undefined : allLacking(members.get(`${name}_event`) ?? []);
}

let compiler, snapshot;

/** TypeScript's checker, which tells a canvas's `reset` from a form's, and from one of ours. */
function withTypes({ filename, sourceCode }, work) {
  compiler ??= new API({ cwd: process.cwd() });
  snapshot ??= compiler.createSnapshot({ openProjects: ["tsconfig.json"] });
  compiler.runWithTemporaryFileUpdate(snapshot, filename, sourceCode.text, (current) =>
    work(current.getDefaultProjectForFile(filename)),
  );
}

/** The type of whatever stands before the dot. */
function receiverOf(types, source, property) {
  const [start, end] = property.range;
  const find = (node) => node.pos <= start && end <= node.end && (node.forEachChild(find) || node);
  return types.getNonNullableType(types.getTypeAtLocation(find(source).parent.expression));
}

/** The browser's feature that `object.property` stands for, if it is one. */
function memberFeature({ checker: types, program }, file, { object, property, parent }) {
  const { name } = property;
  const guess = allLacking(members.get(name) ?? members.get(`${name}_static`));
  const symbol = types.getSymbolAtPosition(file, property.range[0]);
  const home = symbol?.declarations[0]?.path;
  // With no type to go by, a plain field is far likelier to be our data than the browser's.
  if (!home) return parent.callee?.property === property ? guess : undefined;
  if (!program.getSourceFileMetadataByPath(home)?.isDefaultLibrary) return undefined;

  const receiver = receiverOf(types, program.getSourceFile(file), property);
  for (const title of [symbol.getParent()?.name, receiver?.getSymbol()?.name, object.name]) {
    const plain = title?.replace(/^Readonly|Constructor$/, "");
    const owner = owners[plain];
    const feature = owner?.[name] ?? owner?.[`${name}_static`];
    if (feature) return feature;
  }
  return guess;
}

export default {
  create(context) {
    const check = checker(context);
    const suspects = [];

    function checkPattern(node, pattern, flags = "") {
      for (const [syntax, name, feature] of PATTERN_SYNTAX) {
        if (syntax.test(pattern)) check(node, name, feature);
      }
      if (flags.includes("v")) check(node, "the flag v", builtins.RegExp.unicodeSets);
    }

    return {
      // Syntax after 2022 is refused by the parser: see `ecmaVersion` in the configuration.
      StaticBlock: (node) => check(node, "static blocks", classes.static.initialization_blocks),
      "AwaitExpression:not(:function AwaitExpression)"(node) {
        if (/\bmain\.js$/.test(context.filename)) return;
        const message = "Safari mishandles top-level await in a module that others import.";
        context.report({ node, message });
      },
      "Literal:not([regex])": (node) => checkFunctions(check, node, node.raw),
      TemplateElement: (node) => checkFunctions(check, node, node.value.raw),
      "Literal[regex]": (node) => checkPattern(node, node.regex.pattern, node.regex.flags),
      ":matches(NewExpression, CallExpression)[callee.name=RegExp]"(node) {
        const [pattern, flags] = node.arguments;
        checkPattern(node, context.sourceCode.getText(pattern), flags?.value);
      },
      ":matches([callee.name=addEventListener], [callee.property.name=addEventListener])"(node) {
        const name = node.arguments[0].value;
        check(node, `the event ${name}`, eventFeature(name));
      },
      "CallExpression[callee.name=h] > ObjectExpression > Property"(node) {
        const name = `${node.key.name ?? node.key.value}`.toLowerCase();
        if (name.startsWith("on")) check(node, name, eventFeature(name.slice(2)));
        else if (!POLISH.has(name)) check(node, name, data.html.global_attributes[name]);
      },
      "CallExpression[callee.name=h] > Literal:first-child"(node) {
        const [tag] = node.value.split(".");
        check(node, `<${tag}>`, data.html.elements[tag]);
      },
      "MemberExpression[computed=false]"(node) {
        const { name } = node.property;
        if (POLISH.has(name)) return;
        const namesakes = [name, `${name}_static`].flatMap((key) => members.get(key) ?? []);
        if (namesakes.some((feature) => lacking(feature))) suspects.push(node);
      },
      "Program:exit"(program) {
        const { variables } = context.sourceCode.getScope(program);
        for (const { name, references } of variables) {
          const feature = builtins[name] ?? data.api[name] ?? data.api.Window[name];
          for (const { identifier } of references) check(identifier, name, feature);
        }
        if (!suspects.length) return;
        withTypes(context, (project) => {
          for (const node of suspects) {
            const feature = memberFeature(project, context.filename, node);
            check(node.property, node.property.name, feature);
          }
        });
      },
    };
  },
};
