// YAML, with Lua inside the block scalars that hold scripts.
import { yamlLanguage } from "@codemirror/lang-yaml";
import { type Language, StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";
import { type Input, type NestedParse, parseMixed, type SyntaxNodeRef } from "@lezer/common";
import { tags } from "@lezer/highlight";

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

const yamlWithLua = yamlLanguage.configure({ wrap: parseMixed(embedded) });

// The full parser must read all that lies above the view, which would block typing in a long text.
const longText = 200_000;
const yamlByLine = StreamLanguage.define({ ...yaml, tokenTable: { atom: tags.propertyName } });

export function languageFor(length: number, isLua: boolean): Language {
  if (isLua) return luaLanguage;
  return length > longText ? yamlByLine : yamlWithLua;
}
