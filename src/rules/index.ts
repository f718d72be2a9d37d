// `defilade/rules`: the rules in force, what an editor offers of them, and errors in the library's own form.
export { describeType } from "./describe.ts";
export { checked, describeFault, type Fault, foldName, InputError, noting, refuse, unknownName } from "./faults.ts";
export { conditionNames, coverGrades, damageTypeNames, paceNamed, paceNames, usualPace } from "./lookup.ts";
export type { Pack, Rulebook, Setting, TerrainType } from "./pack.ts";
export {
  LIGHT_PRESETS,
  OPEN_DOOR,
  SKIES,
  USUAL_FLOORS,
  USUAL_GROUNDS,
  USUAL_LIGHT,
  USUAL_SIDES,
  USUAL_WALLS,
  WINDOW,
} from "./packs/staples.ts";
export { BUILT_IN_PACK_NAMES, BUILT_IN_PACKS, entryOf, openRulebook, packsOf } from "./rulebook.ts";
export type { SettingValue } from "./settle.ts";
export { CHANNELS, type Channel, WEAPON_KINDS } from "./terms.ts";
