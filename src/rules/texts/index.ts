// `defilade/rule-texts`: the built-in rules in words.
export { RULE_TEXTS } from "./chapters.ts";
export { ruleTextsOf } from "./systems.ts";
