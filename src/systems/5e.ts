import { flanking } from "../rules/packs/5e/flanking.ts";
import { fifthParts } from "../rules/packs/5e/parts.ts";
import { registerSystem } from "../rules/systems.ts";
import "./procedures.ts";

registerSystem("5e", fifthParts, [flanking]);
