// YAML, with Lua inside the block scalars that hold scripts.
import { yamlLanguage } from "@codemirror/lang-yaml";
import { type Language, StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { type Input, type NestedParse, parseMixed, type SyntaxNodeRef } from "@lezer/common";

export const luaLanguage: Language = StreamLanguage.define(lua);

const scriptKey = /^["']?(resource\.customizations\.health\..*|health\.lua|check|script|value)["']?$/;
const yamlKey = /^["']?(resource\.customizations|resourceCustomizations|values|patch)["']?$/;

function embedded(node: SyntaxNodeRef, input: Input): NestedParse | null {
  if (node.name !== "BlockLiteralContent") return null;
  const key = node.node.parent?.parent?.getChild("Key");
  const name = key ? input.read(key.from, key.to) : "";
  if (scriptKey.test(name)) return { parser: luaLanguage.parser };
  return yamlKey.test(name) ? { parser: yamlWithLua.parser } : null;
}

export const yamlWithLua = yamlLanguage.configure({ wrap: parseMixed(embedded) });
