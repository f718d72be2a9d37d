// Finds, from the types of each call that says something, the words that the engine gives to a sentence.
import ts from "typescript";
import { coreSentences } from "../src/rules/packs/core.ts";
import { refusalPhrases } from "../src/rules/packs/play-sentences.ts";

/** A parameter that takes all of these names a sentence, or a phrase. Some take no phrase but a refusal. */
const NAMES = { sentences: Object.keys(coreSentences), phrases: Object.keys(refusalPhrases) };

const callsIn = (node) => {
  const calls = ts.isCallExpression(node) ? [node] : [];
  node.forEachChild((child) => void calls.push(...callsIn(child)));
  return calls;
};
const alternativesOf = (type) => (type.isUnion() ? type.types : [type]);
const literalsOf = (type) => alternativesOf(type).flatMap((each) => (each.isStringLiteral() ? each.value : []));
const isAnyOf = (table, type) => NAMES[table].every((name) => literalsOf(type).includes(name));
const isCalled = (type, name) => alternativesOf(type).some((each) => (each.aliasSymbol ?? each.symbol)?.name === name);
const fieldsOf = (type) => alternativesOf(type).flatMap((each) => each.getProperties().map(({ name }) => name));
const isSentence = (type) => alternativesOf(type).some((each) => fieldsOf(each).sort().join() === "rule,text");
const tableOf = (type) =>
  isAnyOf("phrases", type) ? "phrases" : (isAnyOf("sentences", type) || isSentence(type)) && "sentences";

function sayingsIn(checker) {
  /** Spreading a set of `Words` hides the other fields from the type, so a literal is read as it is written. */
  function wordsIn(node) {
    if (ts.isObjectLiteralExpression(node))
      return node.properties.flatMap((field) => field.name?.text ?? wordsIn(field.expression));
    const value = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration?.initializer;
    return value ? wordsIn(value) : fieldsOf(checker.getTypeAtLocation(node));
  }

  /** What a call says and the words that it passes, or nothing if it says nothing. */
  function sayingOf(call) {
    const signature = checker.getResolvedSignature(call);
    const passed = call.arguments.slice(0, signature.parameters.length).map((argument, i) => ({
      argument,
      wanted: checker.getTypeOfSymbol(signature.parameters[i]),
      given: checker.getTypeAtLocation(argument),
    }));
    const said = passed.find(({ wanted }) => tableOf(wanted));
    if (!said) return undefined;
    const relays = Boolean(tableOf(said.given)) && effectsOf(said.given).length === 0;
    const words = passed.flatMap(({ wanted, argument }) => {
      if (isCalled(wanted, "Piece")) return relays ? [] : ["piece"];
      const isWords = alternativesOf(wanted).some((each) => each.getStringIndexType());
      return isWords || isCalled(wanted, "Parties") ? wordsIn(argument) : [];
    });
    const isWritten = call.arguments.some(ts.isObjectLiteralExpression);
    return { isWritten, table: tableOf(said.wanted), said: said.given, relays, words, callee: signature.declaration };
  }

  /** With those that the callee adds as it relays the sentence. An interface's method is implemented in its file. */
  function wordsOf({ words, callee }, seen = []) {
    if (seen.includes(callee)) return words;
    const relayed = callsIn(callee.body ?? callee.getSourceFile()).flatMap((call) => sayingOf(call) ?? []);
    return [...words, ...relayed.filter(({ relays }) => relays).flatMap((inner) => wordsOf(inner, [...seen, callee]))];
  }

  const effectsOf = (type) =>
    alternativesOf(type).flatMap((each) => {
      const does = each.getProperty("does");
      return does ? literalsOf(checker.getTypeOfSymbol(does)) : [];
    });

  return (file) =>
    callsIn(file).flatMap((call) => {
      const saying = sayingOf(call);
      if (!saying) return [];
      const words = wordsOf(saying);
      if (saying.relays) return isSentence(saying.said) && saying.isWritten ? { table: "untraced", words } : [];
      return [
        ...literalsOf(saying.said).map((name) => ({ table: saying.table, name, words })),
        ...effectsOf(saying.said).map((name) => ({ table: "effects", name, words })),
      ];
    });
}

/** The text of `src/rules/supplied-words.ts`. */
export function suppliedWords() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const files = fileNames.filter((file) => /^src\/(referee|play)\//.test(file));
  const program = ts.createProgram(files, options);
  const sayings = files.map((file) => program.getSourceFile(file)).flatMap(sayingsIn(program.getTypeChecker()));
  const tables = ["effects", "sentences", "phrases"].map((table) => {
    const own = sayings.filter((saying) => saying.table === table && saying.words.length > 0);
    const rows = [...new Set(own.map(({ name }) => name))].sort().map((name) => {
      const words = new Set(own.filter((saying) => saying.name === name).flatMap((saying) => saying.words));
      return `    ${/^\w+$/.test(name) ? name : `"${name}"`}: "${[...words].sort().join(" ")}",\n`;
    });
    return `  ${table}: {\n${rows.join("")}  },\n`;
  });
  const untraced = sayings.filter(({ table }) => table === "untraced").map(({ words }) => words);
  const common = untraced[0].filter((word) => untraced.every((words) => words.includes(word)));
  return `// Written by \`npm run generate\`: the words that the engine passes to each effect, sentence and phrase.
export const SUPPLIED_WORDS = {\n${tables.join("")}};

/** What every call passes that says an effect whose kind the types do not tell. */
export const COMMON_WORDS = "${common.join(" ")}";
`;
}
